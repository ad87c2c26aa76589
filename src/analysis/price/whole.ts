/** What a whole design or fleet is worth against the field. The method is in docs/prices.md. */
import type { WholeRequest } from '../../core/trial.js';
import type { Scenario } from '../../scenario/scenario.js';
import { currencyOf } from '../currency.js';
import { withPool, type RunOptions } from '../options.js';
import { FORMAT_VERSION } from '../results.js';
import { describePilots, EXPERT, REGULAR, trialSkill, withSkill } from '../skill.js';
import { assess, type Assessment } from './assess.js';
import { askExperts, type SecondOpinion } from './confirm.js';
import { boundOf, evidenceOf } from './evidence.js';
import { wantsExperts, type PriceOptions } from './index.js';
import { wholeTrialOf } from './request.js';
import { USUAL_BANDS } from './result.js';
import { FightRunner } from './runner.js';
import { isStalled } from './verdict.js';
import type { WholeOpponent, WholePriceResult, WholeSkillResult, WholeWorth } from './whole-result.js';
import { wholeSummary } from './whole-summary.js';
import { mapEstimate, type Worth } from './worth.js';

export type WholePriceOptions = RunOptions &
  Pick<PriceOptions, 'opponents' | 'confirm' | 'confirmPrecision' | 'onCounted'>;

/** Every faction has good and bad matchups. They are shown, but only the average is judged. */
const BANDS = { ...USUAL_BANDS, context: Infinity };
/** With fewer ships, one more adds over a quarter to the fleet. */
const FEWEST_SHIPS = 4;
/** For the progress bar only. */
const TYPICAL_FIGHTS = 5000;

/** All of its cost is on trial, so its edge is its multiplier, less one. */
function wholeWorth({ edge }: Worth, listed: number): WholeWorth {
  return { fair: mapEstimate(edge, (by) => listed * (1 + by)), multiplier: mapEstimate(edge, (by) => 1 + by) };
}

async function priceWhole(
  given: Scenario,
  asked: Pick<WholeRequest, 'kind' | 'name'>,
  options: WholePriceOptions,
): Promise<WholePriceResult> {
  const request = { ...asked, opponents: options.opponents };
  const skill = trialSkill(withSkill(given, options.skill));
  // Experts are too slow to rehearse, so regulars always go first.
  const byExperts = skill === EXPERT;
  const scenario = withSkill(given, byExperts ? REGULAR : options.skill);
  const trial = wholeTrialOf(scenario, request);
  const confirm = wantsExperts(given, options);
  const { id: name, listed, standIns } = trial;
  const { seed = scenario.seed, precision, fights, confirmPrecision } = options;

  return withPool(options, async (pool) => {
    const runner = new FightRunner(pool, options.signal, (fought) =>
      options.onProgress?.({ name, fights: fought, total: Math.max(TYPICAL_FIGHTS, Math.ceil(fought * 1.05)) }),
    );
    const shared = { seed, bands: BANDS };
    const first = await assess(runner, trial, { ...shared, ...(!byExperts && { precision, fights }) });
    const limits = byExperts ? { precision: confirmPrecision ?? precision, fights } : { precision: confirmPrecision };
    const second =
      confirm || byExperts
        ? await askExperts(runner, wholeTrialOf(scenario.flownBy(EXPERT), request), first, { ...shared, ...limits })
        : undefined;

    const reported = byExperts ? second! : first;
    const { samples } = reported.measurement;
    options.onCounted?.(samples.flatMap(({ counted }) => counted?.() ?? []));
    const { contexts } = evidenceOf(trial, samples);
    const opponents = contexts.map((context, index): WholeOpponent => {
      const worth = wholeWorth(context, listed);
      const points = samples[index].context.enemyPoints;
      const { opponent, doctrine, opponentDoctrine, undecided } = context;
      const evenPoints = points / worth.multiplier.estimate;
      const coarse = samples[index].matchups[0].ships < FEWEST_SHIPS;
      return { name: opponent, points, evenPoints, ...worth, doctrine, opponentDoctrine, coarse, undecided };
    });
    const byWorth = opponents.toSorted((a, b) => b.multiplier.estimate - a.multiplier.estimate);
    const skillResult = (one: Assessment | SecondOpinion): WholeSkillResult => ({
      ...wholeWorth(one, listed),
      status: one.status,
      fights: one.measurement.fights,
    });
    const result = {
      ...{
        formatVersion: FORMAT_VERSION,
        game: scenario.game.id,
        ...currencyOf(scenario),
        kind: asked.kind,
        name,
        seed,
      },
      skill: skill === null ? null : [skill, skill],
      pilots: describePilots([{ skill }]),
      field: trial.field?.(),
      fights: reported.measurement.fights,
      precision: reported.measurement.precision,
      ...{ listed, ...wholeWorth(reported, listed), bound: boundOf(samples) },
      ...{ enoughFights: reported.enough, stalled: isStalled(contexts, BANDS) },
      status: second && !second.agrees ? ('blue' as const) : first.status,
      confirmed: second?.agrees ?? null,
      bySkill: {
        [REGULAR]: null,
        [trialSkill(scenario) ?? REGULAR]: skillResult(first),
        [EXPERT]: second ? skillResult(second) : null,
      },
      ...{ opponents, best: byWorth[0], worst: byWorth.at(-1)!, standIns },
    };
    return { ...result, summary: wholeSummary(result).join(' ') };
  });
}

/** What one ship of a design is worth, in a fleet of nothing else. */
export function priceDesign(
  scenario: Scenario,
  name: string,
  options: WholePriceOptions = {},
): Promise<WholePriceResult> {
  return priceWhole(scenario, { kind: 'design', name }, options);
}

/** What a fleet is worth, in its own proportions and with its own doctrines and house rules. */
export function priceFleet(
  scenario: Scenario,
  name: string,
  options: WholePriceOptions = {},
): Promise<WholePriceResult> {
  return priceWhole(scenario, { kind: 'fleet', name }, options);
}

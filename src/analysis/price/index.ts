/** The fair price of a system, or the edge of a free rule. The method is in docs/prices.md. */
import type { Trial, TrialRequest } from '../../core/trial.js';
import { InputError } from '../../core/input-error.js';
import type { Scenario } from '../../scenario/scenario.js';
import { currencyOf } from '../currency.js';
import { withPool, type Interim, type RunOptions } from '../options.js';
import { FORMAT_VERSION } from '../results.js';
import { describePilots, EXPERT, REGULAR, trialSkill, withSkill } from '../skill.js';
import { adviceOf } from './advice.js';
import { assess, recheckOf, type Assessment } from './assess.js';
import { askExperts, type SecondOpinion } from './confirm.js';
import type { CountedFights } from './counted.js';
import { boundOf, evidenceOf, groupsOf } from './evidence.js';
import { measureRelative } from './relative.js';
import { meantRequest, trialOf } from './request.js';
import {
  USUAL_BANDS,
  type Bands,
  type GroupResult,
  type PriceResult,
  type Recheck,
  type SkillResult,
} from './result.js';
import { FightRunner } from './runner.js';
import type { ContextSample } from './sample.js';
import { describeDisagreement, summarise } from './summary.js';
import type { Verdict } from './verdict.js';
import { mapEstimate, spreadOf, type Worth } from './worth.js';

/** Here `precision` is the half-width of the edge, and `fights` the cap on the fights that measure it. */
export interface PriceOptions extends RunOptions, Omit<TrialRequest, 'id'> {
  solve?: 'cost' | 'mass';
  bands?: Partial<Bands>;
  /** Also asks experts, and gives a colour only if they agree. */
  confirm?: boolean;
  /** The half-width of the experts' edge: 0.03 unless given. */
  confirmPrecision?: number;
  /** False skips the rival readings, the light loading, the relative, and the repeat that green needs, so that the status is never green. */
  rechecks?: boolean;
  /** Is given the fights that the price rests on, unless experts flew them. */
  onCounted?: (counted: CountedFights[]) => void;
}

/** For the progress bar only. */
const TYPICAL_FIGHTS = 70_000;

function readBands(given: Partial<Bands> = {}): Bands {
  const bands = {
    ...USUAL_BANDS,
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
  };
  for (const [name, value] of Object.entries(bands)) {
    if (!(name in USUAL_BANDS))
      throw new InputError(`There is no band "${name}". Use one of: ${Object.keys(USUAL_BANDS).join(', ')}.`);
    if (!(value >= 0 && value <= (name === 'fairPoints' ? 1e9 : 1)))
      throw new InputError(`The band "${name}" cannot be ${value}. Give a fraction such as 0.05.`);
  }
  return bands;
}

/** Whether the options ask for experts. Throws if they cannot be asked in that way. */
export function wantsExperts({ game }: Scenario, { confirm, confirmPrecision: precision }: PriceOptions): boolean {
  if (precision !== undefined && !(precision > 0 && precision < 1))
    throw new InputError(`--confirm-precision must be between 0 and 1, such as 0.03 or 3%, not ${precision}.`);
  const wanted = confirm ?? precision !== undefined;
  if (wanted && !game.skills)
    throw new InputError(`--confirm: ${game.title} has only one kind of pilot, so there are no experts to ask.`);
  return wanted;
}

/** More mass means a larger ship with the same fighting strength, so the fair mass follows from the fair price. */
function fairMassOf({ id, mass, listed, carriage }: Trial): (price: number) => number {
  if (carriage === undefined || !(mass > 0)) throw new InputError(`--solve mass: "${id}" has no mass to solve for.`);
  return (price) => (price + carriage * mass) / (listed / mass + carriage);
}

function worthSoFar({ edge, fair }: Worth): Interim[] {
  const edgeSoFar: Interim = { name: 'Edge', figure: edge, unit: 'gain' };
  return fair ? [{ name: 'Fair cost', figure: fair, unit: 'number' }, edgeSoFar] : [edgeSoFar];
}

function skillResult({
  edge,
  fair,
  status,
  measurement: { fights, precision },
}: Assessment | SecondOpinion): SkillResult {
  return { edge, fair, status, fights, precision };
}

function verdictOf(first: Assessment, second: SecondOpinion | undefined, skill: string | null): Verdict {
  const { status, situational, reasons } = first;
  if (!second || second.agrees || status === null) return { status, situational, reasons };
  const disagreement = describeDisagreement(skill!, skillResult(first), skillResult(second), second.enough);
  return { status: 'blue', situational, reasons: [disagreement, ...(status === 'blue' ? reasons : [])] };
}

export async function price(given: Scenario, rule: string, options: PriceOptions = {}): Promise<PriceResult> {
  const skill = trialSkill(withSkill(given, options.skill));
  const confirm = wantsExperts(given, options);
  // Experts are too slow to rehearse, so regulars always go first.
  const byExperts = skill === EXPERT;
  const scenario = withSkill(given, byExperts ? REGULAR : options.skill);
  const { against, hosts, opponents, seed = scenario.seed } = options;
  const request = meantRequest(scenario, { id: rule, options: options.options, against, hosts, opponents });
  const { id } = request;
  const trial = trialOf(scenario, request);
  const bands = readBands(options.bands);
  const toMass = options.solve === 'mass' ? fairMassOf(trial) : undefined;
  const rivals = options.rechecks === false ? [] : trial.readings;

  return withPool(options, async (pool) => {
    const total = TYPICAL_FIGHTS * (1 + rivals.length);
    const runner = new FightRunner(pool, options.signal, (fights) =>
      options.onProgress?.({ name: id, fights, total: Math.max(total, Math.ceil(fights * 1.05)) }),
    );
    const { precision, fights, rechecks, confirmPrecision } = options;
    const settings = { seed, bands, rechecks, ...(!byExperts && { precision, fights }) };
    const first = await assess(runner, trial, {
      ...settings,
      onLook: (worth) => options.onInterim?.(worthSoFar(worth)),
    });
    const readings: Recheck[] = [];
    for (const { name, patch } of rivals) {
      const rival = trialOf(scenario.vary(patch), request);
      readings.push(recheckOf(name, rival, await assess(runner, rival, settings)));
    }
    const relative =
      rechecks === false ? null : await measureRelative(runner, scenario, request, { trial, own: first }, settings);
    const expertSettings = {
      seed,
      bands,
      ...(byExperts ? { precision: confirmPrecision ?? precision, fights } : { precision: confirmPrecision }),
    };
    const second =
      confirm || byExperts
        ? await askExperts(runner, trialOf(scenario.flownBy(EXPERT), request), first, expertSettings)
        : undefined;

    const firstSkill = byExperts ? REGULAR : skill;
    const { measurement } = byExperts ? second! : first;
    const { samples } = measurement;
    options.onCounted?.(samples.flatMap(({ counted }) => counted?.() ?? []));
    const { edge, fair, contexts } = evidenceOf(trial, samples);
    const { title, kind, priced, yardstick, listed, mass, standIns } = trial;
    const byEdge = contexts.toSorted((a, b) => b.edge.estimate - a.edge.estimate);
    const groups = (nameOf: (sample: ContextSample) => string): GroupResult[] => groupsOf(samples, listed, nameOf);
    const result = {
      ...{
        formatVersion: FORMAT_VERSION,
        game: scenario.game.id,
        ...currencyOf(scenario),
        id,
        title,
        kind,
        priced,
        yardstick,
        seed,
      },
      skill: skill === null ? null : [skill, skill],
      pilots: describePilots([{ skill }]),
      field: trial.field?.(),
      fights: measurement.fights,
      precision: measurement.precision,
      enoughFights: byExperts ? second!.enough : first.enough,
      ...{ listed, mass, fair, fairMass: toMass && fair ? mapEstimate(fair, toMass) : undefined, edge },
      ...adviceOf(trial, samples, bands),
      ...{ bound: boundOf(samples), ...verdictOf(first, second, firstSkill) },
      ...{ loading: first.loading, loadings: first.loadings },
      relative,
      confirmed: second?.agrees ?? null,
      bySkill:
        firstSkill === null
          ? null
          : { [REGULAR]: null, [firstSkill]: skillResult(first), [EXPERT]: second ? skillResult(second) : null },
      usesPerFight: contexts.reduce((sum, { usesPerFight }) => sum + usesPerFight, 0) / contexts.length,
      spread: spreadOf(samples, listed),
      ...{ contexts, best: byEdge[0], worst: byEdge[byEdge.length - 1] },
      breakdown: {
        host: groups(({ context }) => context.host),
        opponent: groups(({ context }) => context.opponent),
        doctrine: groups(({ matchups }) => matchups[0].playstyle.doctrine),
      },
      ...{ confirmation: first.confirmation, readings, bands, standIns },
      survivesReadings: rechecks === false ? undefined : readings.every(({ status }) => status === first.status),
    };
    return { ...result, summary: summarise(result) };
  });
}

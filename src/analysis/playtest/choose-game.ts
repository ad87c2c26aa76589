/** Finds the fight in which a rule shows most, and then predicts it on other dice. */
import { distinct } from '../../core/distinct.js';
import { InputError } from '../../core/input-error.js';
import type { Pool } from '../../core/pool.js';
import { Mistake } from '../../core/problems.js';
import type { TableDraft, TableRequest } from '../../core/table-game.js';
import { Outcome } from '../../core/tally.js';
import type { Trial } from '../../core/trial.js';
import { fightJob } from '../../run/job.js';
import { streamOf } from '../../run/stream.js';
import type { Scenario } from '../../scenario/scenario.js';
import type { RunOptions } from '../options.js';
import { USUAL } from '../price/measure.js';
import { trialOf } from '../price/request.js';
import type { LedgerRule } from './result.js';
import { ENGAGEMENT, tableScenario } from './table-scenario.js';

export interface Candidate {
  rule: LedgerRule;
  /** A side may decline it, so only poor play can make it a handicap. */
  optional: boolean;
  draft: TableDraft;
  yaml: string;
  scenario: Scenario;
  control: Scenario;
}

/** Of the first side. */
export interface Results {
  wins: number;
  decided: number;
  fights: number;
}

type Dice = Pick<RunOptions, 'signal' | 'onProgress'> & { pool: Pool; seed: number };

const MOST_CANDIDATES = 4;
const ROUT = 0.9;
const ROUT_WEIGHT = 0.1;
const AUDITION = { stream: 'choosing a table game', fights: 80 };

/** The matchups where its test found most and least, and then some on a middling hull. */
function matchupsOf(trial: Trial, { evidence }: LedgerRule): TableRequest[] {
  const contexts = trial.contexts(USUAL.loading).map(({ host, opponent }) => ({ host, opponent }));
  const found = !evidence ? [] : trial.kind === 'option' ? [evidence.best] : [evidence.best, evidence.worst];
  const extremes = found.sort((a, b) => Math.abs(b.edge) - Math.abs(a.edge));
  const known = extremes.flatMap((one) =>
    contexts.filter(({ host, opponent }) => host === one.host && opponent === one.opponent),
  );
  const middling = contexts.filter(({ host }) => host === contexts[contexts.length >> 1].host);
  return distinct([...known, ...middling]).map((one) => ({ ...one, light: evidence?.loading?.name === 'light' }));
}

/** The rules share a few auditions. `refused` is told of a matchup that makes no legal fight. */
export async function candidatesOf(
  from: Scenario,
  rules: LedgerRule[],
  refused: (id: string, why: string) => void,
): Promise<Candidate[]> {
  const taken = from.armoury.records().map(({ name }) => name);
  const entrants = rules.slice(0, MOST_CANDIDATES);
  const candidates: Candidate[] = [];
  for (const rule of entrants) {
    const trial = trialOf(from, { id: rule.id, ...rule.request });
    for (const matchup of matchupsOf(trial, rule).slice(0, MOST_CANDIDATES / entrants.length)) {
      try {
        const draft = trial.table!(matchup);
        const title = `A table game for ${rule.id}`;
        const { yaml, scenario } = await tableScenario(from, title, draft.withRule, taken);
        const { scenario: control } = await tableScenario(from, title, draft.control, taken);
        candidates.push({ rule, optional: trial.kind === 'option', draft, yaml, scenario, control });
      } catch (error) {
        if (!(error instanceof InputError || error instanceof Mistake)) throw error;
        refused(rule.id, error.message);
      }
    }
  }
  // A published ship may bend its game's own limits, and loading warns of that.
  const strict = candidates.filter(({ scenario }) => scenario.warnings.length === 0);
  return strict.length > 0 ? strict : candidates;
}

/** With the rule, and without. The usual stream is the one that `run` uses for the game's own file. */
export async function fightBoth(
  { rule, scenario, control }: Candidate,
  fights: number,
  { pool, seed, signal, onProgress }: Dice,
  stream = ENGAGEMENT,
): Promise<Results[]> {
  const plans = [scenario, control].map(({ armoury }) => armoury.setups.get(ENGAGEMENT)!.plan);
  const onBatch = (done: number): void => onProgress?.({ name: rule.id, fights: done, total: fights });
  const { arms } = await fightJob({ plans, seed, stream: streamOf(stream), stops: [fights] }, pool, {
    signal,
    onBatch,
  });
  return arms.map(({ outcomes }) => {
    const wins = outcomes[Outcome.FirstWins];
    return { wins, decided: wins + outcomes[Outcome.SecondWins], fights };
  });
}

/** What one game tells of the rule. On the arcsine scale every win rate is equally noisy; a draw tells nothing. */
function information([withRule, control]: Results[], { optional }: Candidate): number {
  const angle = ({ wins, decided }: Results): number => Math.asin(Math.sqrt((wins + 0.5) / (decided + 1)));
  const gain = angle(withRule) - angle(control);
  const told = (gain ** 2 * Math.min(withRule.decided, control.decided)) / withRule.fights;
  if (optional && gain < 0) return -told;
  return isRout(withRule) ? ROUT_WEIGHT * told : told;
}

/** Nobody wants to spend an evening on a foregone result. */
export function isRout({ wins, decided }: Results): boolean {
  return Math.max(wins, decided - wins) > ROUT * decided;
}

export async function mostTelling(candidates: Candidate[], dice: Dice): Promise<Candidate> {
  if (candidates.length === 1) return candidates[0];
  const auditions = candidates.map((one) =>
    fightBoth(one, AUDITION.fights, { ...dice, onProgress: undefined }, AUDITION.stream),
  );
  const scores = (await Promise.all(auditions)).map((results, index) => information(results, candidates[index]));
  return candidates[scores.indexOf(Math.max(...scores))];
}

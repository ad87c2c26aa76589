/** What a price rests on, in brief, so that stored evidence can tell when it has gone stale. */
import { hashHex } from '../../core/hash.js';
import type { Plan } from '../../core/engine.js';
import type { Arm, Trial, TrialContext, TrialRequest } from '../../core/trial.js';
import { loadEngine } from '../../games/registry.js';
import { effortOf } from '../../run/job.js';
import type { Scenario } from '../../scenario/scenario.js';
import { trialSkill } from '../skill.js';
import { CONFIRMATION, USUAL } from './measure.js';
import { trialOf } from './request.js';

/** Four short hashes, and the skill. A change in one also changes `gauntlet` and `engine` below it. */
export interface Fingerprint {
  rule: string;
  cost: string;
  /** Of the whole trial: all that a price is measured from. */
  gauntlet: string;
  /** Of the results of a few fights. */
  engine: string;
  /** Of both sides, as a word. Absent if the game has no skills, or the ledger is from before it had. */
  skill?: string;
}

const PROBE = { seed: 0, stream: 0, first: 1, count: 12 };
/** Every look at a ledger fights the probes, so slow pilots get fewer. */
const SLOW_PROBE = { ...PROBE, count: 1 };
const PROBE_SHIPS = 3;
/** Sets a hash of the whole trial apart from those in older ledgers, which cover only parts of it. */
const WHOLE = 'all-';

function hash(data: unknown, replacer?: (key: string, value: unknown) => unknown): string {
  return hashHex(JSON.stringify(data, replacer)).slice(0, 12);
}

function revisionIn({ revision, listed, mass }: Trial): Pick<Fingerprint, 'rule' | 'cost'> {
  return { rule: hash(revision), cost: hash([listed, mass]) };
}

/** The rule as it is played and paid for. It takes no fights. */
export function revisionOf(scenario: Scenario, request: TrialRequest): Pick<Fingerprint, 'rule' | 'cost'> {
  return revisionIn(trialOf(scenario, request));
}

export function coversWholeTrial({ gauntlet }: Fingerprint): boolean {
  return gauntlet.startsWith(WHOLE);
}

/** Successive indexes go through the playstyles and the enemy's doctrines. */
function samplePlan(arm: Arm, { enemyDoctrines, wholeFleet }: TrialContext, index: number): Plan {
  return arm.plan({
    ships: PROBE_SHIPS,
    playstyle: arm.playstyles[index % arm.playstyles.length],
    enemies: wholeFleet ? 1 : PROBE_SHIPS,
    enemyDoctrine: enemyDoctrines[index % enemyDoctrines.length],
  });
}

/** Fields' names are hashed too, so they must stay as they were when users' ledgers were written. */
function asStored(context: TrialContext): object {
  const stored = ({ playstyles, ...rest }: Arm): object => ({ tactics: playstyles, ...rest });
  return { ...context, withRule: stored(context.withRule), control: stored(context.control) };
}

/**
 * The contexts as plain data. A price sees a scenario only through its trials, so no game has to list what matters.
 * It takes each host at each loading, and each opponent: other plans only pair them anew, in other numbers and playstyles.
 */
function contentsOf(trial: Trial): unknown[] {
  const opponents = new Set<string>();
  return [USUAL, CONFIRMATION].map(({ loading }) => {
    const hosts = new Set<string>();
    return trial.contexts(loading).map((context) => {
      const { host, opponent, withRule, control } = context;
      const arms = !hosts.has(host) ? [withRule, control] : !opponents.has(opponent) ? [withRule] : [];
      hosts.add(host);
      opponents.add(opponent);
      return [asStored(context), arms.map((arm) => [arm.fleet(PROBE_SHIPS), samplePlan(arm, context, 0)])];
    });
  });
}

export async function fingerprint(scenario: Scenario, request: TrialRequest): Promise<Fingerprint> {
  const trial = trialOf(scenario, request);
  const rivals = trial.readings.map(({ patch }) => trialOf(scenario.vary(patch), request));
  const contents = [trial, ...rivals].map((one) => [one, contentsOf(one)]);

  const engine = await loadEngine(scenario.game.id);
  const byOpponent = new Map(trial.contexts(USUAL.loading).map((context) => [context.opponent, context]));
  const plans = [...byOpponent.values()].map((context, index) => samplePlan(context.withRule, context, index));
  const results = engine
    .fight({ plans, ...(effortOf(plans) > 0 ? SLOW_PROBE : PROBE) })
    .arms.map(({ outcomes, shipTurns, counters }) => [
      outcomes,
      shipTurns,
      counters.filter(({ kind }) => kind === 'taken'),
    ]);
  const skill = trialSkill(scenario);
  // The skill is told apart by name, so the same fleets hash alike whoever flies them, as they did before there were skills.
  const unflown = (key: string, value: unknown): unknown =>
    (key === 'skill' && value === skill) || key === 'effort' ? undefined : value;
  const gauntlet = WHOLE + hash(contents, skill === null ? undefined : unflown);
  return { ...revisionIn(trial), gauntlet, engine: hash(results), ...(skill !== null && { skill }) };
}

/** What a price rests on, in brief, so that stored evidence can tell when it has gone stale. */
import { hashHex } from '../../core/hash.js';
import type { Batch, Plan } from '../../core/engine.js';
import type { Arm, Trial, TrialContext, TrialRequest } from '../../core/trial.js';
import { loadEngine } from '../../games/registry.js';
import { boundedMemory } from '../../run/remember.js';
import { emptyScenario } from '../../scenario/load.js';
import type { Scenario } from '../../scenario/scenario.js';
import { EXPERT, REGULAR, trialSkill, withSkill } from '../skill.js';
import { CONFIRMATION, USUAL } from './measure.js';
import { trialOf } from './request.js';

/** Short hashes, and the skill. A change in one also changes `gauntlet` and `engine` below it. */
export interface Fingerprint {
  rule: string;
  cost: string;
  /** Of the whole trial: all that a price is measured from. */
  gauntlet: string;
  /** Of the results of a few fights. */
  engine: string;
  /** Of both sides, as a word. Absent if the game has no skills, or the ledger is from before it had. */
  skill?: string;
  /** Of a few fights between experts, the same for every rule. Only where experts were asked. */
  expert?: string;
}

const PROBE = { seed: 0, stream: 0, first: 1, count: 12 };
/** Every look at a ledger fights the probes, so whole fleets and experts get fewer. */
const SLOW_PROBE = { ...PROBE, count: 2 };
const PROBE_SHIPS = 3;
/** Enough that a light loading leaves some ships without the system. */
const LIGHT_SHIPS = 12;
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

function meetsFleets(contexts: TrialContext[]): boolean {
  return contexts.every(({ wholeFleet }) => wholeFleet);
}

/** The light loading has the heavy one's designs and opponents, so two plans show how it mixes them. */
function lightContents(contexts: TrialContext[]): unknown[] {
  const [{ withRule, enemyDoctrines }] = contexts;
  const matchup = { ships: LIGHT_SHIPS, enemies: 1, enemyDoctrine: enemyDoctrines[0] };
  return [
    contexts.map((context) => [asStored(context), context.withRule.fleet(LIGHT_SHIPS)]),
    [withRule.playstyles[0], withRule.playstyles.at(-1)!].map((playstyle) => withRule.plan({ ...matchup, playstyle })),
  ];
}

/**
 * The contexts as plain data. A price sees a scenario only through its trials, so no game has to list what matters.
 * It takes each host at each loading, and each opponent: other plans only pair them anew, in other numbers and playstyles.
 */
function contentsOf(trial: Trial): unknown[] {
  const opponents = new Set<string>();
  const loadings = meetsFleets(trial.contexts(USUAL.loading)) ? [USUAL] : [USUAL, CONFIRMATION];
  const contents = loadings.map(({ loading }) => {
    const hosts = new Set<string>();
    return trial.contexts(loading).map((context) => {
      const { host, opponent, withRule, control } = context;
      const arms = !hosts.has(host) ? [withRule, control] : !opponents.has(opponent) ? [withRule] : [];
      hosts.add(host);
      opponents.add(opponent);
      return [asStored(context), arms.map((arm) => [arm.fleet(PROBE_SHIPS), samplePlan(arm, context, 0)])];
    });
  });
  return trial.light ? [...contents, lightContents(trial.light.contexts())] : contents;
}

/** The engine cannot change while the program runs, and most rules share their controls. */
const probed = boundedMemory(2 ** 16);

/** A hash of how the batch's fights went. */
async function probe(batch: Batch): Promise<string> {
  const key = hash(batch);
  const known = await probed.get(key);
  if (known !== undefined) return known;
  const { arms } = (await loadEngine(batch.plans[0].game)).fight(batch);
  const found = hash(
    arms.map(({ outcomes, shipTurns, counters }) => [
      outcomes,
      shipTurns,
      counters.filter(({ kind }) => kind === 'taken'),
    ]),
  );
  probed.set(key, found);
  return found;
}

/** The rule meets each opponent. Among whole fleets it meets only its first host's, and the controls meet them all. */
async function engineOf(contexts: TrialContext[]): Promise<string> {
  const byOpponent = [...new Map(contexts.map((context) => [context.opponent, context])).values()];
  const plansOf = (some: TrialContext[], arm: 'withRule' | 'control'): Plan[] =>
    some.map((context, index) => samplePlan(context[arm], context, index));
  if (!meetsFleets(contexts)) return probe({ plans: plansOf(byOpponent, 'withRule'), ...PROBE });
  const first = contexts.filter(({ host }) => host === contexts[0].host);
  return hash([
    await probe({ plans: plansOf(first, 'withRule'), ...SLOW_PROBE }),
    await probe({ plans: plansOf(byOpponent, 'control'), ...SLOW_PROBE }),
  ]);
}

const expertPlay = new Map<string, Promise<string>>();

async function probeExperts(gameId: string): Promise<string> {
  const scenario = (await emptyScenario(gameId)).flownBy(EXPERT);
  const plans = scenario.game.skills!.probes.map((request) => {
    const [context] = trialOf(scenario, request).contexts(USUAL.loading);
    return samplePlan(context.withRule, context, 0);
  });
  return probe({ plans, ...SLOW_PROBE });
}

function expertOf(gameId: string): Promise<string> {
  if (!expertPlay.has(gameId)) expertPlay.set(gameId, probeExperts(gameId));
  return expertPlay.get(gameId)!;
}

/** `confirm` is for a price that experts are asked about too. */
export async function fingerprint(given: Scenario, request: TrialRequest, confirm = false): Promise<Fingerprint> {
  const skill = trialSkill(given);
  // As in a price, regulars go before experts.
  const scenario = skill === EXPERT ? withSkill(given, REGULAR) : given;
  const trial = trialOf(scenario, request);
  const rivals = trial.readings.map(({ patch }) => trialOf(scenario.vary(patch), request));
  // `light` itself holds only wording.
  const contents = [trial, ...rivals].map((one) => [{ ...one, light: undefined }, contentsOf(one)]);
  // The skill is told apart by name, so the same fleets hash alike whoever flies them, as they did before there were skills.
  const flown = trialSkill(scenario);
  const unflown = (key: string, value: unknown): unknown => (key === 'skill' && value === flown ? undefined : value);
  return {
    ...revisionIn(trial),
    gauntlet: WHOLE + hash(contents, skill === null ? undefined : unflown),
    engine: await engineOf(trial.contexts(USUAL.loading)),
    ...(skill !== null && { skill }),
    ...(skill !== null && (confirm || skill === EXPERT) && { expert: await expertOf(scenario.game.id) }),
  };
}

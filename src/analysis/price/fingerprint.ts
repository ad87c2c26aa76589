/** What a price rests on, in brief, so that stored evidence can tell when it has gone stale. */
import { createHash } from 'node:crypto';
import type { Trial, TrialRequest } from '../../core/trial.js';
import { loadEngine } from '../../games/registry.js';
import type { Scenario } from '../../scenario/scenario.js';
import { trialOf } from './index.js';

/** Each is a short hash. `engine` is of the results of a few fights, so it moves with the others too. */
export interface Fingerprint {
  rule: string;
  cost: string;
  gauntlet: string;
  engine: string;
}

const PROBE = { seed: 0, stream: 0, first: 1, count: 12 };
const PROBE_SHIPS = 3;

function hash(data: unknown): string {
  return createHash('sha256').update(JSON.stringify(data)).digest('hex').slice(0, 12);
}

function revisionIn({ identity, listed, mass }: Trial): Pick<Fingerprint, 'rule' | 'cost'> {
  return { rule: hash(identity.rule), cost: hash([listed, mass]) };
}

/** The rule as it is played and paid for. It takes no fights. */
export function revisionOf(scenario: Scenario, request: TrialRequest): Pick<Fingerprint, 'rule' | 'cost'> {
  return revisionIn(trialOf(scenario, request));
}

export async function fingerprint(scenario: Scenario, request: TrialRequest): Promise<Fingerprint> {
  const trial = trialOf(scenario, request);
  const engine = await loadEngine(scenario.game.id);
  const byOpponent = new Map(trial.contexts(1).map((context) => [context.opponent, context]));
  const plans = [...byOpponent.values()].flatMap(({ withRule, enemyDoctrines }, index) => {
    const tactics = withRule.tactics[index % withRule.tactics.length];
    return withRule.plan({
      ships: PROBE_SHIPS,
      tactics,
      enemies: PROBE_SHIPS,
      enemyDoctrine: enemyDoctrines[index % enemyDoctrines.length],
    });
  });
  const results = engine
    .fight({ plans, ...PROBE })
    .arms.map(({ outcomes, shipTurns, counters }) => [
      outcomes,
      shipTurns,
      counters.filter(({ kind }) => kind === 'taken'),
    ]);
  return { ...revisionIn(trial), gauntlet: hash(trial.identity.gauntlet), engine: hash(results) };
}

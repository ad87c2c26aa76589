// A made-up game whose fair price is known exactly, priced by the real estimator.
//
// A fleet of n ships of strength s beats m enemies of strength e with log odds STEEPNESS x log(n s / m e), and a
// twentieth of fights are draws. So it holds n s / e enemies to an even fight, and a ship with the system is worth
// `boost` times its control.
import { pick } from '../../dist/src/core/dice.js';
import { engineFor } from '../../dist/src/core/engine.js';
import { price } from '../../dist/src/index.js';

const CONTROL_POINTS = 100;
const MOUNTS = 4;
const RESOLUTION = 1 << 20;
const CONTEXTS = [
  { host: 'small', opponent: 'swarm', enemy: 0.31, boost: 1.08, steepness: 14 },
  { host: 'small', opponent: 'wall', enemy: 2.3, boost: 1.21, steepness: 9 },
  { host: 'large', opponent: 'swarm', enemy: 0.17, boost: 0.97, steepness: 18 },
  { host: 'large', opponent: 'wall', enemy: 1.13, boost: 1.14, steepness: 12 },
];

let threshold = 0;
const engine = engineFor({
  load(plan) {
    threshold = RESOLUTION / (1 + Math.exp(-plan.logOdds));
    return [];
  },
  fight: () => (pick(20) === 0 ? 2 : pick(RESOLUTION) < threshold ? 0 : 1),
});

export const toyPool = () => ({ workers: 1, fight: async (batch) => engine.fight(batch), close: async () => {} });

/** The system takes the place of 10 points of yardstick. `scale` multiplies every boost. */
export function toyScenario({
  listed = 10,
  scale = 1,
  kind = 'system',
  uses = 1,
  contexts = CONTEXTS,
  halfLoaded = 1,
} = {}) {
  const arm = ({ enemy, steepness }, strength, mounts) => ({
    // The clumsy doctrine comes first, so the right answer needs the right choice.
    playstyles: [{ doctrine: 'clumsy' }, { doctrine: 'able' }],
    fleet: (ships) => ({ points: ships * (CONTROL_POINTS + mounts * (listed - 10)), mounts: ships * mounts }),
    plan: ({ ships, playstyle, enemies, enemyDoctrine }) => {
      const skill =
        (playstyle.doctrine === 'able' ? 1 : 0.8 / Math.max(1, strength)) * (enemyDoctrine === 'able' ? 1 : 1.15);
      return { game: 'toy', turns: 1, logOdds: steepness * Math.log((ships * strength * skill) / (enemies * enemy)) };
    },
  });
  const trial = {
    ...{
      id: 'toy',
      title: 'Toy',
      kind,
      listed: kind === 'system' ? listed : 0,
      mass: 2,
      carriage: 1,
      priced: 'toy',
      yardstick: 'stick',
    },
    ...{ standIns: [], readings: [], mostShips: 500, uses: (tally) => uses * tally.fights },
    contexts: (loading) =>
      contexts.map((context) => ({
        ...context,
        enemyPoints: context.enemy * CONTROL_POINTS,
        enemyDoctrines: ['clumsy', 'able'],
        withRule: arm(context, context.boost * scale * (loading < 1 ? halfLoaded : 1), kind === 'system' ? MOUNTS : 0),
        control: arm(context, 1, 0),
      })),
  };
  return { seed: 1, game: { id: 'toy' }, armoury: { trial: () => trial } };
}

const meanBoost = CONTEXTS.reduce((product, { boost }) => product * boost, 1) ** (1 / CONTEXTS.length);
export const TRUTH = { edge: meanBoost - 1, fair: 10 + (CONTROL_POINTS * (meanBoost - 1)) / MOUNTS };

/** The share of seeds whose intervals hold the truth, with automatic stopping on. */
export async function priceCoverage(seeds) {
  const holds = ({ low, high }, truth) => low <= truth && truth <= high;
  const covered = { edge: 0, fair: 0, contexts: 0 };
  const [scenario, pool] = [toyScenario(), toyPool()];
  for (let seed = 1; seed <= seeds; seed++) {
    const { edge, fair, contexts } = await price(scenario, 'toy', { seed, pool, rechecks: false, precision: 0.006 });
    covered.edge += holds(edge, TRUTH.edge);
    covered.fair += holds(fair, TRUTH.fair);
    covered.contexts += contexts.every((context, index) => holds(context.edge, CONTEXTS[index].boost - 1));
  }
  return Object.fromEntries(Object.entries(covered).map(([name, count]) => [name, count / seeds]));
}

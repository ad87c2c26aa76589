// Prices a system, relists it at that price, and fights it on fresh dice and a hull that the price never saw.
import { mean } from 'simple-statistics';
import { stringify } from 'yaml';
import { parseScenario, price } from '../../dist/src/index.js';
import { meanScore } from '../../dist/src/stats/crossing.js';

const FIGHTS = 2000;
const beams = (count) => ({ type: 'beam', class: 2, count });
const pds = (count) => ({ type: 'pds', count });
const designs = {
  cruiser: { mass: 60, hull: 16, armour: 3, thrust: 4, firecons: 2, systems: [beams(12), pds(2)] },
  escort: { mass: 26, hull: 7, armour: 1, thrust: 4, firecons: 1, systems: [beams(5), pds(1)] },
};

export const LOOP = [
  { id: 'meson-flechette', options: { arcs: 1 }, kind: 'gun', hull: 'cruiser' },
  { id: 'stutter-6-torpedo', kind: 'gun', hull: 'cruiser' },
  { id: 'damage-shield', kind: 'defence', hull: 'cruiser' },
  { id: 'salvo-rack', kind: 'ordnance', hull: 'cruiser' },
  { id: 'afterburners', kind: 'drive', hull: 'escort' },
];

/** The enemy buys its last ship with a chance equal to the remainder of its budget. */
async function scoreAt(pool, { withRule, enemyPoints }, found, budget) {
  const [whole, remainder] = [Math.floor(budget / enemyPoints), (budget / enemyPoints) % 1];
  const tactics = { doctrine: found.doctrine, policy: found.policy };
  const plans = [whole, whole + 1].map((enemies) =>
    withRule.plan({ ships: found.ships, tactics, enemies, enemyDoctrine: found.opponentDoctrine }),
  );
  const tally = await pool.fight({ plans, seed: 777, stream: 0, first: 1, count: FIGHTS / 2 });
  return (1 - remainder) * meanScore(tally, 0) + remainder * meanScore(tally, 1);
}

/**
 * Mean scores against the gauntlet, whose points are taken at the rate at which each opponent is even with plain beam
 * ships; and against those beam ships themselves, point for point.
 */
export async function closeLoop({ id, options, hull }, pool) {
  const scenario = await parseScenario(stringify({ game: 'full-thrust', designs }));
  const { fair, listed } = await price(scenario, id, { options, pool, rechecks: false });
  const scores = async (opponents, calibrated) => {
    const request = { options, hosts: [hull], opponents };
    const trial = scenario.armoury.trial({ id, ...request });
    const { contexts } = await price(scenario, id, { ...request, pool, seed: 555, rechecks: false });
    const atPrice = async (ratio) =>
      mean(
        await Promise.all(
          trial.contexts(1).map((context, index) => {
            const found = contexts[index];
            const { points, mounts } = context.withRule.fleet(found.ships);
            const rate = calibrated ? found.controlBudget / context.control.fleet(found.ships).points : 1;
            return scoreAt(pool, context, found, rate * (points + mounts * trial.listed * (ratio - 1)));
          }),
        ),
      );
    return { listed: await atPrice(1), fair: await atPrice(fair.estimate / listed) };
  };
  return { listed, fair: fair.estimate, gauntlet: await scores(undefined, true), beams: await scores([hull], false) };
}

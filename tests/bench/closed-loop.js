// Prices a system, relists it at that price, and fights it on fresh dice and hulls that the price never saw.
import { mean } from 'simple-statistics';
import { stringify } from 'yaml';
import { parseScenario, price } from '../../dist/src/index.js';
import { meanScore } from '../../dist/src/stats/crossing.js';

const FIGHTS = 1500;
const SQUADRON = 4;
const hull = (mass, boxes, armour, firecons, count) => ({
  mass,
  hull: boxes,
  armour,
  thrust: 4,
  firecons,
  systems: [{ type: 'pds', count }],
});
// One price cannot be fair on every hull, so it is tried on a spread of them, as it was fitted on one.
const WARSHIPS = { frigate: hull(44, 13, 1, 2, 1), cruiser: hull(60, 16, 3, 2, 2), battleship: hull(120, 34, 4, 3, 3) };
const ESCORTS = { scout: hull(16, 5, 0, 1, 1), corvette: hull(21, 6, 1, 1, 1), escort: hull(26, 7, 1, 1, 1) };

export const LOOP = [
  { id: 'meson-flechette', options: { arcs: 1 }, kind: 'gun', designs: WARSHIPS },
  { id: 'stutter-6-torpedo', kind: 'gun', designs: WARSHIPS },
  { id: 'damage-shield', kind: 'defence', designs: WARSHIPS },
  { id: 'salvo-rack', kind: 'ordnance', designs: WARSHIPS },
  { id: 'afterburners', kind: 'drive', designs: ESCORTS },
];

/** A fleet's score against any budget. The enemy buys its last ship with a chance equal to the budget's remainder. */
function scorer(pool, arm, matchup) {
  const known = new Map([[0, 1]]);
  const against = async (enemies) => {
    if (!known.has(enemies)) {
      const tally = await pool.fight({
        plans: [arm.plan({ ...matchup, enemies })],
        seed: 777,
        stream: 0,
        first: 1,
        count: FIGHTS,
      });
      known.set(enemies, meanScore(tally, 0));
    }
    return known.get(enemies);
  };
  return {
    at: async (enemies) =>
      (1 - (enemies % 1)) * (await against(Math.floor(enemies))) +
      (enemies % 1) * (await against(Math.floor(enemies) + 1)),
    async even(guess) {
      let held = Math.floor(guess);
      while ((await against(held)) < 0.5) held--;
      while ((await against(held + 1)) >= 0.5) held++;
      return held + (known.get(held) - 0.5) / (known.get(held) - known.get(held + 1));
    },
  };
}

/** `ratios` are of the price to the listed one. An opponent's points count at the rate at which it is even with the control. */
async function scoresIn(pool, trial, context, found, ships, ratios) {
  const { withRule, control, enemyPoints } = context;
  const common = { ships, enemyDoctrine: found.opponentDoctrine };
  const plain = scorer(pool, control, { ...common, playstyle: { doctrine: found.controlDoctrine } });
  const rate =
    (await plain.even((found.controlBudget * ships) / found.ships / enemyPoints)) / control.fleet(ships).points;
  const fitted = scorer(pool, withRule, { ...common, playstyle: { doctrine: found.doctrine, policy: found.policy } });
  const { points, mounts } = withRule.fleet(ships);
  const scores = [];
  for (const ratio of ratios) scores.push(await fitted.at(rate * (points + mounts * trial.listed * (ratio - 1))));
  return scores;
}

/** Mean scores of a squadron against the gauntlet at equal points, before and after relisting, for each fresh hull. */
export async function closeLoop({ id, options, designs }, pool) {
  const scenario = await parseScenario(stringify({ game: 'full-thrust', designs }));
  const { fair, listed } = await price(scenario, id, { options, pool, rechecks: false });
  const hulls = [];
  for (const name of Object.keys(designs)) {
    const request = { options, hosts: [name] };
    const trial = scenario.armoury.trial({ id, ...request });
    // This supplies the doctrines. Its price is not used.
    const { contexts } = await price(scenario, id, { ...request, pool, seed: 555, rechecks: false, fights: 1000 });
    const each = trial
      .contexts(1)
      .map((context, index) => scoresIn(pool, trial, context, contexts[index], SQUADRON, [1, fair.estimate / listed]));
    const scores = await Promise.all(each);
    hulls.push({ name, before: mean(scores.map(([before]) => before)), after: mean(scores.map(([, after]) => after)) });
  }
  return { listed, fair: fair.estimate, hulls };
}

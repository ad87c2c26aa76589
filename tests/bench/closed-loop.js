// Prices a system, relists it at that price, and fights it on fresh dice and a hull that the price never saw.
import { mean } from 'simple-statistics';
import { stringify } from 'yaml';
import { parseScenario, price } from '../../dist/src/index.js';
import { meanScore } from '../../dist/src/stats/crossing.js';

const FIGHTS = 1500;
const SQUADRON = 4;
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
  const plain = scorer(pool, control, { ...common, tactics: { doctrine: found.controlDoctrine } });
  const rate =
    (await plain.even((found.controlBudget * ships) / found.ships / enemyPoints)) / control.fleet(ships).points;
  const fitted = scorer(pool, withRule, { ...common, tactics: { doctrine: found.doctrine, policy: found.policy } });
  const { points, mounts } = withRule.fleet(ships);
  const scores = [];
  for (const ratio of ratios) scores.push(await fitted.at(rate * (points + mounts * trial.listed * (ratio - 1))));
  return scores;
}

/** Mean scores against the gauntlet at equal points, before and after relisting: for a squadron, and for large fleets. */
export async function closeLoop({ id, options, hull }, pool) {
  const scenario = await parseScenario(stringify({ game: 'full-thrust', designs }));
  const { fair, listed } = await price(scenario, id, { options, pool, rechecks: false });
  const request = { options, hosts: [hull] };
  const trial = scenario.armoury.trial({ id, ...request });
  // This supplies the doctrines and large fleets' sizes. Its price is not used.
  const { contexts } = await price(scenario, id, { ...request, pool, seed: 555, rechecks: false, precision: 0.05 });
  const scores = async (size) => {
    const each = trial
      .contexts(1)
      .map((context, index) =>
        scoresIn(pool, trial, context, contexts[index], size ?? contexts[index].ships, [1, fair.estimate / listed]),
      );
    const all = await Promise.all(each);
    return { listed: mean(all.map(([before]) => before)), fair: mean(all.map(([, after]) => after)) };
  };
  return { listed, fair: fair.estimate, squadron: await scores(SQUADRON), large: await scores() };
}

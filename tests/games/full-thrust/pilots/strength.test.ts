/** A quick ladder of skills, and the follies that a regular must not have. `npm run bench:pilots` is the full ladder. */
import { mean } from 'simple-statistics';
import { expect, it } from 'vitest';
import { FLEETS, mirrorOf } from '../../../bench/pilots/rungs.js';
import { MEETING, plansOf, play, seated } from '../../../bench/pilots/play.js';
import { engine } from '../table.js';

const pool = { fight: async (batch) => engine.fight(batch) };
const scoreOf = async (plan, fights) => (await play(pool, plan, fights, 13)).score;

async function rung(better, lesser, fights) {
  const plans = await Promise.all(FLEETS.map(mirrorOf));
  return Promise.all(plans.map((plan) => scoreOf(seated(plan, [{ skill: better }, { skill: lesser }]), fights)));
}

it('has regulars beat novices with every fleet', async () => {
  const scores = await rung('regular', 'novice', 250);
  expect(mean(scores)).toBeGreaterThan(0.7);
  expect(Math.min(...scores)).toBeGreaterThan(0.55);
});

it('has experts beat novices and regulars', async () => {
  expect(mean(await rung('expert', 'novice', 6))).toBeGreaterThan(0.8);
  expect(mean(await rung('expert', 'regular', 20))).toBeGreaterThan(0.57);
});

const beams = (changes = {}) => [{ type: 'beam', class: 2, arcs: 3, count: 6, ...changes }];
const PLAIN = { mass: 100, hull: 20, thrust: 2, firecons: 2, systems: beams() };

async function planWith(changes) {
  const designs = { favoured: { ...PLAIN, ...changes }, plain: PLAIN };
  const fleets = { favoured: { ships: { favoured: 5 } }, plain: { ships: { plain: 5 } } };
  const weapons = {
    longer: {
      extends: 'beam',
      class: 2,
      bands: [
        { to: 14, dice: 2 },
        { to: 28, dice: 1 },
      ],
    },
  };
  const engagements = [{ ...MEETING, name: 'gift', sides: ['favoured', 'plain'] }];
  return (await plansOf({ weapons, designs, fleets, engagements }))[0];
}

it.each([
  ['thrust', [2, 4, 6, 8].map((thrust) => ({ thrust }))],
  ['thrust with an advanced drive', [{}, ...[2, 4, 6, 8].map((thrust) => ({ thrust, 'advanced-drive': true }))]],
  ['arcs', [3, 6].map((arcs) => ({ systems: beams({ arcs }) }))],
  ['range', [{}, { systems: [{ type: 'longer', arcs: 3, count: 6 }] }]],
  ['hull', [20, 21, 24].map((hull) => ({ hull }))],
])('never does worse for free %s', async (_, steps) => {
  const fights = 2000;
  const scores = await Promise.all(steps.map(async (changes) => scoreOf(await planWith(changes), fights)));
  const noise = 2 * Math.sqrt(0.5 / fights);
  scores
    .slice(1)
    .forEach((score, step) => expect(score).toBeGreaterThan(Math.max(...scores.slice(0, step + 1)) - noise));
  expect(scores.at(-1)).toBeGreaterThan(scores[0]);
});

/** The share of moves, from turn 5, that go nowhere. */
async function shareAtRest(skill) {
  const moves = [];
  for (const ships of [{ furious: 3 }, { furious: 2, ticonderoga: 3 }, { markgraf: 2, ehrenhold: 3 }]) {
    const engagements = [{ ...MEETING, name: 'mirror', sides: ['fleet', 'fleet'] }];
    const [plan] = await plansOf({ fleets: { fleet: { ships, skill } }, engagements });
    for (let fight = 1; fight <= 10; fight++) {
      const { marks } = engine.replay(plan, { seed: 13, stream: 0, fight });
      const key = ({ side, name, turn }, back = 0) => `${side} ${name} ${turn - back}`;
      const places = new Map(marks.map((mark) => [key(mark), mark]));
      for (const mark of marks.filter(({ turn }) => turn >= 5)) {
        const before = places.get(key(mark, 1));
        moves.push(Number(before.x === mark.x && before.y === mark.y));
      }
    }
  }
  return mean(moves);
}

it('keeps way on, where a novice lies still', async () => {
  const [novice, regular] = [await shareAtRest('novice'), await shareAtRest('regular')];
  expect(novice).toBeGreaterThan(0.4);
  expect(regular).toBeLessThan(0.25);
});

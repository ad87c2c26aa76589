/** House rules that are code, beside the cookbook's YAML for them. The cookbook says where each pair parts. */
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { startFight } from '../../../../../src/core/dice.js';
import { REDLINE } from '../../../../../src/games/full-thrust/catalogue/manoeuvres/redlined-engines.js';
import { writeSideOrders } from '../../../../../src/games/full-thrust/pilots/pilot.js';
import { fight } from '../../../../../src/games/full-thrust/play/fight.js';
import { giveOrder, holdCourse } from '../../../../../src/games/full-thrust/resolver/movement.js';
import { keepDeployment } from '../../../../../src/games/full-thrust/resolver/saving.js';
import {
  Fight,
  NEVER_CHECKED,
  Ship,
  Sides,
  state,
  System,
} from '../../../../../src/games/full-thrust/resolver/state.js';
import { carryOutOrders } from '../../../../../src/games/full-thrust/resolver/turn.js';
import { damageOf, design, fightPlan, FORE, planOf, rolling, table } from '../../table.js';
import { recipe } from './recipes.js';

const FIGHTS = 3000;
const standing = { movement: 'none', turns: 6 };
const beams = design([{ type: 'beam', class: 2, arcs: FORE, count: 3 }]);

/** The mean hull damage to the second side's ship, and the variance of that mean. */
async function damage(setup, prepare = () => {}) {
  const laid = await table({ engagement: standing, ...setup });
  state[Fight.Turn] = 0;
  prepare(laid);
  keepDeployment(laid.build.stateUsed, laid.build.counterNames.length);
  const all = Array.from({ length: FIGHTS }, (_, number) => (startFight(number + 1, 0), fight(), damageOf(laid.b)));
  const mean = all.reduce((sum, one) => sum + one) / FIGHTS;
  return { mean, variance: all.reduce((sum, one) => sum + (one - mean) ** 2, 0) / FIGHTS ** 2 };
}

/** The twins are within four standard errors, and a near miss shows that the test could tell. */
function expectTwins(coded, written, nearMiss) {
  const gap = (other) => Math.abs(coded.mean - other.mean) / Math.sqrt(coded.variance + other.variance);
  expect(gap(written)).toBeLessThan(4);
  expect(gap(nearMiss)).toBeGreaterThan(4);
}

it('nannites do the same, until crews fight them', async () => {
  const b = design([], { hull: 60, armour: 20 });
  const setup = (type, cured = false) => ({
    ...recipe('nannites'),
    a: design([{ type }]),
    b,
    rules: { 'damage-control': cured },
  });
  expectTwins(
    await damage(setup('nannite-torpedo')),
    await damage(setup('spore-torpedo')),
    await damage(setup('nannite-torpedo', true)),
  );
});

it('a damage shield absorbs the same, while its generator lasts', async () => {
  const setup = (line) => ({
    ...recipe('damage-shield'),
    a: beams,
    b: design([line]),
    rules: { 'damage-control': false },
  });
  const sturdy = ({ b, systems }) => (state[systems(b, 'damage-shield')[0] + System.Sturdiness] = NEVER_CHECKED);
  const coded = setup({ type: 'damage-shield', boxes: 3 });
  expectTwins(await damage(coded, sturdy), await damage(setup({ type: 'shield-box', count: 3 })), await damage(coded));
});

it('sustained fire does the same to one unscreened target, given a spare firecon', async () => {
  const setup = (line, rule) => ({
    ...recipe('sustained-fire'),
    a: design([line], { firecons: 2 }),
    fleetA: { 'house-rules': rule },
    b: design([], { hull: 60 }),
  });
  const beam = { type: 'beam', class: 3 };
  expectTwins(
    await damage(setup(beam, { 'sustained-fire': 'always' })),
    await damage(setup({ type: 'steady-beam' }, {})),
    await damage(setup(beam, {})),
  );
});

it('a stealth system gives the very same moving fights between gunships', async () => {
  const results = async (...lines) => {
    const a = design([...beams.systems, ...lines], { mass: 100, hull: 24 });
    const b = design([{ type: 'beam', class: 3, arcs: FORE, count: 2 }], { mass: 100, hull: 24 });
    const plan = await planOf({ ...recipe('stealth'), a, b, engagement: { range: 48, velocity: 8 } });
    const { outcomes, lengths, shipTurns } = fightPlan(plan, 500);
    return { outcomes, lengths, shipTurns };
  };
  const coded = await results({ type: 'stealth-system' });
  expect(await results({ type: 'blur-field' })).toEqual(coded);
  expect(await results()).not.toEqual(coded);
});

it('redlining allows the same orders at the same risk, for an even thrust', async () => {
  const flown = async (coded, [half, rows, change, die]) => {
    const { a, b } = await table({
      ...recipe('redlining'),
      a: design(coded ? [] : [{ type: 'overdrive' }], { thrust: 2 * half }),
      fleetA: { 'house-rules': { [coded ? 'redlined-engines' : 'effects']: 'always' } },
      engagement: { range: 40 },
    });
    state[a + Ship.RowsLost] = rows;
    writeSideOrders(Sides.First);
    holdCourse(b);
    giveOrder(a, 0, 0, Math.min(change, Math.floor((8 * half) / 3)));
    if (coded) state[a + Ship.Manoeuvre] = REDLINE;
    rolling([2, 1, die], carryOutOrders);
    return [state[a + Ship.Velocity], state[state[a + Ship.Drive] + System.Working]];
  };
  const whole = (min, max) => fc.integer({ min, max });
  const cases = fc.sample(fc.tuple(whole(1, 4), whole(0, 3), whole(1, 10), whole(1, 6)), { seed: 1, numRuns: 30 });
  for (const one of cases) expect(await flown(false, one), String(one)).toEqual(await flown(true, one));
  // Thrust 6 gives 8. On a 6 the drive is damaged, and the ship holds its speed.
  expect([await flown(false, [3, 0, 8, 5]), await flown(false, [3, 0, 8, 6])]).toEqual([
    [8, 2],
    [0, 1],
  ]);
});

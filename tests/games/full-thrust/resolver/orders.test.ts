import { expect, it } from 'vitest';
import { traced } from '../../../../src/core/trace.js';
import { writeOrder } from '../../../../src/games/full-thrust/pilots/pilot.js';
import { giveOrder } from '../../../../src/games/full-thrust/resolver/movement.js';
import { legalOrder, plainlyLegal } from '../../../../src/games/full-thrust/resolver/orders.js';
import { Bar, OrderFields, Ship, state, System } from '../../../../src/games/full-thrust/resolver/state.js';
import { carryOutOrders } from '../../../../src/games/full-thrust/resolver/turn.js';
import { ruleNumber } from '../../../../src/games/full-thrust/resolver/uses.js';
import { counters } from '../../../../src/core/engine.js';
import { order, using } from '../catalogue/manoeuvres/helm.js';
import { randomScenarios } from '../examples.js';
import { design, engine, place, positionOf, rolling, table } from '../table.js';

const REFUSED = 'has an illegal order';
const ship = (changes = {}) => design([], { thrust: 6, ftl: true, ...changes });

it.each([
  ['all thrust on speed', 8, [0, 0, 14], true],
  ['too much speed', 8, [0, 0, 15], false],
  ['too much braking', 8, [0, 0, 1], false],
  ['going astern', 2, [0, 0, -1], false],
  ['half of the thrust on a turn', 8, [-1, -2, 11], true],
  ['a turn and too much speed', 8, [1, 2, 12], false],
  ['too sharp a turn', 8, [2, 2, 8], false],
  ['the larger half first', 8, [2, 1, 8], false],
  ['all of the turn last', 8, [0, 2, 8], false],
  ['pivots both ways', 8, [1, -1, 8], false],
  ['a pivot at rest', 0, [0, 6, 0], true],
  ['more than a half circle at rest', 0, [0, 7, 0], false],
  ['a pivot at rest, and away', 0, [0, 6, 1], false],
  ['a stop, and a pivot', 1, [0, 5, 0], false],
])('at thrust 6, %s: from velocity %i, %j is legal: %s', async (_, velocity, [first, second, next], legal) => {
  const { a } = await table({ a: ship(), engagement: { velocity } });
  giveOrder(a, first, second, next);
  expect(legalOrder(a)).toBe(legal);
});

it.each([
  ['no thrust', { thrust: 0 }, 0, [0, 1, 0], false],
  ['an advanced drive', { 'advanced-drive': true }, 0, [2, 3, 1], true],
  ['orders barred', {}, Bar.Orders, [0, 1, 0], false],
  ['orders barred', {}, Bar.Orders, [0, 0, 0], true],
  ['half thrust', {}, Bar.FullThrust, [0, 0, 4], false],
  ['its speed fixed', {}, Bar.SpeedChange, [0, 0, 1], false],
  ['its speed fixed', {}, Bar.SpeedChange, [0, 1, 0], true],
])('a ship at rest with %s (%j, %i): %j is legal: %s', async (_, changes, bars, [first, second, next], legal) => {
  const { a } = await table({ a: ship(changes) });
  state[a + Ship.Barred] = bars;
  giveOrder(a, first, second, next);
  expect(legalOrder(a)).toBe(legal);
});

it('passes by its shortcut only what the full check passes', async () => {
  const { a } = await table({ a: ship() });
  const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
  const tally = { passed: 0, wrongly: 0 };
  for (const thrust of [0, 1, 2, 3, 5, 16])
    for (const steps of range(0, Math.min(2, thrust)))
      for (const [advanced, velocity] of [0, 1].flatMap((drive) => [0, 3, 249].map((speed) => [drive, speed]))) {
        state[a + Ship.Thrust] = thrust;
        state[state[a + Ship.Drive] + System.Working] = steps;
        state[a + Ship.AdvancedDrive] = advanced;
        place(a, { velocity });
        for (const first of range(-4, 4))
          for (const second of range(-4, 4))
            for (const change of range(-6, 6)) {
              giveOrder(a, first, second, velocity + change);
              if (plainlyLegal(a)) tally[legalOrder(a) ? 'passed' : 'wrongly']++;
            }
      }
  expect([tally.passed > 1000, tally.wrongly]).toEqual([true, 0]);
});

it('refuses an order that understates its thrust', async () => {
  const { a } = await table({ a: ship() });
  state[a + Ship.OrderedVelocity] = 7;
  expect(legalOrder(a)).toBe(false);
});

it('allows a manoeuvre only if it is in play, and to a side and a ship that may use it', async () => {
  const { a, b } = await table({ a: ship(), b: ship(), fleetA: using('rolling') });
  const legal = (id, at) => (order(id, at), legalOrder(at));
  expect([legal('rolling', a), legal('rolling', b), legal('corkscrew', a)]).toEqual([true, false, false]);
  state[a + Ship.Barred] = Bar.Manoeuvres;
  expect(legal('rolling', a)).toBe(false);
});

it('has a ship with an illegal order hold its course, with no manoeuvre', async () => {
  const { a, count } = await table({ a: ship(), fleetA: using('rolling') });
  place(a, { x: 0, y: 0, velocity: 4 });
  order('rolling', a, 1, 2, 4);
  expect(rolling([6, 1], carryOutOrders)[1]).toContain(REFUSED);
  expect([...positionOf(a), state[a + Ship.Rolled], count('uses', 0, 'rolling')]).toEqual([4, 0, 0, 0]);
});

it.each(['short-range-jump', 'schroedingers-hammer'])(
  'writes %s in the order’s fields and nowhere else',
  async (id) => {
    const a = design([{ type: 'beam', class: 1 }, { type: 'schroedingers-hammer' }], { ftl: true });
    const fleetA = { 'house-rules': { 'schroedingers-hammer': 'never', [id]: 'always' } };
    const made = await table({ a, fleetA, engagement: { range: 60, velocity: 4 } });
    const rest = () => [
      state.slice(0, made.build.stateUsed).fill(0, made.a + OrderFields.First, made.a + OrderFields.End),
      counters.slice(),
    ];
    state[made.a + Ship.Quarry] = made.b;
    const before = rest();
    expect(traced(() => writeOrder(made.a)).lines).toEqual([]);
    expect(state[made.a + Ship.Manoeuvre] === ruleNumber(id) || state[made.a + Ship.SecondPlot] !== 0).toBe(true);
    expect(rest()).toEqual(before);
  },
);

it('is never given an illegal order by the pilots, in random mixes of rules', async () => {
  let moves = 0;
  for (const { scenario } of await randomScenarios(25, 12)) {
    const { plan } = scenario.armoury.setups.get('meeting');
    for (let fight = 1; fight <= 4; fight++) {
      const lines = engine.replay(plan, { seed: 3, stream: 0, fight }).lines.map(({ text }) => text);
      expect(lines.filter((line) => line.includes(REFUSED))).toEqual([]);
      moves += lines.filter((line) => /velocity/.test(line)).length;
    }
  }
  expect(moves).toBeGreaterThan(1000);
});

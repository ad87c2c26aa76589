import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { traced } from '../../../src/core/trace.js';
import { boxesLeft, dropWidows, layTemplate } from '../../../src/games/interceptor/resolver/armour.js';
import { settle } from '../../../src/games/interceptor/resolver/damage.js';
import { playTurn } from '../../../src/games/interceptor/play/fight.js';
import { fire } from '../../../src/games/interceptor/pilots/gunnery.js';
import { flyMissiles } from '../../../src/games/interceptor/resolver/missiles.js';
import { HEADING_COST, thrustOf } from '../../../src/games/interceptor/resolver/movement.js';
import { arcOf } from '../../../src/games/interceptor/resolver/sight.js';
import { Fight, Missile, Ship, state } from '../../../src/games/interceptor/resolver/state.js';
import { pilot } from '../../../src/games/interceptor/pilots/pilot.js';
import { LASER, place, rolling, table } from './table.js';

const misses = (count) => new Array(count).fill(10);
const missile = () => {
  const at = state[Fight.Missiles];
  return [Missile.Q, Missile.R, Missile.Heading, Missile.Speed].map((field) => state[at + field]);
};

describe('guns', () => {
  it.each([
    [0, 6],
    [3, 5],
    [2, 2],
    [1, 4],
  ])('against a ship facing %i at range 3 with shield 50 need %i', async (facing, needed) => {
    const { a, b } = await table();
    place(b, { r: 3, heading: facing });
    expect(rolling([10], () => fire(a))[0]).toContain(`needs ${needed},`);
  });

  it('rule 19: each weapon rolls for itself', async () => {
    const { a } = await table({ a: { guns: [{ type: LASER, count: 2 }] } });
    expect(rolling([6, 5, 1], () => fire(a)).join(' ')).toMatch(/misses.*hits. 7 damage/);
  });

  it.each([
    [1, 5],
    [2, 10],
    [3, 12],
  ])('rules 12 and 13: of 12 guns, a crew of %i fires %i', async (crew, fired) => {
    const { a } = await table({ a: { crew, guns: [{ type: LASER, count: 12 }] } });
    expect(rolling(misses(fired), () => fire(a))).toHaveLength(fired);
  });

  it('rule 16: a turret is pointed after the move, at any hexside', async () => {
    const { a, b } = await table({ a: { guns: [{ type: LASER, mount: 'turret' }] }, engagement: { movement: 'none' } });
    [
      [0, 2],
      [2, 0],
      [2, -2],
      [0, -2],
      [-2, 0],
      [-2, 2],
    ].forEach(([q, r], side) => {
      place(b, { q, r });
      pilot(a);
      expect(state[a + Ship.Turrets]).toBe(side);
      expect(rolling([10], () => fire(a))).toHaveLength(1);
    });
  });

  it('rules 17 and 18: a turret has its mount’s arc turned with it, and a plain turret the bow’s', async () => {
    const { a } = await table();
    place(a, { turret: 2 });
    expect([4, 5, 6].map((mount) => arcOf(a, mount))).toEqual([0b000100, 0b000110, 0b001100]);
  });

  it('send what passes the armour to the internal table', async () => {
    const { a, b } = await table({ b: { armour: 10, shields: 0 } });
    rolling([1, 4], () => fire(a));
    const lines = rolling([1, 5, 6, 8, 10, 9], () => settle(b)).join(' ');
    expect(lines).toMatch(/structure 19.*shield.*Thrust 5.*fires at -1.*wounded.*loses its laser/);
  });
});

describe('missiles', () => {
  const spiculum = { guns: [{ type: LASER, count: 2 }], missiles: [{ type: 'sss', count: 3 }] };

  it('rules 20 to 22: five attempts take the place of the lasers', async () => {
    const { a } = await table({ a: spiculum, fleetA: { priority: 'missiles' } });
    const lines = rolling([5, 4, 9, 9, 1], () => fire(a));
    expect(lines.map((line) => /launches|fails/.exec(line)[0])).toEqual([
      'fails',
      'launches',
      'fails',
      'fails',
      'launches',
    ]);
  });

  it('rule 22: the lasers leave three attempts', async () => {
    const { a } = await table({ a: spiculum, fleetA: { priority: 'guns' } });
    expect(rolling(misses(5), () => fire(a)).filter((line) => line.includes('lock'))).toHaveLength(3);
  });

  it('rule 23: off the side of a turret, it starts next door at speed 0', async () => {
    for (const [turret, target, start] of [
      [2, { q: 4, r: -4 }, [1, -1, 2, 0]],
      [0, { r: 4 }, [0, 0, 0, 7]],
    ]) {
      const { a, b } = await table({ a: { guns: [], missiles: [{ type: 'sss', mount: 'turret' }] } });
      place(a, { velocity: 7, turret });
      place(b, target);
      rolling([1], () => fire(a));
      expect(missile()).toEqual(start);
    }
  });

  it.each([
    [3, /reaches/],
    [12, /reaches/],
    [13, /flies 12 hexes/],
  ])('rules 24 and 25: a TGM from rest at range %i', async (range, result) => {
    const { a } = await table({ a: { guns: [], missiles: [{ type: 'tgm' }] }, engagement: { range } });
    rolling([8], () => fire(a));
    expect(rolling(range > 12 ? [] : [10], flyMissiles)[0]).toMatch(result);
  });

  it.each([
    [[], 9],
    [[{ type: 'ecm-pod', count: 2 }], 6],
    [[{ type: 'ecm-pod' }, { type: 'ecm-missile', count: 2 }], 1],
  ])('rule 26: only the best of %j counts', async (missiles, needed) => {
    const { a } = await table({ a: { guns: [], missiles: [{ type: 'sss', count: 2 }] }, b: { missiles, shields: 50 } });
    rolling([1, 1], () => fire(a));
    const lines = rolling([10, 10], flyMissiles);
    expect(lines.filter((line) => line.includes(`needs ${needed},`))).toHaveLength(2);
    expect(lines).toHaveLength(missiles.length > 0 ? 3 : 2);
  });
});

describe('movement', () => {
  it.each([
    ['out', -30, true],
    ['out', -3, false],
    ['stays', -30, false],
  ])('adrift: %s, with no Thrust left at %i', async (adrift, r, out) => {
    const { a } = await table({ tables: { adrift } });
    place(a, { r, heading: 3, velocity: 2 });
    state[a + Ship.Thrust] = 0;
    expect(traced(playTurn).lines.some(({ text }) => text.includes('drifts out'))).toBe(out);
  });

  it('prices a change of heading by velocity', () => {
    expect([0, 2, 3, 8, 9, 26, 27, 40].map((velocity) => HEADING_COST[velocity])).toEqual([1, 1, 2, 3, 4, 9, 10, 10]);
  });

  it('never spends more than the safe Thrust, and covers exactly the velocity', async () => {
    const { a, b } = await table({ a: { thrust: 10 } });
    expect(thrustOf(a)).toBe(8);
    const [hex, way] = [fc.integer({ min: -20, max: 20 }), fc.nat(5)];
    const ship = fc.record({ q: hex, r: hex, heading: way, facing: way, velocity: fc.nat(30) });
    const legal = fc.property(ship, ship, (from, enemy) => {
      place(a, from);
      place(b, enemy);
      traced(() => pilot(a));
      const [q, r, velocity] = [state[a + Ship.Q] - from.q, state[a + Ship.R] - from.r, state[a + Ship.Velocity]];
      const sides = (turn) => Math.min((turn + 12) % 6, (12 - turn) % 6);
      const turn = state[a + Ship.Heading] - from.heading;
      const steering = sides(turn) * Math.min(10, Math.floor(velocity / 3) + 1);
      expect(Math.max(...[q, r, q + r].map(Math.abs))).toBe(velocity);
      expect(
        Math.abs(velocity - from.velocity) + steering + sides(state[a + Ship.Facing] - from.facing - turn),
      ).toBeLessThanOrEqual(8);
    });
    fc.assert(legal, { seed: 1, numRuns: 300 });
  });
});

describe('the armour grid', () => {
  it('starts a template on the outermost intact box, and wastes what hangs over the edge', () => {
    const block = Int32Array.of(1023, 1023, 5, 3, 0);
    expect(layTemplate(block, 0, 2, 2, 0)).toBe(0);
    expect([...block.slice(0, 2)]).toEqual([0b1111111000, 0b1111111100]);
    expect(layTemplate(block, 0, 2, 2, 2)).toBe(3);
    expect(layTemplate(block, 0, 2, 2, 2)).toBe(8);
  });

  it('drops exactly the boxes with no edge-to-edge path to the innermost row', () => {
    const agrees = fc.property(fc.array(fc.nat(1023), { minLength: 1, maxLength: 12 }), (rows) => {
      const held = new Set();
      const visit = (row, column) => {
        if (column < 0 || !((rows[row] >> column) & 1) || held.has(row * 100 + column)) return;
        held.add(row * 100 + column);
        for (const [down, across] of [
          [1, 0],
          [-1, 0],
          [0, 1],
          [0, -1],
        ])
          visit(row + down, column + across);
      };
      for (let column = 0; column < 10; column++) visit(rows.length - 1, column);
      const block = Int32Array.from(rows);
      dropWidows(block, 0, rows.length);
      expect(boxesLeft(block, 0, rows.length)).toBe(held.size);
    });
    fc.assert(agrees, { seed: 1, numRuns: 300 });
  });
});

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { firstPivot, giveOrder, moveShip, turnLimit } from '../../../../src/games/full-thrust/resolver/movement.js';
import { Fight, Ship, state } from '../../../../src/games/full-thrust/resolver/state.js';
import { writeOrder } from '../../../../src/games/full-thrust/pilots/pilot.js';
import { chooseStream, startFight } from '../../../../src/core/dice.js';
import { design, place, positionOf, table } from '../table.js';

const leg = (course, inches) => [Math.sin, Math.cos].map((part) => inches * part((course * Math.PI) / 6));

it.each([
  [3, 10, -3, 10, [2, 5], [12, 5]],
  [7, 6, 1, 11, [7, 5], [8, 6]],
])('course %i at velocity %i, turning %i', async (course, velocity, points, next, first, second) => {
  const { a } = await table({ a: design() });
  place(a, { x: 0, y: 0, course, velocity });
  giveOrder(a, firstPivot(points), points - firstPivot(points), next);
  moveShip(a);
  positionOf(a).forEach((at, axis) => expect(at).toBeCloseTo(leg(...first)[axis] + leg(...second)[axis], 1));
  expect([state[a + Ship.Course], state[a + Ship.Velocity]]).toEqual([second[0] % 12, next]);
});

it('turns with half its thrust, and a thrust-1 ship only every other turn', async () => {
  const { a } = await table({ a: design() });
  expect([0, 1, 2, 5, 6].map((thrust) => turnLimit(a, thrust))).toEqual([0, 1, 1, 2, 3]);
  giveOrder(a, 0, 1, 0);
  moveShip(a);
  expect([2, 3].map((turn) => ((state[Fight.Turn] = turn), turnLimit(a, 1)))).toEqual([0, 1]);
});

it('loses a ship that leaves the table', async () => {
  const { a } = await table({ a: design() });
  place(a, { x: 33, velocity: 4 });
  moveShip(a);
  expect(state[a + Ship.Fighting]).toBe(0);
});

it.each([2, 3, 4, 7])("gives legal orders at thrust %i, whatever the enemy's order", async (thrust) => {
  const { a, b } = await table({ a: design([{ type: 'beam', class: 2 }], { thrust }) });
  const whole = (min, max) => fc.integer({ min, max });
  const spot = fc.record({ x: whole(-35, 35), y: whole(-23, 23), course: whole(0, 11), velocity: whole(0, 20) });
  const orderAgainst = (enemyTurn) => {
    giveOrder(b, enemyTurn, enemyTurn, 3 + enemyTurn);
    chooseStream(1, 1);
    startFight(1, 0);
    writeOrder(a);
    return [state[a + Ship.FirstPivot] + state[a + Ship.SecondPivot], state[a + Ship.OrderedVelocity]];
  };
  const legal = fc.property(spot, spot, (own, enemy) => {
    place(a, own);
    place(b, enemy);
    const [points, velocity] = orderAgainst(-1);
    expect(orderAgainst(1)).toEqual([points, velocity]);
    if (own.velocity === 0 && velocity === 0) return;
    expect(Math.abs(points)).toBeLessThanOrEqual(thrust >> 1);
    expect(Math.abs(points) + Math.abs(velocity - own.velocity)).toBeLessThanOrEqual(thrust);
    expect(velocity).toBeGreaterThanOrEqual(0);
  });
  fc.assert(legal, { seed: 1, numRuns: 200 });
});

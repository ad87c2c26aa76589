import { describe, expect, it } from 'vitest';
import { meanTurnsToCharge } from '../../../../../src/games/full-thrust/catalogue/blasts/mad-generator.js';
import { inflict, loseSystem, settle } from '../../../../../src/games/full-thrust/resolver/damage.js';
import { loseShip } from '../../../../../src/games/full-thrust/resolver/ships.js';
import { Ship, state } from '../../../../../src/games/full-thrust/resolver/state.js';
import { armourOf, damageOf, design, engine, place, planOf, rolling, table } from '../../table.js';
import { turn } from './steps.js';

const carrier = (charges = 1) => design([{ type: 'mad-generator', charges }]);
const always = { 'house-rules': { 'mad-generator': 'always' } };

async function charged(setup = {}) {
  const t = await table({ a: carrier(), fleetA: always, ...setup });
  turn(t, [6]);
  turn(t, [5]);
  expect(turn(t, [1])).toContain('goes off next turn');
  return t;
}

describe('the MAD generator', () => {
  it.each([
    [6, 4],
    [6.1, 3],
    [12.1, 2],
    [36, 1],
    [36.1, 0],
  ])('at %d inches rolls %i dice, once', async (range, dice) => {
    const t = await charged({ engagement: { range, movement: 'none' }, b: design([], { screens: 2, armour: 1 }) });
    turn(t, Array(dice).fill(2));
    expect([1 - armourOf(t.b) + damageOf(t.b), damageOf(t.a), turn(t)]).toEqual([2 * dice, 0, '']);
  });

  it('hits friends', async () => {
    const t = await charged({ a: [carrier(), design()] });
    turn(t, Array(7).fill(1));
    expect([damageOf(t.b), damageOf(t.ship('a2'))]).toEqual([3, 4]);
  });

  it('destroys a ship that has not stopped', async () => {
    const t = await charged();
    turn(t, [], () => place(t.a, { velocity: 1 }));
    expect([state[t.a + Ship.Fighting], damageOf(t.b)]).toEqual([0, 0]);
  });

  it('does not go off once its ship is destroyed', async () => {
    const t = await charged();
    loseShip(t.a, 'is destroyed');
    expect(turn(t)).toBe('');
  });

  it('blows up every charge at half damage when a needle takes it out', async () => {
    const t = await charged({ a: carrier(2) });
    rolling([1, 1, 1, 2, 2, 2, 2, 2], () => loseSystem(t.systems(t.a, 'mad-generator')[0]));
    turn(t);
    expect([damageOf(t.a), damageOf(t.b)]).toEqual([2 + 4, 0]);
  });

  it('does the same at a threshold check', async () => {
    const t = await table({ a: carrier() });
    inflict(t.a, 10, 0, 0);
    rolling([1, 1, 6, 3, 3, 3, 3], () => settle(t.a));
    expect(damageOf(t.a)).toBe(16);
  });

  it('takes 3.9064 turns to charge, in figures and in fights', async () => {
    expect(meanTurnsToCharge(12)).toBeCloseTo(3.9064, 4);
    const a = design([{ type: 'mad-generator', bands: [{ to: 12, damage: 99 }] }]);
    const plan = await planOf({ a, engagement: { movement: 'none' } });
    const turns = Array.from(
      { length: 600 },
      (_, fight) => engine.replay(plan, { seed: 1, stream: 0, fight: fight + 1 }).lines.at(-1).turn,
    );
    expect(Math.abs(turns.reduce((sum, last) => sum + last) / turns.length - 4.9064)).toBeLessThan(0.16);
  });

  it('is always stopped in time by an undamaged ship', async () => {
    const plan = await planOf({ a: carrier(2), b: design([], { hull: 150 }), engagement: { range: 48, velocity: 8 } });
    for (let fight = 1; fight <= 50; fight++) {
      const text = JSON.stringify(engine.replay(plan, { seed: 1, stream: 0, fight }).lines);
      expect([text.includes('sets off'), text.includes('overloads')]).toEqual([true, false]);
    }
  });
});

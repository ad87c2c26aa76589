import { describe, expect, it } from 'vitest';
import { Outcome } from '../../../../../src/core/tally.js';
import { addPiece } from '../../../../../src/games/full-thrust/compile/pieces.js';
import { fireShip } from '../../../../../src/games/full-thrust/pilots/turn.js';
import { onAfterMovement, run } from '../../../../../src/games/full-thrust/resolver/hooks.js';
import { moveShip } from '../../../../../src/games/full-thrust/resolver/movement.js';
import { Piece, PieceKind } from '../../../../../src/games/full-thrust/resolver/pieces.js';
import { barred, screensOf } from '../../../../../src/games/full-thrust/resolver/ships.js';
import { Bar, Inch, Ship, state } from '../../../../../src/games/full-thrust/resolver/state.js';
import { damageOf, design, engine, fightPlan, place, planOf, positionOf } from '../../table.js';
import { rolling, sigmas, table, totalOf } from '../../table.js';
import { blind, fighting, measure, turn } from './turns.js';

const around = (type, setup = {}) =>
  table({ a: blind(), b: blind(), engagement: { range: 60, terrain: [{ type, radius: 3 }] }, ...setup });

function fly(ship, from, dice = []) {
  place(ship, from);
  rolling(dice, () => moveShip(ship));
}

describe.each(['black-hole', 'energy-field'])('%s', (type) => {
  it.each([
    [3, 0],
    [3.1, 1],
  ])('a shot that passes %d" from its centre does %i', async (y, damage) => {
    const { a, b } = await around(type, { a: design([{ type: 'beam', class: 1 }]) });
    place(a, { x: -5, y });
    place(b, { x: 5, y });
    rolling(damage ? [4] : [], () => fireShip(a));
    expect(damageOf(b)).toBe(damage);
  });

  it.each([
    [PieceKind.Salvo, 0],
    [PieceKind.Fighters, 1],
  ])('stops ordnance but not fighters: kind %i', async (kind, flying) => {
    const { build } = await around(type);
    const piece = addPiece(build, build.ships[0], { kind, name: 'x', symbol: 'x', size: Piece.Size, fullStrength: 1 });
    state[piece + Piece.Flying] = state[piece + Piece.Strength] = 1;
    state[piece + Piece.FromX] = -(state[piece + Piece.X] = 10 * Inch.Units);
    run(onAfterMovement, 0, 0);
    expect(state[piece + Piece.Flying]).toBe(flying);
  });

  it('does not keep two fleets apart when it lies between them', async () => {
    const cruiser = design([{ type: 'beam', class: 2, count: 4 }], { mass: 60, hull: 18 });
    const engagement = { range: 48, velocity: 6, victory: 'destruction', terrain: [{ type, radius: 8 }] };
    const tally = fightPlan(await planOf({ a: cruiser, b: cruiser, engagement }), 1500);
    expect(tally.outcomes[Outcome.Timeout] / tally.fights).toBeLessThan(0.25);
  });

  it('is on the map, and pilots steer round it', async () => {
    const plan = await planOf({ a: blind(), b: blind(), engagement: { range: 48, velocity: 6, terrain: [type] } });
    const { marks } = engine.replay(plan, { seed: 1, stream: 0, fight: 1 });
    expect(marks.some(({ side, radius }) => side === null && radius > 0)).toBe(true);
    expect(totalOf(fightPlan(plan, 200), 'uses', 0, type)).toBe(0);
  });
});

describe('a black hole', () => {
  it.each([
    [3, [0, 3]],
    [3.1, [10, 198 / 64]],
  ])('and a ship that passes at %d"', async (y, end) => {
    const { a } = await around('black-hole');
    fly(a, { x: -10, y, velocity: 20 });
    expect(positionOf(a)).toEqual(end);
  });

  it('plays the source’s example, and frees the ship on its old course and speed', async () => {
    const { a } = await around('black-hole', { a: blind({ thrust: 6 }) });
    fly(a, { x: -6, y: 0, velocity: 8 });
    const said = [6, 7, 5, 6, 3, 4, 5].map((die) => turn([die]).at(-1).split(', ').at(-1));
    expect(said.join(' ')).toBe(
      'holds at space 1. falls back to space 2. holds at space 2. falls back to space 3. climbs to space 2. climbs to space 1. breaks free.',
    );
    expect(barred(a, Bar.Fire) && barred(a, Bar.BeingAttacked)).toBe(true);
    turn();
    expect([positionOf(a), barred(a, Bar.Fire)]).toEqual([[6, 0], false]);
  });

  it('destroys a ship that falls from the sixth space', async () => {
    const { a } = await around('black-hole');
    fly(a, { x: -6, y: 0, velocity: 8 });
    expect(Array.from({ length: 6 }, () => (turn([8]), fighting(a))).indexOf(false)).toBe(5);
  });

  it.each([
    [2, 0.1429],
    [4, 0.5238],
    [6, 0.9048],
  ])('is escaped at thrust %i with chance %d', async (thrust, chance) => {
    expect(await measure('black-hole-escape-chance', { thrust })).toBeCloseTo(chance, 4);
    // It starts in the hole, and once free is left alone.
    const engagement = { range: 60, turns: 60, victory: 'destruction', terrain: [{ type: 'black-hole', x: -30 }] };
    const plan = await planOf({ a: blind({ thrust }), b: blind({ thrust: 0 }), engagement });
    const timeouts = fightPlan(plan, 3000).outcomes[Outcome.Timeout];
    expect(sigmas(timeouts, 3000, chance)).toBeLessThan(4);
  });
});

describe('an energy field', () => {
  it.each([
    [0, [3, 4, 4, 4, 5], 0],
    [1, [4, 4, 5, 5, 5, 6], 0],
    [2, [5, 5, 5, 6], 1],
  ])('checks a ship with screen %i once as it crosses', async (screens, dice, core) => {
    const { a, working } = await around('energy-field', {
      a: design([], { screens }),
      rules: { 'core-systems': true },
    });
    fly(a, { x: -10, y: 0, velocity: 20 }, dice);
    expect([working(a, 'main-drive'), working(a, 'firecon'), working(a, 'core-systems')]).toEqual([
      [2],
      [0],
      [1, 1, core],
    ]);
    expect(barred(a, Bar.Fire)).toBe(false);
  });

  it('shuts down a ship that stops in it, and lets it leave unchecked', async () => {
    const { a } = await around('energy-field', { a: blind({ screens: 1, thrust: 0 }) });
    fly(a, { x: -8, y: 0, velocity: 8 }, [1]);
    run(onAfterMovement, 0, 0);
    expect([barred(a, Bar.Fire), barred(a, Bar.PointDefence), screensOf(a)]).toEqual([true, true, 0]);
    turn();
    expect([state[a + Ship.Barred], screensOf(a)]).toEqual([Bar.Launch, 1]);
  });
});

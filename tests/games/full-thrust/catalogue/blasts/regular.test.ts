/** How a regular aims blasts, torpedoes and marines, and that nothing secret is settled before planning. */
import { describe, expect, it } from 'vitest';
import {
  aboutToCharge,
  charging,
  generators,
} from '../../../../../src/games/full-thrust/catalogue/blasts/mad-generator.js';
import { markers } from '../../../../../src/games/full-thrust/catalogue/blasts/markers.js';
import { Lock } from '../../../../../src/games/full-thrust/catalogue/blasts/torpedo-flight.js';
import { Fighter, fighters } from '../../../../../src/games/full-thrust/catalogue/blasts/torpedo-m-fighter.js';
import { Rack, racks } from '../../../../../src/games/full-thrust/catalogue/blasts/torpedo-m.js';
import { Craft, CRAFT } from '../../../../../src/games/full-thrust/catalogue/hazards/marine-landing-craft.js';
import { onPlanning } from '../../../../../src/games/full-thrust/pilots/hooks.js';
import { FleetNote, Note, notesOf } from '../../../../../src/games/full-thrust/pilots/regular/notes.js';
import { Skill } from '../../../../../src/games/full-thrust/pilots/skill.js';
import { readTable } from '../../../../../src/games/full-thrust/pilots/turn.js';
import * as hooks from '../../../../../src/games/full-thrust/resolver/hooks.js';
import { Piece } from '../../../../../src/games/full-thrust/resolver/pieces.js';
import { Inch, Ship, Sides, state } from '../../../../../src/games/full-thrust/resolver/state.js';
import { design, fightPlan, place, planOf, rolling, table, totalOf } from '../../table.js';
import { step } from '../manoeuvres/helm.js';
import { turn } from './steps.js';

const regular = { skill: 'regular' };
const hulk = design([], { thrust: 0 });
const bolts = (count) => design([{ type: 'plasma-bolt', class: 2, count }]);
const yOf = (marker) => state[marker + Piece.Y] / Inch.Units;

describe('markers', () => {
  /** The enemies stand at y = -8 and 8. Returns the side of the table on which each marker is placed. */
  async function sidesAimedAt(count, prepare) {
    const t = await table({ a: bolts(count), b: [hulk, hulk], fleetA: regular, engagement: { range: 24 } });
    const ships = [t.ship('b1'), t.ship('b2')];
    ships.forEach((ship, index) => place(ship, { x: 12, y: 16 * index - 8 }));
    prepare(t.a, ships);
    readTable(Skill.Regular);
    step([], hooks.onOrdnanceLaunch);
    return markers.map((marker) => Math.sign(yOf(marker)));
  }

  it('are not piled on a wreck', async () => {
    expect(await sidesAimedAt(3, (_, ships) => (state[ships[0] + Ship.Damage] = 39))).toEqual([1, 1, 1]);
  });

  it.each([0, 1])('go for enemy %i if that is the focus', async (focus) => {
    const aimed = await sidesAimedAt(1, (a, ships) => (state[notesOf(a) + FleetNote.Focus] = ships[focus]));
    expect(aimed).toEqual([2 * focus - 1]);
  });

  it('go where the enemy is expected', async () => {
    const { b } = await table({ a: bolts(1), b: hulk, fleetA: regular, engagement: { range: 20 } });
    readTable(Skill.Regular);
    state[b + Note.Y] = 9 * Inch.Units;
    step([], hooks.onOrdnanceLaunch);
    expect(yOf(markers[0])).toBe(9);
  });

  it('catch a regular less often than a novice', async () => {
    const a = design([{ type: 'nuke-torpedo', count: 3 }], { thrust: 0, hull: 100, mass: 400 });
    const b = design([{ type: 'beam', class: 3 }], { hull: 60, thrust: 6 });
    const harm = async (skill) => {
      const engagement = { range: 24, velocity: 6, turns: 3 };
      const plan = await planOf({ a, b, fleetA: { skill: 'novice' }, fleetB: { skill }, engagement });
      return totalOf(fightPlan(plan, 200), 'damage', 0);
    };
    expect(await harm('regular')).toBeLessThan((await harm('novice')) / 2);
  });
});

it.each([
  ['novice', 1],
  ['regular', 2],
])('a %s’s six Torpedo/M fighters lock on %i of two ships', async (skill, count) => {
  const a = design([{ type: 'torpedo-m-fighter', count: 6 }], { mass: 400 });
  const t = await table({ a, b: [hulk, hulk], fleetA: { skill } });
  place(t.ship('b2'), { x: 9 });
  turn(t);
  expect(new Set(fighters.map((fighter) => state[state[fighter + Fighter.Lock] + Lock.Target])).size).toBe(count);
});

it.each([
  ['mad-generator', () => aboutToCharge(generators[0]) && !charging(generators[0])],
  ['torpedo-m', () => state[racks[0] + Rack.Wanted] !== 0],
  ['torpedo-m-fighter', () => state[fighters[0] + Fighter.Steady] !== 0],
  ['marine-landing-craft', (a) => state[state[a + CRAFT] + Craft.Prey] !== 0],
])('%s is planned in its own side’s planning, in silence', async (type, planned) => {
  const changes = type === 'marine-landing-craft' ? { mass: 30, hull: 9 } : {};
  const { a } = await table({
    a: design([{ type }], changes),
    fleetA: { ...regular, 'house-rules': { [type]: 'always' } },
  });
  step([], hooks.onTurnStart);
  readTable(Skill.Regular);
  hooks.run(onPlanning, Sides.Second, 0);
  expect(planned(a)).toBe(false);
  expect(rolling([], () => hooks.run(onPlanning, Sides.First, 0))).toEqual([]);
  expect(planned(a)).toBe(true);
});

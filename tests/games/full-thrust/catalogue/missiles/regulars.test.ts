import { describe, expect, it } from 'vitest';
import { Missile } from '../../../../../src/games/full-thrust/catalogue/missiles/missile-flight.js';
import { Launcher } from '../../../../../src/games/full-thrust/catalogue/missiles/salvo-launch.js';
import { FleetNote, notesOf } from '../../../../../src/games/full-thrust/pilots/regular/notes.js';
import { Skill } from '../../../../../src/games/full-thrust/pilots/skill.js';
import { readTable, writeOrders } from '../../../../../src/games/full-thrust/pilots/turn.js';
import { Piece } from '../../../../../src/games/full-thrust/resolver/pieces.js';
import { Fight, Inch, Ship, state } from '../../../../../src/games/full-thrust/resolver/state.js';
import { carryOutOrders, resolveOrdnance } from '../../../../../src/games/full-thrust/resolver/turn.js';
import { damageOf, design, fightPlan, place, planOf, table } from '../../table.js';
import { launch } from './steps.js';

const regular = { skill: 'regular' };
const racks = (count) => ({ type: 'salvo-rack', count });
const missiles = (count) => ({ type: 'missile', count });
const pds = (count) => ({ type: 'pds', count });
const beams = (count) => ({ type: 'beam', class: 2, arcs: 3, count });
const gunship = (changes = {}) => design([beams(4)], { thrust: 2, ...changes });

/** Stands the enemies side by side, `apart` inches from each other, and returns the names of the ships aimed at. */
async function aims(weapon, enemies, { apart = 14, before }) {
  const laid = await table({ a: design([weapon]), b: enemies, fleetA: regular, engagement: { range: 16 } });
  const names = enemies.map((_, index) => `b${index + 1}`);
  names.forEach((name, index) => place(laid.ship(name), { x: 8, y: apart * (index - (names.length - 1) / 2) }));
  before(laid);
  readTable(Skill.Regular);
  const aim = weapon.type === 'missile' ? Missile.Aim : Launcher.Aim;
  return launch().map((piece) => names.find((name) => laid.ship(name) === state[piece + aim]));
}

describe.each([
  ['salvos', racks],
  ['missiles', missiles],
])('a regular with %s', (_, weapons) => {
  it('does not pile them onto a wreck', async () => {
    const before = ({ b }) => (state[b + Ship.Damage] = 39);
    const sent = await aims(weapons(4), [gunship(), gunship()], { before });
    expect(sent.filter((name) => name === 'b2').length).toBeGreaterThanOrEqual(3);
  });

  it.each(['b1', 'b2'])('goes for %s when told to', async (name) => {
    const before = ({ a, ship }) => (state[notesOf(a) + FleetNote.Focus] = ship(name));
    expect(await aims(weapons(2), [gunship(), gunship()], { before })).toEqual([name, name]);
  });
});

describe('a regular’s salvos', () => {
  it('go together at a slow battleship, and not at a nimble frigate', async () => {
    const frigate = design([beams(1), pds(1)], { mass: 24, hull: 7, thrust: 6 });
    const battleship = design([beams(10), pds(4)], { mass: 140, hull: 44, thrust: 2 });
    const before = ({ b }) => place(b, { x: 16, velocity: 12 });
    expect(await aims(racks(4), [frigate, battleship], { before })).toEqual(['b2', 'b2', 'b2', 'b2']);
  });

  it('avoid a ship that an ADFC covers', async () => {
    const aimBeside = (escort) => {
      const before = ({ ship }) => place(ship('b3'), { x: 8, y: -16 });
      return aims(racks(1), [gunship(), gunship(), design(escort, { thrust: 2 })], { before });
    };
    expect(await aimBeside([pds(6)])).toEqual(['b1']);
    expect(await aimBeside([pds(6), { type: 'adfc' }])).toEqual(['b2']);
  });
});

it.each([
  ['novice', true],
  ['regular', false],
])('a %s at the edge of a missile’s last move is hit: %s', async (skill, hit) => {
  const { a, b } = await table({ a: design([missiles(3)]), b: gunship({ thrust: 6 }), fleetB: { skill } });
  const flight = launch();
  // They can reach x = 4, so they catch a ship that ends at x = 10 or less.
  for (const missile of flight) {
    state[missile + Piece.X] = -14 * Inch.Units;
    state[missile + Missile.Age] = 2;
  }
  place(a, { x: -20 });
  place(b, { x: 15, velocity: 8 });
  state[Fight.Turn]++;
  writeOrders();
  carryOutOrders();
  resolveOrdnance();
  expect(flight).toHaveLength(3);
  expect(damageOf(b) > 0).toBe(hit);
});

it.each([
  [
    'salvos',
    [
      { type: 'salvo-launcher', count: 2 },
      { type: 'magazine', salvos: 4 },
    ],
  ],
  ['missiles', [missiles(5)]],
])('regulars beat novices in a mirror fight with %s', async (_, weapons) => {
  const fleet = Array(4).fill(design([...weapons, beams(3), pds(2)], { mass: 76, hull: 20, thrust: 5 }));
  const engagement = { range: 40, 'range-spread': 20, velocity: 6 };
  const plan = await planOf({ a: fleet, b: fleet, fleetA: regular, fleetB: { skill: 'novice' }, engagement });
  expect(fightPlan(plan, 400).outcomes[0] / 400).toBeGreaterThan(0.6);
});

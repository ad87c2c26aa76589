/** Where rules of different families meet. */
import { describe, expect, it } from 'vitest';
import { traced } from '../../../../src/core/trace.js';
import { manoeuvring } from '../../../../src/games/full-thrust/services/manoeuvres.js';
import { inflict, loseSystem, settle } from '../../../../src/games/full-thrust/resolver/damage.js';
import { fireShip } from '../../../../src/games/full-thrust/pilots/turn.js';
import * as hooks from '../../../../src/games/full-thrust/resolver/hooks.js';
import { firstPiece, onDefenceAssigned, Piece, PieceKind } from '../../../../src/games/full-thrust/resolver/pieces.js';
import { Bar, Fight, Inch, Ship, state } from '../../../../src/games/full-thrust/resolver/state.js';
import { damageOf, design, place, rolling, scenarioOf, table } from '../table.js';
import { idle, turn } from './blasts/steps.js';
import { bay, combat, fly, sky } from './fighters/sky.js';
import { order, pieceOn, step, using } from './manoeuvres/helm.js';

const beam = { type: 'beam', class: 1 };

describe('sustained fire', () => {
  it.each([
    ['starts for each beam of a focused hit on screens', 'focused-fire', 1, [4], 2],
    ['does not start on a focused miss', 'focused-fire', 1, [3], 0],
    ['does not start on raking hits', 'raking-fire', 0, [4, 4], 0],
  ])('%s', async (_, mode, screens, dice, sustained) => {
    const { a } = await table({
      a: design([beam, beam], { firecons: 2 }),
      b: design([], { screens }),
      fleetA: { 'house-rules': { 'sustained-fire': 'always', [mode]: 'always' } },
    });
    rolling(dice, () => fireShip(a));
    state[Fight.Turn]++;
    state[a + Ship.FireconsInUse] = 0;
    expect(step([], hooks.onTurnStart)).toHaveLength(sustained);
  });

  it('does not rake', async () => {
    const fleetA = { 'house-rules': { 'sustained-fire': 'always', 'raking-fire': 'auto' } };
    const { a, b } = await table({ a: design([beam]), fleetA });
    rolling([4], () => fireShip(a));
    state[Fight.Turn]++;
    state[a + Ship.FireconsInUse] = 0;
    step([], hooks.onTurnStart);
    rolling([4, 1], () => fireShip(a));
    expect(damageOf(b)).toBe(3);
  });
});

it('has fighters roll at -1 against a stealth system under `to-hit`', async () => {
  const rules = { 'stealth-system': 'to-hit' };
  const { b, ours } = await sky([bay('standard')], [{ type: 'stealth-system' }], { rules });
  fly(ours[0], -1);
  combat([4, 4, 4, 5, 5, 1]);
  expect(damageOf(b)).toBe(2);
});

it.each(['rolling', 'corkscrew', 'grav-backfire', 'short-range-jump'])('calls off %s for a launch', async (id) => {
  const { a, ours, count } = await sky([bay('standard')], [], { fleetA: using(id), carrier: { ftl: true } });
  order(id, a);
  step([], hooks.onOrdersWritten, hooks.onBeforeMovement);
  expect([state[ours[0] + Piece.Flying], manoeuvring(a), count('uses', 0, id)]).toEqual([1, false, 0]);
});

it('does not let a carrier evade in the turn of a launch', async () => {
  const { b, count } = await sky([bay('standard')], [beam], { fleetA: using('evasive-maneuvers') });
  step([], hooks.onOrdersWritten);
  rolling([1], () => fireShip(b));
  expect(count('uses', 0, 'evasive-maneuvers')).toBe(0);
});

it('credits the harm that an ejected core does a friend to the enemy', async () => {
  const setup = { a: [design(), design()], fleetA: using('core-ejection'), rules: { 'core-systems': true } };
  const { a, b, ship, systems, count } = await table(setup);
  place(a, { x: 0, y: 0 });
  place(ship('a2'), { x: -6, y: 1 });
  place(b, { x: 30 });
  loseSystem(systems(a, 'core-systems')[2]);
  step([5, 1, 2, 3], hooks.onAfterFire, hooks.onTurnEnd);
  expect([count('damage', 0, 'ejected core'), count('damage', 1, 'enemy’s own ejected core')]).toEqual([0, 6]);
});

it.each([
  [true, [6, 4], 3],
  [false, [6], 4],
])('with rerolls %s, a wake rolls %j at a salvo, leaving %i', async (rerolls, dice, left) => {
  const { a, build } = await table({
    a: design([], { mass: 50, hull: 10 }),
    fleetA: using('grav-backfire'),
    rules: { rerolls },
  });
  place(a, { x: 0, y: 0, velocity: 8 });
  order('grav-backfire', a);
  step([1, 1], hooks.onBeforeMovement);
  const salvo = pieceOn(build, PieceKind.Salvo, 6, [4, 20], [4, -20]);
  step(dice, hooks.onTargetAssignment);
  expect(state[salvo + Piece.Strength]).toBe(left);
});

describe.each(['salvo-rack', 'nuke-torpedo'])('the marker of a %s', (type) => {
  const setup = { a: design([{ type }]), b: design([], { thrust: 0 }) };
  const marks = () => traced(() => hooks.run(hooks.onOrdnanceLaunch, 0, 0), []).marks;

  it('is on the map', async () => {
    await table({ ...setup, engagement: { range: 20 } });
    expect(marks()).toMatchObject([{ side: 0, x: 10, y: 0 }]);
  });

  it.each(['black-hole', 'energy-field'])('is not placed through a %s', async (terrain) => {
    await table({ ...setup, engagement: { range: 20, terrain: [terrain] } });
    expect(marks()).toEqual([]);
  });
});

it.each([
  [0, false],
  [10, true],
])('with a field %i inches off the line, a Torpedo/M locks: %s', async (y, locks) => {
  const engagement = { range: 20, terrain: [{ type: 'energy-field', y }] };
  const t = await table({ a: design([{ type: 'torpedo-m' }]), b: design([], { thrust: 0 }), engagement });
  idle(t, 3);
  expect(turn(t).includes('is launched')).toBe(locks);
});

it('keeps a Torpedo/M fighter from locking through a field', async () => {
  const engagement = { range: 30, terrain: [{ type: 'energy-field', x: 8 }] };
  const t = await table({ a: design([{ type: 'torpedo-m-fighter' }]), b: design([], { thrust: 0 }), engagement });
  expect(turn(t)).toMatch(/is launched[^]*flies 12"\.$/);
});

describe('a Torpedo/M fighter, which is no group', () => {
  const carrier = () => design([{ type: 'torpedo-m-fighter' }]);
  const fighter = () => state[firstPiece() + Piece.Next];

  it('does not feint', async () => {
    const t = await table({ a: carrier(), b: design([bay('standard')]), fleetA: using('feint') });
    const piece = state[fighter() + Piece.Next];
    expect(rolling([], () => hooks.run(onDefenceAssigned, piece, 0))).toEqual([]);
    expect(t.count('uses', 0, 'feint')).toBe(0);
  });

  it('crosses a backfire’s wake unharmed', async () => {
    const { a } = await table({ a: design(), b: carrier(), fleetA: using('grav-backfire') });
    place(a, { x: 0, y: 0, velocity: 8 });
    order('grav-backfire', a);
    step([1, 1], hooks.onBeforeMovement);
    state[fighter() + Piece.Flying] = 1;
    state.set(
      [4, 20, 4, -20].map((inches) => inches * Inch.Units),
      fighter() + Piece.X,
    );
    expect(step([], hooks.onTargetAssignment)).toEqual([expect.stringContaining('locks on')]);
  });
});

it('shuts a damage shield down with the other systems', async () => {
  const { a } = await table({ a: design([{ type: 'damage-shield' }]) });
  state[a + Ship.Barred] = Bar.Screens;
  inflict(a, 2, 0, 99);
  rolling([], () => settle(a));
  expect(damageOf(a)).toBe(2);
});

it.each([
  [0, 'The cloak is not modelled'],
  [5, 'The cloak is paid for but not modelled'],
])('says of an unmodelled system at %i points: %s', async (points, words) => {
  const { armoury } = await scenarioOf({ designs: { ship: design([{ type: 'unmodelled', name: 'cloak', points }]) } });
  expect(JSON.stringify(armoury.designs.get('ship'))).toContain(words);
});

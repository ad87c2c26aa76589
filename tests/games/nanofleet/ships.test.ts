import { expect, it } from 'vitest';
import { playRound } from '../../../src/games/nanofleet/play/fight.js';
import { fireStep } from '../../../src/games/nanofleet/pilots/gunnery.js';
import { moveShip, planningPhase } from '../../../src/games/nanofleet/play/ships.js';
import { Sides, state, Unit } from '../../../src/games/nanofleet/resolver/state.js';
import { measured, placeOf, rolling, scenarioOf, sheetOf, squad, table } from './table.js';

const FAR = { range: 300 };
const subjects = (lines, verb) => lines.filter((line) => line.includes(verb)).map((line) => line.split(' ')[1]);

function carryOut(ship, speed, change, turn) {
  state[ship + Unit.Speed] = speed;
  state.set([change, turn], ship + Unit.Plans);
  state[ship + Unit.Queued] = 1;
  moveShip(ship);
  return state[ship + Unit.Speed];
}

it.each([
  ['toy', 10],
  ['realistic', 25],
])('rules 41, 42: at TL 5, %s classes divide every %i inches', async (proportions, step) => {
  const sizes = [step, step + 0.5, 2 * step, 3 * step, 4 * step, 5 * step, 9 * step];
  expect(await Promise.all(sizes.map((size) => measured('size-class', { size, tl: 5, proportions })))).toEqual([
    1, 2, 2, 3, 4, 5, 5,
  ]);
});

it('rule 43: a carrier is a class above what it carries', async () => {
  expect((await sheetOf({ size: 18, carries: ['cruiser'] })).figures.class).toBe(3);
  await expect(sheetOf({ size: 60, carries: ['super-duper-capital'] })).rejects.toThrow('nothing can carry it');
  await expect(sheetOf({ size: 18, carries: ['design'] })).rejects.toThrow('cannot carry itself');
});

it('rules 44, 47: the largest class plans first and acts last, and squads act with the Fighters', async () => {
  await table({
    a: { small: { size: 5 }, big: { size: 25 }, foot: squad() },
    b: { middle: { size: 15 } },
    engagement: FAR,
  });
  const lines = rolling([], playRound);
  expect(subjects(lines, ' plans ')).toEqual(['big', 'middle']);
  const movers = subjects(lines, ' mov');
  expect([movers.slice(0, 2).sort(), movers.slice(2)]).toEqual([
    ['foot', 'small'],
    ['middle', 'big'],
  ]);
});

it('rule 45: a pilot answers the plan that the enemy has declared', async () => {
  const turns = [];
  for (const turn of [8, -8]) {
    const { own, foe } = await table({
      a: { own: { size: 15, delay: 1 } },
      b: { foe: { size: 25, delay: 1 } },
      engagement: { range: 50 },
    });
    state[foe + Unit.Plans + 1] = turn;
    state[foe + Unit.Speed] = 12;
    rolling([], planningPhase);
    turns.push(Math.sign(state[own + Unit.Plans + 3]));
  }
  expect(turns).toEqual([-1, 1]);
});

it('rule 46: the loser of the Piloting roll plans first', async () => {
  for (const [dice, order] of [
    [
      [3, 3, 5, 2],
      ['foe', 'own'],
    ],
    [
      [1, 2],
      ['own', 'foe'],
    ],
  ]) {
    await table({ a: { own: { size: 15 } }, b: { foe: { size: 15 } }, engagement: FAR });
    expect(subjects(rolling(dice, planningPhase), ' plans for ')).toEqual(order);
  }
});

it.each([
  [1, 1],
  [1, -1],
  [-1, 1],
])('rules 48, 55: speed changes first, and the turn follows the radius (way %i, hand %i)', async (way, hand) => {
  const { own } = await table({ a: { own: { size: 20 } }, engagement: FAR });
  carryOut(own, 6 * way, 4 * way, 10 * hand);
  const [x, y] = placeOf(own);
  expect(x).toBeCloseTo(way * hand * 20 * (1 - Math.cos(0.5)), 1);
  expect(y + 150).toBeCloseTo(way * 20 * Math.sin(0.5), 1);
  expect(Math.sin((state[own + Unit.Heading] * Math.PI) / 2048)).toBeCloseTo(hand * Math.sin(0.5), 2);
});

it('rule 49: a ship can fire before it has flown past its target', async () => {
  const { own } = await table({ a: { own: { size: 15 } } });
  carryOut(own, 14, 0, 0);
  expect(rolling([1, 1], () => fireStep(Sides.First, 1))[0]).toContain('attacks b foe');
});

it.each([
  [15, 0],
  [25, 1],
  [35, 2],
  [45, 3],
])('rule 51: a ship of size %i holds its speed for %i turns', async (size, delay) => {
  const { own } = await table({ a: { own: { size } }, rules: { 'delayed-response': true }, engagement: FAR });
  const start = state[own + Unit.Speed];
  const changed = [0, 1, 2, 3].map(() => (playRound(), state[own + Unit.Speed] !== start));
  expect(changed.indexOf(true)).toBe(delay);
});

it('rule 52: Modified Response moves a ship one class, and its cost by a tenth', async () => {
  const sheets = await Promise.all(
    ['quick', 'normal', 'slow'].map((response) =>
      sheetOf({ size: 25, response }, { rules: { 'delayed-response': true } }),
    ),
  );
  expect(sheets.map(({ figures, points }) => [figures.delay, points])).toEqual([
    [0, 62.7],
    [1, 57],
    [2, 51.3],
  ]);
});

it('rules 53, 56: speed and its change have limits, and only the second holds without friction', async () => {
  for (const [frictionless, top] of [
    [false, 14],
    [true, 19],
  ]) {
    const { own } = await table({
      a: { own: { size: 15 } },
      rules: { 'frictionless-space': frictionless },
      engagement: FAR,
    });
    expect([carryOut(own, 12, 20, 0), carryOut(own, 2, -20, 0), carryOut(own, 0, 0, 9)]).toEqual([top, -5, 0]);
    expect(state[own + Unit.Heading]).toBe(0);
  }
});

it('rule 54: damage comes off the limits', async () => {
  const { foe } = await table({ a: { own: squad() }, b: { foe: { size: 15 } }, figures: { 'speed-lost-per-hit': 2 } });
  rolling([6, 6, 6, 6, 6, 6, 1, 1], () => fireStep(Sides.First, 0));
  expect([state[foe + Unit.Strength], carryOut(foe, 14, 0, 0), carryOut(foe, 0, 7, 0)]).toEqual([1, 12, 5]);
});

it.each([
  ['ship-gun-1', {}, 20 + 2 * 3],
  ['revolver', {}, 20 + 2 * (3 + 1)],
  ['assault-rifle', {}, 20 + 2 * (8 + 1 + 1)],
  ['revolver', { 'mounting-cost': 0 }, 20 + 2 * 3],
])(
  'a cruiser with two of %s and figures %j costs %i, with mountings for hand weapons',
  async (weapon, figures, points) => {
    const { armoury } = await scenarioOf({ figures, designs: { boat: { size: 15, weapon } } });
    expect(armoury.designs.get('boat').points).toBe(points);
  },
);

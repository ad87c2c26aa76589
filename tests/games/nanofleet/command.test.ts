import { expect, it } from 'vitest';
import { command } from '../../../src/games/nanofleet/pilots/squads.js';
import { delayFrom, reorganise } from '../../../src/games/nanofleet/resolver/command.js';
import { act } from '../../../src/games/nanofleet/play/fight.js';
import { fireStep } from '../../../src/games/nanofleet/pilots/gunnery.js';
import { Fight, Leader, Order, Side, Sides, state, Unit } from '../../../src/games/nanofleet/resolver/state.js';
import { measured, meeting, placeOf, rolling, scenarioOf, sheetOf, squad, table } from './table.js';

const chain = (keys = {}) => ({ top: squad({ rank: 2 }), middle: squad({ rank: 1 }), line: squad(keys) });
const FAR = { range: 60 };
const play = (dice = []) => rolling(dice, () => act(Sides.First, 0));

it('rules 18, 20: each group has one superior, in the rank above', async () => {
  const { top, middle, line } = await table({ a: chain() });
  expect([line, middle, top].map((unit) => state[unit + Unit.Superior])).toEqual([middle, top, 0]);
  expect(state[Sides.First + Side.Top]).toBe(top);
});

it('rule 19: more than TL x 3 groups under one is a warning', async () => {
  const warnings = async (count) =>
    (await scenarioOf({ fleets: { a: { ships: { 'platoon-hq': 1, 'pistol-squad': count } } } })).warnings;
  expect([(await warnings(12)).length, (await warnings(13)).length]).toEqual([0, 1]);
});

it.each([
  [8, 0, 0],
  [9, 0, -1],
  [9, 1, 0],
])('rules 21, 27: %i inches apart with %i radios each, the delay is %i', async (depth, radios, delay) => {
  const a = { top: squad({ rank: 1, radios }), line: squad({ radios }) };
  const { top, line } = await table({ a, rules: { communications: 'radio' }, engagement: { depth } });
  expect(delayFrom(top, line, 0)).toBe(delay);
});

it.each([
  ['last-order', 5],
  ['hold', 0],
  ['fall-back', -5],
])('rules 22, 24: with its Commander dead, a group told to %s moves %i', async (choice, inches) => {
  const { middle, line } = await table({ a: chain(), fleetA: { 'cut-off': choice }, engagement: FAR });
  play();
  state[Fight.Turn]++;
  state[middle + Unit.Leader] = Leader.Fallen;
  const [, before] = placeOf(line);
  expect(play()).toContain('a line 1 is Out of Communication.');
  expect(placeOf(line)[1] - before).toBe(inches);
  state[Fight.Turn]++;
  expect(play()).toContain('Orders take 1 turn to reach a line 1.');
});

it('rule 23: a group that loses its Leader has -2 Skill and half Move for its next turn', async () => {
  const { own } = await table({ a: { own: squad() }, b: { foe: squad({ figures: 1 }) }, engagement: { range: 17 } });
  play();
  state[Fight.Turn]++;
  state[own + Unit.Y] = 0;
  expect(rolling([6, 6, 1], () => fireStep(Sides.Second, 0))).toContain('a own 1 loses its Leader.');
  state[own + Unit.Y] = -64;
  const lines = play([4, 4]);
  expect(lines).toContain('a own 1 advances on b foe 1, moving 2.5".');
  expect(lines).toContain('a own 1 attacks b foe 1, needing 5 on the dice: 0 of 2 hit.');
  expect(lines.at(-1)).toBe('a own 1 names a new Leader, without Leadership.');
});

it('rule 25: groups regroup under another of sufficient rank, or are cut off for good', async () => {
  const { top, middle, line } = await table({ a: chain() });
  state[middle + Unit.Strength] = 0;
  reorganise(Sides.First);
  expect(delayFrom(top, line, 0)).toBe(0);
  state[top + Unit.Strength] = 0;
  expect(rolling([], () => reorganise(Sides.First))).toEqual(['a line 1 is cut off for good.']);
});

it('rule 26: a deputy with Leadership takes over without delay', async () => {
  const { top, line } = await table({ a: chain({ leadership: 2 }) });
  for (const delay of [0, 1]) {
    state[line + Unit.Leader] = Leader.Fallen;
    reorganise(Sides.First);
    expect(delayFrom(top, line, 0)).toBe(delay);
  }
});

it('rules 26, 33, 34, 35: the specialties cost 1, 3 and 1, and the Field Commander pays 4', async () => {
  const designs = [
    {},
    { leadership: 2 },
    { initiative: true },
    { commando: true },
    { commando: true, initiative: true },
  ];
  const sheets = await Promise.all(designs.map((keys) => sheetOf(squad(keys))));
  expect(sheets.map(({ points }) => points - 3 * (5 + 3))).toEqual([1, 2, 4, 3, 6]);
  expect((await meeting({ a: { own: squad() } })).armoury.fleets.get('a').points).toBe(24 + 4);
});

it('rules 28, 35: a Leader must have Leadership, and a Commando cannot command', async () => {
  await expect(sheetOf(squad({ leadership: 0 }))).rejects.toThrow('must have Leadership');
  await expect(sheetOf(squad({ commando: true, rank: 1 }))).rejects.toThrow('cannot command');
});

it('rules 30, 32: an order to advance arrives a turn late for each figure without Leadership', async () => {
  const { top, middle, line } = await table({ a: chain(), engagement: FAR });
  state[top + Unit.Trained] = state[middle + Unit.Trained] = 0;
  const orders = [1, 2, 3].map((turn) => {
    state[Fight.Turn] = turn;
    command(line);
    return state[line + Unit.Order];
  });
  expect(orders).toEqual([2, 2, 4]);
});

it.each([
  [[1, 1, 1], 0, 0],
  [[0, 1, 0], 2, 0],
  [[1, 0, 0], 2, 1],
  [[0, 0, 0], 3, 2],
])('rules 30, 31: Leadership %j delays orders by %i, or %i with Compensation', async (trained, plain, compensated) => {
  const { top, middle, line } = await table({ a: chain() });
  [top, middle, line].forEach((unit, place) => (state[unit + Unit.Trained] = trained[place]));
  expect([0, 1].map((on) => delayFrom(top, line, on))).toEqual([plain, compensated]);
  expect(await measured('order-delay', { chain: trained, compensation: true })).toBe(compensated);
});

it.each([{ initiative: true }, { commando: true }])(
  'rules 33, 35: a group with %j acts while cut off, but does not coordinate',
  async (keys) => {
    const { middle, line } = await table({ a: chain(keys), engagement: FAR });
    state[middle + Unit.Leader] = Leader.Fallen;
    command(line);
    expect([state[line + Unit.Order], state[line + Unit.Coordinated]]).toEqual([Order.Advance, 0]);
  },
);

it.each([
  [{}, 1],
  [{ commando: true }, 0],
])('two lone figures with %j kill %i with a pair of threes', async (keys, killed) => {
  const one = squad({ figures: 1, ...keys });
  const { foe } = await table({ a: { one, two: one }, b: { foe: one } });
  play([3, 3, 3, 3]);
  expect(1 - state[foe + Unit.Strength]).toBe(killed);
});

it('rule 33: a Field Commander with Initiative and no Leadership delays other groups, but not his own', async () => {
  const a = { top: squad({ rank: 1, leadership: 0 }), line: squad() };
  const { top, line } = await table({ a, rules: { 'required-leadership': false }, engagement: FAR });
  command(top);
  expect(state[top + Unit.Order]).toBe(Order.Advance);
  expect([delayFrom(top, top, 0), delayFrom(top, top, 1), delayFrom(top, line, 0)]).toEqual([0, 0, 1]);
  state[top + Unit.Leader] = Leader.Fallen;
  reorganise(Sides.First);
  expect(delayFrom(top, top, 0)).toBe(1);
});

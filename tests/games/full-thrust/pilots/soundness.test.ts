/** At every skill, fights can be repeated, keep to the rules, and favour neither side. */
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Outcome } from '../../../../src/core/tally.js';
import { MOST_DESIGNS, MOST_SHIPS } from '../../../../src/games/full-thrust/input/schema.js';
import { loadScenario } from '../../../../src/scenario/load.js';
import { foughtApart } from '../../apart.js';
import { design, engine, fightPlan, planOf, sigmas, totalOf } from '../table.js';
import { flownBy, MIRRORS, mixedPlans, SKILLS, withSide } from './plans.js';

const DICE = { seed: 6, stream: 0 };
const batchOf = (plans, first, count) => engine.fight({ plans, ...DICE, first, count });
const mixes = await mixedPlans(12, 22);

/** Replays a fight, checks it against the same fight in bulk, and returns how many moves were made. */
function expectSoundReplay(plan, fight = 1) {
  const { outcome, turns, lost, lines, marks } = engine.replay(plan, { ...DICE, fight });
  const [tally] = batchOf([plan], fight, 1).arms;
  expect(tally.lengths).toEqual([{ outcome, turns, fights: 1, example: fight }]);
  expect(tally.sides.map((side) => side.lost / 10_000)).toEqual(lost);
  const both = (kind) => totalOf(tally, kind, 0) + totalOf(tally, kind, 1);
  expect(both('damage')).toBe(both('taken'));
  expect(lines.filter(({ text }) => /illegal order|undefined|NaN/.test(text))).toEqual([]);
  // A playout would show as a second roll for the initiative in a turn, or a second mark for a ship.
  const initiatives = lines.filter(({ text }) => text.endsWith('wins the initiative.')).map(({ turn }) => turn);
  expect(initiatives).toEqual(Array.from({ length: turns }, (_, turn) => turn + 1));
  const places = marks.filter(({ kind }) => kind === 'ship').map(({ turn, side, name }) => `${turn} ${side} ${name}`);
  expect(new Set(places).size).toBe(places.length);
  return lines.filter(({ text }) => /: course \d+, velocity/.test(text)).length;
}

describe.each([
  ['novice', 'novice'],
  ['regular', 'regular'],
  ['novice', 'regular'],
  ['expert', 'expert'],
  ['expert', 'novice'],
  ['regular', 'expert'],
])('%s against %s', (first, second) => {
  // Experts are slow, so each of their pairings takes a third of the mixes.
  const share = ['expert', 'novice', 'regular'].indexOf(first === 'expert' ? second : first);
  const plans = mixes
    .filter((_, number) => ![first, second].includes('expert') || number % 3 === share)
    .map((plan) => ({ ...flownBy(plan, first, second), turns: 5 }));

  it('keeps to the rules in random mixes of them, and its replays show the real fight alone', () => {
    expect(plans.reduce((moves, plan) => moves + expectSoundReplay(plan), 0)).toBeGreaterThan(30);
  });

  it('fights the same alone, in a batch, and after other plans', () => {
    const some = plans.slice(0, 2);
    const together = batchOf(some, 1, 2).arms;
    for (const arm of [1, 0]) expect(foughtApart(engine, some[arm], DICE.seed, 2).arms).toEqual([together[arm]]);
  });
});

describe.each(SKILLS)('the %s', (skill) => {
  const beams = (count, size = 2) => ({ type: 'beam', class: size, count });
  const frigate = design([beams(1)], { mass: 20, hull: 4 });
  const titan = design([beams(220, 3), { type: 'salvo-rack', count: 2 }], { mass: 5000, hull: 2000, firecons: 20 });
  const racer = design([beams(2)], { mass: 100, hull: 10, thrust: 12, 'advanced-drive': true });
  const fort = design([beams(3)], { thrust: 0 });
  const table = { length: 360, width: 360 };
  const designs = Array.from({ length: MOST_DESIGNS }, (_, number) => ({ ...frigate, mass: 20 + number, hull: 12 }));

  it.each([
    ['the most designs', { a: designs, b: frigate }],
    ['the largest table', { a: [racer, frigate], b: [racer, fort], engagement: { table, range: 358, spacing: 48 } }],
    ['the highest speeds', { a: [racer, frigate], b: racer, engagement: { table, range: 300, velocity: 100 } }],
    ['the smallest table', { a: [racer, frigate], b: racer, engagement: { table: { length: 12, width: 12 } } }],
    ['no range at all', { a: [racer, frigate], b: racer, engagement: { range: 0, spacing: 0 } }],
    ['no thrust', { a: [fort, fort], b: [fort, fort] }],
    ['no thrust, and adrift', { a: [fort, fort], b: fort, engagement: { velocity: 20 } }],
    ['no weapons', { a: [design(), design([], { firecons: 0 })], b: design() }],
    ['no weapons on one side', { a: [design(), design()], b: [frigate, fort] }],
    ['huge ships', { a: [titan, frigate], b: titan }],
  ])('copes with %s', async (_, setup) => {
    expectSoundReplay({ ...flownBy(await planOf(setup), skill), turns: 2 });
  });

  it('copes with the most ships', async () => {
    const plan = await planOf({ a: frigate, b: frigate, engagement: { range: 20, velocity: 4, turns: 1 } });
    const crowded = (plan, side) =>
      withSide(plan, side, { ships: [{ ...plan.sides[side].ships[0], count: MOST_SHIPS }] });
    // An expert's time grows with the product of the fleets' sizes.
    const full = skill === 'expert' ? crowded(plan, 0) : crowded(crowded(plan, 0), 1);
    expect(expectSoundReplay(flownBy(full, skill))).toBeGreaterThan(MOST_SHIPS);
  });

  const exact = JSON.parse(readFileSync(new URL('../fixtures/standoff.expected.json', import.meta.url), 'utf8'));

  it.each(Object.keys(exact))('matches the exact answer to the %s duel', async (name) => {
    const { armoury } = await loadScenario('scenarios/full-thrust/standoff.yaml');
    const plan = flownBy(armoury.setups.get(name).plan, skill);
    const tally = fightPlan(plan, 1000);
    [...exact[name].wins, 0, exact[name].timeout].forEach((chance, outcome) => {
      expect(sigmas(tally.outcomes[outcome], tally.fights, chance)).toBeLessThan(4);
    });
    // There is nothing to choose, so every pilot fights the regular's very fights, which fights.test.ts checks closely.
    expect(tally).toEqual(fightPlan(flownBy(plan, 'regular'), 1000));
  });

  it.each(Object.keys(MIRRORS))('is even with its mirror image, with %s', (name) => {
    const { outcomes, fights } = fightPlan(
      { ...flownBy(MIRRORS[name], skill), turns: 5 },
      skill === 'expert' ? 150 : 5000,
    );
    const decided = outcomes[Outcome.FirstWins] + outcomes[Outcome.SecondWins];
    expect(sigmas(outcomes[Outcome.FirstWins], decided, 0.5)).toBeLessThan(4);
    expect(decided / fights).toBeGreaterThan(0.8);
  });
});

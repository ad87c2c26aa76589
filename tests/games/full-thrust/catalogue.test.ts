import { describe, expect, it } from 'vitest';
import { Outcome } from '../../../src/core/tally.js';
import { RULES } from '../../../src/games/full-thrust/catalogue/rules.js';
import { BASE_GAME } from '../../../src/games/full-thrust/catalogue/rule.js';
import { loadScenario } from '../../../src/scenario/load.js';
import { foughtApart } from '../apart.js';
import { EXAMPLES, randomScenarios } from './examples.js';
import { engine, fightPlan, totalOf } from './table.js';

it('has an example of each house rule, and five that their author marked blue', () => {
  const house = RULES.filter(
    ({ source, kind, id }) => source.document !== BASE_GAME && kind !== 'basic' && id !== 'planet',
  );
  expect(house.length).toBeGreaterThanOrEqual(46);
  expect(house.filter(({ id }) => !EXAMPLES.has(id))).toEqual([]);
  const blue = RULES.filter(({ authorStatus }) => authorStatus === 'blue').map(({ id }) => id);
  expect(blue.sort()).toEqual(['focused-fire', 'raking-fire', 'spread', 'stealth-fighter', 'stealth-hull']);
});

/** The greatest difference, in standard errors, between two tallies' wins and either side's losses. */
function contrast(a, b) {
  const figures = ({ outcomes, sides }) => [
    [outcomes[0], outcomes[0]],
    ...sides.map(({ lost, lostSquares }) => [lost, lostSquares]),
  ];
  const moments = ([sum, squares]) => [sum / a.fights, (squares / a.fights - (sum / a.fights) ** 2) / a.fights];
  const others = figures(b).map(moments);
  return Math.max(
    ...figures(a)
      .map(moments)
      .map(([mean, variance], at) => Math.abs(mean - others[at][0]) / Math.sqrt(variance + others[at][1] + 1e-12)),
  );
}

function expectSound(plan) {
  const batch = (first, count) => engine.fight({ plans: [plan], seed: 3, stream: 0, first, count });
  const whole = batch(1, 12);
  expect(foughtApart(engine, plan, 3, 12)).toEqual(whole);
  const [tally] = whole.arms;
  const both = (kind) => totalOf(tally, kind, 0) + totalOf(tally, kind, 1);
  expect(both('damage')).toBe(both('taken'));
  // The weapons' shares add up to what the targets counted.
  const taken = (where) => totalOf(tally, 'taken', 0, where) + totalOf(tally, 'taken', 1, where);
  const shared = (fate) => tally.counters.reduce((sum, counter) => sum + (counter[fate] ?? 0), 0);
  expect([shared('stopped'), shared('wasted')]).toEqual([taken('shields'), taken('overkill')]);
  expect(tally.counters.filter(({ total, stopped, wasted }) => stopped + wasted > total)).toEqual([]);
  expect(tally.counters.filter(({ total }) => total < 0)).toEqual([]);
  expect(tally.lengths.filter(({ turns }) => turns < 1 || turns > plan.turns)).toEqual([]);

  const { outcome, turns, lines } = engine.replay(plan, { seed: 3, stream: 0, fight: 5 });
  expect(batch(5, 1).arms[0].lengths).toEqual([{ outcome, turns, fights: 1, example: 5 }]);
  expect(lines.filter(({ text }) => /undefined|NaN|something/.test(text))).toEqual([]);
}

describe.each([...EXAMPLES])('%s', (id, file) => {
  it('is used in its example, soundly, and changes the fight', async () => {
    const { setups } = (await loadScenario(file)).armoury;
    const [present, absent] = ['with', 'without'].map((name) => setups.get(name).plan);
    expectSound(present);

    const tally = fightPlan(present, 200);
    const systems = present.sides[0].ships.flatMap(({ design }) =>
      design.systems.filter(({ rules }) => rules.includes(id)),
    );
    const acted = ({ kind, name, total }) =>
      total > 0 &&
      (kind === 'uses' ? name === id : kind === 'damage' && systems.some((system) => system.name === name));
    expect(tally.counters.some(acted)).toBe(true);
    // Three looks, each needing four standard errors, so that a large effect costs few fights.
    expect(
      [300, 3000, 30_000].some((fights) => contrast(fightPlan(present, fights), fightPlan(absent, fights)) > 4),
    ).toBe(true);
  });
});

describe.each((await randomScenarios(40, 1)).map(({ scenario }, number) => [number, scenario.armoury.setups]))(
  'random mixture %i',
  (_, setups) => {
    it('is sound', () => expectSound(setups.get('meeting').plan));

    it('mirrors when the sides are swapped', () => {
      const [straight, swapped] = ['meeting', 'swapped'].map((name, seed) =>
        fightPlan(setups.get(name).plan, 400, seed),
      );
      const turnedBack = {
        ...swapped,
        outcomes: [swapped.outcomes[Outcome.SecondWins]],
        sides: swapped.sides.toReversed(),
      };
      expect(contrast(straight, turnedBack)).toBeLessThan(4.5);
    });
  },
);

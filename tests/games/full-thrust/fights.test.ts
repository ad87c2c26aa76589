import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Outcome } from '../../../src/core/tally.js';
import { loadScenario } from '../../../src/scenario/load.js';
import { design, engine, fightPlan, planOf, scenarioOf, sigmas } from './table.js';

const exact = JSON.parse(readFileSync(new URL('fixtures/standoff.expected.json', import.meta.url), 'utf8'));
const MIXED = { furious: 1, ticonderoga: 2, ehrenhold: 1 };

async function meeting(first, second, engagement = {}) {
  const scenario = await scenarioOf({
    fleets: { first, second },
    engagements: [{ name: 'e', sides: ['first', 'second'], ...engagement }],
  });
  return scenario.armoury.setups.get('e').plan;
}

it.each(Object.keys(exact))('matches the exact answer to the %s duel', async (name) => {
  const { armoury } = await loadScenario('scenarios/full-thrust/standoff.yaml');
  const { outcomes, fights } = fightPlan(armoury.setups.get(name).plan, 300_000);
  [...exact[name].wins, 0, exact[name].timeout].forEach((chance, outcome) => {
    expect(sigmas(outcomes[outcome], fights, chance)).toBeLessThan(4);
  });
});

it('fights number k alone as it does in a batch, and replays it alike', async () => {
  const plan = await meeting({ ships: MIXED }, { ships: { markgraf: 2 } });
  const dice = { seed: 7, stream: 3 };
  const upTo = (count) => engine.fight({ plans: [plan], ...dice, first: 1, count }).arms[0];
  for (const fight of [2, 9, 40]) {
    const [before, after] = [upTo(fight - 1), upTo(fight)];
    const [alone] = engine.fight({ plans: [plan], ...dice, first: fight, count: 1 }).arms;
    expect(alone.counters.map(({ total }) => total)).toEqual(
      after.counters.map(({ total }, at) => total - before.counters[at].total),
    );
    const { outcome, turns, lost } = engine.replay(plan, { ...dice, fight });
    expect(alone.lengths).toEqual([{ outcome, turns, fights: 1, example: fight }]);
    expect(alone.sides.map((side) => side.lost / 10_000)).toEqual(lost);
  }
});

it.each([['none', 'close'], ...['close', 'stand-off', 'broadside'].map((doctrine) => ['cinematic', doctrine])])(
  'makes mirror fleets even with movement %s under %s, in any listed order',
  async (movement, doctrine) => {
    const reversed = Object.fromEntries(Object.entries(MIXED).reverse());
    const range = movement === 'none' ? 14 : 48;
    const { outcomes, fights } = fightPlan(
      await meeting({ ships: MIXED, doctrine }, { ships: reversed, doctrine }, { movement, range }),
      6000,
    );
    const decided = outcomes[Outcome.FirstWins] + outcomes[Outcome.SecondWins];
    expect(sigmas(outcomes[Outcome.FirstWins], decided, 0.5)).toBeLessThan(4);
    expect(decided / fights).toBeGreaterThan(0.8);
  },
);

const PILOTS = ['novice', 'regular'].flatMap((skill) =>
  ['close', 'stand-off', 'broadside'].map((name) => [skill, name]),
);

it.each(PILOTS)('has a %s under %s beat aimless pilots', async (skill, doctrine) => {
  for (const ships of [{ furious: 1 }, { furious: 3 }, { ticonderoga: 4 }, { markgraf: 2, ehrenhold: 3 }]) {
    for (const aimless of ['straight', 'random']) {
      const { outcomes, fights } = fightPlan(
        await meeting({ ships, doctrine, skill }, { ships, doctrine: aimless, skill }),
        3000,
      );
      expect(outcomes[Outcome.FirstWins] / fights, `${JSON.stringify(ships)} against ${aimless}`).toBeGreaterThan(0.7);
    }
  }
});

it.each([
  ['destruction', 'none', Outcome.Timeout],
  ['destruction', 'cinematic', Outcome.Timeout],
  ['points', 'cinematic', Outcome.Draw],
])('ends a fight to %s between unarmed fleets, movement %s', async (victory, movement, outcome) => {
  const tally = fightPlan(await planOf({ a: design(), engagement: { victory, movement, velocity: 6 } }), 200);
  expect([tally.outcomes[outcome], tally.shipTurns]).toEqual([200, 200 * 20 * 2]);
});

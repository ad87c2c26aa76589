import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Outcome } from '../../../src/core/tally.js';
import { loadScenario } from '../../../src/scenario/load.js';
import { engine, fightPlan, planOf, scenarioOf, squad } from './table.js';

const { setups } = (await loadScenario('scenarios/nanofleet/mirror.yaml')).armoury;

it.each([...setups])('%s: the mirror is even, and nothing leaks between fights', (_, { plan }) => {
  const [first, second] = fightPlan(plan, 1500).outcomes;
  expect(Math.abs(first - second)).toBeLessThan(4 * Math.sqrt(first + second));
  const turns = [1, 2, 3, 4, 5].map((fight) => engine.replay(plan, { seed: 1, stream: 0, fight }).turns);
  const together = fightPlan(plan, 5).lengths.flatMap((cell) => new Array(cell.fights).fill(cell.turns));
  expect(together.sort()).toEqual(turns.sort());
});

it('ends a fight in which nobody can be hurt', async () => {
  const spacemen = squad({ tl: 5, weapon: 'gyro-pistol' });
  expect(fightPlan(await planOf({ a: { own: spacemen }, b: { foe: spacemen } }), 20).outcomes[Outcome.Timeout]).toBe(
    20,
  );
});

it('ends any fight, and fights it alike however the fleet is listed', async () => {
  const designs = ['pistol-squad', 'warband', 'platoon-hq', 'company-hq', 'fighter', 'cruiser', 'super-capital'];
  const fleet = fc.uniqueArray(fc.tuple(fc.constantFrom(...designs), fc.integer({ min: 1, max: 3 })), {
    minLength: 1,
    selector: ([id]) => id,
  });
  const property = fc.asyncProperty(fleet, fleet, async (a, b) => {
    const tallies = [];
    for (const listed of [a, a.toReversed()]) {
      const fleets = { a: { ships: Object.fromEntries(listed) }, b: { ships: Object.fromEntries(b) } };
      const { armoury } = await scenarioOf({ fleets, engagements: [{ name: 'test', sides: ['a', 'b'] }] });
      tallies.push(fightPlan(armoury.setups.get('test').plan, 5));
    }
    expect(tallies[0]).toEqual(tallies[1]);
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});

it.each([
  ['leadership', 9, 9],
  ['initiative', 6, 18],
  ['commando', 36, 30],
])(
  'the trial of %s buys it %i times for six squads, at %i points more, and its price sways no fight',
  async (id, mounts, extra) => {
    const contextOf = async (figures) => (await scenarioOf({ figures })).armoury.trial({ id }).contexts(1)[0];
    const [usual, dear] = [await contextOf({}), await contextOf({ [`${id}-cost`]: 9 })];
    expect(usual.withRule.fleet(6)).toEqual({ mounts, points: usual.control.fleet(6).points + extra });
    const matchup = { ships: 6, enemies: 6, playstyle: { doctrine: 'close' }, enemyDoctrine: 'close' };
    expect(dear.withRule.plan(matchup)).toEqual(usual.withRule.plan(matchup));
  },
);

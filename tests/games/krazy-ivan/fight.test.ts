import { describe, expect, it } from 'vitest';
import { Outcome } from '../../../src/core/tally.js';
import { loadScenario } from '../../../src/scenario/load.js';
import { boat, fightPlan, planOf, play, scenarioOf, shot } from './table.js';

const FOUND = [1, 1];
const LOST = [100, 1];
const ap = boat({ 'ap-torpedo': 1 });

describe('a torpedo', () => {
  it('rules 4, 5, 6, 21: is launched with no roll, runs, and rolls on arrival', async () => {
    const setup = { a: ap, b: boat({}, { stealth: 20, armour: 3 }), fleetA: { sonar: 'active' }, range: 30, turns: 3 };
    const { on } = await play(setup, FOUND, FOUND, FOUND, 23, 4);
    expect(on(1)).toContain('launches one ap-torpedo');
    expect(on(3)).toMatch(/locks on \(25%\)\.\n6 against armour that counts as 1: 5 damage/);
  });

  it('rolls its damage as it is written', async () => {
    const torpedoes = { 'ap-torpedo': { damage: '2d6kh1 x 2' } };
    expect((await play({ a: ap, torpedoes }, FOUND, 1, 2, 5)).on(1)).toContain('10 damage');
    const { figures } = shot('ap-torpedo', { range: 1, armour: 0 }, await scenarioOf({ torpedoes }));
    expect(figures['Mean damage of a hit']).toBeCloseTo(161 / 18, 12);
  });

  it('rules 11, 14: locks on with a roll equal to its chance, and no higher', async () => {
    const setup = { a: ap, fleetB: { sonar: 'active' } };
    expect((await play(setup, FOUND, 65, 1)).on(1)).toContain('locks on (65%)');
    expect((await play(setup, FOUND, 66)).on(1)).toContain('fails (65%)');
  });

  it('rules 3, 22: retries once a turn until its active turns end', async () => {
    const { on, outcome } = await play({ a: ap, turns: 9 }, ...Array(5).fill([...FOUND, 99]));
    expect([2, 3, 4, 5].map((turn) => /steered back.*\((\d+)%/.exec(on(turn))[1])).toEqual(['50', '45', '40', '35']);
    expect(on(5)).toContain('has used its active turns');
    expect(outcome).toBe(Outcome.Draw);
  });

  it('is launched before the same phase’s retries are rolled', async () => {
    const setup = { a: boat({ 'ap-torpedo': 2 }), b: boat({}, { hull: 8 }), enemies: 2, turns: 2 };
    const launchAfter = async (...retry) => {
      const { on } = await play(setup, FOUND, FOUND, 99, FOUND, FOUND, retry, 99);
      return /launches.*/.exec(on(2))[0];
    };
    expect(await launchAfter(1, 6)).toBe(await launchAfter(99));
  });

  it('rules 22, 23: never retries after a lost lock, and circles in vain in a duel', async () => {
    const { on } = await play({ a: ap, turns: 3 }, FOUND, 99, LOST, FOUND);
    expect(on(2)).toContain('can no longer be steered');
    expect(on(3)).not.toContain('ap-torpedo');
  });

  it('rules 23, 24: a SUBROC needs an acquired target, has no wire, and circles for another', async () => {
    const setup = { a: boat({ subroc: 1 }), enemies: 2, turns: 3 };
    const dice = [[100, 100, 1, 1], FOUND, FOUND, 99];
    const { on } = await play(setup, ...dice, FOUND, FOUND, 30, 6);
    expect(on(1)).not.toContain('launches');
    expect(on(2)).toContain('reaches b b 1 and fails');
    expect(on(3)).toContain('stops circling for b b 2 and locks on (30%)');
    expect((await play({ ...setup, fleetA: { circling: false } }, ...dice)).outcome).toBe(Outcome.Draw);
  });
});

describe('rule 18: the electrostatic table', () => {
  const setup = {
    a: boat({ 'electrostatic-torpedo': 1 }),
    b: boat({ 'plasma-torpedo': 9 }, { speed: 1 }),
    torpedoes: { 'electrostatic-torpedo': { bands: [30] } },
    range: 18,
    turns: 2,
  };

  it.each([
    [1, [false, false, true]],
    [2, [false, false, true]],
    [3, [true, false, true]],
    [4, [true, false, true]],
    [5, [true, true, false]],
    [6, [false, false, false]],
  ])('a %i leaves sonar, launch and move as %j', async (face, left) => {
    const { on } = await play(setup, FOUND, 1, face, left[0] ? FOUND : [1]);
    expect(['b b, on passive', 'b b launches', 'b b moves'].map((words) => on(2).includes(words))).toEqual(left);
  });

  it('cuts the wires of torpedoes that are still running, and wears off', async () => {
    const duel = { ...setup, b: boat({ 'plasma-torpedo': 1 }), turns: 4 };
    const { on } = await play(duel, FOUND, 1, 1, [1], FOUND, 99, FOUND);
    expect(on(3)).toContain('and fails');
    expect(on(4)).not.toContain('steered back');
  });
});

describe('a fight', () => {
  const frail = (type) => boat({ [type]: 1 }, { hull: 3 });

  it('applies damage at the end, so both can sink', async () => {
    const { outcome } = await play({ a: frail('plasma-torpedo'), b: frail('plasma-torpedo') }, FOUND, 1, 1);
    expect(outcome).toBe(Outcome.Draw);
  });

  it("lets a sunk side's torpedoes finish only under parting-shots", async () => {
    const setup = { a: frail('ap-torpedo'), b: frail('plasma-torpedo'), range: 12, turns: 5 };
    expect((await play(setup, FOUND, 1, 1)).outcome).toBe(Outcome.FirstWins);
    expect((await play({ ...setup, rules: { 'parting-shots': true } }, FOUND, 1, 1, 1)).outcome).toBe(Outcome.Draw);
  });

  it('goes to the smaller share lost only when decided on points', async () => {
    const setup = { a: boat({ 'plasma-torpedo': 2 }) };
    expect((await play(setup, FOUND, 1)).outcome).toBe(Outcome.Timeout);
    expect((await play({ ...setup, victory: 'points' }, FOUND, 1)).outcome).toBe(Outcome.FirstWins);
    expect((await play({ ...setup, victory: 'points' }, FOUND, 99)).outcome).toBe(Outcome.Draw);
  });

  it('acquires by sonar, stealth and range', async () => {
    const setup = { a: boat(), b: boat({}, { stealth: 20 }), fleetA: { sonar: 'active' }, range: 35 };
    expect((await play(setup, 50, 61)).on(1)).toMatch(/acquires b b at 35" \(50%\)[^]*fails to acquire.*\(60%\)/);
  });

  it.each([
    ['close', 12],
    ['stand-off', 24],
    ['hold', 48],
  ])('under %s settles at %i inches', async (doctrine, range) => {
    const setup = { a: { ...ap, speed: 6 }, fleetA: { doctrine }, range: 48, turns: 8 };
    const [a, b] = (await play(setup, ...Array(8).fill(LOST))).marks.slice(-2);
    expect(b.x - a.x).toBe(range);
  });

  it.each(['he-torpedo', 'ap-torpedo', 'plasma-torpedo', 'subroc'])('agrees with the odds of a %s', async (type) => {
    const [fights, range] = [20_000, 17];
    const target = { stealth: 10, armour: 1 };
    const plan = await planOf({ a: boat({ [type]: 1 }), b: boat({}, target), range, turns: 40 });
    const { total } = fightPlan(plan, fights).counters.find(({ kind, side }) => kind === 'taken' && side === 1);
    const { mean, distribution } = shot(type, { range, ...target, retries: 'rolled' });
    const variance = distribution.reduce((sum, p, damage) => sum + p * (damage - mean) ** 2, 0);
    expect(Math.abs(total / fights - mean)).toBeLessThan(4 * Math.sqrt(variance / fights));
  });

  it('is even in a mirror, and leaves nothing for the next', async () => {
    const { armoury } = await loadScenario('scenarios/krazy-ivan/mirror.yaml');
    for (const { plan } of armoury.setups.values()) {
      const [first, second] = fightPlan(plan, 4000).outcomes;
      expect(Math.abs(first - second)).toBeLessThanOrEqual(4 * Math.sqrt(first + second));
      const alone = Array.from({ length: 30 }, (_, index) => fightPlan(plan, 1, 30 - index).sides[0].lost);
      expect(alone.reduce((sum, lost) => sum + lost)).toBe(fightPlan(plan, 30).sides[0].lost);
    }
  });

  it('depends on neither listing order nor points', async () => {
    const outcomes = async (ships, points) => {
      const { armoury } = await scenarioOf({
        designs: { boomer: { points } },
        fleets: { a: { ships }, b: { ships: { 'attack-submarine': 2 } } },
        engagements: [{ name: 'test', sides: ['a', 'b'] }],
      });
      return fightPlan(armoury.setups.get('test').plan, 500).lengths;
    };
    const listed = await outcomes({ boomer: 1, 'attack-submarine': 1 }, 100);
    expect(await outcomes({ 'attack-submarine': 1, boomer: 1 }, 7)).toEqual(listed);
  });
});

import { describe, expect, it } from 'vitest';
import { odds } from '../../../../../src/analysis/odds.js';
import { checkSystem } from '../../../../../src/games/full-thrust/resolver/damage.js';
import { fireShip, shipsFire } from '../../../../../src/games/full-thrust/pilots/turn.js';
import { onAfterFire, onTurnStart, run } from '../../../../../src/games/full-thrust/resolver/hooks.js';
import { damageControl } from '../../../../../src/games/full-thrust/resolver/repair.js';
import { thrustOf } from '../../../../../src/games/full-thrust/resolver/ships.js';
import { Fight, Ship, state } from '../../../../../src/games/full-thrust/resolver/state.js';
import { armourOf, damageOf, design, place, rolling, scenarioOf, table } from '../../table.js';

const ARMOUR = 20;

/** What one attack takes off the armour and the hull. */
async function shoot(systems, dice, { range = 5, screens = 0, uses = {}, ...rest } = {}) {
  const { a, b } = await table({
    a: design([systems].flat()),
    b: design([], { armour: ARMOUR, screens }),
    fleetA: { 'house-rules': uses },
    engagement: { range, movement: 'none' },
    ...rest,
  });
  rolling(dice, () => fireShip(a));
  return [ARMOUR - armourOf(b), damageOf(b)];
}

const beam = { type: 'beam', class: 2 };
const raking = { uses: { 'raking-fire': 'always' } };
const spread = { uses: { spread: 'always' }, range: 10 };
const focused = { uses: { 'focused-fire': 'always' } };

it.each([
  ['a submunition pack ignores screens and rerolls', { type: 'submunition' }, [4, 6, 4, 1], { screens: 2 }, [3, 1]],
  ['a submunition pack has one die at 18"', { type: 'submunition' }, [5], { range: 18 }, [1, 0]],
  ['a K-gun doubles on its class or less', { type: 'k-gun', class: 3 }, [2, 3], {}, [1, 5]],
  ['a K-gun does not double above its class', { type: 'k-gun', class: 3 }, [2, 4], {}, [1, 2]],
  ['a K-gun never doubles on a 6', { type: 'k-gun', class: 6 }, [2, 6], {}, [1, 5]],
  ['an MKP 6 is two hits of 4', { type: 'mkp' }, [6], {}, [2, 6]],
  ['a scattergun does not reroll', { type: 'scattergun' }, [6], { screens: 2 }, [2, 0]],
  [
    'ortillery has 2 dice that ignore screens',
    { type: 'ortillery-anti-ship' },
    [4, 6, 5],
    { screens: 2, range: 6 },
    [3, 1],
  ],
  ['ortillery stops at 6"', { type: 'ortillery-anti-ship' }, [], { range: 6.5 }, [0, 0]],
  ['plain ortillery does nothing', { type: 'ortillery' }, [], {}, [0, 0]],
  ['a flechette has 6 dice to 12"', { type: 'meson-flechette' }, [4, 4, 4, 5, 5, 5], { range: 12, screens: 1 }, [3, 0]],
  ['a flechette has 3 dice to 24"', { type: 'meson-flechette' }, [4, 4, 4], { range: 24 }, [3, 0]],
  ['a graviton beam loses 1 for each 8", and puts 1 on armour', { type: 'graviton-beam' }, [5], { range: 9 }, [1, 2]],
  ['screens take 1 a level, never below 0', { type: 'graviton-beam' }, [2], { screens: 2 }, [0, 0]],
  ['its reroll keeps the range penalty but not the screens', { type: 'graviton-beam' }, [6, 4], { screens: 2 }, [1, 5]],
  ['a graviton beam stops at 40"', { type: 'graviton-beam' }, [], { range: 41 }, [0, 0]],
  ['raking hits on 3, for 1, with no reroll', beam, [3, 6], raking, [2, 0]],
  ['raking needs 4 against screen 1', beam, [3, 4], { ...raking, screens: 1 }, [1, 0]],
  ['raking needs 4 against screen 2', beam, [3, 4], { ...raking, screens: 2 }, [1, 0]],
  ['pilots rake screen 2', beam, [4, 6], { uses: ['raking-fire'], screens: 2 }, [2, 0]],
  ['pilots do not rake screen 1', beam, [4, 6, 1], { uses: ['raking-fire'], screens: 1 }, [2, 0]],
  ['spread hits on one less, for two thirds', { type: 'pulse-torpedo' }, [2, 5], spread, [2, 1]],
  ['spread still misses on a 1', { type: 'pulse-torpedo' }, [1], { ...spread, range: 5 }, [0, 0]],
  [
    'spread can round the loss down',
    { type: 'pulse-torpedo' },
    [2, 5],
    { ...spread, rules: { spread: 'round-loss-down' } },
    [2, 2],
  ],
  [
    'focused beams of any class share a die and its reroll',
    [beam, { type: 'beam', class: 1 }],
    [6, 4],
    focused,
    [6, 3],
  ],
  ['focused torpedoes share both rolls', { type: 'pulse-torpedo', count: 2 }, [2, 3], focused, [4, 2]],
  ['focused fire can rake', { ...beam, count: 2 }, [3], { uses: { ...focused.uses, ...raking.uses } }, [4, 0]],
  ['a needle 5 passes screens and armour', { type: 'needle-beam' }, [5], { screens: 2 }, [0, 1]],
  ['a heavy needle has one die to 24"', { type: 'heavy-needle-beam' }, [5], { range: 24 }, [0, 1]],
  ['its double 6 adds a point and rerolls', { type: 'heavy-needle-beam' }, [6, 6, 6, 4], {}, [0, 6]],
])('%s', async (_, systems, dice, conditions, expected) => {
  expect(await shoot(systems, dice, conditions)).toEqual(expected);
});

it('gives a raking die the exact odds of its rule', async () => {
  const book = await scenarioOf({});
  const die = (screens) => odds(book, { type: 'beam', class: 1, range: 5, screens, mode: 'raking-fire' });
  [2 / 3, 1 / 2, 1 / 2].forEach((mean, screens) => expect(die(screens).mean).toBeCloseTo(mean, 12));
});

it('saves a submunition pack for 12", and then has no more', async () => {
  const { a, b } = await table({ a: design([{ type: 'submunition' }]), engagement: { range: 16 } });
  rolling([], () => fireShip(a));
  place(b, { x: 4 });
  for (const dice of [[4, 4], []]) {
    state[Fight.Turn]++;
    rolling(dice, () => fireShip(a));
  }
  expect(damageOf(b)).toBe(2);
});

it.each([
  [3, [4, 4, 4, 4]],
  [2, [4, 4, 4]],
  [11, []],
])('a class 4 with weak side arcs, on course %i, rolls %j', async (course, dice) => {
  const { a, b } = await table({ a: design([{ type: 'beam', class: 4, 'weak-arcs': ['FP', 'FS'] }]) });
  place(a, { course });
  place(b, { y: -1 });
  rolling(dice, () => fireShip(a));
  expect(damageOf(b)).toBe(dice.length);
});

describe('needles', () => {
  it('wreck the last firecon for good, under a firecon of their own', async () => {
    const { a, b, working } = await table({ a: design([{ type: 'needle-beam' }, { type: 'beam', class: 1 }]) });
    rolling([6], () => fireShip(a));
    rolling([], damageControl);
    expect([working(b, 'firecon'), damageOf(b)]).toEqual([[0], 1]);
  });

  it('destroy a drive outright with two 6s', async () => {
    const { a, b } = await table({ a: design([{ type: 'heavy-needle-beam' }]), b: design([], { firecons: 0 }) });
    rolling([6, 6], () => fireShip(a));
    expect([thrustOf(b), damageOf(b)]).toEqual([0, 2]);
  });

  it('wait for both sides under simultaneous fire', async () => {
    const ship = design([{ type: 'needle-beam' }]);
    const { a, b, working } = await table({ a: ship, b: ship, rules: { 'simultaneous-fire': true } });
    rolling([6, 6], shipsFire);
    expect([...working(a, 'firecon'), ...working(b, 'firecon')]).toEqual([0, 0]);
  });
});

describe('nannites', () => {
  const invaded = async (dice, count = 1, rules = {}) => {
    const fight = await table({
      a: design([{ type: 'nannite-torpedo', count }]),
      b: design([], { armour: ARMOUR, hull: 80 }),
      rules,
    });
    rolling(dice, () => fireShip(fight.a));
    const total = () => ARMOUR - armourOf(fight.b) + damageOf(fight.b);
    const nextTurn = () => {
      const before = total();
      rolling([], () => [onTurnStart, onAfterFire].forEach((step) => run(step, 0, 0)));
      return total() - before;
    };
    return { ...fight, track: (turns) => [total(), ...Array.from({ length: turns }, nextTurn)], nextTurn };
  };

  it.each([
    [1, [0, 0, 0, 0, 0]],
    [3, [0, 1, 2, 3, 3]],
    [4, [1, 2, 3, 3, 3]],
    [6, [2, 3, 3, 3, 3]],
  ])('a %i eats %j', async (roll, track) => {
    expect((await invaded([3, roll])).track(4)).toEqual(track);
  });

  it('put the odd point on armour', async () => {
    const { b, track } = await invaded([3, 6]);
    track(1);
    expect([ARMOUR - armourOf(b), damageOf(b)]).toEqual([3, 2]);
  });

  it('run a track for each hit, or one under the switch', async () => {
    expect((await invaded([3, 4, 3, 6], 2)).track(1)).toEqual([3, 5]);
    expect((await invaded([3, 4, 3, 6], 2, { 'nannite-torpedo': 'single-track' })).track(1)).toEqual([1, 2]);
  });

  it.each([
    [1, 4, 0],
    [2, 4, 2],
    [2, 5, 0],
    [5, 6, 0],
  ])('after %i hits, three parties who roll %i leave %i a turn', async (hits, roll, damage) => {
    const { nextTurn } = await invaded(Array(hits).fill([3, 2]).flat(), hits);
    rolling([roll], damageControl);
    expect(nextTurn()).toBe(damage);
  });

  it('cannot return to a ship that beat them', async () => {
    const { a, nextTurn } = await invaded([3, 2]);
    rolling([6], damageControl);
    rolling([3], () => fireShip(a));
    expect(nextTurn()).toBe(0);
  });

  it.each([
    [[6, 6, 6], 2],
    [[6, 5], 0],
  ])('may turn on their own ship when the launcher fails: %j', async (dice, damage) => {
    const { a, systems } = await invaded([1]);
    rolling(dice, () => checkSystem(systems(a, 'nannite-torpedo')[0], 6));
    rolling([], () => run(onAfterFire, 0, 0));
    expect([damageOf(a), state[a + Ship.Broken]]).toEqual([damage, damage > 0 ? 2 : 1]);
  });
});

it('declares focused fire at both targets before the first attack evens the odds', async () => {
  // Mass 50 against 100 gambles. Once the first target is gone it is 50 against 50, which would not.
  const bow = { type: 'pulse-torpedo', arcs: ['F'] };
  const beamOn = { type: 'pulse-torpedo', arcs: ['FP'] };
  const { a, ship, count } = await table({
    a: design([bow, beamOn], { mass: 50, hull: 10, firecons: 2 }),
    b: [design([], { mass: 50, hull: 5 }), design([], { mass: 50, hull: 5 })],
    fleetA: { 'house-rules': ['focused-fire'] },
  });
  place(a, { x: 0, y: 0, course: 3 });
  place(ship('b1'), { x: 5, y: 0 });
  place(ship('b2'), { x: 3, y: 4 });
  rolling([6, 6, 6, 6], () => fireShip(a));
  expect(count('uses', 0, 'focused-fire')).toBe(2);
});

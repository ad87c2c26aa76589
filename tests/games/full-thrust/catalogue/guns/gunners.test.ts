/** What regulars and experts do with their guns, beside what a novice does. */
import { describe, expect, it } from 'vitest';
import { startFight } from '../../../../../src/core/dice.js';
import { graviticLevel } from '../../../../../src/games/full-thrust/catalogue/shields/gravitic-shield.js';
import { directFire } from '../../../../../src/games/full-thrust/pilots/expert/attacks.js';
import { sizeUpFire } from '../../../../../src/games/full-thrust/pilots/regular/firing.js';
import { fireShip, readTable, writeOrders } from '../../../../../src/games/full-thrust/pilots/turn.js';
import { Skill } from '../../../../../src/games/full-thrust/pilots/skill.js';
import { loseSystem } from '../../../../../src/games/full-thrust/resolver/damage.js';
import { Ship, Side, Sides, state, System } from '../../../../../src/games/full-thrust/resolver/state.js';
import { steadying } from '../../../../../src/games/full-thrust/resolver/steadying.js';
import { beginTurn, carryOutOrders, endTurn } from '../../../../../src/games/full-thrust/resolver/turn.js';
import { ruleNumber, Use } from '../../../../../src/games/full-thrust/resolver/uses.js';
import { traced } from '../../../../../src/core/trace.js';
import { damageOf, design, engine, place, planOf, table } from '../../table.js';

const STANDING = { movement: 'none', range: 6 };
const beam = (size, count = 1) => ({ type: 'beam', class: size, count });
const told = (action) => traced(action).lines.map(({ text }) => text);
const matching = (lines, pattern) => lines.filter((line) => pattern.test(line));

function fire(ship) {
  sizeUpFire();
  return told(() => fireShip(ship));
}

function overrule(rule, use) {
  state[Sides.First + Side.Overruled] = ruleNumber(rule);
  state[Sides.First + Side.OverruledUse] = use;
}

it.each([
  ['novice', true],
  ['regular', false],
  ['expert', false],
])('whether a %s fires nannites at an immune ship: %s', async (skill, fires) => {
  const plan = await planOf({
    a: design([{ type: 'nannite-torpedo', count: 2 }]),
    b: [design([], { hull: 80 }), design([], { hull: 80 })],
    fleetA: { skill },
    engagement: { ...STANDING, turns: 20 },
  });
  const lines = [1, 2, 3].flatMap((fight) => engine.replay(plan, { seed: 1, stream: 0, fight }).lines);
  const texts = lines.map(({ text }) => text);
  expect(matching(texts, /nannites invade/).length).toBeGreaterThan(3);
  expect(matching(texts, /which is immune/).length > 0).toBe(fires);
});

it.each([
  ['novice', 6, 1],
  ['regular', 1, 1],
  ['regular', 3, 3],
])('a %s with %i firecons aims twelve needles at %i of three like systems', async (skill, firecons, systems) => {
  const {
    a,
    b,
    systems: fitted,
  } = await table({
    a: design([{ type: 'needle-beam', count: 12 }], { firecons }),
    b: design([beam(3, 3)], { firecons: 0, thrust: 0, hull: 80 }),
    fleetA: { skill },
    engagement: STANDING,
  });
  if (skill !== 'novice') sizeUpFire();
  traced(() => fireShip(a), Array(12).fill(6));
  expect(fitted(b, 'beam').filter((at) => state[at + System.Working] === 0)).toHaveLength(systems);
});

describe('a regular with one-shot weapons', () => {
  const a = design([{ type: 'submunition', count: 8 }]);
  const setUp = async (first) => {
    const laid = await table({ a, b: [first, design([beam(1)])], fleetA: { skill: 'regular' } });
    place(laid.a, { x: 0, y: 0 });
    place(laid.b, { x: 5, y: 0 });
    place(laid.ship('b2'), { x: 35, y: 0 });
    return { ...laid, left: () => laid.working(laid.a, 'submunition').filter(Boolean).length };
  };

  it.each([
    [false, 0],
    [true, 8],
  ])('facing a ship whose guns are lost (%s) keeps %i of 8', async (wrecked, kept) => {
    const { a, b, systems, left } = await setUp(design([beam(1)]));
    if (wrecked) loseSystem(systems(b, 'beam')[0]);
    fire(a);
    expect(left()).toBe(kept);
  });

  // A pack should do 2.4 at this range, and two boxes call for 2 × 1.5 + 2 = 5.
  it('spends three on a ship with two boxes left', async () => {
    const { a, b, left } = await setUp(design([beam(1)]));
    state[b + Ship.Damage] = 38;
    fire(a);
    expect(left()).toBe(5);
  });

  it.each([
    [1, 8],
    [60, 0],
  ])('at long range, under the fire of %i beams, keeps %i of 8', async (count, kept) => {
    const { a, b, left } = await setUp(design([beam(2, count)], { mass: 400 }));
    place(b, { x: 17 });
    fire(a);
    expect(left()).toBe(kept);
  });
});

describe('an expert’s fire modes', () => {
  const surer = { 'applies-to': ['torpedoes'], modifier: 2, 'max-damage': 1 };
  const setUp = (skill, policy = 'auto') =>
    table({
      a: design([{ type: 'pulse-torpedo' }]),
      b: design([beam(2, 6)]),
      fleetA: { skill, 'house-rules': { surer: policy } },
      engagement: { movement: 'none', range: 14 },
      'fire-modes': { surer },
    });

  /** In how many of 20 fights the mode is used on a ship with this many boxes left. */
  async function usesOf(skill, boxes, policy = 'auto') {
    let used = 0;
    for (let fight = 1; fight <= 20; fight++) {
      const { a, b, count } = await setUp(skill, policy);
      startFight(fight, 0);
      state[b + Ship.Damage] = 40 - boxes;
      readTable(Skill.Regular);
      sizeUpFire();
      fireShip(skill === 'expert' ? directFire(Sides.First, a) : a);
      used += count('uses', 0, 'surer') || 0;
    }
    return used;
  }

  // The plain shot hits on 4+ for a d6, and the surer one on 2+ for 1: a worse mean, and a better chance at one box.
  it('takes the surer shot at a last box, which a regular does not', async () => {
    expect(await usesOf('expert', 1)).toBeGreaterThanOrEqual(18);
    expect(await usesOf('regular', 1)).toBe(0);
  });

  it('keeps the better mean against a whole ship, unless the fleet always uses the mode', async () => {
    expect(await usesOf('expert', 40)).toBeLessThanOrEqual(2);
    expect(await usesOf('expert', 40, 'always')).toBe(20);
  });

  it('last one turn', async () => {
    const { a } = await setUp('expert');
    overrule('fire mode 1', Use.Always);
    expect(matching(fire(a), /using surer/)).toHaveLength(1);
    endTurn();
    state[Sides.First + Side.Overruled] = 0;
    beginTurn();
    expect(matching(fire(a), /^The pulse torpedo does/)).toHaveLength(1);
    expect(state[a + Ship.Retrained]).toBe(0);
  });
});

it('in steadied play, a torpedo can still beat a shield that would stop all of its mean', async () => {
  const { a, b } = await table({
    a: design([{ type: 'pulse-torpedo' }]),
    b: design([{ type: 'mass-energy-shield', level: 2 }]),
    engagement: { movement: 'none', range: 20 },
  });
  steadying.on = true;
  try {
    traced(() => fireShip(a), [6, 6, 1]);
  } finally {
    steadying.on = false;
  }
  expect(damageOf(b)).toBe(4);
});

describe('choices that an expert can overrule with its orders', () => {
  it.each([
    [Use.Always, 1],
    [Use.Never, 0],
  ])('a gravitic shield, which the enemy sees only afterwards (%i)', async (use, level) => {
    const { a } = await table({ a: design([{ type: 'gravitic-shield' }]), fleetA: { skill: 'regular' } });
    beginTurn();
    overrule('gravitic-shield', use);
    writeOrders();
    expect(graviticLevel(a)).toBe(0);
    carryOutOrders();
    expect(graviticLevel(a)).toBe(level);
  });

  it.each([
    [Use.WhenItPays, 1],
    [Use.Never, 0],
  ])('a firecon for a beam with sustained fire circuitry (%i)', async (use, setAside) => {
    const { a } = await table({
      a: design([{ ...beam(1), 'sustained-fire': true }]),
      fleetA: { skill: 'regular' },
      engagement: STANDING,
    });
    sizeUpFire();
    traced(() => fireShip(a), [5]);
    beginTurn();
    overrule('sustained-fire', use);
    expect(told(writeOrders)).toEqual([]);
    expect(matching(told(carryOutOrders), /sets a firecon aside/)).toHaveLength(setAside);
  });
});

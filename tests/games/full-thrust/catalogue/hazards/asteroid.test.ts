import { describe, expect, test } from 'vitest';
import { Outcome } from '../../../../../src/core/tally.js';
import { playTurn } from '../../../../../src/games/full-thrust/pilots/turn.js';
import { onAfterMovement, run } from '../../../../../src/games/full-thrust/resolver/hooks.js';
import { flyOrder } from '../../../../../src/games/full-thrust/resolver/movement.js';
import { Fight, state } from '../../../../../src/games/full-thrust/resolver/state.js';
import { design, engine, place, planOf, positionOf, rolling, scenarioOf, table } from '../../table.js';
import { blind, fighting } from './turns.js';

const rock = (x, y, radius = 2) => ({ type: 'asteroid', x, y, radius });

describe('fire', () => {
  async function standing(asteroid, dice) {
    const gun = design([{ type: 'beam', class: 1 }]);
    await table({ a: gun, b: blind(), engagement: { terrain: [asteroid] } });
    state[Fight.Moving] = 0;
    return rolling([6, 1, ...dice], playTurn).join('\n');
  }

  test('is blocked along a line that crosses an asteroid', async () => {
    expect(await standing(rock(0, 1.9), [])).toContain('The asteroid hides b/b1 from a/a1.');
  });

  test('passes one that the line misses', async () => {
    expect(await standing(rock(0, 2.1), [4])).toContain('b/b1 loses 1 hull');
  });
});

describe('a ship of thrust 4 that flies at an asteroid', () => {
  async function fly(velocity, dice, from = -5, y = 0) {
    const { a } = await table({ a: blind(), engagement: { range: 40, terrain: [rock(0, 0)] } });
    place(a, { x: from, y, course: 3, velocity });
    const lines = rolling(dice, () => {
      flyOrder(a);
      run(onAfterMovement, 0, 0);
    });
    return { a, lines };
  }

  // At velocity 8 both legs of the move touch it, and one die is rolled.
  test.each([
    [5, [], true],
    [6, [1], false],
    [6, [2], true],
    [8, [3], false],
    [8, [4], true],
    [10, [6], true],
    [11, [], false],
  ])('at velocity %i, rolling %j, survives: %s', async (velocity, dice, survives) => {
    const { a, lines } = await fly(velocity, dice);
    expect(fighting(a)).toBe(survives);
    expect(lines.join()).toContain(survives ? 'swerves round the asteroid' : 'hits an asteroid and is destroyed');
  });

  test('rolls nothing if it passes wide', async () => {
    expect(fighting((await fly(20, [], -10, 2.1)).a)).toBe(true);
  });

  test('cannot stop on it, and is placed at its nearest edge', async () => {
    const [x, y] = positionOf((await fly(5, [], -5, 0.5)).a);
    expect([x, y > 2 && y < 2.1]).toEqual([0, true]);
    expect(positionOf((await fly(5, [])).a)).toEqual([-2.0625, 0]);
  });
});

describe('whole fights among asteroids', () => {
  const terrain = [rock(-10, 2), rock(10, -2), rock(0, 8), rock(0, -8), rock(0, 0, 1.5)];
  async function replays(ships, count) {
    const { armoury } = await scenarioOf({
      fleets: { a: { ships } },
      engagements: [{ name: 'e', sides: ['a', 'a'], velocity: 8, terrain }],
    });
    const { plan } = armoury.setups.get('e');
    return Array.from({ length: count }, (_, fight) => engine.replay(plan, { seed: 1, stream: 0, fight: fight + 1 }));
  }
  const times = (fights, words) => fights.flatMap(({ lines }) => lines).filter(({ text }) => words.test(text)).length;

  test('pilots keep clear and still come to grips, and the map has every asteroid', async () => {
    const fights = await replays({ furious: 3 }, 20);
    expect(times(fights, /hits an asteroid/)).toBeLessThan(6);
    expect(times(fights, /is destroyed/)).toBeGreaterThan(40);
    const drawn = fights[0].marks.filter(({ kind, turn }) => kind === 'asteroid' && turn === 0);
    expect(drawn.map(({ x, y, radius }) => rock(x, y, radius))).toEqual(terrain);
  });

  test('the last ships do not sit on either side of one for ever', async () => {
    const meeting = { name: 'e', sides: ['nac-1500', 'nac-1500'], turns: 40, victory: 'destruction' };
    const { armoury } = await scenarioOf({ engagements: [{ ...meeting, terrain: [rock(0, 0, 4)] }] });
    const { arms } = engine.fight({ plans: [armoury.setups.get('e').plan], seed: 5, stream: 0, first: 1, count: 60 });
    expect(arms[0].outcomes[Outcome.Timeout]).toBeLessThan(4);
  });

  test('missiles are not flown into them', async () => {
    const { armoury } = await scenarioOf({
      designs: { boat: design([{ type: 'missile', count: 6 }]) },
      fleets: { a: { ships: { boat: 2 } } },
      engagements: [{ name: 'e', sides: ['a', 'a'], terrain }],
    });
    const { plan } = armoury.setups.get('e');
    const fights = [1, 2, 3, 4, 5].map((fight) => engine.replay(plan, { seed: 1, stream: 0, fight }));
    expect(times(fights, /loses \d+ hull/)).toBeGreaterThan(5);
    expect(times(fights, /is lost in the asteroid/)).toBe(0);
  });
});

test('asteroids that touch are refused', async () => {
  const plan = planOf({ a: blind(), engagement: { terrain: [rock(0, 0), rock(3, 0)] } });
  await expect(plan).rejects.toThrow('This asteroid touches the one at x 0, y 0.');
});

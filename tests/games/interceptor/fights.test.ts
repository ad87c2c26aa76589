import { describe, expect, it } from 'vitest';
import { engine } from '../../../dist/src/games/interceptor/engine.js';
import { odds } from '../../../src/analysis/odds.js';
import { loadScenario } from '../../../src/scenario/load.js';
import { LASER, scenarioOf, setupOf } from './table.js';

const fought = (plan, count) => engine.fight({ plans: [plan], seed: 1, stream: 0, first: 1, count }).arms[0];
const mirror = await loadScenario('scenarios/interceptor/mirror.yaml');

async function planOf(ships, designs = {}) {
  const fleets = { a: { ships }, b: { ships: { avenger: 2 } } };
  const scenario = await scenarioOf({ designs, fleets, engagements: [{ name: 'test', sides: ['a', 'b'] }] });
  return scenario.armoury.setups.get('test').plan;
}

describe('whole fights', () => {
  it.each([...mirror.armoury.setups])('the mirror fight %s is even, and mostly ends', (_, { plan }) => {
    const [first, second, , timeouts] = fought(plan, 1000).outcomes;
    expect(Math.abs(first - second) / Math.sqrt(first + second)).toBeLessThan(3.5);
    expect(timeouts).toBeLessThan(200);
  });

  it('agree with the exact odds', async () => {
    const { plan } = await setupOf({
      a: { guns: [{ type: LASER, count: 3 }] },
      b: { armour: 40 },
      engagement: { movement: 'none', turns: 1 },
    });
    const exact = odds(await scenarioOf(), { type: LASER, count: 3, range: 3, shield: 50, angle: 'front', armour: 40 });
    const variance = exact.distribution.reduce((sum, chance, value) => sum + chance * (value - exact.mean) ** 2, 0);
    const { total } = fought(plan, 20000).counters.find(({ side, name }) => side === 1 && name === 'internal');
    expect(Math.abs(total / 20000 - exact.mean) / Math.sqrt(variance / 20000)).toBeLessThan(3.5);
  });

  it('owe nothing to the order of listing, to costs or to earlier fights', async () => {
    const plan = await planOf({ lancea: 1, pilum: 1, cheetah: 1 });
    const first = fought(plan, 100);
    expect(fought(await planOf({ cheetah: 1, pilum: 1, lancea: 1 }), 100)).toEqual(first);
    const dearer = await planOf({ lancea: 1, pilum: 1, cheetah: 1 }, { lancea: { cost: 9e9 } });
    expect(fought(dearer, 100).lengths).toEqual(first.lengths);
    fought(mirror.armoury.setups.get('patrol-craft').plan, 5);
    expect(fought(plan, 100)).toEqual(first);
  });

  it('replay as they were fought, with every die in a sentence', () => {
    for (const { plan } of mirror.armoury.setups.values()) {
      for (const { outcome, turns, example } of fought(plan, 5).lengths) {
        const replay = engine.replay(plan, { seed: 1, stream: 0, fight: example });
        expect([replay.outcome, replay.turns]).toEqual([outcome, turns]);
        const initiatives = replay.lines.filter(({ text }) => text.includes('initiative'));
        expect(initiatives.every(({ dice }) => dice.slice(0, -2).every((die, at) => die === dice[at ^ 1]))).toBe(true);
      }
    }
  });

  it('put every built-in weapon and ship on trial', () => {
    for (const { id } of mirror.game.catalogue().filter(({ kind }) => kind === 'weapon' || kind === 'ship')) {
      const [{ withRule }] = mirror.armoury.trial({ id }).contexts(1);
      const plan = withRule.plan({ ships: 1, playstyle: withRule.playstyles[0], enemies: 1, enemyDoctrine: 'close' });
      expect(JSON.stringify(plan.sides[0])).toContain(`"${id}"`);
    }
  });
});

import { expect, it } from 'vitest';
import {
  canLaunch,
  markers,
  place as placeBolt,
} from '../../../../../src/games/full-thrust/catalogue/blasts/markers.js';
import { fireShip, writeOrders } from '../../../../../src/games/full-thrust/pilots/turn.js';
import { loseSystem } from '../../../../../src/games/full-thrust/resolver/damage.js';
import { onAfterFire, onOrdersWritten, run } from '../../../../../src/games/full-thrust/resolver/hooks.js';
import { screensOf } from '../../../../../src/games/full-thrust/resolver/ships.js';
import { Ship, state } from '../../../../../src/games/full-thrust/resolver/state.js';
import { resolveOrdnance } from '../../../../../src/games/full-thrust/resolver/turn.js';
import { damageOf, design, fightPlan, planOf, rolling, table, totalOf } from '../../table.js';

const SHROUD = { type: 'vapour-shroud' };
const beam = { type: 'beam', class: 3 };
const pulser = { type: 'pulser', arcs: 'all' };
const always = { 'house-rules': { 'vapour-shroud': 'always' } };

function orders() {
  writeOrders();
  run(onOrdersWritten, 0, 0);
}

async function shrouded(own, enemy, ship = {}) {
  const fight = await table({
    a: design([SHROUD, ...own], ship),
    b: design(enemy),
    fleetA: always,
    engagement: { movement: 'none' },
  });
  orders();
  return fight;
}

it.each([
  ['a 4 misses, and a 6 does 1 and rerolls unscreened', beam, {}, [4, 5, 6, 4], 3],
  ['screens add nothing to it', beam, { screens: 2 }, [4, 5, 6, 4], 3],
  ['a torpedo ignores it', { type: 'pulse-torpedo' }, {}, [3, 6], 6],
])('%s', async (_, gun, ship, dice, damage) => {
  const { a, b } = await shrouded([], [gun], ship);
  rolling(dice, () => fireShip(b));
  expect(damageOf(a)).toBe(damage);
});

it('cancels a bolt’s 5s and 6s, and silences point defence', async () => {
  const { a } = await shrouded([pulser, 'pds'], [{ type: 'plasma-bolt', class: 3 }]);
  placeBolt(markers[0], state[a + Ship.X], 0);
  rolling([6, 5, 4], resolveOrdnance);
  expect(damageOf(a)).toBe(4);
});

it('silences guns and launchers', async () => {
  const { a } = await shrouded([pulser, 'plasma-bolt'], []);
  expect([rolling([], () => fireShip(a)), canLaunch(markers[0])]).toEqual([[], false]);
});

it('lasts the turn if its gland is lost, and is not put out again', async () => {
  const { a, systems } = await shrouded([], [], { screens: 1 });
  loseSystem(systems(a, 'vapour-shroud')[0]);
  expect(screensOf(a)).toBe(2);
  run(onAfterFire, 0, 0);
  orders();
  expect(screensOf(a)).toBe(1);
});

it.each(
  ['novice', 'regular'].flatMap((skill) => [
    [skill, 'under beams that it cannot answer', [pulser], [beam], 24, true],
    [skill, 'where its pulsers reach', [pulser], [{ ...beam, count: 9 }], 8, false],
    [skill, 'under torpedoes', [pulser], ['pulse-torpedo'], 24, false],
    [skill, 'with a bolt to fire', [pulser, { type: 'plasma-bolt', class: 3 }], [beam], 24, false],
    [skill, 'with salvos to stop', [pulser], [beam, { type: 'salvo-rack', count: 3 }], 22, false],
    [skill, 'with fighters to launch', [pulser, 'standard-fighter'], [beam], 24, false],
  ]),
)('a %s %s', async (skill, _, own, enemy, range, hides) => {
  const plan = await planOf({
    a: design([SHROUD, ...own]),
    b: design(enemy),
    fleetA: { skill },
    engagement: { range, turns: 1 },
  });
  expect(totalOf(fightPlan(plan, 4), 'uses', 0, 'vapour-shroud')).toBe(hides ? 4 : 0);
});

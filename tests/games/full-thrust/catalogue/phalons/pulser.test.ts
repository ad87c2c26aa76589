import { expect, it } from 'vitest';
import { markers, place as placeBolt } from '../../../../../src/games/full-thrust/catalogue/blasts/markers.js';
import { fireShip } from '../../../../../src/games/full-thrust/pilots/turn.js';
import { Piece } from '../../../../../src/games/full-thrust/resolver/pieces.js';
import { Inch, state } from '../../../../../src/games/full-thrust/resolver/state.js';
import { resolveOrdnance } from '../../../../../src/games/full-thrust/resolver/turn.js';
import { damageOf, design, place, planOf, rolling, scenarioOf, table } from '../../table.js';

const pulser = (keys = {}) => ({ type: 'pulser', ...keys });

it.each([
  ['close', 12, 0, [1, 3, 4, 5, 6, 4, 2], 5],
  ['close', 12, 2, [1, 3, 4, 5, 6, 4, 2], 3],
  ['close', 12.25, 0, [], 0],
  ['medium', 1, 0, [4, 5], 2],
  ['medium', 24, 0, [4, 5], 2],
  ['medium', 24.25, 0, [], 0],
  ['long', 1, 0, [5], 1],
  ['long', 36, 0, [6, 1], 2],
  ['long', 36.25, 0, [], 0],
])('set for %s range, at %d" against screen %i, rolls %j for %i', async (setting, range, screens, dice, damage) => {
  const { a, b } = await table({ a: design([pulser({ setting })]), b: design([], { screens }), engagement: { range } });
  rolling(dice, () => fireShip(a));
  expect(damageOf(b)).toBe(damage);
});

it('has mass 2, 3 or 4 for one, three or six arcs', async () => {
  const { measures } = (await scenarioOf({})).armoury;
  const of = (measure) => [1, 2, 3, 4, 5, 6].map((arcs) => measures.get(measure).evaluate(pulser({ arcs })).value);
  expect([of('mass'), of('cost')]).toEqual([
    [2, 3, 3, 4, 4, 4],
    [10, 15, 15, 20, 20, 20],
  ]);
});

it('takes its line’s setting, or else its fleet’s, or else close range', async () => {
  const ship = design([pulser(), pulser({ setting: 'medium' })]);
  const { sides } = await planOf({ a: ship, b: ship, fleetA: { pulsers: 'long' } });
  const guns = sides.map(({ ships }) =>
    ships[0].design.systems.flatMap(({ name, weapon }) => (weapon ? [[name, weapon.bands[0].to]] : [])),
  );
  expect(guns).toEqual([
    [['long-range pulser', 36], ['medium-range pulser', 24]], // prettier-ignore
    [['close-range pulser', 12], ['medium-range pulser', 24]], // prettier-ignore
  ]);
});

it('gives way to a scenario’s own systems of the same names', async () => {
  const { armoury } = await scenarioOf({
    weapons: { pulser: { mass: 7, cost: 1, bands: [{ to: 6, dice: 1 }] } },
    defences: { shell: { mass: 2, cost: 1, boxes: 2 } },
    designs: { own: design(['pulser', 'shell']) },
  });
  expect(armoury.designs.get('own').usedMass).toBe(40 + 40 + 1 + 7 + 2);
});

it('never arms a published ship with such a system', async () => {
  const weapons = { pulser: { mass: 1, cost: 1, arcs: 6, bands: [{ to: 6, dice: 1 }] } };
  await expect(scenarioOf({ weapons, fleets: { own: { ships: { dinth: 1 } } } })).rejects.toThrow('Rename yours');
});

/** A class-2 bolt bursts `x` inches ahead of the first ship, whose enemy is `range` ahead. */
async function bolted(systems, { x = 3, range = 20, use = 'auto', ship = {}, friend = [], rules = {} } = {}) {
  const fight = await table({
    a: [design(systems, ship), design(friend, { mass: 190 })],
    b: design([{ type: 'plasma-bolt', class: 2 }]),
    fleetA: { 'house-rules': { pulser: use } },
    rules,
  });
  place(fight.a, { x: 0, y: 0 });
  place(fight.ship('a2'), { x: 0, y: friend.length > 0 ? 2 : 20 });
  place(fight.b, { x: range, y: 0 });
  placeBolt(markers[0], x * Inch.Units, 0);
  return fight;
}

it.each([
  ['a 6 takes a point off a bolt', {}, {}, [6, 4], 4],
  ['a 5 does not', {}, {}, [5, 4, 3], 7],
  ['it needs no firecon', {}, { ship: { firecons: 0 } }, [6, 4], 4],
  ['it keeps to its arcs', {}, { x: -3 }, [4, 3], 7],
  ['which may be aft', { arcs: 'all' }, { x: -3 }, [6, 4], 4],
  ['it keeps six dice at a ship rather than one at a bolt', {}, { range: 11 }, [4, 3], 7],
  ['unless told otherwise', {}, { range: 11, use: 'always' }, [6, 4], 4],
  ['and can be forbidden', {}, { use: 'never' }, [4, 3], 7],
])('as point defence, %s', async (_, keys, setting, dice, damage) => {
  const { a } = await bolted([pulser(keys)], setting);
  rolling(dice, resolveOrdnance);
  expect(damageOf(a)).toBe(damage);
});

it('cannot fire at a ship after defending', async () => {
  const { a, b } = await bolted([pulser()], { range: 11, use: 'always' });
  rolling([1, 1, 1], resolveOrdnance);
  expect([rolling([], () => fireShip(a)), damageOf(b)]).toEqual([[], 0]);
});

it.each([
  ['alone', [], {}, [1, 1], 0],
  ['through an ADFC', ['adfc'], {}, [1, 1, 6], 1],
  ['when all in the burst may fire', [], { 'point-defence': 'all-fire-at-bolts' }, [1, 1, 6], 1],
])('a second ship’s pulser, %s', async (_, systems, rules, dice, stopped) => {
  await bolted([{ type: 'pds', count: 2 }], { friend: [pulser({ arcs: 'all' }), ...systems], rules });
  rolling([...dice, ...Array(2 * (2 - stopped)).fill(1)], resolveOrdnance);
  expect(state[markers[0] + Piece.Strength]).toBe(2 - stopped);
});

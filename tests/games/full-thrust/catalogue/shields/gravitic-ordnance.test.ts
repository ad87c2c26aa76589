import { expect, it } from 'vitest';
import { design, damageOf, table } from '../../table.js';
import { turn } from '../blasts/steps.js';

const ID = 'gravitic-shield';
const shield = (level) => ({ type: ID, level });
const always = (id) => ({ 'house-rules': { [id]: 'always' } });
const engagement = { movement: 'none' };

it.each([
  ['nuke-torpedo', 1, [6, 5], 7],
  ['nuke-torpedo', 2, [6, 5], 3],
  ['plasma-bolt', 2, [5], 5],
])('a %s against level %i, rolling %j, does %i', async (type, level, dice, damage) => {
  const t = await table({ a: design([{ type }]), b: design([shield(level)]), engagement });
  turn(t, dice);
  expect(damageOf(t.b)).toBe(damage);
});

it.each([
  [[shield(2)], {}, 4, 2],
  [[shield(1), { type: 'screen' }], {}, 3, 2],
  [[shield(2)], { [ID]: 'passes-emp' }, 2, 2],
])('an EMP against %j under %j, rolling %i, scores %i', async (systems, rules, die, score) => {
  const a = design([{ type: 'missile', warhead: 'emp' }]);
  const t = await table({ a, b: design(systems), fleetA: always('missile'), engagement, rules });
  expect(turn(t, [die])).toContain(`The EMP scores ${score} `);
});

it('a ship with nothing to fear lowers its shield to fire a nuke, unless told to keep it up', async () => {
  const a = design([shield(1), { type: 'nuke-torpedo' }]);
  expect(turn(await table({ a, engagement }), [1, 1])).toContain('catches b/b1');
  expect(turn(await table({ a, engagement, fleetA: always(ID) }))).not.toContain('is placed');
});

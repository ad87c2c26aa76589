import { expect, it } from 'vitest';
import { measured, planOf, squad } from './table.js';

it.each([
  ['1', { to: 'microfig', of: 12 }, 4],
  ['1', { to: 'microfig', figure: 'dots', of: 5 }, 5],
  ['2', { to: 'microfig', figure: 'area', of: 50 }, 5],
  ['2', { to: 'microfig', figure: 'story' }, 6],
  ['3', { to: 'nanofig', of: 18 }, 2],
  ['3', { to: 'nanofig', figure: 'area', of: 300 }, 3],
  ['3', { to: 'nanofig', figure: 'story' }, 2],
  ['4', { to: 'nanofig', figure: 'dots', of: 11 }, 3],
  ['5', { to: 'sub-nano', of: 200 }, 2],
  ['5', { to: 'pico', of: 2000 }, 2],
])('rule %s: %j is %f', async (_, query, value) => {
  expect(await measured('scale', query)).toBe(value);
});

it('rule 4: a nanofig fight rounds Move and range down to 3 inches', async () => {
  const { unit } = (await planOf({ a: { own: squad() }, rules: { scale: 'nanofig' } })).sides[0].units[0];
  expect([unit.move, unit.weapon.range]).toEqual([3, 9]);
});

it.each([
  ['36', { turns: 3, workers: 2, rate: 2, limit: 3 }, 6],
  ['37', { turns: 2, workers: 100, tl: 3, stations: 2 }, 18],
  ['37', { turns: 9, workers: 4, tl: 0 }, 0],
  [
    '38',
    {
      turns: 9,
      workers: 4,
      supplies: [
        { stock: 9, each: 2 },
        { stock: 6, each: 1 },
      ],
    },
    4,
  ],
  ['39', { turns: 1, workers: 3, method: 'fig-ops' }, 0],
  ['39', { turns: 5, workers: 3, method: 'fig-ops' }, 6],
  ['40', { turns: 1, workers: 4 }, 0],
  ['40', { turns: 4, workers: 3 }, 4],
  ['40', { turns: 4, workers: [2, 2, 4] }, 3],
])('rule %s: %j makes %i', async (_, query, made) => {
  expect(await measured('task', query)).toBe(made);
});

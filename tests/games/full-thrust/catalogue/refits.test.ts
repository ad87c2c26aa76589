import { expect, it } from 'vitest';
import { design, scenarioOf } from '../table.js';

const weak = { type: 'beam', class: 4, arcs: ['F'], 'weak-arcs': ['FP', 'FS'] };

it.each([
  [{}, 10, 30],
  [{ miniaturization: true }, 5, 90],
  [{ maximalization: true }, 20, 15],
  [{ 'sustained-fire': true }, 10, 37.5],
  [{ 'sustained-fire': true, miniaturization: true }, 5, 112.5],
])('a class 4 with two weak arcs and %j is mass %d and %d points', async (refits, mass, points) => {
  const { armoury, warnings } = await scenarioOf({ designs: { ship: design([{ ...weak, ...refits }]) } });
  expect(armoury.designs.get('ship').parts.at(-1)).toMatchObject({ mass, points });
  expect(warnings).toEqual([]);
});

it.each([
  [{ type: 'stealth-hull', level: 2, miniaturization: true }, 'part of the hull'],
  [{ type: 'streamlining', maximalization: true }, 'part of the hull'],
  [{ type: 'hold', size: 20, miniaturization: true }, 'empty space'],
  [{ type: 'small-ftl', miniaturization: true }, 'a drive'],
  [{ type: 'free-pds', miniaturization: true, count: 3 }, 'costs it nothing'],
  [{ type: 'k-gun', class: 2, arcs: ['F', 'FS'], 'weak-arcs': ['AS', 'A', 'AP', 'FP'] }, 'at most 2 arcs'],
  [{ ...weak, type: 'flat-beam' }, 'the same in every class'],
])('builds %j, with one warning', async (line, cause) => {
  const weapons = {
    'small-ftl': { extends: 'ftl' },
    'free-pds': { extends: 'pds', cost: 0 },
    'flat-beam': { extends: 'beam', class: 4, bands: [{ to: 12, dice: 4 }] },
  };
  const { armoury, warnings } = await scenarioOf({ weapons, designs: { ship: design([line]) } });
  expect(armoury.designs.has('ship')).toBe(true);
  expect(warnings).toEqual([expect.stringContaining(cause)]);
});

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

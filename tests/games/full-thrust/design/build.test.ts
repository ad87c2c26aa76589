import { expect, it } from 'vitest';
import { design, scenarioOf } from '../table.js';

// Mass and points as printed in Fleet Book 1.
const BOOK = {
  harrison: [6, 21],
  ticonderoga: [30, 100],
  furious: [64, 219],
  ehrenhold: [20, 67],
  markgraf: [82, 271],
  'maria-von-burgund': [120, 414],
  'nanuchka-ii': [14, 48],
  manchuria: [94, 312],
  'valley-forge': [190, 642],
  'der-theuerdank': [220, 737],
  ibiza: [18, 61],
  suffren: [54, 181],
  ypres: [96, 318],
  foch: [250, 855],
  gorshkov: [70, 240],
  komarov: [220, 751],
};

async function sheetOf(name) {
  return (await scenarioOf({ fleets: { all: { ships: { [name]: 1 } } } })).armoury.designs.get(name);
}

it.each(Object.entries(BOOK))('builds %s at its published mass and points', async (name, [mass, points]) => {
  expect(await sheetOf(name)).toMatchObject({ mass, usedMass: mass, points });
});

it.each(
  Object.entries({ harrison: 16, ticonderoga: 79, furious: 196, 'maria-von-burgund': 438, 'der-theuerdank': 784 }),
)('gives %s a CPV of %i', async (name, cpv) => {
  expect((await sheetOf(name)).figures.cpv).toBe(cpv);
});

it.each([
  [{ type: 'beam', class: 2, arcs: 'all' }, 3, 9],
  [{ type: 'beam', class: 4, arcs: 3 }, 12, 36],
  [{ type: 'beam', class: 5, arcs: 2 }, 20, 60],
  [{ type: 'stutter-3-torpedo', arcs: 3 }, 7, 33],
  [{ type: 'stutter-6-torpedo', arcs: 2 }, 7, 39],
])('costs %j', async (system, mass, points) => {
  const { armoury } = await scenarioOf({ designs: { ship: design([system]) } });
  expect(armoury.designs.get('ship').parts.at(-1)).toMatchObject({ mass, points });
});

it.each([
  [design([], { mass: 50 }), /overweight.*51/],
  [design([], { hull: 19 }), /at least 20 hull/],
  [design([{ type: 'pulse-torpedoe' }]), /Did you mean "pulse-torpedo"/],
  [design([{ type: 'beam' }]), /class/],
  [design([{ type: 'beam', class: 2, cuont: 2 }]), /Did you mean "count"/],
  [design([{ type: 'beam', class: 3, arcs: ['FP', 'FS'] }]), /next to each other/],
  [design([{ type: 'beam', class: 3, arcs: ['FX'] }]), /"FX" is not an arc/],
  [design([{ type: 'pulse-torpedo', arcs: 4 }]), /at most 3 arcs/],
])('refuses a faulty design %#', async (ship, message) => {
  const refusal = await scenarioOf({ designs: { ship } }).catch((error) => error.message);
  expect(refusal).toMatch(message);
  expect(refusal).toMatch(/:\d+:\d+: /);
});

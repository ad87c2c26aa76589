import { expect, test } from 'vitest';
import { matrix } from '../../src/analysis/matrix/index.js';
import { InputError } from '../../src/core/input-error.js';
import { parseScenario } from '../../src/scenario/load.js';

const arsenals = (count: number) =>
  parseScenario(`game: full-thrust
designs: { d: { mass: 2000, hull: 200, thrust: 1, systems: [{ type: missile, count: 240 }] } }
fleets: { a: { ships: { d: ${count} } }, b: { ships: { d: ${count} } } }
engagements: [{ name: e, sides: [a, b], turns: 1, table: { length: 360, width: 360 } }]`);

test('an engagement that does not fit in the engine is refused as bad input, when read or when bought', async () => {
  const refusal = await arsenals(500).catch((error: unknown) => error);
  expect(refusal).toBeInstanceOf(InputError);
  expect(String(refusal)).toMatch(/scenario.yaml:4:\d+: The engagement "e" cannot be fought/);
  const scenario = await arsenals(20);
  const points = 25 * scenario.armoury.fleets.get('a')!.points;
  await expect(matrix(scenario, { points })).rejects.toThrow(/"a" cannot fight "b".*cannot be fought/);
});

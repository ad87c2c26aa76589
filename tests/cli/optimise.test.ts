import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { decoyScenario } from '../bench/decoys.js';
import { edit, scratchFolders, shakedown } from './command.js';

const scratch = scratchFolders();

it('finds fleets, recalls its fights, and writes a file that the searched scenario can include', async () => {
  const folder = scratch();
  const file = join(folder, 'my.yaml');
  writeFileSync(file, decoyScenario('gun-a'));
  const search = 'my.yaml --points 300 --require gun-a --effort 0.01 --fleets 1 --fights 20 --no-experts --workers 1';
  const first = await shakedown(folder, `optimise ${search} --cache saved --json --out best.yaml`);
  expect(JSON.parse(first.stdout)).toMatchObject({ points: 300, score: { estimate: expect.any(Number) } });
  const second = await shakedown(folder, `optimize ${search} --cache saved --json`);
  expect(second.stdout).toBe(first.stdout);

  // The scenario's own gun takes the place of the copy.
  appendFileSync(file, 'include: best.yaml\n');
  edit(file, 'gun-a: { mass: 4, cost: 12', 'gun-a: { mass: 4, cost: 500');
  const { fleets } = JSON.parse((await shakedown(folder, 'check my.yaml --json')).stdout);
  expect(fleets.best.points).toBeGreaterThan(500);
});

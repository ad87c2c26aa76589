import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';

const LIMIT = 0.1;

function probe(...args) {
  const flags = ['--no-turbo-escape', '--no-concurrent-recompilation'];
  return Object.entries(
    JSON.parse(execFileSync(process.execPath, [...flags, 'tests/allocation-probe.js', ...args], { encoding: 'utf8' })),
  );
}

it('allocates nothing in standing or moving fights', () => {
  const results = probe('scenarios/full-thrust/standoff.yaml', 'scenarios/full-thrust/squadrons.yaml');
  expect(results).toHaveLength(5);
  expect(results.filter(([, bytes]) => !(bytes < LIMIT))).toEqual([]);
});

it('would notice one object per fight', () => {
  for (const [, bytes] of probe('--leak', 'scenarios/full-thrust/standoff.yaml')) expect(bytes).toBeGreaterThan(10);
});

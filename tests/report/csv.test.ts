import { expect, test } from 'vitest';
import { checkCsv, claimsCsv, oddsCsv, runCsv } from '../../src/report/csv.js';
import { scenario } from './fixture.js';

/** Good for the fixture, whose cells hold no commas. */
function records(text: string) {
  const [head, ...rows] = text.trimEnd().split('\n');
  return rows.map((row) => Object.fromEntries(row.split(',').map((cell, index) => [head.split(',')[index], cell])));
}

test('a run has a row for each side', () => {
  expect(records(runCsv(scenario().run))).toMatchObject([
    { engagement: 'meeting', side: '1', fleet: 'trial', fights: '2000', wins: '1200', win_rate: '0.6', seed: '7' },
    { side: '2', fleet: 'control', wins: '740', draws: '40', timeouts: '20', stand_ins: 'sensor-range' },
  ]);
});

test('claims have a row for each reading, and negative numbers stay numbers', () => {
  expect(records(claimsCsv(scenario().claims))).toMatchObject([
    { claim: 's6-efficiency', reading: 'per launcher', default: 'true', measured: String(5 / 7) },
    { reading: 'per mass', default: 'false', claim_verdict: 'holds', verdict: 'fails' },
    { reading: 'per point', measured: '-0.314' },
    { claim: 'even-fight', expected_low: '', expected_high: '0.55' },
    { claim: 'lidar', verdict: 'untestable', measured: '', reason: 'The lidar is never defined.' },
  ]);
});

test.each([
  ['=1+1', "'=1+1"],
  ['@home', "'@home"],
  ['12" gun, twin', '"12"" gun, twin"'],
  ['two\rlines', '"two\rlines"'],
  ['__proto__', '__proto__'],
])('the name %j stays text', (name, cell) => {
  expect(checkCsv(scenario(() => name).check)).toBe(`design,mass,used_mass,points,stand_ins\n${cell},64,62,219,\n`);
});

test('odds have a row for each amount of damage', () => {
  const odds = { formatVersion: 1, game: 'test', description: '', mean: 0.75, figures: {}, standIns: [] };
  expect(oddsCsv({ ...odds, distribution: [0.5, 0.25, 0.25] })).toBe(
    'damage,probability,at_least\n0,0.5,1\n1,0.25,0.5\n2,0.25,0.25\n',
  );
});

import { expect, it } from 'vitest';
import { testClaims } from '../../../src/analysis/claims/index.js';
import { parseScenario } from '../../../src/scenario/load.js';
import { pairedDifferenceCoverage, ratioCoverage } from '../../bench/claim-coverage.js';

it.each([pairedDifferenceCoverage, ratioCoverage])('%o is at least 93%', async (coverage) => {
  expect(await coverage({ parseScenario, testClaims }, 150)).toBeGreaterThanOrEqual(0.93);
});

it.each([pairedDifferenceCoverage, ratioCoverage])('%o gives no credit to an endless interval', async (coverage) => {
  const endless = async () => ({ claims: [{ measured: { low: -Infinity, high: Infinity } }] });
  expect(await coverage({ parseScenario, testClaims: endless }, 3)).toBe(0);
});

import { expect, it } from 'vitest';
import { testClaims } from '../../../src/analysis/claims/index.js';
import { parseScenario } from '../../../src/scenario/load.js';
import { pairedDifferenceCoverage, ratioCoverage } from '../../bench/claim-coverage.js';

it.each([pairedDifferenceCoverage, ratioCoverage])('%o is at least 93%', async (coverage) => {
  expect(await coverage({ parseScenario, testClaims }, 150)).toBeGreaterThanOrEqual(0.93);
});

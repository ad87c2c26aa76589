/** The built-in S6 claim, beside a made-up ledger, so that no test depends on what the real one holds. */
import { loadBuiltInClaims, testQuickClaims } from '../../src/analysis/claims/index.js';
import type { Report } from '../../src/analysis/results.js';
import { ledger, rule } from './ledger.js';

/** Listed at 30, worth 17. */
export function s6Rule(found: object = {}, standing: object = {}) {
  const evidence = {
    ...{ listed: 30, recommended: 17, confirmed: null, edge: { estimate: -0.11, low: -0.12, high: -0.1 } },
    relative: { id: 'pulse-torpedo', listed: 12, fair: { estimate: 9, low: 8.5, high: 9.5 }, match: 23 },
    readings: [{ name: 'printed', status: 'red', edge: 0.09 }],
  };
  return rule('stutter-6-torpedo', 17, { ...evidence, ...found }, { title: 'Stutter-6 torpedo', ...standing });
}

export async function s6Report(): Promise<Report> {
  const [scenario] = await loadBuiltInClaims('full-thrust');
  const claims = await testQuickClaims(scenario, { only: ['s6-efficiency'], fights: 50, workers: 1 });
  const game = { game: 'full-thrust', gameTitle: 'Full Thrust' };
  const board = { ...ledger(s6Rule()).board, game: game.game, builtIn: true };
  return {
    formatVersion: 1,
    scenarios: [{ file: '', title: 'Built-in claims', flags: [], ...game, claims }],
    ledgers: [{ file: '', gameTitle: game.gameTitle, board }],
  };
}

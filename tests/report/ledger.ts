/** A made-up ledger, and a made-up price. */
import type { LedgerRule } from '../../src/analysis/playtest/result.js';
import { type PriceResult, USUAL_BANDS } from '../../src/analysis/price/result.js';
import type { LedgerReport } from '../../src/analysis/results.js';

/** Listed at 10 points. */
export function rule(id: string, worth: number, found: object = {}, standing: Partial<LedgerRule> = {}): LedgerRule {
  const edge = (worth - 10) / 50;
  const context = { host: 'small', opponent: 'swarm', edge };
  const evidence = {
    ...{ date: '2026-03-14', status: 'red', reasons: [], priced: id, listed: 10, situational: false },
    fair: { estimate: worth, low: worth - 1, high: worth + 1 },
    edge: { estimate: edge, low: edge - 0.01, high: edge + 0.01 },
    ...{ best: context, worst: context, seed: 3, fights: 24000, standIns: [] },
    ...found,
  } as LedgerRule['evidence'];
  return {
    ...{
      id,
      title: id,
      status: evidence.status ?? 'blue',
      origin: 'own',
      authorStatus: null,
      measured: evidence.status,
    },
    ...{ stale: false, changes: [], revision: 'r1', needs: [], gate: [], override: null, request: {}, history: [] },
    games: { wins: 0, losses: 0, draws: 0, otherRevisions: 0, agreement: null },
    evidence,
    ...standing,
  };
}

export function ledger(...rules: LedgerRule[]): LedgerReport {
  const board = { formatVersion: 1, game: 'test', builtIn: false, tableGames: 0, bands: USUAL_BANDS, rules, notes: [] };
  return { file: 'ledger.yaml', scenario: 'my rules.yaml', board };
}

const edge = { estimate: 0.3, low: 0.2, high: Infinity };
/** With no upper end. */
export const price = {
  id: '=1+1',
  title: '</script>',
  priced: 'one mount',
  yardstick: 'a gun',
  seed: 1,
  fights: 1000,
  listed: 15,
  fair: { estimate: 20, low: 19, high: Infinity },
  edge,
  bound: 'at-least',
  status: 'red',
  reasons: [],
  summary: 'It is worth 19 points or more.',
  usesPerFight: 3,
  contexts: [{ host: 'small', opponent: 'swarm', doctrine: 'close', edge, fair: null, usesPerFight: 3, undecided: 0 }],
  breakdown: { host: [{ name: 'small', edge, fair: null }], opponent: [], doctrine: [] },
  readings: [],
  bands: USUAL_BANDS,
  standIns: [],
} as unknown as PriceResult;

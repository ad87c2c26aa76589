/** The library: what the commands do, as typed functions. Everything here is kept working, so add little. */
import type { PriceListOptions } from './analysis/pricelist/index.js';
import type { PriceListResult } from './analysis/pricelist/result.js';
import type { Report } from './analysis/results.js';
import { setPlatform } from './core/platform.js';
import type { Pool } from './core/pool.js';
import { nodePlatform } from './node/platform.js';
import type { Scenario } from './scenario/scenario.js';

setPlatform(nodePlatform);

export { compareReports } from './analysis/baseline/index.js';
export { check } from './analysis/check.js';
export { testBuiltInClaims, testClaims } from './analysis/claims/index.js';
export { importFile } from './analysis/import.js';
export { matrix } from './analysis/matrix/index.js';
export { odds } from './analysis/odds.js';
export { optimise } from './analysis/optimise/index.js';
export {
  playtestAdd,
  playtestDemote,
  playtestLog,
  playtestNext,
  playtestPromote,
  playtestStatus,
  playtestTest,
} from './analysis/playtest/index.js';
export { replay } from './analysis/replay.js';
export { price } from './analysis/price/index.js';
export { priceDesign, priceFleet } from './analysis/price/whole.js';
export { buildReport } from './analysis/report.js';
export { listRules } from './analysis/rules.js';
export { runScenario } from './analysis/run.js';
export { listShips } from './analysis/ships.js';
export { sweep } from './analysis/sweep/index.js';
export { writeReport } from './node/report-files.js';
export { localPool } from './node/threads.js';
export { savingPool } from './node/saving.js';
export { InputError } from './core/input-error.js';
export { emptyScenario, loadScenario, parseScenario } from './scenario/load.js';

export type { MatrixResult } from './analysis/matrix/result.js';
export type { OptimiseOptions } from './analysis/optimise/request.js';
export type { OptimiseResult } from './analysis/optimise/result.js';
export type { Progress, RunOptions } from './analysis/options.js';
export type { NextOptions, NextResult } from './analysis/playtest/next.js';
export type { LedgerResult, LedgerRule } from './analysis/playtest/result.js';
export type {
  CheckResult,
  ClaimResult,
  ClaimsResult,
  EngagementResult,
  ImportResult,
  OddsResult,
  ReadingResult,
  ReplayResult,
  Report,
  RulesResult,
  RunResult,
  SideResult,
  Verdict,
} from './analysis/results.js';
export type { ShipsResult } from './analysis/ships.js';
export type { SweepResult } from './analysis/sweep/result.js';
export type { PriceOptions } from './analysis/price/index.js';
export type { PriceResult, Status } from './analysis/price/result.js';
export type { WholePriceOptions } from './analysis/price/whole.js';
export type { WholePriceResult } from './analysis/price/whole-result.js';
export type { Pool } from './core/pool.js';
export type { Scenario } from './scenario/scenario.js';
export type { Estimate } from './stats/estimate.js';

export type { PriceListOptions, PriceListResult };

/** Fits every price at once. Its matrix libraries load on the first call. */
export async function pricelist(scenario: Scenario, options?: PriceListOptions): Promise<PriceListResult> {
  return (await import('./analysis/pricelist/index.js')).pricelist(scenario, options);
}

/** The report as one self-contained page. The chart libraries load on the first call. */
export async function renderHtml(report: Report): Promise<string> {
  return (await import('./report/html.js')).renderHtml(report);
}

/** A pool that sends its batches to the workers of a Redis queue. Rejects if it has none, or cannot be reached. */
export async function queuePool(address: string): Promise<Pool> {
  return (await import('./node/queue/client.js')).queuePool(address);
}

/** A report's verdicts in brief, for the terminal and the summary. */
import { wasRun } from '../analysis/baseline/gate.js';
import type { LedgerResult } from '../analysis/playtest/result.js';
import type { ClaimResult, ScenarioReport } from '../analysis/results.js';
import type { StandIn } from '../core/game.js';
import { counted } from '../stats/format.js';

function tally(values: string[], order: string[]): string {
  const counts = order.map((word) => ({ word, count: values.filter((value) => value === word).length }));
  return counts.flatMap(({ word, count }) => (count > 0 ? `${count} ${word}` : [])).join(', ');
}

export function verdictOf(claim: ClaimResult): string {
  return wasRun(claim) ? claim.verdict : 'not run';
}

/** "5 claims: 3 hold, 1 fails, 1 undecided." */
export function claimsTally(claims: ClaimResult[]): string {
  const counts = tally(claims.map(verdictOf), ['holds', 'fails', 'undecided', 'untestable', 'not run']);
  return `${counted(claims.length, 'claim')}: ${counts.replace(/\b(?!1 )(\d+ (?:hold|fail))s/g, '$1')}.`;
}

/** "9 rules: 2 green, 6 blue, 1 red. 1 is stale." */
export function boardTally({ rules }: LedgerResult): string {
  if (rules.length === 0) return 'No rules.';
  const counts = tally(
    rules.map(({ status }) => status),
    ['green', 'blue', 'red'],
  );
  const stale = rules.filter((rule) => rule.stale).length;
  return `${counted(rules.length, 'rule')}: ${counts}.${stale > 0 ? ` ${counted(stale, 'is', 'are')} stale.` : ''}`;
}

/** The finding of each sweep, of the matrix and of a price list. */
export function gridFindings({
  sweeps = [],
  matrix,
  pricelist,
}: ScenarioReport): { text: string; standIns: StandIn[] }[] {
  const found = sweeps.map(({ parameters, summary, standIns }) => ({
    text: `Sweep of ${parameters.map(({ path }) => path).join(' and ')}: ${summary[0]}`,
    standIns,
  }));
  if (pricelist) found.push({ text: `Price list: ${pricelist.summary[0]}`, standIns: pricelist.standIns });
  return matrix ? [...found, { text: `Matchups: ${matrix.summary[0]}`, standIns: matrix.standIns }] : found;
}

/** What the page, the terminal and the summary all say of a claim. */
import { expectedOf, missOf, wasRun } from '../analysis/baseline/gate.js';
import type { ClaimResult, ReadingResult } from '../analysis/results.js';
import { rateTerms } from '../analysis/side-names.js';
import { formatEstimate, formatPoint } from '../stats/format.js';
import type { MeasuredReading } from './charts/readings.js';

const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });
const MOST_NAMED = 3;

export function isMeasured(reading: ReadingResult): reading is MeasuredReading {
  return Number.isFinite(reading.measured?.estimate);
}

export function readingName({ name, partOf }: ReadingResult): string {
  return partOf ?? name;
}

/** The rival readings that say the opposite. One with several conditions fails if any of them does. */
export function contraryReadings({ verdict, readings }: Pick<ClaimResult, 'verdict' | 'readings'>): string[] {
  const rivals = readings.filter((reading) => !reading.default);
  return [...new Set(rivals.map(readingName))].filter((name) => {
    const verdicts = rivals.filter((part) => readingName(part) === name).map((part) => part.verdict);
    if (verdict === 'holds') return verdicts.includes('fails');
    return verdict === 'fails' && verdicts.every((one) => one === 'holds');
  });
}

export function readingMatters(claim: ClaimResult): boolean {
  return contraryReadings(claim).length > 0;
}

/** Only the interval shows why a reading is undecided. */
export function figureOf(reading: ReadingResult): string {
  if (!isMeasured(reading)) return 'no figure';
  return (reading.verdict === 'undecided' ? formatEstimate : formatPoint)(reading.measured, reading.unit);
}

/** What decided it, in a few words. */
export function gistOf({ readings }: ClaimResult): string | undefined {
  const deciding = readings.filter((reading) => reading.default);
  const met = deciding.filter(({ verdict }) => verdict === 'holds').length;
  if (deciding.length > 1) return `${met} of ${deciding.length} conditions met`;
  const [only] = deciding.filter(isMeasured);
  if (!only) return undefined;
  return `measured ${figureOf(only)}${rateTerms(only)}, needs to be ${only.expected}`;
}

/** "It fails when read as “per mass” or “per point”." */
function contraryText(claim: ClaimResult): string | undefined {
  const names = contraryReadings(claim).map((name) => `“${name}”`);
  if (names.length === 0) return undefined;
  const shown =
    names.length > MOST_NAMED
      ? [...names.slice(0, MOST_NAMED - 1), `in ${names.length - MOST_NAMED + 1} other ways`]
      : names;
  return `It ${claim.verdict === 'holds' ? 'fails' : 'holds'} when read as ${either.format(shown)}.`;
}

/** What its writer should do about the verdict. */
export function claimTodo(claim: ClaimResult): string {
  const { verdict, readings, reason, summary } = claim;
  if (!wasRun(claim)) return summary;
  const contrary = contraryText(claim);
  const accept = `To accept this verdict, write "expected: ${verdict}" in the claim.`;
  if (verdict === 'untestable') return `Give it a measure when you can. ${reason ?? ''}`.trim();
  if (missOf(claim) === undefined) return contrary ? `Say which reading you mean. ${contrary}` : 'Nothing to change.';
  if (verdict === 'undecided') {
    const doubt = readings.find((reading) => reading.default && reading.doubt)?.doubt;
    return doubt ? `Test it another way. ${doubt}` : 'Raise its "fights", or widen what it expects.';
  }
  if (expectedOf(claim) !== 'holds') return `Check what changed, as you expected "${expectedOf(claim)}". ${accept}`;
  return ['Change the rule, or the claim.', contrary, accept].filter(Boolean).join(' ');
}

/** What the board and the cost charts both say of a ledger's rule. */
import type { LedgerRule } from '../../analysis/playtest/result.js';
import { confirmationMark, loadingMark } from '../../analysis/playtest/words.js';
import { type Bands, type PriceResult, USUAL_BANDS } from '../../analysis/price/result.js';
import { priceRange } from '../../analysis/price/figures.js';
import type { LedgerReport } from '../../analysis/results.js';
import type { Estimate } from '../../stats/estimate.js';
import { fileWord, skillWords } from '../../analysis/commands.js';
import { formatEstimate, formatGain, formatNumber } from '../../stats/format.js';
import type { Origin } from '../page/figure.js';
import { skillMark } from '../pilots.js';
import { flagWords, standInMarks } from './section.js';

export type Tested = LedgerRule & { evidence: NonNullable<LedgerRule['evidence']> };
type Bound = PriceResult['bound'];

export function isTested(rule: LedgerRule): rule is Tested {
  return rule.evidence !== null;
}

export function ledgerName({ file }: LedgerReport): string {
  return file === '' ? 'the built-in ledger' : file;
}

/** A bound leaves one end of the interval open. JSON stores an open end as null. */
export function possibleRange({ estimate, low, high }: Estimate, bound: Bound): Estimate {
  return {
    estimate,
    low: bound === 'at-most' || bound === 'unknown' ? -Infinity : (low ?? -Infinity),
    high: bound === 'at-least' || bound === 'unknown' ? Infinity : (high ?? Infinity),
  };
}

export function fairText(fair: Estimate | null, bound: Bound): string {
  if (!fair) return '';
  return bound === 'unknown' ? 'unknown' : priceRange(possibleRange(fair, undefined), bound);
}

/** A ship would do better with the yardstick in its place, even if this cost nothing. */
function isWorthless(fair: Estimate, bound: Bound): boolean {
  return possibleRange(fair, bound).high < 0;
}

export function listedAndWorth({ listed, fair, bound }: Pick<PriceResult, 'listed' | 'fair' | 'bound'>): string {
  const opening = ` is listed at ${formatNumber(listed)} points`;
  if (!fair || bound === 'unknown') return `${opening}, and its worth could not be measured`;
  if (isWorthless(fair, bound)) return `${opening}, and is not worth its room even at no cost`;
  return `${opening} and worth ${fairText(fair, bound)}`;
}

export function edgeText(edge: Estimate, bound: Bound): string {
  const { low, high } = possibleRange(edge, bound);
  if (low > -1 && high < Infinity) return formatEstimate(edge, 'gain');
  return low > -1 ? `at least ${formatGain(low)}` : high < Infinity ? `at most ${formatGain(high)}` : 'unknown';
}

/** A price in a few words. */
export function gistOf({ listed, fair, edge, bound }: Pick<PriceResult, 'listed' | 'fair' | 'edge' | 'bound'>): string {
  if (fair && isWorthless(fair, bound)) return `listed ${formatNumber(listed)}, not worth its room`;
  if (fair) return `listed ${formatNumber(listed)}, worth ${fairText(fair, bound)}`;
  return `free, edge ${bound ? edgeText(edge, bound) : formatGain(edge.estimate)}`;
}

/** Which way its price is surely wrong, going by fresh evidence that has a status. */
export function mispricing({ stale, evidence: { status, fair, listed, bound } }: Tested): 'cheap' | 'dear' | undefined {
  if (stale || status === null || !fair) return undefined;
  const { low, high } = possibleRange(fair, bound);
  return low > listed ? 'cheap' : high < listed ? 'dear' : undefined;
}

/** Whatever qualifies the rule's place on the board. */
export function marksOf({ status, measured, stale, override, evidence, request, revision }: LedgerRule): string[] {
  return [
    revision === null && 'missing',
    stale && 'stale',
    override && 'override',
    evidence && measured !== status && (measured === null ? 'no status' : `tested ${measured}`),
    evidence?.bound && 'bound only',
    evidence?.situational && 'situational',
    ...standInMarks(evidence?.standIns ?? []),
    evidence?.loosened && 'less precise',
    skillMark(evidence?.skill),
    !stale && confirmationMark(evidence),
    loadingMark(evidence),
    evidence?.readings?.some((reading) => reading.status !== measured) && 'reading matters',
    request.against && 'own yardstick',
  ].filter((mark) => typeof mark === 'string');
}

/** The command repeats the test as it was run, even if the ledger's request or bands have changed since. */
export function originOf({ id, evidence }: Tested, { scenario, board }: LedgerReport): Origin {
  const { request = {}, bands = {}, loosened, fights, seed, standIns } = evidence;
  const each = (flag: string, values: string[] = []): string[] => values.flatMap((value) => flagWords(flag, value));
  const settings = Object.entries(request.options ?? {}).map(([key, value]) => `${key}=${[value].flat().join(',')}`);
  const limits = Object.entries(bands)
    .map(([key, value]) => [key === 'fair-points' ? 'fairPoints' : key, value] as [keyof Bands, number])
    .filter(([key, value]) => value !== USUAL_BANDS[key]);
  const command = [
    ...['price', id],
    ...(scenario === undefined ? ['--game', board.game] : ['--in', fileWord(scenario)]),
    ...each('--set', settings),
    ...each('--against', request.against === undefined ? [] : [request.against]),
    ...each('--host', request.hosts),
    ...each('--opponent', request.opponents),
    ...limits.flatMap((limit) => ['--band', limit.join('=')]),
    ...(loosened?.split(' ') ?? []),
    ...['--seed', String(seed)],
    ...skillWords(evidence.skill?.[0]),
    ...(typeof evidence.confirmed === 'boolean' ? ['--confirm'] : []),
  ];
  return { fights, seed, standIns, command };
}

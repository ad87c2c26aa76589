/** A price's figures as text. */
import type { Estimate } from '../../stats/estimate.js';
import { formatGain, formatNumber } from '../../stats/format.js';
import type { PriceResult } from './result.js';
import type { Worth } from './worth.js';

type Bound = PriceResult['bound'];

const MOST_DECIMALS = 8;
const RESIDUE = 1e-6;

/** Prices are rounded outward, so that they never claim more than was measured. */
function outward(low: number, high: number, decimals: number): [number, number] {
  const scale = 10 ** decimals;
  return [Math.floor(low * scale + RESIDUE) / scale, Math.ceil(high * scale - RESIDUE) / scale];
}

function nearest(low: number, high: number, decimals: number): [number, number] {
  return [Number(low.toFixed(decimals)), Number(high.toFixed(decimals))];
}

function spanOf(from: string, to: string, bound: Bound): string {
  if (bound === 'at-least') return `at least ${from}`;
  return bound === 'at-most' ? `at most ${to}` : bound === 'unknown' ? 'unknown' : `${from} to ${to}`;
}

export function boundFrom({ low, high }: Estimate): Bound {
  const [below, above] = [low <= -1, !Number.isFinite(high)];
  return below && above ? 'unknown' : below ? 'at-most' : above ? 'at-least' : undefined;
}

export function priceRange({ low, high }: Estimate, bound: Bound): string {
  if (bound === 'unknown') return 'an unknown number of';
  const isSmall = Math.max(Math.abs(low), Number.isFinite(high) ? Math.abs(high) : 0) < 30;
  const [from, to] = outward(low, high, isSmall ? 1 : 0);
  return spanOf(formatNumber(from), formatNumber(to), bound);
}

export function edgeRange(edge: Estimate): string {
  const bound = boundFrom(edge);
  const span = spanOf(formatGain(edge.low), formatGain(edge.high), bound);
  return bound ? span : `${formatGain(edge.estimate)} (${span})`;
}

/** "21 to 23 points", or for a free rule "an edge of +2.0% (+1.0% to +3.0%)". */
export function worthText({ edge, fair }: Worth): string {
  return fair ? `${priceRange(fair, boundFrom(edge))} points` : `an edge of ${edgeRange(edge)}`;
}

export function percent(share: number): string {
  return `${formatNumber(100 * share)}%`;
}

/** The fewest decimals at which each end is seen to be on its true side of each limit. */
function decimalsToCompare(low: number, high: number, limits: number[], round: typeof outward): number {
  for (let decimals = 1; decimals < MOST_DECIMALS; decimals++) {
    const shown = round(low, high, decimals);
    const isTrue = (limit: number): boolean =>
      [low, high].every(
        (end, index) => Math.sign(shown[index] - Number(limit.toFixed(decimals))) === Math.sign(end - limit),
      );
    if (limits.every(isTrue)) return decimals;
  }
  return MOST_DECIMALS;
}

/** An edge's interval, with the digits that it takes to compare it with ±`band`. */
export function edgeBeside(edge: Estimate, band: number): string {
  const [low, high] = [100 * edge.low, 100 * edge.high];
  const decimals = decimalsToCompare(low, high, [-100 * band, 100 * band], nearest);
  const [from, to] = [edge.low, edge.high].map((end) => formatGain(end, decimals));
  return spanOf(from, to, boundFrom(edge));
}

/** A fair price's interval and the band round the listed price, with the digits that it takes to compare them. */
export function priceBeside({ edge, fair }: Worth, listed: number, band: number): { found: string; allowed: string } {
  const limits = [listed - band, listed + band];
  const decimals = decimalsToCompare(fair!.low, fair!.high, limits, outward);
  const text = (value: number): string => formatNumber(value, decimals).replace(/\.?0+$/, '');
  const [from, to] = outward(fair!.low, fair!.high, decimals).map(text);
  return { found: spanOf(from, to, boundFrom(edge)), allowed: limits.map(text).join(' to ') };
}

/** A precision to ask for that takes about four times the fights behind this edge. */
export function finerPrecision({ low, high }: Estimate): string {
  return percent(Number(Math.min(0.05, Math.max(0.0001, (high - low) / 4)).toPrecision(1)));
}

/** What each part of a price's `breakdown` is called. */
export const GROUPINGS = { host: 'hull', opponent: 'opponent', doctrine: 'tactics' };

export const MATCHUP_INTERVALS = 'These ranges are widened so that, 95 times in 100, not one of them misses.';

/** "on the small hull against nsl-1500 (+3.0%)", from what a ledger keeps of a matchup. */
export function matchupText({ host, opponent, edge }: { host: string; opponent: string; edge: number }): string {
  return `on the ${host} hull against ${opponent} (${formatGain(edge)})`;
}

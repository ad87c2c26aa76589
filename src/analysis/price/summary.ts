/** A price in plain sentences. */
import { formatGain, formatNumber } from '../../stats/format.js';
import type { Estimate } from '../../stats/estimate.js';
import type { PriceResult, SkillResult } from './result.js';
import { nameContext } from './verdict.js';

type Bound = PriceResult['bound'];

/** The interval alone, rounded outward so that it never claims more than was measured. */
export function priceRange({ low, high }: Estimate, bound: Bound): string {
  if (bound === 'unknown') return 'an unknown number of';
  const scale = Math.max(Math.abs(low), Number.isFinite(high) ? Math.abs(high) : 0) < 30 ? 10 : 1;
  const [from, to] = [Math.floor(low * scale + 1e-6) / scale, Math.ceil(high * scale - 1e-6) / scale];
  if (bound === 'at-least') return `at least ${formatNumber(from)}`;
  return bound === 'at-most' ? `at most ${formatNumber(to)}` : `${formatNumber(from)} to ${formatNumber(to)}`;
}

export function edgeRange({ estimate, low, high }: Estimate): string {
  const [below, above] = [low <= -1, !Number.isFinite(high)];
  if (below || above)
    return below && above ? 'unknown' : above ? `at least ${formatGain(low)}` : `at most ${formatGain(high)}`;
  return `${formatGain(estimate)} (${formatGain(low)} to ${formatGain(high)})`;
}

function headline({ title, kind, fair, edge, listed, bound, fairMass, mass }: Omit<PriceResult, 'summary'>): string {
  if (!fair)
    return kind === 'terrain'
      ? `${title} tilts an even fight by ${edgeRange(edge)}.`
      : `${title} is free, and gives the side that may use it an edge of ${edgeRange(edge)}.`;
  const weight = fairMass
    ? ` At the same points per mass it should weigh ${priceRange(fairMass, bound)}, against ${formatNumber(mass)}.`
    : '';
  const negative = fair.high < 0 ? ' It is not worth the room that it takes.' : '';
  return `${title} is worth ${priceRange(fair, bound)} points, and is listed at ${formatNumber(listed)}: an edge of ${edgeRange(edge)}.${negative}${weight}`;
}

/** Two points of edge move an even fight by five or more, so a gap that wide between hulls is worth saying. */
const NOTABLE_GAP = 0.02;

function hullNote({ breakdown: { host }, bound }: Omit<PriceResult, 'summary'>): string | false {
  const [least, most] = [0, -1].map((end) => host.toSorted((a, b) => a.edge.estimate - b.edge.estimate).at(end)!);
  if (bound || !least.fair || most.edge.low - least.edge.high < NOTABLE_GAP) return false;
  const [low, high] = [least, most].map(({ name, edge }) => `${formatGain(edge.estimate)} on the ${name} host`);
  return `No one price suits every hull: its edge is ${low} and ${high}.`;
}

export function describeDisagreement(skill: string, first: SkillResult, experts: SkillResult): string {
  const found = ({ edge, fair, status }: SkillResult): string =>
    `${fair ? `${priceRange(fair, undefined)} points` : `an edge of ${edgeRange(edge)}`} (${status})`;
  return `It depends on how well it is flown: ${skill}s find ${found(first)}, and experts ${found(experts)}.`;
}

export function summarise(result: Omit<PriceResult, 'summary'>): string {
  const { status, situational, reasons, best, worst, readings, standIns } = result;
  const differing = readings.filter((reading) => reading.status !== status);
  return [
    headline(result),
    `${status === null ? 'No status' : `It is ${status}${situational ? ', and situational' : ''}`}. ${reasons.join(' ')}`,
    hullNote(result),
    best.edge.low > worst.edge.high &&
      `It does best as ${nameContext(best)} (${formatGain(best.edge.estimate)}) and worst as ${nameContext(worst)} (${formatGain(worst.edge.estimate)}).`,
    readings.length > 0 &&
      (differing.length === 0
        ? 'The status is the same under every rival reading.'
        : `The status depends on the reading: ${differing.map(({ name, status }) => `"${name}" is ${status}`).join(', ')}.`),
    standIns.length > 0 && 'It rests on stand-in numbers.',
  ]
    .filter(Boolean)
    .join(' ');
}

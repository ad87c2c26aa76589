/** Red, blue or green, from whole intervals. */
import type { Trial } from '../../core/trial.js';
import { formatGain, formatNumber, formatRate } from '../../report/format.js';
import type { Estimate } from '../../stats/estimate.js';
import type { Bands, ContextResult, Status } from './result.js';
import type { Worth } from './worth.js';

export interface Evidence extends Worth {
  contexts: ContextResult[];
  /** Whether there were fights enough for the intervals to be trusted. */
  enough: boolean;
}

export interface Verdict {
  status: Status | null;
  situational: boolean;
  reasons: string[];
}

const inside = ({ low, high }: Estimate, centre: number, band: number): boolean =>
  low >= centre - band && high <= centre + band;
const outside = ({ low, high }: Estimate, centre: number, band: number): boolean =>
  low > centre + band || high < centre - band;
const percent = (band: number): string => `${formatNumber(100 * band)}%`;

export function fairBand(listed: number, bands: Bands): number {
  return Math.max(bands.fair * listed, bands.fairPoints);
}

export function nameContext({ host, opponent }: ContextResult): string {
  return `${host} against ${opponent}`;
}

/** Why nothing can be said, if that is so. */
function obstacle(trial: Trial, { contexts, enough }: Evidence, bands: Bands): string | undefined {
  if (!enough) return 'There were too few fights for a verdict.';
  const stalled = contexts.find(({ undecided }) => undecided > bands.undecided);
  if (stalled)
    return `${formatRate(stalled.undecided, 0)} of fights were draws or timeouts for ${nameContext(stalled)}, so there is no verdict.`;
  const unused = contexts.every(({ usesPerFight }) => usesPerFight === 0);
  return unused && trial.kind !== 'option' ? 'It never came into play, so it has not been tested.' : undefined;
}

function faults(trial: Trial, { edge, fair, contexts }: Evidence, bands: Bands): string[] {
  const pays = contexts.some((context) => context.edge.low > 0);
  if (trial.kind === 'option' && !pays && (edge.high < 0 || contexts.every(({ usesPerFight }) => usesPerFight === 0))) {
    return ['It never pays: a side does no better with it, whether it chooses its moments or always uses it.'];
  }
  const band = fairBand(trial.listed, bands);
  // A side need not use an option, so one that does harm in places is no weaker than none.
  const lopsided = outside(edge, 0, bands.edge) && (trial.kind !== 'option' || edge.low > 0);
  return [
    ...(lopsided ? [`Its edge of ${formatGain(edge.estimate)} is outside ±${percent(bands.edge)}.`] : []),
    ...(fair && outside(fair, trial.listed, band)
      ? [`Its fair price is more than ${formatNumber(band)} from its listed ${formatNumber(trial.listed)}.`]
      : []),
  ];
}

function doubts(trial: Trial, { edge, fair, contexts }: Evidence, bands: Bands): string[] {
  const band = fairBand(trial.listed, bands);
  const wide = contexts.filter((context) => !inside(context.edge, 0, bands.context));
  const pays = edge.low > 0 || contexts.some((context) => context.edge.low > 0);
  return [
    ...(inside(edge, 0, bands.edge) ? [] : [`Its edge may be outside ±${percent(bands.edge)}.`]),
    ...(!fair || inside(fair, trial.listed, band)
      ? []
      : [`Its fair price may be more than ${formatNumber(band)} from its listed ${formatNumber(trial.listed)}.`]),
    ...(wide.length === 0
      ? []
      : [
          `Its edge is not shown to be within ±${percent(bands.context)} in ${wide.length} of ${contexts.length} contexts, such as ${nameContext(wide[0])}.`,
        ]),
    ...(trial.kind !== 'option' || pays ? [] : ['It has not been shown to pay in any context.']),
  ];
}

export function judge(trial: Trial, evidence: Evidence, bands: Bands): Verdict {
  if (trial.unjudged) return { status: null, situational: false, reasons: [trial.unjudged] };
  const blocked = obstacle(trial, evidence, bands);
  if (blocked) return { status: 'blue', situational: false, reasons: [blocked] };
  const situational =
    inside(evidence.edge, 0, bands.edge) && evidence.contexts.some(({ edge }) => outside(edge, 0, bands.context));
  const red = faults(trial, evidence, bands);
  if (red.length > 0) return { status: 'red', situational, reasons: red };
  const blue = doubts(trial, evidence, bands);
  if (blue.length > 0) return { status: 'blue', situational, reasons: blue };
  return { status: 'green', situational, reasons: ['It is within every band, overall and in each context.'] };
}

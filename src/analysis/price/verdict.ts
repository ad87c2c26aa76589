/** Red, blue or green, from whole intervals. */
import type { Trial } from '../../core/trial.js';
import { formatGain, formatNumber, formatRate } from '../../stats/format.js';
import { exact, type Estimate } from '../../stats/estimate.js';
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

function stalledIn(contexts: ContextResult[], bands: Bands): ContextResult[] {
  return contexts.filter(({ undecided }) => undecided > bands.undecided);
}

function describeStall(context: ContextResult): string {
  return `${formatRate(context.undecided, 0)} of fights were draws or timeouts for ${nameContext(context)}.`;
}

/** A gain in a context where the two fleets also flew differently may be the doctrine's, not the option's. */
function paysIn(context: ContextResult): boolean {
  const alike =
    context.doctrine === context.controlDoctrine && context.opponentDoctrine === context.controlOpponentDoctrine;
  return alike && context.usesPerFight > 0 && context.edge.low > 0;
}

/** Why nothing can be said, if that is so. */
function obstacle(trial: Trial, { edge, contexts, enough }: Evidence, bands: Bands): string | undefined {
  if (!enough) return 'There were too few fights for a verdict.';
  const stalled = stalledIn(contexts, bands);
  if (stalled.length > bands.undecided * contexts.length) return `${describeStall(stalled[0])} There is no verdict.`;
  if (trial.kind === 'option') {
    // A side may always decline an option, so a loss is the pilots' fault and says nothing of the rule.
    return edge.high < 0
      ? 'Pilots who may use it do worse than those who may not, so it has not had a fair test.'
      : undefined;
  }
  return contexts.every(({ usesPerFight }) => usesPerFight === 0)
    ? 'It never came into play, so it has not been tested.'
    : undefined;
}

function faults(trial: Trial, { edge, fair, contexts }: Evidence, bands: Bands): string[] {
  if (trial.kind === 'option' && contexts.every(({ usesPerFight }) => usesPerFight === 0)) {
    return ['It never pays: in no context does a side do better by using it.'];
  }
  const band = fairBand(trial.listed, bands);
  return [
    ...(outside(edge, 0, bands.edge)
      ? [`Its edge of ${formatGain(edge.estimate)} is outside ±${percent(bands.edge)}.`]
      : []),
    ...(fair && outside(fair, trial.listed, band)
      ? [`Its fair price is more than ${formatNumber(band)} from its listed ${formatNumber(trial.listed)}.`]
      : []),
  ];
}

function doubts(trial: Trial, { edge, fair, contexts }: Evidence, bands: Bands): string[] {
  const band = fairBand(trial.listed, bands);
  const wide = contexts.filter((context) => !inside(context.edge, 0, bands.context));
  const pays = edge.low > 0 || contexts.some(paysIn);
  return [
    ...stalledIn(contexts, bands).slice(0, 1).map(describeStall),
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

/** The colour that the overall edge and price give, whatever single contexts do. `used`: it came into play. */
export function overallColour(trial: Trial, { edge, fair }: Worth, used: boolean, bands: Bands): Status | null {
  if (trial.unjudged) return null;
  if (!used) return trial.kind === 'option' ? 'red' : 'blue';
  if (trial.kind === 'option' && edge.high < 0) return 'blue';
  const band = fairBand(trial.listed, bands);
  if (outside(edge, 0, bands.edge) || (fair && outside(fair, trial.listed, band))) return 'red';
  return inside(edge, 0, bands.edge) && (!fair || inside(fair, trial.listed, band)) ? 'green' : 'blue';
}

/** The contexts, by index, whose wide intervals are all that stands between a rule and green. */
export function unsettledContexts(trial: Trial, evidence: Evidence, bands: Bands): number[] {
  const narrowed = evidence.contexts.map((context) =>
    inside(context.edge, 0, bands.context) ? context : { ...context, edge: exact(context.edge.estimate) },
  );
  if (judge(trial, { ...evidence, contexts: narrowed }, bands).status !== 'green') return [];
  return evidence.contexts.flatMap((context, index) => (context === narrowed[index] ? [] : [index]));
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

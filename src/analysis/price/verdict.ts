/** Red, blue or green, from whole intervals. */
import type { Trial } from '../../core/trial.js';
import { formatNumber } from '../../stats/format.js';
import { exact, type Estimate } from '../../stats/estimate.js';
import { boundFrom, edgeBeside, edgeRange, finerPrecision, percent, priceBeside } from './figures.js';
import { FEWEST_TRUSTED, MOST_PLANS } from './measure.js';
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

export function fairBand(listed: number, bands: Bands): number {
  return Math.max(bands.fair * listed, bands.fairPoints);
}

function nameContext({ host, opponent }: ContextResult): string {
  return `on the ${host} hull against ${opponent}`;
}

function stalledIn(contexts: ContextResult[], bands: Bands): ContextResult[] {
  return contexts.filter(({ undecided }) => undecided > bands.undecided);
}

/** Whether so many fights had no winner that the figures mean little. */
export function isStalled(contexts: ContextResult[], bands: Bands): boolean {
  return stalledIn(contexts, bands).length > bands.undecided * contexts.length;
}

function describeStall(context: ContextResult, bands: Bands): string {
  // Rounded up, so that it never prints as the limit itself.
  const share = percent(Math.ceil(1000 * context.undecided - 1e-9) / 1000);
  return `${share} of fights were draws or timeouts ${nameContext(context)}, and the most allowed is ${percent(bands.undecided)}. Try it against an enemy that it can finish, with --opponent.`;
}

/** A gain in a context where the two fleets also flew differently may be the doctrine's, not the option's. */
function paysIn(context: ContextResult): boolean {
  const alike =
    context.doctrine === context.controlDoctrine && context.opponentDoctrine === context.controlOpponentDoctrine;
  return alike && context.usesPerFight > 0 && context.edge.low > 0;
}

/** Why nothing can be said, if that is so. */
function obstacle(trial: Trial, { edge, contexts, enough }: Evidence, bands: Bands): string | undefined {
  if (!enough) {
    const needed = FEWEST_TRUSTED * MOST_PLANS * contexts.length;
    return `There were too few fights for a verdict. Run it again with --fights ${needed} or more.`;
  }
  if (isStalled(contexts, bands)) return `There is no verdict. ${describeStall(stalledIn(contexts, bands)[0], bands)}`;
  if (trial.kind === 'option') {
    // A side may always decline an option, so a loss is the pilots' fault and says nothing of the rule.
    return edge.high < 0
      ? `Pilots who may use it do worse than those who may not, by an edge of ${edgeBeside(edge, 0)}, so it has not had a fair test. Try it at the table, or with --skill expert if the game has experts.`
      : undefined;
  }
  return contexts.every(({ usesPerFight }) => usesPerFight === 0)
    ? 'It never came into play, so it has not been tested. Name an enemy that it acts on, with --opponent.'
    : undefined;
}

function faults({ kind, listed }: Trial, evidence: Evidence, bands: Bands): string[] {
  const { edge, fair, contexts } = evidence;
  if (kind === 'option' && contexts.every(({ usesPerFight }) => usesPerFight === 0)) {
    return ['It never pays: on no hull and against no opponent does a side do better by using it.'];
  }
  const band = fairBand(listed, bands);
  const reasons: string[] = [];
  if (outside(edge, 0, bands.edge))
    reasons.push(`Its edge, ${edgeBeside(edge, bands.edge)}, is outside ±${percent(bands.edge)}.`);
  if (fair && outside(fair, listed, band)) {
    const { found, allowed } = priceBeside(evidence, listed, band);
    reasons.push(
      `Its fair price, ${found}, is outside the ${allowed} that would suit its listed ${formatNumber(listed)}.`,
    );
  }
  return reasons;
}

/** What to do about an interval that lies across the limit of a band. */
function nextStep({ listed }: Trial, { edge, fair }: Evidence, bands: Bands): string {
  if (boundFrom(edge)) return 'No fleet that can be fielded made an even fight. Try another --host or --opponent.';
  const rerun = `run it again with --precision ${finerPrecision(edge)}, raising --fights if that stops it`;
  const nearer = fair && Math.max(0, Math.round(fair.estimate));
  if (nearer !== null && nearer !== listed) return `Try it at ${formatNumber(nearer)} points, or ${rerun}.`;
  if (Math.abs(edge.estimate) <= bands.edge) return `To settle it, ${rerun}.`;
  return `Make it a little ${edge.estimate > 0 ? 'weaker' : 'stronger'}, or ${rerun}.`;
}

function overallDoubts(trial: Trial, evidence: Evidence, bands: Bands): string[] {
  const { edge, fair } = evidence;
  const band = fairBand(trial.listed, bands);
  const reasons: string[] = [];
  if (!inside(edge, 0, bands.edge))
    reasons.push(
      `Its edge is ${edgeBeside(edge, bands.edge)}, and green needs all of that within ±${percent(bands.edge)}.`,
    );
  if (fair && !inside(fair, trial.listed, band)) {
    const { found, allowed } = priceBeside(evidence, trial.listed, band);
    reasons.push(`Its fair price is ${found}, and green needs all of that within ${allowed}.`);
  }
  return reasons.length > 0 ? [...reasons, nextStep(trial, evidence, bands)] : [];
}

/** Names the matchup that is most surely beyond the band. */
function matchupDoubts({ edge: overall, contexts }: Evidence, bands: Bands): string[] {
  const wide = contexts.filter(({ edge }) => !inside(edge, 0, bands.context));
  if (wide.length === 0) return [];
  const nearEnd = ({ edge }: ContextResult): number => Math.max(edge.low, -edge.high);
  const worst = wide.reduce((most, context) => (nearEnd(context) > nearEnd(most) ? context : most));
  const others = wide.length > 1 ? ` ${wide.length} of the ${contexts.length} matchups miss that.` : '';
  const change = `${worst.edge.estimate > 0 ? 'Weaken' : 'Strengthen'} it there, or limit which ships may have it`;
  return [
    `Its edge ${nameContext(worst)} is ${edgeBeside(worst.edge, bands.context)}, and green needs every matchup within ±${percent(bands.context)}.${others}`,
    outside(worst.edge, 0, bands.context)
      ? `${change}.`
      : `That may be only the dice: run it again with --precision ${finerPrecision(overall)} and a higher --fights.`,
  ];
}

function doubts(trial: Trial, evidence: Evidence, bands: Bands): string[] {
  const { edge, contexts } = evidence;
  const pays = trial.kind !== 'option' || edge.low > 0 || contexts.some(paysIn);
  const unpaid = `Using it made no clear gain on any hull or against any opponent: its edge is ${edgeRange(edge)}. Make it stronger, or name the enemy that it is meant for with --opponent.`;
  return [
    ...stalledIn(contexts, bands)
      .slice(0, 1)
      .map((context) => describeStall(context, bands)),
    ...overallDoubts(trial, evidence, bands),
    ...matchupDoubts(evidence, bands),
    ...(pays ? [] : [unpaid]),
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
  return { status: 'green', situational, reasons: ['It is within every band, overall and in each matchup.'] };
}

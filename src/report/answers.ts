/** The whole answer to each headline claim, as plain text, so that the page, the terminal and the summary agree. */
import { wasRun } from '../analysis/baseline/gate.js';
import type { LedgerRule } from '../analysis/playtest/result.js';
import { edgeRange, priceRange } from '../analysis/price/figures.js';
import type { PriceResult, Status } from '../analysis/price/result.js';
import { todoOf } from '../analysis/price/summary.js';
import type { ClaimResult, ReadingResult, Report, ScenarioReport } from '../analysis/results.js';
import { rateTerms } from '../analysis/side-names.js';
import { counted, formatNumber, formatRate } from '../stats/format.js';
import { contraryReadings, figureOf, gistOf, readingName } from './claim-words.js';

export interface Answer {
  claim: ClaimResult;
  verdict: string;
  /** Those held to the same tolerance as the deciding one, so that their figures can stand side by side. */
  readings: ReadingResult[];
  /** Of the rule that the claim is about, if the report has its price. The advice comes first. */
  price?: { sentences: string[]; from: PriceResult | LedgerRule };
}

type Priced = Pick<PriceResult, 'status' | 'listed' | 'fair' | 'edge' | 'bound'>;
interface Rival {
  name: string;
  status: Status | null;
  edge: number;
}

const VERBS = { holds: 'holds', fails: 'fails', undecided: 'is undecided' };

function verdictText(claim: ClaimResult): string {
  const { verdict, readings, summary } = claim;
  if (verdict === 'untestable' || !wasRun(claim)) return summary;
  const rivalled = readings.some((reading) => !reading.default);
  const opening = `It ${VERBS[verdict]}${rivalled ? ` when read as “${readingName(readings[0])}”` : ''}`;
  const { length } = contraryReadings(claim);
  if (length === 0) return `${opening}: ${gistOf(claim) ?? 'no figure could be measured'}.`;
  return `${opening}, but ${verdict === 'holds' ? 'fails' : 'holds'} on ${counted(length, 'other reading')}.`;
}

function worthText(title: string, { listed, fair, edge, bound }: Priced): string {
  return fair
    ? `${title} is listed at ${formatNumber(listed)}, and in whole fights is worth ${priceRange(fair, bound)} points.`
    : `${title} is free, and changes what a fleet is worth by ${edgeRange(edge)}.`;
}

/** Said only when both readings are red, which puts each whole interval on its own side of fair. */
function oppositeErrors({ status, listed, fair, edge, bound }: Priced, rivals: Rival[]): string[] {
  const rival = rivals.find((one) => one.status === 'red' && one.edge * edge.estimate < 0);
  if (!rival || !fair || bound || status !== 'red') return [];
  const [ours, theirs] = [edge.estimate, rival.edge].map(
    (gain) => `${formatRate(Math.abs(gain), 0)} ${gain < 0 ? 'weaker' : 'stronger'}`,
  );
  return [
    `The two readings err in opposite directions: point for point, a fleet with it is ${ours} at ${formatNumber(listed)}, and ${theirs} when read as “${rival.name}”.`,
  ];
}

function fromLedger({ title, evidence, stale }: LedgerRule): string[] {
  if (!evidence) return ['It has not been priced.', 'Run "shakedown playtest test".'];
  const { status, reasons, listed, fair, recommended, relative, readings = [], confirmed, standIns } = evidence;
  const worth = worthText(title, evidence);
  if (stale) return ['Its price must be measured again.', `Something has changed since this was found: ${worth}`];
  const advises = status === 'red' && fair !== null && fair.high >= 0 && recommended !== undefined;
  const otherwise = {
    red: 'It is not balanced.',
    blue: 'Its price is not settled.',
    green: 'It is balanced as it is.',
  };
  return [
    advises
      ? `${title} should cost ${counted(recommended, 'point')}, not ${formatNumber(listed)}.`
      : otherwise[status ?? 'blue'],
    ...oppositeErrors(evidence, readings),
    advises ? `In whole fights it is worth ${priceRange(fair, evidence.bound)} points.` : worth,
    ...(advises && relative?.match && relative.match !== recommended
      ? [
          `To match the rulebook's ${relative.id} instead, which is itself worth ${priceRange(relative.fair, undefined)} and listed at ${formatNumber(relative.listed)}, list it at ${formatNumber(relative.match)}.`,
        ]
      : []),
    ...(advises || status === 'green' ? [] : reasons),
    ...(confirmed === true ? ['Expert pilots give the same verdict.'] : []),
    ...(confirmed === null ? ['Expert pilots have not checked it.'] : []),
    ...(standIns.length > 0 ? ['It rests on stand-in numbers.'] : []),
  ];
}

function fromPrice(price: PriceResult): string[] {
  const rivals = price.readings.map(({ name, status, edge }) => ({ name, status, edge: edge.estimate }));
  const [advice, ...cautions] = (todoOf(price) || price.reasons.join(' ')).split(/(?<=\.) /);
  const standIns = price.standIns.length > 0 ? ['It rests on stand-in numbers.'] : [];
  return [advice, ...oppositeErrors(price, rivals), worthText(price.title, price), ...cautions, ...standIns];
}

/** A price made for this report comes before a ledger's. Another scenario's ledger may mean another rule by the name. */
function priceOf({ rule: id, game }: ClaimResult, scenario: ScenarioReport, { ledgers = [] }: Report): Answer['price'] {
  const price = scenario.prices?.find((one) => one.id === id);
  if (price) return { sentences: fromPrice(price), from: price };
  const rule = ledgers
    .filter((ledger) => ledger.board.game === game && (ledger.scenario ?? '') === scenario.file)
    .flatMap(({ board }) => board.rules)
    .find((one) => one.id === id);
  return rule && { sentences: fromLedger(rule), from: rule };
}

export function answersOf(report: Report): Answer[] {
  return report.scenarios.flatMap((scenario) =>
    (scenario.claims?.claims ?? [])
      .filter(({ headline }) => headline)
      .map((claim) => ({
        claim,
        verdict: verdictText(claim),
        readings: claim.readings.filter((one) => one.default || one.expected === claim.readings[0].expected),
        price: priceOf(claim, scenario, report),
      })),
  );
}

/** For where there is no page. */
export function answerLines({ claim, verdict, readings, price }: Answer): string[] {
  const [advice, ...grounds] = price?.sentences ?? [];
  const figure = (reading: ReadingResult): string => `${figureOf(reading)} ${reading.name}${rateTerms(reading)}`;
  return [
    readings.length > 1 ? `${verdict} Measured: ${readings.map(figure).join('; ')}.` : verdict,
    [advice, claim.note].filter(Boolean).join(' '),
    grounds.join(' '),
  ].filter(Boolean);
}

/** A price list's findings in a designer's words, and the list as a file. */
import { stringify } from 'yaml';
import { counted, formatCount, formatEstimate, formatNumber, formatRate } from '../../stats/format.js';
import type { PriceList } from './evidence.js';
import { HANDICAPS } from './metagame.js';
import type { Evenness, Exploit, PriceListResult, ProposedLimit } from './result.js';
import { verdictOf } from './verdict.js';

type Findings = Omit<PriceListResult, 'summary' | 'yaml'>;

/** An exploit that the field matches with this many times its points is no longer one. */
const HARMLESS = 1.1;

function limitText({ id, most, firstWorth, lastWorth, many }: ProposedLimit, points: number): string {
  const [first, last] = [firstWorth, lastWorth].map((worth) => formatNumber(worth, 1));
  return `No price suits "${id}": one more is worth about ${first} to a fleet with none, and ${last} to one with ${formatCount(many)}. Allow at most ${formatCount(most)} in ${formatCount(points)} points.`;
}

function exploitText({ score, evenAt }: Exploit): string {
  const scores = `scores ${formatEstimate(score, 'rate')} against the field`;
  if (evenAt === 1) return scores;
  return `${scores}, which needs ${evenAt === null ? `over ${HANDICAPS.at(-1)}` : `about ${evenAt}`} times the points to draw level`;
}

function distanceText({ distance }: Evenness, rivalName: string): string {
  const [listed, rival, fitted] = [distance.listed, distance.rival, distance.fitted].map(({ estimate }) =>
    formatNumber(100 * estimate, 1),
  );
  return `${fitted} percentage points from even under the fitted list, ${listed} as listed and ${rival} under ${rivalName}`;
}

function budgetText({ points, fittedPoints }: Findings): string {
  return `Under this list, a game of ${formatCount(points)} points becomes one of about ${formatCount(fittedPoints)}.`;
}

export function summarise(findings: Findings): string[] {
  const { check, limits, fittedPoints, prices, effort } = findings;
  const { improvement, extremes, exploit, rivalName } = check;
  const count = (verdict: string): number => prices.filter((price) => verdictOf(price) === verdict).length;
  const unmeasured = count('too few fleets');
  const gain =
    improvement.low > 0
      ? `That is ${formatEstimate(improvement, 'rate')} less than listed${check.passed ? '' : `, and short of the ${formatRate(1 / 3, 0)} that a list should reach`}.`
      : 'The fitted list was not shown to be better than the listed one.';
  return [
    `Unseen random fleets at equal points score ${distanceText(check, rivalName)}. ${gain}`,
    `Extreme fleets, which often mass one system, score ${distanceText(extremes, rivalName)}.`,
    `Of ${counted(prices.length, 'price')}, ${count('too cheap')} came out too cheap and ${count('too dear')} too dear.${unmeasured > 0 ? ` ${unmeasured} kept the listed figure, because too few fleets had the part.` : ''} ${budgetText(findings)}`,
    `As listed, the best fleet found ${exploitText(exploit.listed)}. The fitted list charges ${formatCount(exploit.repriced)} points for it.`,
    `Under the fitted list, the best fleet found ${exploitText(exploit.fitted)}. ${(exploit.fitted.evenAt ?? Infinity) > HARMLESS ? 'So the list can still be abused, and a' : 'A'} longer search may find a better one.`,
    ...limits.map((limit) => limitText(limit, fittedPoints)),
    ...(effort < 1
      ? [`This was run at an effort of ${effort}, so its intervals are wide and its search is short.`]
      : []),
  ];
}

export function yamlOf(list: PriceList, findings: Findings): string {
  const { game, points, fittedPoints, seed, limits, currency } = findings;
  const comments = [
    `Fitted by "shakedown pricelist" at ${formatCount(points)} points, with seed ${seed}.`,
    `Conditions: ${findings.conditions}.`,
    'Include this file in place of any "prices" that the scenario has.',
    ...(currency
      ? [`It was fitted from ${currency.toUpperCase()}, so keep "points: ${currency}" under the scenario's "rules".`]
      : []),
    budgetText(findings),
    ...limits.map((limit) => limitText(limit, fittedPoints)),
  ];
  const heading = comments.map((line) => `# ${line.replace(/[\p{Cc}\u2028\u2029]/gu, ' ')}\n`).join('');
  return heading + stringify({ game, prices: list });
}

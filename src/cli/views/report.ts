import { gateOf, howToAccept, missOf, type Fault } from '../../analysis/baseline/gate.js';
import type { Comparison } from '../../analysis/baseline/result.js';
import { edgeRange, priceRange } from '../../analysis/price/figures.js';
import type { PriceResult } from '../../analysis/price/result.js';
import { todoOf } from '../../analysis/price/summary.js';
import type { Report, ScenarioReport } from '../../analysis/results.js';
import { counted, formatCount, formatEstimate, formatNumber, formatPoint } from '../../stats/format.js';
import { answerLines, answersOf } from '../../report/answers.js';
import { claimTodo, readingMatters } from '../../report/claim-words.js';
import { currencyIn } from '../../report/currency.js';
import { pilotsIn } from '../../report/pilots.js';
import { boardTally, claimsTally, gridFindings } from '../../report/tallies.js';
import { blocks, harmless, lines, paragraph, table } from '../terminal.js';
import { precisionNote } from './run.js';

const MOST_ITEMS = 10;
/** With no more claims than this, each is told in full. */
const FEW_CLAIMS = 3;

/** The headlines. The page has the rest. */
export function reportText(report: Report, [page, ...data]: string[]): string {
  const { scenarios, ledgers = [], comparison } = report;
  const pilots = pilotsIn(report);
  const currency = currencyIn(report);
  return blocks([
    ...answersOf(report).map((answer) => lines([paragraph(`"${answer.claim.says}"`), items(answerLines(answer))])),
    ...scenarios.map(scenarioText),
    lines(ledgers.map(({ file, board }) => paragraph(`${file || 'The built-in ledger'}: ${boardTally(board)}`))),
    pilots && paragraph(pilots),
    currency && paragraph(currency),
    comparison && comparisonText(comparison, scenarios.length > 1),
    harmless(`Wrote ${page}, its charts and ${counted(data.length, 'data file')}.`),
  ]);
}

/** `isTold` when the faults have been printed already. */
export function gateText(report: Report, isTold: boolean): { passed: boolean; text: string } {
  const { state, summary, faults } = gateOf(report);
  const passed = state === 'passed';
  const headline = `The gate ${passed ? 'passed' : 'failed'}.`;
  const reasons = [paragraph(`${headline} ${summary}`), items(placed(faults, report.scenarios.length > 1))];
  return { passed, text: isTold ? headline : lines(reasons) };
}

function items(sentences: string[]): string {
  const rest = sentences.length - MOST_ITEMS;
  const shown = rest > 1 ? [...sentences.slice(0, MOST_ITEMS), `And ${formatCount(rest)} more.`] : sentences;
  return lines(shown.map((sentence) => `  - ${paragraph(sentence, '    ').trimStart()}`));
}

function placed(faults: Fault[], isMany: boolean): string[] {
  return faults.map(({ file, summary }) => (isMany && file ? `${file}: ${summary}` : summary));
}

function comparisonText(comparison: Comparison, isMany: boolean): string {
  const { baseline, summary, moves, notes, removed, added } = comparison;
  const others = [...notes, ...removed, ...added];
  return lines([
    paragraph(`Since ${baseline}: ${summary}`),
    items(placed(moves, isMany)),
    moves.length > 0 && paragraph(howToAccept(comparison)),
    others.length > 0 && 'Also different, without failing the gate:',
    items(others),
  ]);
}

function priceText(price: PriceResult): string {
  const { id, status, fair, bound, listed, edge } = price;
  const worth = fair ? `worth ${priceRange(fair, bound)} points, listed at ${formatNumber(listed)}` : 'free';
  return `${id}: ${status ?? 'no status'}; ${worth}; edge ${edgeRange(edge)}. ${todoOf(price)}`;
}

function scenarioText(scenario: ScenarioReport): string {
  const { title, check, run, claims, prices = [] } = scenario;
  const engagements = run?.engagements ?? [];
  const tested = claims?.claims ?? [];
  const grids = gridFindings(scenario);
  const rows = engagements.flatMap(({ name, fights, sides, drawRate, timeoutRate }) =>
    sides.map(({ fleet, points, skill, winRate }, side) => {
      const shared = [name, formatCount(fights), formatPoint(drawRate, 'rate'), formatPoint(timeoutRate, 'rate')];
      const [label, count, ...undecided] = side === 0 ? shared : shared.map(() => '');
      return [
        label,
        count,
        fleet,
        `${formatNumber(points)}${skill ? `, ${skill}` : ''}`,
        formatEstimate(winRate, 'rate'),
        ...undecided,
      ];
    }),
  );
  const designs = counted(Object.keys(check?.designs ?? {}).length, 'design');
  const isFew = tested.length <= FEW_CLAIMS;
  const results = [...engagements, ...tested, ...prices, ...grids];
  const standIns = new Set(results.flatMap((result) => result.standIns.map(({ rule }) => rule)));
  return lines([
    paragraph(results.length > 0 ? title : `${title}: ${designs}`),
    items(prices.map(priceText)),
    !isFew && items([claimsTally(tested)]),
    items(
      tested.flatMap((claim) => {
        const isOpen = missOf(claim) ?? (scenario.file !== '' && readingMatters(claim));
        const told = lines([missOf(claim), isFew && claim.summary, isOpen && claimTodo(claim)], ' ');
        return told ? `${claim.id}: ${told}` : [];
      }),
    ),
    rows.length > 0 &&
      table(['Engagement', 'Fights', 'Fleet', 'Points', 'Wins (95% interval)', 'Draws', 'Timeouts'], 'lrlllrr', rows),
    ...engagements
      .filter(({ precision, fewerFights }) => fewerFights ?? precision?.reached === false)
      .slice(0, 1)
      .map(precisionNote),
    items(grids.map(({ text }) => text)),
    standIns.size > 0 && paragraph(`Some of this rests on stand-ins for ${[...standIns].join(', ')}.`, '  '),
  ]);
}

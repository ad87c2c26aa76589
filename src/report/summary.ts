/** A report in brief, as Markdown for a pull request or a job's summary. */
import { expectedOf, gateOf, howToAccept, missOf } from '../analysis/baseline/gate.js';
import { edgeRange, priceRange } from '../analysis/price/figures.js';
import { todoOf } from '../analysis/price/summary.js';
import type { Report, ScenarioReport } from '../analysis/results.js';
import type { StandIn } from '../core/game.js';
import { clipped, formatCount, formatEstimate, formatNumber } from '../stats/format.js';
import { answerLines, answersOf } from './answers.js';
import { claimTodo, gistOf, readingMatters } from './claim-words.js';
import { plain } from './markdown.js';
import { outcomeOf } from './outcome.js';
import { currencyIn } from './currency.js';
import { pilotsIn } from './pilots.js';
import { fewerFightsNote } from '../analysis/slow-fights.js';
import { sideNames, sideTerms } from '../analysis/side-names.js';
import { boardTally, claimsTally, gridFindings, verdictOf } from './tallies.js';

/** Nine lists of this size stay under the 65,536 characters of a comment on GitHub. */
const MOST_BYTES = 6500;
const MOST_ROWS = 15;
const LONGEST_CELL = 120;
/** Leaves room in a cell for the fleet's figures. */
const LONGEST_NAME = 50;
const LONGEST_SENTENCE = 500;
const HEADLINES = { passed: 'Balance: the gate passes', failed: 'Balance: the gate fails', idle: 'Balance' };

const EDGE = ' The edge is how much more a fleet with the rule is worth, point for point.';

function brief(text: string, most: number): string {
  return plain(clipped(text.trim(), most));
}

/** The first lines that fit, and a count of the rest. */
function fitted(lines: string[]): string[] {
  let bytes = 0;
  const shown = lines
    .slice(0, MOST_ROWS)
    .filter((line) => (bytes += new TextEncoder().encode(line).length) <= MOST_BYTES);
  const rest = lines.length - shown.length;
  return rest > 0 ? [...shown, '', `And ${formatCount(rest)} more, in the full report.`] : shown;
}

/** A sentence that starts with a user's word must not open a heading, a list or a rule. */
function list(sentences: string[]): string[] {
  const item = (sentence: string): string =>
    brief(sentence, LONGEST_SENTENCE).replace(/^(?=[#+-])|(?<=^\d+)(?=[.)])/, '\\');
  return fitted(sentences.map((sentence) => `- ${item(sentence)}`));
}

function table(head: string[], rows: string[][]): string[] {
  const line = (cells: string[]): string => `| ${cells.map((cell) => brief(cell, LONGEST_CELL)).join(' | ')} |`;
  return rows.length > 0 ? [line(head), `|${'---|'.repeat(head.length)}`, ...fitted(rows.map(line))] : [];
}

function section(title: string, ...blocks: string[][]): string[] {
  const filled = blocks.filter((block) => block.length > 0).map((block) => block.join('\n'));
  return filled.length > 0 ? [`### ${title}`, ...filled] : [];
}

function marked(text: string, { standIns }: { standIns: StandIn[] }): string {
  return standIns.length > 0 ? `${text} †` : text;
}

export function summaryMarkdown(report: Report): string {
  const { scenarios, ledgers = [], comparison } = report;
  const gate = gateOf(report);
  const isMany = scenarios.length > 1;
  const placed = (file: string, text: string): string => (isMany && file ? `${text} (${file})` : text);
  const rows = (rowsOf: (scenario: ScenarioReport) => string[][] | undefined): string[][] =>
    scenarios.flatMap((one) => (rowsOf(one) ?? []).map((row) => (isMany ? [...row, one.title] : row)));
  const head = (...names: string[]): string[] => (isMany ? [...names, 'Scenario'] : names);

  const claims = scenarios.flatMap((scenario) => scenario.claims?.claims ?? []);
  const claimRows = (isMiss: boolean): string[][] =>
    rows(({ file, claims }) =>
      claims?.claims
        // The built-in claims are many, so only unexpected verdicts are listed.
        .filter((claim) => Boolean(missOf(claim)) === isMiss && (isMiss || file !== ''))
        .map((claim) => [
          claim.id,
          marked(`${verdictOf(claim)}${isMiss ? `, expected ${expectedOf(claim)}` : ''}`, claim),
          claim.says,
        ]),
    );
  const prices = rows(({ prices }) =>
    prices?.map((price) => [
      price.id,
      marked(price.status ?? 'none', price),
      price.fair ? formatNumber(price.listed) : 'free',
      price.fair ? (price.bound === 'unknown' ? 'unknown' : priceRange(price.fair, price.bound)) : '',
      edgeRange(price.edge),
    ]),
  );
  const advice = scenarios.flatMap(({ file, prices = [] }) =>
    prices.flatMap((price) => (todoOf(price) ? `${placed(file, price.id)}: ${todoOf(price)}` : [])),
  );
  const claimAdvice = scenarios.flatMap(({ file, claims }) =>
    (claims?.claims ?? [])
      .filter((claim) => missOf(claim) ?? (file !== '' && readingMatters(claim)))
      .map((claim) => {
        const gist = gistOf(claim);
        return `${placed(file, claim.id)}: ${claimTodo(claim)}${gist ? ` (${gist})` : ''}`;
      }),
  );
  const answers = answersOf(report).flatMap((answer) => {
    const [verdict, ...rest] = answerLines(answer);
    return [`“${answer.claim.says}” ${verdict}`, ...rest];
  });
  const engagements = rows(({ run }) =>
    run?.engagements.map((engagement) => [
      engagement.name,
      marked(outcomeOf(engagement).headline, engagement),
      ...sideNames(engagement).map(
        (name, side) =>
          `${clipped(name, LONGEST_NAME)} (${sideTerms(engagement)[side]}): ${formatEstimate(engagement.sides[side].winRate, 'rate')}`,
      ),
      formatCount(engagement.fights),
    ]),
  );
  const grids = scenarios.flatMap((scenario) =>
    gridFindings(scenario).map((grid) => marked(placed(scenario.file, grid.text), grid)),
  );

  const blocks = [
    `## ${HEADLINES[gate.state]}`,
    brief(gate.summary, LONGEST_SENTENCE),
    list(gate.faults.map(({ file, summary }) => placed(file, summary))).join('\n'),
    comparison?.moves.length ? brief(howToAccept(comparison), LONGEST_SENTENCE) : '',
    ...section('The answer', list(answers)),
    ...section(
      'Also different from the baseline',
      list(comparison ? [...comparison.notes, ...comparison.removed, ...comparison.added] : []),
    ),
    ...section('Prices', table(head('Rule', 'Status', 'Listed', 'Fair price', 'Edge'), prices), list(advice)),
    ...section(
      'Claims',
      claims.length > 0 ? [claimsTally(claims)] : [],
      table(head('Claim', 'Verdict', 'Says'), [...claimRows(true), ...claimRows(false)]),
      list(claimAdvice),
    ),
    ...section(
      'Ledgers',
      list(ledgers.map(({ file, board }) => `${file || 'The built-in ledger'}: ${boardTally(board)}`)),
    ),
    ...section(
      'Engagements',
      table(head('Engagement', 'Result', 'First side wins', 'Second side wins', 'Fights'), engagements),
    ),
    ...section('Sweeps and matchups', list(grids)),
  ].filter(Boolean);
  const standIns = blocks.some((block) => block.includes(' †')) ? ' † rests on stand-in numbers.' : '';
  const fewer = scenarios.some(({ run }) => run?.engagements.some(({ fewerFights }) => fewerFights));
  const notes = [pilotsIn(report) ?? [], currencyIn(report) ?? [], fewer ? fewerFightsNote() : []]
    .flat()
    .map((note) => brief(note, LONGEST_SENTENCE));
  return `${[...blocks, ...notes, `Ranges are 95% intervals.${prices.length > 0 ? EDGE : ''}${standIns} The evidence is in \`index.html\`.`].join('\n\n')}\n`;
}

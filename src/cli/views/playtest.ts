import { currencyNote } from '../../analysis/currency.js';
import { USUAL_BANDS } from '../../analysis/price/result.js';
import { edgeRange, priceRange } from '../../analysis/price/figures.js';
import type { LedgerResult, LedgerRule } from '../../analysis/playtest/result.js';
import { confirmationMark, evidenceNotes, loadingMark, priceToList } from '../../analysis/playtest/words.js';
import { skillMark } from '../../report/pilots.js';
import { counted, formatGain, formatNumber } from '../../stats/format.js';
import { blocks, lines, paragraph, standInNotes, table } from '../terminal.js';

const COLOURS = { red: 31, blue: 34, green: 32 } as const;
const STATUSES = ['red', 'blue', 'green'] as const;

export const EDGE_NOTE = 'Edge is how much more a fleet with the rule is worth, point for point, than one without.';
export const LEGEND: Record<string, string> = {
  stale: 'something has changed since it was tested',
  override: "green by someone's decision, though it lacks something",
  situational: 'fair on average, but not on every hull or against every enemy',
  'stand-ins': 'the result rests on numbers that this project invented',
  'reading matters': 'another way to read the rule gives another colour',
  'less precise': 'measured less precisely than usual',
  unconfirmed: 'experts were not asked',
  'experts differ': 'experts give it another colour than regulars do',
  'priced on few ships': 'it is worth more, and is priced, when only a few ships carry it',
  'own test': 'tested with ships, opponents or a comparison that this ledger chose',
};

/** A house rule has its author's status. */
export function authorOf({ origin, authorStatus }: LedgerRule): string {
  return authorStatus ?? (origin === 'base' ? 'rulebook' : '');
}

/** Listed, fair, the price to list it at, and edge. */
export function figuresOf(rule: LedgerRule): string[] {
  const { evidence } = rule;
  if (!evidence) return ['', '', '', ''];
  const { listed, fair, edge, bound } = evidence;
  if (!fair) return ['free', '', '', edgeRange(edge)];
  return [
    formatNumber(listed),
    bound === 'unknown' ? 'unknown' : priceRange(fair, bound),
    String(priceToList(rule) ?? ''),
    edgeRange(edge),
  ];
}

/** Whatever qualifies the figures. */
export function marksOf({ stale, override, evidence, request }: LedgerRule): string[] {
  return [
    stale && 'stale',
    override && 'override',
    evidence?.situational && 'situational',
    evidence?.standIns.length && 'stand-ins',
    evidence?.loosened && 'less precise',
    skillMark(evidence?.skill),
    !stale && confirmationMark(evidence),
    loadingMark(evidence),
    evidence?.readings?.some(({ status }) => status !== evidence.status) && 'reading matters',
    (request.against ?? request.hosts ?? request.opponents) && 'own test',
  ].filter((mark) => typeof mark === 'string');
}

export function legendOf({ rules }: LedgerResult): [mark: string, meaning: string][] {
  const marks = new Set(rules.flatMap(marksOf));
  return Object.entries(LEGEND).filter(([mark]) => marks.has(mark));
}

export function requestText({ request }: LedgerRule): string {
  const { options, ...rest } = request;
  const parts = Object.entries({ ...options, ...rest }).map(([key, value]) => `${key} ${[value].flat().join(', ')}`);
  return parts.length > 0 ? `Priced with ${parts.join('; ')}.` : '';
}

export function bandsNote({ bands }: LedgerResult): string {
  const own = Object.entries(bands).filter(([key, value]) => value !== USUAL_BANDS[key as keyof typeof bands]);
  return own.length > 0
    ? `This ledger sets its own limits for green: ${own.map((band) => band.join(' ')).join(', ')}.`
    : '';
}

function gamesText({ games: { wins, losses, draws, otherRevisions, agreement } }: LedgerRule): string {
  return lines(
    [
      agreement !== null && `Table games: ${wins} won, ${losses} lost, ${draws} drawn. ${agreement.summary}`,
      otherRevisions > 0 && `Not counted: ${counted(otherRevisions, 'table game')} of other revisions.`,
    ],
    ' ',
  );
}

function remarks(rule: LedgerRule): string {
  const { id, status, needs, gate, override } = rule;
  const said = lines(
    [
      override !== null && `Green by override of ${override.by} on ${override.date}: "${override.reason}".`,
      status !== 'green' && gate.join(' '),
      status === 'blue' && needs.length === 0 && 'It is ready to promote.',
      ...needs.map(({ text }) => text),
      gamesText(rule),
    ],
    ' ',
  );
  return said && `  ${paragraph(`${id}: ${said}`, '    ').trimStart()}`;
}

function group(status: LedgerRule['status'], rules: LedgerRule[]): string {
  const title = `${status.toUpperCase()} (${rules.length})`;
  const coloured = process.stdout.isTTY && process.stdout.hasColors();
  const rows = rules.map((rule) => [
    rule.id,
    authorOf(rule),
    rule.evidence ? (rule.measured ?? 'no status') : 'untested',
    ...figuresOf(rule),
    marksOf(rule).join(', '),
  ]);
  // The table already says "untested".
  const plain = (rule: LedgerRule): boolean =>
    rules.length > 1 && String(rule.needs.map(({ kind }) => kind)) === 'untested' && !rule.override && !gamesText(rule);
  return blocks([
    lines([
      coloured ? `\x1b[1;${COLOURS[status]}m${title}\x1b[0m` : title,
      table(['Rule', 'Author', 'Measured', 'Listed', 'Should cost', 'List at', 'Edge', ''], 'lllrlrll', rows),
    ]),
    lines([
      ...rules.filter((rule) => !plain(rule)).map(remarks),
      rules.some(plain) && '  The untested rules need "shakedown playtest test".',
    ]),
  ]);
}

function gamesTable(played: LedgerRule['played']): string {
  const rows = played.map((game) => [
    ...[game.date, game.result, game.faction ?? '', game.opponent ?? ''],
    game.points === undefined
      ? ''
      : `${formatNumber(game.points)} v ${formatNumber(game['opponent-points'] ?? game.points)}`,
    (game.with ?? []).map(({ rule }) => rule).join(', '),
    game.revision,
  ]);
  return table(['Played', 'Result', 'Faction', 'Opponent', 'Points', 'Also used', 'Revision'], 'lllllll', rows);
}

function details(rule: LedgerRule): string {
  const { id, revision, evidence, history, played } = rule;
  const context = (label: string, { host, opponent, edge }: NonNullable<typeof evidence>['best']): string =>
    `${label} on the ${host} hull against ${opponent} (edge ${formatGain(edge)}).`;
  const facts = evidence
    ? [
        `Tested on ${evidence.date}, with seed ${evidence.seed} and ${counted(evidence.fights, 'fight')}: ${evidence.priced}.`,
        ...evidenceNotes(rule),
        `${context('Best', evidence.best)} ${context('Worst', evidence.worst)}`,
        ...(evidence.readings ?? []).map(
          ({ name, status, edge }) => `Read as "${name}": ${status ?? 'no status'}, edge ${formatGain(edge)}.`,
        ),
      ]
    : [];
  const rows = history.map(({ date, by, what, status, revision, reason, waived }) => [
    ...[date, by, waived ? `${what} by override` : what],
    ...[status, revision ?? '', reason ?? ''],
  ]);
  return lines([
    paragraph(`${id}${revision ? `, revision ${revision}` : ''}`),
    ...[requestText(rule), ...facts].filter(Boolean).map((fact) => paragraph(fact, '  ')),
    standInNotes(evidence?.standIns ?? []),
    rows.length > 0 && table(['Date', 'By', 'What', 'Status', 'Revision', 'Reason'], 'llllll', rows),
    played.length > 0 && gamesTable(played),
  ]);
}

export function playtestText(result: LedgerResult, detailed = false): string {
  const { rules, notes } = result;
  if (rules.length === 0 && notes.length === 0) return 'The ledger has no rules. Enter one with "playtest add ID".';
  const groups = STATUSES.map((status) => [status, rules.filter((rule) => rule.status === status)] as const);
  return blocks([
    lines(notes.map((note) => paragraph(note))),
    ...groups.map(([status, members]) => members.length > 0 && group(status, members)),
    ...(detailed ? rules.map(details) : []),
    lines([
      rules.some(({ evidence }) => evidence) && paragraph(EDGE_NOTE),
      ...legendOf(result).map(([mark, meaning]) => paragraph(`${mark}: ${meaning}.`, '  ')),
    ]),
    result.pilots && paragraph(result.pilots),
    currencyNote(result),
    rules.length > 0 && bandsNote(result),
  ]);
}

/** A spreadsheet's CSV as rows of named cells. */
import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { refusal, type Place } from '../../scenario/findings.js';
import type { InputError } from '../../core/input-error.js';
import { readGiven, unsureOf } from '../../scenario/text.js';

/** What a column may be headed, in lower case and without spaces or marks. */
const HEADINGS = {
  rule: /^(rules?|ruleids?|houserules?|systems?)$/,
  date: /^(date|played|dateplayed|gamedate)$/,
  result: /^(result|outcome)$/,
  points: /^(points|pts|ownpoints|ourpoints|mypoints)$/,
  opponentPoints: /^(opponents?|enemy|their|opp)(points|pts)$/,
  opponent: /^(opponents?|enemy|against|versus|vs|(opponents?|enemy|their|opp)(faction|fleet|navy))$/,
  faction: /^(own|our|my)?(faction|navy|fleet)$/,
  predicted: /^predicted$/,
  engagement: /^engagement$/,
  side: /^side$/,
  revision: /^revision$/,
  players: /^players?$/,
  notes: /^(notes?|comments?)$/,
};

export type Column = keyof typeof HEADINGS;
/** One table game, as it was typed. */
export type GameCells = Partial<Record<Column, string>>;

export interface Row {
  cells: GameCells;
  spills: boolean;
  /** Where the cell with this index starts. A cell that is not there is placed at the row's start. */
  locate(index: number): Place;
}

export interface Sheet {
  columns: (Column | undefined)[];
  /** Headings that mean nothing here. */
  ignored: string[];
  rows: Row[];
  delimiter: string;
}

const DELIMITERS = [',', ';', '\t', '|'];
const MOST_ROWS = 5000;
const MOST_TITLE_LINES = 100;

function columnOf(heading: string): Column | undefined {
  const plain = heading.toLowerCase().replace(/[^\p{L}\d]/gu, '');
  return (Object.keys(HEADINGS) as Column[]).find((column) => HEADINGS[column].test(plain));
}

/** A sheet may have other uses for these words, so a second such column is left unread, and not refused. */
function columnsOf(headings: string[]): (Column | undefined)[] {
  const columns = headings.map(columnOf);
  const isPlural = (index: number): boolean => /s\W*$/i.test(headings[index]);
  const hasSingular = columns.some((column, index) => column === 'rule' && !isPlural(index));
  return columns.map((column, index) => {
    if (column === 'rule' && isPlural(index) && hasSingular) return undefined;
    return (column === 'opponent' || column === 'faction') && columns.indexOf(column) < index ? undefined : column;
  });
}

export async function readSheet(file: string): Promise<Sheet & { notes: string[] }> {
  const { text, guess } = await readGiven(file, 'CSV');
  const sheet = parseSheet(text, file);
  if (guess?.garbled) throw unsureOf(file, guess);
  const notes = [
    sheet.ignored.length > 0 && `Columns that were not read: ${sheet.ignored.join(', ')}.`,
    guess && `${file} is not UTF-8, and was read as ${guess.encoding}. Check its accents in the ledger.`,
  ];
  return { ...sheet, notes: notes.filter((note) => typeof note === 'string') };
}

/** The header is the first line with a date and a result column; whatever is above it is a title. */
function findHeader(lines: string[]): { at: number; delimiter: string } | undefined {
  for (const [at, line] of lines.slice(0, MOST_TITLE_LINES).entries()) {
    const delimiter = DELIMITERS.find((mark) => {
      const columns = line.split(mark).map(columnOf);
      return columns.includes('date') && columns.includes('result');
    });
    if (delimiter) return { at, delimiter };
  }
  return undefined;
}

/** `lines` are the row's own, of which there are several when a quoted cell holds a line break. */
function startOfCell(lines: string[], index: number, delimiter: string): [lineOffset: number, column: number] {
  const cell = `(?: *"(?:[^"]|"")*")?[^${delimiter}]*[${delimiter}]`;
  const [before = ''] = new RegExp(`^(?:(?=(${cell}))\\1){${Math.max(index, 0)}} *`).exec(lines.join('\n')) ?? [];
  const above = before.split('\n');
  return [above.length - 1, above.at(-1)!.length + 1];
}

export function parseSheet(text: string, file: string): Sheet {
  const fault = (line: number, cause: string, suggestion: string): InputError =>
    refusal([{ place: { file, line, column: 1 }, cause, suggestion }]);
  const lines = text.split(/\r\n?|\n/);
  const header = findHeader(lines);
  if (!header) throw fault(1, 'No row names the columns.', 'Head them "rule", "date" and "result".');
  const { at, delimiter } = header;

  const records: { line: number; last: number; values: string[] }[] = [];
  let line = at + 1;
  try {
    const options = { delimiter, relax_column_count: true, relax_quotes: true, ltrim: delimiter !== '\t' };
    parse(lines.slice(at).join('\n').trimEnd(), {
      ...options,
      on_record(values: string[], { lines: read }) {
        if (records.length > MOST_ROWS) throw fault(line, `There are more than ${MOST_ROWS} rows.`, 'Split the file.');
        if (values.some((value) => value.trim()))
          records.push({
            line,
            last: at + read,
            values: values.map((value) => value.replace(/\s+/g, ' ').trim().normalize()),
          });
        line = at + read + 1;
        return null;
      },
    });
  } catch (error) {
    throw error instanceof CsvError ? fault(line, 'A quotation mark in this row is not closed.', 'Close it.') : error;
  }

  const [{ values: headings }, ...body] = records;
  const columns = columnsOf(headings);
  const twice = columns.findIndex((column, index) => column && columns.indexOf(column) < index);
  if (twice >= 0) throw fault(at + 1, `Two columns give the "${headings[twice]}".`, 'Rename one of them.');
  const rows = body
    .filter(({ values }) => String(values) !== String(headings))
    .map(({ line, last, values }): Row => ({
      locate(index) {
        const [down, column] = startOfCell(lines.slice(line - 1, last), index, delimiter);
        return { file, line: line + down, column };
      },
      cells: Object.fromEntries(
        columns.flatMap((column, index) => (column && values[index] ? [[column, values[index]]] : [])),
      ),
      spills: values.slice(headings.length).some(Boolean),
    }));
  return { columns, ignored: headings.filter((heading, index) => heading && !columns[index]), rows, delimiter };
}

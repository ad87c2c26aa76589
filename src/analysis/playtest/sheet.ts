/** A spreadsheet's CSV as rows of named cells. */
import { readFile, stat } from 'node:fs/promises';
import { CsvError, parse } from 'csv-parse/sync';
import { refusal } from '../../scenario/findings.js';
import { InputError } from '../../scenario/input-error.js';
import { MOST_BYTES } from '../../scenario/text.js';

/** What a column may be headed, in lower case and without spaces or marks. */
const HEADINGS = {
  rule: /^(rule|ruleid|houserule|system)$/,
  date: /^(date|played|dateplayed|gamedate)$/,
  result: /^(result|outcome)$/,
  points: /^(points|pts|ownpoints|ourpoints|mypoints)$/,
  opponentPoints: /^(opponents?|enemy|their|opp)(points|pts)$/,
  engagement: /^engagement$/,
  side: /^side$/,
  revision: /^revision$/,
  players: /^players?$/,
  notes: /^(notes?|comments?)$/,
};

export type Column = keyof typeof HEADINGS;
/** One table game, as it was typed. */
export type GameCells = Partial<Record<Column, string>>;

export interface Sheet {
  columns: (Column | undefined)[];
  /** Headings that mean nothing here. */
  ignored: string[];
  rows: { line: number; cells: GameCells; spills: boolean }[];
  delimiter: string;
}

const DELIMITERS = [',', ';', '\t', '|'];

function columnOf(heading: string): Column | undefined {
  const plain = heading.toLowerCase().replace(/[^\p{L}\d]/gu, '');
  return (Object.keys(HEADINGS) as Column[]).find((column) => HEADINGS[column].test(plain));
}

function decode(bytes: Buffer): string {
  const mark = bytes.subarray(0, 2).toString('hex');
  if (mark === 'fffe' || mark === 'feff')
    return new TextDecoder(mark === 'fffe' ? 'utf-16le' : 'utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Streaming avoids a shortcut in some versions of Node that reads this encoding as Latin-1.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

export async function readSheet(file: string): Promise<Sheet> {
  const refuse = (cause: string): never => {
    throw new InputError(`${file}: ${cause}`);
  };
  const entry = await stat(file).catch(() =>
    refuse('there is no such file. Name a CSV file, or log one game with "playtest log RULE --result win".'),
  );
  if (!entry.isFile() && !entry.isFIFO()) refuse('this is not a file. Name a CSV file.');
  if (entry.size > MOST_BYTES) refuse(`the file is larger than ${MOST_BYTES / 1e6} MB. Split it.`);
  const text = decode(
    await readFile(file).catch(({ code }: NodeJS.ErrnoException) => refuse(`it cannot be read (${code}).`)),
  );
  if (text.includes('\0')) refuse('this is not a CSV file. Save the sheet as CSV.');
  return parseSheet(text, file);
}

/** The header is the first line with a date and a result column; whatever is above it is a title. */
function findHeader(lines: string[]): { at: number; delimiter: string } | undefined {
  for (const [at, line] of lines.entries()) {
    const delimiter = DELIMITERS.find((mark) => {
      const columns = line.split(mark).map(columnOf);
      return columns.includes('date') && columns.includes('result');
    });
    if (delimiter) return { at, delimiter };
  }
  return undefined;
}

export function parseSheet(text: string, file: string): Sheet {
  const fault = (line: number, cause: string, suggestion: string): InputError =>
    refusal([{ place: { file, line, column: 1 }, cause, suggestion }]);
  const lines = text.split(/\r\n?|\n/);
  const header = findHeader(lines);
  if (!header) throw fault(1, 'No row names the columns.', 'Head them "rule", "date" and "result".');
  const { at, delimiter } = header;

  const records: { line: number; values: string[] }[] = [];
  let line = at + 1;
  try {
    const options = { delimiter, relax_column_count: true, relax_quotes: true, ltrim: delimiter !== '\t' };
    parse(lines.slice(at).join('\n'), {
      ...options,
      on_record(values: string[], { lines: read }) {
        records.push({ line, values: values.map((value) => value.replace(/\s+/g, ' ').trim().normalize()) });
        line = at + read + 1;
        return null;
      },
    });
  } catch (error) {
    throw error instanceof CsvError ? fault(line, 'A quotation mark in this row is not closed.', 'Close it.') : error;
  }

  const [{ values: headings }, ...body] = records;
  const columns = headings.map(columnOf);
  const twice = columns.findIndex((column, index) => column && columns.indexOf(column) < index);
  if (twice >= 0) throw fault(at + 1, `Two columns give the "${headings[twice]}".`, 'Rename one of them.');
  const rows = body
    .filter(({ values }) => values.some(Boolean) && String(values) !== String(headings))
    .map(({ line, values }) => ({
      line,
      cells: Object.fromEntries(
        columns.flatMap((column, index) => (column && values[index] ? [[column, values[index]]] : [])),
      ),
      spills: values.slice(headings.length).some(Boolean),
    }));
  return { columns, ignored: headings.filter((heading, index) => heading && !columns[index]), rows, delimiter };
}

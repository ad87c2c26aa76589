/** Dates, results and points as people and spreadsheets write them. Each reader throws a Mistake. */
import { Mistake } from '../../core/problems.js';
import { quote } from '../../core/validate.js';
import type { Estimate } from '../../stats/estimate.js';
import { MOST_POINTS, type TableGame } from './ledger.js';

export type DateOrder = 'dmy' | 'mdy';

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const TIME = /(?:t|,?\s+)\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?\s*(?:[ap]m)?\s*(?:z|utc|[+-]\d\d:?\d\d)?$/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+/;
const YEAR_LAST = /^(\d\d?)([/.-]) ?(\d\d?)\2 ?(\d{4}|\d\d)$/;
const SPELLING = 'Write it as year-month-day, such as 2026-03-14.';

function bare(text: string): string {
  return text.trim().toLowerCase().replace(TIME, '').replace(WEEKDAY, '');
}

/** The order that a column's dates settle among themselves, as 25/03/2026 does. */
export function orderOf(dates: string[]): DateOrder | undefined {
  const parts = dates.map((date) => YEAR_LAST.exec(bare(date)));
  const [dayFirst, daySecond] = [1, 3].map((at) => parts.some((match) => match && Number(match[at]) > 12));
  return dayFirst === daySecond ? undefined : dayFirst ? 'dmy' : 'mdy';
}

function yearMonthDay(text: string, order: DateOrder | undefined): (string | number)[] | undefined {
  const plain = bare(text);
  const yearFirst = /^(\d{4})[/.-](\d\d?)[/.-](\d\d?)$/.exec(plain) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(plain);
  if (yearFirst) return yearFirst.slice(1);
  const yearLast = YEAR_LAST.exec(plain);
  if (yearLast) {
    const [, first, mark, second, year] = yearLast;
    // Nobody who writes dates with dots puts the month first.
    const settled = order ?? orderOf([plain]) ?? (mark === '.' || +first === +second ? 'dmy' : undefined);
    if (settled) return settled === 'dmy' ? [year, second, first] : [year, first, second];
    throw new Mistake(`The date ${quote(text)} can be read in two ways.`, 'Give --date-order dmy or --date-order mdy.');
  }
  const words = plain.replace(/(\d)(st|nd|rd|th)\b/, '$1').split(/[\s,./-]+/);
  const numbers = words.filter((word) => /^\d+$/.test(word));
  const month = MONTHS.findIndex((name) => words.some((word) => word.length >= 3 && name.startsWith(word))) + 1;
  if (month === 0 || numbers.length !== 2 || words.length !== 3) return undefined;
  return numbers[0].length === 4 ? [numbers[0], month, numbers[1]] : [numbers[1], month, numbers[0]];
}

export function readDate(text: string, order?: DateOrder): string {
  const [year, month, day] = yearMonthDay(text, order)?.map(Number) ?? [];
  const date = new Date(Date.UTC(year < 100 ? year + 2000 : year, month - 1, day));
  if (date.getUTCMonth() !== month - 1 || date.getUTCDate() !== day || date.getUTCFullYear() < 1900) {
    const serial = /^\d{5}([.,]\d+)?$/.test(text);
    throw new Mistake(
      `${quote(text)} is not a date.`,
      serial ? 'Format the column as dates, and save it again.' : SPELLING,
    );
  }
  // A day's grace, for a game played in another time zone.
  if (date.getTime() > Date.now() + 86_400_000)
    throw new Mistake(`The date ${quote(text)} is in the future.`, SPELLING);
  return date.toISOString().slice(0, 10);
}

const RESULTS: [TableGame['result'], RegExp][] = [
  ['win', /^(w|win|won|victory)$/i],
  ['loss', /^(l|loss|lost|lose|defeat)$/i],
  ['draw', /^(d|draw|drawn|drew|tie|tied)$/i],
];

export function readResult(text: string): TableGame['result'] {
  const found = RESULTS.find(([, words]) => words.test(text.trim()));
  if (found) return found[0];
  throw new Mistake(`${quote(text)} is not a result.`, 'Write win, loss or draw, for the side that used the rule.');
}

/** `grouping` is the mark that the file would put between thousands. */
export function readPoints(text: string, grouping: ',' | '.'): number {
  const digits = text.replace(/\s*(pts?|points)\.?$/i, '').replace(/(?<=\d)[\s'’](?=\d{3}(\D|$))/g, '');
  const grouped = /^[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*((?!\1)[.,]\d+)?$/.exec(digits);
  if (grouped && grouped[1] !== grouping && !grouped[2])
    throw new Mistake(`${quote(text)} points can be read in two ways.`, 'Write it with no mark between thousands.');
  const plain = (grouped ? digits.replaceAll(grouped[1], '') : digits).replace(',', '.');
  const points = /^\+?\d+(\.\d+)?(e\+?\d+)?$/i.test(plain) ? Number(plain) : NaN;
  if (points > 0 && points <= MOST_POINTS) return points;
  throw new Mistake(`${quote(text)} is not a number of points.`, 'Write a number above 0, such as 1500.');
}

/** A chance of winning, as `playtest next` prints it: 58%-64%. */
export function readChance(text: string): Estimate {
  const [, from, to = from] =
    /^(\d+(?:[.,]\d+)?) ?%?(?: ?(?:[-–—]|to) ?(\d+(?:[.,]\d+)?))? ?%$/i.exec(text.trim()) ?? [];
  const [low, high] = [from, to].map((end) => Number(end?.replace(',', '.')) / 100);
  if (low <= high && high <= 1) return { estimate: (low + high) / 2, low, high };
  throw new Mistake(`${quote(text)} is not a predicted chance.`, 'Write it as the pack does, such as 58%-64%.');
}

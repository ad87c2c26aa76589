/** Reads PATH=VALUES. */
import { doubtAbout } from '../../core/numbers.js';
import { InputError } from '../../core/input-error.js';

export type Value = number | string | boolean;

export interface Parameter {
  /** The text that was given. */
  vary: string;
  path: string;
  values: Value[];
}

export const MOST_CELLS = 400;

const NUMBER = String.raw`[+-]?(?:\d+(?:\.\d+)?|\.\d+)`;
const RANGE = new RegExp(String.raw`^(${NUMBER})\s*\.\.\s*(${NUMBER})(?:\s*:\s*(${NUMBER}))?$`);

export function readParameter(vary: string): Parameter {
  const refuse = (cause: string): never => {
    throw new InputError(`--vary ${vary}: ${cause}`);
  };
  const [, path, list] =
    /^(.+)=((?:"[^"]*"|[^="])*)$/.exec(withoutInchMarks(vary)) ?? refuse('give PATH=VALUES, such as range=6..48:6.');
  const grouped = /(?<![\d.])\d+(,\d{3})*,0\d+/.exec(list.replace(/"[^"]*"/g, ''));
  if (grouped) refuse(`commas part the values, so write ${grouped[0]} as ${grouped[0].replaceAll(',', '')}.`);
  const items = (list.match(/(?:"[^"]*"|[^,])+/g) ?? []).map((item) => item.trim()).filter(Boolean);
  if (items.length > MOST_CELLS) refuse(`that is ${items.length} values, and a sweep has at most ${MOST_CELLS} cells.`);
  const values = [...new Set(items.flatMap((item) => readItem(item, refuse)))];
  if (values.length < 2) refuse('give at least two values, such as 10,15,20 or 2..8 or 6..48:6.');
  if (values.every((value) => typeof value === 'number')) values.sort((a, b) => a - b);
  return { vary, path: path.trim(), values };
}

/** In a list of bare numbers, a quotation mark can only mean inches. */
function withoutInchMarks(vary: string): string {
  return vary.replace(/=(?![^=]*(?<!\d)")[\d\s.,:"”+-]*$/, (list) => list.replace(/["”]/g, ''));
}

function readItem(item: string, refuse: (cause: string) => never): Value[] {
  if (/^".*"$/.test(item)) return [item.slice(1, -1)];
  if (/^(true|false)$/i.test(item)) return [item.toLowerCase() === 'true'];
  const doubtful = item.split(/\.\.|:/).find((part) => doubtAbout(part.trim()));
  if (doubtful) refuse(`${doubtful} can be read in two ways. ${doubtAbout(doubtful.trim())}`);
  if (new RegExp(`^${NUMBER}$`).test(item)) return [Number(item)];
  if (!item.includes('..')) return [item];
  const [, first, last, step = '1'] =
    RANGE.exec(item) ?? refuse(`"${item}" is not a range. Write FROM..TO or FROM..TO:STEP.`);
  const [from, span, stride] = [Number(first), Number(last) - Number(first), Math.abs(Number(step))];
  if (stride === 0) refuse('the step cannot be 0.');
  const length = Math.floor(Math.abs(span) / stride + 1e-9) + 1;
  if (!(length <= MOST_CELLS))
    refuse(`that is ${length} values, and a sweep has at most ${MOST_CELLS} cells. Use a longer step.`);
  // Rounded so that 0..1:0.1 has 0.3 in it.
  return Array.from({ length }, (_, index) => Number((from + Math.sign(span) * stride * index).toFixed(10)));
}

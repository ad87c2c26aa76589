/** Reads PATH=VALUES. */
import { InputError } from '../../scenario/input-error.js';
import type { SweepResult, Value } from './result.js';

export const MOST_CELLS = 400;

const NUMBER = String.raw`[+-]?(?:\d+(?:\.\d+)?|\.\d+)`;
const RANGE = new RegExp(String.raw`^(${NUMBER})\s*\.\.\s*(${NUMBER})(?:\s*:\s*(${NUMBER}))?$`);

export function readParameter(vary: string): SweepResult['parameters'][number] {
  const refuse = (cause: string): never => {
    throw new InputError(`--vary ${vary}: ${cause}`);
  };
  const [, path, list] = /^(.+)=((?:"[^"]*"|[^="])*)$/.exec(vary) ?? refuse('give PATH=VALUES, such as range=6..48:6.');
  const items = (list.match(/(?:"[^"]*"|[^,])+/g) ?? []).map((item) => item.trim()).filter(Boolean);
  const values = [...new Set(items.flatMap((item) => readItem(item, refuse)))];
  if (values.length < 2) refuse('give at least two values, such as 10,15,20 or 2..8 or 6..48:6.');
  if (values.every((value) => typeof value === 'number')) values.sort((a, b) => a - b);
  return { vary, path: path.trim(), values };
}

function readItem(item: string, refuse: (cause: string) => never): Value[] {
  if (/^".*"$/.test(item)) return [item.slice(1, -1)];
  if (item === 'true' || item === 'false') return [item === 'true'];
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

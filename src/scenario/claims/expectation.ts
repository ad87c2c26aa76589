/** What a claim expects of its measure, and the verdict on a figure. */
import { z } from 'zod';
import { Mistake } from '../../core/problems.js';
import type { Estimate } from '../../stats/estimate.js';
import type { Quantity, Unit } from './quantity.js';

export type Verdict = 'holds' | 'fails' | 'undecided' | 'untestable';

/** Exact figures carry rounding error, so values this close count as equal. */
const ALLOWANCE = 1e-9;

interface Bound {
  value: number;
  /** The value itself is outside. */
  strict: boolean;
}

export interface Expectation {
  low?: Bound;
  high?: Bound;
  /** Such as "within 1 point of +72%". */
  words: string;
}

const value = z.preprocess(
  (data) => (typeof data === 'string' && /^[+-]?\d+(\.\d+)? ?%$/.test(data) ? Number(`${parseFloat(data)}e-2`) : data),
  z.number(),
);

export const expectSchema = z
  .strictObject({
    about: value,
    within: value.pipe(z.number().min(0)),
    between: z.array(value).length(2),
    'at-least': value,
    above: value,
    'at-most': value,
    below: value,
    equals: value,
  })
  .partial();
export type Expect = z.infer<typeof expectSchema>;

const LOWER = ['at-least', 'above'] as const;
const UPPER = ['at-most', 'below'] as const;

/** Throws a Mistake when the keys do not make one tolerance, or one that this quantity can be held to. */
export function readExpectation(expect: Expect, { unit, samples }: Quantity): Expectation {
  checkKeys(expect);
  for (const [key, given] of Object.entries(expect)) {
    if (unit === 'rate' && [given].flat().some((x) => x < 0 || x > 1)) {
      throw new Mistake('A rate lies between 0 and 1.', 'For 55 in a hundred, write 0.55 or 55%.', [key]);
    }
  }
  const { about, within, between, equals } = expect;
  const closed = (low: number, high: number, words: string): Expectation => ({
    low: { value: low, strict: false },
    high: { value: high, strict: false },
    words,
  });
  let expectation: Expectation;
  if (equals !== undefined) {
    expectation = closed(equals, equals, `exactly ${show(equals, unit)}`);
  } else if (about !== undefined && within !== undefined) {
    const margin = unit === 'number' ? tidy(within) : `${tidy(within * 100)} point${within === 0.01 ? '' : 's'}`;
    expectation = closed(tidy(about - within), tidy(about + within), `within ${margin} of ${show(about, unit)}`);
  } else if (between) {
    expectation = closed(between[0], between[1], `between ${show(between[0], unit)} and ${show(between[1], unit)}`);
  } else {
    const keys = [LOWER, UPPER].map((end) => end.find((key) => key in expect));
    const [low, high] = keys.map((key) => key && { value: expect[key]!, strict: !key.startsWith('at-') });
    const words = keys.flatMap((key) => (key ? `${key.replace('-', ' ')} ${show(expect[key]!, unit)}` : []));
    expectation = { low, high, words: words.join(' and ') };
  }
  const { low, high } = expectation;
  if (low && high && (low.value > high.value || (low.value === high.value && (low.strict || high.strict)))) {
    throw new Mistake(`Nothing can be ${expectation.words}.`, 'Make the first limit the smaller.');
  }
  if (samples.length > 0 && low && low.value === high?.value) {
    throw new Mistake('Fights can never show that a figure is exactly one value.', 'Use "about" with "within".');
  }
  return expectation;
}

function checkKeys(expect: Expect): void {
  const keys = Object.keys(expect);
  if (keys.length === 0) {
    throw new Mistake(
      'Nothing is expected.',
      'Add about with within, between, at-least, at-most, above, below or equals.',
    );
  }
  if ('about' in expect && !('within' in expect)) {
    throw new Mistake('"about" needs a tolerance.', 'Add "within", such as within: 0.01.', ['about']);
  }
  if ('within' in expect && !('about' in expect))
    throw new Mistake('"within" needs a centre.', 'Add "about".', ['within']);
  const isRange = [LOWER, UPPER].every((end) => end.some((key) => key in expect));
  if (keys.length > ('about' in expect || isRange ? 2 : 1)) {
    throw new Mistake(
      `These do not go together: ${keys.join(', ')}.`,
      'Keep one tolerance, or one lower and one upper limit.',
    );
  }
}

/** Drops the residue of binary arithmetic: 0.72 + 0.01 is 0.73. */
function tidy(x: number): number {
  return Number(x.toPrecision(14));
}

/** With every digit that the user wrote, unlike a measured figure. */
function show(x: number, unit: Unit): string {
  return unit === 'number' ? String(x) : `${unit === 'gain' && x > 0 ? '+' : ''}${tidy(x * 100)}%`;
}

/** A claim holds when the whole interval is inside the tolerance, and fails when it is wholly outside. */
export function judge(figure: Estimate, { low, high }: Expectation): Verdict {
  const clears = (gap: number, { strict }: Bound): boolean => (strict ? gap > ALLOWANCE : gap >= -ALLOWANCE);
  const highEnough = (x: number): boolean => !low || clears(x - low.value, low);
  const lowEnough = (x: number): boolean => !high || clears(high.value - x, high);
  if (Number.isNaN(figure.low) || Number.isNaN(figure.high)) return 'undecided';
  if (highEnough(figure.low) && lowEnough(figure.high)) return 'holds';
  return highEnough(figure.high) && lowEnough(figure.low) ? 'undecided' : 'fails';
}

/** Of conditions that must all hold. */
export function verdictOfAll(conditions: { verdict: Verdict }[]): Verdict {
  return (
    (['fails', 'undecided'] as const).find((worst) => conditions.some(({ verdict }) => verdict === worst)) ?? 'holds'
  );
}

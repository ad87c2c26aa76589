import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chancesOf, outcomesOf } from '../../src/core/dice-expression/chances.js';
import { boundsOf } from '../../src/core/dice-expression/expression.js';
import { parseExpression } from '../../src/core/dice-expression/parse.js';
import { compileTerm, quantities, rollTerm } from '../../src/core/dice-expression/roll.js';
import { meanOf } from '../../src/core/distribution.js';
import { Mistake } from '../../src/core/problems.js';
import { traced } from '../../src/core/trace.js';

const KNOWN = { 'target.mass': [1, 1000], 'own.mass': [1, 1000], range: [1, 90] } as const;
const termOf = (text: string) => parseExpression(text, KNOWN).term;

function rolled(text: string, dice: number[]) {
  const row = Int32Array.from(compileTerm(termOf(text), Object.keys(KNOWN)));
  quantities.set([110, 40, 7]);
  let result = NaN;
  traced(() => (result = rollTerm(row, 0)), dice);
  return result;
}

describe('dice expressions', () => {
  test.each<[string, number[], number]>([
    ['1d6x2', [4], 8],
    ['2*1D6', [5], 10],
    ['2 × d6 − 1', [3], 5],
    ['2xd6', [3], 6],
    ['1d6–1', [1], 0],
    ['1d6+1d3', [6, 2], 8],
    ['1d6/2', [5], 2],
    ['(1d6-4)/2', [1], -2],
    ['-1d3+5', [2], 3],
    ['1+2*3-4-1', [], 2],
    ['2d6kh1', [2, 5], 5],
    ['4d6kl2', [6, 2, 5, 1], 3],
    ['2d6!', [6, 6, 1, 3], 16],
    ['1d6!', [6, 6, 6, 6, 6, 6, 6, 6], 48],
    ['target.mass / 25 + own.mass / 40 - range', [], -2],
  ])('%s on %j is %i', (text, dice, result) => expect(rolled(text, dice)).toBe(result));

  test.each<[string, number]>([
    ['1d6/2', 9 / 6],
    ['2d6kh1', 161 / 36],
    ['2d6kl', 91 / 36],
    ['4d6kh3', 15869 / 1296],
    ['1d6-3', 1],
    ['1d6!', 4.2 * (1 - 6 ** -8)],
  ])('the mean of %s', (text, mean) => expect(meanOf(chancesOf(termOf(text)))).toBeCloseTo(mean, 12));

  test.each([
    ['mass / 25', 'character 1, "mass" does not say whose. Write target.mass or own.mass.'],
    ['1d6+rnage', 'character 5, "rnage" is not a quantity that is known here. Did you mean "range"?'],
    ['1d6+', 'at the end'],
    ['', 'at the end'],
    ['2(1d6)', 'character 2, a sign is missing'],
    ['(1d6', 'never closed'],
    ['1d6)', 'never opened'],
    ['6/(1d6-1)', 'character 4, this divides'],
    ['1d6*1.5', 'not a whole number'],
    ['999999999d6', 'from 1 to 20 dice'],
    ['1d1!', 'no d1'],
    ['2d6kh3', 'keeps 3 of 2'],
    ['2d6!kh1', 'both'],
    ['20d20*20d20', 'too many results'],
    ['5000*5000', 'million'],
    ['constructor', 'not a quantity'],
    ['('.repeat(5000), '5000 characters'],
  ])('refuses %.20s', (text, words) => {
    let said = '';
    try {
      termOf(text);
    } catch (error) {
      if (error instanceof Mistake) said = `${error.message} ${String(error.suggestion)}`;
    }
    expect(said).toContain(words);
  });

  /** Text, with every way that its dice can fall and what each comes to, listed without the code under test. */
  type Listed = { text: string; ways: { dice: number[]; chance: number; value: number }[] };
  const pool = fc
    .tuple(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 2, max: 3 }), fc.constantFrom('', 'kh', 'kl'), fc.nat(2))
    .map(([count, sides, keep, some]): Listed => {
      const kept = keep ? (some % count) + 1 : count;
      const ways = Array.from({ length: sides ** count }, (_, way) => {
        const dice = Array.from({ length: count }, (_, die) => (Math.floor(way / sides ** die) % sides) + 1);
        const best = [...dice].sort((a, b) => (keep === 'kl' ? a - b : b - a)).slice(0, kept);
        return { dice, chance: sides ** -count, value: best.reduce((a, b) => a + b) };
      });
      return { text: `${count}d${sides}${keep && keep + kept}`, ways };
    });
  const constant = fc
    .integer({ min: 1, max: 9 })
    .map((value): Listed => ({ text: String(value), ways: [{ dice: [], chance: 1, value }] }));
  const leaf = fc.oneof(pool, constant);
  const SIGNS = {
    '+': (a: number, b: number) => a + b,
    '-': (a: number, b: number) => a - b,
    x: (a: number, b: number) => a * b + 0,
    '/': (a: number, b: number) => Math.floor(a / b),
  };
  const joined = (first: fc.Arbitrary<Listed>) =>
    fc.tuple(first, fc.constantFrom('+', '-', 'x', '/'), leaf).map(([left, sign, right]): Listed => ({
      text: `(${left.text} ${sign} ${right.text})`,
      ways: left.ways.flatMap((a) =>
        right.ways.map((b) => ({
          dice: [...a.dice, ...b.dice],
          chance: a.chance * b.chance,
          value: SIGNS[sign](a.value, b.value),
        })),
      ),
    }));

  test('odds, bounds and rolls agree with listing every way that the dice can fall', () => {
    const agrees = ({ text, ways }: Listed, some: number) => {
      const expected = new Map<number, number>();
      for (const { value, chance } of ways) expected.set(value, (expected.get(value) ?? 0) + chance);
      const outcomes = outcomesOf(termOf(text));
      expect(outcomes.size).toBe(expected.size);
      for (const [value, chance] of expected) expect(outcomes.get(value)).toBeCloseTo(chance, 12);
      expect(boundsOf(termOf(text))).toEqual([Math.min(...expected.keys()), Math.max(...expected.keys())]);
      const { dice, value } = ways[some % ways.length];
      expect(rolled(text, dice)).toBe(value);
    };
    fc.assert(fc.property(joined(fc.oneof(leaf, joined(leaf))), fc.nat(), agrees), { seed: 16, numRuns: 200 });
  });

  test('any jumble is read or refused', () => {
    const word = fc.constantFrom(...'1 0 20 d d6 kh ! + - x / ( ) . range ; " –'.split(' '), ' ');
    const survives = (words: string[]) => {
      try {
        const chances = chancesOf(termOf(words.join('')), { range: 3 });
        expect(chances.reduce((a, b) => a + b)).toBeCloseTo(1, 9);
      } catch (error) {
        if (!(error instanceof Mistake)) throw error;
      }
    };
    fc.assert(fc.property(fc.array(word, { maxLength: 7 }), survives), { seed: 16, numRuns: 2000 });
  });
});

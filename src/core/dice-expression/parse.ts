/**
 * Reads dice as people write them: 2d6+1, 1d6x2, (1d6+1d3)/2, 2d6kh1, 1d6!, target.mass / 25. The words are read here,
 * and jsep arranges them by precedence and brackets. Nothing is ever run as code.
 */
import jsep from 'jsep';
import { didYouMean, Mistake, type Suggestion } from '../problems.js';
import {
  boundsOf,
  leavesOf,
  mostRolls,
  quantitiesIn,
  type DiceTerm,
  type Expression,
  type Operator,
  type Quantities,
  type Term,
} from './expression.js';
import { MOST_DICE } from './roll.js';

const LONGEST = 100;
const MOST_SIDES = 100;
/** Dice times sides, in one term. */
const MOST_PIPS = 600;
const LARGEST = 1_000_000;
/** Pairs of results that one operator may have to combine, so that exact odds stay quick. */
const MOST_PAIRS = 100_000;

const EXAMPLES = 'Write a number, or dice such as 2d6+1, 1d6x2, 1d6+1d3, 1d6/2, 2d6kh1 or 1d6!.';
const DICE = /(?:(\d+) ?)?d ?(\d+)(!?)(?: ?k([hl]?)(\d*))?(!?)/y;
const DASHES = /[\u2010-\u2015\u2212]/g;
const NUMBER = /\d*\.\d+|\d+/y;
/** An x is a times sign unless it starts a longer word. */
const SIGN = /[-+*/()]|x(?![a-z])|x(?=d\d|range\b|[a-z]+\.)/y;
const NAME = /[a-z_]+(?:\.[a-z_]+)*/y;

type Refuse = (at: number, cause: string, suggestion?: Suggestion) => never;
/** A sign has no term. */
type Word = { at: number; text: string; term?: Term };

function readDice(found: RegExpExecArray, refuse: Refuse): DiceTerm {
  const [text, many = '1', faces, before, end, kept, after] = found as (string | undefined)[];
  const [count, sides, at] = [Number(many), Number(faces), found.index];
  if (count < 1 || count > MOST_DICE) refuse(at, `${text} rolls ${many} dice`, `Roll from 1 to ${MOST_DICE} dice.`);
  if (sides < 2 || sides > MOST_SIDES) refuse(at, `there is no d${faces}`, `Use dice of 2 to ${MOST_SIDES} sides.`);
  if (count * sides > MOST_PIPS) refuse(at, `${text} is too large`, `Keep dice times sides within ${MOST_PIPS}.`);
  if (end === undefined) return { kind: 'dice', count, sides, ...(before || after ? { explodes: true } : {}) };
  if (before || after) refuse(at, 'dice cannot both explode and be kept', 'Use "!" or "kh", but not both.');
  const keep = { count: Number(kept || 1), lowest: end === 'l' };
  if (keep.count < 1 || keep.count > count)
    refuse(at, `${text} keeps ${keep.count} of ${count} dice`, 'Keep at least one, and no more than are rolled.');
  return { kind: 'dice', count, sides, keep };
}

function readName(name: string, at: number, quantities: Quantities, refuse: Refuse): Term {
  if (Object.hasOwn(quantities, name)) return { kind: 'quantity', name };
  const known = Object.keys(quantities);
  if (known.length === 0 || name === 'd') refuse(at, `"${name}" is neither a number nor dice`);
  const owned = known.filter((each) => each.endsWith(`.${name}`));
  if (owned.length > 0) refuse(at, `"${name}" does not say whose`, `Write ${owned.join(' or ')}.`);
  return refuse(at, `"${name}" is not a quantity that is known here`, String(didYouMean(name, known)));
}

function readWord(text: string, at: number, quantities: Quantities, refuse: Refuse): Word {
  const match = (pattern: RegExp): RegExpExecArray | null => Object.assign(pattern, { lastIndex: at }).exec(text);
  const dice = match(DICE);
  if (dice) return { at, text: dice[0], term: readDice(dice, refuse) };
  const number = match(NUMBER)?.[0];
  if (number?.includes('.'))
    refuse(at, `${number} is not a whole number`, 'Multiply and then divide: 1d6*3/2 for one and a half times.');
  if (number) return { at, text: number, term: { kind: 'number', value: Number(number) } };
  const sign = match(SIGN)?.[0];
  if (sign) return { at, text: sign === 'x' ? '*' : sign };
  const name = match(NAME)?.[0];
  if (name) return { at, text: name, term: readName(name, at, quantities, refuse) };
  return refuse(at, `${JSON.stringify(String.fromCodePoint(text.codePointAt(at)!))} has no meaning`);
}

/** Also checks their order, since jsep would take "2 3" for a list and "2(3)" for a call. */
function readWords(text: string, quantities: Quantities, refuse: Refuse): Word[] {
  const words: Word[] = [];
  const open: number[] = [];
  let wantsValue = true;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === ' ') continue;
    const word = readWord(text, at, quantities, refuse);
    const startsValue = word.term !== undefined || word.text === '(';
    if (wantsValue && !startsValue && word.text !== '-' && word.text !== '+')
      refuse(at, `a number or dice must come before "${text[at]}"`);
    if (!wantsValue && startsValue) refuse(at, `a sign is missing before "${word.text}"`, 'Put +, -, x or / there.');
    if (word.text === '(') open.push(at);
    if (word.text === ')' && open.pop() === undefined)
      refuse(at, 'this bracket was never opened', 'Pair the brackets.');
    wantsValue = word.term === undefined && word.text !== ')';
    words.push(word);
    at += word.text.length - 1;
  }
  if (wantsValue) refuse(text.length, 'a number or dice must follow');
  if (open.length > 0) refuse(open[0], 'this bracket is never closed', 'Pair the brackets.');
  return words;
}

/** A term, where it starts, and at most how many results it has once its quantities are known. */
type Part = { term: Term; at: number; results: number };

function arrange(words: Word[], quantities: Quantities, refuse: Refuse): Term {
  const checked = (term: Term, at: number, results: number): Part => {
    const [least, most] = boundsOf(term, quantities);
    if (Math.max(most, -least) > LARGEST)
      refuse(at, 'this can pass a million', 'Use smaller numbers, or divide sooner.');
    return { term, at, results: Math.min(results, most - least + 1) };
  };
  const join = (kind: Operator, left: Part, right: Part): Part => {
    if (kind === '/' && boundsOf(right.term, quantities)[0] < 1)
      refuse(right.at, 'this divides by what can be 0 or less', 'Divide by something that is always 1 or more.');
    const pairs = left.results * right.results;
    if (pairs > MOST_PAIRS) refuse(right.at, 'there are too many results to work out', 'Use fewer or smaller dice.');
    return checked({ kind, left: left.term, right: right.term }, left.at, pairs);
  };
  const partOf = (node: jsep.Expression): Part => {
    const known = node as jsep.CoreExpression;
    if (known.type === 'BinaryExpression')
      return join(known.operator as Operator, partOf(known.left), partOf(known.right));
    if (known.type === 'UnaryExpression') {
      const part = partOf(known.argument);
      return join(known.operator as Operator, { ...part, term: { kind: 'number', value: 0 }, results: 1 }, part);
    }
    const { term, at } = words[(known as jsep.Literal).value as number];
    return checked(term!, at, term!.kind === 'dice' ? Infinity : 1);
  };
  // jsep sees only signs, and each value's place in `words`.
  return partOf(jsep(words.map(({ term, text }, index) => (term ? index : text)).join(' '))).term;
}

/** Throws a Mistake that names the place in the expression. */
export function parseExpression(written: string | number, quantities: Quantities = {}): Expression {
  const typed = String(written).trim();
  if (typed.length > LONGEST)
    throw new Mistake(`This roll is ${typed.length} characters long.`, `Keep it within ${LONGEST}.`);
  // One character for one, so that places still match what was typed.
  const text = typed
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
    .replace(/\s/g, ' ')
    .replace(DASHES, '-')
    .replace(/[×✕·]/g, '*')
    .replace(/÷/g, '/');
  const refuse: Refuse = (at, cause, suggestion = EXAMPLES) => {
    const place = at < text.length ? `at character ${at + 1}` : 'at the end';
    throw new Mistake(`${JSON.stringify(typed)} is not a roll: ${place}, ${cause}.`, suggestion);
  };
  return { text, term: arrange(readWords(text, quantities, refuse), quantities, refuse) };
}

/** Dice and a bonus, such as "2D6 – 1", spelt as "2d6-1". The games roll these without a Term. */
export function plainDice(text: string): string | undefined {
  const plain = text.toLowerCase().replace(/\s/g, '').replace(DASHES, '-');
  return /^\d*d\d+([+-]\d+)?$/.test(plain) ? plain : undefined;
}

/** For a key that also takes a bare number. A sum of numbers is refused, since 1-6 means a die and not -5. */
export function parseRoll(written: string, most: number, quantities: Quantities = {}): Expression {
  const expression = parseExpression(written, quantities);
  const shown = JSON.stringify(written.trim());
  if (leavesOf(expression.term).every(({ kind }) => kind === 'number'))
    throw new Mistake(`${shown} is not a roll: it has no dice.`, EXAMPLES);
  const highest = boundsOf(expression.term, quantities)[1];
  if (highest <= most) return expression;
  const reasons = [
    ...quantitiesIn(expression.term).map((name) => `${name} can be ${quantities[name][1]}`),
    ...(written.includes('!') ? [`an exploding d6 can be ${6 * mostRolls(6)}`] : []),
  ];
  const why = reasons.length > 0 ? ` Note that ${reasons.join(', and ')}.` : '';
  throw new Mistake(`${shown} can come to ${highest}.`, `Keep it within ${most}.${why}`);
}

/** What a value that was refused as typed must have meant: "12", 12", 200,000, yes, 2D6, 1-6. */
import { plainDice } from '../core/dice-expression/parse.js';
import type { Notation } from '../core/game.js';
import { doubtAbout, readNumber } from '../core/numbers.js';
import { Mistake } from '../core/problems.js';
import { quote } from '../core/validate.js';

const INCHES = /\s?("|”|“|″|''|’’|in\.?|ins|inch(es)?|mu)$/i;
const UNITS: Partial<Record<Notation, RegExp>> = {
  inches: INCHES,
  band: INCHES,
  'starting-range': INCHES,
  hexes: /\s?hex(es)?$/i,
  percent: /\s?%$/,
  roll: /\s?\+$/,
};
const SPAN = /^(\d+(?:\.\d+)?)(?:"|”)? ?(?:\p{Pd}|\.\.| to ) ?(\d+(?:\.\d+)?)$/u;
const DIE_FACES = 6;

export interface Setting {
  /** The key that the value stands under. */
  key: string;
  notation?: Notation;
  /** For a range band: where the one before it ends. */
  after: number;
}

function withoutUnit(text: string, notation: Notation | undefined): string {
  const unit = notation && UNITS[notation];
  return unit ? text.trim().replace(unit, '') : text.trim();
}

export function readSpan(text: string, notation?: Notation): [number, number] | undefined {
  const [, from, to] = SPAN.exec(withoutUnit(text, notation)) ?? [];
  return Number(from) < Number(to) ? [Number(from), Number(to)] : undefined;
}

export function facesIn([from, to]: [number, number]): number[] {
  return Array.from({ length: DIE_FACES }, (_, index) => index + 1).filter((face) => face >= from && face <= to);
}

export function readSwitch(text: string): boolean | undefined {
  const word = text.trim().toLowerCase();
  return /^(true|yes|on)$/.test(word) ? true : /^(false|no|off)$/.test(word) ? false : undefined;
}

/** Undefined when the text is nothing of the kind. Throws a Mistake when it has no single meaning. */
export function readFigure(text: string, setting: Setting): unknown {
  const { key, notation } = setting;
  const bare = withoutUnit(text, notation);
  const doubt = doubtAbout(bare);
  if (doubt) throw new Mistake(`${bare} can be read in two ways.`, doubt);
  const number = readNumber(bare);
  if (number !== undefined) return number;
  const span = readSpan(text, notation);
  if (span) return readSpanAs(span, bare, setting);
  if (readNumber(bare.replace(INCHES, '')) !== undefined)
    throw new Mistake(`${quote(key)} is not a distance in inches, so it cannot be ${bare}.`, 'Write the bare number.');
  if (notation !== 'dice') return undefined;
  // Any other roll is left as typed, so that a complaint counts its characters rightly.
  return /^[a-z\s]+$|^[\d\s]+$/i.test(text) ? text.toLowerCase().replace(/\s/g, '') : plainDice(text);
}

function readSpanAs([from, to]: [number, number], text: string, { key, notation, after }: Setting): unknown {
  if (notation === 'band') {
    // Rulebooks print both 0-6, 6-12 and 1-6, 7-12.
    if (from === after || from === after + 1) return to;
    const cause = `The band ${text} does not start at ${after}, where ${after > 0 ? 'the one before ends' : 'the first one must'}.`;
    throw new Mistake(cause, 'List the bands from the nearest outward, with no gaps.');
  }
  if (notation === 'roll') {
    if (to === DIE_FACES) return from;
    throw new Mistake(`A roll cannot succeed on ${text} alone.`, 'High rolls succeed: write the least, such as 4+.');
  }
  if (notation === 'faces' && from === 1 && to === DIE_FACES) return facesIn([from, to]);
  if (notation === 'dice') {
    if (from === 1) return `1d${to}`;
    const flat = `1d${to - from + 1}${from === 0 ? '-1' : `+${from - 1}`}`;
    const several = from > 0 && to % from === 0 ? `${from}d${to / from} or ` : '';
    throw new Mistake(`${text} can be rolled in more than one way.`, `Write the dice, such as ${several}${flat}.`);
  }
  throw new Mistake(`${quote(key)} cannot be the span ${text}.`, 'Give one value. To try each in turn, use "sweep".');
}

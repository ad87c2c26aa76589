/** Reading a Skill, damage or armour roll. */
import { countDice } from '../../../core/dice-expression/expression.js';
import { parseRoll, plainDice } from '../../../core/dice-expression/parse.js';
import { Mistake } from '../../../core/problems.js';
import { LARGEST_ROLL } from '../../kit/rolls.js';
import type { Dice } from '../plan.js';

/** Reads "6", "1d6" or "2d10+4". */
function readSum(text: string | number): Dice | undefined {
  if (/^\d{1,3}$/.test(String(text))) return { count: 0, sides: 6, bonus: Number(text) };
  const found = /^(\d{1,2})?d(\d{1,2})\s*(?:([+-])\s*(\d{1,3}))?$/.exec(String(text));
  if (!found) return undefined;
  const dice = {
    count: Number(found[1] ?? 1),
    sides: Number(found[2]),
    bonus: Number(`${found[3] ?? ''}${found[4] ?? 0}`),
  };
  return dice.count <= 20 && dice.sides >= 2 && dice.sides <= 20 ? dice : undefined;
}

/** Throws a Mistake for what is neither a number nor a roll. */
export function parseDice(written: string | number): Dice {
  const text = String(written);
  const sum = readSum(text);
  if (sum) return sum;
  // A loose spelling of a plain sum is refused, so that the scenario reader rewrites it.
  if (typeof written === 'number' || readSum(plainDice(text) ?? ''))
    throw new Mistake('This is not a number or a roll that can be used.', 'Write it like 6, 1d6 or 2d10+4.');
  const { term } = parseRoll(text, LARGEST_ROLL);
  return { count: countDice(term), sides: 0, bonus: 0, term };
}

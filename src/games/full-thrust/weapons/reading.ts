/** Reading the rolls that a scenario gives its weapons. The engine never imports this. */
import type { Quantities } from '../../../core/dice-expression/expression.js';
import { parseRoll, plainDice } from '../../../core/dice-expression/parse.js';
import { readSum } from './volley.js';
import type { Roll } from './weapon.js';

/** For one missile or one point of a blast's strength. */
const MOST_ORDNANCE_DAMAGE = 1000;

/** A plain sum stays text, as stored plans have it. */
export function readRoll(text: string, most: number = MOST_ORDNANCE_DAMAGE, quantities: Quantities = {}): Roll {
  return [text, plainDice(text) ?? text].find((spelling) => readSum(spelling)) ?? parseRoll(text, most, quantities);
}

/** What pilots take effects to be worth, in points of damage. It steers their choices, and is no part of any price. */
import { outcomesOf } from '../../../../core/dice-expression/chances.js';
import { quantitiesIn, type Term } from '../../../../core/dice-expression/expression.js';
import type { Weapon } from '../../weapons/weapon.js';
import { lasts, type Action, type Effect } from './form.js';

export const ROUGH_WORTH =
  'Pilots count an effect as so much damage: 1 for a point of damage, repair, thrust or roll, or for 25% of a band, in each turn up to 3; 3 for a system disabled or repaired; 0.5 for one checked. An effect’s `worth` replaces that.';

const TURNS_COUNTED = 3;
const SYSTEM = 3;
const CHECK = SYSTEM / 6;
const SYSTEMS_A_SHIP = 8;
const BAND_STEP = 25;
/** What a quantity is taken to be, by the last word of its name. Any other is 1. */
const USUAL = new Map(Object.entries({ mass: 75, speed: 8, thrust: 4, damage: 6, range: 12, incoming: 4, turn: 4 }));

function meanOf(term: Term): number {
  const values = Object.fromEntries(quantitiesIn(term).map((name) => [name, USUAL.get(name.split('.').at(-1)!) ?? 1]));
  return [...outcomesOf(term, values)].reduce((mean, [result, chance]) => mean + result * chance, 0);
}

/** To the side that owns the effect. */
function worthOf(action: Action): number {
  const { verb, on, box, amount, turns = 1 } = action;
  if (verb === 'set' || verb === 'add') return 0;
  const span = !lasts(action) ? 1 : turns === 'all' ? TURNS_COUNTED : Math.min(turns, TURNS_COUNTED);
  const sign = (on === 'target' ? -1 : 1) * (['damage', 'disable', 'check'].includes(verb) ? -1 : 1);
  if (verb === 'check') return sign * CHECK * (box === 'all' ? SYSTEMS_A_SHIP : 1);
  if (box) return sign * (lasts(action) ? span : SYSTEM);
  return (sign * span * meanOf(amount!)) / (verb === 'bands' ? BAND_STEP : 1);
}

const total = (actions: Action[]): number => actions.reduce((sum, action) => sum + worthOf(action), 0);

/** What it does, less its cost. */
export function gainFrom({ worth, actions, cost }: Effect): number {
  return (worth ?? total(actions)) + total(cost);
}

/** An `if` counts as holding half the time, but for its die. */
function chanceOf({ conditions }: Effect): number {
  const die = conditions.find(({ name }) => name === 'roll');
  const faces = die ? Math.min(6, die.most) - Math.max(1, die.least) + 1 : 6;
  return (faces / 6) * (conditions.some((condition) => condition !== die) ? 0.5 : 1);
}

/** What a gun's effects add to its damage in its gunners' eyes. Drawbacks never stop them firing. */
export function appealOf(effects: readonly Effect[]): Weapon['appeal'] {
  const sum = (shares: Partial<Record<Effect['when'], number>>): number => {
    const gains = effects.map((one) => (shares[one.when] ?? 0) * chanceOf(one) * Math.max(0, gainFrom(one)));
    return Math.min(100, Math.ceil(64 * gains.reduce((all, gain) => all + gain, 0)) / 64);
  };
  const appeal = { shot: sum({ shot: 1, roll: 1 / 6, double: 1 / 6 }), hit: sum({ hit: 1 }) };
  return appeal.shot + appeal.hit > 0 ? appeal : undefined;
}

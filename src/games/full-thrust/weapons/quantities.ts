/**
 * What a weapon's rolls can name. The range and its own ship's mass are put in when it is fitted, so only the
 * target's mass is left for the fight.
 */
import { chancesOf } from '../../../core/dice-expression/chances.js';
import {
  diceIn,
  quantitiesIn,
  textOf,
  withValues,
  type Expression,
  type Quantities,
  type Term,
} from '../../../core/dice-expression/expression.js';
import { isExpression, type Band, type Damage, type Weapon } from './weapon.js';

export const TARGET_MASS = 'target.mass';
export const OWN_MASS = 'own.mass';
const RANGE = 'range';

/** Pilots' charts and the tables of firepower end here. */
export const LONGEST_REACH = 90;
export const HEAVIEST = 5000;
/** Taken for the target's mass where no target is known. */
export const USUAL_MASS = 100;

export const OF_TARGET: Quantities = { [TARGET_MASS]: [1, HEAVIEST] };
export const OF_SHIPS: Quantities = { ...OF_TARGET, [OWN_MASS]: [1, HEAVIEST] };
export const OF_SHOT: Quantities = { ...OF_SHIPS, [RANGE]: [1, LONGEST_REACH] };

function uses(roll: Damage | undefined, quantity: string): boolean {
  return isExpression(roll) && quantitiesIn(roll.term).includes(quantity);
}

function someRoll({ bands, shots, damage }: Weapon, test: (roll: Damage | undefined) => boolean): boolean {
  return test(shots) || bands.some((band) => test(band.dice) || test(band.damage ?? damage));
}

export function dependsOn(weapon: Weapon, quantity: string): boolean {
  return someRoll(weapon, (roll) => uses(roll, quantity));
}

export function explodes(weapon: Weapon): boolean {
  return someRoll(weapon, (roll) => isExpression(roll) && diceIn(roll.term).some((dice) => dice.explodes));
}

function settled<T extends Damage>(roll: T, values: Record<string, number>): T | number | Expression {
  if (!isExpression(roll) || !Object.keys(values).some((name) => uses(roll, name))) return roll;
  const term = withValues(roll.term, values);
  return term.kind === 'number' ? Math.max(0, term.value) : { text: textOf(term), term };
}

/** The weapon on a ship of this mass. A band whose rolls name the range is cut at each inch where they change. */
export function mountedOn<W extends Weapon>(weapon: W, mass: number): W {
  if (!dependsOn(weapon, OWN_MASS) && !dependsOn(weapon, RANGE)) return weapon;
  const { damage: usual, shots, ...rest } = weapon;
  const bands = weapon.bands.flatMap(({ to, dice, damage = usual, ...band }, index) => {
    const cut: Band[] = [];
    for (let inch = Math.floor(weapon.bands[index - 1]?.to ?? 0) + 1; inch <= Math.ceil(to); inch++) {
      const values = { [OWN_MASS]: mass, [RANGE]: inch };
      const next: Band = { ...band, to: Math.min(inch, to) };
      if (dice !== undefined) next.dice = settled(dice, values);
      if (damage !== undefined) next.damage = settled(damage, values);
      if (JSON.stringify({ ...cut.at(-1), to: next.to }) === JSON.stringify(next)) cut.pop();
      cut.push(next);
    }
    return cut;
  });
  return {
    ...rest,
    bands,
    ...(shots !== undefined && { shots: settled(shots, { [OWN_MASS]: mass }) }),
  } as unknown as W;
}

const lastChances = new WeakMap<Term, { mass: number; chances: number[] }>();

/** Index = result. Every screen level, modifier and fire mode asks for the same ones, so the last are kept. */
export function chancesAgainst(term: Term, mass: number): number[] {
  if (lastChances.get(term)?.mass !== mass)
    lastChances.set(term, { mass, chances: chancesOf(term, { [TARGET_MASS]: mass }) });
  return lastChances.get(term)!.chances;
}

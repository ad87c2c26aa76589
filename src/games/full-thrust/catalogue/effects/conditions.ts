/** What an effect can ask about the fight: its `if`, and the quantities in its amounts. */
import { quantities, rollTerm } from '../../../../core/dice-expression/roll.js';
import { d6 } from '../../../../core/dice.js';
import { note, tracing } from '../../../../core/trace.js';
import { arcToward, rangeBetween } from '../../resolver/geometry.js';
import { nameOf } from '../../resolver/narration.js';
import { screensOf } from '../../resolver/ships.js';
import { Fight, Inch, Ship, state, tables, type ShipAt } from '../../resolver/state.js';
import { Arc } from '../../weapons/arcs.js';
import { Figure, Limit, Quantity } from './form.js';
import { Action, Amount, clamp, Condition, Effect, Fitted, shipOf } from './records.js';

function figureOf(ship: ShipAt, figure: Figure): number {
  if (figure === Figure.Mass) return state[ship + Ship.Mass];
  if (figure === Figure.Speed) return state[ship + Ship.Velocity];
  if (figure === Figure.Thrust) return state[ship + Ship.Thrust];
  if (figure === Figure.Screens) return screensOf(ship);
  if (figure === Figure.Hull) return state[ship + Ship.Hull] - state[ship + Ship.Damage];
  return state[ship + (figure === Figure.Damage ? Ship.Damage : Ship.Armour)];
}

/** No die is rolled for a ship on the line between two arcs. */
function arcTo(ship: ShipAt, other: ShipAt): number {
  return state[Fight.Moving] === 0 ? Arc.F : arcToward(ship, state[other + Ship.X], state[other + Ship.Y]) % Arc.Count;
}

export function streakOf(fitted: number, target: ShipAt): number {
  const running = state[fitted + Fitted.LastTurn] === state[Fight.Turn] - 1;
  return running && state[fitted + Fitted.LastTarget] === target ? state[fitted + Fitted.Streak] : 0;
}

function valueOf(quantity: number, fitted: number, target: ShipAt): number {
  const ship = shipOf(fitted);
  if (quantity >= Quantity.Counters) return state[fitted + Fitted.Counters + quantity - Quantity.Counters];
  if (quantity < Quantity.OfTarget) return figureOf(ship, quantity);
  if (quantity < Quantity.Range) return figureOf(target, quantity - Quantity.OfTarget);
  if (quantity === Quantity.Range) return (rangeBetween(ship, target) + Inch.Units - 1) >> Inch.Shift;
  if (quantity === Quantity.Hits) return clamp(state[fitted + Fitted.Hits], 0, Limit.Amount);
  if (quantity === Quantity.Streak) return streakOf(fitted, target);
  if (quantity === Quantity.Turn) return state[Fight.Turn];
  return clamp(state[ship + Ship.Soft] + state[ship + Ship.Through], 0, Limit.Amount);
}

function rollsWithin(fitted: number, least: number, most: number): boolean {
  const die = d6();
  const within = die >= least && die <= most;
  if (tracing()) {
    const needed = least === most ? `a ${least}` : most >= 6 ? `${least}+` : `${Math.max(1, least)} to ${most}`;
    const name = `${nameOf(shipOf(fitted))}'s ${nameOf(state[fitted + Fitted.System])}`;
    note(`${name} needs ${needed} to take effect, and ${within ? 'rolls it' : 'does not roll it'}.`);
  }
  return within;
}

function holds(condition: number, fitted: number, target: ShipAt): boolean {
  const quantity = tables[condition + Condition.Quantity];
  const least = tables[condition + Condition.Least];
  const most = tables[condition + Condition.Most];
  const ship = shipOf(fitted);
  if (quantity === Quantity.Roll) return rollsWithin(fitted, least, most);
  if (quantity === Quantity.Arc) return ((least >> arcTo(ship, target)) & 1) !== 0;
  if (quantity === Quantity.TargetArc) return ((least >> arcTo(target, ship)) & 1) !== 0;
  const value = quantity === Quantity.Range ? rangeBetween(ship, target) : valueOf(quantity, fitted, target);
  return value >= least && value <= most;
}

export function allHold(effect: number, fitted: number, target: ShipAt): boolean {
  if (target === 0 && tables[effect + Effect.NeedsTarget] !== 0) return false;
  for (let at = tables[effect + Effect.Conditions]; tables[at] > 0; at++)
    if (!holds(tables[at], fitted, target)) return false;
  return true;
}

/** Whether all that gunners can foresee holds. No die is rolled. */
export function mayHold(effect: number, fitted: number, target: ShipAt): boolean {
  for (let at = tables[effect + Effect.Conditions]; tables[at] > 0; at++)
    if (tables[tables[at] + Condition.Foreseen] !== 0 && !holds(tables[at], fitted, target)) return false;
  return true;
}

/** Rolls the action's amount, if it has one. */
export function amountOf(action: number, fitted: number, target: ShipAt): number {
  const amount = tables[action + Action.Amount];
  if (amount === 0) return 0;
  const named = tables[amount + Amount.Named];
  for (let place = 0; place < named; place++)
    quantities[place] = valueOf(tables[amount + Amount.Quantities + place], fitted, target);
  return clamp(rollTerm(tables, amount + Amount.Quantities + named), 0 - Limit.Amount, Limit.Amount);
}

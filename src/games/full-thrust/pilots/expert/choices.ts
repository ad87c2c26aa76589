/** What an expert may choose. None of it names a rule: it bends the regular's play, and the regular knows the rules' policies. */
import { pilotPick } from '../../../../core/dice.js';
import { integers } from '../../../../core/memory.js';
import { Clock } from '../../resolver/geometry.js';
import { firstPivot, giveOrder, turnLimit } from '../../resolver/movement.js';
import { barred, thrustOf } from '../../resolver/ships.js';
import { Bar, Ship, Side, state, type ShipAt, type SideAt } from '../../resolver/state.js';
import { underVector } from '../../resolver/travel.js';
import { leftToPilots, numberedRules, Use } from '../../resolver/uses.js';
import { FleetNote } from '../regular/notes.js';
import { shiftOrder } from '../vector-steering.js';
import { MOST_CHOICES } from './race.js';

/** A record in `choices`. With every field 0, it is what a regular would do. */
export const enum Choice {
  Stance,
  /** Points of turn and inches of speed added to every ship's order. */
  Turn,
  Speed,
  /** One ship: in orders, it has a Turn and Speed of its own; in the firing step, it fires next. */
  Ship,
  ShipTurn,
  ShipSpeed,
  /** For FleetNote.Focus, and for the side's Overruled fields. */
  Focus,
  Rule,
  Use,
  RuleShip,
  Size,
}

export const choices = integers((MOST_CHOICES + 1) * Choice.Size);
const listed = integers(1);

export function choiceCount(): number {
  return listed[0];
}

export function choiceAt(number: number): number {
  return Math.imul(number, Choice.Size);
}

/** Starts the list anew with this one of its choices, or for -1 with the regular's. */
export function startChoices(from: number): void {
  for (let field = 0; field < Choice.Size; field++) choices[field] = from < 0 ? 0 : choices[choiceAt(from) + field];
  listed[0] = 1;
}

/** Adds a copy of the first choice, and returns its record. Once the list is full, that record is not counted. */
export function addChoice(): number {
  const choice = choiceAt(listed[0]);
  for (let field = 0; field < Choice.Size; field++) choices[choice + field] = choices[field];
  if (listed[0] < MOST_CHOICES) listed[0]++;
  return choice;
}

export function anyShipOf(side: SideAt): ShipAt {
  let ship = state[side + Side.FirstShip];
  for (let skip = pilotPick(state[side + Side.Ships]); skip > 0; skip--) ship = state[ship + Ship.Next];
  return ship;
}

/** Adds choices that go for one enemy each, for up to `most` enemies. */
export function addFocuses(side: SideAt, most: number): void {
  const enemy = state[side + Side.Enemy];
  const count = state[enemy + Side.Ships] < 2 ? 0 : Math.min(most, state[enemy + Side.Ships]);
  let ship = count === 0 ? 0 : anyShipOf(enemy);
  for (let added = 0; added < count; added++, ship = state[ship + Ship.Next] || state[enemy + Side.FirstShip])
    choices[addChoice() + Choice.Focus] = ship;
}

export function addOverruling(rule: number, use: Use, ship: ShipAt): void {
  const choice = addChoice();
  choices[choice + Choice.Rule] = rule;
  choices[choice + Choice.Use] = use;
  choices[choice + Choice.RuleShip] = ship;
}

export function forgetRulesMet(): void {
  leftToPilots.fill(0);
}

/** For each rule left to the side's pilots since `forgetRulesMet`: not using it, and using it. */
export function addOverrulings(side: SideAt, ship: ShipAt): void {
  for (let rule = 1; rule < numberedRules.length; rule++) {
    if (leftToPilots[2 * rule + state[side + Side.Index]] === 0) continue;
    addOverruling(rule, Use.Never, ship);
    addOverruling(rule, Use.Always, ship);
    if (ship === 0 && state[side + Side.Ships] > 1) addOverruling(rule, Use.Always, anyShipOf(side));
  }
}

/** Tells the side's pilots the choice's Focus and Rule. One that has none leaves what they were told before. */
export function instruct(side: SideAt, choice: number): void {
  if (choices[choice + Choice.Focus] !== 0)
    state[state[side + Side.Notes] + FleetNote.Focus] = choices[choice + Choice.Focus];
  if (choices[choice + Choice.Rule] === 0) return;
  state[side + Side.Overruled] = choices[choice + Choice.Rule];
  state[side + Side.OverruledUse] = choices[choice + Choice.Use];
  state[side + Side.OverruledShip] = choices[choice + Choice.RuleShip];
}

export function dropInstructions(side: SideAt): void {
  state[side + Side.Overruled] = state[state[side + Side.Notes] + FleetNote.Focus] = 0;
}

/** Under vector movement a point of turn stands for this many inches to one side. */
const INCHES_A_POINT = 2;

/** Adds to the turn and the speed of the ship's order, as far as its thrust allows. A manoeuvre is left as it is. */
export function bendOrder(ship: ShipAt, turn: number, speed: number): void {
  if ((turn | speed) === 0 || state[ship + Ship.Manoeuvre] !== 0 || barred(ship, Bar.Orders | Bar.SpeedChange)) return;
  if (underVector()) return shiftOrder(ship, speed, Math.imul(turn, INCHES_A_POINT));
  const thrust = thrustOf(ship);
  const now = state[ship + Ship.Velocity];
  const wanted = Math.max(0, state[ship + Ship.OrderedVelocity] + speed);
  const atRest = now === 0 && wanted === 0 && thrust > 0;
  const limit = atRest ? Clock.Half : turnLimit(ship, thrust);
  const points =
    Math.max(0 - limit, Math.min(state[ship + Ship.FirstPivot] + state[ship + Ship.SecondPivot] + turn, limit)) | 0;
  const spare = atRest ? 0 : thrust - Math.abs(points);
  const velocity = Math.max(0, now - spare, Math.min(wanted, now + spare, Clock.FastestVelocity));
  giveOrder(ship, firstPivot(points), points - firstPivot(points), velocity);
}

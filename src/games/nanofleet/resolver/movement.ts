/** Fleet Movement: the Planning Phase, and carrying a plan out. */
import { d6 } from '../../../core/dice.js';
import { routine, tracing } from '../../../core/trace.js';
import { copyPlace, runCurve, runStraight } from './geometry.js';
import { speedAfter, straightPart, turnAt } from './limits.js';
import { count, Fight, Inch, isAlive, nameOf, Side, Sides, state, Unit, Use } from './state.js';

export const enum Step {
  Fighter,
  Last = 4,
}

function describeTurn(turn: number): string {
  return turn === 0 ? 'no turn' : `${Math.abs(turn)}" turning ${turn > 0 ? 'right' : 'left'}`;
}

function hasClass(side: number, step: number): boolean {
  for (let unit = state[side + Side.First]; unit < state[side + Side.End]; unit += Unit.Size)
    if (isAlive(unit) && state[unit + Unit.Step] === step) return true;
  return false;
}

/** Where both sides have the class, the loser of a Piloting roll commits first. */
export function firstToPlan(step: number): number {
  if (!hasClass(Sides.First, step) || !hasClass(Sides.Second, step)) return Sides.First;
  let lead: number;
  do lead = d6() - d6();
  while (lead === 0);
  const first = lead > 0 ? Sides.Second : Sides.First;
  if (tracing()) routine(`${nameOf(first)} loses the Piloting roll, and plans first.`);
  return first;
}

/** Counts and announces the plan that the ship has just queued. */
export function commitPlan(ship: number): void {
  const delay = state[ship + Unit.Delay];
  if (delay > 0) count(ship, Use.DelayedResponse, 1);
  if (!tracing()) return;
  const plan = ship + Unit.Plans + 2 * delay;
  const when = state[Fight.Turn] + delay;
  routine(
    `${nameOf(ship)} plans for turn ${when}: a speed change of ${state[plan]}", ${describeTurn(state[plan + 1])}.`,
  );
}

/** Takes the next plan off the queue and sets the ship's speed. Gives the inches that it is to turn. */
export function takePlan(ship: number): number {
  const plans = ship + Unit.Plans;
  const speed = speedAfter(ship, state[ship + Unit.Speed], state[plans]);
  const turn = turnAt(speed, state[plans + 1]);
  const waiting = --state[ship + Unit.Queued];
  for (let word = 0; word < 2 * waiting; word++) state[plans + word] = state[plans + word + 2];
  state[ship + Unit.Speed] = speed;
  state[ship + Unit.Move] = Math.abs(speed) << Inch.Shift;
  if (Math.abs(speed) > state[ship + Unit.TopSpeed]) count(ship, Use.Frictionless, 1);
  return turn;
}

/** The turn is made at the start of the move if `early`, and otherwise at its end. */
export function runMove(ship: number, turn: number, early: boolean): void {
  const speed = state[ship + Unit.Speed];
  const place = ship + Unit.X;
  copyPlace(state, place, state, ship + Unit.Start);
  if (early) runCurve(state, place, turn, state[ship + Unit.Radius], speed < 0);
  else runStraight(state, place, straightPart(speed, turn));
  copyPlace(state, place, state, ship + Unit.Middle);
  if (early) runStraight(state, place, straightPart(speed, turn));
  else runCurve(state, place, turn, state[ship + Unit.Radius], speed < 0);
  if (tracing())
    routine(`${nameOf(ship)} moves ${Math.abs(speed)}"${speed < 0 ? ' astern' : ''}, with ${describeTurn(turn)}.`);
}

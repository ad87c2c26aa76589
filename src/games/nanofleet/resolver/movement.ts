/** Fleet Movement: the Planning Phase, and carrying a plan out. */
import { d6 } from '../../../core/dice.js';
import { note, tracing } from '../../../core/trace.js';
import { planMove, turnsFirst } from '../pilots/pilot.js';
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

function planClass(side: number, step: number): void {
  for (let ship = state[side + Side.First]; ship < state[side + Side.End]; ship += Unit.Size) {
    if (!isAlive(ship) || state[ship + Unit.Step] !== step) continue;
    planMove(ship, false);
    if (state[ship + Unit.Delay] > 0) count(ship, Use.DelayedResponse, 1);
    if (tracing()) {
      const delay = state[ship + Unit.Delay];
      const plan = ship + Unit.Plans + 2 * delay;
      const when = state[Fight.Turn] + delay;
      note(
        `${nameOf(ship)} plans for turn ${when}: a speed change of ${state[plan]}", ${describeTurn(state[plan + 1])}.`,
      );
    }
  }
}

/** Largest class first. Where both sides have the class, the loser of a Piloting roll commits first. */
export function planningPhase(): void {
  for (let step = Step.Last; step > Step.Fighter; step--) {
    if ((state[Fight.Steps] & (1 << step)) === 0) continue;
    let first: number = Sides.First;
    if (hasClass(Sides.First, step) && hasClass(Sides.Second, step)) {
      let lead: number;
      do lead = d6() - d6();
      while (lead === 0);
      if (lead > 0) first = Sides.Second;
      if (tracing()) note(`${nameOf(first)} loses the Piloting roll, and plans first.`);
    }
    planClass(first, step);
    planClass(state[first + Side.Enemy], step);
  }
}

export function moveShip(ship: number): void {
  if (state[ship + Unit.Step] === Step.Fighter) planMove(ship, true);
  const plans = ship + Unit.Plans;
  const speed = speedAfter(ship, state[ship + Unit.Speed], state[plans]);
  const turn = turnAt(speed, state[plans + 1]);
  const waiting = --state[ship + Unit.Queued];
  for (let word = 0; word < 2 * waiting; word++) state[plans + word] = state[plans + word + 2];
  state[ship + Unit.Speed] = speed;
  state[ship + Unit.Move] = Math.abs(speed) << Inch.Shift;
  if (Math.abs(speed) > state[ship + Unit.TopSpeed]) count(ship, Use.Frictionless, 1);

  const place = ship + Unit.X;
  const early = turnsFirst(ship, speed, turn);
  copyPlace(state, place, state, ship + Unit.Start);
  if (early) runCurve(state, place, turn, state[ship + Unit.Radius], speed < 0);
  else runStraight(state, place, straightPart(speed, turn));
  copyPlace(state, place, state, ship + Unit.Middle);
  if (early) runStraight(state, place, straightPart(speed, turn));
  else runCurve(state, place, turn, state[ship + Unit.Radius], speed < 0);
  if (tracing())
    note(`${nameOf(ship)} moves ${Math.abs(speed)}"${speed < 0 ? ' astern' : ''}, with ${describeTurn(turn)}.`);
}

/** The steps of a fight in which nobody chooses, and who won. */
import { counters, ending, Ending } from '../../../core/engine.js';
import { Outcome, SHARE_UNITS } from '../../../core/tally.js';
import { note, routine, tracing } from '../../../core/trace.js';
import { outcomeOf, sharesLost } from '../../kit/fight.js';
import { At, Boat, count, Counter, Effect, Fight, names, Side, state } from './state.js';

/** What a side's Weights add up to. */
export const WHOLE_FLEET = 1_000_000;
const WEIGHT_PER_SHARE = (WHOLE_FLEET / SHARE_UNITS) | 0;

export function canMove(boat: number): boolean {
  return state[boat + Boat.Afloat] !== 0 && (state[boat + Boat.Out] & Effect.Move) === 0;
}

export function moveBoats(): void {
  const end = state[Fight.BoatsEnd];
  for (let boat: number = At.Boats; boat < end; boat += Boat.Size) {
    const move = state[boat + Boat.Order];
    state[boat + Boat.Moved] = move;
    state[boat + Boat.X] += move;
    if (tracing() && move !== 0) {
      const way = move * state[state[boat + Boat.Side] + Side.Forward] > 0 ? 'ahead' : 'back';
      routine(`${names.get(boat)} moves ${Math.abs(move)}" ${way}.`);
    }
  }
}

export function settle(boat: number): void {
  state[boat + Boat.Out] = state[boat + Boat.Shocks];
  state[boat + Boat.Shocks] = 0;
  const damage = state[boat + Boat.Hits];
  if (damage === 0) return;
  state[boat + Boat.Hits] = 0;
  state[boat + Boat.HullLeft] -= damage;
  count(boat, Counter.Taken, damage);
  const left = state[boat + Boat.HullLeft];
  if (tracing())
    note(`${names.get(boat)} ${left > 0 ? `has ${left} of ${state[boat + Boat.Hull]} hull left` : 'is sunk'}.`);
  if (left > 0) return;
  state[boat + Boat.Afloat] = state[boat + Boat.Active] = state[boat + Boat.Aboard] = 0;
  state[boat + Boat.SunkOn] = state[Fight.Turn];
  state[state[boat + Boat.Side] + Side.Afloat]--;
}

function hasPartingShots(side: number): boolean {
  if (state[Fight.PartingShots] === 0 || state[Fight.Turn] === state[Fight.Turns]) return false;
  for (let boat = state[side + Side.First]; boat < state[side + Side.End]; boat += Boat.Size)
    if (state[boat + Boat.InWater] !== 0) return true;
  return false;
}

function isDisarmed(): boolean {
  if (state[Fight.WaterEnd] !== At.Water) return false;
  for (let boat: number = At.Boats; boat < state[Fight.BoatsEnd]; boat += Boat.Size)
    if (state[boat + Boat.Aboard] !== 0) return false;
  return true;
}

export function fightGoesOn(): boolean {
  const second = state[At.SecondSide + Side.Afloat];
  if (state[At.FirstSide + Side.Afloat] === 0) return second !== 0 && hasPartingShots(At.FirstSide);
  if (second === 0) return hasPartingShots(At.SecondSide);
  if (!isDisarmed()) return state[Fight.Turn] < state[Fight.Turns];
  if (tracing()) note('Nobody has a torpedo left.');
  return false;
}

export function decide(): Outcome {
  measureLosses(At.FirstSide);
  measureLosses(At.SecondSide);
  const onPoints = state[Fight.OnPoints] !== 0;
  const outcome = outcomeOf(state[At.FirstSide + Side.Afloat], state[At.SecondSide + Side.Afloat], onPoints);
  return outcome === Outcome.Timeout && isDisarmed() ? Outcome.Draw : outcome;
}

function measureLosses(side: number): void {
  let lost = WEIGHT_PER_SHARE >> 1;
  for (let boat = state[side + Side.First]; boat < state[side + Side.End]; boat += Boat.Size) {
    const hull = state[boat + Boat.Hull];
    lost += (Math.imul(state[boat + Boat.Weight], hull - state[boat + Boat.HullLeft]) / hull) | 0;
    counters[state[boat + Boat.Survivors]] += state[boat + Boat.Afloat];
  }
  const index = state[side + Side.Index];
  sharesLost[index] = ending[Ending.ShareLost + index] = (lost / WEIGHT_PER_SHARE) | 0;
}

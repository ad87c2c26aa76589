/** The sonar phase: every boat, on active or passive sonar, rolls to acquire each enemy. */
import { roll } from '../../../core/dice.js';
import { routine, tracing } from '../../../core/trace.js';
import { acquireChance } from '../rules/sonar.js';
import {
  At,
  Boat,
  count,
  Counter,
  Effect,
  enemyOf,
  Fight,
  lockOf,
  names,
  rangeTo,
  Side,
  sonarTable,
  state,
} from './state.js';

export function canListen(boat: number): boolean {
  return state[boat + Boat.Afloat] !== 0 && (state[boat + Boat.Out] & Effect.Sonar) === 0;
}

/** Gives the chance that the roll had, or 0 if it failed. */
function acquire(boat: number, target: number): number {
  const range = rangeTo(state[boat + Boat.X], target);
  const active = state[boat + Boat.Active];
  const chance = acquireChance(sonarTable, range, active, state[target + Boat.Active], state[target + Boat.Stealth]);
  const found = roll(100) <= chance;
  if (tracing()) {
    const result = `${found ? 'acquires' : 'fails to acquire'} ${names.get(target)} at ${range}"`;
    routine(`${names.get(boat)}, on ${active ? 'active' : 'passive'} sonar, ${result} (${chance}%).`);
  }
  return found ? chance : 0;
}

export function sonarPhase(): void {
  const end = state[Fight.BoatsEnd];
  for (let boat: number = At.Boats; boat < end; boat += Boat.Size) {
    count(boat, Counter.ActiveSonar, state[boat + Boat.Active]);
    const enemy = enemyOf(boat);
    const listening = canListen(boat);
    for (let target = state[enemy + Side.First]; target < state[enemy + Side.End]; target += Boat.Size)
      state[lockOf(boat, target)] = listening && state[target + Boat.Afloat] !== 0 ? acquire(boat, target) : 0;
  }
}

/** The S6 torpedo's interceptor mode. */
import { note, tracing } from '../../../../core/trace.js';
import { nameOf } from '../../resolver/narration.js';
import { barred, freeFirecons, ready } from '../../resolver/ships.js';
import { Bar, Fight, Ship, state, System, type SystemAt } from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { INTERCEPTING } from './defence.js';

export const ID = 'stutter-6-torpedo';
export const INTERCEPTOR = ruleNumber(ID);

export function mayIntercept(tube: SystemAt): boolean {
  const ship = state[tube + System.Ship];
  return state[ship + Ship.Fighting] !== 0 && ready(tube) && freeFirecons(ship) > 0 && !barred(ship, Bar.PointDefence);
}

/** For this turn the tube takes a firecon, and acts as a PDS. */
export function intercept(tube: SystemAt): void {
  const ship = state[tube + System.Ship];
  state[tube + INTERCEPTING] = state[tube + System.BusyTurn] = state[Fight.Turn];
  state[ship + Ship.FireconsInUse]++;
  countUse(INTERCEPTOR, ship);
  if (tracing()) note(`${nameOf(ship)} sets its ${nameOf(tube)} to interceptor mode.`);
}

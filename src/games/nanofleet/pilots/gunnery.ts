/** Which units fire together. */
import { shooters, volley } from '../resolver/fire.js';
import { isAlive, punchOf, Side, state, toughnessOf, Unit } from '../resolver/state.js';
import { chooseAim } from './targets.js';

/** Pilots stop adding units to a volley once its mean damage is this many halves of what the target can take. */
const ENOUGH_HALVES = 3;

/** Every unit of one side and class attacks. Those that are coordinated and share a target combine their fire. */
export function fireStep(side: number, step: number): void {
  const end = state[side + Side.End];
  for (let unit = state[side + Side.First]; unit < end; unit += Unit.Size)
    state[unit + Unit.Aim] = isAlive(unit) && state[unit + Unit.Step] === step ? chooseAim(unit) : 0;
  for (let unit = state[side + Side.First]; unit < end; unit += Unit.Size) {
    const target = aimOf(unit);
    if (target === 0) continue;
    const enough = toughnessOf(target);
    let punch = punchOf(unit);
    let units = 1;
    shooters[0] = unit;
    if (state[unit + Unit.Coordinated] !== 0) {
      for (let other = unit + Unit.Size; other < end && 2 * punch < ENOUGH_HALVES * enough; other += Unit.Size) {
        if (state[other + Unit.Coordinated] === 0 || aimOf(other) !== target) continue;
        state[other + Unit.Aim] = 0;
        punch += punchOf(other);
        shooters[units++] = other;
      }
    }
    volley(units, target);
  }
}

function aimOf(unit: number): number {
  if (state[unit + Unit.Aim] !== 0 && !isAlive(state[unit + Unit.Aim])) state[unit + Unit.Aim] = chooseAim(unit);
  return state[unit + Unit.Aim];
}

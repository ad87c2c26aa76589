import { listen } from '../../resolver/hooks.js';
import { Ship, state, System, SystemSpacing, type ShipAt } from '../../resolver/state.js';
import { mayAimAt, NEEDLES_AIMED_AT, onNeedleAim } from './needles.js';

const LAST_FIRECON_WORTH = 1000;

/** The system whose loss would hurt the ship most, or 0. */
export function needleTarget(ship: ShipAt): number {
  let weapons = 0;
  let best = 0;
  let bestWorth = 0;
  const firecons = state[ship + Ship.Firecons];
  for (
    let system = state[ship + Ship.Systems];
    system < state[ship + Ship.SystemsEnd];
    system += SystemSpacing.Stride
  ) {
    if (!mayAimAt(system)) continue;
    let worth = 1 + state[system + System.RepairWorth];
    if (system < state[ship + Ship.WeaponsEnd]) weapons += worth;
    if (state[system + System.Provides] === Ship.Firecons)
      worth = firecons === 1 ? LAST_FIRECON_WORTH : weapons >> (firecons - 1);
    if (worth > bestWorth) {
      best = system;
      bestWorth = worth;
    }
  }
  return best;
}

export function needlePolicy(): void {
  listen(onNeedleAim, aim);
}

function aim(target: ShipAt): void {
  state[target + NEEDLES_AIMED_AT] = needleTarget(target);
}

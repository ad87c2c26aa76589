import { d6 } from '../../../../core/dice.js';
import { note, tracing } from '../../../../core/trace.js';
import { inflict, settle } from '../../resolver/damage.js';
import { onBeforeMovement } from '../../resolver/hooks.js';
import { nameOf, plural } from '../../resolver/narration.js';
import { ordinary, within } from '../../resolver/orders.js';
import { partiesOf } from '../../resolver/repair.js';
import { thrustOf } from '../../resolver/ships.js';
import { Ship, shipField, state, System, type ShipAt } from '../../resolver/state.js';
import { ruleNumber } from '../../resolver/uses.js';
import { currentLevel, NO_CHECK } from '../../services/current-level.js';
import { addManoeuvre } from '../../services/manoeuvres.js';
import { ownGoals } from '../../services/own-goals.js';
import type { Mechanics } from '../rule.js';

const ID = 'afterburners';
export const AFTERBURNERS = ruleNumber(ID);
const BURNER = shipField();
export const UNITS_LEFT = shipField();
export const SAFE_THRUST = 15;

/** The fewest units that make the ship's order legal. */
export function unitsNeeded(ship: ShipAt): number {
  const thrust = thrustOf(ship);
  let total = thrust;
  while (!within(ship, total)) total++;
  return total - thrust;
}

export function unitsReady(ship: ShipAt): number {
  const left = state[ship + UNITS_LEFT];
  return left !== 0 && state[state[ship + BURNER] + System.Working] !== 0 ? left : 0;
}

function permitted(ship: ShipAt): boolean {
  return unitsReady(ship) !== 0 && ordinary(ship, thrustOf(ship) + unitsReady(ship));
}

function burn(ship: ShipAt): void {
  const units = unitsNeeded(ship);
  state[ship + UNITS_LEFT] -= units;
  if (tracing())
    note(`${nameOf(ship)} burns ${plural(units, 'afterburner unit')}, leaving ${state[ship + UNITS_LEFT]}.`);
  const failsOn = currentLevel(ship);
  if (state[ship + Ship.ThrustUsed] <= SAFE_THRUST || failsOn === NO_CHECK) return;
  for (let crew = partiesOf(ship); crew > 0; crew--) {
    const lost = d6() >= failsOn;
    if (tracing()) note(`A crew unit ${lost ? 'is lost, with its hull box, to' : 'bears'} thrust over ${SAFE_THRUST}.`);
    if (!lost) continue;
    state[ship + Ship.Crew]--;
    inflict(ship, 0, 1, state[state[ship + BURNER] + System.Counter]);
  }
  settle(ship);
}

export const burning: Mechanics = {
  install(build) {
    for (const { at, ship, plan } of build.systemsOf(ID)) {
      state[ship.at + BURNER] = at;
      state[ship.at + UNITS_LEFT] += Number(plan.data!.units);
      if (ship.design.thrust + state[ship.at + UNITS_LEFT] > SAFE_THRUST)
        state[at + System.Counter] = ownGoals(build, ship.side, 'afterburner strain');
    }
    addManoeuvre(AFTERBURNERS, permitted, burn, onBeforeMovement);
  },
};

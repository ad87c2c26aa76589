import { note, tracing } from '../../../../core/trace.js';
import { thresholdCheck } from '../../resolver/damage.js';
import { listen, onAfterMovement, onLeg, onTurnStart, Priority } from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { perPlan } from '../../resolver/per-plan.js';
import { firstShip, nextShip, screensOf } from '../../resolver/ships.js';
import { Bar, Fight, Ship, shipField, state, type ShipAt } from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { inside } from '../../services/sight.js';
import type { Mechanics } from '../rule.js';
import { legCrosses, placeAnomalies } from './anomalies.js';

const ID = 'energy-field';
const ENERGY_FIELD = ruleNumber(ID);
const FAILS_ON = 4;
const DEAD = Bar.Fire | Bar.Launch | Bar.PointDefence | Bar.Screens;
/** The last turn in which the ship was checked for entering a field. */
const CHECKED_TURN = shipField();
export const fields = perPlan<number>();

export function failsOn(ship: ShipAt): number {
  return FAILS_ON + screensOf(ship);
}

function inField(ship: ShipAt): boolean {
  for (let index = 0; index < fields.length; index++) {
    if (inside(fields[index], state[ship + Ship.X], state[ship + Ship.Y])) return true;
  }
  return false;
}

function flyThrough(ship: ShipAt): void {
  if (state[ship + CHECKED_TURN] === state[Fight.Turn] || state[ship + Ship.Fighting] === 0) return;
  for (let index = 0; index < fields.length; index++) {
    const field = fields[index];
    if (!legCrosses(field, ship) || inside(field, state[ship + Ship.FromX], state[ship + Ship.FromY])) continue;
    state[ship + CHECKED_TURN] = state[Fight.Turn];
    countUse(ENERGY_FIELD, ship);
    if (tracing()) note(`${nameOf(ship)} flies into the ${nameOf(field)}.`);
    return thresholdCheck(ship, failsOn(ship));
  }
}

/** Launches come before movement, while the ship is still in the field. */
function barLaunches(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    if (inField(ship)) state[ship + Ship.Barred] |= Bar.Launch;
  }
}

function shutDown(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    if (!inField(ship)) continue;
    state[ship + Ship.Barred] |= DEAD;
    countUse(ENERGY_FIELD, ship);
    if (tracing()) note(`${nameOf(ship)} ends its move in an energy field, where none of its systems work.`);
  }
}

export const energyFieldMechanics: Mechanics = {
  install(build) {
    placeAnomalies(build, ID, ENERGY_FIELD, fields);
    listen(onTurnStart, barLaunches, Priority.First);
    listen(onLeg, flyThrough);
    listen(onAfterMovement, shutDown, Priority.Early);
  },
};

import { integers } from '../../../../core/memory.js';
import { note, tracing } from '../../../../core/trace.js';
import { thresholdCheck } from '../../resolver/damage.js';
import { onAfterMovement, onLeg, onTurnStart, listen } from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { firstShip, nextShip, screensOf } from '../../resolver/ships.js';
import { Bar, Fight, Ship, shipField, state, type ShipAt } from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { Chart } from '../../pilots/helm.js';
import { NEW_RULES, type WholeRule } from '../rule.js';
import { ANOMALY_GAPS, ANOMALY_READING, legCrosses, placeAnomalies } from './anomalies.js';
import { Circle, inside } from '../../services/sight.js';

const ID = 'energy-field';
const ENERGY_FIELD = ruleNumber(ID);
const FAILS_ON = 4;
const DEAD = Bar.Fire | Bar.Launch | Bar.PointDefence | Bar.Screens;
/** The last turn in which the ship was checked for entering a field. */
const CHECKED_TURN = shipField();
const firstField = integers(1);

function failsOn(ship: ShipAt): number {
  return FAILS_ON + screensOf(ship);
}

function inField(ship: ShipAt): boolean {
  for (let field = firstField[0]; field !== 0; field = state[field + Circle.Next]) {
    if (inside(field, state[ship + Ship.X], state[ship + Ship.Y])) return true;
  }
  return false;
}

function flyThrough(ship: ShipAt): void {
  if (state[ship + CHECKED_TURN] === state[Fight.Turn] || state[ship + Ship.Fighting] === 0) return;
  for (let field = firstField[0]; field !== 0; field = state[field + Circle.Next]) {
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

export const energyField: WholeRule = {
  id: ID,
  title: 'Energy field',
  kind: 'terrain',
  source: { document: NEW_RULES, heading: 'Energy Field' },
  summary:
    'A ship that flies into it checks every system, losing it on 4+ and a core system on 5+, with one more needed for each screen level. A ship that ends its move inside can use no system that turn. Nobody fires through it.',
  cost: 'None.',
  reading: `It is a circle, of the \`radius\` that the scenario sets. A ship checks at most once a turn, on the way in, and not for staying or leaving. No weapon can reach a ship inside, but its crew can still repair. ${ANOMALY_READING} Pilots steer round it, less warily the better their screens.`,
  standIns: ['The source gives an energy field no size. Where the scenario sets no radius, ours is 4".'],
  gaps: ANOMALY_GAPS,
  trial: { terrain: [{ type: ID }] },
  terrain: { keys: { radius: { decimal: [0.5, 48], default: 4, about: 'its radius in inches' } } },
  install(build) {
    firstField[0] = placeAnomalies(build, ID, ENERGY_FIELD, (ship) => (7 - failsOn(ship)) * Chart.Peak);
    listen(onTurnStart, barLaunches);
    listen(onLeg, flyThrough);
    listen(onAfterMovement, shutDown);
  },
};

import { d6 } from '../../../../core/dice.js';
import { Mistake } from '../../../../core/problems.js';
import { note, tracing } from '../../../../core/trace.js';
import { inflict, settle } from '../../resolver/damage.js';
import { onBeforeMovement, listen } from '../../resolver/hooks.js';
import { onOrder } from '../../pilots/hooks.js';
import { turnLimit } from '../../resolver/movement.js';
import { nameOf, plural } from '../../resolver/narration.js';
import { partiesOf } from '../../resolver/repair.js';
import { thrustOf } from '../../resolver/ships.js';
import { Ship, shipField, state, System, type ShipAt } from '../../resolver/state.js';
import { ruleNumber } from '../../resolver/uses.js';
import { Chart } from '../../pilots/helm.js';
import { considerOrders } from '../../pilots/pilot.js';
import { ownGoals } from '../../services/own-goals.js';
import { NEW_ISRAEL, type WholeRule } from '../rule.js';
import { currentLevel, NO_CHECK } from '../../services/current-level.js';
import { mayOrder, ordinary, pointsTurned } from '../../resolver/orders.js';
import { addManoeuvre } from '../../services/manoeuvres.js';
import { dropAlternative, beginAlternative, endAlternative } from '../../services/manoeuvres.policy.js';
import { risk } from '../../services/stakes.policy.js';

const ID = 'afterburners';
const AFTERBURNERS = ruleNumber(ID);
const BURNER = shipField();
export const UNITS_LEFT = shipField();
const LARGEST_HOST = 30;
const SAFE_THRUST = 15;
/** What a unit might be worth on a later turn. */
const UNIT_SCORE = 15;

/** The fewest units that make the ship's order legal. */
function unitsNeeded(ship: ShipAt): number {
  const thrust = thrustOf(ship);
  let total = Math.max(thrust, state[ship + Ship.ThrustUsed]);
  while (turnLimit(ship, total) < pointsTurned(ship)) total++;
  return total - thrust;
}

export function unitsReady(ship: ShipAt): number {
  const left = state[ship + UNITS_LEFT];
  return left !== 0 && state[state[ship + BURNER] + System.Working] !== 0 ? left : 0;
}

function permitted(ship: ShipAt): boolean {
  return unitsReady(ship) !== 0 && ordinary(ship, thrustOf(ship) + unitsReady(ship));
}

function weighBurn(ship: ShipAt): void {
  const left = unitsReady(ship);
  if (left === 0 || !mayOrder(AFTERBURNERS, ship)) return;
  for (let units = Math.min(2, left); ; units = Math.min(2 * units, left)) {
    const thrust = thrustOf(ship) + units;
    beginAlternative(ship);
    considerOrders(ship, thrust, turnLimit(ship, thrust));
    const needed = unitsNeeded(ship);
    const strain = state[ship + Ship.ThrustUsed] > SAFE_THRUST ? risk(currentLevel(ship), Chart.Peak) : 0;
    if (needed === 0) dropAlternative(ship);
    else endAlternative(AFTERBURNERS, ship, needed * UNIT_SCORE + strain);
    if (units === left) return;
  }
}

export function burn(ship: ShipAt): void {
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

export const afterburners: WholeRule = {
  id: ID,
  title: 'Afterburners',
  kind: 'system',
  source: { document: NEW_ISRAEL, heading: 'Afterburners' },
  summary: `Each unit adds 1 thrust once, and the turning allowance follows the total. In a turn of more than ${SAFE_THRUST} thrust, each crew unit makes a check, and one that fails is lost with its hull box.`,
  cost: `1% of mass for every 2 units, at 1 point per mass. Only for ships of mass ${LARGEST_HOST} or less.`,
  reading:
    'Mass is rounded up once, on the total. All the units are one system at a threshold check, and they work without the main drive. Crew checks are at current level.',
  policy: 'When the better position is worth more than keeping the units for later.',
  trial: { once: true, largestHost: LARGEST_HOST },
  system: {
    pooled: true,
    keys: { units: { whole: [1, 100], default: 6, about: 'points of extra thrust, each used once' } },
    fit({ count, options }, context) {
      if (context.mass > LARGEST_HOST) {
        throw new Mistake(
          `Afterburners fit ships of mass ${LARGEST_HOST} or less, and this is mass ${context.mass}.`,
          'Take them out, or use a smaller hull.',
        );
      }
      const units = count * Number(options.units);
      const mass = Math.ceil((context.mass * units) / 200);
      return { name: 'afterburner', mass, points: mass, worth: mass, data: { units } };
    },
  },
  install(build) {
    for (const { at, ship, plan } of build.systemsOf(ID)) {
      state[ship.at + BURNER] = at;
      state[ship.at + UNITS_LEFT] += Number(plan.data!.units);
      if (ship.design.thrust + state[ship.at + UNITS_LEFT] > SAFE_THRUST)
        state[at + System.Counter] = ownGoals(build, ship.side, 'afterburner strain');
    }
    listen(onOrder, weighBurn);
    addManoeuvre(AFTERBURNERS, permitted, burn, onBeforeMovement);
  },
};

import { note, tracing } from '../../../../core/trace.js';
import { checkSystem } from '../../resolver/damage.js';
import { onBeforeMovement, listen } from '../../resolver/hooks.js';
import { onOrder } from '../../pilots/hooks.js';
import { holdCourse, turnLimit } from '../../resolver/movement.js';
import { nameOf } from '../../resolver/narration.js';
import { thrustOf } from '../../resolver/ships.js';
import { Ship, state, type ShipAt } from '../../resolver/state.js';
import { ruleNumber } from '../../resolver/uses.js';
import { Chart } from '../../pilots/helm.js';
import { considerOrders } from '../../pilots/pilot.js';
import { NEW_ISRAEL, type WholeRule } from '../rule.js';
import { currentLevel } from '../../services/current-level.js';
import { mayOrder, ordinary } from '../../resolver/orders.js';
import { addManoeuvre } from '../../services/manoeuvres.js';
import { beginAlternative, endAlternative } from '../../services/manoeuvres.policy.js';
import { driveHitScore, risk } from '../../services/stakes.policy.js';

const REDLINE = ruleNumber('redlined-engines');
/** A failed drive also spoils this turn's order. */
const SPOILT_ORDER = Chart.Peak >> 1;

export function redlined(thrust: number): number {
  return ((4 * thrust) / 3) | 0;
}

function weighRedline(ship: ShipAt): void {
  if (!mayOrder(REDLINE, ship)) return;
  const thrust = redlined(thrustOf(ship));
  if (thrust === thrustOf(ship)) return;
  beginAlternative(ship);
  considerOrders(ship, thrust, turnLimit(ship, thrust));
  endAlternative(REDLINE, ship, risk(currentLevel(ship), driveHitScore(ship) + SPOILT_ORDER));
}

function permitted(ship: ShipAt): boolean {
  return ordinary(ship, redlined(thrustOf(ship)));
}

function redline(ship: ShipAt): void {
  if (tracing()) note(`${nameOf(ship)} redlines its engines, for thrust ${redlined(thrustOf(ship))}.`);
  if (!checkSystem(state[ship + Ship.Drive], currentLevel(ship)) || permitted(ship)) return;
  holdCourse(ship);
  if (tracing()) note(`${nameOf(ship)} can no longer carry out its order.`);
}

export const redlinedEngines: WholeRule = {
  id: 'redlined-engines',
  title: 'Redlined engines',
  kind: 'option',
  source: { document: NEW_ISRAEL, heading: 'Redlined Engines' },
  summary: 'A ship has a third more thrust for one turn, rounded down.',
  cost: 'The main drive makes a check at current level before the ship moves.',
  reading:
    '33% is a third, so thrust 3 becomes 4. The turning allowance follows the new thrust. If the drive fails and the order is now beyond it, the ship holds course and speed.',
  policy: 'When the better position outweighs the chance of a damaged drive.',
  install() {
    listen(onOrder, weighRedline);
    addManoeuvre(REDLINE, permitted, redline, onBeforeMovement);
  },
};

import { note, tracing } from '../../../../core/trace.js';
import { listen } from '../../resolver/hooks.js';
import { onOrder } from '../../pilots/hooks.js';
import { turnLimit } from '../../resolver/movement.js';
import { nameOf } from '../../resolver/narration.js';
import { thrustOf } from '../../resolver/ships.js';
import { Ship, state, type ShipAt } from '../../resolver/state.js';
import { ruleNumber } from '../../resolver/uses.js';
import { considerSpeeds } from '../../pilots/pilot.js';
import { NEW_ISRAEL, type WholeRule } from '../rule.js';
import { mayOrder, pointsTurned, within } from '../../resolver/orders.js';
import { addManoeuvre } from '../../services/manoeuvres.js';
import { beginAlternative, endAlternative } from '../../services/manoeuvres.policy.js';

const SIDE_SLIP = ruleNumber('side-slip');

function weighSlip(ship: ShipAt): void {
  if (!mayOrder(SIDE_SLIP, ship)) return;
  const thrust = thrustOf(ship);
  const limit = turnLimit(ship, thrust);
  if (limit < 2) return;
  beginAlternative(ship);
  for (let points = 2; points <= limit; points++) {
    const first = points >> 1;
    considerSpeeds(ship, first, first - points, thrust - points);
    considerSpeeds(ship, 0 - first, points - first, thrust - points);
  }
  endAlternative(SIDE_SLIP, ship, 0);
}

/** The pivots go opposite ways, with the smaller half first. */
function permitted(ship: ShipAt): boolean {
  const first = state[ship + Ship.FirstPivot];
  const opposite = Math.imul(first, state[ship + Ship.SecondPivot]) < 0;
  return opposite && Math.abs(first) === pointsTurned(ship) >> 1 && within(ship, thrustOf(ship));
}

function narrateSlip(ship: ShipAt): void {
  if (!tracing()) return;
  const [first, second] = [state[ship + Ship.FirstPivot], state[ship + Ship.SecondPivot]].map(
    (points) => `${Math.abs(points)} to ${points > 0 ? 'starboard' : 'port'}`,
  );
  note(`${nameOf(ship)} side-slips: ${first}, then ${second}.`);
}

export const sideSlip: WholeRule = {
  id: 'side-slip',
  title: 'Side-slip',
  kind: 'option',
  source: { document: NEW_ISRAEL, heading: 'Side-Slip' },
  summary: 'A turn of two points or more may go one way at the start of the move, and the other way at its middle.',
  cost: 'The thrust of the whole turn.',
  reading: 'The points are split as in any turn, with the smaller half first.',
  policy: 'When it ends in a better place than any plain order.',
  install() {
    listen(onOrder, weighSlip);
    addManoeuvre(SIDE_SLIP, permitted, narrateSlip);
  },
};

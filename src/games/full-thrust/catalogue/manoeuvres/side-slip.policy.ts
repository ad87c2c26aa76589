import { onOrder } from '../../pilots/hooks.js';
import { considerSpeeds } from '../../pilots/pilot.js';
import { listen } from '../../resolver/hooks.js';
import { turnLimit } from '../../resolver/movement.js';
import { mayOrder } from '../../resolver/orders.js';
import { thrustOf } from '../../resolver/ships.js';
import type { ShipAt } from '../../resolver/state.js';
import { beginAlternative, endAlternative } from '../../services/manoeuvres.policy.js';
import type { PilotPolicy } from '../rule.js';
import { SIDE_SLIP } from './side-slip.js';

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

export const slippingPolicy: PilotPolicy = () => listen(onOrder, weighSlip);

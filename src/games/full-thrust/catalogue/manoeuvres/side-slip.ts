import { note, tracing } from '../../../../core/trace.js';
import { nameOf } from '../../resolver/narration.js';
import { pointsTurned, within } from '../../resolver/orders.js';
import { thrustOf } from '../../resolver/ships.js';
import { Ship, state, type ShipAt } from '../../resolver/state.js';
import { ruleNumber } from '../../resolver/uses.js';
import { addManoeuvre } from '../../services/manoeuvres.js';
import type { Mechanics } from '../rule.js';

export const SIDE_SLIP = ruleNumber('side-slip');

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

export const slipping: Mechanics = { install: () => addManoeuvre(SIDE_SLIP, permitted, narrateSlip) };

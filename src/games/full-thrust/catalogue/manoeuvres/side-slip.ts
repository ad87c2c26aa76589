import { note, tracing } from '../../../../core/trace.js';
import { onOrder } from '../../resolver/hooks.js';
import { turnLimit } from '../../resolver/movement.js';
import { nameOf } from '../../resolver/narration.js';
import { thrustOf } from '../../resolver/ships.js';
import { Ship, state } from '../../resolver/state.js';
import { tactic } from '../../resolver/tactics.js';
import { considerSpeeds } from '../../tactics/pilot.js';
import { NEW_ISRAEL, type Rule } from '../rule.js';
import { beginTrial, carryOut, endTrial, mayTry } from './orders.js';

const SIDE_SLIP = tactic('side-slip');
/** The charts do not see that a slip spoils the enemy’s guess. This allowance did best in trial fights. */
const STEADY_BOW = 800;

function weighSlip(ship: number): void {
  if (!mayTry(SIDE_SLIP, ship)) return;
  const thrust = thrustOf(ship);
  const limit = turnLimit(ship, thrust);
  if (limit < 2) return;
  beginTrial(ship);
  for (let points = 2; points <= limit; points++) {
    const first = points >> 1;
    considerSpeeds(ship, first, first - points, thrust - points);
    considerSpeeds(ship, 0 - first, points - first, thrust - points);
  }
  endTrial(SIDE_SLIP, ship, -STEADY_BOW);
}

function narrateSlip(ship: number): void {
  if (!tracing()) return;
  const [first, second] = [state[ship + Ship.FirstPivot], state[ship + Ship.SecondPivot]].map(
    (points) => `${Math.abs(points)} to ${points > 0 ? 'starboard' : 'port'}`,
  );
  note(`${nameOf(ship)} side-slips: ${first}, then ${second}.`);
}

export const sideSlip: Rule = {
  id: 'side-slip',
  title: 'Side-slip',
  kind: 'option',
  source: { document: NEW_ISRAEL, heading: 'Side-Slip' },
  summary: 'A turn of two points or more may go one way at the start of the move, and the other way at its middle.',
  cost: 'The thrust of the whole turn.',
  reading: 'The points are split as in any turn, with the smaller half first.',
  policy:
    'Unless a plain order ends in a far better place: stepping out of the enemy’s line with the bow steady usually pays.',
  install() {
    onOrder.push(weighSlip);
    carryOut(SIDE_SLIP, narrateSlip);
  },
};

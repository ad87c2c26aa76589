import { Chart, helm, Helm, NO_SCORE } from '../../pilots/helm.js';
import { onOrder } from '../../pilots/hooks.js';
import { consider } from '../../pilots/pilot.js';
import { listen } from '../../resolver/hooks.js';
import { firstPivot, turnLimit } from '../../resolver/movement.js';
import { mayOrder } from '../../resolver/orders.js';
import { barred, thrustOf } from '../../resolver/ships.js';
import { Bar, Fight, Inch, Ship, state, type ShipAt } from '../../resolver/state.js';
import { currentLevel } from '../../services/current-level.js';
import { beginAlternative, endAlternative } from '../../services/manoeuvres.policy.js';
import {
  driveHitScore,
  expectedFire,
  fireScore,
  foreseeShot,
  measureFirepower,
  risk,
} from '../../services/stakes.policy.js';
import type { PilotPolicy } from '../rule.js';
import { errorOf, INCHES_PER_THRUST, JUMP, longestJump, shift } from './short-range-jump.js';

const STEP = 5;
/** The pilot's charts reach no further. */
const LONGEST_WEIGHED = 80;
/** The charts prize closing the range, which does not pay in itself; and the ship cannot change speed next turn. */
const RELUCTANCE = Chart.Peak;

/** Scores the jump as a straight move that began further on. */
function weighLength(ship: ShipAt, length: number): void {
  const course = state[ship + Ship.Course];
  const lead = length - state[ship + Ship.Velocity];
  const safe = helm[Helm.SafeVelocity];
  beginAlternative(ship);
  shift(ship, course, lead);
  helm[Helm.Ahead] -= lead << Inch.Shift;
  helm[Helm.SafeVelocity] = -1;
  consider(ship, 0, 0, state[ship + Ship.Velocity]);
  foreseeShot(ship);
  // Room to be wrong in: the worst error, and next turn's move, which cannot be slowed.
  const room = ((errorOf(ship, length, 6) >> 1) + 2 * state[ship + Ship.Velocity]) << Inch.Shift;
  const cramped =
    Math.abs(state[ship + Ship.X]) + room > state[Fight.HalfLength] ||
    Math.abs(state[ship + Ship.Y]) + room > state[Fight.HalfWidth];
  helm[Helm.SafeVelocity] = safe;
  helm[Helm.Ahead] += lead << Inch.Shift;
  shift(ship, course, 0 - lead);
  if (cramped) helm[Helm.BestScore] = NO_SCORE;
  // A ship that is far outranged gives up no fire, and is spared turns of the enemy's.
  const outranged = state[ship + Ship.Reach] < state[state[ship + Ship.Quarry] + Ship.Reach] >> 1;
  const cost =
    (outranged ? 0 : RELUCTANCE + fireScore(ship, expectedFire(ship))) + risk(currentLevel(ship), driveHitScore(ship));
  endAlternative(JUMP, ship, cost, length);
}

function coast(ship: ShipAt): void {
  const limit = turnLimit(ship, thrustOf(ship));
  helm[Helm.BestScore] = NO_SCORE;
  for (let points = 0; points <= limit; points = points > 0 ? 0 - points : 1 - points)
    consider(ship, firstPivot(points), points - firstPivot(points), state[ship + Ship.Velocity]);
}

function weighJump(ship: ShipAt): void {
  if (barred(ship, Bar.SpeedChange)) return coast(ship);
  if (!mayOrder(JUMP, ship)) return;
  const longest = Math.min(LONGEST_WEIGHED, longestJump(ship));
  for (let length = INCHES_PER_THRUST; length <= longest; length += STEP) weighLength(ship, length);
}

export const jumpingPolicy: PilotPolicy = (build) => {
  measureFirepower(build);
  listen(onOrder, weighJump);
};

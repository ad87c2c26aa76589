/** Where ships will be after this turn's move: a friend by its orders, an enemy by what anyone can see. */
import { integers } from '../../../core/memory.js';
import { ahead, squared, toStarboard, turned } from '../resolver/geometry.js';
import { firstPivot, turnLimit } from '../resolver/movement.js';
import { thrustOf } from '../resolver/ships.js';
import { Fight, Inch, Ship, state, type ShipAt } from '../resolver/state.js';
import { flight, Flight, plotOrder, underVector } from '../resolver/travel.js';
import { nearestEnemy } from '../pilots/pilot.js';
import { leadX, leadY } from './leading.policy.js';

export const enum Spot {
  X,
  Y,
  Size,
}

/** The answer of the last reckoning. */
export const spot = integers(Spot.Size);

const NEAR = 30 * Inch.Units;
/** So that a 3" burst still catches a ship that does not brake. */
const MOST_BRAKING = 3;

function fly(ship: ShipAt, first: number, second: number, velocity: number, burns = 0): void {
  plotOrder(ship, first, second, velocity, burns);
  spot[Spot.X] = state[ship + Ship.X] + flight[Flight.X];
  spot[Spot.Y] = state[ship + Ship.Y] + flight[Flight.Y];
}

/** For a ship of one's own side only. */
export function reckonFriend(ship: ShipAt): void {
  fly(
    ship,
    state[ship + Ship.FirstPivot],
    state[ship + Ship.SecondPivot],
    state[ship + Ship.OrderedVelocity],
    state[ship + Ship.Burns],
  );
}

/** An enemy is taken to brake once a foe is near, and to turn if it has overshot; under vector movement, to drift. */
export function reckonEnemy(ship: ShipAt): void {
  const foe = state[Fight.Moving] === 0 || underVector() ? 0 : nearestEnemy(ship);
  if (foe === 0) return fly(ship, 0, 0, state[ship + Ship.Velocity]);
  const dx = leadX(foe, 1) - state[ship + Ship.X];
  const dy = leadY(foe, 1) - state[ship + Ship.Y];
  const course = state[ship + Ship.Course];
  const way = toStarboard(course, dx, dy) < 0 ? -1 : 1;
  let points = 0;
  const thrust = thrustOf(ship);
  for (let left = ahead(course, dx, dy) > 0 ? 0 : turnLimit(ship, thrust); left > 0; left--) {
    if (ahead(turned(course, points + way), dx, dy) <= ahead(turned(course, points), dx, dy)) break;
    points += way;
  }
  const braking = squared(dx, dy) < NEAR * NEAR ? Math.min(MOST_BRAKING, thrust >> 1) : 0;
  fly(ship, firstPivot(points), points - firstPivot(points), Math.max(0, state[ship + Ship.Velocity] - braking));
}

/** How far out the guess of an enemy's place may well be. */
export function doubtAbout(ship: ShipAt): number {
  return state[Fight.Moving] === 0 ? 0 : thrustOf(ship) << (Inch.Shift - 1);
}

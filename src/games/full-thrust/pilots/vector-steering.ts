/** Finding the vector order that comes nearest to a wanted change of vector. */
import { integers } from '../../../core/memory.js';
import { burnX, burnY, driveBurns, pushOf, thrusterPush } from '../resolver/burns.js';
import { ahead, Clock, squared, stepX, stepY, toStarboard, turned } from '../resolver/geometry.js';
import { thrustOf } from '../resolver/ships.js';
import { Inch, Ship, state, type ShipAt } from '../resolver/state.js';
import { driftX, driftY } from '../resolver/travel.js';
import { giveVectorOrder, rotationCost, thrustersFor, wholeInches } from '../resolver/vector.js';
import { fullBurn, fullPush, mayPush, nextRotation } from './vector-orders.js';

/** What is wanted, in the ship's frame, and the nearest order so far. */
const enum Wish {
  Ahead,
  Starboard,
  Rotation,
  /** What each point off that rotation weighs, as a miss of so many units. */
  FacingWeight,
  Miss,
  BestRotation,
  BestBurns,
  Size,
}
const wish = integers(Wish.Size);

/** The points between two rotations, the short way round. */
export function pointsApart(rotation: number, other: number): number {
  const points = turned(turned(0, rotation), 0 - other);
  return Math.min(points, Clock.Points - points);
}

function weigh(rotation: number, burns: number): void {
  const miss =
    squared(wish[Wish.Starboard] - burnX(0, rotation, burns), wish[Wish.Ahead] - burnY(0, rotation, burns)) +
    squared(Math.imul(pointsApart(rotation, wish[Wish.Rotation]), wish[Wish.FacingWeight]), 0);
  if (miss >= wish[Wish.Miss]) return;
  wish[Wish.Miss] = miss;
  wish[Wish.BestRotation] = rotation;
  wish[Wish.BestBurns] = burns;
}

/** Weighs this push with the burn, along each line that the drive can take, that best makes up the rest. */
function weighBurns(ship: ShipAt, rotation: number, push: number): void {
  const starboard = wish[Wish.Starboard] - burnX(0, 0, push);
  const forward = wish[Wish.Ahead] - burnY(0, 0, push);
  const full = fullBurn(thrustOf(ship), rotationCost(rotation) + pushOf(push));
  const newBow = turned(0, rotation);
  weigh(rotation, push);
  for (let way = 0; way < Clock.Points; way++) {
    if (way !== 0 && way !== newBow && state[ship + Ship.AdvancedDrive] === 0) continue;
    const inches = Math.min(wholeInches(ahead(way, starboard, forward)), full);
    if (inches > 0) weigh(rotation, push | (way === newBow ? driveBurns(0, inches) : driveBurns(inches, 0, way)));
  }
}

function steer(ship: ShipAt, forward: number, starboard: number, rotation: number, facingWeight: number): void {
  const thrusters = thrustersFor(thrustOf(ship));
  wish[Wish.Ahead] = forward;
  wish[Wish.Starboard] = starboard;
  wish[Wish.Rotation] = rotation;
  wish[Wish.FacingWeight] = facingWeight;
  wish[Wish.Miss] = (1 << 30) - 1;
  wish[Wish.BestRotation] = wish[Wish.BestBurns] = 0;
  for (let points = 0; points <= Clock.Half && rotationCost(points) <= thrusters; points = nextRotation(points)) {
    weighBurns(ship, points, 0);
    for (let way = 0; way < Clock.Points; way++) {
      if (!mayPush(way, points)) continue;
      for (let inches = fullPush(thrusters, points); inches > 0; inches--)
        weighBurns(ship, points, thrusterPush(inches, way));
    }
  }
  giveVectorOrder(ship, wish[Wish.BestRotation], wish[Wish.BestBurns]);
}

/** Too little to do more than break a tie. */
const BARELY = 2;

/** Changes the ship's order to the one that leaves it slowest, whichever way it then faces. */
export function brakeHard(ship: ShipAt): void {
  const facing = state[ship + Ship.Course];
  const x = 0 - driftX(ship);
  const y = 0 - driftY(ship);
  steer(ship, ahead(facing, x, y), toStarboard(facing, x, y), state[ship + Ship.SecondPivot], BARELY);
}

/** Guns that bear matter more than the last inch. */
const KEEPING_FACE = (3 * Inch.Units) >> 2;

/** Changes the ship's order to end so many inches further ahead and to starboard, as it will then face. */
export function shiftOrder(ship: ShipAt, forward: number, starboard: number): void {
  const rotation = state[ship + Ship.SecondPivot];
  const burns = state[ship + Ship.Burns];
  const bow = turned(0, rotation);
  const beam = turned(bow, Clock.Quarter);
  steer(
    ship,
    burnY(0, rotation, burns) + stepY(bow, forward) + stepY(beam, starboard),
    burnX(0, rotation, burns) + stepX(bow, forward) + stepX(beam, starboard),
    rotation,
    KEEPING_FACE,
  );
}

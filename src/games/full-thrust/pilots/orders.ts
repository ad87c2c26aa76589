/** The orders that a pilot weighs, and where each takes the ship. They depend on no plan, so they are listed once. */
import { integers, integersOf } from '../../../core/memory.js';
import { Clock, COSINE, SINE, turned } from '../resolver/geometry.js';
import { firstPivot } from '../resolver/movement.js';
import { Inch } from '../resolver/state.js';

/** An offset in the ship's frame as one number, so that one addition moves it: ahead above, starboard below. */
export const enum Offset {
  Shift = 16,
  /** Each half wraps round at 256 inches, and has room above it for a carry. */
  Mask = (256 << Inch.Shift) - 1,
}

export function offset(forward: number, starboard: number): number {
  return ((forward & Offset.Mask) << Offset.Shift) | (starboard & Offset.Mask);
}

/** A record in `orders`. */
export const enum Order {
  /** What the move adds to the offset of a point that stands still: this turn, and with the next on the new course. */
  Now,
  Later,
  /** The change of course, in a chart's sectors. */
  Sectors,
  Velocity,
  FirstPivot,
  SecondPivot,
  Size,
}

export const enum Orders {
  /** Up to 13 turns, each at up to 6 speeds. */
  Most = 128,
  /** A list starts with its end. The first is for orders that a rule makes up. */
  Scratch = 0,
  Kept = 1 + Most * Order.Size,
}

const enum Shelf {
  Thrusts = 32,
  Limits = 8,
  Velocities = Clock.FastestVelocity + 1,
}

export const orders = integers(1 << 20);
/** By thrust, turn limit and velocity: where the list starts, or 0. */
const shelves = integers(Shelf.Thrusts * Shelf.Limits * Shelf.Velocities);
const shelved = integers(1);

export function startList(list: number): number {
  orders[list] = list + 1;
  return list;
}

export function addOrder(list: number, first: number, second: number, velocity: number): void {
  const midway = turned(0, first);
  const course = turned(midway, second);
  const shift = Clock.SineShift - Inch.Shift;
  const nowAhead = (COSINE[midway] + COSINE[course]) >> (shift + 1);
  const nowStarboard = (SINE[midway] + SINE[course]) >> (shift + 1);
  const laterAhead = nowAhead + (COSINE[course] >> shift);
  const laterStarboard = nowStarboard + (SINE[course] >> shift);
  const back = (0 - velocity) | 0;
  const order = orders[list];
  orders[list] += Order.Size;
  orders[order + Order.Now] = offset(Math.imul(nowAhead, back), Math.imul(nowStarboard, back));
  orders[order + Order.Later] = offset(Math.imul(laterAhead, back), Math.imul(laterStarboard, back));
  orders[order + Order.Sectors] = 2 * course;
  orders[order + Order.Velocity] = velocity;
  orders[order + Order.FirstPivot] = first;
  orders[order + Order.SecondPivot] = second;
}

/** These pivots with up to `spare` thrust on speed: none, half or all of it, either way. */
export function addSpeeds(list: number, first: number, second: number, velocity: number, spare: number): void {
  const step = spare < 4 ? spare : spare >> 1;
  const fastest = Math.min(velocity + spare, Clock.FastestVelocity);
  for (let speed = Math.max(0, velocity - spare); ; speed = Math.min(speed + step, fastest)) {
    addOrder(list, first, second, speed);
    if (speed >= fastest) return;
  }
}

/** A ship at rest may pivot to any course. These are the pivots beyond its usual limit. */
export function pivotsAtRest(limit: number): number {
  return PIVOTS[limit];
}

/** Every turn up to `limit`, at each speed. Gentler turns come first, and so win ties. */
export function ordersFor(thrust: number, limit: number, velocity: number): number {
  const usual = thrust >>> 0 < Shelf.Thrusts && limit >>> 0 < Shelf.Limits && velocity < Shelf.Velocities;
  const shelf = usual ? (Math.imul(thrust * Shelf.Limits + limit, Shelf.Velocities) + velocity) | 0 : -1;
  return (usual && shelves[shelf]) || listOrders(thrust, limit, velocity, shelf);
}

function listOrders(thrust: number, limit: number, velocity: number, shelf: number): number {
  const kept = shelf >= 0 && shelved[0] + 2 * Orders.Kept <= orders.length;
  const list = startList(kept ? Orders.Kept + shelved[0] : Orders.Scratch);
  for (let points = 0; points <= limit && points >= -limit; points = points > 0 ? 0 - points : 1 - points) {
    const first = firstPivot(points);
    addSpeeds(list, first, points - first, velocity, thrust - Math.abs(points));
  }
  if (kept) {
    shelves[shelf] = list;
    shelved[0] = orders[list] - Orders.Kept;
  }
  return list;
}

const PIVOTS = integersOf(
  Array.from({ length: Clock.Half + 1 }, (_, limit) => {
    const list = startList(Orders.Kept + shelved[0]);
    for (let points = limit + 1; points < Clock.Points - limit; points++)
      addOrder(list, 0, points > Clock.Half ? points - Clock.Points : points, 0);
    shelved[0] = orders[list] - Orders.Kept;
    return list;
  }),
);

export const enum Rank {
  /** A rank is a score with the order's place in its list below it, so that the greatest rank names the best order. */
  Shift = 8,
  Last = (1 << Shift) - 1,
  None = -(1 << 30),
}

/** By place in the list that was last scored. */
export const scores = integers(Orders.Most);

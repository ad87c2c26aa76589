/**
 * The vector orders that a pilot weighs. There are thousands, so it takes a coarse list first, and then variations on
 * the best. Where each ends depends on the ship's drift, so the lists are made afresh, in the scratch list.
 */
import { integers, integersOf } from '../../../core/memory.js';
import { burnAfter, burnBefore, driveBurns, driveWayOf } from '../resolver/burns.js';
import { MOST_BURN, MOST_PUSH, pushOf, pushWayOf, thrusterPush } from '../resolver/burns.js';
import { ahead, Clock, distance, stepX, stepY, toStarboard, turned } from '../resolver/geometry.js';
import { Ship, state, type ShipAt } from '../resolver/state.js';
import { driftX, driftY } from '../resolver/travel.js';
import { isPushWay, leftToBurn, longestPush, rotationCost, wholeInches } from '../resolver/vector.js';
import { offset, Order, orders, Orders, startList } from './orders.js';

/** By place in the scratch list. */
export const listedBurns = integers(Orders.Most);

/** The list being made: the ship's drift in its own frame, and the orders so far. */
const enum Listing {
  Ahead,
  Starboard,
  Count,
  Size,
}
const listing = integers(Listing.Size);

function startListing(ship: ShipAt): void {
  const facing = state[ship + Ship.Course];
  listing[Listing.Ahead] = ahead(facing, driftX(ship), driftY(ship));
  listing[Listing.Starboard] = toStarboard(facing, driftX(ship), driftY(ship));
  listing[Listing.Count] = 0;
  startList(Orders.Scratch);
}

const LENGTHS = MOST_BURN + 1;
const HALF_WORD = 16;

/** By way, then inches: a burn as one number, with ahead in its upper half. Listing is the busiest part of a vector fight. */
const STEPS = integersOf(
  Array.from({ length: Clock.Points * LENGTHS }, (_, cell) => {
    const [way, inches] = [Math.floor(cell / LENGTHS), cell % LENGTHS];
    return (stepY(way, inches) << HALF_WORD) + stepX(way, inches);
  }),
);

function stepOf(way: number, inches: number): number {
  return STEPS[(Math.imul(way, LENGTHS) + inches) | 0];
}

function add(rotation: number, burns: number): void {
  const way = driveWayOf(burns);
  const driven = stepOf(way, burnBefore(burns)) + stepOf(turned(way, rotation), burnAfter(burns));
  addStep(rotation, burns, (driven + stepOf(pushWayOf(burns), pushOf(burns))) | 0);
}

function addStep(rotation: number, burns: number, step: number): void {
  const sideways = (step << HALF_WORD) >> HALF_WORD;
  const forward = (listing[Listing.Ahead] + ((step - sideways) >> HALF_WORD)) | 0;
  const starboard = (listing[Listing.Starboard] + sideways) | 0;
  const velocity = wholeInches(distance(forward, starboard));
  // An inch short of the limit, since this frame rounds a little differently from the table's.
  if (velocity >= Clock.FastestVelocity && burns !== 0) return;
  const order = orders[Orders.Scratch];
  orders[Orders.Scratch] = order + Order.Size;
  orders[order + Order.Now] = offset(0 - forward, 0 - starboard);
  orders[order + Order.Later] = offset(0 - (forward << 1), 0 - (starboard << 1));
  orders[order + Order.Sectors] = 2 * turned(0, rotation);
  orders[order + Order.Velocity] = velocity;
  orders[order + Order.FirstPivot] = 0;
  orders[order + Order.SecondPivot] = rotation;
  listedBurns[listing[Listing.Count]++] = burns;
}

/** Counts 0, 1, -1, 2 and so on up to 6, and then passes Clock.Half. */
export function nextRotation(points: number): number {
  return points === Clock.Half ? Clock.Points : points > 0 ? 0 - points : 1 - points;
}

export function fullBurn(thrust: number, thrusterPoints: number): number {
  return Math.min(leftToBurn(thrust, thrusterPoints), MOST_BURN);
}

export function fullPush(thrusters: number, rotation: number): number {
  return Math.min(longestPush(thrusters - rotationCost(rotation)), MOST_PUSH);
}

/** Whether the thrusters can push this way, before the rotation or after it. */
export function mayPush(way: number, rotation: number): boolean {
  return isPushWay(way) || isPushWay(turned(way, 0 - rotation));
}

function addBurn(rotation: number, inches: number): void {
  addStep(rotation, driveBurns(inches, 0), stepOf(0, inches));
  if (rotation !== 0) addStep(rotation, driveBurns(0, inches), stepOf(turned(0, rotation), inches));
}

/** An advanced drive's burns off the bow, at half and full power. */
function addEveryWay(rotation: number, full: number): void {
  for (let way = 1; way < Clock.Points && full > 0; way++) {
    if (full > 1) add(rotation, driveBurns(full >> 1, 0, way));
    add(rotation, driveBurns(full, 0, way));
  }
}

export function listDrifting(ship: ShipAt): number {
  startListing(ship);
  add(0, 0);
  return Orders.Scratch;
}

/** Each facing, with no burn, half and all of it, before the rotation or after; and plain pushes. Less thrust wins a tie. */
export function listVectorOrders(ship: ShipAt, thrust: number, thrusters: number): number {
  startListing(ship);
  for (let points = 0; points <= Clock.Half && rotationCost(points) <= thrusters; points = nextRotation(points)) {
    const full = fullBurn(thrust, rotationCost(points));
    addStep(points, 0, 0);
    if (full > 1) addBurn(points, full >> 1);
    if (full > 0) addBurn(points, full);
  }
  const push = fullPush(thrusters, 0);
  for (let way: number = Clock.Quarter; way < Clock.Points && push > 0; way += Clock.Quarter)
    add(0, thrusterPush(push, way));
  if (state[ship + Ship.AdvancedDrive] !== 0) addEveryWay(0, fullBurn(thrust, 0));
  return Orders.Scratch;
}

/** Adds `like` with this rotation, burn and push, and the burn cut to what the thrust allows. */
function addVariation(like: number, thrust: number, rotation: number, burn: number, push: number): void {
  const inches = Math.min(burn, fullBurn(thrust, rotationCost(rotation) + pushOf(push)));
  if (inches < 0) return;
  const before = burnBefore(like) === 0 ? 0 : inches;
  add(rotation, push | (inches === 0 ? 0 : driveBurns(before, inches - before, driveWayOf(like))));
}

/** The ship's order with an inch more or less of burn, or another push; for an advanced drive, another way or facing too. */
export function listVariations(ship: ShipAt, thrust: number, thrusters: number): number {
  const rotation = state[ship + Ship.SecondPivot];
  const burns = state[ship + Ship.Burns];
  const burn = burnBefore(burns) + burnAfter(burns);
  const push = thrusterPush(pushOf(burns), pushWayOf(burns));
  const longest = fullPush(thrusters, rotation);
  startListing(ship);
  addVariation(burns, thrust, rotation, burn - 1, push);
  addVariation(burns, thrust, rotation, burn + 1, push);
  for (let way = 0; way < Clock.Points && longest > 0; way++) {
    if (!mayPush(way, rotation)) continue;
    addVariation(burns, thrust, rotation, burn, thrusterPush(1, way));
    if (longest > 1) addVariation(burns, thrust, rotation, burn, thrusterPush(longest, way));
  }
  if (state[ship + Ship.AdvancedDrive] === 0 || thrusters === 0) return Orders.Scratch;
  if (rotation !== 0) addEveryWay(rotation, fullBurn(thrust, 1));
  for (let points = 0; points <= Clock.Half && driveWayOf(burns) !== 0; points = nextRotation(points))
    addVariation(burns, thrust, points, burn, 0);
  return Orders.Scratch;
}

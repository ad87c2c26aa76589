/** The errata's "Occupying The Same Hex": who may fire, with what, and on which face. */
import { wrap } from './hexes.js';
import { arcOf, cover, rearQ, rearR, strikeAt } from './sight.js';
import { Face, Fight, Mount, Ship, state, Wedge } from './state.js';

/** Each points the way it travels, and those ways are the same or opposite. */
function aligned(ship: number, other: number): boolean {
  const heading = state[ship + Ship.Heading];
  const others = state[other + Ship.Heading];
  if (state[ship + Ship.Facing] !== heading || state[other + Ship.Facing] !== others) return false;
  return heading === others || wrap(heading + 3) === others;
}

function sameHeading(ship: number, other: number): boolean {
  return state[ship + Ship.Heading] === state[other + Ship.Heading];
}

function slower(ship: number, other: number): boolean {
  return state[ship + Ship.Velocity] < state[other + Ship.Velocity] + state[Fight.BothSlower];
}

function pointing(ship: number, mount: number): number {
  if (mount >= Mount.FirstTurret) return state[ship + Ship.Turrets + mount - Mount.FirstTurret];
  return mount === Mount.Stern ? Wedge.Stern : Wedge.Bow;
}

function holds(ship: number, q: number, r: number): boolean {
  return (state[ship + Ship.Q] === q && state[ship + Ship.R] === r) || (rearQ(ship) === q && rearR(ship) === r);
}

function inFrontHexOf(craft: number, visitor: number): boolean {
  return holds(visitor, state[craft + Ship.Q], state[craft + Ship.R]);
}

function strikeEnd(target: number, wedge: number): boolean {
  strikeAt(target, wedge, state[Fight.Angles + wedge]);
  return true;
}

function betweenFighters(ship: number, target: number, mount: number): boolean {
  if (!aligned(ship, target)) return false;
  const following = sameHeading(ship, target);
  if (slower(ship, target))
    return pointing(ship, mount) === (following ? Wedge.Bow : Wedge.Stern) && strikeEnd(target, Wedge.Stern);
  if (mount < Mount.FirstTurret || pointing(ship, mount) !== Wedge.Stern) return false;
  return strikeEnd(target, following ? Wedge.Bow : Wedge.Stern);
}

/** Where both of the craft's hexes are open to a mount, it takes the easier shot. */
function atCraft(ship: number, craft: number, mount: number): boolean {
  const inFront = inFrontHexOf(craft, ship);
  const inLine = aligned(ship, craft);
  const toOtherHex = wrap(state[craft + Ship.Facing] + (inFront ? 3 : 0) - state[ship + Ship.Facing]);
  const intoOther = (inLine || mount >= Mount.FirstTurret) && ((arcOf(ship, mount) >> toOtherHex) & 1) !== 0;
  if (intoOther) strikeAt(craft, inFront ? Wedge.Stern : Wedge.Bow, state[inFront ? Fight.FrontSide : Fight.RearSide]);
  if (!inLine || !slower(ship, craft)) return intoOther;
  const wedge = inFront ? Wedge.Bow : Wedge.Stern;
  const angle = state[sameHeading(ship, craft) ? Fight.RearSide : Fight.FrontSide];
  if (!intoOther || state[state[craft + Ship.Faces + wedge] + Face.Shield] + angle < cover())
    strikeAt(craft, wedge, angle);
  return true;
}

function fromCraft(craft: number, visitor: number, mount: number): boolean {
  if (!aligned(craft, visitor)) return false;
  if (pointing(craft, mount) !== (inFrontHexOf(craft, visitor) ? Wedge.Bow : Wedge.Stern)) return false;
  return strikeEnd(visitor, sameHeading(craft, visitor) === slower(craft, visitor) ? Wedge.Stern : Wedge.Bow);
}

/** Whether the mount may fire at a ship that shares a hex with its own. If so, `shot` has the face and angle. */
export function bearsInSameHex(ship: number, target: number, mount: number): boolean {
  const patrol = state[ship + Ship.Patrol];
  if (patrol !== state[target + Ship.Patrol])
    return patrol === 0 ? atCraft(ship, target, mount) : fromCraft(ship, target, mount);
  if (inFrontHexOf(ship, target) && holds(target, rearQ(ship), rearR(ship)))
    return betweenFighters(ship, target, mount);
  // Two patrol craft overlap in one hex: the one that moved last is the visitor.
  return state[ship + Ship.MovedAt] > state[target + Ship.MovedAt]
    ? atCraft(ship, target, mount)
    : fromCraft(ship, target, mount);
}

/** How well a fight stands for one side. It goes by guns, boxes and mass, and never by points. */
import { most } from '../../../../core/branchless.js';
import { run } from '../../resolver/hooks.js';
import { firstPiece, Piece, PieceKind } from '../../resolver/pieces.js';
import { boxesLeft, hullLost, screensOf, startingHull } from '../../resolver/ships.js';
import { Fight, Ship, Side, state, type SideAt } from '../../resolver/state.js';
import { onValueFleet } from '../hooks.js';
import { FleetNote, Note, recount } from '../regular/notes.js';

export const enum Lead {
  /** The lead of a whole fleet over none. */
  Whole = 1 << 12,
  /** From here a fight is as good as over. */
  Decisive = Whole >> 1,
}

/** Each screen makes a box last this much longer. */
const SCREEN = 0.2;
/** The part of a ship's punch that threshold checks still to come put at risk. */
const AT_RISK = 0.3;
/** Ordnance in flight counts for this much of its harm, since it strikes once and may be shot down. */
const IN_FLIGHT = 0.3;

/** By Lanchester's square law, a fleet is as strong as the root of its fire times its staying power. */
function strengthOf(side: SideAt): number {
  const surplus = state[side + Side.Notes] + FleetNote.Surplus;
  state[surplus] = 0;
  run(onValueFleet, side, 0);
  let punch = state[surplus];
  let boxes = 0;
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next]) {
    recount(ship);
    punch += state[ship + Note.Punch] * (1 - (AT_RISK * state[ship + Ship.Damage]) / state[ship + Ship.Hull]);
    boxes += most(0, boxesLeft(ship)) * (1 + SCREEN * screensOf(ship));
  }
  for (let piece = firstPiece(); piece !== 0; piece = state[piece + Piece.Next]) {
    const ordnance = state[piece + Piece.Flying] !== 0 && state[piece + Piece.Kind] !== PieceKind.Fighters;
    if (ordnance && state[state[piece + Piece.Ship] + Ship.Side] === side)
      punch += IN_FLIGHT * state[piece + Piece.Strength] * state[piece + Piece.Harm];
  }
  return Math.sqrt(Math.max(0, punch) * boxes * 64) | 0;
}

/** The share of its mass that the side has kept, in Lead units. */
function keptBy(side: SideAt): number {
  let kept = 0;
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next])
    kept += (state[ship + Ship.Mass] * (startingHull(ship) - hullLost(ship))) / startingHull(ship);
  return ((kept * Lead.Whole) / state[state[side + Side.Notes] + FleetNote.StartingMass]) | 0;
}

/** Five parts by what each side has kept, and three by what it can still fight with. The last turn goes by the first alone. */
export function leadOf(side: SideAt): number {
  const enemy = state[side + Side.Enemy];
  const kept = keptBy(side) - keptBy(enemy);
  const ours = strengthOf(side);
  const theirs = strengthOf(enemy);
  const strength = ((Lead.Whole * (ours - theirs)) / (ours + theirs + 1)) | 0;
  const lastTurn = state[Fight.Turn] === state[Fight.Turns] && state[Fight.OnPoints] !== 0;
  return lastTurn ? 2 * kept : (2 * kept + strength + ((kept + strength) >> 1)) >> 2;
}

export function decided(lead: number): boolean {
  return Math.abs(lead) >= Lead.Decisive;
}

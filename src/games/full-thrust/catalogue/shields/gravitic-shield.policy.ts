/** Whether to raise a gravitic shield: what it would stop, against what the ship would give up. */
import type { Build, BuiltSystem } from '../../compile/build.js';
import { onPlanning } from '../../pilots/hooks.js';
import { isNovice } from '../../pilots/skill.js';
import type { SystemPlan } from '../../plan.js';
import { listen, onTurnStart, Priority } from '../../resolver/hooks.js';
import { firstPiece, Piece } from '../../resolver/pieces.js';
import { firstEnemy, firstShip, nextShip } from '../../resolver/ships.js';
import {
  Expected,
  Fight,
  Inch,
  Ship,
  shipField,
  Side,
  state,
  System,
  tables,
  type ShipAt,
  type SideAt,
} from '../../resolver/state.js';
import { chooses } from '../../resolver/uses.js';
import { foreseeRange } from '../../services/stakes.policy.js';
import { meanDamage, volleyOf } from '../../weapons/volley.js';
import type { BurstForm } from '../blasts/burst.js';
import { halvesThrust, isBanned, ORDERED_UP, raiseShield, RULE, workingGenerators } from './gravitic-shield.js';

/** Inches by which a novice expects the range to close beyond straight flight. */
const CLOSING = 2;
/** Thrust that comes and goes spoils a pilot's approach, so the shield that halves it is judged at one range. */
const FIGHTING_RANGE = 12;
/** What half of its thrust is worth to a ship each turn, in Expected units for each hull box. */
const THRUST_WORTH = 5;
/** A list of Source records: what the ship has that a gravitic shield stops or bans. */
const SOURCES = shipField();

const enum Source {
  System,
  /** Expected damage by whole inches. */
  Means,
  Ranges = 64,
  Size = Means + Ranges,
}

function inchesBetween(ship: ShipAt, enemy: ShipAt): number {
  if (halvesThrust()) return FIGHTING_RANGE;
  const closing = isNovice(ship) ? CLOSING * state[Fight.Moving] : 0;
  return Math.max(0, (foreseeRange(ship, enemy) >> Inch.Shift) - closing);
}

/** What the ship should do at this range with the sources that the shield stops and bans. */
function expectedOf(ship: ShipAt, inches: number): number {
  if (inches >= Source.Ranges) return 0;
  let sum = 0;
  for (let at = state[ship + SOURCES]; tables[at] > 0; at += Source.Size) {
    if (state[tables[at] + System.Working] !== 0) sum += tables[at + Source.Means + inches];
  }
  return sum;
}

function anyBanned(ship: ShipAt): boolean {
  for (let at = state[ship + SOURCES]; tables[at] > 0; at += Source.Size) {
    if (state[tables[at] + System.Working] !== 0) return true;
  }
  return false;
}

function pays(ship: ShipAt, level: number): boolean {
  const side = state[ship + Ship.Side];
  if (halvesThrust() ? state[ship + Ship.Thrust] === 0 : !anyBanned(ship)) return true;
  let forgone = 0;
  let threat = 0;
  for (let enemy = firstEnemy(ship); enemy !== 0; enemy = state[enemy + Ship.Next]) {
    const inches = inchesBetween(ship, enemy);
    threat += expectedOf(enemy, inches);
    if (!halvesThrust()) forgone = Math.max(forgone, expectedOf(ship, inches));
  }
  for (let piece = firstPiece(); piece !== 0; piece = state[piece + Piece.Next]) {
    if (state[piece + Piece.Flying] !== 0 && state[state[piece + Piece.Ship] + Ship.Side] !== side)
      threat += state[piece + Piece.Strength] * state[piece + Piece.Harm];
  }
  // Level 1 stops about half of a d6, and level 2 about seven eighths. The threat is shared over the fleet.
  const saved = level === 1 ? threat >> 1 : threat - (threat >> 3);
  // Damage dealt is sure of a target, and the enemy may fire at another ship: it counts half as much again.
  const price = halvesThrust() ? THRUST_WORTH * state[ship + Ship.Hull] : forgone + (forgone >> 1);
  return saved > price * state[side + Side.Ships];
}

function wantsShield(ship: ShipAt): boolean {
  const level = workingGenerators(ship);
  return level > 0 && chooses(RULE, ship, pays(ship, level));
}

/** A shield that halves thrust limits the orders, so it is raised before them, in sight of both sides. */
function setsEarly(ship: ShipAt): boolean {
  return halvesThrust() || isNovice(ship);
}

function setShields(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship))
    if (setsEarly(ship) && wantsShield(ship)) raiseShield(ship);
}

function orderShields(side: SideAt): void {
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next])
    if (!setsEarly(ship) && wantsShield(ship)) state[ship + ORDERED_UP] = state[Fight.Turn];
}

function particleBands({ weapon, menace, data }: SystemPlan): { to: number; mean: number }[] | undefined {
  if (data?.burst) return data.particle && (data.burst as BurstForm).screens === 'ignore' ? menace?.bands : undefined;
  // Of the rest that strikes in other steps, missiles run out and fighters do not.
  if (!weapon) return menace?.limited ? menace.bands : undefined;
  if (!isBanned(weapon)) return undefined;
  return weapon.bands.map((band) => ({
    to: band.to,
    mean: meanDamage(volleyOf(weapon, band, { screens: 0, rerolls: true })),
  }));
}

function sourceOf({ at, plan }: BuiltSystem): number[] {
  const bands = particleBands(plan);
  if (!bands) return [];
  const means = Array.from({ length: Source.Ranges }, (_, inches) =>
    Math.ceil((bands.find(({ to }) => inches <= to)?.mean ?? 0) * Expected.Units),
  );
  return [at, ...means];
}

export function graviticPolicy(build: Build): void {
  for (const ship of build.ships) state[ship.at + SOURCES] = build.table([...ship.systems.flatMap(sourceOf), 0]);
  listen(onTurnStart, setShields);
  listen(onPlanning, orderShields, Priority.Early);
}

/** Whether to shroud: what it would stop, against what the ship would give up. */
import { integers } from '../../../../core/memory.js';
import type { Build, BuiltSystem } from '../../compile/build.js';
import { onPlanning } from '../../pilots/hooks.js';
import { rangeBetween } from '../../resolver/geometry.js';
import { listen, Priority } from '../../resolver/hooks.js';
import { firstPiece, Piece, PieceKind } from '../../resolver/pieces.js';
import { firstEnemy, screensOf } from '../../resolver/ships.js';
import { Expected, Fight, Inch, Ship, shipField, Side, state, System, tables } from '../../resolver/state.js';
import type { PieceAt, ShipAt, SideAt } from '../../resolver/state.js';
import { chooses } from '../../resolver/uses.js';
import { Volley } from '../../resolver/volley.js';
import { foreseeRange } from '../../services/stakes.policy.js';
import { inRatio, rangeTo } from '../../services/vectors.js';
import { meanDamage, volleyOf } from '../../weapons/volley.js';
import { bandAt } from '../../weapons/weapon.js';
import { Burst, Ring } from '../blasts/burst.js';
import { canLaunch, Marker, markers } from '../blasts/markers.js';
import { Group, Stage } from '../fighters/group.js';
import { available, Defender, FIRST_DEFENDER } from '../point-defence/defence.js';
import { mayShroud, orderShroud, SHROUD, SHROUD_LEVEL } from './vapour-shroud.js';

/** How far out, in inches, the foreseen range may well be. */
const DOUBT = 4;
/** Fighters and missiles this near may attack this turn. */
const PIECE_REACH = 36 * Inch.Units;
/** What one fighter does, what a shroud stops of that, and what one point defence mount saves. */
const FIGHTER_HARM = 51;
const FIGHTER_STOPPED = 21;
const MOUNT_SAVES = 2 * Expected.Units;
/** A ship that expects more than one part in this many of its best fire is where it came to fight. */
const IN_THE_FIGHT = 3;
/** A list of Source records: the ship's guns, and its launchers of missiles. */
const SOURCES = shipField();

/** A record in `tables`. */
const enum Source {
  System,
  /** Two tables, by whole inches: its expected damage, and how much of that a shroud stops. */
  Means,
  Size,
}

const enum Means {
  Ranges = 96,
  Damage = 0,
  Stopped = Ranges,
}

/** The sums of one weighing, in Expected units. Stopped and Ordnance are of what bears on the ship or its friends. */
const enum Stakes {
  Fire,
  BestFire,
  Stopped,
  Ordnance,
  Size,
}

const stakes = integers(Stakes.Size);

function sumAt(ship: ShipAt, table: Means, inches: number, guns: boolean): number {
  if (inches >= Means.Ranges || state[ship + Ship.Firecons] === 0) return 0;
  let sum = 0;
  for (let at = state[ship + SOURCES]; tables[at] > 0; at += Source.Size) {
    const system = tables[at + Source.System];
    if (state[system + System.Working] !== 0 && system < state[ship + Ship.WeaponsEnd] === guns)
      sum += tables[tables[at + Source.Means] + table + inches];
  }
  return sum;
}

function inchesOf(range: number): number {
  return (range + Inch.Units - 1) >> Inch.Shift;
}

/** For guns: the mean over the foreseen range, a nearer one and a further one. */
function gunsAbout(ship: ShipAt, table: Means, inches: number): number {
  const doubt = DOUBT * state[Fight.Moving];
  const ends = sumAt(ship, table, Math.max(0, inches - doubt), true) + sumAt(ship, table, inches + doubt, true);
  return (ends + 2 * sumAt(ship, table, inches, true)) >> 2;
}

/** Returns the range to the nearest enemy. Launchers fire before ships move. */
function weighShips(ship: ShipAt): number {
  let nearest = 1 << 20;
  for (let enemy = firstEnemy(ship); enemy !== 0; enemy = state[enemy + Ship.Next]) {
    const now = rangeBetween(ship, enemy);
    const coming = inchesOf(foreseeRange(ship, enemy));
    const fire = gunsAbout(ship, Means.Damage, coming) + sumAt(ship, Means.Damage, inchesOf(now), false);
    stakes[Stakes.Fire] = Math.max(stakes[Stakes.Fire], fire);
    stakes[Stakes.Stopped] += gunsAbout(enemy, Means.Stopped, coming);
    stakes[Stakes.Ordnance] += sumAt(enemy, Means.Damage, inchesOf(now), false);
    nearest = Math.min(nearest, now, (now + (coming << Inch.Shift)) >> 1);
  }
  stakes[Stakes.BestFire] = sumAt(ship, Means.Damage, 0, true) + sumAt(ship, Means.Damage, 0, false);
  return nearest;
}

function burstMean(marker: PieceAt, screens: number): number {
  const volley = tables[state[marker + Marker.Burst] + Burst.Bands + Ring.Volleys + screens];
  return Math.imul(tables[volley + Volley.Mean], state[marker + Marker.FullStrength]);
}

/** A bolt that is ready counts for half, since it may miss. */
function weighBolts(ship: ShipAt, nearest: number): void {
  for (let index = 0; index < markers.length; index++) {
    const marker = markers[index];
    const owner = state[marker + Piece.Ship];
    const reach = state[marker + Marker.Range] + tables[state[marker + Marker.Burst] + Burst.Radius];
    const harm = burstMean(marker, 0) >> 1;
    if (owner === ship) stakes[Stakes.BestFire] += harm;
    if (!canLaunch(marker)) continue;
    if (owner === ship && nearest <= reach) stakes[Stakes.Fire] += harm;
    if (state[owner + Ship.Side] !== state[ship + Ship.Side] && rangeBetween(ship, owner) <= reach)
      stakes[Stakes.Stopped] += harm - (burstMean(marker, SHROUD_LEVEL) >> 1);
  }
}

/** Returns whether the ship has fighters to launch or recover. */
function weighPieces(ship: ShipAt): boolean {
  for (let piece = firstPiece(); piece !== 0; piece = state[piece + Piece.Next]) {
    const owner = state[piece + Piece.Ship];
    const strength = state[piece + Piece.Strength];
    const fighters = state[piece + Piece.Kind] === PieceKind.Fighters;
    if (owner === ship && fighters && strength > 0 && needsDeck(piece)) return true;
    if (state[piece + Piece.Flying] === 0 || state[owner + Ship.Side] === state[ship + Ship.Side]) continue;
    if (rangeTo(ship, state[piece + Piece.X], state[piece + Piece.Y]) > PIECE_REACH) continue;
    stakes[Stakes.Ordnance] += Math.imul(strength, fighters ? FIGHTER_HARM : state[piece + Piece.Harm]);
    if (fighters) stakes[Stakes.Stopped] += Math.imul(strength, FIGHTER_STOPPED);
  }
  return false;
}

function needsDeck(group: PieceAt): boolean {
  return state[group + Group.Stage] === Stage.Aboard || state[group + Group.Stage] === Stage.Homing;
}

function defenceOf(ship: ShipAt): number {
  let saves = 0;
  for (let defender = state[ship + FIRST_DEFENDER]; defender !== 0; defender = state[defender + Defender.Next])
    if (available(ship, defender)) saves += MOUNT_SAVES;
  return saves;
}

function pays(ship: ShipAt): boolean {
  for (let field = 0; field < Stakes.Size; field++) stakes[field] = 0;
  if (screensOf(ship) >= SHROUD_LEVEL || weighPieces(ship)) return false;
  weighBolts(ship, weighShips(ship));
  const fire = stakes[Stakes.Fire];
  // Hiding only puts off the fight, so it must wait for a better range. Standing still, none will come.
  if (state[Fight.Moving] === 0 ? fire > 0 : IN_THE_FIGHT * fire > stakes[Stakes.BestFire]) return false;
  // The enemy's fire is shared over the fleet.
  const ships = state[state[ship + Ship.Side] + Side.Ships];
  const defence = Math.min(defenceOf(ship), inRatio(stakes[Stakes.Ordnance], 1, ships));
  return inRatio(stakes[Stakes.Stopped], 1, ships) > fire + defence;
}

function decide(ship: ShipAt): void {
  if (mayShroud(ship)) orderShroud(ship, chooses(SHROUD, ship, pays(ship)));
}

function decideForSide(side: SideAt): void {
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next]) decide(ship);
}

/** Bolts and fighters are weighed as pieces. */
function sourceOf(build: Build, { at, plan: { weapon, menace, data } }: BuiltSystem): number[] {
  if (!weapon && (!menace || data?.burst || data?.form)) return [];
  const meanAt = (inches: number, screens: number): number => {
    if (!weapon) return menace!.bands.find(({ to }) => inches <= to)?.mean ?? 0;
    const band = bandAt(weapon, inches);
    return band ? meanDamage(volleyOf(weapon, band, { screens, rerolls: true })) : 0;
  };
  const means = build.once(['shroud', weapon ?? menace], () => {
    const [open, shrouded] = [0, SHROUD_LEVEL].map((screens) =>
      Array.from({ length: Means.Ranges }, (_, inches) => Math.ceil(meanAt(inches, screens) * Expected.Units)),
    );
    return build.table([...open, ...open.map((mean, inches) => mean - shrouded[inches])]);
  });
  return [at, means];
}

export function shroudPolicy(build: Build): void {
  for (const { at, systems } of build.ships)
    state[at + SOURCES] = build.table([...systems.flatMap((system) => sourceOf(build, system)), 0]);
  listen(onPlanning, decideForSide, Priority.Early);
}

import { d6 } from '../../../../core/dice.js';
import { note, tracing } from '../../../../core/trace.js';
import type { Build, BuiltShip } from '../../compile/build.js';
import { covers } from '../../weapons/arcs.js';
import { Contacts, sightTarget, volleyAt } from '../../resolver/contacts.js';
import { arcToward, distance } from '../../resolver/geometry.js';
import { onTurnStart, listen } from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { firstPiece, Piece, PieceKind, weaken } from '../../resolver/pieces.js';
import { barred, firstShip, freeFirecons, nextShip, ready } from '../../resolver/ships.js';
import {
  Bar,
  Fight,
  Inch,
  Ship,
  shipField,
  state,
  System,
  tables,
  type ShipAt,
  type PieceAt,
} from '../../resolver/state.js';
import { chooses, countUse, ruleNumber } from '../../resolver/uses.js';
import { Volley } from '../../resolver/volley.js';
import { nearestEnemy } from '../../pilots/pilot.js';
import { plainType } from '../fitting.js';
import { inPlainSight } from '../../services/sight.js';
import { NEW_ISRAEL, type WholeRule } from '../rule.js';
import { onLongRangeAiming, onLongRangeFire } from './defence.js';
import { expectedKills, harmSaved, scoreKills } from './dice.js';
import { Gun } from './tables.js';

const ID = 'long-range-defence-firecon';
const LONG_RANGE = ruleNumber(ID);
const FITTED = shipField();
/** The ship's first Battery in `tables`. */
const BATTERIES = shipField();
/** The firecons that its beams have taken between them this turn. */
const SHARED = shipField();
/** Each die adds about a sixteenth to the chance that a ship's roll destroys a Torpedo/M. */
const TORPEDO_DIE_SHIFT = 4;

const enum Battery {
  Next,
  System,
  /** Firecons that the ship's beams of this class share; 0 for a weapon that takes one to itself. */
  Shared,
  /** Its Order in `state`. */
  Order,
  Bands,
  /** For each band: its halved edge, and its dice. */
  FirstBand,
}

/** What a battery has been aimed at and has yet to roll for. */
const enum Order {
  Piece,
  Dice,
  Size,
}

function diceAt(battery: number, piece: PieceAt, range: number): number {
  const last = tables[battery + Battery.Bands] - 1;
  for (let band = 0; band <= last; band++) {
    if (range > tables[battery + Battery.FirstBand + 2 * band]) continue;
    return band < last && state[piece + Piece.Kind] === PieceKind.Fighters
      ? 0
      : tables[battery + Battery.FirstBand + 2 * band + 1];
  }
  return 0;
}

function diceAgainst(ship: ShipAt, battery: number, piece: PieceAt): number {
  const kind = state[piece + Piece.Kind];
  if (state[piece + Piece.Flying] === 0 || state[piece + Piece.Stealthy] !== 0) return 0;
  if (state[state[piece + Piece.Ship] + Ship.Side] === state[ship + Ship.Side]) return 0;
  if (kind === PieceKind.Salvo && state[piece + Piece.Target] === 0) return 0;
  const x = state[piece + Piece.X];
  const y = state[piece + Piece.Y];
  const bears = covers(state[tables[battery + Battery.System] + System.Arcs], arcToward(ship, x, y));
  return bears && inPlainSight(ship, x, y)
    ? diceAt(battery, piece, distance(x - state[ship + Ship.X], y - state[ship + Ship.Y]))
    : 0;
}

function able(ship: ShipAt): boolean {
  return state[ship + FITTED] > 0 && !barred(ship, Bar.PointDefence);
}

/** Leaves the nearest enemy in the spare contact, and returns whether the ship could fire at it. */
function sightNearest(ship: ShipAt): boolean {
  const enemy = nearestEnemy(ship);
  return enemy !== 0 && sightTarget(ship, enemy, Contacts.Spare);
}

/** Takes the battery's firecons, if it has them and its fire is worth more here than at the sighted ship. */
function commits(ship: ShipAt, battery: number, saved: number, sighted: boolean): boolean {
  const shared = tables[battery + Battery.Shared];
  const needed = shared === 0 ? 1 : Math.max(0, shared - state[ship + SHARED]);
  if (needed > freeFirecons(ship)) return false;
  const givenUp = sighted ? tables[volleyAt(tables[battery + Battery.System], Contacts.Spare) + Volley.Mean] : 0;
  const blinds = sighted && needed > 0 && needed === freeFirecons(ship);
  if (!chooses(LONG_RANGE, ship, saved > givenUp && !blinds)) return false;
  state[ship + Ship.FireconsInUse] += needed;
  if (shared !== 0) state[ship + SHARED] += needed;
  return true;
}

function spend(ship: ShipAt, battery: number): void {
  state[tables[battery + Battery.System] + System.BusyTurn] = state[Fight.Turn];
  countUse(LONG_RANGE, ship);
}

function aim(ship: ShipAt): void {
  const sighted = sightNearest(ship);
  for (let battery = state[ship + BATTERIES]; battery !== 0; battery = tables[battery + Battery.Next]) {
    if (!ready(tables[battery + Battery.System])) continue;
    let best = 0;
    let bestSaved = 0;
    for (let piece = firstPiece(); piece !== 0; piece = state[piece + Piece.Next]) {
      const dice = state[piece + Piece.Kind] === PieceKind.Other ? 0 : diceAgainst(ship, battery, piece);
      const saved = dice === 0 ? 0 : dice * harmSaved(Gun.Beam, piece);
      if (saved > bestSaved) {
        best = piece;
        bestSaved = saved;
      }
    }
    if (best === 0 || !commits(ship, battery, bestSaved, sighted)) continue;
    spend(ship, battery);
    const order = tables[battery + Battery.Order];
    state[order + Order.Piece] = best;
    state[order + Order.Dice] = diceAgainst(ship, battery, best);
    state[best + Piece.ExpectedKills] += state[order + Order.Dice] * expectedKills(Gun.Beam, best);
  }
}

function fire(ship: ShipAt, battery: number): void {
  const order = tables[battery + Battery.Order];
  const piece = state[order + Order.Piece];
  if (piece === 0) return;
  state[order + Order.Piece] = 0;
  let kills = 0;
  for (let left = state[order + Order.Dice]; left > 0; left--) kills += scoreKills(Gun.Beam, piece, d6());
  if (tracing()) {
    const weapon = nameOf(tables[battery + Battery.System]);
    note(`The ${weapon} of ${nameOf(ship)} fires at ${nameOf(piece)} under long-range control, and kills ${kills}.`);
  }
  if (state[piece + Piece.Target] !== 0) state[piece + Piece.Kills] += kills;
  else weaken(piece, kills);
}

function aimAll(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) if (able(ship)) aim(ship);
}

function fireAll(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    for (let battery = state[ship + BATTERIES]; battery !== 0; battery = tables[battery + Battery.Next])
      fire(ship, battery);
  }
}

function freeSharedFirecons(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) state[ship + SHARED] = 0;
}

function walkDice(ship: ShipAt, torpedo: PieceAt, spending: boolean): number {
  if (!able(ship)) return 0;
  const inUse = state[ship + Ship.FireconsInUse];
  const shared = state[ship + SHARED];
  const sighted = sightNearest(ship);
  let total = 0;
  for (let battery = state[ship + BATTERIES]; battery !== 0; battery = tables[battery + Battery.Next]) {
    const dice = ready(tables[battery + Battery.System]) ? diceAgainst(ship, battery, torpedo) : 0;
    const saved = (dice * state[torpedo + Piece.Harm]) >> TORPEDO_DIE_SHIFT;
    if (dice === 0 || !commits(ship, battery, saved, sighted)) continue;
    total += dice;
    if (spending) spend(ship, battery);
  }
  if (spending) return total;
  state[ship + Ship.FireconsInUse] = inUse;
  state[ship + SHARED] = shared;
  return total;
}

/** The dice that the ship's larger weapons would add to its roll against a Torpedo/M. */
export function longRangeDice(ship: ShipAt, torpedo: PieceAt): number {
  return walkDice(ship, torpedo, false);
}

/** The same, marking them and their firecons as used. */
export function takeLongRangeDice(ship: ShipAt, torpedo: PieceAt): number {
  return walkDice(ship, torpedo, true);
}

function listBatteries(build: Build, ship: BuiltShip): number {
  return ship.systems.reduce((next, { at, plan: { weapon, rules, data } }) => {
    if (!weapon || weapon.ammo !== undefined || data?.defends) return next;
    const bands = weapon.bands.flatMap(({ to, dice = 1 }) => [(to * Inch.Units) / 2, dice]);
    const shared = rules[0] === 'beam' ? weapon.bands.length - 1 : 0;
    return build.table([next, at, shared, build.record(Order.Size), weapon.bands.length, ...bands]);
  }, 0);
}

export const longRangeFirecon: WholeRule = {
  id: ID,
  title: 'Long-range defence firecon',
  kind: 'system',
  source: { document: NEW_ISRAEL, heading: 'Long Range Defense FireCon' },
  summary:
    'Lets larger weapons fire at fighters and missiles with class-1 dice, in range bands of half the width. Fighters can be hit only in the outermost band. Class-N beams take N − 1 firecons, and any other weapon one to itself.',
  cost: 'Mass 2, 8 points.',
  reading:
    'A ship’s beams share their firecons. They may fire at any enemy group or missile in their arcs, attacking or not, but not at stealth fighters. All are aimed before any point defence is rolled. Against a Torpedo/M their dice join the ship’s one roll, as a class-1 beam’s do. Weapons with limited ammunition are not used.',
  policy:
    'When the damage saved is more than the weapon would do to the nearest ship, and a firecon is left for that ship.',
  trial: { once: true, against: ['missile', 'carrier'] },
  system: plainType({ name: 'long-range defence firecon', mass: 2, points: 8, worth: 2 }),
  install(build) {
    for (const { at, ship } of build.systemsOf(ID)) {
      state[at + System.Provides] = FITTED;
      state[ship.at + FITTED]++;
      state[ship.at + BATTERIES] = listBatteries(build, ship);
    }
    listen(onTurnStart, freeSharedFirecons);
    listen(onLongRangeAiming, aimAll);
    listen(onLongRangeFire, fireAll);
  },
};

import { d6 } from '../../../../core/dice.js';
import { routine, tracing } from '../../../../core/trace.js';
import type { Build, BuiltShip } from '../../compile/build.js';
import { arcToward, distance } from '../../resolver/geometry.js';
import { listen, onTurnStart } from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { narrateFireAt, Piece, PieceKind, weaken } from '../../resolver/pieces.js';
import { barred, firstShip, nextShip } from '../../resolver/ships.js';
import {
  Bar,
  Fight,
  Inch,
  Ship,
  shipField,
  state,
  System,
  tables,
  type PieceAt,
  type ShipAt,
} from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { inPlainSight } from '../../services/sight.js';
import { covers } from '../../weapons/arcs.js';
import { startWaiting } from '../guns/reloading.js';
import type { Mechanics } from '../rule.js';
import { onLongRangeFire } from './defence.js';
import { expectedKills, scoreKills } from './dice.js';
import { gunDefence } from './own-dice.js';
import { Gun } from './tables.js';

const ID = 'long-range-defence-firecon';
export const LONG_RANGE = ruleNumber(ID);
const FITTED = shipField();
/** The ship's first Battery in `tables`. */
export const BATTERIES = shipField();
/** The firecons that its beams have taken between them this turn. */
export const SHARED = shipField();

/** A weapon that can fire under long-range control. */
export const enum Battery {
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

export function diceAgainst(ship: ShipAt, battery: number, piece: PieceAt): number {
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

export function able(ship: ShipAt): boolean {
  return state[ship + FITTED] > 0 && !barred(ship, Bar.PointDefence);
}

/** The further firecons that the battery would take. */
export function fireconsFor(ship: ShipAt, battery: number): number {
  const shared = tables[battery + Battery.Shared];
  return shared === 0 ? 1 : Math.max(0, shared - state[ship + SHARED]);
}

export function takeFirecons(ship: ShipAt, battery: number): void {
  const needed = fireconsFor(ship, battery);
  state[ship + Ship.FireconsInUse] += needed;
  if (tables[battery + Battery.Shared] !== 0) state[ship + SHARED] += needed;
}

/** The battery takes its firecons, and cannot fire at a ship this turn. */
export function spendBattery(ship: ShipAt, battery: number): void {
  takeFirecons(ship, battery);
  state[tables[battery + Battery.System] + System.BusyTurn] = state[Fight.Turn];
  startWaiting(tables[battery + Battery.System]);
  countUse(LONG_RANGE, ship);
}

/** It is rolled with the rest of point defence. */
export function aimBattery(ship: ShipAt, battery: number, piece: PieceAt): void {
  spendBattery(ship, battery);
  const order = tables[battery + Battery.Order];
  state[order + Order.Piece] = piece;
  state[order + Order.Dice] = diceAgainst(ship, battery, piece);
  state[piece + Piece.ExpectedKills] += state[order + Order.Dice] * expectedKills(Gun.Beam, piece);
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
    narrateFireAt(piece, ship);
    routine(`The ${weapon} of ${nameOf(ship)} fires at ${nameOf(piece)} under long-range control, and kills ${kills}.`);
  }
  if (state[piece + Piece.Target] !== 0) state[piece + Piece.Kills] += kills;
  else weaken(piece, kills);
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

function listBatteries(build: Build, ship: BuiltShip): number {
  return ship.systems.reduce((next, { at, plan: { weapon, rules, data } }) => {
    if (!weapon || weapon.ammo !== undefined || gunDefence({ weapon, data }) !== undefined) return next;
    const bands = weapon.bands.flatMap(({ to, dice = 1 }) => [(to * Inch.Units) / 2, dice]);
    // Orders share out a known number of dice, so a gun that rolls for its dice takes no part.
    if (!bands.every((value) => typeof value === 'number')) return next;
    const shared = rules[0] === 'beam' ? weapon.bands.length - 1 : 0;
    return build.table([next, at, shared, build.record(Order.Size), weapon.bands.length, ...bands]);
  }, 0);
}

export const longRangeFire: Mechanics = {
  install(build) {
    for (const { at, ship } of build.systemsOf(ID)) {
      state[at + System.Provides] = FITTED;
      state[ship.at + FITTED]++;
      state[ship.at + BATTERIES] = listBatteries(build, ship);
    }
    listen(onTurnStart, freeSharedFirecons);
    listen(onLongRangeFire, fireAll);
  },
};

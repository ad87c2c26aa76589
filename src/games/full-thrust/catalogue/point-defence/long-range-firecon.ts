import { d6 } from '../../../../core/dice.js';
import { note, tracing } from '../../../../core/trace.js';
import type { Build, BuiltShip } from '../../compile/build.js';
import { covers } from '../../design/arcs.js';
import { Contacts, sightTarget, volleyAt } from '../../resolver/contacts.js';
import { arcToward, distance } from '../../resolver/geometry.js';
import { nameOf } from '../../resolver/narration.js';
import { firstPiece, Piece, PieceKind, weaken } from '../../resolver/pieces.js';
import { barred, firstShip, freeFirecons, nextShip, ready } from '../../resolver/ships.js';
import { Bar, Fight, Inch, Ship, shipField, state, System, tables } from '../../resolver/state.js';
import { chooses, countUse, tactic } from '../../resolver/tactics.js';
import { Volley } from '../../resolver/volley.js';
import { nearestEnemy } from '../../tactics/pilot.js';
import { plainType } from '../fitting.js';
import { inPlainSight } from '../hazards/anomalies.js';
import { NEW_ISRAEL, type Rule } from '../rule.js';
import { onLongRangeDefence } from './defence.js';
import { harmSaved, scoreKills } from './dice.js';
import { Gun } from './tables.js';

const ID = 'long-range-defence-firecon';
const LONG_RANGE = tactic(ID);
const FITTED = shipField();
/** The ship's first Battery in `tables`. */
const BATTERIES = shipField();

const enum Battery {
  Next,
  System,
  /** Firecons that the ship's beams of this class share; 0 for a weapon that takes one to itself. */
  Shared,
  Bands,
  /** For each band: its halved edge, and its dice. */
  FirstBand,
}

function diceAt(battery: number, piece: number, range: number): number {
  const last = tables[battery + Battery.Bands] - 1;
  for (let band = 0; band <= last; band++) {
    if (range > tables[battery + Battery.FirstBand + 2 * band]) continue;
    return band < last && state[piece + Piece.Kind] === PieceKind.Fighters
      ? 0
      : tables[battery + Battery.FirstBand + 2 * band + 1];
  }
  return 0;
}

function diceAgainst(ship: number, battery: number, piece: number): number {
  const kind = state[piece + Piece.Kind];
  if (state[piece + Piece.Flying] === 0 || state[piece + Piece.Stealthy] !== 0 || kind === PieceKind.Other) return 0;
  if (state[state[piece + Piece.Ship] + Ship.Side] === state[ship + Ship.Side]) return 0;
  if (kind === PieceKind.Salvo && state[piece + Piece.Target] === 0) return 0;
  const x = state[piece + Piece.X];
  const y = state[piece + Piece.Y];
  const bears = covers(state[tables[battery + Battery.System] + System.Arcs], arcToward(ship, x, y));
  return bears && inPlainSight(ship, x, y)
    ? diceAt(battery, piece, distance(x - state[ship + Ship.X], y - state[ship + Ship.Y]))
    : 0;
}

function fire(ship: number, system: number, piece: number, dice: number): void {
  state[system + System.BusyTurn] = state[Fight.Turn];
  let kills = 0;
  for (let left = dice; left > 0; left--) kills += scoreKills(Gun.Beam, piece, d6());
  if (tracing())
    note(
      `The ${nameOf(system)} of ${nameOf(ship)} fires at ${nameOf(piece)} under long-range control, and kills ${kills}.`,
    );
  if (state[piece + Piece.Target] !== 0) state[piece + Piece.Kills] += kills;
  else weaken(piece, kills);
  countUse(LONG_RANGE, ship);
}

function defend(ship: number): void {
  const enemy = nearestEnemy(ship);
  const inRange = enemy !== 0 && sightTarget(ship, enemy, Contacts.Spare);
  let shared = 0;
  for (let battery = state[ship + BATTERIES]; battery !== 0; battery = tables[battery + Battery.Next]) {
    const system = tables[battery + Battery.System];
    const needed = tables[battery + Battery.Shared] === 0 ? 1 : Math.max(0, tables[battery + Battery.Shared] - shared);
    if (!ready(system) || needed > freeFirecons(ship)) continue;
    let best = 0;
    let bestSaved = 0;
    for (let piece = firstPiece(); piece !== 0; piece = state[piece + Piece.Next]) {
      const dice = diceAgainst(ship, battery, piece);
      const saved = dice === 0 ? 0 : dice * harmSaved(Gun.Beam, piece);
      if (saved > bestSaved) {
        best = piece;
        bestSaved = saved;
      }
    }
    const givenUp = inRange ? tables[volleyAt(system, Contacts.Spare) + Volley.Mean] : 0;
    const blinds = inRange && needed > 0 && needed === freeFirecons(ship);
    if (best === 0 || !chooses(LONG_RANGE, ship, bestSaved > givenUp && !blinds)) continue;
    state[ship + Ship.FireconsInUse] += needed;
    if (tables[battery + Battery.Shared] !== 0) shared += needed;
    fire(ship, system, best, diceAgainst(ship, battery, best));
  }
}

function longRangeDefence(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    if (state[ship + FITTED] > 0 && !barred(ship, Bar.PointDefence)) defend(ship);
  }
}

function listBatteries(build: Build, ship: BuiltShip): number {
  return ship.systems.reduce((next, { at, plan: { weapon, rules, data } }) => {
    if (!weapon || weapon.ammo !== undefined || data?.defends) return next;
    const bands = weapon.bands.flatMap(({ to, dice = 1 }) => [(to * Inch.Units) / 2, dice]);
    return build.table([next, at, rules[0] === 'beam' ? weapon.bands.length - 1 : 0, weapon.bands.length, ...bands]);
  }, 0);
}

export const longRangeFirecon: Rule = {
  id: ID,
  title: 'Long-range defence firecon',
  kind: 'system',
  source: { document: NEW_ISRAEL, heading: 'Long Range Defense FireCon' },
  summary:
    'Lets larger weapons fire at fighters and missiles with class-1 dice, in range bands of half the width. Fighters can be hit only in the outermost band. Class-N beams take N − 1 firecons, and any other weapon one to itself.',
  cost: 'Mass 2, 8 points.',
  reading:
    'A ship’s beams share their firecons. They may fire at any enemy group or missile in their arcs, attacking or not, but not at stealth fighters. Weapons with limited ammunition are not used.',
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
    onLongRangeDefence.push(longRangeDefence);
  },
};

/** One large fighter that carries a Torpedo/M, and is its firecon. */
import { d6 } from '../../../../core/dice.js';
import { note, routine, tracing } from '../../../../core/trace.js';
import type { Build } from '../../compile/build.js';
import { addPiece } from '../../compile/pieces.js';
import { expend } from '../../resolver/damage.js';
import {
  hook,
  listen,
  onOrdnanceAttack,
  onSystemLost,
  onTargetAssignment,
  Priority,
  run,
} from '../../resolver/hooks.js';
import { inches, nameOf } from '../../resolver/narration.js';
import { perPlan } from '../../resolver/per-plan.js';
import { endAttack, onLaunch, Piece, PieceKind, weaken } from '../../resolver/pieces.js';
import { barred, ready } from '../../resolver/ships.js';
import {
  Bar,
  Expected,
  Fight,
  Inch,
  Ship,
  state,
  type PieceAt,
  type ShipAt,
  type SystemAt,
} from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { manoeuvring } from '../../services/manoeuvres.js';
import { inPlainSight } from '../../services/sight.js';
import { gapTo, inRatio, rangeTo } from '../../services/vectors.js';
import type { Mechanics } from '../rule.js';
import { addLock, addTorpedo, canTrack, Lock, release, track } from './torpedo-flight.js';

const ID = 'torpedo-m-fighter';
export const TORPEDO_FIGHTER = ruleNumber(ID);
export const MOVE = 24 * Inch.Units;

export const enum Fighter {
  Bay = Piece.Size,
  Lock,
  Torpedo,
  Armed,
  Reloads,
  ReadyTurn,
  /** For the policy: it wants its carrier to hold course and speed this turn. */
  Steady,
  Size,
}

export const fighters = perPlan<PieceAt>();
/** (fighter, lock): it has a torpedo to guide, and its pilot may set Lock.Choice. */
export const onFighterLock = hook<PieceAt, number>();

/** It has a torpedo aboard or in flight. */
export function hunting(fighter: PieceAt): boolean {
  return (state[fighter + Fighter.Armed] | state[state[fighter + Fighter.Torpedo] + Piece.Flying]) !== 0;
}

/** It is aboard and ready to launch, or out and due to rearm. The carrier must also hold steady. */
export function mayUseBay(fighter: PieceAt): boolean {
  if (state[state[fighter + Piece.Ship] + Ship.Fighting] === 0 || !ready(state[fighter + Fighter.Bay])) return false;
  if (state[fighter + Piece.Flying] !== 0) return !hunting(fighter) && state[fighter + Fighter.Reloads] !== 0;
  const fit = state[fighter + Piece.Strength] !== 0 && state[fighter + Fighter.Armed] !== 0;
  return fit && state[fighter + Fighter.ReadyTurn] <= state[Fight.Turn];
}

export function holdsSteady(ship: ShipAt): boolean {
  return state[ship + Ship.ThrustUsed] === 0 && !manoeuvring(ship) && !barred(ship, Bar.Launch);
}

export function launchFighter(fighter: PieceAt): void {
  const ship = state[fighter + Piece.Ship];
  state[fighter + Piece.Flying] = 1;
  state[fighter + Piece.X] = state[fighter + Piece.FromX] = state[ship + Ship.X];
  state[fighter + Piece.Y] = state[fighter + Piece.FromY] = state[ship + Ship.Y];
  if (tracing()) note(`${nameOf(fighter)} is launched.`);
  run(onLaunch, ship, 0);
}

/** Flies as much of `length` as its move and the table allow. A negative length takes it away from the point. */
export function flyToward(fighter: PieceAt, goalX: number, goalY: number, length: number): void {
  const x = (state[fighter + Piece.FromX] = state[fighter + Piece.X]);
  const y = (state[fighter + Piece.FromY] = state[fighter + Piece.Y]);
  const gap = gapTo(fighter, goalX, goalY);
  if (gap === 0) return;
  const way = length < 0 ? -1 : 1;
  const move = Math.min(MOVE, Math.abs(length));
  const toX = x + inRatio(Math.imul(way, goalX - x), move, gap);
  const toY = y + inRatio(Math.imul(way, goalY - y), move, gap);
  state[fighter + Piece.X] = Math.max(0 - state[Fight.HalfLength], Math.min(toX, state[Fight.HalfLength]));
  state[fighter + Piece.Y] = Math.max(0 - state[Fight.HalfWidth], Math.min(toY, state[Fight.HalfWidth]));
  if (tracing() && move !== 0) routine(`${nameOf(fighter)} flies ${inches(move)}.`);
}

export function dropTorpedo(fighter: PieceAt, course: number): void {
  release(state[fighter + Fighter.Torpedo], state[fighter + Piece.X], state[fighter + Piece.Y], course, 0);
  state[fighter + Fighter.Armed] = 0;
  countUse(TORPEDO_FIGHTER, state[fighter + Piece.Ship]);
  if (state[fighter + Fighter.Reloads] === 0) expend(state[fighter + Fighter.Bay]);
}

export function withdraw(fighter: PieceAt): void {
  if (tracing()) note(`${nameOf(fighter)} has no torpedo to go back for, and withdraws.`);
  state[fighter + Piece.Flying] = 0;
}

export function landFighter(fighter: PieceAt): void {
  state[fighter + Piece.Flying] = 0;
  const die = d6();
  if (tracing()) {
    const outcome = die === 1 ? 'is out of the fight' : `may launch again ${die === 6 ? 'next turn' : 'in two turns'}`;
    note(`${nameOf(fighter)} lands, and ${outcome}.`);
  }
  if (die === 1) return expend(state[fighter + Fighter.Bay]);
  state[fighter + Fighter.Reloads]--;
  state[fighter + Fighter.Armed] = 1;
  state[fighter + Fighter.ReadyTurn] = state[Fight.Turn] + (die === 6 ? 1 : 2);
}

/** A fighter faces where it likes, so its target is always ahead. Within its reach, it draws that ship's fire. */
function holdLocks(): void {
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    const lock = state[fighter + Fighter.Lock];
    const x = state[fighter + Piece.X];
    const y = state[fighter + Piece.Y];
    state[lock + Lock.Choice] = 0;
    if (state[fighter + Piece.Flying] !== 0 && hunting(fighter)) run(onFighterLock, fighter, lock);
    const quarry = state[lock + Lock.Choice];
    const held = canTrack(lock, quarry, x, y) && inPlainSight(quarry, x, y);
    track(lock, held ? quarry : 0);
    if (held && rangeTo(quarry, x, y) <= state[quarry + Ship.CloseReach]) state[fighter + Piece.Target] = quarry;
  }
}

/** Before the torpedoes strike, since a dead fighter guides nothing. */
function takeHits(): void {
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    if (state[fighter + Piece.Kills] !== 0) {
      weaken(fighter, state[fighter + Piece.Kills]);
      if (tracing()) note(`${nameOf(fighter)} has ${state[fighter + Piece.Strength]} hit points left.`);
    }
    endAttack(fighter);
    if (state[fighter + Piece.Strength] !== 0) continue;
    track(state[fighter + Fighter.Lock], 0);
    expend(state[fighter + Fighter.Bay]);
  }
}

function loseBay(system: SystemAt): void {
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    if (state[fighter + Fighter.Bay] !== system || state[fighter + Piece.Flying] !== 0) continue;
    if (tracing()) note(`${nameOf(fighter)} is lost with its bay.`);
    state[fighter + Piece.Strength] = 0;
    expend(system);
  }
}

function install(build: Build): void {
  for (const bay of build.systemsOf(ID)) {
    const { damage, reloads, 'hit-points': points } = bay.plan.data as Record<string, number>;
    const name = `${bay.plan.name} ${fighters.filter((other) => state[other + Piece.Ship] === bay.ship.at).length + 1}`;
    const spec = { kind: PieceKind.Fighters, name, symbol: 'fighters', size: Fighter.Size, fullStrength: points };
    const fighter = addPiece(build, bay.ship, spec);
    const lock = addLock(build, bay, nameOf(fighter), Lock.Size);
    state[fighter + Piece.Strength] = points;
    state[fighter + Piece.Harm] = Math.ceil((damage * Expected.Units) / points);
    state[fighter + Fighter.Bay] = bay.at;
    state[fighter + Fighter.Lock] = lock;
    state[fighter + Fighter.Torpedo] = addTorpedo(build, bay, lock, `${name}'s torpedo`);
    state[fighter + Fighter.Armed] = 1;
    state[fighter + Fighter.Reloads] = reloads;
    fighters.push(fighter);
  }
  listen(onTargetAssignment, holdLocks);
  listen(onOrdnanceAttack, takeHits, Priority.First);
  listen(onSystemLost, loseBay);
}

export const torpedoFighterMechanics: Mechanics = { install };

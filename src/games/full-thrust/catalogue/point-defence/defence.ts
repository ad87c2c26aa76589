/** The point defence step: every mount is assigned, and then all are rolled. */
import { d6 } from '../../../../core/dice.js';
import { integers } from '../../../../core/memory.js';
import { note, tracing } from '../../../../core/trace.js';
import type { Build, BuiltSystem } from '../../compile/build.js';
import { covers } from '../../weapons/arcs.js';
import { expend, inflict } from '../../resolver/damage.js';
import { arcToward, distance, rangeBetween } from '../../resolver/geometry.js';
import { hook, onPointDefence, run, listen } from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { firstPiece, onDefenceAssigned, onPieceDeclared, Piece, PieceKind } from '../../resolver/pieces.js';
import { barred, firstShip, nextShip, ready } from '../../resolver/ships.js';
import {
  Bar,
  Expected,
  Fight,
  Inch,
  Ship,
  shipField,
  Side,
  state,
  System,
  systemField,
  type ShipAt,
  type PieceAt,
} from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { defenceReach } from '../fire-control/stealth.js';
import { inPlainSight } from '../../services/sight.js';
import { ownGoals } from '../../services/own-goals.js';
import { compileKillTables, expectedKills, harmSaved, scoreKills } from './dice.js';
import { Gun } from './tables.js';

/** One mount that can defend its ship. */
export const enum Defender {
  Next,
  System,
  Role,
  /** The Gun that it is against salvos, against fighters, and against anything else. */
  AgainstSalvos,
  AgainstFighters,
  AgainstOthers,
  Piece,
  /** The number of the rule that its fire counts as a use of. */
  RuleNumber,
  Size,
}

export const enum Role {
  Pds,
  /** It needs a working firecon, and gives up firing at ships. */
  Gun,
  /** A torpedo that has been set to intercept this turn. */
  Interceptor,
  Scattergun,
}

export const FIRST_DEFENDER = shipField();
const ADFCS = shipField();
/** The turn for which a torpedo is set to interceptor mode. */
export const INTERCEPTING = systemField();
/** Larger weapons are aimed once the mounts below have been, and are rolled with them. */
export const onLongRangeAiming = hook();
export const onLongRangeFire = hook();

const POINT_DEFENCE = ruleNumber('point-defence');
/** By Role: the rule whose uses its fire counts toward. */
const CREDITED = [ruleNumber('pds'), POINT_DEFENCE, POINT_DEFENCE, ruleNumber('scattergun')];
const ADFC = ruleNumber('adfc');
const COVER_RANGE = 6 * Inch.Units;
/** A scattergun is gone once fired, so it waits for a target worth this much. */
const WORTH_A_SCATTERGUN = 3 << Expected.Shift;
const attackers = integers(1 << 17);
const inReach = integers(1 << 17);
const covered = integers(256);
let friendlyFire = [0, 0];

function available(ship: ShipAt, defender: number): boolean {
  const system = state[defender + Defender.System];
  const role = state[defender + Defender.Role];
  if (role === Role.Interceptor)
    return state[system + System.Working] !== 0 && state[system + INTERCEPTING] === state[Fight.Turn];
  return ready(system) && (role !== Role.Gun || state[ship + Ship.Firecons] > 0);
}

/** Only a torpedo that is set to intercept has arcs to keep to. */
function bears(ship: ShipAt, defender: number, piece: PieceAt): boolean {
  if (state[defender + Defender.Role] !== Role.Interceptor) return true;
  const arc = arcToward(ship, state[piece + Piece.X], state[piece + Piece.Y]);
  return covers(state[state[defender + Defender.System] + System.Arcs], arc);
}

function sees(ship: ShipAt, piece: PieceAt): boolean {
  return inPlainSight(ship, state[piece + Piece.X], state[piece + Piece.Y]);
}

/** A stealth hull at either end shortens the reach of an ADFC. */
function inAdfcReach(ship: ShipAt, friend: ShipAt): boolean {
  return rangeBetween(ship, friend) <= Math.min(defenceReach(ship), defenceReach(friend));
}

function beyondStealthyReach(ship: ShipAt, piece: PieceAt): boolean {
  const range = distance(state[piece + Piece.X] - state[ship + Ship.X], state[piece + Piece.Y] - state[ship + Ship.Y]);
  return defenceReach(ship) < COVER_RANGE && range > defenceReach(ship);
}

function gunOf(defender: number, piece: PieceAt): Gun {
  const kind = state[piece + Piece.Kind];
  return state[
    defender +
      (kind === PieceKind.Salvo
        ? Defender.AgainstSalvos
        : kind === PieceKind.Fighters
          ? Defender.AgainstFighters
          : Defender.AgainstOthers)
  ];
}

function isCovered(ship: ShipAt, count: number): boolean {
  for (let index = 0; index < count; index++) if (covered[index] === ship) return true;
  return false;
}

function listInReach(ship: ShipAt, count: number): number {
  let listed = 0;
  for (let index = 0; index < count; index++) {
    const target = state[attackers[index] + Piece.Target];
    const near =
      target === ship ||
      (state[target + Ship.Side] === state[ship + Ship.Side] && rangeBetween(ship, target) <= COVER_RANGE);
    if (near && sees(ship, attackers[index])) inReach[listed++] = attackers[index];
  }
  return listed;
}

/** Each mount in turn takes the attacker at which it saves most. */
function assignShip(ship: ShipAt, count: number): void {
  const listed = listInReach(ship, count);
  let covering = 0;
  for (
    let defender = state[ship + FIRST_DEFENDER];
    defender !== 0 && listed > 0;
    defender = state[defender + Defender.Next]
  ) {
    if (!available(ship, defender)) continue;
    const role = state[defender + Defender.Role];
    let best = 0;
    let bestSaved = role === Role.Scattergun ? WORTH_A_SCATTERGUN : 0;
    for (let index = 0; index < listed; index++) {
      const piece = inReach[index];
      const target = state[piece + Piece.Target];
      const mayCover =
        role === Role.Scattergun ||
        (role !== Role.Gun &&
          (covering < state[ship + ADFCS] || isCovered(target, covering)) &&
          inAdfcReach(ship, target));
      if ((target !== ship && !mayCover) || !bears(ship, defender, piece)) continue;
      const saved = harmSaved(gunOf(defender, piece), piece);
      if (saved > bestSaved) {
        best = piece;
        bestSaved = saved;
      }
    }
    if (best === 0) continue;
    state[defender + Defender.Piece] = best;
    state[best + Piece.ExpectedKills] += expectedKills(gunOf(defender, best), best);
    const target = state[best + Piece.Target];
    if (target === ship || role === Role.Scattergun || isCovered(target, covering)) continue;
    covered[covering++] = target;
    countUse(ADFC, ship);
  }
}

function spend(defender: number): void {
  const system = state[defender + Defender.System];
  state[system + System.BusyTurn] = state[Fight.Turn];
  state[system + INTERCEPTING] = 0;
  if (state[defender + Defender.Role] === Role.Scattergun) expend(system);
}

function fire(ship: ShipAt, defender: number): void {
  const piece = state[defender + Defender.Piece];
  const target = state[piece + Piece.Target];
  state[defender + Defender.Piece] = 0;
  spend(defender);
  countUse(state[defender + Defender.RuleNumber], ship);
  const natural = d6();
  const kills = scoreKills(gunOf(defender, piece), piece, natural);
  state[piece + Piece.Kills] += kills;
  if (tracing())
    note(
      `The ${nameOf(state[defender + Defender.System])} of ${nameOf(ship)} fires at ${nameOf(piece)}, and kills ${kills}.`,
    );
  if (natural !== 1 || target === ship || target === 0 || state[defender + Defender.Role] !== Role.Scattergun) return;
  inflict(target, 1, 0, friendlyFire[state[state[ship + Ship.Side] + Side.Index]]);
  if (tracing()) note(`It does 1 damage to ${nameOf(target)}, which it was covering.`);
}

function listAttackers(): number {
  let count = 0;
  for (let piece = firstPiece(); piece !== 0; piece = state[piece + Piece.Next]) {
    const attacking = state[piece + Piece.Flying] !== 0 && state[piece + Piece.Target] !== 0;
    if (attacking && state[piece + Piece.Kind] !== PieceKind.Other) attackers[count++] = piece;
  }
  return count;
}

export function pointDefence(): void {
  let count = listAttackers();
  for (let index = 0; index < count; index++) run(onPieceDeclared, attackers[index], 0);
  if (count !== 0) count = listAttackers();
  for (let ship = firstShip(); ship !== 0 && count !== 0; ship = nextShip(ship)) {
    if (state[ship + FIRST_DEFENDER] !== 0 && !barred(ship, Bar.PointDefence)) assignShip(ship, count);
  }
  run(onLongRangeAiming, 0, 0);
  for (let index = 0; index < count; index++) run(onDefenceAssigned, attackers[index], 0);
  run(onLongRangeFire, 0, 0);
  for (let ship = firstShip(); ship !== 0 && count !== 0; ship = nextShip(ship)) {
    for (let defender = state[ship + FIRST_DEFENDER]; defender !== 0; defender = state[defender + Defender.Next]) {
      if (state[defender + Defender.Piece] !== 0) fire(ship, defender);
    }
  }
}

function walkDice(ship: ShipAt, piece: PieceAt, withBeams: boolean, spending: boolean): number {
  let dice = 0;
  if (barred(ship, Bar.PointDefence) || !sees(ship, piece)) return 0;
  const pdsFire = !beyondStealthyReach(ship, piece);
  for (let defender = state[ship + FIRST_DEFENDER]; defender !== 0; defender = state[defender + Defender.Next]) {
    const role = state[defender + Defender.Role];
    const beam = role === Role.Gun && state[defender + Defender.AgainstOthers] === Gun.Beam;
    if (!(role === Role.Pds || role === Role.Interceptor ? pdsFire : beam && withBeams)) continue;
    if (!available(ship, defender) || !bears(ship, defender, piece)) continue;
    dice++;
    if (!spending) continue;
    spend(defender);
    countUse(state[defender + Defender.RuleNumber], ship);
  }
  return dice;
}

/** The ship's PDS and interceptors, and perhaps its class-1 beams, that could still fire at the piece this turn. */
export function defenceDice(ship: ShipAt, piece: PieceAt, withBeams: boolean): number {
  return walkDice(ship, piece, withBeams, false);
}

/** The same, marking them as fired. */
export function takeDefenceDice(ship: ShipAt, piece: PieceAt, withBeams: boolean): number {
  return walkDice(ship, piece, withBeams, true);
}

function roleOf({ plan: { rules, data } }: BuiltSystem): { role: Role; gun: Gun } | undefined {
  if (rules[0] === 'pds' || rules[0] === 'programmable-pds') return { role: Role.Pds, gun: Gun.Pds };
  if (rules[0] === 'stutter-6-torpedo') return { role: Role.Interceptor, gun: Gun.Pds };
  if (rules[0] === 'scattergun') return { role: Role.Scattergun, gun: Gun.Scattergun };
  return data?.defends ? { role: Role.Gun, gun: data.defends === 'beam' ? Gun.Beam : Gun.KGun } : undefined;
}

export function installPointDefence(build: Build): void {
  compileKillTables(build.plan.switches.rerolls);
  for (const ship of build.ships) {
    const mounts = ship.systems.flatMap((system) => (roleOf(system) ? [{ system, ...roleOf(system)! }] : []));
    // Listed last to first, so that the free mounts are assigned before those that give something up.
    for (const { system, role, gun } of mounts.sort((a, b) => b.role - a.role)) {
      const defender = build.record(Defender.Size);
      state.set([state[ship.at + FIRST_DEFENDER], system.at, role, gun, gun, gun, 0, CREDITED[role]], defender);
      state[ship.at + FIRST_DEFENDER] = defender;
    }
  }
  for (const { at, ship } of build.systemsOf('adfc')) {
    state[at + System.Provides] = ADFCS;
    state[ship.at + ADFCS]++;
  }
  if (build.systemsOf('scattergun').length > 0)
    friendlyFire = [0, 1].map((side) => ownGoals(build, side, 'scattergun'));
  listen(onPointDefence, pointDefence);
}

/** The point defence step: every mount is assigned, and then all are rolled. */
import { d6 } from '../../../../core/dice.js';
import { integers } from '../../../../core/memory.js';
import { note, routine, tracing } from '../../../../core/trace.js';
import type { Build, BuiltSystem } from '../../compile/build.js';
import { expend, inflict } from '../../resolver/damage.js';
import { arcToward, distance, rangeBetween } from '../../resolver/geometry.js';
import { hook, listen, onPointDefence, Priority, run } from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { perPlan } from '../../resolver/per-plan.js';
import {
  firstPiece,
  narrateFireAt,
  onDefenceAssigned,
  onPieceDeclared,
  Piece,
  PieceKind,
} from '../../resolver/pieces.js';
import { barred, firstShip, nextShip, ready } from '../../resolver/ships.js';
import {
  Bar,
  Fight,
  Inch,
  Ship,
  shipField,
  Side,
  state,
  System,
  systemField,
  type PieceAt,
  type ShipAt,
} from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { fittedTo } from '../../services/boxes.js';
import { ownGoals } from '../../services/own-goals.js';
import { inPlainSight } from '../../services/sight.js';
import { rangeTo } from '../../services/vectors.js';
import { covers } from '../../weapons/arcs.js';
import { defenceReach } from '../fire-control/stealth.js';
import { startWaiting } from '../guns/reloading.js';
import type { Mechanics } from '../rule.js';
import { compileKillTables, expectedKills, scoreKills } from './dice.js';
import { gunDefence, isPulser, pdsDefence, type OwnDie } from './own-dice.js';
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
  /** As a PDS, but it keeps to its arcs, and gives up firing at ships. */
  Pulser,
  /** A torpedo that has been set to intercept this turn. */
  Interceptor,
  Scattergun,
}

export const FIRST_DEFENDER = shipField();
/** How many of its ADFCs work. */
export const ADFCS = shipField();
/** How many friends its ADFCs are covering this turn, and the record that lists them. */
const COVERING = shipField();
const COVERED = shipField();
/** The turn for which a torpedo is set to interceptor mode. */
export const INTERCEPTING = systemField();
/** (how many `attackers` there are): pilots assign their mounts. */
export const onDefenceOrders = hook<number>();
/** Larger weapons are rolled just before the mounts. */
export const onLongRangeFire = hook();

const POINT_DEFENCE = ruleNumber('point-defence');
/** By Role: the rule whose uses its fire counts toward. */
const CREDITED = [ruleNumber('pds'), POINT_DEFENCE, ruleNumber('pulser'), POINT_DEFENCE, ruleNumber('scattergun')];
const ADFC = ruleNumber('adfc');
export const COVER_RANGE = 6 * Inch.Units;
/** The pieces that are attacking a ship, during this step. */
export const attackers = integers(1 << 17);
/** By side: the counter of its scatterguns' damage to its own ships. */
const friendlyFire = perPlan<number>();

export function adfcsOf(ship: ShipAt): number {
  return state[ship + ADFCS];
}

export function mayDefend(ship: ShipAt): boolean {
  return state[ship + FIRST_DEFENDER] !== 0 && !barred(ship, Bar.PointDefence);
}

export function available(ship: ShipAt, defender: number): boolean {
  const system = state[defender + Defender.System];
  const role = state[defender + Defender.Role];
  if (role === Role.Interceptor)
    return state[system + System.Working] !== 0 && state[system + INTERCEPTING] === state[Fight.Turn];
  return ready(system) && (role !== Role.Gun || state[ship + Ship.Firecons] > 0);
}

/** Only a pulser, or a torpedo that is set to intercept, has arcs to keep to. */
function bears(ship: ShipAt, defender: number, piece: PieceAt): boolean {
  const role = state[defender + Defender.Role];
  if (role !== Role.Interceptor && role !== Role.Pulser) return true;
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

export function gunOf(defender: number, piece: PieceAt): Gun {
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

/** For a ship on the same side as the piece's target. */
function underAttack(ship: ShipAt, piece: PieceAt): boolean {
  return state[piece + Piece.Target] === ship || (state[piece + Piece.Radius] !== 0 && inBurst(ship, piece));
}

function inBurst(ship: ShipAt, piece: PieceAt): boolean {
  return rangeTo(ship, state[piece + Piece.X], state[piece + Piece.Y]) <= state[piece + Piece.Radius];
}

/** Whether the ship can see the piece, and is its target or near enough to cover that. */
export function inReach(ship: ShipAt, piece: PieceAt): boolean {
  const target = state[piece + Piece.Target];
  const friend = state[target + Ship.Side] === state[ship + Ship.Side];
  return friend && (underAttack(ship, piece) || rangeBetween(ship, target) <= COVER_RANGE) && sees(ship, piece);
}

function covering(ship: ShipAt, friend: ShipAt): boolean {
  for (let index = 0; index < state[ship + COVERING]; index++)
    if (state[state[ship + COVERED] + index] === friend) return true;
  return false;
}

/** For a mount that is `available` and a piece that is `inReach`. */
export function mayFireAt(ship: ShipAt, defender: number, piece: PieceAt): boolean {
  const role = state[defender + Defender.Role];
  const target = state[piece + Piece.Target];
  if (underAttack(ship, piece) || role === Role.Scattergun) return bears(ship, defender, piece);
  const hasAdfc = role !== Role.Gun && (state[ship + COVERING] < state[ship + ADFCS] || covering(ship, target));
  return hasAdfc && inAdfcReach(ship, target) && bears(ship, defender, piece);
}

/** Aims the mount. To cover a further friend takes an ADFC. */
export function assign(ship: ShipAt, defender: number, piece: PieceAt): void {
  state[defender + Defender.Piece] = piece;
  state[piece + Piece.ExpectedKills] += expectedKills(gunOf(defender, piece), piece);
  const target = state[piece + Piece.Target];
  if (underAttack(ship, piece) || state[defender + Defender.Role] === Role.Scattergun || covering(ship, target)) return;
  state[state[ship + COVERED] + state[ship + COVERING]++] = target;
  countUse(ADFC, ship);
}

function spend(defender: number): void {
  const system = state[defender + Defender.System];
  state[system + System.BusyTurn] = state[Fight.Turn];
  state[system + INTERCEPTING] = 0;
  startWaiting(system);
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
  if (tracing()) narrateFireAt(piece, ship);
  state[piece + Piece.Kills] += kills;
  if (tracing())
    routine(
      `The ${nameOf(state[defender + Defender.System])} of ${nameOf(ship)} fires at ${nameOf(piece)}, and kills ${kills}.`,
    );
  if (natural !== 1 || target === 0 || underAttack(ship, piece) || state[defender + Defender.Role] !== Role.Scattergun)
    return;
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

export function resolveDefence(): void {
  let count = listAttackers();
  for (let index = 0; index < count; index++) run(onPieceDeclared, attackers[index], 0);
  if (count !== 0) count = listAttackers();
  run(onDefenceOrders, count, 0);
  for (let index = 0; index < count; index++) run(onDefenceAssigned, attackers[index], 0);
  run(onLongRangeFire, 0, 0);
  for (let ship = firstShip(); ship !== 0 && count !== 0; ship = nextShip(ship)) {
    state[ship + COVERING] = 0;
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
    const beam = role === Role.Gun && state[defender + Defender.AgainstOthers] !== Gun.KGun;
    if (!(role !== Role.Gun && role !== Role.Scattergun ? pdsFire : beam && withBeams)) continue;
    if (!available(ship, defender) || !bears(ship, defender, piece)) continue;
    dice++;
    if (!spending) continue;
    spend(defender);
    countUse(state[defender + Defender.RuleNumber], ship);
  }
  return dice;
}

/** The ship's PDS, pulsers and interceptors, and perhaps its class-1 beams, that could still fire at the piece this turn. */
export function defenceDice(ship: ShipAt, piece: PieceAt, withBeams: boolean): number {
  return walkDice(ship, piece, withBeams, false);
}

/** The same, marking them as fired. */
export function takeDefenceDice(ship: ShipAt, piece: PieceAt, withBeams: boolean): number {
  return walkDice(ship, piece, withBeams, true);
}

function roleOf({ plan }: BuiltSystem): { role: Role; die: Gun | OwnDie } | undefined {
  const [kind] = plan.rules;
  const die = gunDefence(plan);
  if (die !== undefined) return { role: Role.Gun, die };
  if (kind === 'pds') return { role: Role.Pds, die: pdsDefence(plan) };
  if (isPulser(plan)) return { role: Role.Pulser, die: Gun.Pds };
  if (kind === 'programmable-pds') return { role: Role.Pds, die: Gun.Pds };
  if (kind === 'stutter-6-torpedo') return { role: Role.Interceptor, die: Gun.Pds };
  return kind === 'scattergun' ? { role: Role.Scattergun, die: Gun.Scattergun } : undefined;
}

function install(build: Build): void {
  const own: OwnDie[] = [];
  const numbered = (die: Gun | OwnDie): Gun =>
    typeof die === 'object' ? build.once(['point defence', die], () => Gun.Count + own.push(die) - 1) : die;
  for (const ship of build.ships) {
    const mounts = ship.systems.flatMap((system) => {
      const mount = roleOf(system);
      return mount ? [{ system, role: mount.role, gun: numbered(mount.die) }] : [];
    });
    // Listed last to first, so that the free mounts are assigned before those that give something up.
    for (const { system, role, gun } of mounts.sort((a, b) => b.role - a.role)) {
      const defender = build.record(Defender.Size);
      state.set([state[ship.at + FIRST_DEFENDER], system.at, role, gun, gun, gun, 0, CREDITED[role]], defender);
      state[ship.at + FIRST_DEFENDER] = defender;
    }
    state[ship.at + COVERED] = build.record(fittedTo(ship, 'adfc').length);
  }
  compileKillTables(build.plan.switches.rerolls, own);
  for (const { at, ship } of build.systemsOf('adfc')) {
    state[at + System.Provides] = ADFCS;
    state[ship.at + ADFCS]++;
  }
  if (build.systemsOf('scattergun').length > 0)
    for (const side of [0, 1]) friendlyFire[side] = ownGoals(build, side, 'scattergun');
  // Mounts that have fired at a Torpedo/M are no longer available.
  listen(onPointDefence, resolveDefence, Priority.Late);
}

export const defending: Mechanics = {
  inPlay: ({ sides }) =>
    sides.some(({ ships }) => ships.some(({ design }) => design.systems.some((system) => system.menace))),
  install,
};

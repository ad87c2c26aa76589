/** Fighter against fighter, and against missiles. An action returns whether the rules allow it, and else does nothing. */
import { d6 } from '../../../../core/dice.js';
import { integers } from '../../../../core/memory.js';
import { note, routine, tracing } from '../../../../core/trace.js';
import { hook, run } from '../../resolver/hooks.js';
import { nameOf, plural } from '../../resolver/narration.js';
import { narrateFireAt, Piece, PieceKind, placeOf } from '../../resolver/pieces.js';
import { Fight, state, tables, type PieceAt } from '../../resolver/state.js';
import { damageIn, rollDice } from '../../resolver/volley.js';
import { canEngage, closeOn, DogfightRow, firstGroup, flying, Group, loseFighters, MOST_GROUPS } from './group.js';
import { nextGroup, onSortie, Range, secondaryReach, sees, sideOf, spendTurn, Type, typed } from './group.js';

/** (group, attacker): asks whether it will `turnOn` its attacker. */
export const onGroupAttacked = hook<PieceAt, PieceAt>();
/** (group, foe): their dogfight is about to be rolled. */
export const onDogfight = hook<PieceAt, PieceAt>();

export function volleyAt(group: PieceAt, foe: PieceAt, feinting: boolean): number {
  const row = (state[group + Group.Endurance] === 0 ? DogfightRow.Spent : 0) + (feinting ? DogfightRow.Feinting : 0);
  return tables[typed(group, Type.DogfightVolleys) + row + state[foe + Piece.Toughness]];
}

function rollAt(group: PieceAt, foe: PieceAt): number {
  const volley = volleyAt(group, foe, state[foe + Piece.Feinting] !== 0);
  const kills = damageIn(rollDice(volley, state[group + Piece.Strength], 0));
  if (tracing()) note(`${nameOf(group)} fires at ${nameOf(foe)}: ${plural(kills, 'kill')}.`);
  if (tracing()) narrateFireAt(foe, state[group + Piece.Ship], placeOf(group));
  return kills;
}

export function locked(group: PieceAt): boolean {
  const foe = state[group + Group.Foe];
  return foe !== 0 && flying(group) && flying(foe) && state[foe + Group.Foe] === group;
}

function flyOff(group: PieceAt, foe: PieceAt, chased: boolean): void {
  state[group + Group.Foe] = 0;
  state[foe + Group.Foe] = 0;
  if (tracing()) note(`${nameOf(group)} leaves its dogfight.`);
  if (chased && state[group + Group.Move] <= state[foe + Group.Move]) loseFighters(group, rollAt(foe, group));
}

/** Before the main move. A group that flies off from one that would stay takes a free round, unless it is faster. */
export function leaveDogfights(): void {
  for (let group = firstGroup(); group !== 0; group = nextGroup(group)) {
    const foe = state[group + Group.Foe];
    if (!locked(group)) state[group + Group.Foe] = 0;
    else if (state[group + Group.Leaving] !== 0) flyOff(group, foe, state[foe + Group.Leaving] === 0);
  }
}

function engage(group: PieceAt, foe: PieceAt): void {
  state[group + Group.Foe] = foe;
  state[group + Piece.Target] = 0;
}

const screens = integers(MOST_GROUPS);

function meetScreen(group: PieceAt, count: number): void {
  for (let index = 0; index < count; index++) {
    const screen = screens[index];
    if (state[screen + Group.Escort] !== state[group + Piece.Target] || state[screen + Group.Foe] !== 0) continue;
    engage(group, screen);
    engage(screen, group);
    if (tracing()) note(`${nameOf(group)} must engage the screening ${nameOf(screen)}.`);
    return;
  }
}

/** Each screen of a ship must be engaged before any group attacks that ship. */
export function meetScreens(): void {
  let count = 0;
  for (let group = firstGroup(); group !== 0; group = nextGroup(group))
    if (state[group + Group.Escort] !== 0 && flying(group)) screens[count++] = group;
  for (let group = firstGroup(); count !== 0 && group !== 0; group = nextGroup(group))
    if (state[group + Piece.Target] !== 0) meetScreen(group, count);
}

export function canFight(group: PieceAt, piece: PieceAt, secondary: number): boolean {
  return canEngage(group, state[piece + Piece.X], state[piece + Piece.Y], Range.Fighting, secondary);
}

export function mayStartFight(group: PieceAt): boolean {
  return onSortie(group) && state[group + Group.Foe] === 0;
}

/** Attacks an enemy group in place of any ship, with the secondary move that it needs. */
export function attackGroup(group: PieceAt, foe: PieceAt): boolean {
  if (!mayStartFight(group) || !flying(foe) || sideOf(foe) === sideOf(group)) return false;
  if (!canFight(group, foe, secondaryReach(group))) return false;
  closeOn(group, state[foe + Piece.X], state[foe + Piece.Y], Range.Fighting);
  engage(group, foe);
  if (state[foe + Group.Foe] !== 0) return true;
  if (typed(group, Type.ForcesDogfight) !== 0) engage(foe, group);
  else run(onGroupAttacked, foe, group);
  if (tracing() && !locked(foe)) note(`${nameOf(foe)} ignores ${nameOf(group)} and presses its attack.`);
  return true;
}

export function turnOn(group: PieceAt, attacker: PieceAt): boolean {
  if (state[group + Group.Foe] !== 0 || state[attacker + Group.Foe] !== group) return false;
  engage(group, attacker);
  return true;
}

function fighting(group: PieceAt): boolean {
  const foe = state[group + Group.Foe];
  return foe !== 0 && flying(group) && flying(foe) && sees(group, state[foe + Piece.X], state[foe + Piece.Y]);
}

/** Every group rolls before any takes its losses. */
export function fightDogfights(): void {
  for (let group = firstGroup(); group !== 0; group = nextGroup(group)) {
    // Ships cannot fire into a dogfight, even from long range.
    state[group + Piece.Stealthy] = locked(group) ? 1 : typed(group, Type.Stealthy);
    if (locked(group)) run(onDogfight, group, state[group + Group.Foe]);
  }
  for (let group = firstGroup(); group !== 0; group = nextGroup(group)) {
    if (!fighting(group)) continue;
    const foe = state[group + Group.Foe];
    if (state[group + Piece.Feinting] === 0) state[foe + Group.Hits] += rollAt(group, foe);
    spendTurn(group);
  }
  for (let group = firstGroup(); group !== 0; group = nextGroup(group)) {
    if (state[group + Piece.Feinting] !== 0) state[group + Group.Foe] = 0;
    loseFighters(group, state[group + Group.Hits]);
    state[group + Group.Hits] = 0;
  }
}

function shootDown(group: PieceAt, piece: PieceAt, kind: PieceKind): void {
  closeOn(group, state[piece + Piece.X], state[piece + Piece.Y], Range.Fighting);
  const volley = typed(group, kind === PieceKind.Salvo ? Type.SalvoVolley : Type.MissileVolley);
  const rolled = damageIn(rollDice(volley, state[group + Piece.Strength], 0));
  const kills = Math.min(rolled, state[piece + Piece.Strength] - state[piece + Piece.Kills]);
  state[piece + Piece.Kills] += kills;
  spendTurn(group);
  if (tracing()) note(`${nameOf(group)} intercepts ${nameOf(piece)}: ${plural(kills, 'kill')}.`);
  if (tracing()) narrateFireAt(piece, state[group + Piece.Ship], placeOf(group));
  if (kind === PieceKind.PlasmaBolt || kills === 0) return;
  let losses = 0;
  for (let kill = 0; kill < kills; kill++) if (d6() === 6) losses++;
  if (tracing()) routine('Each kill costs a fighter on a 6.');
  loseFighters(group, losses);
}

/** In `onPieceDeclared`, a group with nothing else to do may fire at ordnance, with the secondary move that it needs. */
export function intercept(group: PieceAt, piece: PieceAt): boolean {
  const kind: PieceKind = state[piece + Piece.Kind];
  if (kind === PieceKind.Fighters || kind === PieceKind.Other || sideOf(piece) === sideOf(group)) return false;
  if (!onSortie(group) || typed(group, Type.SalvoVolley) === 0 || state[group + Group.Endurance] === 0) return false;
  if (state[group + Piece.Target] !== 0 || state[group + Group.FoughtTurn] === state[Fight.Turn]) return false;
  if (!canFight(group, piece, secondaryReach(group))) return false;
  shootDown(group, piece, kind);
  return true;
}

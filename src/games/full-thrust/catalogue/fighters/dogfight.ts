/** Fighter against fighter, and against missiles. */
import { d6 } from '../../../../core/dice.js';
import { note, tracing } from '../../../../core/trace.js';
import { nameOf, plural } from '../../resolver/narration.js';
import { Piece, PieceKind } from '../../resolver/pieces.js';
import { Expected, Fight, Ship, Side, state, tables, type ShipAt, type PieceAt } from '../../resolver/state.js';
import { damageIn, rollDice, Volley } from '../../resolver/volley.js';
import { feintsAtFoe } from './feint.js';
import { canEngage, closeOn, DogfightRow, firstEnemyGroup, firstGroup, flying, Group, sees } from './group.js';
import { loseFighters, nextGroup, onSortie, Range, secondaryReach, sideOf, spareEndurance } from './group.js';
import { spendTurn, turnsLeft, Type, typed, Wing, wingOf } from './group.js';

/** Pilots look no further ahead than this many attacks. */
const ATTACKS_AHEAD = 3;

function volleyAt(group: PieceAt, foe: PieceAt, feinting: boolean): number {
  const row = (state[group + Group.Endurance] === 0 ? DogfightRow.Spent : 0) + (feinting ? DogfightRow.Feinting : 0);
  return tables[typed(group, Type.DogfightVolleys) + row + state[foe + Piece.Toughness]];
}

function expectedKills(group: PieceAt, foe: PieceAt, feinting: boolean): number {
  const kills = state[group + Piece.Strength] * tables[volleyAt(group, foe, feinting) + Volley.Mean];
  return Math.min(kills, state[foe + Piece.Strength] << Expected.Shift);
}

/** The damage that one of its fighters may yet do, or prevent, in Expected units. */
function worthOf(group: PieceAt): number {
  const volley = tables[typed(group, Type.ShipVolleys)];
  const harm = typed(group, Type.Cover) !== 0 ? Expected.Units >> 1 : tables[volley + Volley.Mean];
  if (!onSortie(group)) return harm >> 2;
  const attacks = typed(group, Type.OneShot) !== 0 ? 1 : ATTACKS_AHEAD;
  return harm * Math.min(attacks, state[group + Group.Endurance], turnsLeft() + 1);
}

function valueOfFire(group: PieceAt, foe: PieceAt, feinting: boolean): number {
  return (expectedKills(group, foe, feinting) * worthOf(foe)) >> Expected.Shift;
}

function valueOfStrike(group: PieceAt): number {
  return state[group + Piece.Target] === 0 ? 0 : state[group + Piece.Strength] * state[group + Piece.Harm];
}

function rollAt(group: PieceAt, foe: PieceAt): number {
  const volley = volleyAt(group, foe, state[foe + Piece.Feinting] !== 0);
  const kills = damageIn(rollDice(volley, state[group + Piece.Strength], 0));
  if (tracing()) note(`${nameOf(group)} fires at ${nameOf(foe)}: ${plural(kills, 'kill')}.`);
  return kills;
}

function locked(group: PieceAt): boolean {
  const foe = state[group + Group.Foe];
  return foe !== 0 && flying(group) && flying(foe) && state[foe + Group.Foe] === group;
}

function wantsToStay(group: PieceAt, foe: PieceAt): boolean {
  if (!onSortie(group)) return false;
  if (typed(group, Type.Cover) !== 0 || typed(group, Type.ForcesDogfight) !== 0) return true;
  return 2 * valueOfFire(group, foe, false) >= valueOfFire(foe, group, false);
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
    else if (!wantsToStay(group, foe)) flyOff(group, foe, wantsToStay(foe, group));
  }
}

function engage(group: PieceAt, foe: PieceAt): void {
  state[group + Group.Foe] = foe;
  state[group + Piece.Target] = 0;
  state[foe + Group.Doomed] += expectedKills(group, foe, false);
}

/** Each screen of the group's target must be engaged before any group attacks that ship. */
function meetScreen(group: PieceAt): void {
  for (let screen = firstEnemyGroup(group); screen !== 0; screen = state[screen + Group.NextInSide]) {
    if (state[screen + Group.Escort] !== state[group + Piece.Target]) continue;
    if (!flying(screen) || state[screen + Group.Foe] !== 0) continue;
    engage(group, screen);
    engage(screen, group);
    if (tracing()) note(`${nameOf(group)} must engage the screening ${nameOf(screen)}.`);
    return;
  }
}

function gainFrom(group: PieceAt, foe: PieceAt): number {
  const unclaimed = (state[foe + Piece.Strength] << Expected.Shift) - state[foe + Group.Doomed];
  const gain = (Math.min(expectedKills(group, foe, false), unclaimed) * worthOf(foe)) >> Expected.Shift;
  if (state[foe + Group.Foe] !== 0) return gain;
  const denied = typed(group, Type.ForcesDogfight) !== 0 ? valueOfStrike(foe) : 0;
  // A covering group has nothing else to save itself for.
  const loss = valueOfFire(foe, group, false) >> (typed(group, Type.Cover) !== 0 ? 3 : 0);
  return gain + denied - loss;
}

function canFight(group: PieceAt, piece: PieceAt, secondary: number): boolean {
  return canEngage(group, state[piece + Piece.X], state[piece + Piece.Y], Range.Fighting, secondary);
}

function pickFoe(group: PieceAt): void {
  const secondary = secondaryReach(group);
  let best = 0;
  let most = valueOfStrike(group);
  for (let foe = firstEnemyGroup(group); foe !== 0; foe = state[foe + Group.NextInSide]) {
    if (!flying(foe) || !canFight(group, foe, secondary)) continue;
    const gain = gainFrom(group, foe);
    if (gain <= most) continue;
    most = gain;
    best = foe;
  }
  if (best === 0) return;
  closeOn(group, state[best + Piece.X], state[best + Piece.Y], Range.Fighting);
  engage(group, best);
  if (state[best + Group.Foe] !== 0) return;
  if (typed(group, Type.ForcesDogfight) !== 0 || valueOfFire(best, group, false) >= valueOfStrike(best))
    engage(best, group);
  else if (tracing()) note(`${nameOf(best)} ignores ${nameOf(group)} and presses its attack.`);
}

/** A group that needs a secondary move to reach its ship first looks for a better fight where it is. */
function runIn(group: PieceAt, ship: ShipAt): void {
  const reach = state[ship + Ship.CloseReach];
  if (!canEngage(group, state[ship + Ship.X], state[ship + Ship.Y], reach, 0)) pickFoe(group);
  if (state[group + Piece.Target] !== 0) closeOn(group, state[ship + Ship.X], state[ship + Ship.Y], reach);
}

/** Once groups have picked their ships. */
export function pickDogfights(): void {
  for (let group = firstGroup(); group !== 0; group = nextGroup(group)) {
    const foe = state[group + Group.Foe];
    state[group + Group.Doomed] = locked(group) ? expectedKills(foe, group, false) : 0;
  }
  for (let group = firstGroup(); group !== 0; group = nextGroup(group)) {
    if (state[group + Piece.Target] !== 0) runIn(group, state[group + Piece.Target]);
  }
  for (let group = firstGroup(); group !== 0; group = nextGroup(group)) {
    if (state[group + Piece.Target] !== 0) meetScreen(group);
  }
  for (let group = firstGroup(); group !== 0; group = nextGroup(group)) {
    if (onSortie(group) && state[group + Group.Foe] === 0 && spareEndurance(group) > 0) pickFoe(group);
  }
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
    if (!locked(group)) continue;
    const foe = state[group + Group.Foe];
    const saved = valueOfFire(foe, group, false) - valueOfFire(foe, group, true);
    feintsAtFoe(group, saved > valueOfFire(group, foe, false));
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
  if (kind === PieceKind.PlasmaBolt || kills === 0) return;
  let losses = 0;
  for (let kill = 0; kill < kills; kill++) if (d6() === 6) losses++;
  if (tracing()) note('Each kill costs a fighter on a 6.');
  loseFighters(group, losses);
}

/** The first group with nothing else to do meets the missile. Only a covering group makes a secondary move for it. */
export function intercept(piece: PieceAt): void {
  const kind: PieceKind = state[piece + Piece.Kind];
  if (kind === PieceKind.Fighters || kind === PieceKind.Other) return;
  if (state[piece + Piece.Kills] >= state[piece + Piece.Strength]) return;
  const wing = wingOf(state[sideOf(piece) + Side.Enemy]);
  for (let group = state[wing + Wing.First]; group !== 0; group = state[group + Group.NextInSide]) {
    if (!onSortie(group) || typed(group, Type.SalvoVolley) === 0 || spareEndurance(group) <= 0) continue;
    if (state[group + Piece.Target] !== 0 || state[group + Group.FoughtTurn] === state[Fight.Turn]) continue;
    const secondary = typed(group, Type.Cover) !== 0 ? secondaryReach(group) : 0;
    if (canFight(group, piece, secondary)) return shootDown(group, piece, kind);
  }
}

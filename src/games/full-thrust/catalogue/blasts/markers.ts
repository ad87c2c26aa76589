/** Placed blasts in the fight: markers go down before ships move, and burst after point defence. */
import { note, tracing } from '../../../../core/trace.js';
import type { Build } from '../../compile/build.js';
import { addPiece } from '../../compile/pieces.js';
import { expend } from '../../resolver/damage.js';
import { arcToward, onTable, squared } from '../../resolver/geometry.js';
import { hook, listen, onOrdnanceAttack, onOrdnanceLaunch, onTargetAssignment, run } from '../../resolver/hooks.js';
import { inches, nameOf } from '../../resolver/narration.js';
import { perPlan } from '../../resolver/per-plan.js';
import { endAttack, onLaunch, Piece, PieceKind, weaken } from '../../resolver/pieces.js';
import { barred, firstEnemy, nextInSide, ready } from '../../resolver/ships.js';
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
  tables,
  type PieceAt,
} from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { putMarker } from '../../services/placing.js';
import { inPlainSight } from '../../services/sight.js';
import { rangeTo } from '../../services/vectors.js';
import { covers } from '../../weapons/arcs.js';
import { defenceDice } from '../point-defence/defence.js';
import type { Mechanics } from '../rule.js';
import { Burst, compileBurst, meanOf, setOff, type BurstForm } from './burst.js';

export const DEFENCES = {
  none: PieceKind.Other,
  missile: PieceKind.Missile,
  'plasma-bolt': PieceKind.PlasmaBolt,
  salvo: PieceKind.Salvo,
};

export type LauncherData = {
  burst: BurstForm;
  range: number;
  strength: number;
  separation: number;
  reload: number;
  ammo: number;
  defence: keyof typeof DEFENCES;
  particle: boolean;
};

/** A launcher and its marker are one record. */
export const enum Marker {
  System = Piece.Size,
  /** The same ship's next. */
  Next,
  RuleNumber,
  Burst,
  Range,
  FullStrength,
  Separation,
  Reload,
  ReadyTurn,
  /** What bars its launch. */
  Bars,
  Size,
}

export const markers = perPlan<PieceAt>();
/** (marker): its launcher's turn has come, and its pilot may `place` it. */
export const onMayPlace = hook<PieceAt>();

const RULE_NUMBERS = new Map(['blast', 'nuke-torpedo', 'plasma-bolt'].map((id) => [id, ruleNumber(id)]));
const FIRST_MARKER = shipField();

export function canLaunch(marker: PieceAt): boolean {
  const ship = state[marker + Piece.Ship];
  return (
    state[ship + Ship.Fighting] !== 0 &&
    state[ship + Ship.Firecons] !== 0 &&
    ready(state[marker + Marker.System]) &&
    state[marker + Marker.ReadyTurn] <= state[Fight.Turn] &&
    !barred(ship, state[marker + Marker.Bars])
  );
}

function crowded(marker: PieceAt, x: number, y: number): boolean {
  if (state[marker + Marker.Separation] === 0) return false;
  for (let index = 0; index < markers.length; index++) {
    const other = markers[index];
    if (state[other + Piece.Flying] === 0 || state[other + Marker.Separation] === 0) continue;
    const gap = Math.max(state[marker + Marker.Separation], state[other + Marker.Separation]);
    if (squared(state[other + Piece.X] - x, state[other + Piece.Y] - y) <= Math.imul(gap, gap)) return true;
  }
  return false;
}

export function mayPlaceAt(marker: PieceAt, x: number, y: number): boolean {
  const ship = state[marker + Piece.Ship];
  return (
    squared(x - state[ship + Ship.X], y - state[ship + Ship.Y]) <= squared(state[marker + Marker.Range], 0) &&
    covers(state[state[marker + Marker.System] + System.Arcs], arcToward(ship, x, y)) &&
    onTable(x, y) &&
    !crowded(marker, x, y) &&
    inPlainSight(ship, x, y)
  );
}

export function place(marker: PieceAt, x: number, y: number): void {
  const ship = state[marker + Piece.Ship];
  const system = state[marker + Marker.System];
  putMarker(marker, 'blast', state[marker + Marker.FullStrength], x, y);
  state[marker + Marker.ReadyTurn] = state[Fight.Turn] + 1 + state[marker + Marker.Reload];
  if (tracing()) note(`${nameOf(marker)} is placed ${inches(rangeTo(ship, x, y))} away.`);
  if (state[system + System.Ammo] !== 0 && --state[system + System.Ammo] === 0) expend(system);
  countUse(state[marker + Marker.RuleNumber], ship);
  run(onLaunch, ship, 0);
}

/** Gives its turn to the first ship from this one on that has launchers, and returns the ship after it. */
function placeNext(from: number): number {
  let ship = from;
  while (ship !== 0 && state[ship + FIRST_MARKER] === 0) ship = nextInSide(ship);
  if (ship === 0) return 0;
  for (let marker = state[ship + FIRST_MARKER]; marker !== 0; marker = state[marker + Marker.Next]) {
    if (canLaunch(marker)) run(onMayPlace, marker, 0);
  }
  return nextInSide(ship);
}

/** One ship each in turn, the initiative's loser first. */
function placeMarkers(): void {
  let loser = state[state[state[Fight.Initiative] + Side.Enemy] + Side.FirstShip];
  let winner = state[state[Fight.Initiative] + Side.FirstShip];
  while ((loser | winner) !== 0) {
    loser = placeNext(loser);
    winner = placeNext(winner);
  }
}

/** Of the enemies in the burst, the one with the most dice defends them all. */
function findDefenders(): void {
  for (let index = 0; index < markers.length; index++) {
    const marker = markers[index];
    const kind = state[marker + Piece.Kind];
    if (state[marker + Piece.Flying] === 0 || kind === PieceKind.Other) continue;
    const radius = tables[state[marker + Marker.Burst] + Burst.Radius];
    const x = state[marker + Piece.X];
    const y = state[marker + Piece.Y];
    let most = -1;
    for (let ship = firstEnemy(state[marker + Piece.Ship]); ship !== 0; ship = state[ship + Ship.Next]) {
      if (rangeTo(ship, x, y) > radius || !inPlainSight(ship, x, y)) continue;
      const dice = barred(ship, Bar.BeingAttacked) ? -1 : defenceDice(ship, marker, kind !== PieceKind.PlasmaBolt);
      if (dice <= most) continue;
      most = dice;
      state[marker + Piece.Target] = ship;
    }
  }
}

function burstMarkers(): void {
  for (let index = 0; index < markers.length; index++) {
    const marker = markers[index];
    if (state[marker + Piece.Flying] === 0) continue;
    weaken(marker, state[marker + Piece.Kills]);
    const strength = state[marker + Piece.Strength];
    if (tracing()) note(`${nameOf(marker)} ${strength === 0 ? 'is shot down' : `bursts, at strength ${strength}`}.`);
    const system = state[marker + Marker.System];
    if (strength !== 0)
      setOff(state[marker + Marker.Burst], system, state[marker + Piece.X], state[marker + Piece.Y], strength, 0);
    state[marker + Piece.Flying] = 0;
    endAttack(marker);
  }
}

function addLaunchers(build: Build, id: string, rule: number): void {
  for (const system of build.systemsOf(id)) {
    const { at, ship, plan } = system;
    const { burst, range, strength, separation, reload, ammo, defence, particle } = plan.data as LauncherData;
    const spec = { kind: DEFENCES[defence], name: plan.name, symbol: 'blast', size: Marker.Size };
    const marker = addPiece(build, ship, { ...spec, fullStrength: strength });
    state[marker + Piece.Harm] = Math.ceil(meanOf(burst, burst.bands[0]) * Expected.Units);
    state[marker + Marker.System] = at;
    state[marker + Marker.RuleNumber] = rule;
    state[marker + Marker.Burst] = compileBurst(build, system, burst);
    if (defence === 'plasma-bolt' && build.reads('point-defence', 'all-fire-at-bolts'))
      state[marker + Piece.Radius] = tables[state[marker + Marker.Burst] + Burst.Radius];
    state[marker + Marker.Range] = Math.round(range * Inch.Units);
    state[marker + Marker.FullStrength] = strength;
    state[marker + Marker.Separation] = Math.round(separation * Inch.Units);
    state[marker + Marker.Reload] = reload;
    state[marker + Marker.Bars] = Bar.Launch | (particle ? Bar.ParticleFire : 0);
    state[marker + Marker.Next] = state[ship.at + FIRST_MARKER];
    state[ship.at + FIRST_MARKER] = marker;
    state[at + System.Ammo] = ammo;
    markers.push(marker);
  }
}

export const markerMechanics: Mechanics = {
  install(build) {
    for (const [id, rule] of RULE_NUMBERS) addLaunchers(build, id, rule);
    listen(onOrdnanceLaunch, placeMarkers);
    listen(onTargetAssignment, findDefenders);
    listen(onOrdnanceAttack, burstMarkers);
  },
};

/** Placing salvo markers. */
import { integers } from '../../../../core/memory.js';
import { note, tracing } from '../../../../core/trace.js';
import { Arc, covers, mirrored } from '../../weapons/arcs.js';
import { worthOf } from '../../resolver/contacts.js';
import { expend } from '../../resolver/damage.js';
import { ahead, arcToward, Clock, distance, squared, stepX, stepY, turned } from '../../resolver/geometry.js';
import { run } from '../../resolver/hooks.js';
import { inches, nameOf } from '../../resolver/narration.js';
import { onLaunch, Piece } from '../../resolver/pieces.js';
import { barred, firstEnemy, firstShip, nextShip, ready, thrustOf } from '../../resolver/ships.js';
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
import { countUse, Use, useOf } from '../../resolver/uses.js';
import { inPlainSight } from '../../services/sight.js';
import { corkscrewing } from '../manoeuvres/corkscrew.js';
import { putMarker } from '../../services/placing.js';
import { defenceDice, doubtOf, forecast, guess, INBOUND, mayLaunch, Point } from './aiming.js';
import { SALVOS_INBOUND, stillWanted } from './aiming.js';
import { Salvo } from './salvo-odds.js';

/** A launcher or rack, and the marker of the salvo that it has in flight. */
export const enum Launcher {
  System = Piece.Size,
  NextOfShip,
  RuleNumber,
  /** In `tables`: the stores that feed it, shortest reach first, each with that reach; ending in 0. */
  Feeds,
  /** In `tables`, by point defence dice: a Load. */
  Loads,
  /** The middle of its arcs, in clock points to starboard. */
  Bearing,
  /** The ship that the marker is meant for, and the Load chosen for it. */
  Aim,
  Load,
  Size,
}

/** A magazine, or a rack's one salvo. */
export const enum Store {
  System,
  Salvos,
  /** The magazine's ruleNumber, or -1 for a rack. */
  RuleNumber,
  Size,
}

/** The way to fire a salvo at a given point defence. */
export const enum Load {
  Mean,
  Volley,
  LockOn,
  Size,
}

export const FIRST_LAUNCHER = shipField();

const enum Shot {
  Target,
  X,
  Y,
  Damage,
  Size,
}

const best = integers(Shot.Size);
const marker = integers(Point.Size);
/** Inches by which a marker is shifted to bring it into arc. */
const NUDGE = 3;
/** Chances are in 16ths. */
const SURE = 16;
const WORTH_A_SALVO = 12;

export function loadFor(launcher: PieceAt, dice: number): number {
  return state[launcher + Launcher.Loads] + Load.Size * Math.min(dice, Salvo.MostDice);
}

/** The expected damage of this many salvos, with the defender's dice shared among them. */
function damageOfSalvos(launcher: PieceAt, salvos: number, dice: number): number {
  if (salvos === 0) return 0;
  const more = dice % salvos;
  const each = ((dice - more) / salvos) | 0;
  const lighter = Math.imul(salvos - more, tables[loadFor(launcher, each) + Load.Mean]);
  return lighter + Math.imul(more, tables[loadFor(launcher, each + 1) + Load.Mean]);
}

function bears(ship: ShipAt, launcher: PieceAt): boolean {
  const arc = arcToward(ship, marker[Point.X], marker[Point.Y]);
  if (arc === Arc.A && (state[Fight.AftFire] === 0 || state[ship + Ship.ThrustUsed] !== 0)) return false;
  const arcs = state[state[launcher + Launcher.System] + System.Arcs];
  if (!covers(arcs, arc) && !(corkscrewing(ship) && covers(arcs, mirrored(arc)))) return false;
  return inPlainSight(ship, marker[Point.X], marker[Point.Y]);
}

function placeWithin(ship: ShipAt, x: number, y: number, reach: number): void {
  const dx = x - state[ship + Ship.X];
  const dy = y - state[ship + Ship.Y];
  const range = distance(dx, dy);
  marker[Point.X] = range <= reach ? x : state[ship + Ship.X] + ((Math.imul(dx, reach) / range) | 0);
  marker[Point.Y] = range <= reach ? y : state[ship + Ship.Y] + ((Math.imul(dy, reach) / range) | 0);
}

/** Puts `marker` as near to `guess` as reach and arcs allow. Returns whether it could. */
function placeMarker(ship: ShipAt, launcher: PieceAt, reach: number): boolean {
  placeWithin(ship, guess[Point.X], guess[Point.Y], reach);
  if (bears(ship, launcher)) return true;
  const bearing = state[launcher + Launcher.Bearing];
  const course = turned(state[ship + Ship.Course], state[ship + Ship.Rolled] === 0 ? bearing : Clock.Points - bearing);
  placeWithin(ship, guess[Point.X] + stepX(course, NUDGE), guess[Point.Y] + stepY(course, NUDGE), reach);
  return bears(ship, launcher);
}

/** As `forecast`, but a ship that is faster than it can stop, and could brake clear of the marker, is led less. */
function lead(target: ShipAt): void {
  forecast(target, 1);
  const thrust = thrustOf(target);
  const short = thrust + 1 - (state[target + Ship.CloseReach] >> Inch.Shift);
  if (short <= 0 || state[target + Ship.Velocity] <= thrust) return;
  guess[Point.X] -= stepX(state[target + Ship.Course], Math.min(short, thrust >> 1));
  guess[Point.Y] -= stepY(state[target + Ship.Course], Math.min(short, thrust >> 1));
}

/** Whether the marker lies ahead of where the target is expected, so that only braking or turning away escapes it. */
function inPath(target: ShipAt, gap: number): boolean {
  const forward = ahead(
    state[target + Ship.Course],
    marker[Point.X] - guess[Point.X],
    marker[Point.Y] - guess[Point.Y],
  );
  return 2 * forward > gap;
}

/** Whether another enemy should end nearer to the marker than this, and so draw the salvo. */
function drawnOff(ship: ShipAt, target: ShipAt, gap: number): boolean {
  for (let other = firstEnemy(ship); other !== 0; other = state[other + Ship.Next]) {
    if (other === target) continue;
    lead(other);
    if (distance(guess[Point.X] - marker[Point.X], guess[Point.Y] - marker[Point.Y]) < gap) return true;
  }
  return false;
}

/** Fills `best` with the launcher's best shot from this feed. Returns whether there is one worth taking. */
function findShot(ship: ShipAt, launcher: PieceAt, feed: number, eager: boolean): boolean {
  const reach = tables[feed + 1];
  // A launcher fires once a turn, so salvos hoarded in a full magazine are as likely to be wasted as long shots.
  const plenty = state[tables[feed] + Store.Salvos] > 1;
  let bestValue = 0;
  for (let target = firstEnemy(ship); target !== 0; target = state[target + Ship.Next]) {
    const close = state[target + Ship.CloseReach];
    lead(target);
    const range = squared(guess[Point.X] - state[ship + Ship.X], guess[Point.Y] - state[ship + Ship.Y]);
    if (range > squared(reach + close, 0) || barred(target, Bar.BeingAttacked)) continue;
    const wanted = stillWanted(target);
    if ((wanted <= 0 && !eager) || !placeMarker(ship, launcher, reach)) continue;
    const gap = distance(guess[Point.X] - marker[Point.X], guess[Point.Y] - marker[Point.Y]);
    const doubt = doubtOf(target);
    const odds = doubt === 0 ? SURE : Math.min(SURE, SURE / 2 + ((Math.imul(close - gap, SURE / 4) / doubt) | 0));
    // Against a ship too nimble for good odds, a marker right on its course is the best there will be.
    const worthIt = eager || plenty || odds >= WORTH_A_SALVO || gap <= Inch.Units || inPath(target, gap);
    if (gap > close || !worthIt) continue;

    const salvos = state[target + SALVOS_INBOUND];
    const dice = defenceDice(target);
    const added = damageOfSalvos(launcher, salvos + 1, dice) - damageOfSalvos(launcher, salvos, dice);
    const damage = Math.imul(added, odds) >> 4;
    const value = Math.imul(Math.max(1, Math.min(damage, wanted - (wanted >> 2), 1 << 14)), worthOf(target));
    if (value <= bestValue || (gap > 0 && drawnOff(ship, target, gap))) continue;
    bestValue = value;
    best[Shot.Target] = target;
    best[Shot.X] = marker[Point.X];
    best[Shot.Y] = marker[Point.Y];
    best[Shot.Damage] = damage;
  }
  return bestValue > 0;
}

/** A launcher with nothing left to fire is no longer worth a pilot's or a repair party's notice. */
export function retireEmptyLaunchers(ship: ShipAt): void {
  for (let launcher = state[ship + FIRST_LAUNCHER]; launcher !== 0; launcher = state[launcher + Launcher.NextOfShip]) {
    let left = 0;
    for (let feed = state[launcher + Launcher.Feeds]; tables[feed] !== 0; feed += 2)
      left += state[tables[feed] + Store.Salvos];
    if (left === 0) expend(state[launcher + Launcher.System]);
  }
}

function launch(ship: ShipAt, launcher: PieceAt, store: number): void {
  const target = best[Shot.Target];
  putMarker(launcher, 'salvo', Salvo.Missiles, best[Shot.X], best[Shot.Y]);
  state[launcher + Launcher.Aim] = target;
  state[target + INBOUND] += best[Shot.Damage];
  state[target + SALVOS_INBOUND]++;
  countUse(state[launcher + Launcher.RuleNumber], ship);
  if (state[store + Store.RuleNumber] >= 0) countUse(state[store + Store.RuleNumber], ship);
  if (tracing()) {
    const range = distance(best[Shot.X] - state[ship + Ship.X], best[Shot.Y] - state[ship + Ship.Y]);
    note(`${nameOf(launcher)} is launched: its marker is ${inches(range)} away, in the path of ${nameOf(target)}.`);
  }
  if (--state[store + Store.Salvos] === 0) {
    expend(state[store + Store.System]);
    retireEmptyLaunchers(ship);
  }
  run(onLaunch, ship, 0);
}

function tryLauncher(ship: ShipAt, launcher: PieceAt): void {
  const use = useOf(state[launcher + Launcher.RuleNumber], ship);
  if (use === Use.Never || !ready(state[launcher + Launcher.System])) return;
  const eager = use === Use.Always || state[Fight.Turn] === state[Fight.Turns];
  for (let feed = state[launcher + Launcher.Feeds]; tables[feed] !== 0; feed += 2) {
    const store = tables[feed];
    if (state[store + Store.Salvos] > 0 && findShot(ship, launcher, feed, eager)) return launch(ship, launcher, store);
  }
}

export function launchSalvos(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    if (state[ship + Ship.Loaded] === 0 || state[ship + Ship.Firecons] === 0 || !mayLaunch(ship)) continue;
    for (let launcher = state[ship + FIRST_LAUNCHER]; launcher !== 0; launcher = state[launcher + Launcher.NextOfShip])
      tryLauncher(ship, launcher);
  }
}

/** Where salvo markers are placed, and which fire mode they get. */
import { integers } from '../../../../core/memory.js';
import type { Build, BuiltSystem } from '../../compile/build.js';
import { worthOf } from '../../resolver/contacts.js';
import { ahead, Clock, distance, squared, stepX, stepY, turned } from '../../resolver/geometry.js';
import { listen, onOrdnanceLaunch, Priority } from '../../resolver/hooks.js';
import { Piece } from '../../resolver/pieces.js';
import { barred, firstEnemy, firstShip, nextShip, ready, thrustOf } from '../../resolver/ships.js';
import { Bar, Expected, Fight, Inch, Ship, state, tables, type PieceAt, type ShipAt } from '../../resolver/state.js';
import { Use, useOf } from '../../resolver/uses.js';
import { ARC_NAMES, arcNames } from '../../weapons/arcs.js';
import { defenceDice, doubtOf, forecast, guess, INBOUND, installAiming, Point } from './aiming.policy.js';
import { SALVOS_INBOUND, stillWanted } from './aiming.policy.js';
import { bears, Feed, FIRST_LAUNCHER, Launcher, launchers, launchSalvo, Load, loadSalvo } from './salvo-launch.js';
import { mayLaunch, salvosIn } from './salvo-launch.js';
import { Salvo, salvoMean } from './salvo-odds.js';
import { modesOf } from './salvos.js';

/** A launcher's Notes, in `tables`. */
const enum Notes {
  /** The middle of its arcs, in clock points to starboard. */
  Bearing,
  /** A Choice for each number of point defence dice. */
  Choices,
}

/** The best Load against some point defence, and its expected damage. */
const enum Choice {
  Load,
  Mean,
  Size,
}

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

function choiceFor(launcher: PieceAt, dice: number): number {
  return state[launcher + Launcher.Notes] + Notes.Choices + Choice.Size * Math.min(dice, Salvo.MostDice);
}

/** The expected damage of this many salvos, with the defender's dice shared among them. */
function damageOfSalvos(launcher: PieceAt, salvos: number, dice: number): number {
  if (salvos === 0) return 0;
  const more = dice % salvos;
  const each = ((dice - more) / salvos) | 0;
  const lighter = Math.imul(salvos - more, tables[choiceFor(launcher, each) + Choice.Mean]);
  return lighter + Math.imul(more, tables[choiceFor(launcher, each + 1) + Choice.Mean]);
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
  if (bears(launcher, marker[Point.X], marker[Point.Y])) return true;
  const bearing = tables[state[launcher + Launcher.Notes] + Notes.Bearing];
  const course = turned(state[ship + Ship.Course], state[ship + Ship.Rolled] === 0 ? bearing : Clock.Points - bearing);
  placeWithin(ship, guess[Point.X] + stepX(course, NUDGE), guess[Point.Y] + stepY(course, NUDGE), reach);
  return bears(launcher, marker[Point.X], marker[Point.Y]);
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
  const course = state[target + Ship.Course];
  return 2 * ahead(course, marker[Point.X] - guess[Point.X], marker[Point.Y] - guess[Point.Y]) > gap;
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
  const reach = tables[feed + Feed.Reach];
  // A launcher fires once a turn, so salvos hoarded in a full magazine are as likely to be wasted as long shots.
  const plenty = salvosIn(feed) > 1;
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

function tryLauncher(ship: ShipAt, launcher: PieceAt): void {
  const use = useOf(state[launcher + Launcher.RuleNumber], ship);
  if (use === Use.Never || !ready(state[launcher + Launcher.System])) return;
  const eager = use === Use.Always || state[Fight.Turn] === state[Fight.Turns];
  for (let feed = state[launcher + Launcher.Feeds]; tables[feed] !== 0; feed += Feed.Size) {
    if (salvosIn(feed) === 0 || !findShot(ship, launcher, feed, eager)) continue;
    const target = best[Shot.Target];
    if (!launchSalvo(launcher, feed, best[Shot.X], best[Shot.Y], target)) return;
    state[target + INBOUND] += best[Shot.Damage];
    state[target + SALVOS_INBOUND]++;
    return;
  }
}

function launchSalvos(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    if (state[ship + Ship.Loaded] === 0 || state[ship + Ship.Firecons] === 0 || !mayLaunch(ship)) continue;
    for (let launcher = state[ship + FIRST_LAUNCHER]; launcher !== 0; launcher = state[launcher + Launcher.NextOfShip])
      tryLauncher(ship, launcher);
  }
  // Modes are set once all markers are down, when the player can see how the point defence must be shared.
  for (let index = 0; index < launchers.length; index++) {
    const salvo = launchers[index];
    if (state[salvo + Piece.Flying] === 0) continue;
    const aim = state[salvo + Launcher.Aim];
    loadSalvo(salvo, tables[choiceFor(salvo, (defenceDice(aim) / state[aim + SALVOS_INBOUND]) | 0) + Choice.Load]);
  }
}

/** For each amount of point defence, the fire mode that does most on average, unless the side forces one. */
function compileNotes(build: Build, mount: BuiltSystem, loads: number): number {
  const { policies } = build.plan.sides[mount.ship.side];
  const damage = mount.plan.data!.damage as number | string;
  const all = [undefined, ...modesOf(build, mount)].map((mode, index) => ({ mode, load: loads + index * Load.Size }));
  const forced = all.filter(({ mode }) => mode && policies[mode.id] === 'always');
  const choices = Array.from({ length: Salvo.MostDice + 1 }, (_, dice) => {
    const { load, mean } = (forced.length > 0 ? forced : all)
      .map(({ mode, load }) => ({ load, mean: salvoMean(damage, dice, build.plan.switches.rerolls, mode) }))
      .reduce((best, choice) => (choice.mean > best.mean + 1e-9 ? choice : best));
    return [load, Math.ceil(mean * Expected.Units)];
  });
  const arcs = arcNames(mount.plan.arcs);
  return build.table([(2 * ARC_NAMES.indexOf(arcs[0]) + arcs.length - 1) % Clock.Points, ...choices.flat()]);
}

export function salvoPolicy(build: Build): void {
  installAiming(build);
  const mounts = new Map(build.ships.flatMap(({ systems }) => systems.map((system) => [system.at, system])));
  for (const launcher of launchers) {
    const mount = mounts.get(state[launcher + Launcher.System])!;
    const loads = state[launcher + Launcher.Loads];
    state[launcher + Launcher.Notes] = build.once(['salvo notes', loads, mount.plan.arcs], () =>
      compileNotes(build, mount, loads),
    );
  }
  // Before large missiles, which allow for the salvos on their way.
  listen(onOrdnanceLaunch, launchSalvos, Priority.Early);
}

/** Where a novice places salvo markers, and which fire mode any pilot gives them. */
import type { Build } from '../../compile/build.js';
import { isNovice } from '../../pilots/skill.js';
import { worthOf } from '../../resolver/contacts.js';
import { distance, squared, stepX, stepY } from '../../resolver/geometry.js';
import { listen, onOrdnanceLaunch, Priority } from '../../resolver/hooks.js';
import { Piece } from '../../resolver/pieces.js';
import { barred, firstEnemy, firstShip, nextShip, ready, thrustOf } from '../../resolver/ships.js';
import { Bar, Fight, Inch, Ship, Sides, state, tables, type PieceAt, type ShipAt } from '../../resolver/state.js';
import { downrange, underVector } from '../../resolver/travel.js';
import { Use, useOf } from '../../resolver/uses.js';
import { defenceDice, doubtOf, forecast, guess, INBOUND, installAiming, Point } from './aiming.policy.js';
import { SALVOS_INBOUND, stillWanted } from './aiming.policy.js';
import { coveredDice } from './aiming.regular.policy.js';
import {
  best,
  Choice,
  choiceFor,
  compileNotes,
  damageOfSalvos,
  marker,
  placeMarker,
  Shot,
} from './salvo-aim.policy.js';
import { Feed, FIRST_LAUNCHER, Launcher, launchers, launchSalvo, loadSalvo } from './salvo-launch.js';
import { mayLaunch, salvosIn } from './salvo-launch.js';
import { salvoRadius } from './salvo-radius.js';
import { launchAsRegulars } from './salvos.regular.policy.js';

/** Chances are in 16ths. */
const SURE = 16;
const WORTH_A_SALVO = 12;

/** As `forecast`, but a ship that is faster than it can stop, and could brake clear of the marker, is led less. */
function lead(target: ShipAt): void {
  forecast(target, 1);
  const thrust = thrustOf(target);
  const short = thrust + 1 - (salvoRadius(target) >> Inch.Shift);
  // Under vector movement a ship brakes hard only by turning its guns away.
  if (underVector() || short <= 0 || state[target + Ship.Velocity] <= thrust) return;
  guess[Point.X] -= stepX(state[target + Ship.Course], Math.min(short, thrust >> 1));
  guess[Point.Y] -= stepY(state[target + Ship.Course], Math.min(short, thrust >> 1));
}

/** Whether the marker lies ahead of where the target is expected, so that only braking or turning away escapes it. */
function inPath(target: ShipAt, gap: number): boolean {
  return 2 * downrange(target, marker[Point.X] - guess[Point.X], marker[Point.Y] - guess[Point.Y]) > gap;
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
    const close = salvoRadius(target);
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
    if (state[ship + Ship.Loaded] === 0 || state[ship + Ship.Firecons] === 0 || !mayLaunch(ship) || !isNovice(ship))
      continue;
    for (let launcher = state[ship + FIRST_LAUNCHER]; launcher !== 0; launcher = state[launcher + Launcher.NextOfShip])
      tryLauncher(ship, launcher);
  }
  launchAsRegulars(Sides.First);
  launchAsRegulars(Sides.Second);
  // Modes are set once all markers are down, when the player can see how the point defence must be shared.
  for (let index = 0; index < launchers.length; index++) {
    const salvo = launchers[index];
    if (state[salvo + Piece.Flying] === 0) continue;
    const aim = state[salvo + Launcher.Aim];
    const dice = isNovice(state[salvo + Piece.Ship]) ? defenceDice(aim) : coveredDice(aim);
    loadSalvo(salvo, tables[choiceFor(salvo, (dice / state[aim + SALVOS_INBOUND]) | 0) + Choice.Load]);
  }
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

/** Which ships a regular sends salvos at, where it puts the markers, and when it holds them. */
import { integers } from '../../../../core/memory.js';
import { expectedX, expectedY } from '../../pilots/regular/notes.js';
import { Skill } from '../../pilots/skill.js';
import { Clock, squared, stepX, stepY, turned } from '../../resolver/geometry.js';
import { Piece } from '../../resolver/pieces.js';
import { barred, firstEnemy, ready } from '../../resolver/ships.js';
import { Bar, Fight, Inch, Ship, Side, state, tables } from '../../resolver/state.js';
import type { PieceAt, ShipAt, SideAt } from '../../resolver/state.js';
import { underVector } from '../../resolver/travel.js';
import { chooses } from '../../resolver/uses.js';
import { inRatio } from '../../services/vectors.js';
import { guess, INBOUND, Point, SALVOS_INBOUND } from './aiming.policy.js';
import {
  boxesTaken,
  Chance,
  chanceAt,
  coverBurn,
  coveredDice,
  leewayOf,
  worthOfBoxes,
} from './aiming.regular.policy.js';
import { best, damageOfSalvos, marker, placeMarker, Shot } from './salvo-aim.policy.js';
import { Feed, FIRST_LAUNCHER, Launcher, launchSalvo, mayLaunch, salvosIn } from './salvo-launch.js';
import { salvoRadius } from './salvo-radius.js';

/** A record in `prospects`, for each enemy in turn. */
const enum Prospect {
  Dice,
  /** What the next salvo to find it is worth, and the damage that it adds. */
  Worth,
  Damage,
  Size,
}

const prospects = integers(4096 * Prospect.Size);

/** One fleet's launches this turn. */
const enum Barrage {
  /** The fleet's launchers that have an enemy in range, and are still to be aimed. */
  Launchers,
  /** The Notes of the launcher for which `prospects` were valued. */
  Notes,
  /** The most that a sure hit on any enemy was worth, before this turn's launches. */
  Par,
  Size,
}

const barrage = integers(Barrage.Size);

/** The 16ths of par that a shot must be worth: with more in the magazine, and for its last salvo. */
const enum Standard {
  Plenty = 3,
  Last = 6,
}

/** The most salvos planned together at one ship, and the most inches that a marker goes to one side. */
const LARGEST_VOLLEY = 6;
const WIDEST_BRACKET = 4;

function mayFire(ship: ShipAt): boolean {
  return state[ship + Ship.Loaded] !== 0 && state[ship + Ship.Firecons] !== 0 && mayLaunch(ship);
}

function inRange(ship: ShipAt, target: ShipAt, reach: number): boolean {
  const range = squared(expectedX(target) - state[ship + Ship.X], expectedY(target) - state[ship + Ship.Y]);
  return range <= squared(reach + salvoRadius(target), 0) && !barred(target, Bar.BeingAttacked);
}

function anyInRange(ship: ShipAt, reach: number): boolean {
  let target = firstEnemy(ship);
  while (target !== 0 && !inRange(ship, target, reach)) target = state[target + Ship.Next];
  return target !== 0;
}

function longestReach(launcher: PieceAt): number {
  let reach = 0;
  for (let feed = state[launcher + Launcher.Feeds]; tables[feed] !== 0; feed += Feed.Size)
    if (salvosIn(feed) > 0) reach = tables[feed + Feed.Reach];
  return ready(state[launcher + Launcher.System]) ? reach : 0;
}

function launchersInRange(ship: ShipAt): number {
  let count = 0;
  for (let launcher = state[ship + FIRST_LAUNCHER]; launcher !== 0; launcher = state[launcher + Launcher.NextOfShip]) {
    const reach = longestReach(launcher);
    if (reach > 0 && anyInRange(ship, reach)) count++;
  }
  return count;
}

/** The first salvos only use up point defence, so one is valued as its share of the best volley that could follow it. */
function value(launcher: PieceAt, target: ShipAt, prospect: number): void {
  const ship = state[launcher + Piece.Ship];
  const dice = prospects[prospect + Prospect.Dice];
  const sent = state[target + SALVOS_INBOUND];
  const inbound = state[target + INBOUND];
  const before = damageOfSalvos(launcher, sent, dice);
  const taken = boxesTaken(target, inbound);
  let share = 0;
  for (let salvos = 1; salvos === 1 || salvos <= Math.min(barrage[Barrage.Launchers], LARGEST_VOLLEY); salvos++) {
    const added = damageOfSalvos(launcher, sent + salvos, dice) - before;
    if (salvos === 1) prospects[prospect + Prospect.Damage] = added;
    const each = inRatio(boxesTaken(target, inbound + added) - taken, 1, salvos);
    if (each < share) break;
    share = each;
  }
  prospects[prospect + Prospect.Worth] = worthOfBoxes(ship, target, share);
}

function survey(launcher: PieceAt): void {
  const ship = state[launcher + Piece.Ship];
  const first = barrage[Barrage.Notes] === 0;
  barrage[Barrage.Notes] = state[launcher + Launcher.Notes];
  let prospect = 0;
  for (let target = firstEnemy(ship); target !== 0; target = state[target + Ship.Next], prospect += Prospect.Size) {
    if (first) prospects[prospect + Prospect.Dice] = coveredDice(target);
    value(launcher, target, prospect);
    if (first && !barred(target, Bar.BeingAttacked))
      barrage[Barrage.Par] = Math.max(barrage[Barrage.Par], prospects[prospect + Prospect.Worth]);
  }
}

/** Puts in `guess` the place for the target's next marker: where it is expected, and then to either side of that. */
function bracket(target: ShipAt): void {
  if (underVector()) {
    // Two in three go ahead of the bow, and the third astern.
    const way = state[target + SALVOS_INBOUND] % 3 === 2 ? Clock.Half : 0;
    return coverBurn(target, expectedX(target), expectedY(target), way);
  }
  const side = ((state[target + SALVOS_INBOUND] + 1) % 3) - 1;
  const inches = inRatio(side, Math.min(WIDEST_BRACKET, leewayOf(target) >> (Inch.Shift + 1)), 1);
  const abeam = turned(state[target + Ship.Course], Clock.Quarter);
  guess[Point.X] = expectedX(target) + stepX(abeam, inches);
  guess[Point.Y] = expectedY(target) + stepY(abeam, inches);
}

/** Fills `best` with the launcher's best shot at this reach, and returns its worth, or 0 if it has none. */
function findShot(ship: ShipAt, launcher: PieceAt, reach: number): number {
  let bestWorth = 0;
  let prospect = 0;
  for (let target = firstEnemy(ship); target !== 0; target = state[target + Ship.Next], prospect += Prospect.Size) {
    const sure = prospects[prospect + Prospect.Worth];
    if (sure < bestWorth || !inRange(ship, target, reach)) continue;
    bracket(target);
    if (!placeMarker(ship, launcher, reach)) continue;
    const chance = chanceAt(target, marker[Point.X], marker[Point.Y]);
    const worth = 1 + (Math.imul(sure, chance) >> Chance.Shift);
    if (chance === 0 || worth <= bestWorth) continue;
    bestWorth = worth;
    best[Shot.Target] = target;
    best[Shot.X] = marker[Point.X];
    best[Shot.Y] = marker[Point.Y];
    best[Shot.Damage] = Math.imul(prospects[prospect + Prospect.Damage], chance) >> Chance.Shift;
  }
  return bestWorth;
}

/** Salvos that may not live to be fired are not worth hoarding. */
function standard(ship: ShipAt, feed: number): number {
  if (state[Fight.Turn] === state[Fight.Turns]) return 0;
  const usual = salvosIn(feed) > 1 ? Standard.Plenty : Standard.Last;
  return state[ship + Ship.Damage] > 0 ? usual >> 1 : usual;
}

function tryLauncher(ship: ShipAt, launcher: PieceAt): void {
  const reach = longestReach(launcher);
  if (reach === 0 || !anyInRange(ship, reach)) return;
  if (barrage[Barrage.Notes] !== state[launcher + Launcher.Notes]) survey(launcher);
  barrage[Barrage.Launchers]--;
  for (let feed = state[launcher + Launcher.Feeds]; tables[feed] !== 0; feed += Feed.Size) {
    const worth = salvosIn(feed) === 0 ? 0 : findShot(ship, launcher, tables[feed + Feed.Reach]);
    if (worth === 0) continue;
    const pays = worth << 4 >= Math.imul(barrage[Barrage.Par], standard(ship, feed));
    if (!chooses(state[launcher + Launcher.RuleNumber], ship, pays)) continue;
    const target = best[Shot.Target];
    if (!launchSalvo(launcher, feed, best[Shot.X], best[Shot.Y], target)) return;
    state[target + INBOUND] += best[Shot.Damage];
    state[target + SALVOS_INBOUND]++;
    let prospect = 0;
    for (let enemy = firstEnemy(ship); enemy !== target; enemy = state[enemy + Ship.Next]) prospect += Prospect.Size;
    return value(launcher, target, prospect);
  }
}

export function launchAsRegulars(side: SideAt): void {
  if (state[side + Side.Skill] === Skill.Novice) return;
  barrage[Barrage.Launchers] = barrage[Barrage.Notes] = barrage[Barrage.Par] = 0;
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next])
    if (mayFire(ship)) barrage[Barrage.Launchers] += launchersInRange(ship);
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next]) {
    if (barrage[Barrage.Launchers] === 0 || !mayFire(ship)) continue;
    for (let launcher = state[ship + FIRST_LAUNCHER]; launcher !== 0; launcher = state[launcher + Launcher.NextOfShip])
      tryLauncher(ship, launcher);
  }
}

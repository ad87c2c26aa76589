/** When a regular launches large missiles, which ships it sends them after, and how it steers them. */
import { integers } from '../../../../core/memory.js';
import { expectedX, expectedY, Note } from '../../pilots/regular/notes.js';
import { isNovice, Skill } from '../../pilots/skill.js';
import { stepX, stepY } from '../../resolver/geometry.js';
import { listen, onTargetAssignment, Priority } from '../../resolver/hooks.js';
import { Piece } from '../../resolver/pieces.js';
import { barred, enemyOf, firstEnemy, firstShip, nextShip, ready } from '../../resolver/ships.js';
import { Bar, Fight, Inch, Ship, Side, state, tables, type PieceAt, type ShipAt } from '../../resolver/state.js';
import { travelX, travelY, underVector } from '../../resolver/travel.js';
import { chooses } from '../../resolver/uses.js';
import { gapTo, inRatio } from '../../services/vectors.js';
import { defenceDice, guess, INBOUND, Point, SALVOS_INBOUND } from './aiming.policy.js';
import { Chance, chanceOf, hedge, leewayOf } from './aiming.regular.policy.js';
import { allMissiles, attackWith, FIRST_MISSILE, launchMissile, mayAttack, Missile, Model } from './missile-flight.js';
import {
  onMissileOrders,
  onMissileTarget,
  reactAgainst,
  steerMissile,
  turnsOfFlight,
  underWay,
} from './missile-flight.js';
import { shortfall } from './missile-reach.policy.js';
import { gapToGuess, promiseOf, startTrack, steer, track, Track } from './missile-track.policy.js';
import { forgetWorths, worthOfHit, worthOfNext } from './missile-worth.policy.js';
import { damageOfSalvos } from './salvo-aim.policy.js';
import { Launcher, launchers, mayLaunch } from './salvo-launch.js';
import { salvoRadius } from './salvo-radius.js';

const enum Chase {
  /** The ship moves from now in which the missile is best placed to catch it, and the chance that it does. */
  Moves,
  Chance,
  Size,
}

/** The best of the chases. */
const enum Chosen {
  Target,
  Moves,
  Chance,
  Size,
}

/** A Chase for each enemy in turn. */
const chases = integers(4096 * Chase.Size);
const chosen = integers(Chosen.Size);

/** What `chases` were weighed for. Missiles fly in bunches, and the next from the same start can use them again. */
const enum Start {
  X,
  Y,
  Course,
  Model,
  Age,
  Side,
  Size,
}

const start = integers(Start.Size);

/** In 16ths. */
const enum Share {
  /** Of its velocity, what a target is supposed to keep up after this turn. */
  Drift = 6,
  /** Of par, what a launch must be worth. It is little, since a missile held back is apt to be lost with its ship. */
  Launch = 2,
}

/** What each move of waiting takes off a chase's chance. */
const DELAY = Chance.Sure >> 4;
/** How far short of the target it stops: to try for it with a move in hand, and to wait for a later move. */
const SHORT = Inch.Units;
const STAND_OFF = 8 * Inch.Units;

/** Puts in `guess` where to look for the target after this many moves. */
function foresee(target: ShipAt, moves: number): void {
  hedge(target, expectedX(target), expectedY(target));
  const inches = Math.imul(state[target + Ship.Velocity], (moves - 1) * Share.Drift) >> 4;
  guess[Point.X] += underVector() ? travelX(target, inches) : stepX(state[target + Note.Course], inches);
  guess[Point.Y] += underVector() ? travelY(target, inches) : stepY(state[target + Note.Course], inches);
}

/** Fills in a Chase for a missile at `track`. Each further move gives the target more room to get away. */
function weighChase(missile: PieceAt, target: ShipAt, chase: number): void {
  const model = state[missile + Missile.Model];
  const climb = state[missile + Missile.Age] === 0 ? tables[model + Model.Ground] : 0;
  const left = Math.min(turnsOfFlight(missile), state[Fight.Turns] - state[Fight.Turn] + 1);
  const leeway = leewayOf(target);
  chases[chase + Chase.Chance] = chases[chase + Chase.Moves] = 0;
  for (let moves = 1 + climb; moves <= left && chases[chase + Chase.Chance] < Chance.Sure; moves++) {
    foresee(target, moves);
    const dx = guess[Point.X] - track[Track.X];
    const dy = guess[Point.Y] - track[Track.Y];
    const margin = state[target + Ship.CloseReach] - shortfall(model, track[Track.Course], moves - climb, dx, dy);
    const chance = chanceOf(margin, Math.imul(leeway, moves * (moves + 1)) >> 1);
    if (chance <= chases[chase + Chase.Chance]) continue;
    chases[chase + Chase.Chance] = chance;
    chases[chase + Chase.Moves] = moves;
  }
}

/** Notes a fact of the missile's start. Returns 1 if it differs from the last missile's. */
function noteStart(field: Start, value: number): number {
  const differs = start[field] === value ? 0 : 1;
  start[field] = value;
  return differs;
}

function weighChases(missile: PieceAt): void {
  const ship = state[missile + Piece.Ship];
  startTrack(missile);
  const differs =
    noteStart(Start.X, track[Track.X]) |
    noteStart(Start.Y, track[Track.Y]) |
    noteStart(Start.Course, track[Track.Course]) |
    noteStart(Start.Model, state[missile + Missile.Model]) |
    noteStart(Start.Age, state[missile + Missile.Age]) |
    noteStart(Start.Side, state[ship + Ship.Side]);
  if (differs === 0) return;
  for (let target = firstEnemy(ship), chase = 0; target !== 0; target = state[target + Ship.Next], chase += Chase.Size)
    weighChase(missile, target, chase);
}

/** Fills in `chosen` with the missile's best chase, and returns its worth, or 0 if it can catch nothing. */
function chooseAim(missile: PieceAt): number {
  const ship = state[missile + Piece.Ship];
  let bestWorth = 0;
  weighChases(missile);
  for (
    let target = firstEnemy(ship), chase = 0;
    target !== 0;
    target = state[target + Ship.Next], chase += Chase.Size
  ) {
    if (chases[chase + Chase.Chance] === 0 || barred(target, Bar.BeingAttacked)) continue;
    const chance = Math.max(1, chases[chase + Chase.Chance] - (chases[chase + Chase.Moves] - 1) * DELAY);
    const worth = 1 + (Math.imul(worthOfNext(missile, target), chance) >> Chance.Shift);
    if (worth <= bestWorth) continue;
    bestWorth = worth;
    chosen[Chosen.Target] = target;
    chosen[Chosen.Moves] = chases[chase + Chase.Moves];
    chosen[Chosen.Chance] = chases[chase + Chase.Chance];
  }
  return bestWorth;
}

/** The first move in which the missile should just reach the target, or else its best. */
function firstChance(missile: PieceAt, target: ShipAt): number {
  const model = state[missile + Missile.Model];
  for (let moves = 1; moves < chosen[Chosen.Moves]; moves++) {
    foresee(target, moves);
    const short = shortfall(
      model,
      track[Track.Course],
      moves,
      guess[Point.X] - track[Track.X],
      guess[Point.Y] - track[Track.Y],
    );
    if (short <= state[target + Ship.CloseReach] - SHORT) return moves;
  }
  return chosen[Chosen.Moves];
}

/** Sends it after the chosen ship. With moves in hand it stops short, so that the ship cannot slip behind it. */
function pursue(missile: PieceAt): void {
  const model = state[missile + Missile.Model];
  const target = (state[missile + Missile.Aim] = chosen[Chosen.Target]);
  state[target + INBOUND] += Math.imul(promiseOf(model, target), chosen[Chosen.Chance]) >> Chance.Shift;
  startTrack(missile);
  const moves = firstChance(missile, target);
  foresee(target, moves);
  const gap = gapToGuess();
  const short = Math.min(gap, moves > 1 ? STAND_OFF : turnsOfFlight(missile) > 1 ? SHORT : 0);
  if (short > 0) {
    guess[Point.X] += inRatio(track[Track.X] - guess[Point.X], short, gap);
    guess[Point.Y] += inRatio(track[Track.Y] - guess[Point.Y], short, gap);
  }
  steer(model);
  steerMissile(missile, track[Track.Turn], track[Track.Inches]);
}

/** The most that the missile would be worth if it were sure to hit, with no other on its way. */
function parOf(missile: PieceAt): number {
  let par = 0;
  for (let target = firstEnemy(state[missile + Piece.Ship]); target !== 0; target = state[target + Ship.Next])
    if (!barred(target, Bar.BeingAttacked)) par = Math.max(par, worthOfHit(missile, target, 0));
  return par;
}

/** The 16ths of par that a launch must be worth. */
function standard(ship: ShipAt): number {
  if (state[Fight.Turn] === state[Fight.Turns]) return 0;
  return state[ship + Ship.Damage] > 0 ? Share.Launch >> 1 : Share.Launch;
}

function launchFrom(ship: ShipAt): void {
  let model = 0;
  let bar = 0;
  let held = false;
  for (let missile = state[ship + FIRST_MISSILE]; missile !== 0; missile = state[missile + Missile.NextOfShip]) {
    if (!ready(state[missile + Missile.System])) continue;
    // Once one is held, so are the like missiles after it.
    if (state[missile + Missile.Model] !== model) bar = Math.imul(parOf(missile), standard(ship));
    else if (held) continue;
    model = state[missile + Missile.Model];
    const worth = chooseAim(missile);
    held = worth === 0 || !chooses(tables[model + Model.RuleNumber], ship, worth << 4 >= bar);
    if (!held && launchMissile(missile, chosen[Chosen.Target])) pursue(missile);
  }
}

/** Missiles in flight are shared out afresh each turn, before more are launched. */
function giveOrders(): void {
  start[Start.Side] = -1;
  forgetWorths();
  for (let index = 0; index < allMissiles.length; index++) {
    const missile = allMissiles[index];
    if (!underWay(missile) || isNovice(state[missile + Piece.Ship])) continue;
    state[missile + Missile.Aim] = 0;
    if (chooseAim(missile) > 0) pursue(missile);
  }
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship))
    if (state[ship + Ship.Loaded] !== 0 && !isNovice(ship) && mayLaunch(ship)) launchFrom(ship);
}

/** Once ships have moved, what was sent after each no longer counts: only what attacks it. */
function forgetAims(): void {
  forgetWorths();
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship))
    if (state[enemyOf(ship) + Side.Skill] !== Skill.Novice) state[ship + INBOUND] = 0;
  for (let index = 0; index < launchers.length; index++) {
    const salvo = launchers[index];
    if (state[salvo + Piece.Flying] === 0 || isNovice(state[salvo + Piece.Ship])) continue;
    const aim = state[salvo + Launcher.Aim];
    if (gapTo(salvo, state[aim + Ship.X], state[aim + Ship.Y]) > salvoRadius(aim)) continue;
    state[aim + INBOUND] += damageOfSalvos(salvo, 1, inRatio(defenceDice(aim), 1, state[aim + SALVOS_INBOUND]));
  }
}

/** It attacks the ship in reach that it would do most to, unless it can fly on and do twice as much to another. */
function chooseTarget(missile: PieceAt): void {
  const ship = state[missile + Piece.Ship];
  if (isNovice(ship)) return;
  let best = 0;
  let bestWorth = -1;
  let elsewhere = 0;
  for (let target = firstEnemy(ship); target !== 0; target = state[target + Ship.Next]) {
    const worth = worthOfNext(missile, target);
    if (worth <= bestWorth) continue;
    if (mayAttack(missile, target)) {
      best = target;
      bestWorth = worth;
    } else elsewhere = Math.max(elsewhere, worth);
  }
  const aim = state[missile + Missile.Aim];
  const fliesOn = turnsOfFlight(missile) > 0 && state[Fight.Turn] < state[Fight.Turns];
  if (best !== 0 && !(fliesOn && (bestWorth === 0 || 2 * bestWorth < elsewhere))) attackWith(missile, best);
  else if (aim !== 0) reactAgainst(missile, aim);
  const target = state[missile + Piece.Target];
  if (target !== 0) state[target + INBOUND] += promiseOf(state[missile + Missile.Model], target);
}

export function installRegulars(): void {
  listen(onMissileOrders, giveOrders);
  listen(onTargetAssignment, forgetAims, Priority.Early);
  listen(onMissileTarget, chooseTarget);
}

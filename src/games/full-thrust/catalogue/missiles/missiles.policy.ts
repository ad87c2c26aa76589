/** When a novice launches large missiles, which ships it sends them after, and how it steers them. */
import type { Build } from '../../compile/build.js';
import { isNovice } from '../../pilots/skill.js';
import { worthOf } from '../../resolver/contacts.js';
import { rangeBetween } from '../../resolver/geometry.js';
import { listen, onOrdersWritten } from '../../resolver/hooks.js';
import { Piece } from '../../resolver/pieces.js';
import { firstEnemy, firstShip, nextShip, ready } from '../../resolver/ships.js';
import { Fight, Inch, Ship, state, tables, type PieceAt, type ShipAt } from '../../resolver/state.js';
import { Use, useOf } from '../../resolver/uses.js';
import { needleTarget } from '../guns/needles.policy.js';
import { defenceDice, doubtOf, forecast, INBOUND, installAiming, stillWanted } from './aiming.policy.js';
import { allMissiles, attackWith, FIRST_MISSILE, launchMissile, mayAttack, Missile, Model } from './missile-flight.js';
import { onMissileOrders, onMissileTarget, onNeedleHit, reactAgainst } from './missile-flight.js';
import { steerMissile, turnsOfFlight, underWay } from './missile-flight.js';
import { gapToGuess, promiseOf, startTrack, steer, track, Track } from './missile-track.policy.js';
import { installRegulars } from './missiles.regular.policy.js';
import { installDodging } from './dodging.policy.js';
import { mayLaunch } from './salvo-launch.js';

/** Moves `track` for the turn that ends `moves` ship moves from now, toward where it could first meet the target. */
function chase(model: number, target: ShipAt, moves: number, turnsLeft: number): void {
  const stride = tables[model + Model.Speed] << Inch.Shift;
  for (let more = 0; more < turnsLeft; more++) {
    forecast(target, moves + more);
    if (gapToGuess() <= Math.imul(more + 1, stride) + state[target + Ship.CloseReach]) break;
  }
  steer(model);
}

/** The turns that the missile should take to reach the target, or 0 if it should not. `wary` allows for dodging. */
function turnsToReach(missile: PieceAt, target: ShipAt, wary: boolean): number {
  const model = state[missile + Missile.Model];
  const age = state[missile + Missile.Age];
  const left = turnsOfFlight(missile);
  const doubt = wary ? doubtOf(target) : 0;
  startTrack(missile);
  for (let moves = age === 0 ? 1 + tables[model + Model.Ground] : 1; moves <= left; moves++) {
    chase(model, target, moves, left - moves + 1);
    forecast(target, moves);
    if (gapToGuess() <= Math.max(2 * Inch.Units, state[target + Ship.CloseReach] - doubt * moves)) return moves;
  }
  return 0;
}

/** Point defence brings down a missile for every six dice. */
function needs(model: number, target: ShipAt): number {
  return stillWanted(target) + ((Math.imul(defenceDice(target), promiseOf(model, target)) / 6) | 0);
}

/** The enemy that the missile can reach and would do most to, or 0. `eager` takes long odds and risks overkill. */
function chooseAim(missile: PieceAt, eager: boolean): number {
  const model = state[missile + Missile.Model];
  const ship = state[missile + Piece.Ship];
  const unlaunched = state[missile + Missile.Age] === 0;
  let best = 0;
  let bestValue = 0;
  for (let target = firstEnemy(ship); target !== 0; target = state[target + Ship.Next]) {
    const closing = tables[model + Model.Speed] + state[target + Ship.Velocity];
    const furthest =
      (Math.imul(closing, tables[model + Model.Endurance]) << Inch.Shift) + state[target + Ship.CloseReach];
    if (unlaunched && rangeBetween(ship, target) > furthest) continue;
    const wanted = needs(model, target);
    const turns = wanted > 0 || eager ? turnsToReach(missile, target, !eager) : 0;
    if (turns === 0) continue;
    const useful = Math.max(1, Math.min(promiseOf(model, target), wanted, 1 << 14));
    const value = 1 + ((Math.imul(useful, worthOf(target)) / (turns + 2)) | 0);
    if (value > bestValue) {
      bestValue = value;
      best = target;
    }
  }
  return best;
}

function aimAt(missile: PieceAt, target: ShipAt): void {
  state[missile + Missile.Aim] = target;
  if (target !== 0) state[target + INBOUND] += promiseOf(state[missile + Missile.Model], target);
}

/** Missiles in flight are counted before more are launched. One whose ship is gone looks for another. */
function renewAims(): void {
  for (let index = 0; index < allMissiles.length; index++) {
    const missile = allMissiles[index];
    if (!underWay(missile) || !isNovice(state[missile + Piece.Ship])) continue;
    const aim = state[missile + Missile.Aim];
    aimAt(missile, aim !== 0 && state[aim + Ship.Fighting] !== 0 ? aim : chooseAim(missile, true));
  }
}

function launchFrom(ship: ShipAt): void {
  // Like missiles get a like answer, so a target is sought again only when the last has enough.
  let lastModel = 0;
  let target = 0;
  for (let missile = state[ship + FIRST_MISSILE]; missile !== 0; missile = state[missile + Missile.NextOfShip]) {
    const model = state[missile + Missile.Model];
    const use = useOf(tables[model + Model.RuleNumber], ship);
    if (use === Use.Never || !ready(state[missile + Missile.System])) continue;
    if (model !== lastModel || (target !== 0 && needs(model, target) <= 0))
      target = chooseAim(missile, use === Use.Always || state[Fight.Turn] === state[Fight.Turns]);
    lastModel = model;
    if (target !== 0 && launchMissile(missile, target)) aimAt(missile, target);
  }
}

function giveOrders(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    if (state[ship + Ship.Loaded] !== 0 && isNovice(ship) && mayLaunch(ship)) launchFrom(ship);
  }
  for (let index = 0; index < allMissiles.length; index++) {
    const missile = allMissiles[index];
    if (!underWay(missile) || state[missile + Missile.Aim] === 0 || !isNovice(state[missile + Piece.Ship])) continue;
    startTrack(missile);
    chase(state[missile + Missile.Model], state[missile + Missile.Aim], 1, turnsOfFlight(missile));
    steerMissile(missile, track[Track.Turn], track[Track.Inches]);
  }
}

/** Its own aim if it can; else any ship that still needs a missile; else, with no flight left, any at all. */
function chooseTarget(missile: PieceAt): void {
  if (!isNovice(state[missile + Piece.Ship])) return;
  const model = state[missile + Missile.Model];
  const aim = state[missile + Missile.Aim];
  if (aim !== 0 && (attackWith(missile, aim) || reactAgainst(missile, aim))) return;
  let best = 0;
  let bestValue = turnsOfFlight(missile) === 0 ? 0 : 1;
  for (let ship = firstEnemy(state[missile + Piece.Ship]); ship !== 0; ship = state[ship + Ship.Next]) {
    if (!mayAttack(missile, ship)) continue;
    const value = needs(model, ship) > 0 ? 1 + worthOf(ship) : 1;
    if (value > bestValue) {
      bestValue = value;
      best = ship;
    }
  }
  if (best !== 0 && attackWith(missile, best)) aimAt(missile, best);
}

export function missilePolicy(build: Build): void {
  installAiming(build);
  listen(onOrdersWritten, renewAims);
  listen(onMissileOrders, giveOrders);
  listen(onMissileTarget, chooseTarget);
  installRegulars();
  installDodging();
  listen(onNeedleHit, (missile, target) => (state[missile + Missile.NeedleAim] = needleTarget(target)));
}

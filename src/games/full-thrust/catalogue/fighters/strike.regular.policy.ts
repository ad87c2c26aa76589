/**
 * A regular plans for its whole wing, once before ships move and again after. It gives groups to the strike that gains
 * most for each fighter, net of losses, and then to the next. Groups that no strike is worth gather, and wait.
 */
import type { Build } from '../../compile/build.js';
import { expectedX, expectedY, FleetNote } from '../../pilots/regular/notes.js';
import { Skill } from '../../pilots/skill.js';
import { distance } from '../../resolver/geometry.js';
import { listen, onFighterMovement, Priority } from '../../resolver/hooks.js';
import { Piece } from '../../resolver/pieces.js';
import { barred, boxesLeft } from '../../resolver/ships.js';
import { Bar, Expected, Inch, Ship, Side, Sides, state } from '../../resolver/state.js';
import type { PieceAt, ShipAt, SideAt } from '../../resolver/state.js';
import { chooses } from '../../resolver/uses.js';
import { circles, clearLine } from '../../services/sight.js';
import { inRatio } from '../../services/vectors.js';
import { Prize } from '../../services/worth.policy.js';
import { Bunch, bunches, forgetBunches, free, Free, isEmpty, leaderOf, listed, listGroup } from './bunches.policy.js';
import { takeGroup } from './bunches.policy.js';
import { FIGHTER_BAY } from './deck.js';
import { locked } from './dogfight.js';
import { surveyFlak } from './flak.policy.js';
import { flyTo } from './flight.js';
import { gapTo, Group, onSortie, stepToward, Type, typed, Wing, wingOf } from './group.js';
import { prizeFor, surveyAway } from './punch.policy.js';
import { turnsLeft } from './reckoning.policy.js';
import { MOST_HARM, netOf, plan, Plan, Share, STRIKE, Strike } from './strike-worth.policy.js';
import { attackShip, canReach, harmTo, mayAttackShips, onStrikeTargets } from './strike.js';

const enum Reach {
  Direct,
  Secondary,
  NextTurn,
  None,
}

/** A fighter saved is worth this Share of one attack, and up to this much more while other groups are coming up. */
const SAVED = 192;
const SAVED_FOR_OTHERS = 512;
/** Patience runs out over the last so many turns that the fight, or the fleet, should last. */
const PATIENT_TURNS = 3;
const APPEAL_UNITS = 16;

function isFree(group: PieceAt): boolean {
  if (plan[Plan.BeforeMoving] === 0) return mayAttackShips(group);
  return onSortie(group) && typed(group, Type.Cover) === 0 && (!locked(group) || state[group + Group.Leaving] !== 0);
}

function reachOf(bunch: number, ship: ShipAt): Reach {
  const move = bunches[bunch + Bunch.Move];
  const secondary = bunches[bunch + Bunch.Secondary];
  const before = plan[Plan.BeforeMoving] !== 0;
  const dx = (before ? expectedX(ship) : state[ship + Ship.X]) - bunches[bunch + Bunch.X];
  const dy = (before ? expectedY(ship) : state[ship + Ship.Y]) - bunches[bunch + Bunch.Y];
  const short = distance(dx, dy) - (before ? move : 0) - state[ship + Ship.CloseReach];
  if (short > secondary) return short > secondary + move ? Reach.None : Reach.NextTurn;
  // Near enough, so only something in the way can stop it.
  if (!before && circles.length !== 0 && !canReach(leaderOf(bunch), ship, secondary)) return Reach.None;
  return short > 0 ? Reach.Secondary : Reach.Direct;
}

function openToAttack(ship: ShipAt): boolean {
  if (barred(ship, Bar.BeingAttacked)) return false;
  return plan[Plan.BeforeMoving] === 0 || clearLine(expectedX(ship), expectedY(ship), expectedX(ship), expectedY(ship));
}

/** Sets each bunch's Reach to the ship, and returns what a fighter saved is worth; or -1 if none can strike it. */
function muster(ship: ShipAt): number {
  let present = 0;
  let coming = 0;
  for (let bunch = 0; bunch < free[Free.BunchesEnd]; bunch += Bunch.Size) {
    const reach = (bunches[bunch + Bunch.Reach] = isEmpty(bunch) ? Reach.None : reachOf(bunch, ship));
    if (reach === Reach.NextTurn) coming += bunches[bunch + Bunch.Fighters];
    else if (reach !== Reach.None) present += bunches[bunch + Bunch.Fighters];
  }
  if (present === 0) return -1;
  return Math.imul(SAVED + inRatio(SAVED_FOR_OTHERS, coming, coming + present), plan[Plan.Patience]) >> Share.Shift;
}

/** Whether this gain, from so many more fighters, would have at least the strike's Appeal. */
function matches(gain: number, fighters: number, strike: number): boolean {
  return gain > 0 && 1 + inRatio(gain, APPEAL_UNITS, fighters) >= state[strike + Strike.Appeal];
}

/** Sets the strike's Appeal and Groups. Groups that need no secondary move are added first. */
function weighStrike(ship: ShipAt): void {
  const strike = state[ship + STRIKE];
  state[strike + Strike.Appeal] = 0;
  const saved = openToAttack(ship) ? muster(ship) : -1;
  if (saved < 0) return;
  const boxes = Math.min(Math.max(0, boxesLeft(ship)) << Expected.Shift, MOST_HARM);
  const wreck = Math.imul(boxes, state[strike + Strike.Prize]) >> Prize.Shift;
  let fighters = state[strike + Strike.Fighters];
  let harm = state[strike + Strike.Harm];
  let oneShot = state[strike + Strike.OneShot];
  let toBeat = netOf(ship, fighters, harm, oneShot, saved);
  for (let reach: number = Reach.Direct, count = 0; reach <= Reach.Secondary; reach++) {
    for (let bunch = 0; bunch < free[Free.BunchesEnd]; bunch += Bunch.Size) {
      if (bunches[bunch + Bunch.Reach] !== reach) continue;
      for (let place = bunches[bunch + Bunch.First]; place < bunches[bunch + Bunch.End]; place++) {
        const group = listed[place];
        const own = state[group + Piece.Strength] * harmTo(group, ship);
        fighters += state[group + Piece.Strength];
        harm += own;
        oneShot += own * typed(group, Type.OneShot);
        if (reach === Reach.Secondary) toBeat += Math.imul(own, saved) >> (Share.Shift + 3);
        count++;
        const added = fighters - state[strike + Strike.Fighters];
        // No strike gains more than the whole ship at no loss, and further groups only spread that thinner.
        if (!matches(wreck - toBeat, added, strike)) return;
        const gain = netOf(ship, fighters, harm, oneShot, saved) - toBeat;
        if (!matches(gain, added, strike)) continue;
        state[strike + Strike.Appeal] = 1 + inRatio(gain, APPEAL_UNITS, added);
        state[strike + Strike.Groups] = count;
      }
    }
  }
}

/** Gives the ship the groups that `weighStrike` has just counted. */
function commit(ship: ShipAt, rash: number): void {
  const strike = state[ship + STRIKE];
  let wanted = state[strike + Strike.Groups];
  for (let reach: number = Reach.Direct; reach <= Reach.Secondary; reach++) {
    for (let bunch = 0; wanted > 0 && bunch < free[Free.BunchesEnd]; bunch += Bunch.Size) {
      for (; wanted > 0 && bunches[bunch + Bunch.Reach] === reach && !isEmpty(bunch); wanted--) {
        const group = takeGroup(bunch);
        const own = state[group + Piece.Strength] * harmTo(group, ship);
        state[strike + Strike.Fighters] += state[group + Piece.Strength];
        state[strike + Strike.Harm] += own;
        state[strike + Strike.OneShot] += own * typed(group, Type.OneShot);
        state[group + Group.Quarry] = ship;
        state[group + Group.Rash] = rash;
      }
    }
  }
}

/** A strike's appeal falls as groups are given to others, so only the leader is weighed again. */
function shareOutGroups(firstShip: ShipAt, rash: number): void {
  for (let ship = firstShip; ship !== 0; ship = state[ship + Ship.Next]) weighStrike(ship);
  for (let weighed = 0; free[Free.Groups] !== 0;) {
    let best = firstShip;
    for (let ship = firstShip; ship !== 0; ship = state[ship + Ship.Next])
      if (state[state[ship + STRIKE] + Strike.Appeal] > state[state[best + STRIKE] + Strike.Appeal]) best = ship;
    if (state[state[best + STRIKE] + Strike.Appeal] === 0) return;
    if (best === weighed) commit(best, rash);
    else weighStrike(best);
    weighed = best === weighed ? 0 : best;
  }
}

function boxesOf(side: SideAt): number {
  let boxes = 1;
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next])
    boxes += Math.max(0, boxesLeft(ship));
  return boxes << Expected.Shift;
}

/** Gives a Quarry to each group that has a strike worth making. Returns the enemy's first ship, or 0 if there is nothing to plan. */
function planStrikes(side: SideAt, beforeMoving: boolean): ShipAt {
  if (state[side + Side.Skill] === Skill.Novice) return 0;
  const enemy = state[side + Side.Enemy];
  const firstShip = state[enemy + Side.FirstShip];
  plan[Plan.First] = state[wingOf(side) + Wing.First];
  plan[Plan.BeforeMoving] = beforeMoving ? 1 : 0;
  forgetBunches();
  for (let group = plan[Plan.First]; group !== 0; group = state[group + Group.NextInSide]) {
    state[group + Group.Quarry] = 0;
    if (isFree(group)) listGroup(group);
  }
  if (firstShip === 0 || free[Free.Groups] === 0) return 0;
  surveyFlak(enemy, listed[0], beforeMoving);
  surveyAway(enemy);
  for (let ship = firstShip; ship !== 0; ship = state[ship + Ship.Next]) {
    for (let field = 0; field < Strike.Size; field++) state[state[ship + STRIKE] + field] = 0;
    state[state[ship + STRIKE] + Strike.Prize] = prizeFor(plan[Plan.First], ship);
  }
  const turnsToLive = inRatio(boxesOf(side), 1, state[state[enemy + Side.Notes] + FleetNote.Punch]);
  plan[Plan.Boxes] = boxesOf(enemy);
  plan[Plan.Patience] = inRatio(Share.Whole, Math.min(PATIENT_TURNS, turnsLeft(), turnsToLive), PATIENT_TURNS);
  shareOutGroups(firstShip, 0);
  return firstShip;
}

/** Groups with no strike this turn all make for one ship: the best for them together, allowing for the way there. */
function gather(firstShip: ShipAt): void {
  let leader = 0;
  let fighters = 0;
  for (let bunch = 0; bunch < free[Free.BunchesEnd]; bunch += Bunch.Size) {
    if (leader === 0 && !isEmpty(bunch)) leader = leaderOf(bunch);
    fighters += bunches[bunch + Bunch.Fighters];
  }
  if (leader === 0) return;
  let best = 0;
  let most = -1;
  for (let ship = firstShip; ship !== 0; ship = state[ship + Ship.Next]) {
    const gain = openToAttack(ship) ? netOf(ship, fighters, fighters * harmTo(leader, ship), 0, 0) : 0;
    const inches = gapTo(leader, expectedX(ship), expectedY(ship)) >> Inch.Shift;
    const score = inRatio(gain, 64, inches + (state[leader + Group.Move] >> (Inch.Shift - 1)));
    if (score <= most) continue;
    most = score;
    best = ship;
  }
  for (let bunch = 0; bunch < free[Free.BunchesEnd]; bunch += Bunch.Size)
    while (!isEmpty(bunch)) state[takeGroup(bunch) + Group.Quarry] = best;
}

function planFlights(): void {
  for (let side: number = Sides.First; side < Sides.End; side += Side.Size) {
    const firstShip = planStrikes(side, true);
    if (firstShip !== 0) gather(firstShip);
  }
}

export function flyAtQuarry(group: PieceAt): void {
  const ship = state[group + Group.Quarry];
  if (ship === 0) return;
  const x = expectedX(ship);
  const y = expectedY(ship);
  flyTo(group, x, y, stepToward(group, x, y, state[group + Group.Move]), ship);
}

function strike(side: SideAt): void {
  const firstShip = planStrikes(side, false);
  if (firstShip === 0) return;
  // The rest are given the targets that they would take if told to attack whatever it cost.
  plan[Plan.Patience] = 0;
  if (free[Free.Groups] !== 0) shareOutGroups(firstShip, 1);
  for (let group = plan[Plan.First]; group !== 0; group = state[group + Group.NextInSide]) {
    const ship = state[group + Group.Quarry];
    if (ship === 0 || !chooses(FIGHTER_BAY, state[group + Piece.Ship], state[group + Group.Rash] === 0)) continue;
    if (attackShip(group, ship)) state[wingOf(side) + Wing.LastStruck] = ship;
  }
}

function declareStrikes(): void {
  strike(Sides.First);
  strike(Sides.Second);
}

export function regularStrikePolicy(build: Build): void {
  for (const { at } of build.ships) state[at + STRIKE] = build.record(Strike.Size);
  // Once it is known which groups will leave their dogfights.
  listen(onFighterMovement, planFlights, Priority.Early);
  listen(onStrikeTargets, declareStrikes);
}

/** A ship's pilot slows, keeps the target ahead, and launches once locked. */
import { Chart, helm, Helm } from '../../pilots/helm.js';
import { onPlanning, onWeighOrder } from '../../pilots/hooks.js';
import { isNovice } from '../../pilots/skill.js';
import { Firepower } from '../../resolver/contacts.js';
import { ahead, distance, rangeBetween, toStarboard } from '../../resolver/geometry.js';
import { listen, onOrdnanceLaunch } from '../../resolver/hooks.js';
import { Piece } from '../../resolver/pieces.js';
import { boxesLeft, firstEnemy } from '../../resolver/ships.js';
import { Expected, Fight, Inch, Ship, state, tables, type ShipAt, type SideAt } from '../../resolver/state.js';
import { chooses } from '../../resolver/uses.js';
import { spot, Spot } from '../../services/reckoning.policy.js';
import { inRatio } from '../../services/vectors.js';
import { expectEnemy } from './expecting.policy.js';
import { canLockOn, isHot, Lock, Torpedo, torpedoes } from './torpedo-flight.js';
import { betterQuarry, flightPolicy, harmInHand, quarryOf } from './torpedo-flight.policy.js';
import { FIRST_RACK, inSights, launch, mayLaunch, onRackLock, Rack, racks, TORPEDO_M } from './torpedo-m.js';

/** A ship gives up its only firecon for torpedoes that would do as much as this many turns of its guns. */
const TURNS_OF_GUNS = 4;
/** For each inch a turn: closing slowly leaves time for the lock and the flight. */
const HASTE_COST = 80;
/** Torpedoes miss and are shot down, so a regular sends this many times the damage that the target has boxes for. */
const OVERKILL = 2;

/** The damage of the torpedoes that are aboard or in flight, in Expected units. */
function atStake(rack: number): number {
  let harm = 0;
  for (let index = state[rack + Rack.First]; index < state[rack + Rack.End]; index++)
    harm += harmInHand(torpedoes[index]);
  return harm;
}

function plan(side: SideAt): void {
  for (let index = 0; index < racks.length; index++) {
    const rack = racks[index];
    const ship = state[rack + Lock.Ship];
    if (state[ship + Ship.Side] !== side) continue;
    state[rack + Rack.Wanted] = 0;
    const harm = state[ship + Ship.Fighting] === 0 || state[ship + Ship.Firecons] === 0 ? 0 : atStake(rack);
    const quarry = harm === 0 ? 0 : quarryOf(rack, state[ship + Ship.X], state[ship + Ship.Y]);
    if (quarry === 0) continue;
    const range = Math.min((rangeBetween(ship, quarry) + Inch.Units - 1) >> Inch.Shift, Firepower.Ranges - 1);
    const guns = state[ship + Ship.Firecons] > 1 ? 0 : tables[state[ship + Ship.Firepower] + range];
    if (!chooses(TORPEDO_M, ship, isHot(rack) || harm > TURNS_OF_GUNS * guns)) continue;
    expectEnemy(ship, quarry);
    state[rack + Rack.Wanted] = 1;
    state[rack + Rack.X] = spot[Spot.X];
    state[rack + Rack.Y] = spot[Spot.Y];
  }
}

function weighOrder(ship: ShipAt): void {
  for (let rack = state[ship + FIRST_RACK]; rack !== 0; rack = state[rack + Rack.Next]) {
    if (state[rack + Rack.Wanted] === 0) continue;
    const dx = state[rack + Rack.X] - helm[Helm.X];
    const dy = state[rack + Rack.Y] - helm[Helm.Y];
    if (distance(dx, dy) > state[rack + Lock.Range] && state[rack + Lock.Target] === 0) continue;
    // The target should be inside the arc's edge with two inches to spare.
    const forward = ahead(helm[Helm.Course], dx, dy);
    const outside = Math.abs(toStarboard(helm[Helm.Course], dx, dy)) + 2 * Inch.Units - inRatio(forward, 4, 7);
    const risk = Math.max(0, Math.min(outside, 4 * Inch.Units));
    const stake = Chart.Peak >> (state[rack + Lock.Target] === 0 ? 1 : 0);
    helm[Helm.Hazard] += inRatio(risk, stake, 4 * Inch.Units) + HASTE_COST * helm[Helm.Velocity];
  }
}

/** Whether a regular has enough in flight at the rack's target, and should keep the rest for another capital ship. */
function enoughInFlight(rack: number): boolean {
  const ship = state[rack + Lock.Ship];
  const target = state[rack + Lock.Target];
  if (isNovice(ship) || state[Fight.Turns] - state[Fight.Turn] <= state[rack + Lock.Needed]) return false;
  let other = firstEnemy(ship);
  while (other !== 0 && (other === target || !canLockOn(rack, other))) other = state[other + Ship.Next];
  if (other === 0) return false;
  let harm = 0;
  for (let index = 0; index < torpedoes.length; index++) {
    const torpedo = torpedoes[index];
    if (state[torpedo + Piece.Flying] !== 0 && state[state[torpedo + Torpedo.Lock] + Lock.Target] === target)
      harm += state[torpedo + Piece.Harm];
  }
  return harm >= (OVERKILL * boxesLeft(target)) << Expected.Shift;
}

function launchAll(): void {
  for (let index = 0; index < racks.length; index++) {
    const rack = racks[index];
    if (state[rack + Rack.Wanted] === 0) continue;
    for (let place = state[rack + Rack.First]; place < state[rack + Rack.End]; place++)
      if (mayLaunch(torpedoes[place]) && !enoughInFlight(rack)) launch(torpedoes[place]);
  }
}

/** The target that is held, or else the best ahead. */
function chooseTarget(rack: number, ship: ShipAt): void {
  if (state[rack + Rack.Wanted] === 0) return;
  let best = 0;
  for (let enemy = firstEnemy(ship); enemy !== 0; enemy = state[enemy + Ship.Next]) {
    if (!inSights(rack, enemy)) continue;
    const held = enemy === state[rack + Lock.Target];
    if (held || betterQuarry(rack, enemy, best, state[ship + Ship.X], state[ship + Ship.Y])) best = enemy;
    if (held) break;
  }
  state[rack + Lock.Choice] = best;
}

export function torpedoMPolicy(): void {
  flightPolicy();
  listen(onPlanning, plan);
  listen(onWeighOrder, weighOrder);
  listen(onOrdnanceLaunch, launchAll);
  listen(onRackLock, chooseTarget);
}

/** A ship's pilot slows, keeps the target ahead, and launches everything once locked. */
import { Chart, helm, Helm } from '../../pilots/helm.js';
import { onWeighOrder } from '../../pilots/hooks.js';
import { Firepower } from '../../resolver/contacts.js';
import { ahead, distance, rangeBetween, toStarboard } from '../../resolver/geometry.js';
import { listen, onOrdnanceLaunch, onTurnStart } from '../../resolver/hooks.js';
import { Piece } from '../../resolver/pieces.js';
import { firstEnemy } from '../../resolver/ships.js';
import { Inch, Ship, state, System, tables, type ShipAt } from '../../resolver/state.js';
import { chooses } from '../../resolver/uses.js';
import { reckonEnemy, spot, Spot } from '../../services/reckoning.policy.js';
import { inRatio } from '../../services/vectors.js';
import { isHot, Lock, Torpedo, torpedoes } from './torpedo-flight.js';
import { flightPolicy, quarryOf } from './torpedo-flight.policy.js';
import { FIRST_RACK, inSights, launch, mayLaunch, onRackLock, Rack, racks, TORPEDO_M } from './torpedo-m.js';

/** A ship gives up its only firecon for torpedoes that would do as much as this many turns of its guns. */
const TURNS_OF_GUNS = 4;
/** For each inch a turn: closing slowly leaves time for the lock and the flight. */
const HASTE_COST = 80;

/** The damage of the torpedoes that are aboard or in flight, in Expected units. */
function atStake(rack: number): number {
  let harm = 0;
  for (let index = state[rack + Rack.First]; index < state[rack + Rack.End]; index++) {
    const torpedo = torpedoes[index];
    if ((state[torpedo + Piece.Flying] | state[state[torpedo + Torpedo.System] + System.Working]) !== 0)
      harm += state[torpedo + Piece.Harm];
  }
  return harm;
}

function plan(): void {
  for (let index = 0; index < racks.length; index++) {
    const rack = racks[index];
    const ship = state[rack + Lock.Ship];
    state[rack + Rack.Wanted] = 0;
    const harm = state[ship + Ship.Fighting] === 0 || state[ship + Ship.Firecons] === 0 ? 0 : atStake(rack);
    const quarry = harm === 0 ? 0 : quarryOf(rack, state[ship + Ship.X], state[ship + Ship.Y]);
    if (quarry === 0) continue;
    const range = Math.min((rangeBetween(ship, quarry) + Inch.Units - 1) >> Inch.Shift, Firepower.Ranges - 1);
    const guns = state[ship + Ship.Firecons] > 1 ? 0 : tables[state[ship + Ship.Firepower] + range];
    if (!chooses(TORPEDO_M, ship, isHot(rack) || harm > TURNS_OF_GUNS * guns)) continue;
    reckonEnemy(quarry);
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

function launchAll(): void {
  for (let index = 0; index < racks.length; index++) {
    const rack = racks[index];
    if (state[rack + Rack.Wanted] === 0) continue;
    for (let place = state[rack + Rack.First]; place < state[rack + Rack.End]; place++)
      if (mayLaunch(torpedoes[place])) launch(torpedoes[place]);
  }
}

/** The target that is held, or else the nearest ahead. */
function chooseTarget(rack: number, ship: ShipAt): void {
  if (state[rack + Rack.Wanted] === 0) return;
  let best = 0;
  for (let enemy = firstEnemy(ship); enemy !== 0; enemy = state[enemy + Ship.Next]) {
    if (!inSights(rack, enemy)) continue;
    const held = enemy === state[rack + Lock.Target];
    if (held || best === 0 || rangeBetween(ship, enemy) < rangeBetween(ship, best)) best = enemy;
    if (held) break;
  }
  state[rack + Lock.Choice] = best;
}

export function torpedoMPolicy(): void {
  flightPolicy();
  listen(onTurnStart, plan);
  listen(onWeighOrder, weighOrder);
  listen(onOrdnanceLaunch, launchAll);
  listen(onRackLock, chooseTarget);
}

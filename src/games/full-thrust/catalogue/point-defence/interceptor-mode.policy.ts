/** When an S6 torpedo is set to interceptor mode. */
import type { Build } from '../../compile/build.js';
import { nearestEnemy } from '../../pilots/pilot.js';
import { distance, rangeBetween } from '../../resolver/geometry.js';
import { listen, onOrdersWritten } from '../../resolver/hooks.js';
import { perPlan } from '../../resolver/per-plan.js';
import { firstPiece, Piece } from '../../resolver/pieces.js';
import { Inch, Ship, state, System, type ShipAt, type SystemAt } from '../../resolver/state.js';
import { chooses, Use, useOf } from '../../resolver/uses.js';
import { ID, intercept, INTERCEPTOR, mayIntercept } from './interceptor-mode.js';

const TORPEDO_REACH = 30;
const THREAT_REACH = 42 * Inch.Units;
const tubes = perPlan<SystemAt>();

function threatened(ship: ShipAt): boolean {
  for (let piece = firstPiece(); piece !== 0; piece = state[piece + Piece.Next]) {
    const owner = state[piece + Piece.Ship];
    if (state[owner + Ship.Side] === state[ship + Ship.Side]) continue;
    const flying = state[piece + Piece.Flying] !== 0;
    if (
      flying &&
      distance(state[piece + Piece.X] - state[ship + Ship.X], state[piece + Piece.Y] - state[ship + Ship.Y]) <=
        THREAT_REACH
    )
      return true;
    if (!flying && state[owner + Ship.Fighting] !== 0 && rangeBetween(ship, owner) <= THREAT_REACH) return true;
  }
  return false;
}

/** Six shots at even a 6 to hit beat one PDS die, so it intercepts only when no ship can come within reach. */
function pays(ship: ShipAt): boolean {
  const enemy = nearestEnemy(ship);
  if (enemy === 0) return false;
  const closing = state[ship + Ship.OrderedVelocity] + state[enemy + Ship.Velocity];
  return rangeBetween(ship, enemy) > (TORPEDO_REACH + closing) * Inch.Units && threatened(ship);
}

function setModes(): void {
  for (let index = 0; index < tubes.length; index++) {
    const tube = tubes[index];
    const ship = state[tube + System.Ship];
    if (mayIntercept(tube) && chooses(INTERCEPTOR, ship, pays(ship))) intercept(tube);
  }
}

export function interceptorPolicy(build: Build): void {
  const ordnance = build.ships.some(({ design }) => design.systems.some((system) => system.menace));
  for (const { at, ship } of build.systemsOf(ID))
    if (ordnance || useOf(INTERCEPTOR, ship.at) === Use.Always) tubes.push(at);
  if (tubes.length > 0) listen(onOrdersWritten, setModes);
}

/** The S6 torpedo's interceptor mode. */
import { note, tracing } from '../../../../core/trace.js';
import type { Build } from '../../compile/build.js';
import { distance, rangeBetween } from '../../resolver/geometry.js';
import { onOrdersWritten, listen } from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { firstPiece, Piece } from '../../resolver/pieces.js';
import { barred, freeFirecons, ready } from '../../resolver/ships.js';
import { Bar, Fight, Inch, Ship, state, System, type ShipAt } from '../../resolver/state.js';
import { chooses, countUse, ruleNumber, Use, useOf } from '../../resolver/uses.js';
import { nearestEnemy } from '../../pilots/pilot.js';
import { INTERCEPTING } from './defence.js';

const ID = 'stutter-6-torpedo';
const INTERCEPTOR = ruleNumber(ID);
const TORPEDO_REACH = 30;
const THREAT_REACH = 42 * Inch.Units;
let tubes: number[] = [];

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
    if (state[ship + Ship.Fighting] === 0 || !ready(tube) || freeFirecons(ship) <= 0 || barred(ship, Bar.PointDefence))
      continue;
    if (!chooses(INTERCEPTOR, ship, pays(ship))) continue;
    state[tube + INTERCEPTING] = state[tube + System.BusyTurn] = state[Fight.Turn];
    state[ship + Ship.FireconsInUse]++;
    countUse(INTERCEPTOR, ship);
    if (tracing()) note(`${nameOf(ship)} sets its ${nameOf(tube)} to interceptor mode.`);
  }
}

export function installInterceptorMode(build: Build): void {
  const ordnance = build.ships.some(({ design }) => design.systems.some((system) => system.menace));
  tubes = build
    .systemsOf(ID)
    .flatMap(({ at, ship }) => (ordnance || useOf(INTERCEPTOR, ship.at) === Use.Always ? [at] : []));
  if (tubes.length > 0) listen(onOrdersWritten, setModes);
}

/** The fighter locks on from a distance, darts in to release its torpedo, and goes home for another. */
import { Chart, helm, Helm } from '../../pilots/helm.js';
import { onOrder, onPlanning, onWeighOrder } from '../../pilots/hooks.js';
import { considerHolding } from '../../pilots/pilot.js';
import { listen, onFighterMovement } from '../../resolver/hooks.js';
import { Piece } from '../../resolver/pieces.js';
import { Inch, Ship, state, type PieceAt, type ShipAt, type SideAt } from '../../resolver/state.js';
import { underVector } from '../../resolver/travel.js';
import { chooses } from '../../resolver/uses.js';
import { distance } from '../../resolver/geometry.js';
import { reckonFriend, spot, Spot } from '../../services/reckoning.policy.js';
import { courseToward, gapTo } from '../../services/vectors.js';
import { leadX, leadY } from '../../services/leading.policy.js';
import { expectEnemy } from './expecting.policy.js';
import { isHot, Lock, Torpedo } from './torpedo-flight.js';
import { flightPolicy, quarryOf } from './torpedo-flight.policy.js';
import {
  dropTorpedo,
  Fighter,
  fighters,
  flyToward,
  holdsSteady,
  hunting,
  landFighter,
  launchFighter,
  mayUseBay,
  MOVE,
  onFighterLock,
  TORPEDO_FIGHTER,
  withdraw,
} from './torpedo-m-fighter.js';

const STAND_OFF = 18 * Inch.Units;
const STEADY_COST = Chart.Peak;

function wantsBay(fighter: PieceAt, ship: ShipAt): boolean {
  if (!mayUseBay(fighter)) return false;
  if (state[fighter + Piece.Flying] !== 0) return gapTo(fighter, state[ship + Ship.X], state[ship + Ship.Y]) <= MOVE;
  const quarry = quarryOf(state[fighter + Fighter.Lock], state[ship + Ship.X], state[ship + Ship.Y]);
  return chooses(TORPEDO_FIGHTER, ship, quarry !== 0);
}

function plan(side: SideAt): void {
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    const ship = state[fighter + Piece.Ship];
    if (state[ship + Ship.Side] === side) state[fighter + Fighter.Steady] = wantsBay(fighter, ship) ? 1 : 0;
  }
}

function wantsSteady(ship: ShipAt): boolean {
  for (let index = 0; index < fighters.length; index++) {
    if (state[fighters[index] + Fighter.Steady] !== 0 && state[fighters[index] + Piece.Ship] === ship) return true;
  }
  return false;
}

function weighOrder(ship: ShipAt): void {
  const steady = helm[Helm.Course] === state[ship + Ship.Course] && helm[Helm.Velocity] === state[ship + Ship.Velocity];
  const pushed = underVector() && distance(helm[Helm.X] - leadX(ship, 1), helm[Helm.Y] - leadY(ship, 1)) !== 0;
  if ((!steady || pushed) && wantsSteady(ship)) helm[Helm.Hazard] += STEADY_COST;
}

function offerSteady(ship: ShipAt): void {
  if (wantsSteady(ship)) considerHolding(ship);
}

/** Flies toward `spot`, or away from it, so as to end this far off. */
function takeStation(fighter: PieceAt, standOff: number): void {
  const gap = gapTo(fighter, spot[Spot.X], spot[Spot.Y]);
  flyToward(fighter, spot[Spot.X], spot[Spot.Y], gap - standOff);
}

function hunt(fighter: PieceAt): void {
  const lock = state[fighter + Fighter.Lock];
  const torpedo = state[fighter + Fighter.Torpedo];
  const quarry = quarryOf(lock, state[fighter + Piece.X], state[fighter + Piece.Y]);
  if (quarry === 0) return;
  expectEnemy(state[fighter + Piece.Ship], quarry);
  const attacking = state[fighter + Fighter.Armed] !== 0 && isHot(lock);
  // From here the torpedo is placed two inches inside its reach.
  const dropRange = state[quarry + Ship.CloseReach] + ((state[torpedo + Torpedo.LaunchSpeed] - 2) << Inch.Shift);
  takeStation(fighter, attacking ? dropRange : Math.min(STAND_OFF, state[lock + Lock.Range] >> 1));
  if (!attacking || gapTo(fighter, spot[Spot.X], spot[Spot.Y]) > dropRange + Inch.Units) return;
  const dx = spot[Spot.X] - state[fighter + Piece.X];
  const dy = spot[Spot.Y] - state[fighter + Piece.Y];
  dropTorpedo(fighter, courseToward(state[state[fighter + Piece.Ship] + Ship.Course], dx, dy));
}

function goHome(fighter: PieceAt, ship: ShipAt, bayOpen: boolean): void {
  if (state[fighter + Fighter.Reloads] === 0 || state[ship + Ship.Fighting] === 0) return withdraw(fighter);
  reckonFriend(ship);
  const lands = bayOpen && gapTo(fighter, spot[Spot.X], spot[Spot.Y]) <= MOVE;
  takeStation(fighter, 0);
  if (lands) landFighter(fighter);
}

function move(): void {
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    const ship = state[fighter + Piece.Ship];
    const bayOpen = state[fighter + Fighter.Steady] !== 0 && holdsSteady(ship) && wantsBay(fighter, ship);
    if (state[fighter + Piece.Flying] === 0) {
      if (!bayOpen) continue;
      launchFighter(fighter);
    }
    if (hunting(fighter)) hunt(fighter);
    else goHome(fighter, ship, bayOpen);
  }
}

function chooseTarget(fighter: PieceAt, lock: number): void {
  state[lock + Lock.Choice] = quarryOf(lock, state[fighter + Piece.X], state[fighter + Piece.Y]);
}

export function torpedoFighterPolicy(): void {
  flightPolicy();
  listen(onPlanning, plan);
  listen(onWeighOrder, weighOrder);
  listen(onOrder, offerSteady);
  listen(onFighterMovement, move);
  listen(onFighterLock, chooseTarget);
}

import { pilotPick } from '../../../../core/dice.js';
import { helm, Helm } from '../../pilots/helm.js';
import { onPlanning, onWeighDodge, onWeighOrder } from '../../pilots/hooks.js';
import { isNovice } from '../../pilots/skill.js';
import { distance, squared } from '../../resolver/geometry.js';
import { listen, onOrdersWritten, Priority } from '../../resolver/hooks.js';
import { firstEnemy, firstShip, nextShip, thrustOf } from '../../resolver/ships.js';
import { Inch, Ship, shipField, Side, state, System, tables, type ShipAt, type SideAt } from '../../resolver/state.js';
import { driftX, driftY } from '../../resolver/travel.js';
import { countUse, Use, useOf } from '../../resolver/uses.js';
import { reckonEnemy, reckonFriend, spot, Spot } from '../../services/reckoning.policy.js';
import { inRatio } from '../../services/vectors.js';
import type { PilotPolicy } from '../rule.js';
import { forgetSalvos, weighSalvos } from './jinking.regular.policy.js';
import { JINKING, listPlacers, Placer, PLACERS } from './placers.policy.js';

/** The most that the obvious place, and a friend's company, cost. Together they stay below what stops a carrier launching. */
const MOST_STAKE = 1500;
const CROWDING_COST = 400;

/** This turn: the radius of the marker feared, or 0; whether it bursts; where it should fall; and the cost of being there. */
const RADIUS = shipField();
const BURSTS = shipField();
const OBVIOUS_X = shipField();
const OBVIOUS_Y = shipField();
const STAKE = shipField();

/** The smallest radius comes first. A regular weighs salvos by themselves, so for it any burst comes before them. */
function rankOf(ship: ShipAt, placer: number): number {
  return tables[placer + Placer.Radius] - (isNovice(ship) ? 0 : tables[placer + Placer.Bursts] << 20);
}

/** The loaded enemy weapon that ranks first, of those that could reach the ship after its move. */
function fearedBy(ship: ShipAt): number {
  const flight = state[ship + Ship.Velocity] << Inch.Shift;
  let feared = 0;
  for (let enemy = firstEnemy(ship); enemy !== 0; enemy = state[enemy + Ship.Next]) {
    const gap = squared(state[enemy + Ship.X] - state[ship + Ship.X], state[enemy + Ship.Y] - state[ship + Ship.Y]);
    for (let placer = state[enemy + PLACERS]; tables[placer] !== 0; placer += Placer.Size) {
      if (state[tables[placer] + System.Working] === 0 || gap > squared(tables[placer + Placer.Reach] + flight, 0))
        continue;
      if (feared === 0 || rankOf(ship, placer) < rankOf(ship, feared)) feared = placer;
    }
  }
  return feared;
}

function countJinks(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship))
    if (state[ship + RADIUS] !== 0) countUse(JINKING, ship);
}

function watchForMarkers(side: SideAt): void {
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next]) {
    const placer = useOf(JINKING, ship) === Use.Never || thrustOf(ship) === 0 ? 0 : fearedBy(ship);
    state[ship + RADIUS] = placer === 0 ? 0 : tables[placer + Placer.Radius];
    if (placer === 0) continue;
    state[ship + BURSTS] = tables[placer + Placer.Bursts];
    state[ship + STAKE] = pilotPick(MOST_STAKE);
    // A pilot cannot know how a burst will be led, so it guesses: for braking and turning, or straight on.
    if (state[ship + BURSTS] !== 0 && pilotPick(2) === 0) reckonEnemy(ship);
    else {
      spot[Spot.X] = state[ship + Ship.X] + driftX(ship);
      spot[Spot.Y] = state[ship + Ship.Y] + driftY(ship);
    }
    state[ship + OBVIOUS_X] = spot[Spot.X];
    state[ship + OBVIOUS_Y] = spot[Spot.Y];
  }
}

/** What it costs to end within one burst of friends that already have their orders. */
function crowding(ship: ShipAt, width: number): number {
  let nearest = width;
  let friend = state[state[ship + Ship.Side] + Side.FirstShip];
  for (; friend !== ship && friend !== 0; friend = state[friend + Ship.Next]) {
    reckonFriend(friend);
    nearest = Math.min(nearest, distance(spot[Spot.X] - helm[Helm.X], spot[Spot.Y] - helm[Helm.Y]));
  }
  return inRatio(CROWDING_COST, width - nearest, width);
}

function weighJink(ship: ShipAt): void {
  const radius = state[ship + RADIUS];
  if (radius === 0 || (state[ship + BURSTS] === 0 && !isNovice(ship))) return;
  const miss = distance(helm[Helm.X] - state[ship + OBVIOUS_X], helm[Helm.Y] - state[ship + OBVIOUS_Y]);
  // The marker may lie an inch from the obvious place.
  const exposure = Math.max(0, Math.min(radius + Inch.Units - miss, 2 * Inch.Units));
  helm[Helm.Hazard] += inRatio(state[ship + STAKE], exposure, 2 * Inch.Units);
  if (state[ship + BURSTS] !== 0) helm[Helm.Hazard] += crowding(ship, 2 * radius);
}

export const jinkingPolicy: PilotPolicy = (build) => {
  for (const ship of build.ships) state[ship.at + PLACERS] = listPlacers(build, ship);
  listen(onPlanning, watchForMarkers);
  listen(onOrdersWritten, countJinks);
  listen(onWeighOrder, weighJink);
  // Some rules weigh orders while planning.
  listen(onPlanning, forgetSalvos, Priority.First);
  listen(onWeighDodge, weighSalvos);
};

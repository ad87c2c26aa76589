/** Asteroids: they block fire as anomalies do, and a ship that flies at one must swerve or be wrecked. */
import { d6 } from '../../../../core/dice.js';
import { note, routine, tracing } from '../../../../core/trace.js';
import { distance } from '../../resolver/geometry.js';
import { listen, onAfterMovement, onLeg, onTurnStart, Priority } from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { firstShip, loseShip, nextShip, thrustOf } from '../../resolver/ships.js';
import { Ship, Sides, state, type ShipAt } from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { asteroids, Circle, inside } from '../../services/sight.js';
import { inRatio } from '../../services/vectors.js';
import type { Mechanics } from '../rule.js';
import { legCrosses, placeAnomalies } from './anomalies.js';

export const ID = 'asteroid';
const ASTEROID = ruleNumber(ID);
/** In table units. It is more than rounding can take away. */
const CLEARANCE = 4;

/** The least roll that avoids a collision at this velocity. */
export function swervesOn(ship: ShipAt, velocity: number): number {
  return velocity - thrustOf(ship);
}

function swerve(ship: ShipAt, asteroid: number): void {
  const needed = swervesOn(ship, state[ship + Ship.Velocity]);
  countUse(ASTEROID, ship);
  if (needed > 6 || (needed > 1 && d6() < needed)) {
    if (tracing()) note(`${nameOf(ship)} needs ${needed}+ to miss the ${nameOf(asteroid)}.`);
    loseShip(ship, 'hits an asteroid and is destroyed');
  } else if (tracing())
    routine(`${nameOf(ship)} swerves round the ${nameOf(asteroid)}${needed > 1 ? `, needing ${needed}+` : ''}.`);
}

function flyPast(ship: ShipAt): void {
  for (let index = 0; index < asteroids.length && state[ship + Ship.Fighting] !== 0; index++) {
    const asteroid = asteroids[index];
    // A leg that starts on it follows one that has already rolled.
    if (legCrosses(asteroid, ship) && !inside(asteroid, state[ship + Ship.FromX], state[ship + Ship.FromY]))
      swerve(ship, asteroid);
  }
}

function putBeside(ship: ShipAt, asteroid: number): void {
  let dx = state[ship + Ship.X] - state[asteroid + Circle.X];
  let dy = state[ship + Ship.Y] - state[asteroid + Circle.Y];
  // From the very centre it goes toward its own side's end of the table.
  if (dx === 0 && dy === 0) dx = state[ship + Ship.Side] === Sides.First ? -1 : 1;
  const edge = state[asteroid + Circle.Radius] + CLEARANCE;
  // A short offset is too coarse to give a direction.
  while (distance(dx, dy) < edge) {
    dx <<= 1;
    dy <<= 1;
  }
  const gap = distance(dx, dy);
  state[ship + Ship.X] = state[asteroid + Circle.X] + inRatio(dx, edge, gap);
  state[ship + Ship.Y] = state[asteroid + Circle.Y] + inRatio(dy, edge, gap);
  if (tracing()) note(`${nameOf(ship)} is placed at the edge of the ${nameOf(asteroid)}.`);
}

/** No ship may stand on an asteroid, where nothing could see it. */
function clearAsteroids(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    for (let index = 0; index < asteroids.length; index++)
      if (inside(asteroids[index], state[ship + Ship.X], state[ship + Ship.Y])) putBeside(ship, asteroids[index]);
  }
}

export const asteroidMechanics: Mechanics = {
  install(build) {
    listen(onTurnStart, clearAsteroids, Priority.First);
    listen(onAfterMovement, clearAsteroids, Priority.First);
    listen(onLeg, flyPast);
    placeAnomalies(build, ID, ASTEROID, asteroids);
  },
};

import { d6, roll } from '../../../../core/dice.js';
import { note, tracing } from '../../../../core/trace.js';
import type { Build } from '../../compile/build.js';
import { checkSystem, expend } from '../../resolver/damage.js';
import { Clock, stepX, stepY } from '../../resolver/geometry.js';
import { onBeforeMovement, onOrdersWritten, onTurnStart, listen, Priority } from '../../resolver/hooks.js';
import { inches, nameOf } from '../../resolver/narration.js';
import { keepsCourseAndSpeed } from '../../resolver/orders.js';
import { firstShip, nextShip, thrustOf } from '../../resolver/ships.js';
import { Bar, Fight, Inch, Ship, shipField, state, System, type ShipAt } from '../../resolver/state.js';
import { ruleNumber } from '../../resolver/uses.js';
import { currentLevel } from '../../services/current-level.js';
import { addManoeuvre } from '../../services/manoeuvres.js';
import type { Mechanics } from '../rule.js';

export const JUMP = ruleNumber('short-range-jump');
export const INCHES_PER_THRUST = 10;
const INCHES_PER_GRADE = 2;
const FTL = shipField();
/** A list in `state` of the ship's sensors, each with its grade, ending in 0. */
const SENSORS = shipField();
/** The turn after its last change of speed, and the turn after its jump. */
const TOO_SOON_TURN = shipField();
const COASTING_TURN = shipField();

export function findFtlDrives(build: Build): void {
  for (const { at, ship, plan } of build.systemsOf('ftl')) if (plan.rules[0] === 'ftl') state[ship.at + FTL] = at;
}

export function ftlOf(ship: ShipAt): number {
  return state[ship + FTL];
}

export function hasFtl(ship: ShipAt): boolean {
  return ftlOf(ship) !== 0 && state[ftlOf(ship) + System.Working] !== 0;
}

function sensorGrade(ship: ShipAt): number {
  let best = 0;
  for (let entry = state[ship + SENSORS]; state[entry] !== 0; entry += 2) {
    if (state[state[entry] + System.Working] !== 0) best = Math.max(best, state[entry + 1]);
  }
  return best;
}

/** In half inches. */
export function errorOf(ship: ShipAt, length: number, die: number): number {
  const factor = ((length + INCHES_PER_THRUST - 1) / INCHES_PER_THRUST) | 0;
  return Math.max(0, die * factor - 2 * INCHES_PER_GRADE * sensorGrade(ship));
}

export function shift(ship: ShipAt, course: number, length: number): void {
  state[ship + Ship.X] += stepX(course, length);
  state[ship + Ship.Y] += stepY(course, length);
}

/** In inches: 0 if the ship cannot jump this turn. */
export function longestJump(ship: ShipAt): number {
  return hasFtl(ship) && state[ship + TOO_SOON_TURN] !== state[Fight.Turn] ? thrustOf(ship) * INCHES_PER_THRUST : 0;
}

function permitted(ship: ShipAt): boolean {
  const length = state[ship + Ship.ManoeuvreAmount];
  return length > 0 && length <= longestJump(ship) && keepsCourseAndSpeed(ship);
}

function barAfterJump(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    if (state[ship + COASTING_TURN] === state[Fight.Turn])
      state[ship + Ship.Barred] |= Bar.SpeedChange | Bar.Manoeuvres;
  }
}

function readOrders(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    if (state[ship + Ship.OrderedVelocity] !== state[ship + Ship.Velocity])
      state[ship + TOO_SOON_TURN] = state[Fight.Turn] + 1;
    if (state[ship + Ship.Manoeuvre] === JUMP) state[ship + Ship.Barred] |= Bar.Fire | Bar.Launch | Bar.PointDefence;
  }
}

function jump(ship: ShipAt): void {
  const length = state[ship + Ship.ManoeuvreAmount];
  shift(ship, state[ship + Ship.Course], length);
  const error = errorOf(ship, length, d6());
  if (tracing()) note(`${nameOf(ship)} jumps ${length}", with an error of ${inches(error << (Inch.Shift - 1))}.`);
  if (error > 0) {
    const bearing = roll(Clock.Points);
    const way = (state[ship + Ship.Course] + bearing) % Clock.Points;
    state[ship + Ship.X] += (stepX(way, error) / 2) | 0;
    state[ship + Ship.Y] += (stepY(way, error) / 2) | 0;
    if (tracing()) note(`The error is toward its ${bearing} o’clock.`);
  }
  state[ship + Ship.FromX] = state[ship + Ship.X];
  state[ship + Ship.FromY] = state[ship + Ship.Y];
  state[ship + Ship.Barred] |= Bar.Movement;
  state[ship + COASTING_TURN] = state[Fight.Turn] + 1;
  checkSystem(ftlOf(ship), currentLevel(ship));
  checkSystem(state[ship + Ship.Drive], currentLevel(ship));
  expend(ftlOf(ship));
}

export const jumping: Mechanics = {
  install(build) {
    findFtlDrives(build);
    for (const { at, systems } of build.ships) {
      const sensors = systems.flatMap((system) =>
        system.plan.rules[0] === 'sensors' ? [system.at, Number(system.plan.data?.grade ?? 0)] : [],
      );
      state.set(sensors, (state[at + SENSORS] = build.record(sensors.length + 1)));
    }
    listen(onTurnStart, barAfterJump, Priority.First);
    listen(onOrdersWritten, readOrders);
    // Early, so that the ship is gone before anything else that happens ahead of movement.
    addManoeuvre(JUMP, permitted, jump, onBeforeMovement, Priority.Early);
  },
};

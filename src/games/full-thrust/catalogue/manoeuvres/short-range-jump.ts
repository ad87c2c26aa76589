import { d6, roll } from '../../../../core/dice.js';
import { note, tracing } from '../../../../core/trace.js';
import type { Build } from '../../compile/build.js';
import { checkSystem, expend } from '../../resolver/damage.js';
import { Clock, stepX, stepY } from '../../resolver/geometry.js';
import { onBeforeMovement, onOrdersWritten, onTurnStart, listen } from '../../resolver/hooks.js';
import { onOrder } from '../../pilots/hooks.js';
import { firstPivot, turnLimit } from '../../resolver/movement.js';
import { inches, nameOf } from '../../resolver/narration.js';
import { barred, firstShip, nextShip, thrustOf } from '../../resolver/ships.js';
import { Bar, Fight, Inch, Ship, shipField, state, System, type ShipAt } from '../../resolver/state.js';
import { ruleNumber } from '../../resolver/uses.js';
import { Chart, helm, Helm, NO_SCORE } from '../../pilots/helm.js';
import { consider } from '../../pilots/pilot.js';
import { NEW_ISRAEL, type WholeRule } from '../rule.js';
import { currentLevel } from '../../services/current-level.js';
import { keepsCourseAndSpeed, mayOrder } from '../../resolver/orders.js';
import { addManoeuvre } from '../../services/manoeuvres.js';
import { beginAlternative, endAlternative } from '../../services/manoeuvres.policy.js';
import {
  driveHitScore,
  expectedFire,
  fireScore,
  foreseeShot,
  measureFirepower,
  risk,
} from '../../services/stakes.policy.js';

const JUMP = ruleNumber('short-range-jump');
const INCHES_PER_THRUST = 10;
const INCHES_PER_GRADE = 2;
const FTL = shipField();
/** A list in `state` of the ship's sensors, each with its grade, ending in 0. */
const SENSORS = shipField();
/** The turn after its last change of speed, and the turn after its jump. */
const TOO_SOON_TURN = shipField();
const COASTING_TURN = shipField();

const STEP = 5;
/** The pilot's charts reach no further. */
const LONGEST_WEIGHED = 80;
/** The charts prize closing the range, which does not pay in itself; and the ship cannot change speed next turn. */
const RELUCTANCE = Chart.Peak;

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
function errorOf(ship: ShipAt, length: number, die: number): number {
  const factor = ((length + INCHES_PER_THRUST - 1) / INCHES_PER_THRUST) | 0;
  return Math.max(0, die * factor - 2 * INCHES_PER_GRADE * sensorGrade(ship));
}

function shift(ship: ShipAt, course: number, length: number): void {
  state[ship + Ship.X] += stepX(course, length);
  state[ship + Ship.Y] += stepY(course, length);
}

/** Scores the jump as a straight move that began further on. */
function weighLength(ship: ShipAt, length: number): void {
  const course = state[ship + Ship.Course];
  const lead = length - state[ship + Ship.Velocity];
  const safe = helm[Helm.SafeVelocity];
  beginAlternative(ship);
  shift(ship, course, lead);
  helm[Helm.Ahead] -= lead << Inch.Shift;
  helm[Helm.SafeVelocity] = -1;
  consider(ship, 0, 0, state[ship + Ship.Velocity]);
  foreseeShot(ship);
  // Room to be wrong in: the worst error, and next turn's move, which cannot be slowed.
  const room = ((errorOf(ship, length, 6) >> 1) + 2 * state[ship + Ship.Velocity]) << Inch.Shift;
  const cramped =
    Math.abs(state[ship + Ship.X]) + room > state[Fight.HalfLength] ||
    Math.abs(state[ship + Ship.Y]) + room > state[Fight.HalfWidth];
  helm[Helm.SafeVelocity] = safe;
  helm[Helm.Ahead] += lead << Inch.Shift;
  shift(ship, course, 0 - lead);
  if (cramped) helm[Helm.BestScore] = NO_SCORE;
  // A ship that is far outranged gives up no fire, and is spared turns of the enemy's.
  const outranged = state[ship + Ship.Reach] < state[state[ship + Ship.Quarry] + Ship.Reach] >> 1;
  const cost =
    (outranged ? 0 : RELUCTANCE + fireScore(ship, expectedFire(ship))) + risk(currentLevel(ship), driveHitScore(ship));
  endAlternative(JUMP, ship, cost, length);
}

function coast(ship: ShipAt): void {
  const limit = turnLimit(ship, thrustOf(ship));
  helm[Helm.BestScore] = NO_SCORE;
  for (let points = 0; points <= limit; points = points > 0 ? 0 - points : 1 - points)
    consider(ship, firstPivot(points), points - firstPivot(points), state[ship + Ship.Velocity]);
}

/** In inches: 0 if the ship cannot jump this turn. */
export function longestJump(ship: ShipAt): number {
  return hasFtl(ship) && state[ship + TOO_SOON_TURN] !== state[Fight.Turn] ? thrustOf(ship) * INCHES_PER_THRUST : 0;
}

function permitted(ship: ShipAt): boolean {
  const length = state[ship + Ship.ManoeuvreAmount];
  return length > 0 && length <= longestJump(ship) && keepsCourseAndSpeed(ship);
}

function weighJump(ship: ShipAt): void {
  if (barred(ship, Bar.SpeedChange)) return coast(ship);
  if (!mayOrder(JUMP, ship)) return;
  const longest = Math.min(LONGEST_WEIGHED, longestJump(ship));
  for (let length = INCHES_PER_THRUST; length <= longest; length += STEP) weighLength(ship, length);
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

export function jump(ship: ShipAt): void {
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

export const shortRangeJump: WholeRule = {
  id: 'short-range-jump',
  title: 'Short-range jump',
  kind: 'option',
  source: { document: NEW_ISRAEL, heading: 'Short-range Jump' },
  summary:
    'A ship with an FTL drive jumps up to 10" for each point of thrust. It lands off the mark by half a die of inches for each point used, less 2" with enhanced sensors or 4" with superior ones.',
  cost: 'No fire that turn, and no change of speed in the turn before or after. The FTL and main drives each make a check, and the FTL drive is off line for the rest of the fight.',
  reading:
    'The jump goes along the ship’s course and takes the place of its move. Launches and point defence count as fire. The checks are at current level, and the error’s direction is a twelve-sided die. A ship may jump in the first turn.',
  policy:
    'When it gains by closing with an enemy of over twice its reach, or the new position is worth well over a turn’s fire. Never where an error could take it near the table’s edge.',
  gaps: 'Pilots do not coast on purpose to prepare a jump.',
  trial: { design: { ftl: true } },
  install(build) {
    measureFirepower(build);
    findFtlDrives(build);
    for (const { at, systems } of build.ships) {
      const sensors = systems.flatMap((system) =>
        system.plan.rules[0] === 'sensors' ? [system.at, Number(system.plan.data?.grade ?? 0)] : [],
      );
      state.set(sensors, (state[at + SENSORS] = build.record(sensors.length + 1)));
    }
    listen(onOrder, weighJump);
    listen(onOrdersWritten, readOrders);
    listen(onTurnStart, barAfterJump);
    addManoeuvre(JUMP, permitted, jump, onBeforeMovement);
  },
};

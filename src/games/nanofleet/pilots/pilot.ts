/** A pilot works out where its waiting plans will leave it and its quarry, and then plans to bring its guns to bear. */
import { integers } from '../../../core/memory.js';
import { Angle, bearing, copyPlace, divide, lengthOf, Place, runCurve, runStraight } from '../resolver/geometry.js';
import { speedAfter, straightPart, turnAt } from '../resolver/limits.js';
import { Doctrine, Fight, Inch, Side, state, Unit } from '../resolver/state.js';
import { nearestEnemy } from './targets.js';

const enum Chart {
  Own = 0,
  Quarry = Place.Size,
  /** The quarry one move later. */
  Next = 2 * Place.Size,
  Trial = 3 * Place.Size,
  /** The quarry's unit, and how fast it is coming on. */
  Enemy = 4 * Place.Size,
  Approach,
  Size,
}

const chart = integers(Chart.Size);

function sail(at: number, ship: number, speed: number, turn: number, turnFirst: boolean): void {
  if (turnFirst) runCurve(chart, at, turn, state[ship + Unit.Radius], speed < 0);
  runStraight(chart, at, straightPart(speed, turn));
  if (!turnFirst) runCurve(chart, at, turn, state[ship + Unit.Radius], speed < 0);
}

/** Charts a unit `moves` ahead, and gives its speed. Plans are open; past them, a big ship is given one more straight run. */
function foresee(at: number, unit: number, moves: number): number {
  copyPlace(state, unit + Unit.X, chart, at);
  let speed = state[unit + Unit.Speed];
  const known = Math.min(moves, state[unit + Unit.Queued]);
  for (let move = 0; move < known; move++) {
    const plan = unit + Unit.Plans + 2 * move;
    speed = speedAfter(unit, speed, state[plan]);
    sail(at, unit, speed, turnAt(speed, state[plan + 1]), true);
  }
  if (known < moves && state[unit + Unit.Step] > 0) runStraight(chart, at, speed);
  return speed;
}

function gap(from: number, to: number): number {
  return lengthOf(chart[to + Place.X] - chart[from + Place.X], chart[to + Place.Y] - chart[from + Place.Y]);
}

function bearingOf(from: number, to: number): number {
  const x = chart[to + Place.X] - chart[from + Place.X];
  return bearing(x, chart[to + Place.Y] - chart[from + Place.Y], chart[from + Place.Heading]);
}

/** Charts the quarry as it will stand when the ship acts, and after its own next move. */
function watch(quarry: number, moves: number): void {
  foresee(Chart.Quarry, quarry, moves);
  const speed = foresee(Chart.Next, quarry, moves + 1);
  if (moves > state[quarry + Unit.Queued] && state[quarry + Unit.Step] > 0) runStraight(chart, Chart.Next, speed);
  const coming = Math.abs(bearingOf(Chart.Quarry, Chart.Own)) < Angle.Quarter === speed > 0;
  const run = gap(Chart.Quarry, Chart.Next);
  chart[Chart.Enemy] = quarry;
  chart[Chart.Approach] = coming ? run : 0 - run;
}

function isUnderGuns(from: number): boolean {
  const enemy = chart[Chart.Enemy];
  return (
    gap(from, Chart.Trial) <= state[enemy + Unit.Range] &&
    Math.abs(bearingOf(from, Chart.Trial)) <= state[enemy + Unit.HalfArc]
  );
}

function likedRange(ship: number): number {
  const range = state[ship + Unit.Range];
  return state[state[ship + Unit.Side] + Side.Doctrine] === Doctrine.Close ? range >> 1 : range - (range >> 3);
}

/** The length of arc that swings the bow through this angle. */
function arcFor(ship: number, angle: number): number {
  return divide(Math.imul(angle, state[ship + Unit.Radius]), Angle.Radian);
}

/** The ground that two ships close by before braking can match their speeds. */
function overrun(ship: number, closing: number): number {
  const brake = Math.max(1, state[ship + Unit.Acceleration]) << Inch.Shift;
  return closing <= brake ? 0 : divide(closing * (closing - brake), 2 * brake);
}

/** How bad a move is, as a length: the turning and closing still to do, overshooting, having no shot, and being shot. */
function regret(ship: number, speed: number, turn: number, turnFirst: boolean): number {
  copyPlace(chart, Chart.Own, chart, Chart.Trial);
  sail(Chart.Trial, ship, speed, turn, turnFirst);
  const range = state[ship + Unit.Range];
  const apart = gap(Chart.Trial, Chart.Quarry);
  const off = Math.abs(bearingOf(Chart.Trial, Chart.Quarry));
  const wide = Math.max(0, off - state[ship + Unit.HalfArc]);
  const beyond = apart - likedRange(ship);
  const closing = ((off < Angle.Quarter ? speed : 0 - speed) << Inch.Shift) + chart[Chart.Approach];
  const overshoot = Math.max(0, overrun(ship, closing) - Math.max(0, beyond));
  const noShot = apart > range || wide > 0;
  const exposed = isUnderGuns(Chart.Quarry) || isUnderGuns(Chart.Next);
  // Being shot counts for less than having no shot, or two equal ships would never meet.
  return (
    arcFor(ship, off + 2 * wide) + Math.abs(beyond) + 2 * overshoot + (noShot ? range : 0) + (exposed ? range >> 1 : 0)
  );
}

function actsBefore(unit: number, ship: number): boolean {
  const lead = state[ship + Unit.Step] - state[unit + Unit.Step];
  return lead > 0 || (lead === 0 && state[unit + Unit.Side] === state[Fight.Lead]);
}

/** Adds a plan to the ship's queue. A Fighter makes its own `atOnce`, as it moves. */
export function planMove(ship: number, atOnce: boolean): void {
  const quarry = nearestEnemy(ship);
  const waiting = state[ship + Unit.Queued];
  const speed = foresee(Chart.Own, ship, waiting);
  watch(quarry, waiting + (!atOnce && actsBefore(quarry, ship) ? 1 : 0));
  const swing = (arcFor(ship, bearingOf(Chart.Own, Chart.Quarry)) + (Inch.Units >> 1)) >> Inch.Shift;
  const closing = (gap(Chart.Own, Chart.Quarry) - likedRange(ship)) >> Inch.Shift;
  const most = state[ship + Unit.Acceleration];
  const plan = ship + Unit.Plans + 2 * state[ship + Unit.Queued]++;
  let least = 0x7fffffff;
  // It weighs five speeds: the one that closes to its liked range, full ahead and astern, and just enough to turn.
  for (let choice = 0; choice < 5; choice++) {
    const change =
      choice === 0
        ? closing - speed
        : choice === 1
          ? most
          : choice === 2
            ? 0 - most
            : (choice === 3 ? swing : 0 - swing) - speed;
    const next = speedAfter(ship, speed, change);
    const turn = turnAt(next, swing);
    const cost = regret(ship, next, turn, true);
    if (cost >= least) continue;
    least = cost;
    state[plan] = next - speed;
    state[plan + 1] = turn;
  }
}

/** The one choice left when a plan runs: whether to turn at the start of the move or at its end. */
export function turnsFirst(ship: number, speed: number, turn: number): boolean {
  if (turn === 0 || straightPart(speed, turn) === 0) return true;
  foresee(Chart.Own, ship, 0);
  watch(nearestEnemy(ship), 0);
  // Its later plans were made on the footing that it turns first, so it departs from that only to gain a shot.
  return regret(ship, speed, turn, true) < regret(ship, speed, turn, false) + state[ship + Unit.Range];
}

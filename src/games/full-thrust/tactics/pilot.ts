/**
 * Writing a ship's movement order. The pilot supposes that the nearest enemy flies straight on, give or take a
 * little, and weighs each legal order by where the two would stand this turn and the next. It reads only
 * positions, courses and velocities, never an order. All of it is worked in the ship's own frame.
 */
import { integers } from '../../../core/memory.js';
import { pick } from '../../../core/dice.js';
import { ahead, Clock, COSINE, SINE, squared, stepX, stepY, toStarboard, turned } from '../resolver/geometry.js';
import { onOrder, onWeighOrder, run } from '../resolver/hooks.js';
import { firstPivot, giveOrder, holdCourse, turnLimit } from '../resolver/movement.js';
import { barred, firstEnemy, firstShip, nextShip, thrustOf } from '../resolver/ships.js';
import { Bar, Fight, Inch, Ship, Sides, state, tables } from '../resolver/state.js';
import { pressing, takeStock } from './pressing.js';

/**
 * A chart scores each range and bearing of the enemy. Its rows are inches, and its columns 15-degree sectors.
 * A row goes round twice, so that a change of course can be added to a sector.
 */
export const enum Chart {
  Sectors = 24,
  Row = 2 * Sectors,
  Ranges = 92,
  Size = Ranges * Row,
  /** The score of a ship's best firepower. */
  Peak = 1000,
}

export const charts = new Int16Array(1 << 22);

/** A design's record in `tables` under its side's doctrine. */
export const enum HelmTable {
  /** Charts: of standing there when the guns fire; of standing there a turn later, with a turn in hand; of the enemy's fire. */
  Now,
  Later,
  Threat,
  /** In Threat's place: once the enemy's ordnance is spent, and while the fleet must come to grips. */
  SpentThreat,
  Pressing,
  /** By velocity: what it costs, which keeps a fleet together and under way. */
  SpeedCosts,
  Aimless,
  Size,
}

export const enum Aimless {
  No,
  Straight,
  Random,
}

/** The order being weighed, and the best so far. */
export const enum Helm {
  Table,
  Threat,
  /** Where the quarry should be after this turn, and how far it goes in a turn. */
  Ahead,
  Starboard,
  DriftAhead,
  DriftStarboard,
  /** Added to the quarry's sector, this gives the ship's sector as the quarry sees it. */
  Aspect,
  /** Up to this velocity no hazard is within reach. */
  Carefree,
  /** Where the order being weighed ends, for `onWeighOrder`. */
  X,
  Y,
  Course,
  Velocity,
  Hazard,
  BestScore,
  Size,
}

export const helm = integers(Helm.Size);

const enum Grid {
  Shift = 8,
  Half = 1 << (Shift - 1),
  Mask = (1 << Shift) - 1,
}

/** A quarry further off is brought in along its bearing, to stay on the charts. */
const FURTHEST = 56 * Inch.Units;
/** For each inch by which the ship could not stop inside the margin. */
const EDGE_COST = 300;
const EDGE_MARGIN = 2 * Inch.Units;
export const NO_SCORE = -(1 << 30);

/** By inches ahead and to starboard: the place on a chart. */
const POLAR = new Int16Array(1 << (2 * Grid.Shift));

export function drawGrid(): void {
  if (POLAR[0] !== 0) return;
  for (let cell = 0; cell < POLAR.length; cell++) {
    const forward = (cell >> Grid.Shift) - Grid.Half + 0.5;
    const starboard = (cell & Grid.Mask) - Grid.Half + 0.5;
    const sector = Math.floor((Math.atan2(starboard, forward) / Math.PI + 2) * (Chart.Sectors / 2) + 1e-9);
    const range = Math.ceil(Math.sqrt(forward * forward + starboard * starboard));
    POLAR[cell] = Math.min(range, Chart.Ranges - 1) * Chart.Row + (sector % Chart.Sectors);
  }
}

/** A point beyond the grid wraps round. Only a ship too fast to fight can get there. */
function polar(forward: number, starboard: number): number {
  const row = ((forward >> Inch.Shift) + Grid.Half) & Grid.Mask;
  return POLAR[(row << Grid.Shift) | (((starboard >> Inch.Shift) + Grid.Half) & Grid.Mask)];
}

export function nearestEnemy(ship: number): number {
  const x = state[ship + Ship.X];
  const y = state[ship + Ship.Y];
  let nearest = 0;
  let least = 0x7fffffff;
  for (let enemy = firstEnemy(ship); enemy !== 0; enemy = state[enemy + Ship.Next]) {
    const gap = squared(state[enemy + Ship.X] - x, state[enemy + Ship.Y] - y);
    if (gap < least) {
      least = gap;
      nearest = enemy;
    }
  }
  return nearest;
}

function threatTo(ship: number, table: number): number {
  if (pressing(ship)) return tables[table + HelmTable.Pressing];
  const loaded = tables[table + HelmTable.Threat];
  const spent = tables[table + HelmTable.SpentThreat];
  if (loaded === spent) return spent;
  for (let enemy = firstEnemy(ship); enemy !== 0; enemy = state[enemy + Ship.Next]) {
    if (state[enemy + Ship.Loaded] > 0) return loaded;
  }
  return spent;
}

function survey(ship: number, quarry: number): void {
  const course = state[ship + Ship.Course];
  const dx = state[quarry + Ship.X] - state[ship + Ship.X];
  const dy = state[quarry + Ship.Y] - state[ship + Ship.Y];
  const relative = turned(state[quarry + Ship.Course], -course);
  const driftAhead = stepY(relative, state[quarry + Ship.Velocity]);
  const driftStarboard = stepX(relative, state[quarry + Ship.Velocity]);
  // Judging by eye, an inch either way. It also keeps every fight from opening with the very same moves.
  const whim = pick(1 << (2 * Inch.Shift + 2));
  let forward = ahead(course, dx, dy) + driftAhead + (whim & (2 * Inch.Units - 1)) - Inch.Units;
  let starboard = toStarboard(course, dx, dy) + driftStarboard + (whim >> (Inch.Shift + 1)) - Inch.Units;
  while (Math.abs(forward) > FURTHEST || Math.abs(starboard) > FURTHEST) {
    forward -= forward >> 3;
    starboard -= starboard >> 3;
  }
  helm[Helm.Table] = state[ship + (state[ship + Ship.Loaded] > 0 ? Ship.Helm : Ship.SpentHelm)];
  helm[Helm.Threat] = threatTo(ship, helm[Helm.Table]);
  helm[Helm.Ahead] = forward;
  helm[Helm.Starboard] = starboard;
  helm[Helm.DriftAhead] = driftAhead;
  helm[Helm.DriftStarboard] = driftStarboard;
  helm[Helm.Aspect] = 2 * turned(Clock.Half, -relative);
}

/** The greatest velocity from which the ship could stop short of the nearest edge. */
function carefreeVelocity(ship: number, thrust: number): number {
  const room = Math.min(
    state[Fight.HalfLength] - Math.abs(state[ship + Ship.X]),
    state[Fight.HalfWidth] - Math.abs(state[ship + Ship.Y]),
  );
  let velocity = -1;
  for (let stop = EDGE_MARGIN; stop < room && thrust > 0; stop += (velocity + thrust) << Inch.Shift)
    velocity = velocity < 0 ? 0 : velocity + thrust;
  return velocity;
}

/** What the table's edge, and anything that a rule fears, take off an order's score. */
function hazardOf(ship: number, first: number, second: number, velocity: number): number {
  const midway = turned(state[ship + Ship.Course], first);
  const course = turned(midway, second);
  const x = state[ship + Ship.X] + stepX(midway, velocity >> 1) + stepX(course, velocity - (velocity >> 1));
  const y = state[ship + Ship.Y] + stepY(midway, velocity >> 1) + stepY(course, velocity - (velocity >> 1));
  const brake = Math.max(1, thrustOf(ship));
  let braking = 0;
  for (let speed = velocity - brake; speed > 0; speed -= brake) braking += speed;
  const beyond = Math.max(
    Math.max(Math.abs(x), Math.abs(x + stepX(course, braking))) - state[Fight.HalfLength],
    Math.max(Math.abs(y), Math.abs(y + stepY(course, braking))) - state[Fight.HalfWidth],
  );
  // Off the table is far worse than inside the margin.
  const edge =
    (Math.imul(Math.max(0, beyond + EDGE_MARGIN), EDGE_COST) >> Inch.Shift) + (beyond > 0 ? 4 * Chart.Peak : 0);
  if (onWeighOrder.length === 0) return edge;
  helm[Helm.X] = x;
  helm[Helm.Y] = y;
  helm[Helm.Course] = course;
  helm[Helm.Velocity] = velocity;
  helm[Helm.Hazard] = edge;
  run(onWeighOrder, ship, 0);
  return helm[Helm.Hazard];
}

/**
 * Weighs one turn at each `step` of velocity from `slowest` to `fastest`, and gives the ship any order that beats
 * `helm[Helm.BestScore]`. Returns whether it did.
 */
function considerTurn(
  ship: number,
  first: number,
  second: number,
  slowest: number,
  fastest: number,
  step: number,
): boolean {
  const table = helm[Helm.Table];
  const midway = turned(0, first);
  const course = turned(midway, second);
  const shift = Clock.SineShift - Inch.Shift;
  // For each inch of velocity: how far this turn's move goes, and how far it goes with the next turn's.
  const nowAhead = (COSINE[midway] + COSINE[course]) >> (shift + 1);
  const nowStarboard = (SINE[midway] + SINE[course]) >> (shift + 1);
  const laterAhead = nowAhead + (COSINE[course] >> shift);
  const laterStarboard = nowStarboard + (SINE[course] >> shift);
  const forward = helm[Helm.Ahead];
  const starboard = helm[Helm.Starboard];
  const nextForward = forward + helm[Helm.DriftAhead];
  const nextStarboard = starboard + helm[Helm.DriftStarboard];
  const nowChart = tables[table + HelmTable.Now] + Chart.Sectors - 2 * course;
  const laterChart = tables[table + HelmTable.Later] + Chart.Sectors - 2 * course;
  const threatChart = helm[Helm.Threat] + helm[Helm.Aspect];
  const speedCosts = tables[table + HelmTable.SpeedCosts];
  const aimless = tables[table + HelmTable.Aimless];

  let improved = false;
  for (let velocity = slowest; ; velocity = Math.min(velocity + step, fastest)) {
    const now = polar(forward - Math.imul(nowAhead, velocity), starboard - Math.imul(nowStarboard, velocity));
    const later = polar(
      nextForward - Math.imul(laterAhead, velocity),
      nextStarboard - Math.imul(laterStarboard, velocity),
    );
    const score =
      aimless === Aimless.No
        ? charts[nowChart + now] -
          charts[threatChart + now] +
          ((charts[laterChart + later] - charts[threatChart + later]) >> 1) -
          tables[speedCosts + velocity]
        : whimScore(ship, aimless, first + second, velocity);
    if (score > helm[Helm.BestScore] && adoptIfSafe(ship, first, second, velocity, score)) improved = true;
    if (velocity >= fastest) return improved;
  }
}

function adoptIfSafe(ship: number, first: number, second: number, velocity: number, score: number): boolean {
  const net = velocity <= helm[Helm.Carefree] ? score : score - hazardOf(ship, first, second, velocity);
  if (net <= helm[Helm.BestScore]) return false;
  helm[Helm.BestScore] = net;
  giveOrder(ship, first, second, velocity);
  return true;
}

/** Gives the ship this order if it beats `helm[Helm.BestScore]`. Returns whether it did. */
export function consider(ship: number, first: number, second: number, velocity: number): boolean {
  return considerTurn(ship, first, second, velocity, velocity, 1);
}

function whimScore(ship: number, aimless: Aimless, points: number, velocity: number): number {
  if (aimless === Aimless.Random) return pick(Chart.Peak >> 2);
  return 0 - 20 * Math.abs(points) - Math.abs(velocity - state[ship + Ship.Velocity]);
}

/** The same for these pivots with up to `spare` thrust on speed: none, half or all of it, either way. */
export function considerSpeeds(ship: number, first: number, second: number, spare: number): boolean {
  const velocity = state[ship + Ship.Velocity];
  const step = spare < 4 ? spare : spare >> 1;
  const fastest = Math.min(velocity + spare, Clock.FastestVelocity);
  return considerTurn(ship, first, second, Math.max(0, velocity - spare), fastest, step);
}

/** The same for every turn up to `limit`, with this much thrust. Gentler turns come first, and so win ties. */
export function considerOrders(ship: number, thrust: number, limit: number): boolean {
  let improved = false;
  for (let points = 0; points <= limit && points >= -limit; points = points > 0 ? 0 - points : 1 - points) {
    const first = firstPivot(points);
    if (considerSpeeds(ship, first, points - first, thrust - Math.abs(points))) improved = true;
  }
  return improved;
}

/** Gives the ship its best order under the base rules. Returns whether it had any choice. */
export function writeOrdinaryOrder(ship: number): boolean {
  holdCourse(ship);
  const quarry = (state[ship + Ship.Quarry] = nearestEnemy(ship));
  if (quarry === 0 || barred(ship, Bar.Orders)) return false;
  survey(ship, quarry);
  helm[Helm.BestScore] = NO_SCORE;
  const thrust = thrustOf(ship);
  const limit = turnLimit(ship, thrust);
  helm[Helm.Carefree] = onWeighOrder.length === 0 ? carefreeVelocity(ship, thrust) : -1;
  considerOrders(ship, thrust, limit);
  // A ship at rest may pivot to any course.
  if (state[ship + Ship.Velocity] === 0 && thrust > 0) {
    for (let points = limit + 1; points < Clock.Points - limit; points++) {
      consider(ship, 0, points > Clock.Half ? points - Clock.Points : points, 0);
    }
  }
  return true;
}

export function writeOrder(ship: number): void {
  if (writeOrdinaryOrder(ship)) run(onOrder, ship, 0);
}

export function writeOrders(): void {
  takeStock(Sides.First);
  takeStock(Sides.Second);
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) writeOrder(ship);
}

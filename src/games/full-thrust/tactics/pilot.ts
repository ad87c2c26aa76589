/**
 * Writing a ship's movement order. The pilot supposes that the nearest enemy flies straight on, give or take a
 * little, and weighs each legal order by where the two would stand this turn and the next. It reads only
 * positions, courses and velocities, never an order. All of it is worked in the ship's own frame.
 */
import { pick } from '../../../core/dice.js';
import { ahead, Clock, COSINE, SINE, squared, stepX, stepY, toStarboard, turned } from '../resolver/geometry.js';
import { onOrder, onWeighOrder, run } from '../resolver/hooks.js';
import { firstPivot, giveOrder, holdCourse, turnLimit } from '../resolver/movement.js';
import { barred, firstEnemy, firstShip, nextShip, thrustOf } from '../resolver/ships.js';
import { Bar, Fight, Inch, Ship, state, tables } from '../resolver/state.js';

/** A chart scores each range and bearing of the enemy. Its rows are inches, and its columns 15-degree sectors. */
export const enum Chart {
  Sectors = 24,
  RowShift = 5,
  SectorMask = (1 << RowShift) - 1,
  Ranges = 92,
  Size = Ranges << RowShift,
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
  /** Speeds outside these are penalised, which keeps a fleet together and under way. */
  Slowest,
  Fastest,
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
  /** Where the quarry should be after this turn, and how far it goes in a turn. */
  Ahead,
  Starboard,
  DriftAhead,
  DriftStarboard,
  /** Added to the quarry's sector, this gives the ship's sector as the quarry sees it. */
  Aspect,
  /** Where the order being weighed ends, for `onWeighOrder`. */
  X,
  Y,
  Course,
  Velocity,
  Hazard,
  BestScore,
  Size,
}

export const helm = new Int32Array(Helm.Size);

const GRID_HALF = 64;
const GRID_SHIFT = 7;
/** A quarry further off is brought in along its bearing, to stay on the charts. */
const FURTHEST = 56 * Inch.Units;
const SPEEDING_COST = 40;
const DAWDLING_COST = 12;
/** For each inch by which the ship could not stop inside the margin. */
const EDGE_COST = 300;
const EDGE_MARGIN = 2 * Inch.Units;
export const NO_SCORE = -(1 << 30);

/** By inches ahead and to starboard: a chart's row and column. */
const POLAR = Int16Array.from({ length: 1 << (2 * GRID_SHIFT) }, (_, cell) => {
  const forward = (cell >> GRID_SHIFT) - GRID_HALF + 0.5;
  const starboard = (cell & ((1 << GRID_SHIFT) - 1)) - GRID_HALF + 0.5;
  const sector =
    Math.floor((Math.atan2(starboard, forward) / Math.PI + 2) * (Chart.Sectors / 2) + 1e-9) % Chart.Sectors;
  return (Math.ceil(Math.hypot(forward, starboard)) << Chart.RowShift) | sector;
});
const WRAP = Uint8Array.from({ length: 4 * Chart.Sectors }, (_, sector) => sector % Chart.Sectors);

function gridLine(units: number): number {
  const line = (units >> Inch.Shift) + GRID_HALF;
  return line < 0 ? 0 : line >= 2 * GRID_HALF ? 2 * GRID_HALF - 1 : line;
}

function polar(forward: number, starboard: number): number {
  return POLAR[(gridLine(forward) << GRID_SHIFT) | gridLine(starboard)];
}

function chartAt(chart: number, place: number, shift: number): number {
  return charts[chart + (place & ~Chart.SectorMask) + WRAP[(place & Chart.SectorMask) + shift]];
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
  helm[Helm.Ahead] = forward;
  helm[Helm.Starboard] = starboard;
  helm[Helm.DriftAhead] = driftAhead;
  helm[Helm.DriftStarboard] = driftStarboard;
  helm[Helm.Aspect] = Chart.Sectors / 2 + Chart.Sectors - 2 * relative;
}

/** How good the ship's place would be after this order, hazards apart. */
export function scoreOrder(first: number, second: number, velocity: number): number {
  const table = helm[Helm.Table];
  const midway = turned(0, first);
  const course = turned(midway, second);
  const firstLeg = velocity >> 1;
  const secondLeg = velocity - firstLeg;
  const shift = Clock.SineShift - Inch.Shift;
  const forward =
    helm[Helm.Ahead] - ((Math.imul(COSINE[midway], firstLeg) + Math.imul(COSINE[course], secondLeg)) >> shift);
  const starboard =
    helm[Helm.Starboard] - ((Math.imul(SINE[midway], firstLeg) + Math.imul(SINE[course], secondLeg)) >> shift);
  const now = polar(forward, starboard);
  const later = polar(
    forward + helm[Helm.DriftAhead] - (Math.imul(COSINE[course], velocity) >> shift),
    starboard + helm[Helm.DriftStarboard] - (Math.imul(SINE[course], velocity) >> shift),
  );
  const facing = Chart.Sectors - 2 * course;
  const threat = tables[table + HelmTable.Threat];
  const aspect = helm[Helm.Aspect];
  return (
    chartAt(tables[table + HelmTable.Now], now, facing) -
    chartAt(threat, now, aspect) +
    ((chartAt(tables[table + HelmTable.Later], later, facing) - chartAt(threat, later, aspect)) >> 1) -
    Math.imul(Math.max(0, velocity - tables[table + HelmTable.Fastest]), SPEEDING_COST) -
    Math.imul(Math.max(0, tables[table + HelmTable.Slowest] - velocity), DAWDLING_COST)
  );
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

/** Gives the ship this order if it beats `helm[Helm.BestScore]`. Returns whether it did. */
export function consider(ship: number, first: number, second: number, velocity: number): boolean {
  const aimless = tables[helm[Helm.Table] + HelmTable.Aimless];
  const score =
    aimless === Aimless.No ? scoreOrder(first, second, velocity) : whimScore(ship, aimless, first + second, velocity);
  if (score <= helm[Helm.BestScore]) return false;
  const net = score - hazardOf(ship, first, second, velocity);
  if (net <= helm[Helm.BestScore]) return false;
  helm[Helm.BestScore] = net;
  giveOrder(ship, first, second, velocity);
  return true;
}

function whimScore(ship: number, aimless: Aimless, points: number, velocity: number): number {
  if (aimless === Aimless.Random) return pick(Chart.Peak >> 2);
  return 0 - 20 * Math.abs(points) - Math.abs(velocity - state[ship + Ship.Velocity]);
}

/** Considers the orders that this much thrust allows: each turn, with none, half or all of the rest spent on speed. */
export function considerOrders(ship: number, thrust: number, limit: number): void {
  const velocity = state[ship + Ship.Velocity];
  for (let points = -limit; points <= limit; points++) {
    const first = firstPivot(points);
    const spare = thrust - Math.abs(points);
    const step = spare < 4 ? Math.max(1, spare) : (spare + 1) >> 1;
    let last = -1;
    for (let change = spare < 4 ? -step : -2 * step; last < velocity + spare; change += step) {
      const next = Math.max(0, velocity + Math.max(-spare, Math.min(change, spare)));
      if (next > Clock.FastestVelocity) break;
      if (next !== last) consider(ship, first, points - first, next);
      last = next;
    }
  }
}

export function writeOrder(ship: number): void {
  holdCourse(ship);
  const quarry = (state[ship + Ship.Quarry] = nearestEnemy(ship));
  if (quarry === 0 || barred(ship, Bar.Orders)) return;
  survey(ship, quarry);
  helm[Helm.BestScore] = NO_SCORE;
  const thrust = thrustOf(ship);
  const limit = turnLimit(ship, thrust);
  considerOrders(ship, thrust, limit);
  // A ship at rest may pivot to any course.
  if (state[ship + Ship.Velocity] === 0 && thrust > 0) {
    for (let points = limit + 1; points < Clock.Points - limit; points++) {
      consider(ship, 0, points > Clock.Half ? points - Clock.Points : points, 0);
    }
  }
  run(onOrder, ship, 0);
}

export function writeOrders(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) writeOrder(ship);
}

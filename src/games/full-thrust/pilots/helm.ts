/** What a pilot steers by: the charts, and the order being weighed. */
import { integers } from '../../../core/memory.js';
import { along, COSINE, distance, SINE, stepX, stepY } from '../resolver/geometry.js';
import { thrustOf } from '../resolver/ships.js';
import { Ship, state, type ShipAt } from '../resolver/state.js';
import { flight, Flight, sineOf, underVector } from '../resolver/travel.js';
import { leftToBurn } from '../resolver/vector.js';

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

/** Room for 200 designs, each with all its charts, loaded and spent, either way up. Untouched pages cost nothing. */
export const charts = new Int16Array(1 << 25);

/** A design's record in `tables` under one doctrine. */
export const enum ChartSet {
  /** The novice's charts: of standing there when the guns fire; of standing there a turn later, with a turn in hand; of the enemy's fire. */
  Now,
  Later,
  Threat,
  /** In Threat's place: once the enemy's ordnance is spent, and while the fleet must come to grips. */
  SpentThreat,
  Pressing,
  /** By velocity: what it costs, which keeps a fleet together and under way. */
  SpeedCosts,
  Aimless,
  /** The regular's charts, in shares of Peak: its fire; that a turn later, with a turn in hand; and as an enemy fears it. */
  Fire,
  FireLater,
  Menace,
  /** When whole: its expected damage at its best range and arc, and its punch. */
  Peak,
  Punch,
  /** The doctrine: the inches of range that it wants, and its tastes in 256ths of the usual doctrine's. */
  Wanted,
  Caution,
  Pull,
  BowOn,
  /** 1 if terrain may lie between the fleets. */
  Obstructed,
  /** The same design's sets under doctrines that an enemy may suppose: the usual one, and standing off. */
  Usual,
  StandingOff,
  /** The same set for a ship that is the other way up, if any rule can roll one over. */
  Mirror,
  Size,
}

/** The ship's set for what it now has left to fire. */
export function chartsOf(ship: ShipAt): number {
  return state[ship + (state[ship + Ship.Loaded] > 0 ? Ship.Charts : Ship.SpentCharts)];
}

export const enum Aimless {
  No,
  Straight,
  Random,
}

/** The order being weighed, and the best so far. */
export const enum Helm {
  Skill,
  Charts,
  Threat,
  /** Where the quarry should be after this turn, and how far it goes in a turn. */
  Ahead,
  Starboard,
  DriftAhead,
  DriftStarboard,
  /** Added to the quarry's sector, this gives the ship's sector as the quarry sees it. */
  Aspect,
  /** Up to this velocity no hazard is within reach. */
  SafeVelocity,
  /** Where the order being weighed ends, for `onWeighOrder`. Course is where the bow then points. */
  X,
  Y,
  Course,
  Velocity,
  /** Under vector movement: the direction in which it is then going. */
  TravelSine,
  TravelCosine,
  Hazard,
  BestScore,
  Size,
}

export const helm = integers(Helm.Size);

export const NO_SCORE = -(1 << 30);

function noteTravel(course: number, velocity: number): void {
  const length = distance(flight[Flight.X], flight[Flight.Y]);
  helm[Helm.TravelSine] = velocity === 0 ? SINE[course] : sineOf(flight[Flight.X], length);
  helm[Helm.TravelCosine] = velocity === 0 ? COSINE[course] : sineOf(flight[Flight.Y], length);
}

/** Makes the order last plotted the one being weighed. */
export function steerByPlot(ship: ShipAt, course: number, velocity: number): void {
  helm[Helm.X] = state[ship + Ship.X] + flight[Flight.X];
  helm[Helm.Y] = state[ship + Ship.Y] + flight[Flight.Y];
  helm[Helm.Course] = course;
  helm[Helm.Velocity] = velocity;
  if (underVector()) noteTravel(course, velocity);
}

/** How far the ship would move in x, by going straight on for so many inches after the order being weighed. */
export function onwardX(inches: number): number {
  return underVector() ? along(helm[Helm.TravelSine], inches) : stepX(helm[Helm.Course], inches);
}

export function onwardY(inches: number): number {
  return underVector() ? along(helm[Helm.TravelCosine], inches) : stepY(helm[Helm.Course], inches);
}

/** The velocity that a pilot counts on shedding in a turn. Under vector movement it must rotate to do so. */
export function brakingOf(ship: ShipAt, thrust = thrustOf(ship)): number {
  return Math.max(1, underVector() ? leftToBurn(thrust, 1) : thrust);
}

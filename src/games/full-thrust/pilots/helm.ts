/** What a pilot steers by: the charts, and the order being weighed. */
import { integers } from '../../../core/memory.js';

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

/** Room for 200 designs, each with two charts, loaded and spent, either way up. Untouched pages cost nothing. */
export const charts = new Int16Array(1 << 23);

/** A design's record in `tables` under its side's doctrine. */
export const enum ChartSet {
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

export const NO_SCORE = -(1 << 30);

/** Turning firepower and a doctrine into the charts that the pilot reads. */
import { Arc } from '../weapons/arcs.js';
import { Clock } from '../resolver/geometry.js';
import type { Doctrine } from './doctrines.js';
import type { Profile } from './firepower.js';
import { Chart } from './helm.js';

/** Laid out as a chart, but not yet scaled to whole numbers. */
export type Field = Float64Array;

const POINT_BLANK = 4;
/** How far a pilot's guess of the enemy's next position is likely to be out, in inches. */
const DOUBT = 2;
const RANGE_WEIGHTS = [1, 2, 3, 2, 1];
const CRUISING = 4;
const DAWDLING_COST = 12;
const SPEEDING_COST = 40;
/** For each inch. It outweighs any doctrine's pull. */
const PRESSING_COST = 0.08;
const SECTOR_DEGREES = 360 / Chart.Sectors;

function fieldOf(value: (range: number, sector: number) => number): Field {
  const field = new Float64Array(Chart.Size);
  for (let range = 0; range < Chart.Ranges; range++) {
    for (let sector = 0, cell = range * Chart.Row; sector < Chart.Sectors; sector++, cell++) {
      field[cell] = field[cell + Chart.Sectors] = value(range, sector);
    }
  }
  return field;
}

function at(field: Field, range: number, sector: number): number {
  return field[range * Chart.Row + (sector < 0 ? sector + Chart.Sectors : sector)];
}

function scaledTo(field: Field, height: number): Field {
  let peak = 0;
  for (let cell = 0; cell < Chart.Size; cell++) if (field[cell] > peak) peak = field[cell];
  const scaled = new Float64Array(Chart.Size);
  for (let cell = 0; cell < Chart.Size && peak > 0; cell++) scaled[cell] = (field[cell] / peak) * height;
  return scaled;
}

function blurRange(byRange: Float64Array, range: number): number {
  let sum = 0;
  for (let step = -DOUBT; step <= DOUBT; step++) sum += RANGE_WEIGHTS[step + DOUBT] * byRange[Math.abs(range + step)];
  return sum / 9;
}

/** Expected firepower given the doubt in range and bearing, which is widest up close. `swing` adds sectors of doubt. */
export function blurred(profile: Profile, swing: number): Field {
  const sharp = fieldOf((range, sector) => blurRange(profile[((sector + 2) >> 2) % Arc.Count], range));
  const widths = Array.from({ length: Chart.Ranges }, (_, range) =>
    Math.min(Chart.Sectors / 2, 1.2 + swing + (Math.atan2(DOUBT * 1.5, range) * 180) / Math.PI / SECTOR_DEGREES),
  );
  return fieldOf((range, sector) => {
    const width = widths[range];
    let sum = 0;
    let weights = 0;
    for (let step = -Math.floor(width); step <= width; step++) {
      sum += (width - Math.abs(step)) * at(sharp, range, sector + step);
      weights += width - Math.abs(step);
    }
    return sum / weights;
  });
}

function bestArc(profile: Profile): number[] {
  return Array.from({ length: Chart.Ranges }, (_, range) =>
    Math.max(...profile.map((byRange) => blurRange(byRange, range))),
  );
}

/** `mine` and `theirs` are in shares of the other fleet's boxes for each turn, were the fleets the same size. */
export function wantedRange(doctrine: Doctrine, mine: Profile, theirs: Profile): number {
  const [own, enemy] = [bestArc(mine), bestArc(theirs)];
  const peak = Math.max(...own);
  if (peak === 0) return doctrine.range === 'point-blank' ? POINT_BLANK : Chart.Ranges;
  if (doctrine.range === 'point-blank')
    return Math.max(
      POINT_BLANK,
      own.findIndex((mean) => mean >= 0.9 * peak),
    );
  if (doctrine.range !== 'best-odds') {
    const least = doctrine.range === 'longest' ? 0.3 : 0.9;
    return own.findLastIndex((mean) => mean >= least * peak);
  }
  // Between ranges with like odds, it takes the one where it hits harder.
  const odds = own.map((mean, range) =>
    mean < 0.1 * peak ? -Infinity : (mean - enemy[range]) / (mean + enemy[range] + 0.2 * peak) + (0.1 * mean) / peak,
  );
  const best = Math.max(...odds);
  return odds.findLastIndex((value) => value >= best - 1e-9);
}

/** The charts for this turn and the next, from a design's blurred firepower. */
export function ownCharts(fire: Field, doctrine: Doctrine, wanted: number, turnLimit: number): Field[] {
  const offence = scaledTo(fire, 1);
  const now = fieldOf((range, sector) => {
    const offBow = Math.min(sector + 0.5, Chart.Sectors - sector - 0.5) / (Chart.Sectors / 2);
    // Out of the wanted range, a ship that points at the enemy can get there sooner.
    const bowOn = doctrine.bowOn + (range > wanted + DOUBT ? 0.1 : 0);
    return at(offence, range, sector) - doctrine.pull * Math.abs(range - wanted) - bowOn * offBow;
  });
  const later = fieldOf((range, sector) => {
    let best = -Infinity;
    for (let points = -turnLimit; points <= turnLimit; points++) {
      best = Math.max(best, at(now, range, sector + 2 * points) - 0.03 * Math.abs(points));
    }
    return best;
  });
  return [now, later];
}

export function threatChart(fire: Field, doctrine: Doctrine): Field {
  return scaledTo(fire, doctrine.caution);
}

/** Takes the threat chart's place for a fleet that must come to grips: it fears only distance. */
export function pressingChart(): Field {
  return fieldOf((range) => PRESSING_COST * Math.max(0, range - POINT_BLANK));
}

/**
 * By velocity. A fleet keeps a little way on, and goes no faster than its slowest ship can handle. Under vector
 * movement it needs no way on to turn, and speed is harder to shed with the guns bearing.
 */
export function speedCostsFor(slowestThrust: number, vector: boolean): number[] {
  const slowest = vector ? 0 : CRUISING;
  const fastest = CRUISING + Math.ceil((vector ? 0.5 : 1.5) * slowestThrust);
  return Array.from(
    { length: Clock.FastestVelocity + 1 },
    (_, velocity) => Math.max(0, slowest - velocity) * DAWDLING_COST + Math.max(0, velocity - fastest) * SPEEDING_COST,
  );
}

/** What each point of turning takes off next turn's fire, so that a ship prefers to be facing already. */
const TURNING_COST = 0.05;

/** The regular's charts: ChartSet's Fire, FireLater and Menace. `swung` is the fire blurred by the ship's own turning. */
export function fireCharts(fire: Field, swung: Field, peak: number, turnLimit: number): Field[] {
  const share = (field: Field): Field => field.map((mean) => (peak === 0 ? 0 : mean / peak));
  const now = share(fire);
  const later = fieldOf((range, sector) => {
    let best = 0;
    for (let points = -turnLimit; points <= turnLimit; points++)
      best = Math.max(best, at(now, range, sector + 2 * points) * (1 - TURNING_COST * Math.abs(points)));
    return best;
  });
  return [now, later, share(swung)];
}

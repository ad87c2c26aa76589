/** From an offset in a ship's frame to a place on a chart. */
import { ahead, toStarboard } from '../resolver/geometry.js';
import { Inch } from '../resolver/state.js';
import { Chart } from './helm.js';
import { offset, Offset } from './orders.js';

const enum Grid {
  Shift = 8,
  Half = 1 << (Shift - 1),
  Mask = (1 << Shift) - 1,
}

/** Added to both halves of an offset, this puts the ship in the middle of the grid. */
export const CENTRE = Grid.Half << Inch.Shift;
/** An enemy further off is brought in along its bearing, to stay on the charts. */
export const FURTHEST = 56 * Inch.Units;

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

/** The place on a chart of an offset from the grid's corner. One beyond the grid wraps round, but is too far to matter. */
export function polar(place: number): number {
  const row = (place >> (Offset.Shift + Inch.Shift - Grid.Shift)) & (Grid.Mask << Grid.Shift);
  return POLAR[row | ((place >> Inch.Shift) & Grid.Mask)];
}

/** The place on a chart of a point at this offset on the table, for a ship on this course. */
export function placeOf(course: number, dx: number, dy: number): number {
  return polar(offset(ahead(course, dx, dy) + CENTRE, toStarboard(course, dx, dy) + CENTRE));
}

/** Dividing by Chart.Row is multiplying by this, and dropping 16 bits. */
const ROW_RECIPROCAL = Math.ceil(2 ** 16 / Chart.Row);

/** The inches of range at a place on a chart. */
export function rangeAt(place: number): number {
  return Math.imul(place, ROW_RECIPROCAL) >> 16;
}

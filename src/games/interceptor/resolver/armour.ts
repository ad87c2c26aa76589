/** The armour grid. A row is 10 bits, set where a box is intact, and row 0 is the outermost. */
import { integers } from '../../../core/memory.js';

export const enum Grid {
  Columns = 10,
  FullRow = (1 << Columns) - 1,
}

function boxesIn(row: number): number {
  let boxes = 0;
  for (let left = row; left !== 0; left &= left - 1) boxes++;
  return boxes;
}

/** How many intact boxes the last template removed. */
export const struckOff = integers(1);

/** Lays the template, a list of widths that ends in 0, on a column from 0 to 9. Returns the internal points. */
export function layTemplate(block: Int32Array, grid: number, rows: number, template: number, column: number): number {
  let row = 0;
  while (row < rows && ((block[grid + row] >> column) & 1) === 0) row++;
  let internal = 0;
  struckOff[0] = 0;
  for (let at = template; block[at] !== 0; at++, row++) {
    const width = block[at];
    const covered = ((((1 << width) - 1) << column) >> ((width - 1) >> 1)) & Grid.FullRow;
    if (row < rows) {
      struckOff[0] += boxesIn(block[grid + row] & covered);
      block[grid + row] &= ~covered;
    } else internal += boxesIn(covered);
  }
  return internal;
}

export function boxesLeft(block: Int32Array, grid: number, rows: number): number {
  let boxes = 0;
  for (let row = 0; row < rows; row++) boxes += boxesIn(block[grid + row]);
  return boxes;
}

/** Removes what has no edge-to-edge path to the innermost row. Bits 10 to 19 mark the boxes reached so far. */
export function dropWidows(block: Int32Array, grid: number, rows: number): void {
  const last = grid + rows - 1;
  for (let growing = true; growing;) {
    growing = false;
    for (let at = last; at >= grid; at--) {
      const intact = block[at] & Grid.FullRow;
      const before = block[at] >> Grid.Columns;
      const inner = at === last ? Grid.FullRow : block[at + 1] >> Grid.Columns;
      const outer = at === grid ? 0 : block[at - 1] >> Grid.Columns;
      let held = (before | inner | outer) & intact;
      for (let was = 0; was !== held;) {
        was = held;
        held = (held | (held << 1) | (held >> 1)) & intact;
      }
      block[at] = intact | (held << Grid.Columns);
      if (held !== before) growing = true;
    }
  }
  for (let at = grid; at <= last; at++) block[at] >>= Grid.Columns;
}

/** The part of the table that a large missile can fly to in so many moves. Both its owner and its quarry reckon on this. */
import { integersOf } from '../../../../core/memory.js';
import { ahead, Clock, COSINE, toStarboard, turned } from '../../resolver/geometry.js';
import { Inch, tables } from '../../resolver/state.js';
import { Model, MOST_TURN } from './missile-flight.js';

const MOST_MOVES = 6;
const DIRECTIONS = Clock.Half + 1;

/** By moves, then clock points off its course: the furthest that it can get that way, in moves scaled as sines are. */
function listFurthest(turnsFirst: boolean): number[] {
  const turns = Array.from({ length: 2 * MOST_TURN + 1 }, (_, place) => place - MOST_TURN);
  const rows = [Array<number>(Clock.Points).fill(0)];
  for (let moves = 1; moves <= MOST_MOVES; moves++) {
    const after = (way: number, left: number): number =>
      Math.max(0, (COSINE[turnsFirst ? left : way] + COSINE[left]) >> 1) + rows[moves - 1][left];
    rows.push(rows[0].map((_, way) => Math.max(...turns.map((points) => after(way, turned(way, points))))));
  }
  return rows.flatMap((row) => row.slice(0, DIRECTIONS));
}

/** A ship's missile, and then a planet's. */
const FURTHEST = integersOf([...listFurthest(false), ...listFurthest(true)]);

/** About how far short of this offset a missile on this course must fall. Below 0, it has that much to spare. */
export function shortfall(model: number, course: number, moves: number, dx: number, dy: number): number {
  const row = (tables[model + Model.Ground] * (MOST_MOVES + 1) + moves) * DIRECTIONS;
  const speed = tables[model + Model.Speed];
  const forward = ahead(course, dx, dy);
  const across = Math.abs(toStarboard(course, dx, dy));
  let worst = -(1 << 24);
  for (let way = 0; way < DIRECTIONS; way++) {
    const furthest = Math.imul(FURTHEST[row + way], speed) >> (Clock.SineShift - Inch.Shift);
    worst = Math.max(worst, ahead(way, across, forward) - furthest);
  }
  return worst;
}

/** Finding room on the map, in pixels, so that no symbol or name hides another. */
import type { Point } from '../../core/trace.js';

/** By its middle. */
export interface Box extends Point {
  width: number;
  height: number;
}

/** Where a name is tried, in degrees clockwise from straight up. */
const BEARINGS = [0, 180, 90, 270, 45, 135, 315, 225, 20, 160, 340, 200, 70, 110, 290, 250];
/** Between a symbol's middle and its name. All but the first need a line to join them. */
const GAPS = [12, 24, 40, 60, 85, 115];
/** What a place costs for each line of fire that it covers, and each name that its own line crosses, in pixels of gap. */
const [COVERING, CROSSING] = [14, 30];

function overlap(a: Box, b: Box): boolean {
  return 2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;
}

function crosses([from, to]: [Point, Point], box: Box): boolean {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const span = { x: from.x + dx / 2, y: from.y + dy / 2, width: Math.abs(dx), height: Math.abs(dy) };
  const aside = Math.abs(dx * (box.y - from.y) - dy * (box.x - from.x));
  return overlap(span, box) && 2 * aside <= Math.abs(dx) * box.height + Math.abs(dy) * box.width;
}

export class Room {
  private readonly taken: Box[] = [];
  /** Names keep off these where they can. */
  readonly lines: [Point, Point][] = [];

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {}

  holds({ x, y }: Point, width = 0, height = 0): boolean {
    return x >= width / 2 && y >= height / 2 && x <= this.width - width / 2 && y <= this.height - height / 2;
  }

  /** Takes the box if it is free. */
  claim(box: Box): boolean {
    const free = this.isFree(box);
    if (free) this.taken.push(box);
    return free;
  }

  /** The nearest free place for a symbol of this size, or its own place in a crowd. */
  near(place: Point, size: number): Point {
    for (const reach of [0, 0.5, 1, 1.5, 2]) {
      for (const bearing of reach === 0 ? [0] : BEARINGS) {
        const moved = toward(place, bearing, reach * size);
        if (this.claim({ ...moved, width: size, height: size })) return moved;
      }
    }
    return place;
  }

  /** A box for the name of what is at `place`, no more than `furthest` from it; or undefined if there is no room. */
  beside(place: Point, width: number, height: number, furthest = Infinity): (Box & { far: boolean }) | undefined {
    let best: { box: Box & { far: boolean }; cost: number } | undefined;
    for (const gap of GAPS) {
      if (gap > furthest || (best && best.cost <= gap)) break;
      for (const bearing of BEARINGS) {
        const edge = toward(place, bearing, gap);
        const way = toward({ x: 0, y: 0 }, bearing, 1);
        const stretch = 1 / Math.max(Math.abs(way.x), Math.abs(way.y));
        const [x, y] = [edge.x + (way.x * stretch * width) / 2, edge.y + (way.y * stretch * height) / 2];
        const box = { x, y, width, height, far: gap > GAPS[0] };
        if (!this.isFree(box)) continue;
        const leader: [Point, Point] = [toward(place, bearing, GAPS[0]), edge];
        const cost =
          gap +
          COVERING * Math.min(3, this.lines.filter((line) => crosses(line, box)).length) +
          CROSSING * (box.far ? this.taken.filter((other) => crosses(leader, other)).length : 0);
        if (!best || cost < best.cost) best = { box, cost };
      }
    }
    if (best) this.taken.push(best.box);
    return best?.box;
  }

  private isFree(box: Box): boolean {
    return this.holds(box, box.width, box.height) && !this.taken.some((other) => overlap(box, other));
  }
}

/** `bearing` is in degrees clockwise from straight up the page. */
export function toward({ x, y }: Point, bearing: number, distance: number): Point {
  const radians = (bearing * Math.PI) / 180;
  return { x: x + distance * Math.sin(radians), y: y - distance * Math.cos(radians) };
}

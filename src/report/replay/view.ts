/** Which part of the table a replay's map shows, and at what scale. */
import type { Mark, Point } from '../../core/trace.js';
import { MUTED } from '../charts/common.js';
import { html, type Markup } from '../page/markup.js';
import type { MapData } from './scene.js';
import { line, words } from './symbols.js';

/** Pixels kept clear round the pieces, for their names. */
const MARGIN = 36;
const LANE_HEIGHT = 90;
/** In square pixels. */
const ROOM_FOR_A_NAME = 9000;
const LEAST_HEIGHT = 220;
/** The map closes in no further than this many units across. */
const LEAST_SPAN = 10;

export interface View {
  width: number;
  height: number;
  /** Pixels to a unit. */
  scale: number;
  /** From the table to the picture. */
  place(point: Point): Point;
}

function extent(points: readonly Point[], axis: 'x' | 'y'): { middle: number; span: number } {
  const low = points.reduce((least, point) => Math.min(least, point[axis]), Infinity);
  const high = points.reduce((most, point) => Math.max(most, point[axis]), -Infinity);
  return { middle: (low + high) / 2, span: high - low };
}

function scaleAcross(points: readonly Point[], width: number): number {
  return (width - 2 * MARGIN) / Math.max(extent(points, 'x').span, LEAST_SPAN);
}

/** As tall as the fight's tallest turn needs, so that the page keeps still from turn to turn. */
export function heightFor({ marks, labels, lanes }: MapData, width: number): number {
  const tallest = width < 500 ? 1.3 * width : Math.min(0.75 * width, 520);
  const turns: Mark[][] = [];
  for (const mark of marks) if (mark.side !== null) (turns[mark.turn] ??= []).push(mark);
  const needed = turns.flatMap(
    (pieces) => extent(pieces, 'y').span * (lanes ? LANE_HEIGHT : scaleAcross(pieces, width)) + 2 * MARGIN,
  );
  const forNames = (labels.length * ROOM_FOR_A_NAME) / width;
  return Math.round(Math.min(tallest, Math.max(LEAST_HEIGHT, forNames, ...needed)));
}

/** The view that holds all of `points`. Lanes stay where they are. */
export function viewOf(points: readonly Point[], { marks, lanes }: MapData, width: number, height: number): View {
  const [across, up] = [extent(points, 'x'), extent(lanes ? marks : points, 'y')];
  const fitting = (height - 2 * MARGIN) / up.span;
  const scale = Math.min(scaleAcross(points, width), lanes ? Infinity : fitting);
  const upward = lanes ? Math.min(fitting, LANE_HEIGHT) : scale;
  const place = ({ x, y }: Point): Point => ({
    x: width / 2 + (x - across.middle) * scale,
    y: height / 2 - (y - up.middle) * upward,
  });
  return { width, height, scale, place };
}

/** Squares that are fixed to the table, so that the reader sees when the view has moved. */
export function grid({ width, height, scale, place }: View, { rangeUnit, lanes }: MapData): Markup {
  const power = 10 ** Math.floor(Math.log10(45 / scale));
  const step = Math.max(2, power * [1, 2, 5, 10].find((times) => times * power * scale >= 45)!);
  const [origin, pitch] = [place({ x: 0, y: 0 }), step * scale];
  const ticks = (start: number, length: number): number[] =>
    Array.from(
      { length: Math.ceil(length / pitch) },
      (_, index) => (((start % pitch) + pitch) % pitch) + index * pitch,
    );
  const rule = (from: Point, to: Point): Markup => line([from, to], '#e9edf1', 1);
  return html`${ticks(origin.x, width).map((x) => rule({ x, y: 0 }, { x, y: height }))}
  ${!lanes && ticks(origin.y, height).map((y) => rule({ x: 0, y }, { x: width, y }))}
  ${words(`Grid: ${step} ${rangeUnit}${lanes ? '. Only left and right are to scale' : ''}`, { x: 6, y: height - 10 }, { colour: MUTED, size: 11 })}`;
}

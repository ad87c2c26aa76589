/** The whole of one fight as a chart. The replay page has a map of its own, turn by turn. */
import type { Mark } from '../../core/trace.js';
import { formatNumber, formatRate } from '../../stats/format.js';
import { type Chart, CONFIG, DASHES, keyed, NEUTRAL, SERIES, tooltip, UNKEYED } from './common.js';
import { tracksOf } from './follow.js';

export interface TracksOptions {
  /** The fleets' names. */
  sides?: readonly [string, string];
  /** Of distance, such as "inches". */
  unit?: string;
  /** Pixels along the map's longer edge. */
  size?: number;
}

/** Arrowheads that point along +y. The sides differ in shape and dash as well as in colour. */
const ARROWS = ['M0,-1.3L0.7,0.9L-0.7,0.9Z', 'M0,-1.3L0.9,1L0,0.3L-0.9,1Z'];
const WRECK = 'M-0.8,-0.8L0.8,0.8M0.8,-0.8L-0.8,0.8';
/** For every kind of piece after the first, each with the sign that stands for it in a caption. */
const OTHER_SHAPES = [
  ['diamond', '◆'],
  ['square', '■'],
  ['cross', '✚'],
  ['circle', '●'],
];
/** The shorter edge is at least this share of the longer one. */
const LEAST_ASPECT = 0.4;
/** Pixels. A turn's number is left out where it would print over another. */
const LABEL_ROOM = 14;

function extent(marks: readonly Mark[], axis: 'x' | 'y'): { middle: number; span: number } {
  if (marks.length === 0) return { middle: 0, span: 0 };
  const low = marks.reduce((least, mark) => Math.min(least, mark[axis] - (mark.radius ?? 0)), Infinity);
  const high = marks.reduce((most, mark) => Math.max(most, mark[axis] + (mark.radius ?? 0)), -Infinity);
  return { middle: (low + high) / 2, span: high - low };
}

function kindsOf(marks: readonly Mark[]): string[] {
  return [...new Set(marks.filter(({ side }) => side !== null).map(({ kind }) => kind))];
}

function otherShape(kind: number): string[] {
  return OTHER_SHAPES[(kind - 1) % OTHER_SHAPES.length];
}

/** What the shapes stand for, such as "▲ ship, ◆ fighters, ✕ lost". */
export function tracksKey(marks: readonly Mark[]): string {
  const kinds = kindsOf(marks).map((kind, index) => `${index === 0 ? '▲' : otherShape(index)[1]} ${kind}`);
  return [...kinds, '✕ lost'].join(', ');
}

export function tracksChart(marks: readonly Mark[], options: TracksOptions = {}): Chart {
  const { sides = ['Side 1', 'Side 2'], unit = 'table units', size = 560 } = options;
  const extents = { x: extent(marks, 'x'), y: extent(marks, 'y') };
  const longer = Math.max(extents.x.span, extents.y.span, 1);
  const margin = longer * 0.12;
  const pixelsPerUnit = size / (longer + margin);
  const pixels = (axis: 'x' | 'y'): number =>
    Math.round((Math.max(extents[axis].span, longer * LEAST_ASPECT) + margin) * pixelsPerUnit);
  const position = (axis: 'x' | 'y'): object => {
    const half = pixels(axis) / pixelsPerUnit / 2;
    return {
      field: axis,
      type: 'quantitative',
      scale: { domain: [extents[axis].middle - half, extents[axis].middle + half], nice: false, zero: false },
      axis: { title: `${axis} (${unit})`, tickCount: Math.max(2, Math.round(pixels(axis) / 60)) },
    };
  };

  const owners = [...sides, 'Terrain'];
  const numbered = new Set<string>();
  const labels: Mark[] = [];
  const lastTurn = marks.reduce((last, { turn }) => Math.max(last, turn), 0);
  const tracks = tracksOf(marks);
  const ends = new Map(tracks.map((track, index) => [track, index]));
  const kinds = kindsOf(marks);
  const shapeOf = ({ side, kind, strength }: Mark): string => {
    if (side === null) return 'circle';
    if (strength === 0) return WRECK;
    return kind === kinds[0] ? ARROWS[side] : otherShape(kinds.indexOf(kind))[0];
  };
  const values = marks.map((mark, index) => {
    const owner = mark.side ?? 2;
    // One piece a side carries the turn's number: on every piece it would hide the tracks.
    const moment = `${owner} ${mark.turn}`;
    const leads = mark.side !== null && mark.strength > 0 && !numbered.has(moment);
    if (leads) numbered.add(moment);
    const labelled =
      leads && labels.every(({ x, y }) => Math.hypot(x - mark.x, y - mark.y) * pixelsPerUnit > LABEL_ROOM);
    if (labelled) labels.push(mark);
    return {
      turn: mark.turn,
      x: mark.x,
      y: mark.y,
      name: mark.name,
      kind: mark.kind,
      track: tracks[index],
      // Terrain and wrecks stay where they were last seen.
      current:
        mark.turn === lastTurn || ((mark.side === null || mark.strength === 0) && ends.get(tracks[index]) === index),
      side: keyed(owner, owners[owner]),
      owner: owners[owner],
      moves: mark.side !== null,
      labelled,
      // A rotated diamond would look like a square.
      heading: ARROWS.includes(shapeOf(mark)) ? mark.heading : 0,
      shape: shapeOf(mark),
      fill: 0.1 + 0.9 * mark.strength,
      // Vega sizes a circle by the area of its bounding square.
      area: (2 * (mark.radius ?? 0) * pixelsPerUnit) ** 2,
      strengthText: formatRate(mark.strength, 0),
      headingText: `${formatNumber(mark.heading, 0)}°${mark.velocity ? `, going ${formatNumber(mark.course!, 0)}° at ${mark.velocity}` : ''}`,
      placeText: `${formatNumber(mark.x, 1)}, ${formatNumber(mark.y, 1)}`,
    };
  });

  const shown = marks.some(({ side }) => side === null) ? owners : sides;
  const domain = shown.map((name, index) => keyed(index, name));
  const color = {
    field: 'side',
    type: 'nominal',
    scale: { domain, range: [SERIES[0], SERIES[1], NEUTRAL] },
    legend: { title: null, labelExpr: UNKEYED, symbolOpacity: 1, symbolType: 'stroke', symbolSize: 500 },
  } as const;
  const tip = tooltip({
    Piece: 'name',
    Side: 'owner',
    Kind: 'kind',
    Turn: 'turn',
    Strength: 'strengthText',
    Heading: 'headingText',
    Position: 'placeText',
  });
  return {
    width: pixels('x'),
    height: pixels('y'),
    config: CONFIG,
    data: { values },
    encoding: { x: position('x'), y: position('y') },
    layer: [
      {
        transform: [{ filter: 'datum.area > 0 && datum.current' }],
        mark: { type: 'circle', opacity: 0.15 },
        encoding: { color, size: { field: 'area', type: 'quantitative', scale: null }, tooltip: tip },
      },
      {
        transform: [{ filter: 'datum.moves' }],
        mark: { type: 'line', strokeWidth: 1.25, opacity: 0.7 },
        encoding: {
          color,
          strokeDash: { ...color, scale: { domain, range: DASHES.slice(0, 3) } },
          detail: { field: 'track' },
          order: { field: 'turn', type: 'quantitative' },
        },
      },
      {
        mark: {
          type: 'point',
          size: { expr: 'datum.current ? 170 : 45' },
          opacity: { expr: 'datum.current ? 1 : 0.45' },
          strokeWidth: 1.25,
        },
        encoding: {
          color,
          fill: color,
          fillOpacity: { field: 'fill', type: 'quantitative', scale: null },
          shape: { field: 'shape', type: 'nominal', scale: null },
          angle: { field: 'heading', type: 'quantitative', scale: null },
          tooltip: tip,
        },
      },
      {
        transform: [{ filter: 'datum.labelled' }],
        mark: { type: 'text', dx: 9, dy: -9, fontSize: 11 },
        encoding: { color, text: { field: 'turn' } },
      },
    ],
  };
}

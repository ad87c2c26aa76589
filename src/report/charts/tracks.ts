/** The map of one fight. */
import type { Mark } from '../../core/trace.js';
import { formatNumber, formatRate } from '../format.js';
import { type Chart, CONFIG, DASHES, keyed, NEUTRAL, SERIES, tooltip, UNKEYED } from './common.js';

export interface TracksOptions {
  /** The fleets' names. */
  sides?: readonly [string, string];
  /** Of distance, such as "inches". */
  unit?: string;
  /** Adds a control that shows the fight up to a chosen turn. */
  slider?: boolean;
  /** Pixels along the map's longer edge. */
  size?: number;
}

/** Arrowheads that point along +y. The sides differ in shape and dash as well as in colour. */
const ARROWS = ['M0,-1.3L0.7,0.9L-0.7,0.9Z', 'M0,-1.3L0.9,1L0,0.3L-0.9,1Z'];
const WRECK = 'M-0.8,-0.8L0.8,0.8M0.8,-0.8L-0.8,0.8';
/** The shorter edge is at least this share of the longer one. */
const LEAST_ASPECT = 0.4;

function extent(marks: readonly Mark[], axis: 'x' | 'y'): { middle: number; span: number } {
  if (marks.length === 0) return { middle: 0, span: 0 };
  const low = marks.reduce((least, mark) => Math.min(least, mark[axis] - (mark.radius ?? 0)), Infinity);
  const high = marks.reduce((most, mark) => Math.max(most, mark[axis] + (mark.radius ?? 0)), -Infinity);
  return { middle: (low + high) / 2, span: high - low };
}

export function tracksChart(marks: readonly Mark[], options: TracksOptions = {}): Chart {
  const { sides = ['Side 1', 'Side 2'], unit = 'table units', slider = false, size = 560 } = options;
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
  const values = marks.map((mark) => {
    const owner = mark.side ?? 2;
    // One piece a side carries the turn's number: on every piece it would hide the tracks.
    const moment = `${owner} ${mark.turn}`;
    const leads = mark.side !== null && mark.strength > 0 && !numbered.has(moment);
    if (leads) numbered.add(moment);
    return {
      turn: mark.turn,
      x: mark.x,
      y: mark.y,
      name: mark.name,
      kind: mark.kind,
      piece: keyed(owner, mark.name),
      side: keyed(owner, owners[owner]),
      owner: owners[owner],
      moves: mark.side !== null,
      leads,
      heading: mark.heading,
      shape: mark.side === null ? 'circle' : mark.strength > 0 ? ARROWS[owner] : WRECK,
      fill: 0.1 + 0.9 * mark.strength,
      // Vega sizes a circle by the area of its bounding square.
      area: (2 * (mark.radius ?? 0) * pixelsPerUnit) ** 2,
      strengthText: formatRate(mark.strength, 0),
      headingText: `${formatNumber(mark.heading, 0)}°`,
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
  const lastTurn = marks.reduce((last, { turn }) => Math.max(last, turn), 0);
  const upTo = slider ? 'datum.turn <= shownTurn' : 'true';
  return {
    width: pixels('x'),
    height: pixels('y'),
    config: CONFIG,
    data: { values },
    params: slider
      ? [{ name: 'shownTurn', value: lastTurn, bind: { input: 'range', name: 'Turn', min: 0, max: lastTurn, step: 1 } }]
      : [],
    transform: [{ filter: upTo }],
    encoding: { x: position('x'), y: position('y') },
    layer: [
      {
        transform: [{ filter: 'datum.area > 0' }],
        mark: { type: 'circle', opacity: 0.15 },
        encoding: { color, size: { field: 'area', type: 'quantitative', scale: null }, tooltip: tip },
      },
      {
        transform: [{ filter: 'datum.moves' }],
        mark: { type: 'line', strokeWidth: 1.25, opacity: 0.7 },
        encoding: {
          color,
          strokeDash: { ...color, scale: { domain, range: DASHES.slice(0, 3) } },
          detail: { field: 'piece' },
          order: { field: 'turn', type: 'quantitative' },
        },
      },
      {
        mark: { type: 'point', size: 110, opacity: 1, strokeWidth: 1.25 },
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
        transform: [{ filter: 'datum.leads' }],
        mark: { type: 'text', dx: 9, dy: -9, fontSize: 11 },
        encoding: { color, text: { field: 'turn' } },
      },
    ],
  };
}

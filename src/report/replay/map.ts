/** One turn of a replay as a picture. The page's script draws with this too, so it imports nothing heavy. */
import type { Mark, Point } from '../../core/trace.js';
import { clipped, formatNumber, formatRate } from '../../stats/format.js';
import { FONT, INK, MUTED, NEUTRAL, SERIES } from '../charts/common.js';
import { textWidth } from '../charts/text-width.js';
import { type Content, html, type Markup } from '../page/markup.js';
import { drifts, flow, keyEntries, rowsOf, sideEntries } from './key.js';
import { Room, toward, type Box } from './room.js';
import { type Fire, type MapData, type Piece, sceneOf, turnTitle } from './scene.js';
import { arrow, courseMark, line, pair, SIDE_INKS, strengthBar, symbol, TEXT_SIZE, words } from './symbols.js';
import { grid, heightFor, type View, viewOf } from './view.js';

export interface MapOptions {
  turn: number;
  /** In pixels. */
  width: number;
  /** Shows all the ground that the fight covers, and not only this turn's. */
  whole?: boolean;
  /** For a picture that stands alone: its title, and what it rests on. */
  heading?: string[];
}

const LONGEST_LABEL = 24;
/** Pixels. Ships this close have lines to their names. */
const CROWD = 36;
const [SHIP_SIZE, PIECE_SIZE] = [16, 11];

/** Keeps the end, where a ship's number is. */
function shortened(label: string): string {
  return label.length > LONGEST_LABEL ? clipped(label, LONGEST_LABEL - 6) + label.slice(-6) : label;
}

function tipOf({ name, strength, heading, course, velocity, fate }: Mark): string {
  if (strength === 0) return `${name} ${fate ?? 'is lost'}`;
  const going = course === undefined ? '' : `, course ${formatNumber(course, 0)}° at ${velocity}`;
  return `${name}: strength ${formatRate(strength, 0)}, facing ${formatNumber(heading, 0)}°${going}`;
}

function leader(from: Point, box: Box, colour: string): Markup {
  const within = (value: number, middle: number, size: number): number =>
    Math.max(middle - size / 2, Math.min(middle + size / 2, value));
  return line([from, { x: within(from.x, box.x, box.width), y: within(from.y, box.y, box.height) }], colour, 0.9, 0.8);
}

/** A ship's name, with this turn's damage and a bar of its strength. An old wreck is named only where there is room. */
function shipLabel(ship: Piece, label: string, at: Point, room: Room, fresh: boolean, crowded = false): Content {
  const { side, strength, hit, fate } = ship;
  const news = [hit > 0 && `−${hit}`, strength === 0 && fresh && (fate ? 'out' : 'lost')].filter(Boolean).join(' ');
  const width = Math.max(30, textWidth(label, TEXT_SIZE) + (news ? 1.2 * textWidth(` ${news}`, TEXT_SIZE) : 0)) + 4;
  const box = room.beside(at, width, strength > 0 ? 20 : 14, fresh ? Infinity : 12);
  if (!box) return undefined;
  const top = box.y - box.height / 2;
  const text = html`${label}${news && html`<tspan fill="${INK}" font-weight="700" font-style="normal"> ${news}</tspan>`}`;
  const lettering = { colour: fresh ? SIDE_INKS[side!] : MUTED, italic: side === 1, anchor: 'middle' } as const;
  return [
    (box.far || crowded) && leader(at, box, INK),
    words(text, { x: box.x, y: top + 7 }, lettering),
    strength > 0 && strengthBar({ x: box.x - 15, y: top + 16 }, strength, SERIES[side!]),
  ];
}

/** The damage, on the line where there is room. */
function fireLabel({ side, damage }: Fire, [from, to]: Point[], room: Room): Content {
  if (damage === 0 || Math.hypot(to.x - from.x, to.y - from.y) < 45) return undefined;
  const place = [0.35, 0.25, 0.45, 0.6, 0.15, 0.72]
    .map((share) => ({ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) }))
    .find((point) => room.claim({ ...point, width: 8 * String(damage).length + 4, height: 13 }));
  return place && words(String(damage), place, { colour: SIDE_INKS[side], bold: true, anchor: 'middle' });
}

function smallLabel(text: string, at: Point, room: Room, colour: string): Content {
  const box = room.beside(at, textWidth(text, 11) + 4, 13, 24);
  return box && [box.far && leader(at, box, colour), words(text, box, { colour, size: 11, anchor: 'middle' })];
}

function disc(mark: Mark, { place, scale }: View): Markup {
  const colour = mark.side === null ? NEUTRAL : SERIES[mark.side];
  const radius = Math.max(3, (mark.radius ?? 0) * scale).toFixed(1);
  return html`<circle
    transform="translate(${pair(place(mark))})"
    r="${radius}"
    fill="${colour}"
    fill-opacity="0.2"
    stroke="${colour}"
    stroke-opacity="0.5"
    ><title>${mark.name}</title></circle
  >`;
}

function table(data: MapData, { turn, width, whole }: MapOptions, height: number): Content {
  const { terrain, ships, others, fire } = sceneOf(data, turn);
  const present = ships.filter((ship) => ship.turn === turn);
  const framed = whole ? data.marks : [...present, ...others, ...fire.flatMap(({ from, to }) => [from, to])];
  const view = viewOf(framed.length > 0 ? framed : ships, data, width, height);
  const room = new Room(width, height);
  const gridNote = Math.min(width, data.lanes ? 300 : 100);
  room.claim({ x: gridNote / 2, y: height - 10, width: gridNote, height: 16 });

  const wrecks = ships.filter((ship) => ship.turn < turn && room.holds(view.place(ship)));
  const moved = new Map<Point, Point>([
    ...present.map((ship) => [ship, room.near(view.place(ship), SHIP_SIZE)] as const),
    ...[...others, ...wrecks].map((piece) => [piece, room.near(view.place(piece), PIECE_SIZE)] as const),
  ]);
  const at = (point: Point): Point => moved.get(point) ?? view.place(point);
  const drifting = present.filter((ship) => ship.strength > 0 && drifts(ship));
  for (const { from, to } of fire) room.lines.push([at(from), at(to)]);
  for (const ship of drifting) room.claim({ ...toward(at(ship), ship.course!, 20), width: 8, height: 8 });

  const labels = new Map(data.labels.map(([name, label]) => [name, shortened(label)]));
  const busiestFirst = [...present].sort((a, b) => b.hit - a.hit);
  const heaviest = fire.reduce((most, { damage }) => Math.max(most, damage), 1);
  const apart = (a: Piece, b: Piece): number => Math.hypot(at(a).x - at(b).x, at(a).y - at(b).y);
  const crowded = (ship: Piece): boolean => present.some((other) => other !== ship && apart(ship, other) < CROWD);
  // One name serves a ship's groups that fly together.
  const wings = others.filter(({ kind }) => kind === 'fighters');
  const together = (a: Piece, b: Piece): boolean => a.owner === b.owner && apart(a, b) < 2 * CROWD;
  const leading = wings.filter((wing, index) => !wings.slice(0, index).some((other) => together(wing, other)));
  // In the order in which they get room.
  const names = [
    busiestFirst.map((ship) => shipLabel(ship, labels.get(ship.name)!, at(ship), room, true, crowded(ship))),
    fire.map((one) => fireLabel(one, [at(one.from), at(one.to)], room)),
    leading.map((wing) => smallLabel(`from ${labels.get(wing.owner!)}`, at(wing), room, SIDE_INKS[wing.side!])),
    wrecks.map((ship) => shipLabel(ship, labels.get(ship.name)!, at(ship), room, false)),
    terrain.map((mark) => room.holds(at(mark)) && smallLabel(mark.name, at(mark), room, MUTED)),
  ];
  const trail = (piece: Piece): Content =>
    piece.trail.length > 1 && line([...piece.trail.slice(0, -1).map(view.place), at(piece)], SERIES[piece.side!], 0.22);
  return [
    grid(view, data),
    [...terrain, ...others.filter(({ radius }) => radius)].map((mark) => disc(mark, view)),
    [...present, ...others.filter(({ kind }) => kind !== 'fighters')].map(trail),
    html`<g opacity="0.4">${wrecks.map((ship) => symbol(ship, at(ship), tipOf(ship)))}</g>`,
    html`<g class="fire"
      >${fire.map(({ kind, side, from, to, damage }) => arrow(kind, SERIES[side], at(from), at(to), damage / heaviest))}</g
    >`,
    drifting.map((ship) => courseMark(at(ship), ship.course!)),
    html`<g class="pieces">${[...others, ...present].map((piece) => symbol(piece, at(piece), tipOf(piece)))}</g>`,
    html`<g class="names">${names}</g>`,
  ];
}

export function drawTurn(data: MapData, options: MapOptions): Markup {
  const { turn, width, heading = [] } = options;
  const title = turn === 0 ? turnTitle(turn) : `${turnTitle(turn)} of ${data.turns}`;
  let top = 0;
  const headings = heading.flatMap((text, index) =>
    rowsOf(text, width, index === 0 ? { bold: true } : { colour: MUTED }).map((row) => {
      const { drawn, bottom } = flow([row], top, width);
      top = bottom;
      return drawn;
    }),
  );
  const sides = flow([{ text: title, bold: true }, ...sideEntries(data)], top, width);
  const height = heightFor(data, width);
  const key = flow(keyEntries(data), sides.bottom + height + 8, width);
  const margin = heading.length > 0 ? 12 : 0;
  const [across, down] = [width + 2 * margin, key.bottom + 2 * margin];
  const size = html`width="${across}" height="${down}" viewBox="${-margin} ${-margin} ${across} ${down}"`;
  const label = `Map: ${title}. The log and the roster tell the same fight.`;
  return html`<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="${FONT}" role="img" aria-label="${label}">
    <rect x="${-margin}" y="${-margin}" width="100%" height="100%" fill="white" />
    ${headings} ${sides.drawn}
    <svg aria-hidden="true" y="${sides.bottom + 4}" width="${width}" height="${height}">
      ${table(data, options, height)}
      <rect width="${width}" height="${height}" fill="none" stroke="#aab3bd" />
    </svg>
    ${key.drawn}
  </svg>`;
}

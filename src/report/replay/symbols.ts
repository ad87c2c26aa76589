/** How each thing on a replay's map is drawn, in pixels. Looks are attributes, so that a saved picture keeps them. */
import type { Mark, Point, Shot } from '../../core/trace.js';
import { INK, SERIES } from '../charts/common.js';
import { html, type Markup } from '../page/markup.js';
import { toward } from './room.js';

/** The sides' colours, darkened until they are legible as text. */
export const SIDE_INKS = ['#005f96', '#a84300'];
export const TEXT_SIZE = 12;

/** They point up. The sides differ in shape as well as in colour. */
const SHIPS = ['M0,-10L6.5,8L-6.5,8Z', 'M0,-10L8,9L0,3.5L-8,9Z'];
const SQUADS = ['M-6,-6H6V6H-6Z', 'M0,-7A7,7 0 1 1 0,7A7,7 0 1 1 0,-7Z'];
const FIGHTERS = 'M0,-6L2.5,-1H-2.5ZM-4,0L-1.5,5H-6.5ZM4,0L6.5,5H1.5Z';
const ORDNANCE = 'M0,-6L3,0L0,6L-3,0Z';
const LOST = 'M-6,-6L6,6M6,-6L-6,6';

const DASHES: Record<Shot['kind'], string> = {
  guns: 'none',
  ordnance: '9 4',
  fighters: '5 2 1.5 2',
  defence: '1.5 3',
  other: '2 2',
};

export function pair({ x, y }: Point): string {
  return `${Number(x.toFixed(1))},${Number(y.toFixed(1))}`;
}

function shapeOf({ kind, side }: Pick<Mark, 'kind' | 'side'>): string {
  if (kind === 'ship') return SHIPS[side!];
  if (kind === 'squad') return SQUADS[side!];
  return kind === 'fighters' ? FIGHTERS : ORDNANCE;
}

export function symbol(piece: Pick<Mark, 'kind' | 'side' | 'heading' | 'strength'>, at: Point, tip?: string): Markup {
  const { kind, side, heading, strength } = piece;
  const title = tip !== undefined && html`<title>${tip}</title>`;
  const colour = SERIES[side!];
  if (strength === 0)
    return html`<path d="${LOST}" transform="translate(${pair(at)})" stroke="${colour}" stroke-width="3"
      >${title}</path
    >`;
  const place = `translate(${pair(at)}) rotate(${kind === 'squad' ? 0 : Math.round(heading)})`;
  return html`<path
    d="${shapeOf(piece)}"
    transform="${place}"
    fill="${colour}"
    stroke="white"
    stroke-width="2"
    paint-order="stroke"
    >${title}</path
  >`;
}

/** An arrow that stops short of both ends, and grows with `weight`, from 0 for no damage to 1. */
export function arrow(kind: Shot['kind'], colour: string, from: Point, to: Point, weight: number, clear = 10): Markup {
  const bearing = (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const gap = Math.min(clear, length / 4);
  // Keeping to the right parts two ships' fire at each other.
  const [start, tip] = [toward(from, bearing, gap), toward(to, bearing, -gap)].map((end) =>
    toward(end, bearing + 90, clear * 0.3),
  );
  const width = weight === 0 ? 1 : 1.3 + 2.7 * weight;
  const head = Math.min(5 + 1.6 * width, length / 2);
  const base = toward(tip, bearing, -head);
  const barbs = [90, -90].map((turn) => pair(toward(base, bearing + turn, head * 0.45)));
  return html`<g opacity="${weight === 0 && kind !== 'defence' ? 0.4 : 0.85}">
    <path
      d="M${pair(start)}L${pair(base)}"
      stroke="${colour}"
      stroke-width="${width.toFixed(1)}"
      stroke-dasharray="${DASHES[kind]}"
    />
    ${kind !== 'defence' && html`<path d="M${pair(tip)}L${barbs.join('L')}Z" fill="${colour}" />`}
  </g>`;
}

export function line(points: Point[], colour: string, opacity: number, width = 1): Markup {
  return html`<path
    d="M${points.map(pair).join('L')}"
    fill="none"
    stroke="${colour}"
    stroke-width="${width}"
    opacity="${opacity}"
  />`;
}

/** Where a ship is going, when that is not where it points. */
export function courseMark(at: Point, course: number): Markup {
  return html`<path
    d="M0,-11V-24M-3,-19L0,-24L3,-19"
    transform="translate(${pair(at)}) rotate(${Math.round(course)})"
    fill="none"
    stroke="${INK}"
  />`;
}

/** `at` is its left end. */
export function strengthBar(at: Point, strength: number, colour: string): Markup {
  const whole = 30;
  return html`<g transform="translate(${pair(at)})" stroke-width="3">
    <path d="M0,0H${whole}" stroke="#cfd6dd" /><path d="M0,0H${(whole * strength).toFixed(1)}" stroke="${colour}" />
  </g>`;
}

export interface Lettering {
  colour?: string;
  size?: number;
  bold?: boolean;
  italic?: boolean;
  anchor?: 'start' | 'middle' | 'end';
}

/** `at` is half way up the letters. A white edge keeps them clear of the lines beneath. */
export function words(text: string | Markup, at: Point, lettering: Lettering = {}): Markup {
  const { colour = INK, size = TEXT_SIZE, bold, italic, anchor = 'start' } = lettering;
  const look = html`font-size="${size}" font-weight="${bold ? 700 : 400}" font-style="${italic ? 'italic' : 'normal'}"`;
  const edge = html`stroke="white" stroke-width="3" stroke-linejoin="round" paint-order="stroke"`;
  // prettier-ignore
  return html`<text transform="translate(${pair(at)})" dy="0.35em" text-anchor="${anchor}" fill="${colour}" ${look} ${edge}>${text}</text>`;
}

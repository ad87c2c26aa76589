/** Gives a chart what it needs as a file: a heading of its own and a safe name. */
import { harmlessLines } from '../../core/harmless.js';
import { html } from '../page/markup.js';
import { type Chart, FONT, INK, MUTED } from './common.js';
import { fitForXml, renderSvg } from './draw.js';
import type { SavedChart } from './files.js';
import { textWidth } from './text-width.js';

const SCHEMA = 'https://vega.github.io/schema/vega-lite/v6.json';
const LONGEST_SLUG = 60;
const [TITLE_SIZE, NOTE_SIZE, LINE, MARGIN] = [13, 11, 17, 8];

/** Only what every file system takes. */
export function slugOf(title: string): string {
  const plain = title.normalize('NFKD').replace(/\p{M}|['’]/gu, '');
  const words = plain.toLowerCase().match(/[a-z0-9]+/g) ?? ['chart'];
  return words.join('-').slice(0, LONGEST_SLUG).replace(/-$/, '');
}

function wrapped(text: string, size: number, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(/\s+/)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(longer, size) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Cleans every string, since one name may be a label, a tooltip and a scale's domain, which must still match. */
function harmlessThroughout<T>(value: T): T {
  if (typeof value === 'string') return harmlessLines(value) as T;
  if (Array.isArray(value)) return value.map(harmlessThroughout) as T;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(harmlessThroughout)) as T;
}

/** `note` says what the figures rest on. */
export async function saveable(
  ...given: [chart: Chart, title: string, note: string, command: string]
): Promise<SavedChart> {
  const [chart, title, note, command] = harmlessThroughout(given);
  // What holds the drawing describes it. Its layers would be read out as nameless images.
  const svg = (await renderSvg(chart)).replace('<svg ', '<svg aria-hidden="true" ');
  const [width, height] = / width="([\d.]+)" height="([\d.]+)"/.exec(svg)!.slice(1).map(Number);
  const [text, subtitle] = [wrapped(title, TITLE_SIZE, width * 0.85), wrapped(note, NOTE_SIZE, width * 0.9)];
  const lines = [...text, ...subtitle].map((line, index) => {
    const [size, weight, fill] = index < text.length ? [TITLE_SIZE, 600, INK] : [NOTE_SIZE, 400, MUTED];
    // prettier-ignore
    return html`<text x="${MARGIN}" y="${LINE * (index + 1)}" font-size="${size}" font-weight="${weight}" fill="${fill}">${line}</text>`;
  });
  const drop = LINE * lines.length + MARGIN;
  const opening =
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height + drop}" viewBox="0 0 ${width} ${height + drop}">` +
    `<title>${html`${title}`.source}</title><desc>${html`${command}`.source}</desc>` +
    `<rect width="100%" height="100%" fill="white"/><g font-family="${FONT}">${html`${lines}`.source}</g>` +
    `<g transform="translate(0,${drop})">`;
  const heading = { text, subtitle, anchor: 'start', fontSize: TITLE_SIZE, subtitleFontSize: NOTE_SIZE } as const;
  return {
    slug: slugOf(title),
    svg,
    frame: [fitForXml(opening), '</g></svg>\n'],
    spec: { $schema: SCHEMA, title: heading, usermeta: { command }, ...chart },
  };
}

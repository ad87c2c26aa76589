/** One ship's record sheet, drawn. */
import type { Mount, RecordSheet, Rolls, SystemGroup, Track } from '../../core/record-sheet.js';
import { sum } from '../../core/sum.js';
import { counted, formatNumber } from '../../stats/format.js';
import { html, type Markup } from '../page/markup.js';

/** A sheet with more than these takes the page's whole width. */
const NARROW = { row: 14, groups: 7, tracks: 5 };
/** A ship with more boxes than this has them drawn small. */
const ROOMY_BOXES = 150;
const LOGGED_TURNS = { narrow: 8, wide: 16 };
const DIAL = { rim: 15, hub: 7 };

function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** `before` is how many of the track's boxes are in earlier rows. */
export function boxes(count: number, { round, crew = [], lost = 0 }: Partial<Track> = {}, before = 0): Markup {
  const numbers = times(count, (index) => before + index + 1);
  const marks = (box: number): number => crew.filter((at) => at === box).length;
  const box = (at: number): Markup =>
    at <= lost ? html`<i class="lost">✕</i>` : html`<i>${marks(at) > 0 && '★'}${marks(at) > 1 && marks(at)}</i>`;
  const [gone, manned] = [numbers.filter((at) => at <= lost), numbers.filter((at) => at > lost && marks(at) > 0)];
  const label = [
    counted(count, 'box', 'boxes'),
    ...(gone.length > 0 ? [`${gone.length} crossed off`] : []),
    ...(manned.length > 0 ? [`crew in ${manned.map((at) => at - before).join(' and ')}`] : []),
  ].join(', ');
  return html`<span class="boxes${round ? ' round' : ''}" role="img" aria-label="${label}">${numbers.map(box)}</span>`;
}

function track(given: Track): Markup {
  const rows = given.rows.map(({ boxes: count, ending }, index) => {
    const before = sum(given.rows.slice(0, index).map((row) => row.boxes));
    return html`<div class="row">${boxes(count, given, before)}${ending && html`<small>${ending}</small>`}</div>`;
  });
  return html`<div><b>${given.label}</b> <small>${sum(given.rows.map((row) => row.boxes))}</small>${rows}</div>`;
}

/** The arcs as wedges round a hub, which is crossed off when the mount is lost. */
function dial({ covered, words }: NonNullable<Mount['arcs']>): Markup {
  const edge = (arc: number): string => {
    const angle = ((arc - 0.5) * Math.PI) / 3;
    return `${(DIAL.rim * Math.sin(angle)).toFixed(1)} ${(-DIAL.rim * Math.cos(angle)).toFixed(1)}`;
  };
  const wedges = covered.map(
    (kind, arc) => html`<path class="${kind}" d="M0 0L${edge(arc)}A${DIAL.rim} ${DIAL.rim} 0 0 1 ${edge(arc + 1)}Z" />`,
  );
  return html`<span class="dial">
    <svg viewBox="-16 -16 32 32" aria-hidden="true">
      ${wedges}
      <circle class="rim" r="${DIAL.rim}" />
      <circle r="${DIAL.hub}" />
    </svg>
    ${words}
  </span>`;
}

function mounts(group: SystemGroup): Markup {
  if (group.mounts.every(({ arcs, stores }) => !arcs && stores.length === 0)) {
    const hits = sum(group.mounts.map((mount) => mount.hits));
    return html`${hits > 0 && boxes(hits)}`;
  }
  const mount = ({ arcs, hits, stores }: Mount): Markup =>
    html`<div class="mount">
      ${arcs ? dial(arcs) : hits > 0 && boxes(hits)}
      ${stores.map((store) => html`<span class="store"><small>${store.label}</small> ${boxes(store.boxes, { round: true })}</span>`)}
    </div>`;
  return html`${group.mounts.map(mount)}`;
}

function rollsTable({ unit, ranges, rows }: Rolls): Markup {
  const row = (label: string, cells: (string | number)[]): Markup =>
    html`<tr>
      <th scope="row">${label}</th>
      ${new Set(cells).size === 1 ? html`<td colspan="${cells.length}">${cells[0]}</td>` : cells.map((cell) => html`<td>${cell}</td>`)}
    </tr>`;
  return html`<table class="rolls">
    ${row(`Up to (${unit})`, ranges)}${rows.map(({ label, cells }) => row(label, cells))}
  </table>`;
}

function isPlain({ rolls, note, mounts: fitted }: SystemGroup): boolean {
  return !rolls && !note && fitted.every(({ arcs, stores }) => !arcs && stores.length === 0);
}

function group(given: SystemGroup): Markup {
  return html`<div class="group">
    <div>
      <b>${given.name}</b>
      <div class="mounts">${mounts(given)}</div>
    </div>
    ${given.rolls && rollsTable(given.rolls)} ${given.note && html`<p>${given.note}</p>`}
  </div>`;
}

function turnLog(lines: string[], turns: number): Markup {
  return html`<table class="log">
    <tr>
      <th scope="col">Turn</th>
      ${times(turns, (turn) => html`<th scope="col">${turn + 1}</th>`)}
    </tr>
    ${lines.map(
      (line) =>
        html`<tr>
          <th scope="row">${line}</th>
          ${times(turns, () => html`<td></td>`)}
        </tr>`,
    )}
  </table>`;
}

/** `name` tells it from its sisters. */
export function drawSheet({ about, points, facts, tracks, systems, log }: RecordSheet, name: string): Markup {
  const [plain, detailed] = [systems.filter(isPlain), systems.filter((one) => !isPlain(one))];
  const rows = tracks.flatMap((one) => one.rows.map((row) => row.boxes));
  const wide = Math.max(...rows) > NARROW.row || detailed.length > NARROW.groups || tracks.length > NARROW.tracks;
  return html`<article class="sheet${wide ? ' wide' : ''}${sum(rows) > ROOMY_BOXES ? ' dense' : ''}">
    <header>
      <h3>${name} <small>${about}</small></h3>
      <b>${formatNumber(points)} points</b>
    </header>
    <p class="facts">${facts.map(([label, value]) => html`<span>${label} <b>${value}</b></span>`)}</p>
    <div class="tracks">${tracks.map(track)}</div>
    <div class="systems">${detailed.map(group)}</div>
    ${plain.length > 0 && html`<div class="plain">${plain.map((one) => html`<div>${one.name} ${mounts(one)}</div>`)}</div>`}
    ${log.length > 0 && turnLog(log, wide ? LOGGED_TURNS.wide : LOGGED_TURNS.narrow)}
  </article>`;
}

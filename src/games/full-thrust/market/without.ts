/** A list with one part taken away, to show what the part was doing for it. */
import { sum } from '../../../core/sum.js';
import type { Design } from '../input/schema.js';
import { DEFAULT_DOCTRINE } from '../pilots/doctrines.js';
import { doctrinesFor } from '../pricing/field.js';
import { bareHost, BEAM, HOST_MASSES, MIDDLE_HOST } from '../pricing/hulls.js';
import { cutTo } from './draw.js';
import { pointsOf, type List, type Row, type Shop } from './lists.js';
import { ADVANCED_DRIVE, idOf } from './parts.js';
import { loadsOf, type Load } from './yard.js';

const ORDINARY_MASS = HOST_MASSES.get(MIDDLE_HOST)!;
const YARDSTICK = 'class-2 beams';
const YARDSTICK_MASS = 2;
/** A design that no longer fits its hull is given up to this many times the mass. */
const MOST_GROWTH = 3;

interface Removal {
  change: string;
  keys?(design: Design): Partial<Design>;
}

const FRAMES = new Map<string, Removal>([
  ['size', { change: `on hulls of about mass ${ORDINARY_MASS}` }],
  ['hull', { change: 'with average hulls', keys: ({ mass }) => ({ hull: bareHost(mass).hull }) }],
  ['thrust', { change: 'with thrust 4', keys: ({ mass }) => ({ thrust: bareHost(mass).thrust }) }],
  [ADVANCED_DRIVE, { change: 'with ordinary drives', keys: () => ({ [ADVANCED_DRIVE]: false }) }],
  ['armour', { change: `with ${YARDSTICK} for its armour`, keys: () => ({ armour: 0 }) }],
  ['screen', { change: `with ${YARDSTICK} for its screens`, keys: () => ({ screens: 0 }) }],
]);

function stripped(design: Design, id: string, { yard }: Shop): Design | undefined {
  const frame = FRAMES.get(id);
  if (id === 'size') return yard.resized(design, ORDINARY_MASS);
  const hull = { ...design, ...frame?.keys?.(design) };
  const goes = ({ line }: Load): boolean => idOf(line) === id || (id === 'salvo-launcher' && line.type === 'magazine');
  const loads = loadsOf(design);
  const freed =
    sum(loads.filter(goes).map(({ line, weight }) => weight * (yard.mount(line, design)?.mass ?? 0))) +
    (design.armour - hull.armour) +
    (hull.screens < design.screens ? yard.mount({ type: 'screen', count: design.screens }, design)!.mass : 0);
  if (!loads.some(goes) && JSON.stringify(hull) === JSON.stringify(design)) return design;
  const mix = [...loads.filter((load) => !goes(load)), { line: BEAM, weight: freed / YARDSTICK_MASS }];
  for (let mass = design.mass; mass <= MOST_GROWTH * design.mass; mass += Math.ceil(mass / 20)) {
    const loaded = yard.resized(hull, mass, mix);
    if (loaded) return loaded;
  }
  return undefined;
}

/** Not yet bought. `words` are the part's. */
export function without(list: List, id: string, words: string, shop: Shop): { list: List; change: string } | undefined {
  if (list.options.includes(id))
    return { list: { ...list, options: list.options.filter((other) => other !== id) }, change: `without ${words}` };
  if (id === idOf(BEAM)) return undefined;
  const rows = list.rows.map((row): Row | undefined => {
    const design = stripped(row.design, id, shop);
    if (!design || design === row.design) return design && row;
    // The row keeps its points, so that no change is blamed for points left unspent.
    const points = row.count * pointsOf(row, shop);
    const each = pointsOf({ design }, shop);
    const count = Math.max(1, Math.round(points / each));
    const wasted = points - Math.floor(points / each) * each;
    const doctrines = doctrinesFor(shop.yard.build('design', design)!);
    return {
      design: wasted > 0.04 * points ? cutTo(points / count, design, shop) : design,
      count,
      doctrine: doctrines.includes(row.doctrine) ? row.doctrine : DEFAULT_DOCTRINE,
    };
  });
  if (!rows.every((row) => row !== undefined) || rows.every((row, index) => row === list.rows[index])) return undefined;
  return { list: { ...list, rows }, change: FRAMES.get(id)?.change ?? `with ${YARDSTICK} for each ${words}` };
}

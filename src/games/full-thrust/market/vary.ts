/** Small changes to a list, for a search to climb by. */
import { logUniform, oneOf, type Random } from '../../../core/random.js';
import { sum } from '../../../core/sum.js';
import type { Design } from '../input/schema.js';
import { doctrinesFor } from '../pricing/field.js';
import { anyDoctrine, anyWeapon, cutTo, drawRow, loadOf } from './draw.js';
import { pointsOf, type List, type Row, type Shop } from './lists.js';
import { ADVANCED_DRIVE, idOf } from './parts.js';
import type { Ware } from './stock.js';
import { loadsOf, type Load } from './yard.js';

const MOST_ROWS = 4;
const MOST_THRUST = 8;
const SUPPORT_SHARE = 0.1;
const GROWTHS = [1, 1.5, 2.5];

type Refit = (design: Design, shop: Shop, random: Random) => Design | undefined;

const step = (random: Random, size = 1): number => (random() < 0.5 ? -1 : 1) * Math.max(1, Math.round(size * random()));

/** Changes keys of the design, and fills the room that is then left with the same mix. */
function reframe(change: (design: Design, random: Random) => Partial<Design>): Refit {
  return (design, { yard }, random) => yard.loaded({ ...design, ...change(design, random) }, loadsOf(design));
}

function reload(change: (loads: Load[], design: Design, shop: Shop, random: Random) => Load[]): Refit {
  return (design, shop, random) => {
    const loads = new Map<string, Load>();
    for (const { line, weight } of change(loadsOf(design), design, shop, random)) {
      const key = JSON.stringify(line);
      loads.set(key, { line, weight: weight + (loads.get(key)?.weight ?? 0) });
    }
    return shop.yard.loaded(design, [...loads.values()]);
  };
}

function massOf(loads: Load[], design: Design, { yard }: Shop): number {
  return sum(loads.map(({ line, weight }) => weight * (yard.mount(line, design)?.mass ?? 0)));
}

const REFITS: Refit[] = [
  (design, { yard }, random) => yard.resized(design, Math.max(1, design.mass + step(random, 0.15 * design.mass))),
  (design, { yard }, random) => yard.resized(design, Math.ceil(design.mass * logUniform(0.3, 3, random))),
  // Percentages round, so a slightly smaller hull often carries as much.
  reframe(({ mass }, random) => ({ mass: Math.max(1, mass + step(random, 3)), hull: 1 })),
  reframe(({ hull, mass }, random) => ({ hull: hull + step(random, 0.2 * mass) })),
  reframe(({ armour, mass }, random) => ({ armour: Math.max(0, armour + step(random, 0.15 * mass)) })),
  reframe(({ thrust }, random) => ({ thrust: Math.min(MOST_THRUST, Math.max(1, thrust + step(random, 3))) })),
  reframe(({ screens }, random) => ({ screens: (screens + oneOf([1, 2], random)) % 3 })),
  reframe(({ firecons }, random) => ({ firecons: Math.max(0, firecons + step(random, 2)) })),
  reframe((design) => ({ [ADVANCED_DRIVE]: !design[ADVANCED_DRIVE] })),
  reframe(() => ({ hull: 1, armour: 0, screens: 0, firecons: 0 })),
  reload((loads, _design, _shop, random) => {
    const chosen = oneOf(loads, random);
    const factor = oneOf([0, 0, 0.5, 2], random);
    return loads.map((load) => (load === chosen ? { ...load, weight: load.weight * factor } : load));
  }),
  reload((loads, design, shop, random) => {
    const share = massOf(loads, design, shop) * logUniform(0.1, 1, random);
    return [...loads, ...loadOf(oneOf(shop.stock.wares, random), share, design, shop, random)];
  }),
  reload((loads, design, shop, random) => {
    const chosen = oneOf(loads, random);
    // The same system on other arcs, or another weapon.
    const same = shop.stock.wares.find(({ id, mounts }) => id === idOf(chosen.line) && mounts.length > 1);
    const ware = same && random() < 0.4 ? same : anyWeapon(shop, random);
    const others = loads.filter((load) => load !== chosen);
    return ware ? [...others, ...loadOf(ware, massOf([chosen], design, shop), design, shop, random)] : loads;
  }),
];

/** A ready-made ship may carry what a new design may not, and is then left as it is. */
function refitted(row: Row, refit: Refit, shop: Shop, random: Random): Row | undefined {
  const { stock } = shop;
  if (stock.wares.length === 0 || row.design.systems.length === 0) return undefined;
  const design = refit({ ...row.design, ftl: stock.allows('ftl') }, shop, random);
  if (!design || (design[ADVANCED_DRIVE] && !stock.allows(ADVANCED_DRIVE))) return undefined;
  if ((design.screens > 0 && !stock.allows('screen')) || (design.armour > 0 && !stock.allows('armour')))
    return undefined;
  const stocked = stock.wares.flatMap((ware) => [ware.id, ...ware.with.map(idOf)]);
  if (!design.systems.every((line) => stocked.includes(idOf(line)))) return undefined;
  const points = row.count * pointsOf(row, shop);
  const count = Math.max(1, Math.round(points / pointsOf({ design }, shop)));
  const fitted =
    count * pointsOf({ design }, shop) > points && count < 6 ? cutTo(points / count, design, shop) : design;
  return { design: fitted, count, doctrine: row.doctrine };
}

/** Not yet bought. A hull that is too small for the ware is made larger. */
export function rearmed({ rows, options }: List, ware: Ware, shop: Shop, random: Random): List {
  const refit: Refit = (design) => {
    const loads = loadsOf(design);
    const isKept = ({ line }: Load): boolean => line.type !== 'magazine' && !shop.yard.mount(line, design)?.armed;
    const kept = ware.armed ? loads.filter(isKept) : loads;
    const share = ware.armed ? massOf(loads, design, shop) - massOf(kept, design, shop) : SUPPORT_SHARE * design.mass;
    const mix = [...kept, ...loadOf(ware, share, design, shop, random)];
    for (const growth of GROWTHS) {
      const grown = shop.yard.resized(design, Math.ceil(growth * design.mass), mix);
      if (grown?.systems.some((line) => idOf(line) === ware.id)) return grown;
    }
    return undefined;
  };
  const changed = rows.map((row) => {
    const next = refitted(row, refit, shop, random);
    if (!next) return row;
    const suits = doctrinesFor(shop.yard.build('design', next.design)!).includes(next.doctrine) && random() < 0.5;
    return suits ? next : { ...next, doctrine: anyDoctrine(next, shop, random) };
  });
  return { rows: changed, options };
}

/** Not yet bought. It may be no change at all. */
export function varied(list: List, budget: number, shop: Shop, random: Random, mate?: List): List {
  const { rows, options } = list;
  const chosen = oneOf(rows, random);
  const withRow = (row: Row | undefined): List => ({
    options,
    rows: rows.flatMap((one) => (one === chosen ? (row ?? []) : one)),
  });
  const joined = (row: Row | undefined): List =>
    row && rows.length < MOST_ROWS ? { options, rows: [...rows, row] } : list;
  if (mate) {
    const row = oneOf(mate.rows, random);
    return joined({ ...row, count: row.count * logUniform(0.2, 1.5, random) });
  }
  const roll = random();
  if (roll < 0.1) return withRow({ ...chosen, doctrine: anyDoctrine(chosen, shop, random) });
  if (roll < 0.18) return withRow({ ...chosen, count: chosen.count * oneOf([0.5, 2], random) });
  if (roll < 0.26) return rows.length > 1 ? withRow(undefined) : list;
  if (roll < 0.31) return joined(drawRow(budget * logUniform(0.1, 0.6, random), budget, [], shop, random));
  if (roll < 0.35) return withRow(drawRow(chosen.count * pointsOf(chosen, shop), budget, [], shop, random) ?? chosen);
  if (roll < 0.35 + Math.min(0.12, 0.03 * shop.stock.options.length)) {
    const id = oneOf(shop.stock.options, random);
    return { rows, options: options.includes(id) ? options.filter((other) => other !== id) : [...options, id] };
  }
  return withRow(refitted(chosen, oneOf(REFITS, random), shop, random) ?? chosen);
}

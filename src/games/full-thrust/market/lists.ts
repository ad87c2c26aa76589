/** A fleet list as a search handles it, buying it to a budget, and writing it as a candidate. */
import type { Candidate } from '../../../core/market.js';
import { quote } from '../../../core/validate.js';
import { SLIVER } from '../../../core/budget.js';
import { sum } from '../../../core/sum.js';
import { DEFAULT_DOCTRINE } from '../pilots/doctrines.js';
import { MOST_SHIPS, type Design } from '../input/schema.js';
import { holdingsOf, idOf, SHIP } from './parts.js';
import type { Stock } from './stock.js';
import type { Yard } from './yard.js';

/** Ships of one design. Until the list is bought, `count` is only their weight in the mix. */
export interface Row {
  /** Only a design that the scenario has is named. */
  name?: string;
  design: Design;
  count: number;
  doctrine: string;
}

export interface List {
  rows: Row[];
  options: string[];
}

export interface Shop {
  yard: Yard;
  stock: Stock;
  /** Every design that the scenario can name. */
  designs: ReadonlyMap<string, Design>;
}

const PLAIN = { armour: 0, 'advanced-drive': false, ftl: false, screens: 0, firecons: 1, civilian: false };
/** A swarm's fights take time in about the square of its numbers, so there is a most unless the limits give one. */
const POINTS_PER_SHIP = 25;
const SHIPS_ALWAYS_ALLOWED = 12;

export function mostShips({ most }: Pick<Stock, 'most'>, budget: number): number {
  return Math.min(MOST_SHIPS, most.get(SHIP) ?? Math.max(SHIPS_ALWAYS_ALLOWED, Math.floor(budget / POINTS_PER_SHIP)));
}

export function pointsOf({ name, design }: Pick<Row, 'name' | 'design'>, { yard }: Shop): number {
  return yard.build('design', design, name !== undefined)?.plan.points ?? Infinity;
}

export function spentOn({ rows }: List, shop: Shop): number {
  return sum(rows.map((row) => row.count * pointsOf(row, shop)));
}

/** By Webster's method, as `buyInProportion` does, but keeping within `most`. */
export function bought({ rows, options }: List, budget: number, most: Map<string, number>, shop: Shop): List {
  const key = ({ name, design }: Row): string => name ?? JSON.stringify(design);
  const wanted = rows
    .filter((row, index) => row.count > 0 && rows.findIndex((other) => key(other) === key(row)) === index)
    .map((row) => ({ row, count: 0, points: pointsOf(row, shop), has: holdingsOf(row.name ?? '', row.design) }));
  const left = new Map([...most, [SHIP, mostShips({ most }, budget)]]);
  let purse = budget + SLIVER;
  for (;;) {
    const open = wanted.filter(
      ({ points, has }) => points <= purse && [...left].every(([id, room]) => (has.get(id) ?? 0) <= room),
    );
    if (open.length === 0) break;
    const due = ({ row, count }: (typeof open)[number]): number => (count + 0.5) / row.count;
    const next = open.reduce((a, b) => ((due(b) - due(a) || a.points - b.points) < 0 ? b : a));
    next.count++;
    purse -= next.points;
    for (const [id, room] of left) left.set(id, room - (next.has.get(id) ?? 0));
  }
  return { rows: wanted.filter(({ count }) => count > 0).map(({ row, count }) => ({ ...row, count })), options };
}

/** Why a list that was bought within the limits' `most` still breaks them, as the end of a sentence. */
export function faultOf({ rows, options }: List, { stock }: Shop): string | undefined {
  if (rows.length === 0) return 'had a ship that the points and the limits allow';
  if (rows.some(({ design }) => design.mass < stock.leastMass || design.mass > stock.mostMass))
    return 'kept to the range of masses';
  const held = new Set([...options, ...rows.flatMap(({ name = '', design }) => [...holdingsOf(name, design).keys()])]);
  const missing = stock.required.find((name) => !held.has(name));
  return missing === undefined ? undefined : `had room for ${quote(missing)}`;
}

export function listOf({ designs, fleet }: Candidate, shop: Shop): List {
  const rows = Object.entries(fleet.ships).map(([name, { count, doctrine = DEFAULT_DOCTRINE }]) =>
    Object.hasOwn(designs, name)
      ? { design: { ...PLAIN, ...designs[name] } as Design, count, doctrine }
      : { name, design: shop.designs.get(name)!, count, doctrine },
  );
  return { rows, options: (fleet['house-rules'] as string[] | undefined) ?? [] };
}

/** A new design is named for its heaviest weapon and its mass, as in `missile-m12`. */
function nameFor(design: Design, isTaken: (name: string) => boolean, { yard }: Shop): string {
  const weight = ({ count = 1, ...line }: Design['systems'][number]): number => {
    const mount = yard.mount(line, design);
    return mount?.armed ? mount.mass * Number(count) : 0;
  };
  const main = design.systems.toSorted((a, b) => weight(b) - weight(a)).at(0);
  const stem = `${main ? idOf(main) : 'hull'}-m${design.mass}`;
  let name = stem;
  for (let copy = 2; isTaken(name); copy++) name = `${stem}-v${copy}`;
  return name;
}

export function candidateOf({ rows, options }: List, shop: Shop): Candidate {
  const designs = new Map<string, object>();
  const isTaken = (name: string): boolean => designs.has(name) || shop.designs.has(name);
  const ships = rows.map(({ design, count, doctrine, name = nameFor(design, isTaken, shop) }) => {
    const { mass, hull, thrust, systems, ...rest } = design;
    const said = Object.entries(PLAIN).flatMap(([key, usual]) => {
      const value = rest[key as keyof typeof PLAIN];
      return value === usual ? [] : [[key, value]];
    });
    if (!shop.designs.has(name)) designs.set(name, { mass, hull, thrust, ...Object.fromEntries(said), systems });
    return [name, { count, doctrine }];
  });
  const fleet = { ships: Object.fromEntries(ships), ...(options.length > 0 && { 'house-rules': options.toSorted() }) };
  return { designs: Object.fromEntries(designs), fleet };
}

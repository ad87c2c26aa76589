/** Random designs and lists. They lean to extremes, since that is where a price list breaks. */
import { logUniform, oneOf, type Random } from '../../../core/random.js';
import type { Design } from '../input/schema.js';
import { doctrinesFor } from '../pricing/field.js';
import { mostShips, pointsOf, type List, type Row, type Shop } from './lists.js';
import { ADVANCED_DRIVE, holdingsOf, namesOf } from './parts.js';
import type { Ware } from './stock.js';
import type { Load } from './yard.js';

/** About what a warship costs for each unit of its mass. */
export const POINTS_PER_MASS = 3.4;
const READY_MADE_SHARE = 0.2;
/** Below this many ships, one more or fewer leaves much of the budget unspent, so the hull is cut to fit. */
const FEW_SHIPS = 12;
const TRIES = 8;

/** `share` is of the mass that the ship gives to systems. A ware that does not fit the hull gives no load. */
export function loadOf(ware: Ware, share: number, hull: Design, { yard, stock }: Shop, random: Random): Load[] {
  const required = ware.mounts.filter((line) =>
    namesOf(line).some((name) => name !== ware.id && name !== line.type && stock.required.includes(name)),
  );
  const lines = [oneOf(required.length > 0 ? required : ware.mounts, random), ...ware.with];
  const mass = lines.reduce((total, line) => total + (yard.mount(line, hull)?.mass ?? Infinity), 0);
  return lines.map((line) => ({ line, weight: share / Math.max(mass, 0.5) }));
}

/** Half the time a weapon is chosen by its type, so that a gun with five classes is not five times as likely. */
export function anyWeapon({ stock }: Shop, random: Random): Ware | undefined {
  const armed = stock.wares.filter((ware) => ware.armed);
  if (armed.length === 0 || random() < 0.5) return oneOf(armed, random);
  const type = oneOf([...new Set(armed.map(({ mounts }) => mounts[0].type))], random);
  return oneOf(
    armed.filter(({ mounts }) => mounts[0].type === type),
    random,
  );
}

function newDesign(mass: number, wanted: Ware[], shop: Shop, random: Random): Design | undefined {
  const { stock, yard } = shop;
  const has = (id: string, chance: number): boolean =>
    stock.required.includes(id) || (stock.allows(id) && random() < chance);
  const hull: Design = {
    mass,
    hull: Math.round(mass * oneOf([0.1, 0.1, 0.2, 0.3, 0.3, 0.4], random)),
    armour: has('armour', 0.3) ? Math.ceil(mass * 0.15 * random()) || 1 : 0,
    thrust: oneOf([1, 2, 2, 3, 4, 4, 6, 8], random),
    [ADVANCED_DRIVE]: has(ADVANCED_DRIVE, 0.1),
    ftl: stock.allows('ftl'),
    screens: has('screen', mass < 40 ? 0 : 0.4) ? oneOf([1, 2], random) : 0,
    firecons: 0,
    civilian: false,
    systems: [],
  };
  const isSpam = random() < 0.5;
  const weapons = Array.from(
    { length: Number(!wanted.some(({ armed }) => armed)) + (isSpam ? 0 : oneOf([0, 1, 1, 2], random)) },
    () => anyWeapon(shop, random),
  );
  const defences = stock.wares.filter(({ id }) => id === 'pds' && !isSpam && random() < 0.7);
  const support = stock.wares.filter(({ armed }) => !armed);
  const extras = !isSpam && support.length > 0 && random() < 0.4 ? [oneOf(support, random)] : [];
  const loads = [...new Set([...wanted, ...weapons, ...defences, ...extras])].flatMap((ware) =>
    ware ? loadOf(ware, (ware.armed ? 1 : 0.25) * (0.3 + random()), hull, shop, random) : [],
  );
  const aims = has('firecon', 0) || loads.some(({ line }) => yard.mount(line, hull)?.aimed);
  return yard.loaded({ ...hull, firecons: aims ? Math.min(8, 1 + Math.floor((mass / 25) * random())) : 0 }, loads);
}

/** The design on the largest hull found that costs at most `points`. */
export function cutTo(points: number, design: Design, shop: Shop): Design {
  const { leastMass, mostMass } = shop.stock;
  let mass = Math.min(mostMass, Math.floor((design.mass * points) / pointsOf({ design }, shop)));
  for (let tries = 0; tries < TRIES && mass >= leastMass; tries++) {
    const resized = shop.yard.resized(design, mass);
    const cost = resized ? pointsOf({ design: resized }, shop) : points;
    if (resized && cost <= points) return resized;
    mass = Math.min(mass - 1, Math.floor((mass * points) / cost));
  }
  return design;
}

export function anyDoctrine({ name, design }: Pick<Row, 'name' | 'design'>, { yard }: Shop, random: Random): string {
  const doctrines = doctrinesFor(yard.build('design', design, name !== undefined)!);
  // Those for ordnance come last, and are the likelier where they are offered.
  return oneOf(random() < 0.5 ? doctrines : doctrines.length > 3 ? doctrines.slice(3) : doctrines.slice(0, 1), random);
}

/** Ships for about `points` of a fleet of `budget`, with each of `wanted`: wares, or a design's name. */
export function drawRow(points: number, budget: number, wanted: string[], shop: Shop, random: Random): Row | undefined {
  const { stock } = shop;
  const row = (ship: Pick<Row, 'name' | 'design'>): Row => ({
    ...ship,
    count: Math.max(1, points / pointsOf(ship, shop)),
    doctrine: anyDoctrine(ship, shop, random),
  });
  const wareFor = (name: string): Ware[] =>
    stock.wares.filter((ware) => [...ware.mounts, ...ware.with].flatMap(namesOf).includes(name));
  const mustBeReady =
    !stock.wares.some(({ armed }) => armed) ||
    wanted.some((name) => stock.ships.has(name) && wareFor(name).length === 0);
  if (
    mustBeReady ||
    random() < READY_MADE_SHARE ||
    wanted.some((name) => wareFor(name).length === 0 && !stock.allows(name))
  ) {
    const ships = [...stock.ships]
      .map(([name, design]) => ({ name, design }))
      .filter(
        (ship) => pointsOf(ship, shop) <= budget && wanted.every((id) => holdingsOf(ship.name, ship.design).has(id)),
      );
    // The scenario's own designs are few beside the published ones, and are what its author wants tried.
    const own = ships.filter(({ name }) => stock.own.has(name));
    if (ships.length > 0) return row(oneOf(own.length > 0 && random() < 0.5 ? own : ships, random));
    if (mustBeReady) return undefined;
  }
  const most = Math.min(stock.mostMass, Math.max(stock.leastMass, 4, points / POINTS_PER_MASS));
  const least = Math.min(most, Math.max(stock.leastMass, budget / mostShips(stock, budget) / POINTS_PER_MASS));
  for (let tries = 0; tries < TRIES; tries++) {
    const wares = wanted.flatMap((name) => oneOf(wareFor(name), random) ?? []);
    const design = newDesign(Math.round(logUniform(least, most, random)), wares, shop, random);
    if (design) return row({ design: fittedTo(points, design, shop) });
  }
  return undefined;
}

/** The design, cut down if need be so that a whole number of them costs about `points`. */
export function fittedTo(points: number, design: Design, shop: Shop): Design {
  const count = Math.max(1, Math.round(points / pointsOf({ design }, shop)));
  return count < FEW_SHIPS ? cutTo(points / count, design, shop) : design;
}

/** Not yet bought. */
export function drawList(budget: number, shop: Shop, random: Random, ware?: string): List {
  const { required, options, ships } = shop.stock;
  const needed = [...new Set([...required.filter((name) => !options.includes(name)), ...(ware ? [ware] : [])])];
  const size = Math.max(ware ? 1 : oneOf([1, 1, 2, 2, 3], random), random() < 0.5 ? needed.length : 0);
  const named = needed.filter((name) => ships.has(name));
  const fitted = needed.filter((name) => !ships.has(name));
  const wants = [
    ...named.map((name) => [name]),
    ...Array.from({ length: Math.max(size - named.length, Math.min(1, fitted.length)) }, (_, index) => index).map(
      (index, _, all) => fitted.filter((__, place) => place % all.length === index),
    ),
  ];
  const shares = wants.map(() => 0.3 + random());
  const total = shares.reduce((a, b) => a + b, 0);
  const rows = wants.flatMap(
    (wanted, index) => drawRow((budget * shares[index]) / total, budget, wanted, shop, random) ?? [],
  );
  return {
    rows,
    options: options.filter((id) => required.includes(id) || random() < Math.min(0.2, 1 / options.length)),
  };
}

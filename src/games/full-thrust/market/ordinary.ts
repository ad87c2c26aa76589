/** Random lists of the kind that a player might bring: a few designs, each with guns, a fair hull and a doctrine that suits it. */
import { logUniform, oneOf, type Random } from '../../../core/random.js';
import { sum } from '../../../core/sum.js';
import { BAY } from '../catalogue/fighters/group.js';
import type { Design } from '../input/schema.js';
import { anyWeapon, fittedTo, loadOf, POINTS_PER_MASS } from './draw.js';
import { pointsOf, type List, type Row, type Shop } from './lists.js';
import { ADVANCED_DRIVE, namesOf } from './parts.js';
import type { Ware } from './stock.js';
import { loadsOf } from './yard.js';

/** About the range of the published warships, from a corvette to a superdreadnought. */
const MASSES = { least: 16, most: 220 };
const READY_MADE_SHARE = 0.2;
/** A main gun is small enough for the ship to carry a few. */
const LARGEST_GUN = 1 / 8;
const TRIES = 8;

function newDesign(mass: number, wanted: Ware | undefined, shop: Shop, random: Random): Design | undefined {
  const { stock, yard } = shop;
  const between = (least: number, most: number): number => least + (most - least) * random();
  const hull: Design = {
    mass,
    hull: Math.round(mass * oneOf([0.2, 0.3, 0.3, 0.4], random)),
    armour: random() < 0.4 ? Math.ceil(mass * between(0, 0.12)) : 0,
    thrust: oneOf([2, 3, 4, 4, 5, 6], random),
    [ADVANCED_DRIVE]: random() < 0.1,
    ftl: random() < 0.85,
    screens: mass >= 40 && random() < 0.4 ? oneOf([1, 1, 2], random) : 0,
    firecons: Math.max(1, Math.round((mass / 40) * between(0.5, 1.5))),
    civilian: false,
    systems: [],
  };
  const guns = stock.wares.filter(({ mounts }) => {
    const mount = yard.mount(mounts[0], hull);
    return mount?.mainGun && mount.mass <= LARGEST_GUN * mass;
  });
  const support = stock.wares.filter(({ armed }) => !armed);
  const shares: [Ware | undefined | false, number][] = [
    [oneOf(guns, random), between(0.5, 1.5)],
    [wanted ?? anyWeapon(shop, random), wanted?.armed === false ? between(0.1, 0.4) : between(0.2, 1.5)],
    [random() < 0.5 && anyWeapon(shop, random), between(0.2, 1)],
    [random() < 0.8 && support.find(({ id }) => id === 'pds'), between(0.05, 0.4)],
    [random() < 0.25 && oneOf(support, random), between(0.05, 0.3)],
  ];
  const loads = shares
    .filter(([ware], index) => shares.findIndex(([other]) => other === ware) === index)
    .flatMap(([ware, share]) => (ware ? loadOf(ware, share, hull, shop, random) : []))
    // Without this a launcher would always have as many magazines, and no fit could tell their prices apart.
    .map((load) => ({ ...load, weight: load.weight * logUniform(0.7, 1.4, random) }));
  return yard.loaded(hull, loads);
}

/** By what takes most of the mass that the ship gives to weapons. */
function doctrineFor(design: Design, { yard }: Shop, random: Random): string {
  const masses = loadsOf(design).flatMap(({ line, weight }) => {
    const mount = yard.mount(line, design);
    if (!mount?.armed) return [];
    const doctrine = namesOf(line).includes(BAY) ? 'carrier' : mount.direct ? 'close' : 'missile';
    return [{ doctrine, mass: weight * mount.mass }];
  });
  const massOf = (doctrine: string): number => sum(masses.map((one) => (one.doctrine === doctrine ? one.mass : 0)));
  const main = ['close', 'missile', 'carrier'].reduce((a, b) => (massOf(b) > massOf(a) ? b : a));
  return main === 'close' && random() < 1 / 3 ? 'broadside' : main;
}

function drawShip(
  points: number,
  ware: Ware | undefined,
  shop: Shop,
  random: Random,
): Omit<Row, 'count' | 'doctrine'>[] {
  if (!ware && random() < READY_MADE_SHARE) {
    const ships = [...shop.stock.ships]
      .map(([name, design]) => ({ name, design }))
      .filter((ship) => !ship.design.civilian && pointsOf(ship, shop) <= points);
    if (ships.length > 0) return [oneOf(ships, random)];
  }
  const most = Math.max(MASSES.least, Math.min(MASSES.most, points / POINTS_PER_MASS));
  for (let tries = 0; tries < TRIES; tries++) {
    const design = newDesign(Math.round(logUniform(MASSES.least, most, random)), ware, shop, random);
    if (design) return [{ design: fittedTo(points, design, shop) }];
  }
  return [];
}

/** Not yet bought. Each of its designs carries `ware`, if that is given and there is room. */
export function drawOrdinaryList(budget: number, shop: Shop, random: Random, ware?: string): List {
  const { wares, options } = shop.stock;
  const wanted = wares.find(({ id }) => id === ware);
  const shares = Array.from({ length: oneOf([2, 2, 3, 4], random) }, () => 0.3 + random());
  const rows = shares.flatMap((share) => {
    const points = (budget * share) / sum(shares);
    return drawShip(points, wanted, shop, random).map((ship) => ({
      ...ship,
      count: Math.max(1, points / pointsOf(ship, shop)),
      doctrine: doctrineFor(ship.design, shop, random),
    }));
  });
  return { rows, options: options.filter(() => random() < Math.min(0.2, 1 / options.length)) };
}

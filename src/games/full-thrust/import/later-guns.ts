/**
 * Guns that the builder takes from Project Continuum 1.1.4 (sections 5.5 to 5.12), written in the weapon form. Their
 * masses and points agree with the builder's.
 */
import type { Line } from '../input/schema.js';
import type { Context, Item } from './format.js';
import { arcsOf } from './mounts.js';

/** The numbers of arcs that it is built with, and its mass with each. */
type Masses = [arcs: number, mass: number][];

interface Gun {
  /** Such as `graser-2`. */
  name: string;
  masses: Masses;
  cost(mass: number): number;
  form: object;
}

const GRASER = { damage: '1d3', armour: 'half' };
/** A pulser's variant defends as a PDS does, through its own arcs. */
const DEFENDS = { extends: 'pulser' };
const LIGHT_MOUNT: Masses = [[1, 2], [3, 3], [6, 4]]; // prettier-ignore
/** Sold in pairs, for mass 5. */
const BROADSIDE: Masses = [[2, 2.5]];

const perMass =
  (points: number) =>
  (mass: number): number =>
    points * mass;

function bandsOf(size: number, width: number): object[] {
  return Array.from({ length: size }, (_, band) => ({ to: width * (band + 1), dice: size - band }));
}

function byArc(first: number, each: number): Masses {
  return [1, 2, 3, 4, 5, 6].map((arcs) => [arcs, first + each * (arcs - 1)]);
}

function classed(name: string, { class: given = 1 }: Item, form: object, cost = perMass(3)): Gun {
  const size = Math.min(given, 4);
  const masses: Masses[] = [[[3, 1], [6, 2]], [[3, 4], [6, 6]], byArc(8, 2), byArc(16, 4)]; // prettier-ignore
  return { name: `${name}-${size}`, masses: masses[size - 1], cost, form: { ...form, bands: bandsOf(size, 12) } };
}

function heavyGraser({ class: given = 1, highIntensity = false }: Item): Gun {
  const size = Math.min(given, 3);
  return {
    name: `${highIntensity ? 'high-intensity' : 'heavy'}-graser-${size}`,
    masses: [LIGHT_MOUNT, byArc(9, 3), byArc(24, 6)][size - 1],
    cost: perMass(highIntensity ? 4 : 3),
    form: { damage: '1d6', armour: 'half', rerolls: highIntensity, bands: bandsOf(size, 18) },
  };
}

function light(name: string, to: number, dice: number, broadside: boolean): Gun {
  const form = { ...DEFENDS, bands: [{ to, dice }] };
  if (broadside) return { name: `broadside-${name}`, masses: BROADSIDE, cost: perMass(4), form };
  return { name, masses: LIGHT_MOUNT, cost: perMass(4), form };
}

const GUNS: Record<string, (item: Item) => Gun> = {
  graser: (item) => (item.heavy ? heavyGraser(item) : classed('graser', item, GRASER)),
  phaser: (item) => classed('phaser', item, { ...DEFENDS, ...GRASER }, (mass) => 3 * mass + 2),
  plasmaCannon: (item) => classed('plasma-cannon', item, { die: [0, 0, 1, 2, 3, 4], screens: 'roll', rerolls: true }),
  gatling: ({ numArcs }) => light('gatling-battery', 12, 6, numArcs === 2),
  particle: ({ numArcs }) => light('twin-particle-array', 24, 2, numArcs === 2),
  meson: () => light('meson-projector', 48, 1, false),
};

/** Each gun's mass rises by even steps. */
function mountingOf({ masses, cost }: Gun): object {
  const [[arcs, mass], [nextArcs, nextMass] = [arcs + 1, mass]] = masses;
  const most = masses.at(-1)![0];
  // One, three and six arcs are no step, one step and two steps of three.
  const step = nextArcs - arcs > 1 ? { arcs: 3 } : {};
  const extra = { mass: nextMass - mass, cost: cost(nextMass) - cost(mass), ...step };
  return { mass, cost: cost(mass), arcs, 'extra-arc': extra, ...(most < 6 && { 'max-arcs': most }) };
}

/** The builder saves the number that was typed. It gives a class-1 graser the next number up, and other guns the next down. */
function arcsBuilt({ name, numArcs = 6, class: size = 1 }: Item, { masses }: Gun): number {
  const counts = masses.map(([arcs]) => arcs);
  const up = name === 'graser' && size === 1;
  return (up ? counts.find((arcs) => arcs >= numArcs) : counts.findLast((arcs) => arcs <= numArcs)) ?? counts[0];
}

function read(item: Item, { note, guns }: Context): Line {
  const gun = GUNS[item.name!](item);
  const numArcs = arcsBuilt(item, gun);
  const arcs = arcsOf({ ...item, numArcs }, gun.name, [1, 6], note);
  if (numArcs !== (item.numArcs ?? numArcs))
    note(
      `The file gives the ${gun.name} ${item.numArcs} arcs, which the builder counts as ${numArcs}. It has ${arcs.join(', ')} here.`,
    );
  if (item.highIntensity && !item.heavy)
    note('Not modelled: high intensity on a graser that is not heavy. It is an ordinary one here.');
  guns.set(gun.name, { ...gun.form, ...mountingOf(gun) });
  return { type: gun.name, arcs };
}

export const LATER_GUNS = Object.fromEntries(Object.keys(GUNS).map((kind) => [kind, read]));

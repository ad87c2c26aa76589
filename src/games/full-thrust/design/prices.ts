/** What a design is charged for, and what each charge comes to in a scenario's points system and under its `prices`. */
import type { Charge, Tariff } from '../../../core/bill.js';
import type { Entry, FitContext, Fitting, SystemType } from '../catalogue/rule.js';
import { RULES } from '../catalogue/rules.js';
import type { Design } from '../input/schema.js';
import { countArcs, forwardArcs } from '../weapons/arcs.js';
import type { KnownType } from './inventions.js';

export const PER_MASS = ' per mass';
export const EXTRA_ARC = ' extra arc';
export const GROUP = ' fighters';
/** What a system carries that is no group, as a Torpedo/M fighter's bay does. */
export const CRAFT = ' craft';
export const BAY = 'fighter-bay';
export const GROUND_BASE = 'fighter-base';
/** Keys that make a system one of a series, each with a price of its own, such as "class-2 beam". */
export const SERIES = ['class', 'grade', 'level', 'layer'];
export const REFITS = RULES.filter(({ refit }) => refit).map(({ id }) => id);

/** The book's cost of something in both points systems. */
interface Costs {
  points: number;
  cpv: number;
}

const STRUCTURE = {
  ship: { points: 0, cpv: 0 },
  mass: { points: 1, cpv: 0 },
  'mass squared': { points: 0, cpv: 1 },
  hull: { points: 2, cpv: 2 },
  armour: { points: 2, cpv: 2 },
};
export const STRUCTURE_IDS = Object.keys(STRUCTURE);

const TARIFF: Tariff = {
  anchor: 'class-2 beam',
  anchorWare: 'beam-2',
  // A full ship's mass is the sum of its parts', so a point moved from it to each of them changes nothing.
  // So it is with a bay and its group.
  held: ['mass', BAY],
  refits: REFITS,
  rival: 'CPV',
  subjectOf: (id) => (id.endsWith(PER_MASS) ? id.slice(0, -PER_MASS.length) : id),
  canLimit: (id) => id !== 'mass squared' && !id.endsWith(EXTRA_ARC) && !/^(ftl|(advanced )?main-drive) /.test(id),
};

export function tariffOf({ currency }: FitContext): Tariff {
  return currency ? { ...TARIFF, rival: 'NPV' } : TARIFF;
}

/** `listed` is the scenario's own price for the whole quantity, which stands in either points system. */
function charge(id: string, quantity: number, book: Costs, listed: number | undefined, context: FitContext): Charge {
  const [points, rival] = context.currency ? [book.cpv, book.points] : [book.points, book.cpv];
  return { id, quantity, points: listed ?? points, rival };
}

function times(quantity: number, price: number | undefined): number | undefined {
  return price === undefined ? undefined : quantity * price;
}

/** `fightingMass` leaves out bays, holds and unused space, as CPV does. */
export function structureCharges({ mass, hull, armour }: Design, fightingMass: number, context: FitContext): Charge[] {
  const quantities = { ship: 1, mass, 'mass squared': fightingMass ** 2 / 100, hull, armour };
  return Object.entries(STRUCTURE).map(([id, { points, cpv }]) => {
    const quantity = quantities[id as keyof typeof STRUCTURE];
    const book = { points: quantity * points, cpv: quantity * cpv };
    return charge(id, quantity, book, times(quantity, context.prices?.get(id)), context);
  });
}

/** The names that a system answers to, the most exact first, and the one under which a fitted list prints it. */
interface Names {
  names: string[];
  usual: string;
}

function namesOf(
  { type: id, options }: Entry,
  { rule, type }: KnownType,
  fitting: Fitting,
  context: FitContext,
): Names {
  const only = (name: string): Names => ({ names: [name], usual: name });
  if (fitting.data?.group !== undefined && rule === id) return only(fitting.data.planetary ? GROUND_BASE : BAY);
  if (id === 'main-drive' && context.advancedDrive) return only(`advanced ${id}`);
  if (options.extended === true && type.keys?.extended?.default !== true) return only(`extended ${id}`);
  const key = SERIES.find((one) => typeof options[one] === 'number');
  if (key === undefined) return only(id);
  const exact = `${key}-${Number(options[key])} ${id}`;
  const asInvented = rule !== id && type.keys?.[key]?.default === options[key];
  return { names: [exact, id], usual: asInvented ? id : exact };
}

/** How many times the mount has paid for more arcs. A class-2 beam pays once, for three. */
function arcSteps(entry: Entry, type: SystemType, plain: Fitting, fitting: Fitting, context: FitContext): number {
  const size = ({ mass, points }: Fitting): number => mass + points - plain.mass - plain.points;
  if (size(fitting) <= 0) return 0;
  return Math.round(
    size(fitting) / size(type.fit({ ...entry, arcs: forwardArcs(countArcs(plain.arcs!) + 1) }, context)),
  );
}

/** Whether its size depends on the ship or on its line, so that one price for all would mean little. */
function variesInSize(entry: Entry, type: SystemType, plain: Fitting, context: FitContext): boolean {
  if (plain.mass === 0) return plain.fixedSize !== undefined;
  if (type.pooled || ['salvos', 'mass'].some((key) => entry.options[key] !== undefined)) return true;
  try {
    return type.fit({ ...entry, arcs: undefined }, { ...context, mass: context.mass + 1000 }).mass !== plain.mass;
  } catch {
    return true;
  }
}

/** The charges for one system before any refit: itself, then any further arcs, then any group that it carries. */
export function systemCharges(
  entry: Entry,
  known: KnownType,
  fitting: Fitting,
  context: FitContext,
): { own: Charge[]; group?: Charge } {
  const { prices } = context;
  const { type } = known;
  const { names, usual } = namesOf(entry, known, fitting, context);
  const plain = entry.arcs === undefined ? fitting : type.fit({ ...entry, arcs: undefined }, context);
  const name = names.find((one) => prices?.has(one) || prices?.has(one + PER_MASS));
  const [each, perMass] = name === undefined ? [] : [prices?.get(name), prices?.get(name + PER_MASS)];
  const count = type.pooled ? entry.count : 1;
  const listed = name === undefined ? undefined : (each ?? 0) * count + (perMass ?? 0) * plain.mass;
  const book = { points: plain.points, cpv: plain.cpv ?? plain.points };
  const own = [
    variesInSize(entry, type, plain, context)
      ? charge(usual + PER_MASS, plain.mass, book, listed, context)
      : charge(usual, 1, book, listed, context),
  ];

  const steps = arcSteps(entry, type, plain, fitting, context);
  if (steps > 0) {
    const perStep = names.map((one) => prices?.get(one + EXTRA_ARC)).find((price) => price !== undefined);
    const extra = fitting.points - plain.points;
    const forArcs = times(steps, perStep) ?? times(fitting.mass - plain.mass, perMass);
    own.push(charge(usual + EXTRA_ARC, steps, { points: extra, cpv: extra }, forArcs, context));
  }
  const { carried, data } = fitting;
  if (!carried) return { own };
  const id = typeof data?.group === 'string' ? data.group + GROUP : entry.type + CRAFT;
  return { own, group: charge(id, 1, carried, prices?.get(id), context) };
}

/** The fitting at the scenario's prices, in its points system. Its `cpv` stays the book's, and so does its worth to a repair party. */
export function repriced(entry: Entry, known: KnownType, fitting: Fitting, context: FitContext): Fitting {
  const { own, group } = systemCharges(entry, known, fitting, context);
  return {
    ...fitting,
    points: own.reduce((sum, { points }) => sum + points, 0),
    cpv: fitting.cpv ?? fitting.points,
    ...(group && { carried: { points: group.points, cpv: fitting.carried!.cpv } }),
  };
}

/** Building a design: its systems, its mass and its points. */
import { z } from 'zod';
import { multiplied, type Charge } from '../../../core/bill.js';
import { distinct } from '../../../core/distinct.js';
import type { DesignSheet, StandIn } from '../../../core/game.js';
import { attempt, didYouMean, Mistake, type Complain, type Path } from '../../../core/problems.js';
import { whole } from '../../../core/schema.js';
import { validate } from '../../../core/validate.js';
import { percentOf } from '../catalogue/fitting.js';
import type { Entry, FitContext, Fitting, Options } from '../catalogue/rule.js';
import { RULES } from '../catalogue/rules.js';
import { PUBLISHED } from '../data/ships.js';
import { shapeOf } from '../input/keys.js';
import { MOST_SYSTEMS, type Design, type Line } from '../input/schema.js';
import type { DesignPlan, SystemPlan } from '../plan.js';
import { ALL_ARCS, readArcs } from '../weapons/arcs.js';
import type { KnownType, SystemTypes } from './inventions.js';
import { repriced, structureCharges, systemCharges } from './prices.js';

export interface BuiltDesign {
  plan: DesignPlan;
  sheet: DesignSheet;
  /** What each line of the design fits, and where the line is written. */
  lines: { part: Part; count: number; path: Path }[];
  /** What it pays for, fighter groups included, before its points are rounded up. */
  bill(): Charge[];
}

/** A fitting, with the catalogue's rules that act on it. */
export type Part = Fitting & { rules: string[] };

export const BASIC_HULL = 'basic hull';

const REFITS = RULES.filter((rule) => rule.refit);
const REFIT_SHAPE = shapeOf(Object.assign({}, ...REFITS.map((rule) => rule.refit!.keys)), true);
const lineSchemas = new WeakMap<KnownType, z.ZodType<Record<string, unknown>>>();

function lineSchema(known: KnownType): z.ZodType<Record<string, unknown>> {
  if (!lineSchemas.has(known)) {
    const arcs = known.type.hasArcs ? { arcs: z.unknown().optional() } : {};
    const own = {
      type: z.string(),
      count: whole(1, MOST_SYSTEMS).default(1),
      ...arcs,
      ...shapeOf(known.type.keys ?? {}),
    };
    lineSchemas.set(known, z.strictObject({ ...REFIT_SHAPE, ...own }));
  }
  return lineSchemas.get(known)!;
}

export function readLine(line: Line, systemTypes: SystemTypes, path: Path, complain: Complain): Entry | undefined {
  const known = systemTypes.get(line.type);
  if (!known) {
    const misplaced = RULES.find((rule) => rule.id === line.type)?.kind;
    const hints = {
      option: 'List it under the fleet\'s "house-rules".',
      terrain: 'List it under the engagement\'s "terrain".',
      refit: 'It is a key on another system\'s line: see "shakedown rules".',
    };
    const suggestion = hints[misplaced as keyof typeof hints] ?? didYouMean(line.type, systemTypes.keys());
    complain({ path: [...path, 'type'], cause: `There is no system called "${line.type}".`, suggestion });
    return undefined;
  }
  const parsed = validate(lineSchema(known), line, path, complain);
  if (!parsed) return undefined;
  const { type, count, arcs: given, ...options } = parsed;
  const arcs = given === undefined ? undefined : attempt([...path, 'arcs'], complain, () => readArcs(given));
  if (given !== undefined && arcs === undefined) return undefined;
  return { type: String(type), count: Number(count), arcs, options: options as Options };
}

/** One part for each system that the line fits. */
export function fitEntry(entry: Entry, systemTypes: SystemTypes, context: FitContext): Part[] {
  const known = systemTypes.get(entry.type)!;
  const { rule, type } = known;
  let fitting = type.fit(entry, context);
  const rules = [rule ?? (known.defence ? 'own-defence' : 'own-weapon'), ...(fitting.rules ?? [])];
  fitting = { ...fitting, worth: fitting.worth ?? fitting.points };
  // After its worth is settled, so that no price can change what a crew repairs first.
  if (context.prices ?? context.currency) fitting = repriced(entry, known, fitting, context);
  for (const { id, refit } of REFITS) {
    if (!Object.keys(refit!.keys).some((key) => entry.options[key] !== undefined && entry.options[key] !== false))
      continue;
    fitting = refit!.apply(fitting, entry, context, type);
    rules.push(id);
  }
  return Array.from({ length: type.pooled ? 1 : entry.count }, () => ({ ...fitting, rules }));
}

/** A refit that multiplies a system's points, as miniaturization does, multiplies the quantity charged for. */
function chargesFor(entry: Entry, parts: Part[], systemTypes: SystemTypes, context: FitContext): Charge[] {
  const known = systemTypes.get(entry.type)!;
  const { own, group } = systemCharges(entry, known, known.type.fit(entry, context), context);
  const before = total(own.map(({ points }) => points));
  const refit = before > 0 ? parts[0].points / before : 1;
  return [
    ...own.map((one) => multiplied(one, parts.length * refit)),
    ...(group ? [multiplied(group, parts.length)] : []),
  ];
}

export function standInsOf(ids: Iterable<string>, parts: readonly Part[] = []): StandIn[] {
  const wanted = new Set(ids);
  return distinct([
    ...RULES.filter(({ id }) => wanted.has(id)).flatMap(({ id, standIns = [] }) =>
      standIns.map((text) => ({ rule: id, text })),
    ),
    ...parts.flatMap(({ rules, standIns = [] }) => standIns.map((text) => ({ rule: rules[0], text }))),
  ]);
}

function boxesOf({
  rules,
  name,
  arcs = ALL_ARCS,
  worth = 0,
  weapon,
  weakArcs,
  menace,
  bandScale,
  data,
  boxes = [{}],
}: Part): SystemPlan[] {
  return boxes.map((box) => ({
    rules,
    name,
    arcs,
    worth: Math.ceil(worth),
    weapon,
    weakArcs,
    menace,
    bandScale,
    data,
    ...box,
  }));
}

function linesOf(design: Design, path: Path): { line: Line; path: Path }[] {
  const implied = [
    { key: 'thrust', type: 'main-drive', count: 1 },
    { key: 'ftl', type: 'ftl', count: Number(design.ftl) },
    { key: 'screens', type: 'screen', count: design.screens },
    { key: 'firecons', type: 'firecon', count: design.firecons },
  ];
  return [
    ...implied
      .filter(({ count }) => count > 0)
      .map(({ key, type, count }) => ({ line: { type, count }, path: [...path, key] })),
    ...design.systems.map((line, index) => ({ line, path: [...path, 'systems', index] })),
  ];
}

/** Lines of a pooled type become one, at the place of the first. */
function pooled(read: { entry: Entry; path: Path }[], systemTypes: SystemTypes): { entry: Entry; path: Path }[] {
  const merged: typeof read = [];
  for (const { entry, path } of read) {
    const pool = systemTypes.get(entry.type)!.type.pooled && merged.find((other) => other.entry.type === entry.type);
    if (!pool) merged.push({ entry: { ...entry }, path });
    else if (JSON.stringify(pool.entry.options) === JSON.stringify(entry.options)) pool.entry.count += entry.count;
    else
      throw new Mistake(
        `"${entry.type}" is fitted twice, in different ways.`,
        'Write it on one line, with a count.',
        path.slice(2),
      );
  }
  return merged;
}

const total = (values: number[]): number => Math.round(values.reduce((sum, value) => sum + value, 0) * 1e6) / 1e6;

/** Halves are summed over the ship, and then rounded up. */
function usedMassOf(design: Design, parts: Part[]): number {
  return Math.ceil(total([design.hull, design.armour, ...parts.map(({ mass }) => mass)]));
}

function armourOf({ armour }: Design, parts: Part[]): Pick<DesignPlan, 'armour' | 'layers'> {
  const outer = parts.flatMap(({ armourLayer }) => armourLayer ?? []);
  if (outer.length === 0) return { armour };
  const layers = [armour, ...Array<number>(Math.max(...outer) - 1).fill(0)];
  for (const layer of outer) layers[layer - 1]++;
  return { armour: armour + outer.length, layers };
}

function hullCharges(design: Design, parts: Part[], context: FitContext): Charge[] {
  const unused = Math.max(0, design.mass - usedMassOf(design, parts));
  const idle = total(parts.map((part) => (part.nonCombat ? part.mass : 0))) + unused;
  return structureCharges(design, design.mass - idle, context);
}

function sheetOf(design: Design, parts: Part[], context: FitContext): DesignSheet {
  const [ship, mass, squared, hull, armour] = hullCharges(design, parts, context);
  const [, , basic, hullBoxes, armourBoxes] = hullCharges(design, parts, {
    ...context,
    prices: undefined,
    currency: 'cpv',
  });
  // CPV rounds its basic hull. A list that prices it afresh is rounded only in the ship's total.
  const hullCpv = Math.max(1, Math.round(basic.points));
  const size = context.currency && !context.prices?.has(squared.id) ? hullCpv : squared.points;
  const all = [
    { name: BASIC_HULL, mass: 0, points: total([ship.points, mass.points, size]) },
    { name: 'hull boxes', mass: design.hull, points: total([hull.points]) },
    { name: 'armour', mass: design.armour, points: total([armour.points]) },
    ...parts,
  ];
  const usedMass = usedMassOf(design, parts);
  const points = Math.ceil(total(all.map((part) => part.points)));
  const cpv = Math.ceil(
    total([hullCpv, hullBoxes.points, armourBoxes.points, ...parts.map((part) => part.cpv ?? part.points)]),
  );
  const fighters = total(parts.map((part) => part.carried?.points ?? 0));
  const withFighters = {
    pointsWithFighters: points + fighters,
    cpvWithFighters: cpv + total(parts.map((part) => part.carried?.cpv ?? 0)),
  };
  return {
    mass: design.mass,
    usedMass,
    points,
    parts: all.filter((part) => part.mass + part.points > 0).map(({ name, mass, points }) => ({ name, mass, points })),
    figures: { cpv, ...(fighters > 0 ? withFighters : {}) },
    standIns: standInsOf(
      parts.flatMap((part) => part.rules),
      parts,
    ),
  };
}

function refuseSystems(count: number): never {
  throw new Mistake(`This design has ${count} systems.`, `The most is ${MOST_SYSTEMS}.`, ['systems']);
}

function checkWhole(design: Design, parts: Part[], { usedMass }: DesignSheet, systems: number): void {
  const least = percentOf(design.mass, 10);
  if (design.hull < least)
    throw new Mistake(
      `A ship of mass ${design.mass} needs at least ${least} hull boxes.`,
      `Write "hull: ${least}" or more.`,
      ['hull'],
    );
  if (usedMass > design.mass) {
    throw new Mistake(
      `This design is overweight: its parts come to mass ${usedMass}, in a hull of ${design.mass}.`,
      `Take out ${usedMass - design.mass} mass, or use a larger hull.`,
      ['mass'],
    );
  }
  if (systems > MOST_SYSTEMS) refuseSystems(systems);
  for (const id of ['main-drive', 'ftl']) {
    if (parts.filter((part) => part.rules[0] === id).length > 1)
      throw new Mistake(`This design has more than one "${id}".`, 'Remove the spare.', ['systems']);
  }
}

/** Each line with its parts. Gives undefined, having complained, if one cannot be fitted. */
function fitDesign(
  design: Design,
  systemTypes: SystemTypes,
  base: FitContext,
  path: Path,
  complain: Complain,
): { lines: { entry: Entry; path: Path }[]; fitted: Part[][]; context: FitContext } | undefined {
  const read = linesOf(design, path).map(({ line, path }) => ({
    entry: readLine(line, systemTypes, path, complain)!,
    path,
  }));
  const lines = attempt(path, complain, () =>
    pooled(
      read.filter(({ entry }) => entry),
      systemTypes,
    ),
  );
  if (!lines) return undefined;
  // Refused before they are fitted, which takes time. Some take no box, so the exact check comes later.
  const mounts = total(lines.map(({ entry }) => (systemTypes.get(entry.type)!.type.pooled ? 1 : entry.count)));
  if (mounts > 2 * MOST_SYSTEMS) return attempt(path, complain, () => refuseSystems(mounts));
  const { mass, thrust, 'advanced-drive': advancedDrive } = design;
  const context = { ...base, mass, thrust, advancedDrive, entries: lines.map(({ entry }) => entry) };
  const fitted = lines.map(({ entry, path }) => attempt(path, complain, () => fitEntry(entry, systemTypes, context)));
  if (read.some(({ entry }) => !entry) || fitted.includes(undefined)) return undefined;
  return { lines, fitted: fitted as Part[][], context };
}

/** As the books print it. */
function npvOf(design: Design, systemTypes: SystemTypes, base: FitContext): number {
  const book = { ...base, prices: undefined, currency: undefined };
  const { fitted, context } = fitDesign(design, systemTypes, book, [], () => {})!;
  return sheetOf(design, fitted.flat(), context).points;
}

/** What its parts weigh, whether or not its hull holds them. Undefined if one cannot be fitted. */
export function massNeeded(design: Design, systemTypes: SystemTypes, context: FitContext): number | undefined {
  const fit = fitDesign(design, systemTypes, context, [], () => {});
  return fit && usedMassOf(design, fit.fitted.flat());
}

/** Gives undefined, having complained, if the design cannot be built. */
export function buildDesign(
  name: string,
  design: Design,
  systemTypes: SystemTypes,
  base: FitContext,
  complain: Complain,
): BuiltDesign | undefined {
  const path = ['designs', name];
  const taken =
    design === PUBLISHED.get(name) && design.systems.find(({ type }) => systemTypes.get(type)!.rule !== type);
  if (taken) {
    const cause = `"${name}" carries the built-in ${taken.type}, but a system of your own has that name.`;
    complain({ path, cause, suggestion: 'Rename yours.' });
    return undefined;
  }
  const fit = fitDesign(design, systemTypes, base, path, complain);
  if (!fit) return undefined;
  const { lines, fitted, context } = fit;
  const { mass, hull, thrust, 'advanced-drive': advancedDrive } = design;
  lines.forEach(({ path }, index) => {
    for (const warning of fitted[index][0].warnings ?? []) complain({ ...warning, path: [...path, ...warning.path] });
  });

  const parts = fitted.flat();
  const sheet = sheetOf(design, parts, context);
  if (context.currency) sheet.figures.npv = npvOf(design, systemTypes, base);
  const systems = parts.flatMap(boxesOf);
  const complainWithSheet: Complain = (problem) => complain({ ...problem, costed: sheet });
  return attempt(path, complainWithSheet, () => {
    checkWhole(design, parts, sheet, systems.length);
    const crew = Math.ceil(mass / (design.civilian ? 50 : 20));
    const points = sheet.figures.pointsWithFighters ?? sheet.points;
    return {
      sheet,
      plan: { name, mass, hull, ...armourOf(design, parts), thrust, advancedDrive, crew, points, systems },
      lines: lines.map(({ path }, index) => ({ part: fitted[index][0], count: fitted[index].length, path })),
      bill: () => [
        ...hullCharges(design, parts, context),
        ...lines.flatMap(({ entry }, index) => chargesFor(entry, fitted[index], systemTypes, context)),
      ],
    };
  });
}

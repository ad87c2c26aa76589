/** Building a design: fitting its lines, checking the whole, and making its plan. */
import type { Charge } from '../../../core/bill.js';
import type { DesignSheet } from '../../../core/game.js';
import { attempt, Mistake, type Complain, type Path } from '../../../core/problems.js';
import { percentOf } from '../catalogue/fitting.js';
import type { Entry, FitContext } from '../catalogue/rule.js';
import { PUBLISHED } from '../data/ships.js';
import { MOST_SYSTEMS, type Design, type Line } from '../input/schema.js';
import type { DesignPlan, SystemPlan } from '../plan.js';
import { ALL_ARCS } from '../weapons/arcs.js';
import { chargesFor, hullCharges, sheetOf, total, usedMassOf } from './costing.js';
import type { SystemTypes } from './inventions.js';
import { fitEntry, readLine, type Part } from './parts.js';

export interface BuiltDesign {
  plan: DesignPlan;
  sheet: DesignSheet;
  /** What each line of the design fits, and where the line is written. */
  lines: { part: Part; count: number; path: Path }[];
  /** What it pays for, fighter groups included, before its points are rounded up. */
  bill(): Charge[];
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

function armourOf({ armour }: Design, parts: Part[]): Pick<DesignPlan, 'armour' | 'layers'> {
  const outer = parts.flatMap(({ armourLayer }) => armourLayer ?? []);
  if (outer.length === 0) return { armour };
  const layers = [armour, ...Array<number>(Math.max(...outer) - 1).fill(0)];
  for (const layer of outer) layers[layer - 1]++;
  return { armour: armour + outer.length, layers };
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

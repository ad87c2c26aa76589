/** One line of a design: reading it, and the parts that it fits. */
import { z } from 'zod';
import { distinct } from '../../../core/distinct.js';
import type { StandIn } from '../../../core/game.js';
import { attempt, didYouMean, type Complain, type Path } from '../../../core/problems.js';
import { whole } from '../../../core/schema.js';
import { validate } from '../../../core/validate.js';
import type { Entry, FitContext, Fitting, Options } from '../catalogue/rule.js';
import { RULES } from '../catalogue/rules.js';
import { shapeOf } from '../input/keys.js';
import { MOST_SYSTEMS, type Line } from '../input/schema.js';
import { readArcs } from '../weapons/arcs.js';
import type { KnownType, SystemTypes } from './inventions.js';
import { repriced } from './prices.js';

/** A fitting, with the catalogue's rules that act on it. */
export type Part = Fitting & { rules: string[] };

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

export function standInsOf(ids: Iterable<string>, parts: readonly Part[] = []): StandIn[] {
  const wanted = new Set(ids);
  return distinct([
    ...RULES.filter(({ id }) => wanted.has(id)).flatMap(({ id, standIns = [] }) =>
      standIns.map((text) => ({ rule: id, text })),
    ),
    ...parts.flatMap(({ rules, standIns = [] }) =>
      standIns.map((one) => (typeof one === 'string' ? { rule: rules[0], text: one } : one)),
    ),
  ]);
}

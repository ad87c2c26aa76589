/** The scenario's own weapons, made into system types beside the built-in ones. */
import { z } from 'zod';
import { attempt, didYouMean, Mistake, type Complain } from '../../../core/problems.js';
import { validate } from '../../../core/validate.js';
import { fitWeapon, weaponType } from '../catalogue/fitting.js';
import {
  MOST_GENERATIONS,
  type Entry,
  type FitContext,
  type Fitting,
  type Keys,
  type Options,
  type SystemType,
  type Trial,
} from '../catalogue/rule.js';
import { RULES } from '../catalogue/rules.js';
import { refuseDefence, type DefenceForm } from '../input/defences.js';
import { withoutEffects } from '../input/effects.js';
import { readOptions, shapeOf } from '../input/keys.js';
import { checkWeapon, mountingKeys, weaponSchema } from '../input/weapons.js';
import type { WeaponForm } from '../weapons/weapon.js';

/** A system type, and the catalogue rule whose mechanics it uses, if any. */
export interface KnownType {
  rule?: string;
  type: SystemType;
  generation?: number;
  /** Set for one of the scenario's own defences. */
  defence?: DefenceForm;
  /** How a defence is fielded to be priced. */
  trial?: Trial;
}

export type SystemTypes = ReadonlyMap<string, KnownType>;
type Invention = { extends?: string; about?: string } & Record<string, unknown>;

const INCLUDED_ARCS = 'included-arcs';
const BUILT_IN: SystemTypes = new Map(
  RULES.flatMap(({ id, system }) => (system ? [[id, { rule: id, type: system }]] : [])),
);

/** Whether it is a built-in system whose name a scenario may take, as stored scenarios have. */
export function givesWay(id: string, systemTypes: SystemTypes): boolean {
  return systemTypes.get(id) === BUILT_IN.get(id) && RULES.some((rule) => rule.id === id && rule.onRequest);
}

function split(given: Record<string, unknown>, keys: Keys): [Options, Record<string, unknown>] {
  const entries = Object.entries(given).filter(([, value]) => value !== undefined);
  const those = (wanted: boolean): Options =>
    Object.fromEntries(entries.filter(([key]) => Object.hasOwn(keys, key) === wanted)) as Options;
  return [those(true), those(false)];
}

function withDefaults(keys: Keys, options: Options): Keys {
  return Object.fromEntries(
    Object.entries(keys).map(([name, key]) => [name, { ...key, default: options[name] ?? key.default }]),
  );
}

/** A weapon takes any key of the weapon form. Anything else takes a new mass and cost. Both take their own keys. */
function variantOf(id: string, base: SystemType, given: Record<string, unknown>): SystemType {
  const [options, changes] = split(given, base.keys ?? {});
  const keys = withDefaults(base.keys ?? {}, options);
  const vary = (entry: Entry, context: FitContext): Fitting => ({ ...base.fit(entry, context), name: id });
  if (!base.form) {
    const { mass, cost } = changes as { mass?: number; cost?: number };
    const fit = (entry: Entry, context: FitContext): Fitting => {
      const fitting = vary(entry, context);
      const each = base.pooled ? entry.count : 1;
      const priced = cost === undefined ? {} : { points: cost * each, cpv: undefined };
      return {
        ...fitting,
        worth: fitting.worth ?? fitting.points,
        mass: mass === undefined ? fitting.mass : mass * each,
        ...priced,
      };
    };
    return { ...base, keys, fit };
  }
  const form = (chosen: Options, context: FitContext): WeaponForm => ({ ...base.form!(chosen, context), ...changes });
  const fit = (entry: Entry, context: FitContext): Fitting => ({
    ...vary({ ...entry, arcs: undefined }, context),
    ...fitWeapon(id, form(entry.options, context), entry, context),
  });
  return { ...base, keys, form, fit };
}

function withIncludedArcs({ arcs, ...changes }: Record<string, unknown>): Record<string, unknown> {
  if (arcs === undefined) return changes;
  if (changes[INCLUDED_ARCS] !== undefined)
    throw new Mistake(`"arcs" and "${INCLUDED_ARCS}" mean the same here.`, 'Keep one of them.', ['arcs']);
  return { ...changes, [INCLUDED_ARCS]: arcs };
}

function invent(
  id: string,
  invention: Invention,
  systemTypes: SystemTypes,
  context: FitContext,
  complain: Complain,
): KnownType | undefined {
  if (BUILT_IN.has(id) && !givesWay(id, systemTypes))
    throw new Mistake(
      `"${id}" is the name of a built-in system.`,
      `Choose another name, and write "extends: ${id}" to vary it.`,
    );
  refuseDefence(id, invention);
  const written = Object.entries(invention).filter(([key]) => key !== 'extends' && key !== 'about');
  const given = withoutEffects(Object.fromEntries(written), ['weapons', id], complain);
  if (invention.extends === undefined) {
    const form = validate(weaponSchema, given, ['weapons', id], complain);
    if (form) checkWeapon(form);
    return form && { type: weaponType(id, form) };
  }
  const base = systemTypes.get(invention.extends);
  if (!base)
    throw new Mistake(
      `There is no system called "${invention.extends}" above this one.`,
      didYouMean(invention.extends, systemTypes.keys()),
      ['extends'],
    );
  const generation = (base.generation ?? 0) + 1;
  if (generation > MOST_GENERATIONS)
    throw new Mistake(`This is more than ${MOST_GENERATIONS} steps of "extends".`, 'Extend an earlier one.', [
      'extends',
    ]);
  const own = base.type.form
    ? weaponSchema.partial().shape
    : { mass: mountingKeys.mass.optional(), cost: mountingKeys.cost.optional() };
  const keys = shapeOf(base.type.keys ?? {}, true);
  // A blast counts its arcs under another name, since `arcs` on a design's line says which they are.
  const counted = Object.hasOwn(keys, INCLUDED_ARCS);
  const shape = { ...own, ...keys, ...(counted ? { arcs: keys[INCLUDED_ARCS] } : {}) };
  const changes: Record<string, unknown> | undefined = validate(
    z.strictObject(shape),
    given,
    ['weapons', id],
    complain,
  );
  if (!changes) return undefined;
  const type = variantOf(id, base.type, counted ? withIncludedArcs(changes) : changes);
  const options = readOptions(type.keys!, {});
  if (type.form) checkWeapon(type.form(options, context));
  return { rule: base.rule, type, generation };
}

export function openSystemTypes(
  inventions: Map<string, Invention>,
  context: FitContext,
  complain: Complain,
): SystemTypes {
  const systemTypes = new Map(BUILT_IN);
  for (const [id, invention] of inventions) {
    const known = attempt(['weapons', id], complain, () => invent(id, invention, systemTypes, context, complain));
    if (known) systemTypes.set(id, known);
  }
  return systemTypes;
}

/** What a request asks to have priced: the lines to fit, or the option or terrain to try. */
import { Mistake } from '../../../core/problems.js';
import { UnknownName, type Trial, type TrialRequest } from '../../../core/trial.js';
import { BAY } from '../catalogue/fighters/group.js';
import { scores } from '../catalogue/fighters/dice.js';
import { typeOf } from '../catalogue/fighters/types.sheet.js';
import type { FitContext, Rule, Trial as Advice } from '../catalogue/rule.js';
import { RULES } from '../catalogue/rules.js';
import type { Rulebook } from '../design/rulebook.js';
import type { Line } from '../input/schema.js';
import { STRUCTURES, type Structure } from './structure.js';

export interface Subject {
  id: string;
  kind: Trial['kind'];
  /** The catalogue's rule, or the one that an invention extends. */
  rule?: Rule;
  /** For a fighter type of the scenario's own: the catalogue's rules that it is made of. */
  madeOf?: string[];
  advice: Advice;
  /** One mount, and whatever comes with it. */
  lines: Line[];
  /** Set for hull boxes, armour and thrust, which are keys of a design and have no lines. */
  structure?: Structure;
}

function linesOf(id: string, rule: Rule | undefined, options: TrialRequest['options'] = {}): Line[] {
  const { line = { type: id }, with: others = [] } = rule?.trial ?? {};
  if (rule?.id !== id) return [{ type: id, ...options }, ...others];
  // The advised arcs suit the advised class.
  const advised = 'class' in options && !rule.refit ? { type: line.type } : line;
  return [{ ...advised, ...options }, ...others];
}

/** A bay with one group, tried as the built-in types that fly as it does are. */
function ownFighters({ id, options }: TrialRequest, context: FitContext): Subject {
  const { form, rules } = typeOf([id], context);
  const adviceOf = (like: string): Advice | undefined => RULES.find((one) => one.id === like)!.trial;
  const advice = {
    ...(!scores(form['ship-die']) && adviceOf('interceptor-fighter')),
    ...(form['planet-based'] && adviceOf('planet-based-fighters')),
  };
  // As on a built-in type's line, `fighters` names add-ons.
  const fighters = options?.fighters === undefined ? id : [id, options.fighters].flat();
  return { id, kind: 'system', madeOf: [BAY, ...rules], advice, lines: [{ type: BAY, ...options, fighters }] };
}

function whyUnpriced(id: string, { switches }: FitContext): Mistake {
  return Object.hasOwn(switches, id)
    ? new Mistake(
        'It is a switch that both sides play by, so it has no price.',
        `To see what it changes, run a scenario with and without "${id}: true" under "rules".`,
      )
    : new Mistake('It is part of the game’s procedure, and has no price.', 'Name a system, an option or terrain.');
}

export function findSubject({ id, options }: TrialRequest, { systemTypes, fireModes, context }: Rulebook): Subject {
  const rule = RULES.find((one) => one.id === (systemTypes.has(id) ? systemTypes.get(id)!.rule : id));
  const advice = systemTypes.get(id)?.trial ?? rule?.trial ?? {};
  const hasOptions = Object.keys(options ?? {}).length > 0;
  if (!systemTypes.has(id) && (!rule || rule.kind === 'basic') && !fireModes.has(id) && context.fighters.has(id))
    return ownFighters({ id, options }, context);
  if (rule?.kind === 'basic') throw whyUnpriced(rule.id, context);
  if (systemTypes.has(id) || (rule?.refit && (rule.kind === 'refit' || hasOptions)))
    return { id, kind: 'system', rule, advice, lines: linesOf(id, rule, options) };
  if (rule?.terrain) return { id, kind: 'terrain', rule, advice, lines: [{ type: id, ...options }] };
  const structure = fireModes.has(id) ? undefined : STRUCTURES.get(id);
  if (structure && hasOptions) throw new Mistake('It has no keys to set.', 'Leave them out.');
  if (structure) return { id, kind: 'system', advice, lines: [], structure };
  if (!rule && !fireModes.has(id)) {
    const known = new Set([
      ...systemTypes.keys(),
      ...fireModes.keys(),
      ...context.fighters.keys(),
      ...RULES.map((one) => one.id),
      ...STRUCTURES.keys(),
    ]);
    throw new UnknownName(
      `There is no such rule as "${id}".`,
      id,
      [...known],
      'For a rule of your own, add --in FILE.',
    );
  }
  if (hasOptions) throw new Mistake('A free option has no keys to set.', 'Leave them out.');
  const targets = fireModes.get(id)?.['applies-to'] ?? [];
  const weapons = targets.flatMap((word) =>
    word === 'torpedoes'
      ? 'pulse-torpedo'
      : word === 'salvos'
        ? 'salvo-rack'
        : systemTypes.has(word) && word !== 'beam'
          ? word
          : [],
  );
  const carrying =
    advice.carrying ??
    weapons.slice(0, 1).flatMap(
      (type) =>
        linesOf(
          type,
          RULES.find((one) => one.id === type),
        ) as [],
    );
  return { id, kind: 'option', rule, advice: { ...advice, carrying }, lines: [] };
}

/** The mount that `price` would fit. A refit is priced on another weapon, whose table is not its own. */
export function mountOf(request: TrialRequest, book: Rulebook): Line | undefined {
  const { id } = request;
  if (book.systemTypes.has(id) && RULES.find((rule) => rule.id === id)?.kind !== 'basic')
    return findSubject(request, book).lines[0];
  return book.context.fighters.has(id) ? { type: 'fighter-bay', fighters: id } : undefined;
}

/** What a request asks to have priced: the lines to fit, or the option or terrain to try. */
import { didYouMean, Mistake } from '../../../core/problems.js';
import type { Trial, TrialRequest } from '../../../core/trial.js';
import { RULES } from '../catalogue/index.js';
import type { Rule, Trial as Advice } from '../catalogue/rule.js';
import type { Workshop } from '../design/figures.js';
import type { Line } from '../input/schema.js';

export interface Subject {
  id: string;
  kind: Trial['kind'];
  /** The catalogue's rule, or the one that an invention extends. */
  rule?: Rule;
  advice: Advice;
  /** One mount, and whatever comes with it. */
  lines: Line[];
}

function linesOf(id: string, rule: Rule | undefined, options: TrialRequest['options'] = {}): Line[] {
  const { line = { type: id }, with: others = [] } = rule?.trial ?? {};
  if (rule?.id !== id) return [{ type: id, ...options }, ...others];
  // The advised arcs suit the advised class.
  const advised = 'class' in options && !rule.refit ? { type: line.type } : line;
  return [{ ...advised, ...options }, ...others];
}

export function findSubject({ id, options }: TrialRequest, { store, fireModes }: Workshop): Subject {
  const rule = RULES.find((one) => one.id === (store.get(id)?.rule ?? id));
  const advice = rule?.trial ?? {};
  const hasOptions = Object.keys(options ?? {}).length > 0;
  if (rule?.kind === 'basic')
    throw new Mistake('It is part of the game’s procedure, and has no price.', 'Name a system, an option or terrain.');
  if (store.has(id) || (rule?.refit && (rule.kind === 'refit' || hasOptions)))
    return { id, kind: 'system', rule, advice, lines: linesOf(id, rule, options) };
  if (rule?.terrain) return { id, kind: 'terrain', rule, advice, lines: [{ type: id, ...options }] };
  if (!rule && !fireModes.has(id)) {
    const known = [...store.keys(), ...fireModes.keys(), ...RULES.map((one) => one.id)];
    throw new Mistake(
      'There is no such rule.',
      `${didYouMean(id, new Set(known))} For a rule of your own, add --in FILE.`,
    );
  }
  if (hasOptions) throw new Mistake('A free option has no keys to set.', 'Leave them out.');
  const targets = fireModes.get(id)?.['applies-to'] ?? [];
  const weapons = targets.flatMap((word) =>
    word === 'torpedoes'
      ? 'pulse-torpedo'
      : word === 'salvos'
        ? 'salvo-rack'
        : store.has(word) && word !== 'beam'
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

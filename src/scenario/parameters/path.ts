/** Dotted paths into a scenario as it was written. */
import { didYouMean, type Path } from '../../core/problems.js';
import { respelt } from '../../core/spelling.js';
import { isEntries } from '../../core/validate.js';
import { InputError } from '../../core/input-error.js';
import type { Patch } from '../patch.js';
import type { Scenario } from '../scenario.js';
import type { Value } from './values.js';

export interface Target {
  steps: Path;
  /** Where the path leaves what the file says, which may be a slip or a key that has a default. */
  doubt?: string;
}

/** Stands for an entry that a count of 0 takes out. */
const GONE = Symbol('gone');

function childOf(node: unknown, step: string | number): unknown {
  return node instanceof Object && Object.hasOwn(node, step) ? Reflect.get(node, step) : undefined;
}

function namesIn(node: unknown): string[] {
  if (!Array.isArray(node)) return isEntries(node) ? Object.keys(node) : [];
  return node.map((item) =>
    isEntries(item) ? String(item.name ?? item.id ?? item.type ?? '') : typeof item === 'string' ? item : '',
  );
}

/** The first step of `text`, and the rest. A name in quotes is taken whole; otherwise the longest known name is. */
function split(text: string, names: string[]): [string, string] {
  const quoted = /^(?:"(.+?)"|'(.+?)'|\[(\d+)\])(?:\.|$|(?=\[))(.*)/.exec(text);
  if (quoted) return [quoted[1] ?? quoted[2] ?? quoted[3], quoted[4]];
  const known = names.filter((name) => name && text.startsWith(name) && /^($|\.|\[\d)/.test(text.slice(name.length)));
  const step = known.sort((a, b) => b.length - a.length)[0] ?? text.split(/\.|(?=\[\d)/)[0];
  return [respelt(step, names), text.slice(step.length).replace(/^\./, '')];
}

/** `engagement` is the index of the one that is swept, whose keys need no prefix. */
export function findTarget(
  { written, game }: Pick<Scenario, 'written' | 'game'>,
  engagement: number,
  path: string,
): Target {
  const refuse = (cause: string): never => {
    throw new InputError(`--vary ${path}: ${cause}`);
  };
  const sections = [...Object.keys(game.sections), 'fleets', 'engagements'];
  const ownKeys = [...Object.keys(game.engagementKeys), 'sides'];
  const startOf = (): Path => {
    const [head] = split(path, []);
    if (sections.includes(head)) return [];
    if (ownKeys.includes(head)) return ['engagements', engagement];
    const homes = sections.filter((section) => {
      const names = namesIn(written[section]);
      return names.includes(split(path, names)[0]);
    });
    if (homes.length > 1) refuse(`that could be in ${homes.join(' or ')}. Start the path with one of them.`);
    return homes.length > 0
      ? homes
      : refuse(`there is no "${head}" to vary. ${didYouMean(head, [...ownKeys, ...sections])}`);
  };

  const steps = [...startOf()];
  let node = steps.reduce<unknown>(childOf, written);
  let doubt: string | undefined;
  for (let rest = path; rest !== '';) {
    const names = namesIn(node);
    const [name, after] = split(rest, names);
    if (name === '') refuse('the path has an empty step.');
    const missing = (): string =>
      `The file has no "${name}" in ${steps.join('.')}. ${didYouMean(name, names.filter(Boolean))}`;
    let step: string | number = name;
    if (Array.isArray(node)) {
      const matches = [...names.keys()].filter((index) => names[index] === name);
      if (matches.length > 1)
        refuse(`${matches.length} items are "${name}". Put an index in its place: ${matches.join(' or ')}.`);
      step = matches[0] ?? (/^\d+$/.test(name) && Number(name) < node.length ? Number(name) : refuse(missing()));
    } else if (after !== '' && names.length > 0 && steps.length > 0 && !names.includes(name)) doubt ??= missing();
    steps.push(step);
    node = childOf(node, step);
    rest = after;
  }
  // A list item has no number of its own but its count.
  if (typeof steps.at(-1) === 'number' && isEntries(node)) steps.push('count');
  return { steps, doubt };
}

/** A copy with the values set. Nothing is taken out until all are, so that no path's index shifts. */
export function withValues(written: Patch, targets: Target[], values: Value[]): Patch {
  const set = (node: unknown, steps: Path, value: unknown): unknown => {
    if (steps.length === 0 || node === GONE) return node === GONE ? GONE : value;
    const [step, ...rest] = steps;
    const child = set(childOf(node, step), rest, value);
    if (Array.isArray(node)) return node.with(Number(step), child);
    // A bare word in a list is short for its type.
    return { ...(isEntries(node) ? node : typeof node === 'string' && { type: node }), [step]: child };
  };
  let data: unknown = written;
  targets.forEach(({ steps }, index) => {
    const none = values[index] === 0;
    if (none && steps.at(-1) === 'count' && typeof steps.at(-2) === 'number')
      data = set(data, steps.slice(0, -1), GONE);
    else data = set(data, steps, none && steps[0] === 'fleets' && steps.at(-2) === 'ships' ? GONE : values[index]);
  });
  return cleared(data, written) as Patch;
}

/** Takes out what is gone: from a list by leaving it out, and from entries by the `undefined` that a patch removes. */
function cleared(node: unknown, old: unknown): unknown {
  if (node === old) return node;
  if (Array.isArray(node))
    return node.map((item, index) => cleared(item, childOf(old, index))).filter((item) => item !== undefined);
  if (!isEntries(node)) return node === GONE ? undefined : node;
  const entries = Object.entries(node).filter(([key, value]) => value !== GONE || childOf(old, key) !== undefined);
  return Object.fromEntries(entries.map(([key, value]) => [key, cleared(value, childOf(old, key))]));
}

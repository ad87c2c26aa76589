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

function isShipLine(steps: Path): boolean {
  return steps.length === 4 && steps[0] === 'fleets' && steps[2] === 'ships';
}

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
  // A list item, or a fleet's line, has no number of its own but its count.
  if ((typeof steps.at(-1) === 'number' && isEntries(node)) || isShipLine(steps)) steps.push('count');
  return { steps, doubt };
}

/** A bare number in a fleet is short for its count, and a bare word in a list for its type. */
function spelledOut(node: unknown, steps: Path): Patch {
  if (isEntries(node)) return node;
  if (typeof node === 'number' && isShipLine(steps)) return { count: node };
  return typeof node === 'string' ? { type: node } : {};
}

/** A copy with the values set. Nothing is taken out until all are, so that no path's index shifts. */
export function withValues(written: Patch, targets: Target[], values: Value[]): Patch {
  const set = (node: unknown, steps: Path, value: unknown, depth = 0): unknown => {
    if (depth === steps.length || node === GONE) return node === GONE ? GONE : value;
    const step = steps[depth];
    const child = set(childOf(node, step), steps, value, depth + 1);
    if (Array.isArray(node)) return node.with(Number(step), child);
    return { ...spelledOut(node, steps.slice(0, depth)), [step]: child };
  };
  let data: unknown = written;
  targets.forEach(({ steps }, index) => {
    const line = steps.slice(0, -1);
    const isCount = steps.at(-1) === 'count' && (typeof line.at(-1) === 'number' || isShipLine(line));
    data = isCount && values[index] === 0 ? set(data, line, GONE) : set(data, steps, values[index]);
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

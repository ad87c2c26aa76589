/** A wrong key or value stops an entry's further checks. This makes those that do not depend on it. */
import { guessOf, type Path } from '../core/problems.js';
import type { SchemaProblem } from '../core/validate.js';
import { MOST_SHOWN } from './findings.js';
import { copyOf, ENTRY, idOf, put, spotsAlong, type Data } from './tree.js';

/** A path this long leads into one line of an entry's list, such as a design's systems. */
const LINE = 4;
/** Enough to drop a misspelt key, supply the one that is then missing, and bring that within its bounds. */
const ROUNDS = 4;

/** In characters. Checking more than this several times over would hold up the refusal. */
const LARGEST = 100_000;

/**
 * Checks a copy in which each fault is dropped or given any sound value. Sums and comparisons mean nothing there, so
 * only names that cannot be found and faults within a single line are given.
 */
export function deeperProblems(
  data: Data,
  known: SchemaProblem[],
  check: (data: Data) => SchemaProblem[],
): SchemaProblem[] {
  if (known.length > MOST_SHOWN || !known.some(isFillable) || JSON.stringify(data).length > LARGEST) return [];
  const copy = copyOf(data);
  const entries = new Set<string>();
  const told = known.map(({ path }) => idOf(path));
  const found: SchemaProblem[] = [];
  let problems = known;
  for (let round = 0; round < ROUNDS; round++) {
    const filled = problems.filter((problem) => isFillable(problem) && fill(copy, problem));
    if (filled.length === 0) break;
    for (const { path } of filled) entries.add(idOf(path.slice(0, ENTRY)));
    problems = check(copy).slice(0, MOST_SHOWN);
    const fresh = problems.filter(
      ({ path, suggestion, unknownKey, warning }) =>
        !warning &&
        entries.has(idOf(path.slice(0, ENTRY))) &&
        (path.length > LINE || (guessOf({ suggestion }) && !(unknownKey && path.length === ENTRY + 1))) &&
        isWritten(data, path) &&
        !told.some((other) => idOf(path).startsWith(other)),
    );
    found.push(...fresh);
    told.push(...fresh.map(({ path }) => idOf(path)));
  }
  return found;
}

function isFillable({ path, wanted }: SchemaProblem): boolean {
  return wanted !== undefined && path.length > ENTRY;
}

/** A bare word in a list stands for an entry with that word as its type or key. */
function isWritten(data: Data, path: Path): boolean {
  const spots = spotsAlong(data, path);
  const last = spots.at(-1)?.value;
  return spots.length === path.length || typeof last === 'string' || Array.isArray(last);
}

function fill(data: Data, { path, filler }: SchemaProblem): boolean {
  const spots = spotsAlong(data, path);
  const parent = spots[path.length - 2]?.value;
  if (filler !== undefined && typeof parent === 'object' && parent) {
    put(parent, path.at(-1)!, filler);
    return true;
  }
  // Taking an item out of a list would renumber the rest, so the whole list goes.
  const doomed =
    spots.length === path.length ? spots.slice(ENTRY).findLast(({ key }) => typeof key === 'string') : undefined;
  return doomed !== undefined && Reflect.deleteProperty(doomed.parent, doomed.key);
}

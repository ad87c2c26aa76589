/** Sets broken entries aside, so that the rest of a file can still be checked and every mistake told at once. */
import { isLookUp, type Path, type Problem } from '../core/problems.js';
import { loosely } from '../core/spelling.js';
import { isEntries, MOST_PROBLEMS, type SchemaProblem } from '../core/validate.js';

/** A path this long names one design, fleet or engagement. */
const ENTRY = 2;

export class TooManyProblems extends Error {}

export class Salvage {
  readonly problems: SchemaProblem[] = [];
  private complaints = 0;
  private readonly indexes = new Map<string, number[]>();
  private readonly removed = new Set<string>();
  /** Entries that have been complained of. That they cannot be found is no new mistake. */
  private readonly broken = new Map<string, Set<string>>();

  constructor(private readonly original: Record<string, unknown>) {}

  get failed(): boolean {
    return this.problems.some(({ warning }) => !warning);
  }

  /** The data without what has been set aside. */
  remainder(): Record<string, unknown> {
    const prune = (value: unknown, path: Path): unknown => {
      if (Array.isArray(value)) return this.kept(value, path).map((index) => prune(value[index], [...path, index]));
      if (!isEntries(value)) return value;
      const keys = Object.keys(value).filter((key) => !this.removed.has(id([...path, key])));
      return Object.fromEntries(keys.map((key) => [key, prune(value[key], [...path, key])]));
    };
    return this.removed.size > 0 ? (prune(this.original, []) as Record<string, unknown>) : this.original;
  }

  /** Records problems whose paths lead into the remainder, and removes what they are about. True if any was new. */
  setAside(problems: SchemaProblem[]): boolean {
    const before = this.removed.size;
    const restored = problems.map((problem) => this.restore(problem));
    // A key that has been removed must not be reported again as missing.
    const fresh = restored.filter(({ path }) => !this.removed.has(id(path)) && !(before > 0 && this.followsOn(path)));
    for (const problem of fresh) this.problems.push(problem);
    for (const { path, unknownKey } of restored) {
      const doomed = unknownKey ? path : path.slice(0, ENTRY);
      this.removed.add(id(doomed));
      if (doomed.length <= ENTRY) this.markBroken(doomed);
    }
    this.indexes.clear();
    this.count(problems.length);
    return this.removed.size > before;
  }

  /** Records a problem whose path leads into the remainder, unless it only follows from an earlier one. */
  readonly complain = (problem: Problem): void => {
    const restored = this.restore(problem);
    if (!problem.warning) this.count(1);
    if (this.blamesBroken(restored)) return;
    this.problems.push(restored);
    if (!problem.warning && restored.path.length >= ENTRY) this.markBroken(restored.path.slice(0, ENTRY));
  };

  private count(more: number): void {
    if ((this.complaints += more) >= MOST_PROBLEMS && this.failed) throw new TooManyProblems();
  }

  private followsOn(path: Path): boolean {
    const value = this.at(path);
    // A key can only go missing after the first round by having been set aside.
    return value === undefined || this.broken.has(looseName(value));
  }

  private blamesBroken({ path, cause, suggestion }: Problem): boolean {
    const value = this.at(path);
    const sought = isLookUp(suggestion) ? /^[^"]*"(.*)"[^"]*$/s.exec(cause)?.[1] : undefined;
    const names = [sought, path.length > ENTRY ? path.at(-1) : undefined, isEntries(value) ? value.type : value];
    const own = id(path.slice(0, ENTRY));
    return names.flat().some((name) => {
      const entries = this.broken.get(looseName(name));
      return entries && entries.size > Number(entries.has(own)) && cause.includes(String(name));
    });
  }

  private markBroken(path: Path): void {
    const value = this.at(path);
    if (path.length < ENTRY) {
      for (const key of typeof value === 'object' ? Object.keys(value ?? {}) : [])
        this.markBroken([...path, Array.isArray(value) ? Number(key) : key]);
      return;
    }
    const name = typeof path[1] === 'string' ? path[1] : isEntries(value) ? value.name : undefined;
    if (name === undefined || typeof name === 'object') return;
    this.broken.set(looseName(name), (this.broken.get(looseName(name)) ?? new Set<string>()).add(id(path)));
  }

  private kept(list: unknown[], path: Path): number[] {
    const kept =
      this.indexes.get(id(path)) ?? [...list.keys()].filter((index) => !this.removed.has(id([...path, index])));
    if (path.length < ENTRY) this.indexes.set(id(path), kept);
    return kept;
  }

  /** Removing an item renumbers the rest of its list. */
  private restore<P extends Problem>(problem: P): P {
    const [section, index, ...rest] = problem.path;
    const list = this.at([section]);
    if (this.removed.size === 0 || !Array.isArray(list) || typeof index !== 'number') return problem;
    return { ...problem, path: [section, this.kept(list, [section])[index] ?? index, ...rest] };
  }

  private at(path: Path): unknown {
    return path.reduce<unknown>(
      (value, key) =>
        typeof value === 'object' && value && Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined,
      this.original,
    );
  }
}

/** A loose spelling of a broken entry's name must not be taken for another entry. */
function looseName(value: unknown): string {
  return typeof value === 'object' ? '\0' : loosely(String(value));
}

function id(path: Path): string {
  return path.map((key) => `${key}\0`).join('');
}

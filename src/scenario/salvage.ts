/** Sets broken entries aside, so that the rest of a file can still be checked and every mistake told at once. */
import { guessOf, type Path, type Problem } from '../core/problems.js';
import { loosely } from '../core/spelling.js';
import { isEntries, MOST_PROBLEMS, type SchemaProblem } from '../core/validate.js';
import { copyOf, ENTRY, idOf, spotAt, type Data } from './tree.js';

export class TooManyProblems extends Error {}

export class Salvage {
  /** Their paths lead into the data as it was given. */
  readonly problems: SchemaProblem[] = [];
  private complaints = 0;
  private thinned = false;
  /** Where each engagement that is left stood in the file. No other list loses items. */
  private places?: number[];
  /** The entries that have been complained of, by loose name. That they cannot be found is no new mistake. */
  private readonly broken = new Map<string, Set<string>>();

  constructor(public remainder: Data) {}

  get failed(): boolean {
    return this.problems.some(({ warning }) => !warning);
  }

  /** Records problems, and removes their unknown keys or else their entries. False if nothing could be removed. */
  setAside(problems: SchemaProblem[]): boolean {
    const data = copyOf(this.remainder);
    // A key can go missing after the first removal only by having been removed.
    const isNew = (problem: SchemaProblem): boolean => !!spotAt(data, problem.path) && !this.blamesBroken(problem);
    this.problems.push(...(this.thinned ? problems.filter(isNew) : problems).map((problem) => this.restore(problem)));
    const doomed = problems.flatMap(
      ({ path, unknownKey }) => (unknownKey && spotAt(data, path)) || spotAt(data, path.slice(0, ENTRY)) || [],
    );
    for (const { path } of doomed) if (path.length <= ENTRY) this.markBroken(path);
    for (const { parent, key } of doomed) Reflect.deleteProperty(parent, key);
    if (Array.isArray(data.engagements)) {
      // Both skip the holes that deleting left.
      this.places = data.engagements.flatMap((_, index) => this.places?.[index] ?? index);
      data.engagements = data.engagements.filter(() => true);
    }
    [this.remainder, this.thinned] = [data, true];
    this.count(problems.length);
    return doomed.length > 0;
  }

  /** Records a problem whose path leads into the remainder, unless it only follows from an earlier one. */
  readonly complain = (problem: Problem): void => {
    if (!problem.warning) this.count(1);
    if (this.blamesBroken(problem)) return;
    this.problems.push(this.restore(problem));
    if (!problem.warning && problem.path.length >= ENTRY) this.markBroken(problem.path.slice(0, ENTRY));
  };

  private count(more: number): void {
    if ((this.complaints += more) >= MOST_PROBLEMS && this.failed) throw new TooManyProblems();
  }

  private blamesBroken(problem: SchemaProblem): boolean {
    const guess = problem.wanted ? undefined : guessOf(problem);
    const entries = guess && this.broken.get(loosely(guess.word));
    return !!entries && entries.size > Number(entries.has(idOf(problem.path.slice(0, ENTRY))));
  }

  private markBroken(path: Path): void {
    const value = spotAt(this.remainder, path)?.value;
    if (path.length < ENTRY) {
      for (const key of typeof value === 'object' ? Object.keys(value ?? {}) : [])
        this.markBroken([...path, Array.isArray(value) ? Number(key) : key]);
      return;
    }
    const name = typeof path[1] === 'string' ? path[1] : isEntries(value) ? value.name : undefined;
    if (name === undefined || typeof name === 'object') return;
    const loose = loosely(String(name));
    this.broken.set(loose, (this.broken.get(loose) ?? new Set<string>()).add(idOf(path)));
  }

  private restore<P extends Problem>(problem: P): P {
    const [section, index] = problem.path;
    const place = section === 'engagements' && typeof index === 'number' ? this.places?.[index] : undefined;
    return place === undefined ? problem : { ...problem, path: problem.path.with(1, place) };
  }
}

/**
 * Reads data as people type it. Whatever was complained of but has only one meaning is rewritten, and the data is
 * checked again. So the games see one spelling, and nothing that is right as it stands is ever touched.
 */
import type { z } from 'zod';
import type { Game } from '../core/game.js';
import { guessIn, Mistake, type Path } from '../core/problems.js';
import { loosely } from '../core/spelling.js';
import { isEntries, quote, validate, type SchemaProblem } from '../core/validate.js';
import { facesIn, readFigure, readSpan, readSwitch } from './notation.js';
import { TEXT_KEYS } from './scalars.js';
import { copyOf, leavesOf, put, spotsAlong, type Data, type Spot } from './tree.js';

export interface Style {
  notation?: Game['notation'];
  /** Whether the entry at this path was only copied there by "<<". */
  borrowed?(path: Path): boolean;
  /** For a file that is also written to, by its keys. */
  keepKeys?: boolean;
}

/** A check stops at an entry's first fault, so one entry can take several rounds. A large file gets fewer. */
const ROUNDS = { least: 4, most: 200, characters: 3e6 };
const TOO_LOOSE = {
  path: [],
  cause: 'This file has too many loose spellings for all of them to be read.',
  suggestion: 'Write those that follow in their plain form.',
};
/** Keys this near the top name the user's own designs and fleets. */
const ENTRY = 2;

/** Runs each of `checks` in turn until nothing that it finds can be mended. Gives the data, and what is still wrong. */
export function mended(
  typed: Data,
  checks: ((data: Data, earlier: SchemaProblem[]) => SchemaProblem[])[],
  style: Style = {},
): { data: Data; problems: SchemaProblem[] } {
  let data = typed;
  let rounds: number | undefined;
  again: for (;;) {
    let problems: SchemaProblem[] = [];
    for (const check of checks) {
      const found = check(data, problems);
      if (found.every(({ warning }) => warning)) {
        problems = [...problems, ...found];
        continue;
      }
      rounds ??= Math.min(ROUNDS.most, Math.max(ROUNDS.least, ROUNDS.characters / JSON.stringify(typed).length));
      const round = new Round(copyOf(data), style);
      problems = [...problems, ...found.map((problem) => (problem.warning ? problem : round.consider(problem)))];
      if (round.edits.length === 0) continue;
      if (rounds-- <= 0) return { data, problems: [TOO_LOOSE, ...problems] };
      data = round.apply();
      continue again;
    }
    return { data, problems };
  }
}

export function schemaCheck(schema: z.ZodType): (data: Data) => SchemaProblem[] {
  return (data) => {
    const problems: SchemaProblem[] = [];
    validate(schema, data, [], (problem) => problems.push(problem));
    return problems;
  };
}

class Round {
  readonly edits: (() => void)[] = [];
  /** By the entries that they are in: old keys, and what takes their place. */
  private readonly renames = new Map<object, Map<string, string[]>>();

  constructor(
    private readonly data: Data,
    private readonly style: Style,
  ) {}

  /** Plans a mend if there is one. Gives the problem, reworded if the trouble is that it has two meanings. */
  consider(problem: SchemaProblem): SchemaProblem {
    const spots = spotsAlong(this.data, problem.path);
    const spot = spots.at(-1);
    if (!spot) return problem;
    const exact = spots.length === problem.path.length;
    try {
      if (this.respell(problem, spot, exact)) return problem;
      if (problem.unknownKey) this.spreadFaces(spot);
      else if (!problem.cause.startsWith('There is no') && (exact || typeof spot.value !== 'object'))
        this.reread(problem, spot);
      return problem;
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      const path = error.path.length > 0 ? error.path : problem.path;
      return { ...problem, path, cause: error.message, suggestion: error.suggestion };
    }
  }

  apply(): Data {
    for (const edit of this.edits) edit();
    for (const [parent, renames] of this.renames) {
      const entries = Object.entries(parent);
      for (const [key] of entries) Reflect.deleteProperty(parent, key);
      for (const [key, value] of entries) for (const name of renames.get(key) ?? [key]) put(parent, name, value);
    }
    return this.data;
  }

  private set({ parent, key, value: old }: Spot, value: unknown): void {
    if (value !== undefined && value !== old) this.edits.push(() => put(parent, key, value));
  }

  private rename({ parent, key, path }: Spot, names: string[]): void {
    if (this.style.keepKeys) return;
    const renames = this.renames.get(parent) ?? new Map<string, string[]>();
    const borrowed = (other: string | number): boolean => this.style.borrowed?.([...path.slice(0, -1), other]) ?? false;
    const rivals = [
      ...names.filter((name) => Object.hasOwn(parent, name) && !renames.has(name)),
      ...[...renames].flatMap(([other, its]) => (other !== key && its.some((one) => names.includes(one)) ? other : [])),
    ];
    const rival = rivals.find((other) => borrowed(other) === borrowed(key));
    if (rival !== undefined)
      throw new Mistake(`${quote(key)} and ${quote(rival)} give the same thing twice.`, 'Keep one of the two.');
    // An entry's own key overrides one that it copies, however each is spelt.
    if (rivals.length > 0 && borrowed(key)) renames.set(String(key), []);
    else
      for (const [old, next] of [...rivals.map((other) => [other, []]), [key, names]] as [string, string[]][])
        renames.set(old, next);
    this.renames.set(parent, renames);
    this.edits.push(() => {});
  }

  /** Follows a "Did you mean" that differs only in case, spacing or spelling. */
  private respell({ cause, suggestion, unknownKey }: SchemaProblem, spot: Spot, exact: boolean): boolean {
    const meant = guessIn(suggestion);
    if (meant === undefined) return false;
    const alike = (word: unknown): boolean =>
      typeof word === 'string' && word !== meant && loosely(word) === loosely(meant);
    const isKey = ({ key, path }: Spot): boolean => alike(key) && (unknownKey === true || path.length > ENTRY);
    if (!unknownKey && alike(spot.value)) this.set(spot, meant);
    else if (exact && isKey(spot)) this.rename(spot, [meant]);
    else if (unknownKey) return false;
    else {
      const named = (word: unknown): boolean => alike(word) && cause.includes(`"${String(word)}"`);
      const leaf = leavesOf(spot).find(
        (leaf) => (named(leaf.value) && leaf.key !== 'name' && leaf.key !== 'id') || (named(leaf.key) && isKey(leaf)),
      );
      if (!leaf) return false;
      if (named(leaf.value)) this.set(leaf, meant);
      else this.rename(leaf, [meant]);
    }
    return true;
  }

  /** A table's row for 1-2 is a row for each. */
  private spreadFaces(spot: Spot): void {
    const span = this.style.notation?.[String(spot.path.at(-2))] === 'faces' && readSpan(String(spot.key));
    const faces = span ? facesIn(span) : [];
    if (span && faces.length === span[1] - span[0] + 1) this.rename(spot, faces.map(String));
  }

  private reread({ cause, suggestion }: SchemaProblem, spot: Spot): void {
    const { value } = spot;
    const wantsList = /must be a list, not/.test(cause);
    if (wantsList && typeof value === 'number') return this.set(spot, [value]);
    if (typeof value === 'string') {
      if (wantsList && /^[1-9]\d{0,2}(,\d{3})+$/.test(value))
        throw new Mistake(`${value} could be one number or several.`, 'Write a list such as [600, 1200].');
      if (wantsList || (/must be .*\ba list\b.*, not/.test(cause) && /,\s|,\d\d?,/.test(value)))
        return this.set(
          spot,
          value.split(',').map((item) => item.trim()),
        );
      const switched = /\btrue\b/.test(cause + suggestion) ? readSwitch(value) : undefined;
      if (switched !== undefined) return this.set(spot, switched);
      this.figure(spot);
    }
    // Some checks place their complaint at the entry that holds the value, or at the line that fits that entry.
    const holders = [...(isEntries(value) || Array.isArray(value) ? [spot] : []), ...this.entriesFittedAt(spot)];
    for (const leaf of spot.path.length > ENTRY ? holders.flatMap(leavesOf) : [])
      if (typeof leaf.value === 'string' && !TEXT_KEYS.has(keyOf(leaf))) this.figure(leaf);
  }

  private entriesFittedAt({ path }: Spot): Spot[] {
    const line = spotsAlong(this.data, path).find(({ key }, depth) => depth >= ENTRY && typeof key === 'number')?.value;
    const type = isEntries(line) ? line.type : line;
    if (typeof type !== 'string') return [];
    return Object.keys(this.data).flatMap((section) => spotsAlong(this.data, [section, type])[1] ?? []);
  }

  private figure(spot: Spot): void {
    const text = spot.value as string;
    const key = keyOf(spot);
    const { notation: notations = {} } = this.style;
    const notation = Object.hasOwn(notations, key) ? notations[key] : undefined;
    const span = notation === 'starting-range' && readSpan(text, notation);
    if (span && 'sides' in spot.parent && !(`${key}-spread` in spot.parent)) {
      this.set({ ...spot, key: `${key}-spread` }, span[1] - span[0]);
      return this.set(spot, span[0]);
    }
    try {
      this.set(spot, readFigure(text, { key, notation, after: notation === 'band' ? this.bandBefore(spot) : 0 }));
    } catch (error) {
      throw error instanceof Mistake ? new Mistake(error.message, error.suggestion, spot.path) : error;
    }
  }

  /** A band is an item of a list, or a key of one. */
  private bandBefore({ path }: Spot): number {
    const at = path.findLastIndex((step) => typeof step === 'number');
    if (at < 0 || path[at] === 0) return 0;
    const before = spotsAlong(this.data, path.with(at, Number(path[at]) - 1)).at(-1)?.value;
    return typeof before === 'object' ? NaN : Number(/[\d.]+(?=\D*$)/.exec(String(before).slice(0, 40)));
  }
}

function keyOf({ path }: Spot): string {
  return String(path.findLast((step) => typeof step === 'string'));
}

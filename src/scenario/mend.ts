/**
 * Reads data as people type it. Whatever a check refuses, but has only one meaning, is rewritten in its plain form, and
 * the data is checked again. So the games see one spelling, and nothing that is right as it stands is ever touched.
 */
import type { z } from 'zod';
import type { Game } from '../core/game.js';
import { guessOf, Mistake, type Complain, type Guess, type Path } from '../core/problems.js';
import { loosely } from '../core/spelling.js';
import { isEntries, quote, validate, type SchemaProblem } from '../core/validate.js';
import { facesIn, readFigure, readSpan, readSwitch } from './notation.js';
import { TEXT_KEYS } from './scalars.js';
import { copyOf, ENTRY, leavesOf, put, spotAt, spotsAlong, type Data, type Spot } from './tree.js';

export interface Style {
  notation?: Game['notation'];
  /** Whether the entry at this path was only copied there by "<<". */
  borrowed?(path: Path): boolean;
  /** For a file that is also written to, by its keys. */
  keepKeys?: boolean;
  /** Finds what lies behind problems that cannot be mended. */
  deeper?(data: Data, known: SchemaProblem[]): SchemaProblem[];
}

/** A check stops at an entry's first fault, so one entry can take several rounds. A large file gets fewer. */
const ROUNDS = { least: 4, most: 200, characters: 3e6 };
const TOO_LOOSE = {
  path: [],
  cause: 'This file has too many loose spellings for all of them to be read.',
  suggestion: 'Write those that follow in their plain form.',
};

/** Gives the data in its plain form, and what `check` still finds wrong with it. */
export function mended(
  typed: Data,
  check: (data: Data) => SchemaProblem[],
  style: Style = {},
): { data: Data; problems: SchemaProblem[] } {
  let rounds: number | undefined;
  for (let data = typed; ;) {
    const found = check(data);
    if (found.every(({ warning }) => warning)) return { data, problems: found };
    const draft = new Draft(copyOf(data), style);
    const problems = draft.mend(found);
    if (!draft.changed && style.deeper) problems.push(...draft.mend(style.deeper(data, problems)));
    if (!draft.changed) return { data, problems };
    rounds ??= Math.min(ROUNDS.most, Math.max(ROUNDS.least, ROUNDS.characters / JSON.stringify(typed).length));
    if (rounds-- <= 0) return { data, problems: [TOO_LOOSE, ...problems] };
    data = draft.data;
  }
}

/** As `validate`, for data that may be loosely spelt. */
export function readLoosely<T>(schema: z.ZodType<T>, typed: Data, complain: Complain, style?: Style): T | undefined {
  let read: T | undefined;
  const check = (data: Data): SchemaProblem[] => {
    const problems: SchemaProblem[] = [];
    read = validate(schema, data, [], (problem) => problems.push(problem));
    return problems;
  };
  mended(typed, check, style).problems.forEach(complain);
  return read;
}

class Draft {
  changed = false;

  constructor(
    readonly data: Data,
    private readonly style: Style,
  ) {}

  /** Mends what it can. Gives the problems back, reworded where the trouble is that a value has two meanings. */
  mend(problems: SchemaProblem[]): SchemaProblem[] {
    // All are found first, since renaming a key breaks the paths through it.
    const spots = problems.map(({ path, warning }) => (warning ? undefined : spotsAlong(this.data, path).at(-1)));
    return problems.map((problem, index) => {
      try {
        if (spots[index]) this.mendAt(spots[index], problem);
        return problem;
      } catch (error) {
        if (!(error instanceof Mistake)) throw error;
        const path = error.path.length > 0 ? error.path : problem.path;
        return { ...problem, path, cause: error.message, suggestion: error.suggestion };
      }
    });
  }

  /** `spot` is as far along the problem's path as the data goes. */
  private mendAt(spot: Spot, problem: SchemaProblem): void {
    const guess = guessOf(problem);
    const exact = spot.path.length === problem.path.length;
    const { value } = spot;
    if (problem.unknownKey && exact) this.rename(spot, [guess?.meant ?? this.facesOf(spot)].flat());
    else if (guess) this.respell(spot, guess, exact);
    else if (problem.unknownKey || (!exact && typeof value === 'object')) return;
    else if (!this.set(spot, listIn(value, problem.wanted))) {
      if (typeof value === 'string') this.reread(spot, problem.wanted?.includes('boolean') ?? true);
      for (const leaf of spot.path.length > ENTRY ? this.leavesBehind(spot) : [])
        if (!TEXT_KEYS.has(keyOf(leaf))) this.reread(leaf, false);
    }
  }

  /** The word may be the spot's value or its key, or any leaf behind it. */
  private respell(spot: Spot, { word, meant, choices }: Guess, exact: boolean): void {
    // Keys nearer the top, and names and ids, are where the user defines a name.
    const isKey = ({ key, path }: Spot): boolean => key === word && path.length > ENTRY;
    const isValue = ({ key, value }: Spot): boolean => value === word && key !== 'name' && key !== 'id';
    const own = spot.value === word || (exact && isKey(spot));
    const found = own ? spot : this.leavesBehind(spot).find((leaf) => isValue(leaf) || isKey(leaf));
    if (!found) return;
    if (found.value !== word) this.rename(found, [meant ?? []].flat());
    else if (meant !== undefined) this.set(found, meant);
    else if (exact && !TEXT_KEYS.has(keyOf(found))) this.reread(found, choices.includes('true'));
  }

  /** Leaves alone a spot that has been changed since it was found. */
  private set({ parent, key, value: old }: Spot, value: unknown): boolean {
    if (value === undefined || value === old || Reflect.get(parent, key) !== old) return false;
    put(parent, key, value);
    return (this.changed = true);
  }

  /** Gives the spot's value to each of `names`, in its place among the keys. */
  private rename({ parent, key, path }: Spot, names: string[]): void {
    if (this.style.keepKeys || names.length === 0 || !Object.hasOwn(parent, key)) return;
    const borrowed = (other: string | number): boolean => this.style.borrowed?.(path.with(-1, other)) ?? false;
    const entries = Object.entries(parent);
    const taken = names.map(loosely);
    const rivals = Object.keys(parent).filter((other) => other !== key && taken.includes(loosely(other)));
    const rival = rivals.find((other) => borrowed(other) === borrowed(key));
    if (rival !== undefined)
      throw new Mistake(`${quote(key)} and ${quote(rival)} give the same thing twice.`, 'Keep one of the two.');
    // An entry's own key overrides one that it copies, however each is spelt.
    const dropped = rivals.length > 0 && borrowed(key) ? [key] : rivals;
    for (const [old] of entries) Reflect.deleteProperty(parent, old);
    for (const [old, value] of entries)
      if (!dropped.includes(old)) for (const name of old === key ? names : [old]) put(parent, name, value);
    this.changed = true;
  }

  /** A table's row for 1-2 is a row for each. */
  private facesOf({ key, path }: Spot): string[] {
    const span = this.style.notation?.[String(path.at(-2))] === 'faces' && readSpan(String(key));
    return span && facesIn(span).length === span[1] - span[0] + 1 ? facesIn(span).map(String) : [];
  }

  /** Some checks place their complaint at the entry that holds the value, or at the line that fits that entry. */
  private leavesBehind(spot: Spot): Spot[] {
    const steps = spotsAlong(this.data, spot.path).slice(ENTRY);
    const line = steps.find(({ key }) => typeof key === 'number')?.value;
    const type = isEntries(line) ? line.type : line;
    const sections = typeof type === 'string' ? Object.keys(this.data) : [];
    return [spot, ...sections.flatMap((section) => spotAt(this.data, [section, String(type)]) ?? [])].flatMap(leavesOf);
  }

  /** Reads text as a number, dice or faces; or as yes or no, where that would do. */
  private reread(spot: Spot, mayBeSwitch: boolean): void {
    const { value: text, parent, path } = spot;
    if (typeof text !== 'string' || (mayBeSwitch && this.set(spot, readSwitch(text)))) return;
    const key = keyOf(spot);
    const { notation: notations = {} } = this.style;
    const notation = Object.hasOwn(notations, key) ? notations[key] : undefined;
    const span = notation === 'starting-range' && readSpan(text, notation);
    if (span && ('sides' in parent || path.at(-2) === 'field') && !(`${key}-spread` in parent)) {
      put(parent, `${key}-spread`, span[1] - span[0]);
      return void this.set(spot, span[0]);
    }
    try {
      this.set(spot, readFigure(text, { key, notation, after: notation === 'band' ? this.bandBefore(spot) : 0 }));
    } catch (error) {
      throw error instanceof Mistake ? new Mistake(error.message, error.suggestion, path) : error;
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

/** A list that was typed without its brackets. Where another type would also do, 1,200 is not one. */
function listIn(value: unknown, wanted: string[] = []): unknown[] | undefined {
  if (!wanted.includes('array')) return undefined;
  const onlyList = wanted.every((type) => type === 'array');
  if (typeof value !== 'string') return onlyList && typeof value === 'number' ? [value] : undefined;
  if (onlyList && /^[1-9]\d{0,2}(,\d{3})+$/.test(value))
    throw new Mistake(`${value} could be one number or several.`, 'Write a list such as [600, 1200].');
  return onlyList || /,\s|,\d\d?,/.test(value) ? value.split(',').map((item) => item.trim()) : undefined;
}

function keyOf({ path }: Spot): string {
  return String(path.findLast((step) => typeof step === 'string'));
}

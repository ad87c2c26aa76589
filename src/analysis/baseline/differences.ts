/** What a comparison gathers. Figures share the risk of a false alarm, so all are counted before any is tested. */
import { counted, formatEstimate, formatValue } from '../../stats/format.js';
import type { Estimate } from '../../stats/estimate.js';
import { NOVICE, pilotsOf, type Flown } from '../skill.js';
import { beyondNoise, isSampled, type Measurement } from './noise.js';
import type { Move } from './result.js';

export interface Figure {
  measure: string;
  unit: Move['unit'];
  before: Measurement;
  after: Measurement;
}

/** A design, engagement or the like. It is reported as one move at most, named for its first figure that moved. */
export interface Subject extends Pick<Move, 'kind' | 'name'> {
  /** How a sentence calls it, such as `Engagement "duel"`. */
  label: string;
  figures: Figure[];
  /** Sentences to add to its move. */
  detail?: string;
  /** A change of verdict. It joins the move if there is one, and is a note otherwise. */
  flip?: string;
}

/** The findings about one scenario or ledger. */
export class Differences {
  readonly subjects: Subject[] = [];
  /** What fails the gate though no figure need have moved. */
  readonly faults: Move[] = [];
  readonly added: string[] = [];
  readonly removed: string[] = [];
  readonly notes: string[] = [];

  constructor(readonly file: string) {}

  /** Pairs items by the first of `keys` that agrees, and records the rest under their `label`. */
  match<T>(before: T[], after: T[], label: (item: T) => string, keys: Key<T>[] = [label]): [T, T][] {
    const { pairs, added, removed } = pairUp(before, after, keys);
    const place = this.file && ` of ${this.file}`;
    for (const item of added) this.added.push(`${label(item)}${place} is not in the baseline.`);
    for (const item of removed) this.removed.push(`${label(item)}${place} is only in the baseline.`);
    return pairs;
  }

  /**
   * Takes both reports' skills by side. If they differ, it says so once among the notes, and gives a sentence to add to
   * a move. The figures are still compared, so that other pilots never pass the gate unnoticed.
   */
  otherPilots(
    before: Flown['skill'][] | null | undefined,
    after: Flown['skill'][] | null | undefined,
  ): string | undefined {
    if (!after?.[0] || before === null) return undefined;
    const [was, now] = [before, after].map((skills) => pilotsOf([0, 1].map((side) => skills?.[side] ?? NOVICE)));
    if (was === now) return undefined;
    const note = `Some figures${this.file && ` of ${this.file}`} were flown by ${was} in the baseline, and by ${now} now. Compare at one skill, or write the baseline again.`;
    if (!this.notes.includes(note)) this.notes.push(note);
    return `It was flown by ${was}, and now by ${now}.`;
  }

  fault(kind: Move['kind'], name: string, measure: string, summary: string): void {
    this.faults.push({ file: this.file, kind, name, measure, unit: 'number', before: null, after: null, summary });
  }
}

/** Undefined where an item cannot be told by this key. */
export type Key<T> = (item: T) => string | undefined;

/** The first key pairs repeats in order. The later ones are guesses, so they pair only what is alone on both sides. */
export function pairUp<T>(before: T[], after: T[], keys: Key<T>[]): { pairs: [T, T][]; added: T[]; removed: T[] } {
  const partners = new Map<T, T>();
  const left = new Set(before);
  keys.forEach((key, rank) => {
    const earlier = groupBy([...left], key);
    const unpaired = after.filter((item) => !partners.has(item));
    for (const [value, items] of groupBy(unpaired, key)) {
      const matches = earlier.get(value) ?? [];
      if (value === undefined || (rank > 0 && (items.length > 1 || matches.length > 1))) continue;
      matches.slice(0, items.length).forEach((match, index) => {
        partners.set(items[index], match);
        left.delete(match);
      });
    }
  });
  return {
    pairs: after.flatMap((item): [T, T][] => (partners.has(item) ? [[partners.get(item)!, item]] : [])),
    added: after.filter((item) => !partners.has(item)),
    removed: [...left],
  };
}

export function groupBy<T, K>(items: T[], key: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const value = key(item);
    if (!groups.has(value)) groups.set(value, []);
    groups.get(value)!.push(item);
  }
  return groups;
}

/** "a, b, c and 4 more" */
export function someOf(items: string[], most = 3): string {
  const shown = items.length > most + 1 ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return new Intl.ListFormat('en-GB').format(shown);
}

/** Exact figures get as many digits as it takes to tell them apart. */
export function fromTo({ before, after, unit }: Omit<Figure, 'measure'>): string {
  const show = (figure: Estimate): string => {
    if (!Number.isFinite(figure.high)) return `at least ${formatValue(figure.low, unit)}`;
    return Number.isFinite(figure.low) ? formatEstimate(figure, unit) : `at most ${formatValue(figure.high, unit)}`;
  };
  let [from, to] = [before, after].map(show);
  for (let digits = 2; from === to && digits < 13; digits++)
    [from, to] = [before, after].map(({ estimate }) => formatValue(estimate, unit, digits));
  return `from ${from} to ${to}`;
}

export function isTested({ before, after }: Figure): boolean {
  return isSampled(before) || isSampled(after);
}

/** `risk` is each figure's share of the false alarms. */
export function moveOf(file: string, subject: Subject, risk: number): Move | undefined {
  const { kind, name, label, detail, flip } = subject;
  const [first, ...rest] = subject.figures.filter(({ before, after }) => beyondNoise(before, after, risk));
  if (!first) return undefined;
  const told = [first, ...rest.slice(0, 1)].map((figure) => `${figure.measure} went ${fromTo(figure)}`);
  const others = rest.length > 1 && `${counted(rest.length - 1, 'other figure')} of it moved too.`;
  const bare = ({ estimate, low, high }: Estimate): Estimate => ({ estimate, low, high });
  return {
    ...{ file, kind, name, measure: first.measure, unit: first.unit },
    ...{ before: bare(first.before), after: bare(first.after) },
    summary: [`${label}: ${told.join(', and ')}.`, others, detail, flip].filter(Boolean).join(' '),
  };
}

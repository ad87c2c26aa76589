/** What a section of the report gives to the page. A new one is a module here and a line in html.ts. */
import type { Report, ScenarioReport } from '../../analysis/results.js';
import type { StandIn } from '../../core/game.js';
import { fileWord } from '../../analysis/commands.js';
import { formatCount } from '../../stats/format.js';
import type { Content } from '../page/markup.js';
import type { Status } from '../page/status.js';

/** A report, or one game's share of it. */
export interface Part extends Report {
  /** Starts each of its anchors, so that several parts can share a page. */
  anchors?: string;
}

/** One line of a summary. */
export interface Finding {
  status?: Status;
  before?: string;
  /** What it is about, as a link to `anchor`. */
  name: string;
  anchor: string;
  text: string;
  marks?: string[];
  /** What to do about it. Its first sentence stands out. */
  todo?: string;
}

/** A section's verdict at the top of the report. */
export interface Summary {
  /** It is of the reader's own inventions or claims, so it opens the page and names them all. */
  own?: boolean;
  headline?: string;
  /** The most important first: the page shows only a few. */
  findings: Finding[];
  /** What qualifies the verdict, in small print. */
  caveat?: string;
}

export interface Section {
  /** Its anchor. */
  id: string;
  /** A word or two, for the contents and the verdicts. */
  label: string;
  title: string;
  summaries?(report: Part): Summary[];
  /** Gives nothing when the report lacks this part. */
  evidence(report: Part): Promise<Content>;
}

export interface Entry<T> {
  item: T;
  scenario: ScenarioReport;
  id: string;
  /** Whether to show it unfolded: the first is, as an example of the rest. */
  open: boolean;
  /** The scenario's title, if several scenarios have entries. */
  where?: string;
}

/** One kind of result from every scenario, with anchors. */
export function entriesOf<T>(
  { scenarios, anchors = '' }: Part,
  prefix: string,
  pick: (scenario: ScenarioReport) => T | T[] | undefined,
): Entry<T>[] {
  const found = scenarios.flatMap((scenario) =>
    ([pick(scenario) ?? []].flat() as T[]).map((item) => ({ item, scenario })),
  );
  const several = found.some(({ scenario }) => scenario !== found[0].scenario);
  return found.map(({ item, scenario }, index) => ({
    item,
    scenario,
    id: `${anchors}${prefix}-${index + 1}`,
    open: index === 0,
    where: several ? scenario.title : undefined,
  }));
}

export function byScenario<T>(entries: Entry<T>[]): { scenario: ScenarioReport; own: Entry<T>[] }[] {
  return [...new Set(entries.map(({ scenario }) => scenario))].map((scenario) => ({
    scenario,
    own: entries.filter((entry) => entry.scenario === scenario),
  }));
}

/** "3 hold, 1 fails and 2 are undecided", from each count and its words for one and for many. Zeros are left out. */
export function tally(counts: [number, string, string?][]): string {
  const parts = counts
    .filter(([count]) => count > 0)
    .map(([count, one, many = one]) => `${formatCount(count)} ${count === 1 ? one : many}`);
  return parts.length > 1 ? `${parts.slice(0, -1).join(', ')} and ${parts.at(-1)}` : parts.join('');
}

/** "Of 5 claims, 3 hold and 2 fail.", from `subject` and a tally of all of it. */
export function tallySentence(subject: string, counts: string): string {
  const unanimous = !/^1 |, | and /.test(counts);
  return `Of ${subject}, ${unanimous ? counts.replace(/^[\d,]+/, 'all') : counts}.`;
}

/** The words that run `verb` on the scenario's file. The built-in claims have none. */
export function commandOn(verb: string, { file }: ScenarioReport): string[] {
  if (file === '') return [verb];
  return [verb, fileWord(file)];
}

export function standInMarks(standIns: StandIn[]): string[] {
  return standIns.length > 0 ? ['stand-ins'] : [];
}

/** A flag and its value, which may start with a dash. */
export function flagWords(flag: string, value: string): string[] {
  return value.startsWith('-') ? [`${flag}=${value}`] : [flag, value];
}

/** What a section of the report gives to the page. A new one is a module here and a line in html.ts. */
import type { ScenarioReport } from '../../analysis/results.js';
import type { StandIn } from '../../core/game.js';
import { fileWord } from '../commands.js';
import type { Content } from '../page/markup.js';
import type { Status } from '../page/status.js';

/** One verdict at the top of the report. */
export interface Finding {
  status: Status;
  headline: string;
  text: string;
  /** What qualifies the verdict, in small print. */
  asides: string[];
  /** The id of its evidence. */
  anchor: string;
}

export interface Section {
  /** Used in anchors. */
  id: string;
  title: string;
  /** `anchor` is unique to this section of this scenario, and prefixes any id that the section makes. */
  findings?(scenario: ScenarioReport, anchor: string): Finding[];
  /** Gives nothing when the scenario lacks this part. */
  evidence(scenario: ScenarioReport, anchor: string): Promise<Content>;
}

/** The words that run `verb` on the scenario's file. The built-in claims have none. */
export function onFile(verb: string, { file }: ScenarioReport): string[] {
  if (file === '') return [verb];
  return [verb, fileWord(file)];
}

export function standInAsides(standIns: StandIn[]): string[] {
  const rules = [...new Set(standIns.map(({ rule }) => rule))];
  return rules.length > 0 ? [`Rests on stand-ins for: ${rules.join(', ')}.`] : [];
}

/** A flag and its value, which may start with a dash. */
export function flagWords(flag: string, value: string): string[] {
  return value.startsWith('-') ? [`${flag}=${value}`] : [flag, value];
}

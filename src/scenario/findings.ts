/** Problems that have been given their place in a file, and how they are printed. */
import { InputError } from '../core/input-error.js';
import type { Path, Problem } from '../core/problems.js';

export interface Place {
  file: string;
  line: number;
  column: number;
}

export interface Finding extends Omit<Problem, 'path'> {
  place: Place;
  /** Absent if the text could not be read as data. */
  path?: Path;
}

/** An InputError whose message lists these. */
export class Refusal extends InputError {
  findings: Finding[] = [];
}

export const MOST_SHOWN = 100;

export function showPlace({ file, line, column }: Place): string {
  return `${file}:${line}:${column}`;
}

/** Cause and suggestion on one line. Control characters from the file must not reach a terminal. */
export function showProblem({ cause, suggestion }: Omit<Problem, 'path'>): string {
  return `${cause.replace(/(?<![.?!])$/, '.')} ${suggestion}`.replace(/\p{Cc}/gu, ' ').trim();
}

function inReadingOrder(findings: Finding[]): Finding[] {
  const files = [...new Set(findings.map(({ place }) => place.file))];
  return findings.toSorted(
    ({ place: a }, { place: b }) =>
      files.indexOf(a.file) - files.indexOf(b.file) || a.line - b.line || a.column - b.column,
  );
}

/** Each line once: a mistake under an anchor is met again at every alias. */
export function showFindings(findings: Finding[]): string[] {
  return [...new Set(inReadingOrder(findings).map((one) => `${showPlace(one.place)}: ${showProblem(one)}`))];
}

export function refusal(all: Finding[]): Refusal {
  const findings = inReadingOrder(all.filter(({ warning }) => !warning));
  const lines = showFindings(findings);
  const rest = lines.length > MOST_SHOWN ? [`… and at least ${lines.length - MOST_SHOWN} more.`] : [];
  return Object.assign(new Refusal([...lines.slice(0, MOST_SHOWN), ...rest].join('\n')), { findings });
}

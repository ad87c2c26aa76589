/** Problems that have been given their place in a file, and how they are printed. */
import { InputError } from '../core/input-error.js';

export interface Place {
  file: string;
  line: number;
  column: number;
}

export interface Finding {
  place: Place;
  cause: string;
  suggestion: string;
  warning?: boolean;
}

export const MOST_SHOWN = 100;

export function showPlace({ file, line, column }: Place): string {
  return `${file}:${line}:${column}`;
}

/** Cause and suggestion on one line. Control characters from the file must not reach a terminal. */
export function showProblem({ cause, suggestion }: { cause: string; suggestion: string }): string {
  return `${cause}${/[.?!]$/.test(cause) ? '' : '.'} ${suggestion}`.replace(/\p{Cc}/gu, ' ').trim();
}

/** In reading order, each once: a mistake under an anchor is met again at every alias. */
export function showFindings(findings: Finding[]): string[] {
  const files = [...new Set(findings.map(({ place }) => place.file))];
  const sorted = findings.toSorted(
    ({ place: a }, { place: b }) =>
      files.indexOf(a.file) - files.indexOf(b.file) || a.line - b.line || a.column - b.column,
  );
  return [...new Set(sorted.map((finding) => `${showPlace(finding.place)}: ${showProblem(finding)}`))];
}

export function refusal(findings: Finding[]): InputError {
  const lines = showFindings(findings.filter(({ warning }) => !warning));
  const rest = lines.length > MOST_SHOWN ? [`… and at least ${lines.length - MOST_SHOWN} more.`] : [];
  return new InputError([...lines.slice(0, MOST_SHOWN), ...rest].join('\n'));
}

/** How any layer says that the user's input is wrong. The scenario reader turns paths into lines and columns. */
import { distance } from 'fastest-levenshtein';
import { matches } from './spelling.js';

export type Path = readonly (string | number)[];

export interface Problem {
  /** Keys from the top of the scenario, such as `['designs', 'lancer', 'systems', 0, 'arcs']`. */
  path: Path;
  cause: string;
  suggestion: string;
  /** A warning is shown, but does not stop the command. */
  warning?: boolean;
}

export type Complain = (problem: Problem) => void;

/** A problem thrown by code that does not know where in the file it is. Its path is relative. */
export class Mistake extends Error {
  constructor(
    message: string,
    readonly suggestion: string,
    readonly path: Path = [],
  ) {
    super(message);
  }
}

/** Runs `action`; a Mistake becomes a complaint under `path`, so that checking can go on to the next one. */
export function attempt<T>(path: Path, complain: Complain, action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    complain({ path: [...path, ...error.path], cause: error.message, suggestion: error.suggestion });
    return undefined;
  }
}

const MOST_LISTED = 20;
/** Comparing takes time in the product of the lengths. */
const LONGEST_COMPARED = 100;

/** A suggestion for a word that is not among `choices`: the nearest one, or else the list. */
export function didYouMean(word: string, choices: Iterable<string>): string {
  const known = [...choices];
  if (known.length === 0) return 'None is defined yet: add one.';
  const alike = matches(word, known);
  if (alike.length > 1) return `It could be "${alike.slice(0, MOST_LISTED).join('" or "')}": spell it as one of them.`;
  const nearest = alike[0] ?? nearestTo(word, known);
  if (nearest !== undefined) return `Did you mean "${nearest}"?`;
  return `Use one of: ${known.slice(0, MOST_LISTED).join(', ')}${known.length > MOST_LISTED ? ', …' : '.'}`;
}

function nearestTo(word: string, known: string[]): string | undefined {
  if (word.length > LONGEST_COMPARED) return undefined;
  let least = Math.max(word.length > 2 ? 2 : 1, Math.round(word.length / 3)) + 1;
  let nearest: string | undefined;
  for (const choice of known) {
    if (Math.abs(choice.length - word.length) >= least) continue;
    const gap = distance(word.toLowerCase(), choice.toLowerCase());
    if (gap < least) [least, nearest] = [gap, choice];
  }
  return nearest;
}

/** The word that `didYouMean` offered in this suggestion. */
export function guessIn(suggestion: string): string | undefined {
  return /^Did you mean "(.*)"\?/s.exec(suggestion)?.[1];
}

/** Whether `didYouMean` made this suggestion, so that the problem is a word that cannot be found. */
export function isLookUp(suggestion: string): boolean {
  return /^(Did you mean|Use one of|It could be|None is defined)/.test(suggestion);
}

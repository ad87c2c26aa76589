/** How any layer says that the user's input is wrong. The scenario reader turns paths into lines and columns. */
import { distance } from 'fastest-levenshtein';
import { matches, respelt } from './spelling.js';

export type Path = readonly (string | number)[];

/** What to do about a problem. Code may look into a Guess, but never into text. */
export type Suggestion = string | Guess;

export interface Problem {
  /** Keys from the top of the scenario, such as `['designs', 'lancer', 'systems', 0, 'arcs']`. */
  path: Path;
  cause: string;
  suggestion: Suggestion;
  /** A warning is shown, but does not stop the command. */
  warning?: boolean;
  /** For a design that breaks a rule of construction: what it comes to all the same. */
  costed?: { mass: number; usedMass: number; points: number; parts: { name: string; mass: number; points: number }[] };
}

export type Complain = (problem: Problem) => void;

/** A problem thrown by code that does not know where in the file it is. Its path is relative. */
export class Mistake extends Error {
  constructor(
    message: string,
    readonly suggestion: Suggestion,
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

/** Runs `action`, and throws any Mistake on with `path` before its own. */
export function under<T>(path: Path, action: () => T): T {
  const rethrow: Complain = (problem) => {
    throw new Mistake(problem.cause, problem.suggestion, problem.path);
  };
  return attempt(path, rethrow, action) as T;
}

const MOST_LISTED = 20;
/** Comparing takes time in the product of the lengths. */
const LONGEST_COMPARED = 100;

/** The suggestion for a word that is not among `choices`. As text it gives the nearest one, or else the list. */
export class Guess {
  constructor(
    readonly word: string,
    readonly choices: string[],
    readonly advice = '',
  ) {}

  /** The only choice that differs from the word in nothing but its spelling. */
  get meant(): string | undefined {
    const found = respelt(this.word, this.choices);
    return found === this.word ? undefined : found;
  }

  /** The choice of which the word is most likely a slip. */
  get nearest(): string | undefined {
    const { word, choices } = this;
    const alike = matches(word, choices);
    if (alike.length > 1) return undefined;
    let nearest: string | undefined = alike[0];
    if (nearest !== undefined || word.length > LONGEST_COMPARED) return nearest;
    let least = Math.max(word.length > 2 ? 2 : 1, Math.round(word.length / 3)) + 1;
    for (const choice of choices) {
      if (Math.abs(choice.length - word.length) >= least) continue;
      const gap = distance(word.toLowerCase(), choice.toLowerCase());
      if (gap < least) [least, nearest] = [gap, choice];
    }
    return nearest;
  }

  toString(): string {
    const { word, choices, nearest } = this;
    const alike = matches(word, choices).slice(0, MOST_LISTED);
    let text = `Use one of: ${choices.slice(0, MOST_LISTED).join(', ')}${choices.length > MOST_LISTED ? ', …' : '.'}`;
    if (choices.length === 0) text = 'None is defined yet: add one.';
    if (alike.length > 1) text = `It could be "${alike.join('" or "')}": spell it as one of them.`;
    if (nearest !== undefined) text = `Did you mean "${nearest}"?`;
    return `${text} ${this.advice}`.trim();
  }
}

export function didYouMean(word: string, choices: Iterable<string>): Guess {
  return new Guess(word, [...choices]);
}

/** Set when the problem is a word that cannot be found. */
export function guessOf({ suggestion }: Pick<Problem, 'suggestion'>): Guess | undefined {
  return typeof suggestion === 'string' ? undefined : suggestion;
}

/** Checks a value against a schema, and words what is wrong for people who are not programmers. */
import type { z } from 'zod';
import { didYouMean, guessOf, Mistake, type Complain, type Path, type Problem, type Suggestion } from './problems.js';

type Issue = z.core.$ZodIssue;

export interface SchemaProblem extends Problem {
  /** The path ends in a key that the schema does not have. */
  unknownKey?: boolean;
  /** The types that would do at the path, such as "array". Only a schema's problems have this. */
  wanted?: string[];
  /** Any value that would do in its place, so that other checks can go on. */
  filler?: number | string;
}

const LONGEST_QUOTE = 60;
/** Checking stops here, so that a file that is wrong throughout is refused quickly. */
export const MOST_PROBLEMS = 1000;

/** What each type is called, and how to write one. */
const TYPES: Record<string, [string, string]> = {
  number: ['a number', 'Write plain digits, such as 12, with a point for decimals.'],
  int: ['a whole number', 'Write a number with no fraction.'],
  string: ['text', 'Write it as words; put quotes round any that hold a colon, comma or bracket.'],
  boolean: ['true or false', 'Write true or false.'],
  array: ['a list', 'Put the items in square brackets, or each on its own line after "- ".'],
  object: ['a set of "name: value" entries', 'Indent the entries on the lines below, or write { name: value }.'],
};
const SAME_AS: Record<string, string> = { tuple: 'array', map: 'object', record: 'object' };

/** Gives the parsed value, or complains under `path` of everything that is wrong and gives undefined. */
export function validate<T>(
  schema: z.ZodType<T>,
  value: unknown,
  path: Path,
  complain: (problem: SchemaProblem) => void,
): T | undefined {
  const result = schema.safeParse(value, { reportInput: true, error: leaveUnworded });
  if (result.success) return result.data;
  for (const problem of explainAll(result.error.issues.slice(0, MOST_PROBLEMS), path)) complain(problem);
  return undefined;
}

export function isEntries(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A value as a message shows it. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (isEntries(value)) return 'a set of entries';
  if (typeof value !== 'string') return String(value);
  return `"${value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value}"`;
}

/** `what` is such as "design". */
export function refuseUnknown(what: string, name: string, known: Iterable<string>, path: Path = []): never {
  throw new Mistake(`There is no ${what} called ${quote(name)}.`, didYouMean(name, known), path);
}

/** Complains of each name that an earlier item already has. */
export function forbidRepeats(what: string, names: unknown[], at: (index: number) => Path, complain: Complain): void {
  const seen = new Set<unknown>();
  names.forEach((name, index) => {
    if (name !== undefined && seen.has(name)) {
      const cause = `There is already ${what} called ${quote(name)}.`;
      complain({ path: at(index), cause, suggestion: 'Give each one its own name.' });
    }
    seen.add(name);
  });
}

/** An issue whose schema gave it no words is worded by `explain`. By then it no longer knows the keys that were allowed. */
function leaveUnworded(issue: z.core.$ZodRawIssue): string {
  if (issue.code === 'unrecognized_keys') Object.assign(issue, { allowed: (issue.inst as z.ZodObject).shape });
  return '';
}

function explainAll(issues: Issue[], base: Path): SchemaProblem[] {
  const explained = issues.map((issue) => explain(issue, [...base, ...(issue.path as Path)]));
  if (issues.every(({ input }) => input !== undefined)) return explained.flat();
  // A misspelt key is one mistake, not an unknown key and a missing one.
  const unknown = explained.flat().filter(({ unknownKey }) => unknownKey);
  const misspelt = new Set(unknown.map((key) => String([...key.path.slice(0, -1), guessOf(key)?.nearest])));
  return explained.filter(([first], at) => issues[at].input !== undefined || !misspelt.has(String(first.path))).flat();
}

function suggestKey(issue: Issue & { allowed?: object }, key: string): Suggestion {
  if (/^[^:]+:\S/.test(key)) return 'Put a space after the colon.';
  if (/^\d+$/.test(key)) return 'Write numbers without commas, and with a point for decimals.';
  const guess = didYouMean(key, Object.keys(issue.allowed ?? {}));
  if (isEntries(issue.input) && issue.input[key] === null && guess.nearest === undefined)
    return 'If it belongs to the value before it, put that in square brackets or quotes. Otherwise remove it.';
  return guess.choices.length > 0 ? guess : 'Remove it.';
}

function label(path: Path): string {
  const last = path.at(-1);
  if (last === undefined) return 'This';
  return typeof last === 'number' ? `Item ${last + 1} of ${label(path.slice(0, -1))}` : `"${last}"`;
}

function explain(issue: Issue, path: Path): SchemaProblem[] {
  const one = (cause: string, suggestion: Suggestion): SchemaProblem[] => [
    { path, cause, suggestion, wanted: typesFor(issue), filler: fillerFor(issue) },
  ];
  const subject = label(path);
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.slice(0, MOST_PROBLEMS).map((key) => ({
      path: [...path, key],
      cause: `Unknown key ${quote(key)}.`,
      suggestion: suggestKey(issue, key),
      unknownKey: true,
      wanted: [],
    }));
  }
  if (issue.message) return one(issue.message, (issue.code === 'custom' && issue.params?.suggestion) || '');
  if (issue.code === 'invalid_union' && issue.discriminator && 'options' in issue && isEntries(issue.input)) {
    const input = issue.input[issue.discriminator];
    return explain({ ...issue, code: 'invalid_value', values: issue.options, input } as Issue, path);
  }
  if (issue.input === undefined) return one(`${subject} is missing.`, `Add it, as ${wanted(issue)}.`);
  if (issue.input === null) return one(`${subject} has no value.`, `Give it ${wanted(issue)}, or remove it.`);
  const mismatch = `${subject} must be ${wanted(issue)}, not ${quote(issue.input)}.`;
  switch (issue.code) {
    case 'invalid_type':
      return one(mismatch, typeOf(issue.expected)[1]);
    case 'invalid_value':
      return one(
        `${subject} cannot be ${quote(issue.input)}.`,
        didYouMean(wordOf(issue.input), issue.values.map(String)),
      );
    case 'too_small':
    case 'too_big':
      return one(...outOfBounds(issue, subject));
    case 'invalid_union': {
      // The form that the writer meant is the one of the right type with the least wrong inside it.
      const meant = issue.errors.filter((form) => !form.some(isWrongForm)).sort((a, b) => a.length - b.length);
      if (meant.length > 0) return explainAll(meant[0], path);
      const words = issue.errors.flat().flatMap((inner) => (inner.code === 'invalid_value' ? inner.values : []));
      const guess = didYouMean(wordOf(issue.input), words.map(String));
      return one(mismatch, guess.nearest !== undefined ? guess : 'Write it in one of those forms.');
    }
    case 'invalid_key':
    case 'invalid_element':
      return explainAll(issue.issues, path);
    case 'not_multiple_of':
      return one(`${subject} cannot be ${quote(issue.input)}.`, `Use a multiple of ${issue.divisor}.`);
    default:
      return one(`${subject} cannot be ${quote(issue.input)}.`, 'Check how it is written.');
  }
}

function wordOf(input: unknown): string {
  return typeof input === 'string' ? input : quote(input);
}

function typesFor(issue: Issue): string[] {
  if (issue.code === 'invalid_type') return [SAME_AS[issue.expected] ?? issue.expected];
  if (issue.code === 'invalid_value') return issue.values.map((value) => typeof value);
  return issue.code === 'invalid_union' ? issue.errors.flatMap(([first]) => typesFor(first)) : [];
}

function fillerFor(issue: Issue): SchemaProblem['filler'] {
  if (issue.code === 'invalid_type')
    return ({ number: 1, int: 1, string: '?' } as Record<string, 1 | '?'>)[issue.expected];
  if (typeof issue.input !== 'number') return undefined;
  return issue.code === 'too_small'
    ? Number(issue.minimum)
    : issue.code === 'too_big'
      ? Number(issue.maximum)
      : undefined;
}

function isWrongForm(issue: Issue): boolean {
  if (issue.path.length > 0) return false;
  return issue.code === 'invalid_value' || (issue.code === 'invalid_type' && issue.expected !== 'int');
}

function typeOf(expected: string): [string, string] {
  return TYPES[SAME_AS[expected] ?? expected] ?? ['a value', 'Check how it is written.'];
}

function wanted(issue: Issue): string {
  if (issue.code === 'invalid_type') return typeOf(issue.expected)[0];
  if (issue.code === 'invalid_value') return issue.values.map(quote).join(' or ');
  if (issue.code !== 'invalid_union') return 'a value';
  return [...new Set(issue.errors.map(([first]) => wanted(first)))].join(' or ') || 'a value';
}

function outOfBounds(issue: z.core.$ZodIssueTooBig | z.core.$ZodIssueTooSmall, subject: string): [string, string] {
  const small = issue.code === 'too_small';
  const limit = small ? issue.minimum : issue.maximum;
  const [inclusive, exclusive] = small ? ['at least', 'more than'] : ['at most', 'less than'];
  const bound = `${issue.inclusive === false ? exclusive : inclusive} ${limit}`;
  if (typeof issue.input === 'number') {
    return [`${subject} is too ${small ? 'small' : 'large'}: ${issue.input}.`, `Make it ${bound}.`];
  }
  const unit = `${issue.origin === 'string' ? 'character' : 'item'}${limit === 1 ? '' : 's'}`;
  const exact = issue.exact ? `exactly ${limit}` : bound;
  return [`${subject} is too ${small ? 'short' : 'long'}.`, `Give it ${exact} ${unit}.`];
}

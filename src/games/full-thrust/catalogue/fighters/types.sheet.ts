/** The built-in fighter types and add-ons, and what a name or a list of names comes to. */
import { attempt, didYouMean, Mistake, type Complain } from '../../../../core/problems.js';
import type { Value } from '../../plan.js';
import { MOST_GENERATIONS, type FitContext, type Options } from '../rule.js';
import { ON_A_SIX, type FighterForm } from './form.js';
import { changed, checkField, NEVER, STANDARD } from './form.sheet.js';

export interface FighterType {
  form: FighterForm;
  /** Its add-ons and type, as results name them. */
  words: string[];
  /** The catalogue's rules that it is made of. */
  rules: string[];
}

interface BuiltIn {
  rule: string;
  /** On top of a standard group's. */
  cost: number;
  cpv?: number;
  addOn?: true;
  changes: Partial<FighterForm>;
}

const BOMBER = { 'dogfight-die': ON_A_SIX, 'dogfight-rerolls': false, 'missile-die': NEVER };

const BUILT_IN = new Map<string, BuiltIn>(
  Object.entries<BuiltIn>({
    standard: { rule: 'standard-fighter', cost: 0, changes: {} },
    interceptor: { rule: 'interceptor-fighter', cost: 0, changes: { 'ship-die': NEVER, 'dogfight-modifier': 1 } },
    attack: { rule: 'attack-fighter', cost: 6, changes: { ...BOMBER, 'ship-modifier': 1 } },
    torpedo: {
      rule: 'torpedo-fighter',
      cost: 18,
      changes: {
        ...BOMBER,
        'ship-die': [0, 0, 0, 4, 5, 6],
        'ship-rerolls': false,
        'ship-screens': 'ignore',
        'ship-armour': 'half',
        'one-shot': true,
      },
    },
    agile: {
      rule: 'agile-fighter',
      cost: 0,
      changes: {
        toughness: 'agile',
        'ship-die': ON_A_SIX,
        'ship-rerolls': 'unscreened',
        'dogfight-die': ON_A_SIX,
        'dogfight-rerolls': false,
        'forces-dogfight': true,
        'missile-die': ON_A_SIX,
      },
    },
    fast: { rule: 'fast-fighter', cost: 6, addOn: true, changes: { move: 36 } },
    'long-range': { rule: 'long-range-fighter', cost: 6, cpv: 18, addOn: true, changes: { endurance: 9 } },
    heavy: { rule: 'heavy-fighter', cost: 12, addOn: true, changes: { toughness: 'screen-1' } },
    stealth: { rule: 'stealth-fighter', cost: 12, addOn: true, changes: { toughness: 'screen-1', stealthy: true } },
    'super-stealth': {
      rule: 'stealth-fighter',
      cost: 36,
      addOn: true,
      changes: { toughness: 'screen-2', stealthy: true },
    },
    'planet-based': { rule: 'planet-based-fighters', cost: 0, addOn: true, changes: { 'planet-based': true } },
  }),
);

/** A built-in type also answers to its rule's id. */
function shortName(name: string): string {
  const short = name.replace(/-fighters?$/, '');
  return BUILT_IN.has(short) ? short : name;
}

export function namesIn(value: Value): string[] {
  const names: Value[] = Array.isArray(value) ? (value as Value[]) : [value];
  if (names.length === 0 || !names.every((name) => typeof name === 'string'))
    throw new Mistake('This should name a fighter type.', 'Write a name such as standard, or a list: [attack, heavy].');
  return names.map(shortName);
}

function withBuiltIn(type: FighterType, name: string, context: FitContext): FighterType {
  const { rule, cost, cpv = cost, changes } = BUILT_IN.get(name)!;
  if (changes.toughness && type.form.toughness !== 'plain')
    throw new Mistake(
      `"${name}" cannot be added to ${type.words.join(' ')} fighters: both say how hard the group is to kill.`,
      'Keep one of them.',
    );
  const form = { ...type.form, ...changes, cost: type.form.cost + cost, cpv: type.form.cpv + cpv };
  if (name === 'agile' && context.reads(rule, 'beam-reroll')) form['ship-rerolls'] = 'unscreened-as-beam';
  return { form, words: [name, ...type.words], rules: [...type.rules, rule] };
}

const PLAIN: FighterType = { form: STANDARD, words: [], rules: [] };
const isField = ([key]: [string, Value]): boolean => key !== 'extends' && key !== 'about';

function parentOf(name: string, entry: Options, context: FitContext, within: string[]): FighterType {
  if (within.includes(name))
    throw new Mistake(`The fighter type "${name}" extends itself.`, 'Extend a built-in type, such as standard.');
  if (within.length > MOST_GENERATIONS)
    throw new Mistake(`This is more than ${MOST_GENERATIONS} steps of "extends".`, 'Extend an earlier one.');
  return entry.extends === undefined ? PLAIN : typeOf(namesIn(entry.extends), context, [...within, name]);
}

function ownType(name: string, context: FitContext, within: string[]): FighterType {
  if (name === 'torpedo-m-fighter')
    throw new Mistake('A Torpedo/M fighter is a system of its own.', 'Write "{ type: torpedo-m-fighter }" instead.');
  const entry = context.fighters.get(name);
  if (!entry)
    throw new Mistake(
      `There is no fighter type called "${name}".`,
      didYouMean(name, [
        ...[...BUILT_IN.keys()].map(
          (type) => type + (/[\s_-]fighters?$/i.exec(name)?.[0].toLowerCase().replace(/^./, '-') ?? ''),
        ),
        ...context.fighters.keys(),
      ]),
    );
  const { form, rules } = parentOf(name, entry, context, within);
  return { form: changed(form, Object.fromEntries(Object.entries(entry).filter(isField))), words: [name], rules };
}

/** One type at most, which is standard if none is named, and any add-ons. */
export function typeOf(names: string[], context: FitContext, within: string[] = []): FighterType {
  const addOns = names.filter((name) => BUILT_IN.get(name)?.addOn).toSorted();
  const bases = names
    .filter((name) => !addOns.includes(name))
    .map((name) => (BUILT_IN.has(name) ? withBuiltIn(PLAIN, name, context) : ownType(name, context, within)));
  if (bases.length > 1)
    throw new Mistake(
      `A group cannot be both ${bases[0].words[0]} and ${bases[1].words[0]}.`,
      'Name one type, with any add-ons such as heavy, fast and long-range. Fit another bay for another group.',
    );
  return addOns.reduce((type, name) => {
    if (type.rules.includes(BUILT_IN.get(name)!.rule))
      throw new Mistake(`This group is made ${name} twice.`, 'Name each add-on once.');
    return withBuiltIn(type, name, context);
  }, bases[0] ?? PLAIN);
}

/** Gives any Mistake that `action` throws this key as its whole path. */
export function atKey<T>(key: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw error instanceof Mistake ? new Mistake(error.message, error.suggestion, [key]) : error;
  }
}

export function checkOwnTypes(context: FitContext, complain: Complain): void {
  for (const [name, entry] of context.fighters) {
    const path = ['fighters', name];
    if (BUILT_IN.has(shortName(name)) || name === 'torpedo-m-fighter') {
      const suggestion = 'Choose another name, and use "extends" to vary a built-in type.';
      complain({ path, cause: `"${name}" is the name of a built-in fighter type.`, suggestion });
    }
    attempt(path, complain, () => atKey('extends', () => parentOf(name, entry, context, [])));
    if (!['string', 'undefined'].includes(typeof entry.about))
      complain({ path: [...path, 'about'], cause: '"about" must be text.', suggestion: 'Put it in quotes.' });
    for (const [key, value] of Object.entries(entry).filter(isField))
      attempt(path, complain, () => checkField(key, value));
  }
}

/** The form of what an effect does, and reading it. */
import { z } from 'zod';
import {
  diceIn,
  quantitiesIn,
  withValues,
  type Quantities,
  type Term,
} from '../../../core/dice-expression/expression.js';
import { parseExpression } from '../../../core/dice-expression/parse.js';
import { didYouMean, Mistake, under } from '../../../core/problems.js';
import { whole } from '../../../core/schema.js';
import { BOXES, Limit, QUANTITIES, SUBJECTS, TESTS, VERBS, type Action } from '../catalogue/effects/form.js';

const amount = z.union([z.number(), z.string()]);
const oneBox = z.enum(BOXES).exclude(['all']);
const counter = z.record(z.string(), amount);

export const actionSchema = z.strictObject({
  damage: amount.optional().describe('Damage now; with "turns", after the fire of each of those turns'),
  absorb: amount.optional().describe('Takes this much off the damage that is arriving'),
  repair: z.union([oneBox, amount]).optional().describe('Hull boxes, or a system that is lost'),
  thrust: amount.optional().describe('Added to thrust'),
  rolls: amount.optional().describe("Added to guns' first dice"),
  bands: amount.optional().describe("A change to guns' range bands, such as -25%"),
  disable: oneBox.optional().describe('Knocks a system out; with "turns", shuts it down for so long'),
  check: z.enum(BOXES).optional().describe('A threshold check at the current level'),
  set: counter.optional().describe('Sets a counter of this system, such as { heat: 0 }'),
  add: counter.optional().describe('Adds to a counter of this system, such as { heat: 1 }'),
  on: z.enum(SUBJECTS).optional().describe('This system, its ship, or the enemy'),
  turns: z.union([whole(1, Limit.Turns), z.literal('all')]).optional(),
  after: whole(1, Limit.Turns).optional().describe('Turns by which lingering damage is put off'),
  armour: z.enum(['first', 'half', 'one', 'ignore']).optional(),
});
export type WrittenAction = z.infer<typeof actionSchema>;
type Verb = Action['verb'];

/** The verbs that each further key goes with. */
const GOES_WITH: Record<'turns' | 'after' | 'armour', Verb[]> = {
  turns: ['damage', 'thrust', 'rolls', 'bands', 'disable'],
  after: ['damage'],
  armour: ['damage'],
};

export function namesIn(action: Action): string[] {
  return action.amount ? quantitiesIn(action.amount) : [];
}

export function rollsDice(action: Action): boolean {
  return action.amount !== undefined && diceIn(action.amount).length > 0;
}

function verbOf(written: WrittenAction): Verb {
  const verbs = VERBS.filter((verb) => written[verb] !== undefined);
  // It is placed at a missing key, so that it is not said again of a verb that is only misspelt.
  if (verbs.length === 0) throw new Mistake('This does nothing.', `Give it one of: ${VERBS.join(', ')}.`, [VERBS[0]]);
  if (verbs.length > 1)
    throw new Mistake(
      `This has both "${verbs[0]}" and "${verbs[1]}".`,
      `Make a list, with one in each item: [{ ${verbs[0]}: … }, { ${verbs[1]}: … }].`,
    );
  return verbs[0];
}

function readAmount(verb: Verb, written: string | number, known: Quantities): Term {
  if (verb === 'bands' && !/^[-+\u2013\u2212].*%$/.test(String(written).trim()))
    throw new Mistake('A change to range bands has a sign and is in per cent.', 'Write one such as -25% or +50%.');
  if (/^\d+ ?\p{Pd} ?\d+$/u.test(String(written).trim()))
    throw new Mistake(`${String(written)} could be a span or a sum.`, 'Write one number, or dice such as 1d3.');
  if (verb === 'repair' && /^(armou?r|hull)$/i.test(String(written)))
    throw new Mistake(
      `"repair" cannot be "${String(written)}".`,
      'Write a number of hull boxes. For armour, give a defence "regrows".',
    );
  const guess = didYouMean(String(written), oneBox.options);
  if (verb === 'repair' && /^[a-z]{4,}$/.test(guess.word) && !Object.hasOwn(known, guess.word) && guess.nearest)
    throw new Mistake(`"repair" cannot be "${guess.word}".`, guess);
  const term = withValues(
    parseExpression(verb === 'bands' ? String(written).trim().slice(0, -1) : written, known).term,
    {},
  );
  if (term.kind !== 'number') return term;
  const least = ['damage', 'absorb', 'repair'].includes(verb) ? 1 : verb === 'set' ? 0 : -Limit.Amount;
  const most = verb === 'set' ? Limit.Count : Limit.Amount;
  if (term.value < least || term.value > most)
    throw new Mistake(`"${verb}" cannot be ${term.value}.`, `Keep it from ${least} to ${most}.`);
  return term;
}

function readCounter(verb: Verb, written: Record<string, string | number>, known: Quantities): Partial<Action> {
  const entries = Object.entries(written);
  if (entries.length !== 1)
    throw new Mistake(`"${verb}" takes one counter.`, `Write it as "${verb}: { heat: 1 }", with an item for each.`);
  const [[name, value]] = entries;
  if (!/^[a-z][a-z_]{1,19}$/.test(name) || Object.hasOwn(QUANTITIES, name) || [...TESTS, ...BOXES].includes(name))
    throw new Mistake(
      `${JSON.stringify(name)} cannot name a counter.`,
      'Use a word of your own, of 2 to 20 small letters, such as heat.',
      [name],
    );
  return { counter: name, amount: under([name], () => readAmount(verb, value, known)) };
}

/** Whom it can be done to. Where there is a real choice the designer must say, since a wrong guess would go unseen. */
function subjectOf(verb: Verb, box: Action['box'], on: WrittenAction['on'], isCost: boolean): Action['on'] {
  const own = box === 'self' || verb === 'set' || verb === 'add';
  const allowed: Action['on'][] = own ? ['self'] : verb === 'absorb' ? ['ship'] : ['target', 'ship'];
  if (verb === 'rolls') allowed.push('self');
  const suggestion = `Write ${allowed.map((word) => `"on: ${word}"`).join(' or ')}.`;
  if (on !== undefined && !allowed.includes(on))
    throw new Mistake(`This "${verb}" cannot be on "${on}".`, allowed.length > 1 ? suggestion : 'Leave "on" out.', [
      'on',
    ]);
  if (on === undefined && allowed.length > 1 && verb !== 'repair' && !isCost)
    throw new Mistake(`This "${verb}" does not say whom it is on.`, suggestion);
  return on ?? (own ? 'self' : 'ship');
}

export function readAction(written: WrittenAction, known: Quantities, isCost: boolean): Action {
  const verb = verbOf(written);
  for (const [key, verbs] of Object.entries(GOES_WITH))
    if (written[key as keyof typeof GOES_WITH] !== undefined && !verbs.includes(verb))
      throw new Mistake(`"${key}" does not go with "${verb}".`, `Remove it. It goes with ${verbs.join(', ')}.`, [key]);
  const value = written[verb]!;
  const box = ['disable', 'check', 'repair'].includes(verb) ? BOXES.find((word) => word === value) : undefined;
  if (verb === 'repair' && box === 'all')
    throw new Mistake('"repair" mends one system at a time.', `Use one of: ${oneBox.options.join(', ')}.`, [verb]);
  const object = under([verb], () =>
    box
      ? { box }
      : typeof value === 'object'
        ? readCounter(verb, value, known)
        : { amount: readAmount(verb, value, known) },
  );
  const { after, armour, turns = after && 1 } = written;
  return {
    verb,
    on: subjectOf(verb, box, written.on, isCost),
    ...object,
    ...(turns && { turns }),
    ...(after && { after }),
    ...(armour && { armour }),
  };
}

/** The form of `effects`, and reading them. */
import { z } from 'zod';
import type { Quantities } from '../../../core/dice-expression/expression.js';
import { attempt, didYouMean, Mistake, under, type Complain, type Path } from '../../../core/problems.js';
import { decimal, portrayed } from '../../../core/schema.js';
import { respelt } from '../../../core/spelling.js';
import { isEntries, validate } from '../../../core/validate.js';
import { comesWithOrders, Limit, QUANTITIES, TESTS, WHENS } from '../catalogue/effects/form.js';
import type { Action, Condition, Effect } from '../catalogue/effects/form.js';
import { Inch } from '../resolver/state.js';
import { readArcs } from '../weapons/arcs.js';
import type { Weapon } from '../weapons/weapon.js';
import { actionSchema, namesIn, readAction, rollsDice, type WrittenAction } from './effect-actions.js';

const FACES = [1, 2, 3, 4, 5, 6];
const MOMENTS = [
  ...WHENS.filter((word) => word !== 'roll'),
  ...FACES.flatMap((face) => [`roll ${face}`, `double ${face}`]),
  ...FACES.map((face) => `roll ${face}+`),
];
const OF_GUNS = ['aiming', 'shot', 'hit', 'roll', 'double'];
const ASKABLE = [...Object.keys(QUANTITIES), ...TESTS];
const NO_END = 1 << 30;

const comparison = z.union([z.number(), z.string(), z.array(z.string())]);
const actions = z.union([actionSchema, z.array(actionSchema).min(1).max(Limit.Actions)]);
const effectSchema = z.strictObject({
  when: portrayed(z.string(), () => ({ anyOf: [{ enum: MOMENTS }, { type: 'string' }] })),
  if: portrayed(z.record(z.string(), comparison), (draw) => ({
    type: 'object',
    description: 'All must hold. Compare as 3, 3+, under 3, over 3, up to 3 or 3 to 5',
    properties: Object.fromEntries(ASKABLE.map((name) => [name, {}])),
    additionalProperties: draw(comparison),
  })).optional(),
  cost: actions.optional().describe('Makes the effect optional: what its ship pays first'),
  do: actions,
  worth: decimal(0, 100).optional().describe('What pilots should count it as, in points of damage'),
});
export const effectsSchema = z
  .array(effectSchema)
  .max(Limit.Effects)
  .describe('Rules such as { when: hit, do: { thrust: -1, on: target } }');
type Written = z.infer<typeof effectSchema>;

/** Keys that designers try, and the effect that each means. */
const WISHES = new Map([
  ['overheats', '{ when: double 1, do: { disable: self } }'],
  ['overheat', '{ when: double 1, do: { disable: self } }'],
  ['on-hit', '{ when: hit, do: { thrust: -1, on: target, turns: 1 } }'],
  ['on-miss', '{ when: shot, if: { hits: 0 }, do: { check: self } }'],
]);

/** The invention's keys, but for its effects. It complains of any key that should have been one. */
export function withoutEffects(
  given: Record<string, unknown>,
  path: Path,
  complain: Complain,
): Record<string, unknown> {
  for (const key of Object.keys(given).filter((one) => WISHES.has(one)))
    complain({
      path: [...path, key],
      cause: `Unknown key "${key}".`,
      suggestion: `Write it as an effect, such as "effects: [${WISHES.get(key)}]".`,
    });
  return Object.fromEntries(Object.entries(given).filter(([key]) => key !== 'effects' && !WISHES.has(key)));
}

function readWhen(written: string, gun: Weapon | undefined): Pick<Effect, 'when' | 'faces'> {
  const moment = respelt(written, MOMENTS);
  if (/^miss(es|ed)?$/i.test(written))
    throw new Mistake(`"when" cannot be "${written}".`, 'Write "when: shot, if: { hits: 0 }".');
  if (!MOMENTS.includes(moment))
    throw new Mistake(`"when" cannot be ${JSON.stringify(written)}.`, didYouMean(written, MOMENTS));
  const [, when, face, orMore] = /^(.*?) ?(\d?)(\+?)$/.exec(moment) as unknown as [
    string,
    Effect['when'],
    string,
    string,
  ];
  if (OF_GUNS.includes(when) && !gun)
    throw new Mistake(
      `"${moment}" happens only to a gun, and this system is not one.`,
      `Use one of: ${WHENS.filter((word) => !OF_GUNS.includes(word)).join(', ')}.`,
    );
  if (['hit', 'roll', 'double'].includes(when) && gun!.sideEffect !== undefined)
    throw new Mistake(
      'This weapon rolls its dice by a rule of its own, which effects cannot see.',
      'Use "when: shot".',
    );
  if (when === 'double' && (gun!.shots ?? 1) === 1 && gun!.bands.every(({ dice = 1 }) => dice === 0 || dice === 1))
    throw new Mistake('This weapon rolls one die, so it never rolls a double.', `Use "when: roll ${face || 1}".`);
  return { when, ...(face && { faces: FACES.slice(Number(face) - 1, orMore ? undefined : Number(face)) }) };
}

/** Other ways to write the comparisons, with N for each number. */
const SAME_AS: [RegExp, string][] = [
  [/^(?:(?:>=|≥|at least) ?N|N or more|N \+)$/, 'N+'],
  [/^(?:>|more than) ?N$/, 'over N'],
  [/^(?:<|less than) ?N$/, 'under N'],
  [/^(?:(?:<=|≤|at most|within) ?N|N or less)$/, 'up to N'],
  [/^N ?\p{Pd} ?N$/u, 'N to N'],
];

/** The least and the most that pass, when there are `units` to each whole number. */
function readComparison(written: unknown, units: number): [number, number] {
  const words = String(written).trim().toLowerCase().replace(/"/g, '').replace(/\s+/g, ' ');
  const [a, b] = (words.match(/\d+(\.\d+)?/g) ?? []).map((number) => Math.min(NO_END / 2, Number(number) * units));
  const spans = new Map<string, [number, number]>([
    ['N', [Math.ceil(a), Math.floor(a)]],
    ['N+', [Math.ceil(a), NO_END]],
    ['over N', [Math.floor(a) + 1, NO_END]],
    ['under N', [0, Math.ceil(a) - 1]],
    ['up to N', [0, Math.floor(a)]],
    ['N to N', [Math.ceil(a), Math.floor(b)]],
  ]);
  const shape = words.replace(/\d+(\.\d+)?/g, 'N');
  const span = spans.get(SAME_AS.find(([other]) => other.test(shape))?.[1] ?? shape);
  if (span) return span;
  throw new Mistake(
    `${JSON.stringify(written)} is not a comparison.`,
    'Write one such as 3, 3+, under 3, over 3, up to 3 or 3 to 5.',
  );
}

function readCondition(name: string, written: unknown, known: Quantities): Condition {
  if (name === 'arc' || name === 'target.arc') return { name, least: readArcs(written), most: 0 };
  if (name !== 'roll' && !Object.hasOwn(known, name)) {
    const guess = didYouMean(name, [...Object.keys(known), ...TESTS]);
    const owned = Object.hasOwn(known, `own.${name}`) && `Write own.${name} or target.${name}.`;
    const advice = guess.nearest === undefined ? `${String(guess)} A counter needs a "set" or an "add".` : guess;
    throw new Mistake(`An "if" cannot ask about ${JSON.stringify(name)}.`, owned || advice);
  }
  const units = name === 'range' ? Inch.Units : 1;
  const [least, most] = readComparison(written, units);
  const [lowest, highest] = name === 'roll' ? [1, 6] : known[name];
  if (Math.max(least, lowest * units) > Math.min(most, highest * units))
    throw new Mistake(`"${name}" is never ${String(written)}.`, `It runs from ${lowest} to ${highest}.`);
  if (name === 'range' && /^[\d.]+"?$/.test(String(written).trim()))
    throw new Mistake(
      `Ships that move are almost never exactly ${least / units} inches apart.`,
      `Write "up to ${least / units}" for that range or less.`,
    );
  return { name, least, most };
}

function checkNames(names: string[], when: Effect['when'], gun: Weapon | undefined): void {
  if (names.includes('incoming') && when !== 'being hit')
    throw new Mistake('"incoming" is known only as the ship is hit.', 'Use "when: being hit".');
  if ((names.includes('hits') || names.includes('streak')) && (!gun || gun.sideEffect !== undefined))
    throw new Mistake('Only a gun that rolls ordinary dice has "hits" and a "streak".', 'Ask about something else.');
}

/** What the keys of one action cannot show: whether it suits its moment. */
function checkAction(action: Action, effect: Effect, gun: Weapon | undefined): void {
  const { verb, on, turns } = action;
  const { when, cost } = effect;
  checkNames(namesIn(action), when, gun);
  if (verb === 'absorb' && when !== 'being hit')
    throw new Mistake('Damage can be absorbed only as it arrives.', 'Use "when: being hit".');
  if (verb === 'rolls' && on === 'self' && !gun)
    throw new Mistake('This system is not a gun, and makes no rolls.', 'Write "on: ship" for all the ship\'s guns.');
  if (verb === 'bands' && when === 'aiming')
    throw new Mistake('The range has been measured by the time a gun is aimed.', 'Use "when: turn start".');
  if (cost.includes(action) && on === 'target')
    throw new Mistake('A cost is paid by the ship itself.', 'Write "on: ship", or move this to "do".');
  if (rollsDice(action) && (comesWithOrders(effect, action) || (verb === 'add' && cost.includes(action))))
    throw new Mistake('The pilot must know this amount before choosing.', 'Write it without dice.');
  if (when !== 'targeted') return;
  if ((verb !== 'rolls' && verb !== 'bands') || on !== 'target' || turns !== undefined || rollsDice(action))
    throw new Mistake(
      '"targeted" can change only the rolls or bands of the fire aimed at this ship, with no dice and no "turns".',
      'Write "{ rolls: -1, on: target }" or "{ bands: -25%, on: target }", or use "when: being hit".',
    );
  if (verb === 'bands' && action.amount?.kind === 'number' && action.amount.value > 0)
    throw new Mistake('"targeted" can only shrink range bands.', 'Write a change such as -25%.');
}

/** Each action, with its path from the effect. */
function listed(written: Written, key: 'cost' | 'do'): [WrittenAction, Path][] {
  const given = written[key] ?? [];
  return Array.isArray(given) ? given.map((one, index) => [one, [key, index]]) : [[given, [key]]];
}

function readEffect(written: Written, known: Quantities, gun: Weapon | undefined): Effect {
  const moment = under(['when'], () => readWhen(written.when, gun));
  const conditions = Object.entries(written.if ?? {}).map(([name, value]) =>
    under(['if', name], () => {
      checkNames([name], moment.when, gun);
      if (name === 'roll' && (moment.when === 'targeted' || written.cost))
        throw new Mistake(
          `${written.cost ? 'An effect with a cost' : '"targeted"'} cannot hang on a die.`,
          'Roll it in an effect at the turn\'s start, with "set: { luck: 1d6 }", and ask about that counter.',
        );
      return readCondition(name, value, known);
    }),
  );
  if (written.cost && moment.when === 'targeted')
    throw new Mistake(
      '"targeted" cannot have a cost.',
      'Pay at "turn start" to set a counter, and ask about it here.',
      ['cost'],
    );
  const [costs, deeds] = [listed(written, 'cost'), listed(written, 'do')];
  const read = ([one, path]: [WrittenAction, Path]): Action =>
    under(path, () => readAction(one, known, path[0] === 'cost'));
  const { worth } = written;
  const effect = {
    ...moment,
    conditions,
    cost: costs.map(read),
    actions: deeds.map(read),
    ...(worth !== undefined && { worth }),
  };
  const all = [...effect.cost, ...effect.actions];
  [...costs, ...deeds].forEach(([, path], index) => under(path, () => checkAction(all[index], effect, gun)));
  return effect;
}

/** A counter exists because some effect of the system sets it or adds to it. */
function countersIn(effects: Written[]): string[] {
  const all = effects.flatMap((effect) => [...listed(effect, 'cost'), ...listed(effect, 'do')]);
  const names = new Set(all.flatMap(([{ set, add }]) => Object.keys({ ...set, ...add })));
  if (names.size > Limit.Counters)
    throw new Mistake(`These effects keep ${names.size} counters.`, `The most is ${Limit.Counters}.`);
  return [...names].filter((name) => !ASKABLE.includes(name));
}

/** `owner` is the system’s path, and `gun` its weapon if it is one. Gives none, having complained, if any is wrong. */
export function readEffects(given: unknown, gun: Weapon | undefined, owner: Path, complain: Complain): Effect[] {
  const path = [...owner, 'effects'];
  if (isEntries(given)) {
    complain({
      path,
      cause: '"effects" must be a list.',
      suggestion: 'Start each effect with "- ", even if there is one.',
    });
    return [];
  }
  const written = validate(effectsSchema, given, path, complain) ?? [];
  const counters = attempt(path, complain, () => countersIn(written));
  if (!counters) return [];
  const known = { ...QUANTITIES, ...Object.fromEntries(counters.map((name) => [name, [0, Limit.Count] as const])) };
  const effects = written.map((one, index) => attempt([...path, index], complain, () => readEffect(one, known, gun)));
  return effects.every((one) => one !== undefined) ? effects : [];
}

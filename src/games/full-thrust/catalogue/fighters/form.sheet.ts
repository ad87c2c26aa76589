/** The standard fighter, and the keys by which a scenario varies it. */
import { didYouMean, Mistake } from '../../../../core/problems.js';
import type { Value } from '../../plan.js';
import { BEAM_FACES, type Faces } from '../../weapons/weapon.js';
import type { Keys, Options } from '../rule.js';
import { TOUGHNESSES, type FighterForm } from './form.js';

export const NEVER: Faces = [0, 0, 0, 0, 0, 0];

export const STANDARD: FighterForm = {
  cost: 18,
  cpv: 48,
  size: 6,
  move: 24,
  'secondary-move': 12,
  endurance: 6,
  toughness: 'plain',
  stealthy: false,
  'ship-die': BEAM_FACES,
  'ship-modifier': 0,
  'ship-rerolls': true,
  'ship-screens': 'beam',
  'ship-armour': 'first',
  'one-shot': false,
  'dogfight-die': BEAM_FACES,
  'dogfight-modifier': 0,
  'dogfight-rerolls': true,
  'forces-dogfight': false,
  'missile-die': [0, 0, 0, 0, 1, 1],
  'planet-based': false,
};

interface Field {
  about: string;
  wanted: string;
  accepts(value: Value): boolean;
}

const within = (value: Value, least: number, most: number): boolean =>
  typeof value === 'number' && value >= least && value <= most;

function whole(about: string, least: number, most: number): Field {
  const accepts = (value: Value): boolean => Number.isInteger(value) && within(value, least, most);
  return { about, wanted: `a whole number from ${least} to ${most}`, accepts };
}

function price(about: string): Field {
  return { about, wanted: 'a number from 0 to 10000', accepts: (value) => within(value, 0, 10000) };
}

function oneOf(about: string, choices: readonly Value[] = [true, false]): Field {
  return { about, wanted: `one of: ${choices.map(String).join(', ')}`, accepts: (value) => choices.includes(value) };
}

function die(about: string): Field {
  const accepts = (value: Value): boolean =>
    Array.isArray(value) &&
    value.length === 6 &&
    value.every((score: Value) => Number.isInteger(score) && within(score, 0, 20));
  return { about, wanted: 'six whole numbers from 0 to 20, such as [0, 0, 0, 1, 1, 2]', accepts };
}

const FIELDS = new Map<string, Field>(
  Object.entries({
    cost: price('points for the group, without its bay'),
    cpv: price('CPV for the group; by default it moves with the cost'),
    size: whole('fighters in the group', 1, 12),
    move: whole('inches of its main move', 1, 120),
    'secondary-move': whole('inches of its secondary move', 0, 120),
    endurance: whole('combat endurance factors', 1, 50),
    toughness: oneOf('how hard it is to kill: plain, screen-1, screen-2 or agile', TOUGHNESSES),
    stealthy: oneOf('long-range defence fire cannot aim at it'),
    'ship-die': die('damage to a ship for each face of a fighter’s die'),
    'ship-modifier': whole('added to its dice against ships', -3, 3),
    'ship-rerolls': oneOf('whether a 6 rerolls against ships: true, false, unscreened or unscreened-as-beam', [
      true,
      false,
      'unscreened',
      'unscreened-as-beam',
    ]),
    'ship-screens': oneOf('what screens do to it: beam or ignore', ['beam', 'ignore']),
    'ship-armour': oneOf('where its damage goes: first, half, one or ignore', ['first', 'half', 'one', 'ignore']),
    'one-shot': oneOf('it attacks a ship only once between rearmings'),
    'dogfight-die': die('kills in a dogfight for each face'),
    'dogfight-modifier': whole('added to its dice in a dogfight', -3, 3),
    'dogfight-rerolls': oneOf('whether a 6 rerolls in a dogfight'),
    'forces-dogfight': oneOf('a group that it engages cannot attack anything else'),
    'missile-die': die('salvo missiles killed for each face'),
    'planet-based': oneOf('it flies from a ground base in place of a bay'),
  } satisfies Record<keyof FighterForm, Field>),
);

/** What a design's line may change. Prices are left out, since `cost` on a variant is the bay's. */
export const FORM_KEYS: Keys = Object.fromEntries(
  [...FIELDS]
    .filter(([key]) => key !== 'cost' && key !== 'cpv')
    .map(([key, { about }]) => [key, { free: true, about }]),
);

export function checkField(key: string, value: Value): void {
  const field = FIELDS.get(key);
  if (!field)
    throw new Mistake(`A fighter type has no key "${key}".`, didYouMean(key, ['extends', ...FIELDS.keys()]), [key]);
  if (!field.accepts(value))
    throw new Mistake(`"${key}" cannot be ${JSON.stringify(value)}.`, `Write ${field.wanted}.`, [key]);
}

/** Throws a Mistake at the key of the first change that is wrong. */
export function changed(form: FighterForm, changes: Options): FighterForm {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  for (const [key, value] of given) checkField(key, value);
  const next: FighterForm = { ...form, ...Object.fromEntries(given) };
  return changes.cpv === undefined ? { ...next, cpv: Math.max(0, form.cpv + next.cost - form.cost) } : next;
}

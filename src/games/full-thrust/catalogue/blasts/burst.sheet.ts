/** How a burst is written in a scenario, for the sheets of the rules that have one. */
import { didYouMean, Mistake, under, type Path, type Problem } from '../../../../core/problems.js';
import type { Value } from '../../plan.js';
import { readRoll } from '../../weapons/reading.js';
import { readDamage } from '../../weapons/volley.js';
import type { Damage, Weapon } from '../../weapons/weapon.js';
import type { Keys, Options } from '../rule.js';
import { facesBehind, type BurstBand, type BurstForm } from './burst.js';

export const LONGEST_REACH = 90;
const MOST_BANDS = 20;

export const BURST_KEYS: Keys = {
  screens: {
    oneOf: ['ignore', 'high-dice', 'damage'],
    default: 'ignore',
    about: '`high-dice`: level 1 cancels 6s, and level 2 cancels 5s too. `damage`: each level takes 1 off each roll',
  },
  armour: { oneOf: ['first', 'half', 'one', 'ignore'], default: 'first', about: 'how much of a roll armour may stop' },
  'hurts-friends': { flag: true, default: true, about: 'whether it damages its own side' },
};

export function isWithin(value: unknown, least: number, most: number): value is number {
  return typeof value === 'number' && value >= least && value <= most;
}

/** Checks the value of a free key that should be a mapping of these names. */
export function mappingOf(value: Value, names: string[], example: string, path: Path): Options {
  if (!(value instanceof Object) || Array.isArray(value))
    throw new Mistake('This should be a set of keys.', `Write it as ${example}.`, path);
  const stray = Object.keys(value).find((key) => !names.includes(key));
  if (stray !== undefined)
    throw new Mistake(`"${stray}" is not a key here.`, didYouMean(stray, names), [...path, stray]);
  return value as Options;
}

export function checkDamage(damage: Value, screens: Value, path: Path): Damage {
  const refuse = ({ cause, suggestion }: Omit<Problem, 'path'>): never => {
    throw new Mistake(cause, suggestion, path);
  };
  const isPoints = (value: unknown): boolean => Number.isInteger(value) && isWithin(value, 0, 1000);
  const isTable = Array.isArray(damage) && damage.length === 6 && damage.every(isPoints);
  if (typeof damage !== 'string' && !isPoints(damage) && !isTable)
    refuse({
      cause: 'This is not a damage roll.',
      suggestion: 'Write a whole number, dice such as 2d6, or six faces.',
    });
  const read = typeof damage === 'string' ? under(path, () => readRoll(damage)) : (damage as Damage);
  const { dice, sides } = readDamage(read);
  if (screens === 'high-dice' && (dice !== 1 || sides !== 6))
    refuse({
      cause: 'Screens that cancel high dice need the damage to be one d6.',
      suggestion: 'Write "damage: 1d6", and give the number of dice as "strength".',
    });
  return read;
}

export function checkBands(bands: Value, screens: Value): BurstBand[] {
  const example = '{ to: 6, damage: 2d6 }';
  if (!Array.isArray(bands) || !isWithin(bands.length, 1, MOST_BANDS))
    throw new Mistake(`This should be a list of 1 to ${MOST_BANDS} bands.`, `Write each as ${example}.`, ['bands']);
  let inner = 0;
  return bands.map((band: Value, index) => {
    const path = ['bands', index];
    const { to, damage } = mappingOf(band, ['to', 'damage'], example, path);
    if (!isWithin(to, 0, LONGEST_REACH) || to <= inner)
      throw new Mistake(
        `This band's "to" must be beyond ${inner} inches, and at most ${LONGEST_REACH}.`,
        'List the bands from the centre outward.',
        path,
      );
    inner = to;
    return { to, damage: checkDamage(damage, screens, [...path, 'damage']) };
  });
}

export function burstOf(bands: BurstBand[], options: Options): BurstForm {
  return {
    bands,
    screens: options.screens,
    armour: options.armour,
    hurtsFriends: options['hurts-friends'],
  } as BurstForm;
}

/** The burst as a weapon that cannot miss, for exact odds. With `high-dice`, every band rolls as the first. */
export function strikeOf({ screens, armour }: BurstForm, bands: BurstBand[], strength: number): Weapon {
  if (screens !== 'high-dice')
    return { bands: bands.map((band) => ({ ...band, hit: 1 })), shots: strength, screens, armour };
  const [die, ...screened] = [0, 1, 2].map((level) => facesBehind(bands[0].damage, level));
  return { bands: [{ to: bands[0].to, dice: strength }], die, screens: screened, armour };
}

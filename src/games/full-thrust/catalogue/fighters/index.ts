import { ruleNumber } from '../../resolver/uses.js';
import type { Mechanics, Registration } from '../rule.js';
import { attack, fast, fighterBay, heavy, interceptor, longRange, standard, torpedo } from './book.sheet.js';
import { feintPolicy } from './feint.policy.js';
import { installFighters } from './fighters.js';
import { fighterPolicy } from './fighters.policy.js';
import { BAY } from './group.js';
import { agileFighter, planetBasedFighters, stealthFighter } from './house.sheet.js';
import { feint, starburstAttack } from './options.sheet.js';
import { starburst } from './starburst.js';
import { starburstPolicy } from './starburst.policy.js';

/** A type is only data: the bay's mechanics fly it, and count its uses under its own rule. */
const TYPES: Registration[] = [
  { id: 'standard-fighter', kind: 'system', sheet: standard },
  { id: 'interceptor-fighter', kind: 'system', sheet: interceptor },
  { id: 'attack-fighter', kind: 'system', sheet: attack },
  { id: 'torpedo-fighter', kind: 'system', sheet: torpedo },
  { id: 'fast-fighter', kind: 'system', sheet: fast },
  { id: 'long-range-fighter', kind: 'system', sheet: longRange },
  { id: 'heavy-fighter', kind: 'system', sheet: heavy },
  { id: 'planet-based-fighters', kind: 'system', sheet: planetBasedFighters },
  { id: 'stealth-fighter', kind: 'system', sheet: stealthFighter },
  { id: 'agile-fighter', kind: 'system', sheet: agileFighter },
];
const typeNumbers = new Map(TYPES.map(({ id }) => [id, ruleNumber(id)]));
const fighters: Mechanics = { install: (build) => installFighters(build, typeNumbers) };

export const FIGHTER_RULES: Registration[] = [
  { id: BAY, kind: 'system', sheet: fighterBay, mechanics: fighters, policy: fighterPolicy },
  ...TYPES,
  { id: 'feint', kind: 'option', sheet: feint, policy: feintPolicy },
  { id: 'starburst-attack', kind: 'option', sheet: starburstAttack, mechanics: starburst, policy: starburstPolicy },
];

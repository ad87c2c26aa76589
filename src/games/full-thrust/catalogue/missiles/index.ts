import type { Registration } from '../rule.js';
import { missiles } from './missiles.js';
import { missilePolicy } from './missiles.policy.js';
import { missile, nanniteMissile, planetaryMissile } from './missiles.sheet.js';
import { planets } from './planet.js';
import { planetPolicy } from './planet.policy.js';
import { planet } from './planet.sheet.js';
import { salvos } from './salvos.js';
import { salvoPolicy } from './salvos.policy.js';
import { launcher, magazine, rack } from './salvos.sheet.js';

const salvo = { kind: 'system', mechanics: salvos, policy: salvoPolicy } as const;
const large = { kind: 'system', mechanics: missiles, policy: missilePolicy } as const;

export const MISSILE_RULES: Registration[] = [
  { id: 'salvo-launcher', sheet: launcher, ...salvo },
  { id: 'magazine', kind: 'system', sheet: magazine },
  { id: 'salvo-rack', sheet: rack, ...salvo },
  { id: 'missile', sheet: missile, ...large },
  { id: 'nannite-missile', sheet: nanniteMissile, ...large },
  { id: 'planetary-defence-missile', sheet: planetaryMissile, ...large },
  { id: 'planet', kind: 'terrain', sheet: planet, mechanics: planets, policy: planetPolicy },
];

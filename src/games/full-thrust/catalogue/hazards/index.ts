import type { Registration } from '../rule.js';
import { asteroidPolicy, blackHolePolicy, energyFieldPolicy } from './anomalies.policy.js';
import { blackHoleSheet, energyFieldSheet } from './anomalies.sheet.js';
import { asteroidMechanics } from './asteroid.js';
import { asteroidSheet } from './asteroid.sheet.js';
import { blackHoleMechanics } from './black-hole.js';
import { ejectionMechanics } from './core-ejection.js';
import { ejectionPolicy } from './core-ejection.policy.js';
import { coreMechanics } from './core-systems.js';
import { coreEjectionSheet, coreSystemsSheet } from './core-systems.sheet.js';
import { energyFieldMechanics } from './energy-field.js';
import { marineMechanics } from './marine-landing-craft.js';
import { marinePolicy } from './marine-landing-craft.policy.js';
import { marineLandingCraftSheet } from './marine-landing-craft.sheet.js';
import { shipMoraleMechanics, withdrawalMechanics } from './morale.js';
import { shipMoraleSheet, withdrawalSheet } from './morale.sheet.js';

export const HAZARD_RULES: Registration[] = [
  { id: 'core-systems', kind: 'basic', sheet: coreSystemsSheet, mechanics: coreMechanics },
  {
    id: 'core-ejection',
    kind: 'option',
    sheet: coreEjectionSheet,
    mechanics: ejectionMechanics,
    policy: ejectionPolicy,
  },
  { id: 'black-hole', kind: 'terrain', sheet: blackHoleSheet, mechanics: blackHoleMechanics, policy: blackHolePolicy },
  {
    id: 'energy-field',
    kind: 'terrain',
    sheet: energyFieldSheet,
    mechanics: energyFieldMechanics,
    policy: energyFieldPolicy,
  },
  {
    id: 'marine-landing-craft',
    kind: 'system',
    sheet: marineLandingCraftSheet,
    mechanics: marineMechanics,
    policy: marinePolicy,
  },
  { id: 'ship-morale', kind: 'basic', sheet: shipMoraleSheet, mechanics: shipMoraleMechanics },
  { id: 'withdrawal', kind: 'basic', sheet: withdrawalSheet, mechanics: withdrawalMechanics },
  { id: 'asteroid', kind: 'terrain', sheet: asteroidSheet, mechanics: asteroidMechanics, policy: asteroidPolicy },
];

import type { Registration } from '../rule.js';
import { ownEffects } from './effects.js';
import { effectsPolicy } from './effects.policy.js';
import { effects } from './effects.sheet.js';

export const EFFECT_RULES: Registration[] = [
  { id: 'effects', kind: 'basic', sheet: effects, mechanics: ownEffects, policy: effectsPolicy },
];

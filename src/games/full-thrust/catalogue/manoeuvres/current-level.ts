import { settings } from '../../resolver/per-plan.js';
import { BY_ROWS_LOST } from '../../services/current-level.js';
import type { Mechanics } from '../rule.js';

export const FROM_FIRST_THRESHOLD = 'from-first-threshold';

export const byRowsLost: Mechanics = {
  inPlay: (plan) => plan.readings['current-level']?.includes(FROM_FIRST_THRESHOLD) ?? false,
  install: () => void (settings[BY_ROWS_LOST] = 1),
};

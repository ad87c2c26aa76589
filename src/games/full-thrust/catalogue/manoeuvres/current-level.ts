import { BY_ROWS_LOST } from '../../services/current-level.js';
import { NEW_ISRAEL, type WholeRule } from '../rule.js';
import { settings } from '../../resolver/per-plan.js';

const ID = 'current-level';
const FROM_FIRST_THRESHOLD = 'from-first-threshold';

export const currentLevelRule: WholeRule = {
  id: ID,
  title: 'Checks at current level',
  kind: 'basic',
  source: { document: NEW_ISRAEL, heading: 'Redlined Engines' },
  summary:
    'A check at current level fails on a 6 while the first hull row stands, on 5+ in the second row, and on 4+ after that.',
  cost: 'None.',
  reading: 'The level is that of the row now taking damage. Such checks are made even with `thresholds` off.',
  switches: {
    [FROM_FIRST_THRESHOLD]:
      'The level is that of the last row lost: no check until the first threshold, then 6, 5+ and 4+.',
  },
  inPlay: (plan) => plan.readings[ID]?.includes(FROM_FIRST_THRESHOLD) ?? false,
  install: () => void (settings[BY_ROWS_LOST] = 1),
};

import { NEW_ISRAEL, type Sheet } from '../rule.js';
import { FROM_FIRST_THRESHOLD } from './current-level.js';

export const currentLevelChecks: Sheet = {
  title: 'Checks at current level',
  source: { document: NEW_ISRAEL, heading: 'Redlined Engines' },
  summary:
    'A check at current level fails on a 6 while the first hull row stands, on 5+ in the second row, and on 4+ after that.',
  cost: 'None.',
  reading: 'The level is that of the row now taking damage. Such checks are made even with `thresholds` off.',
  switches: {
    [FROM_FIRST_THRESHOLD]:
      'The level is that of the last row lost: no check until the first threshold, then 6, 5+ and 4+.',
  },
};

/** Other ways to fire. Raking and spread are data, in the form that users write under `fire-modes`. */
import { NEW_ISRAEL, type Sheet } from '../rule.js';

const BEST_MEAN =
  'Whenever it does more damage on average, for the range, screens and modifiers. An expert also tries each ship’s fire with and without it, and so may take the surer shot.';

export const rakingFire: Sheet = {
  title: 'Raking fire',
  source: { document: NEW_ISRAEL, heading: 'Raking Fire' },
  authorStatus: 'blue',
  summary:
    'A beam die does 1 damage on 3+, or on 4+ against either screen level, and never rerolls. It cannot be sustained.',
  cost: 'Free.',
  policy: BEST_MEAN,
  fireMode: () => ({ 'applies-to': ['beam-dice'], modifier: 1, 'max-damage': 1, rerolls: false }),
};

export const spread: Sheet = {
  title: 'Spread',
  source: { document: NEW_ISRAEL, heading: 'Spread' },
  authorStatus: 'blue',
  summary: 'A torpedo gets +1 to hit, or a salvo one more missile, and each hit does a third less.',
  cost: 'Free.',
  reading:
    'Each hit does two thirds, rounded down: 2.0 on average for a d6. Nannite torpedoes, which roll no damage, cannot spread.',
  policy: BEST_MEAN,
  switches: { 'round-loss-down': 'The third that is taken off is rounded down: 2.67 on average for a d6.' },
  trial: { carrying: [{ type: 'pulse-torpedo' }] },
  fireMode: (reads) => ({
    'applies-to': ['torpedoes', 'salvos'],
    modifier: 1,
    'damage-times': 2 / 3,
    round: reads('spread', 'round-loss-down') ? 'up' : 'down',
  }),
};

export const focusedFire: Sheet = {
  title: 'Focused fire',
  source: { document: NEW_ISRAEL, heading: 'Focused Fire' },
  authorStatus: 'blue',
  summary:
    'Like weapons roll one die between them, and its damage is multiplied by their dice. Rerolls go the same way, and it can be used with raking fire.',
  cost: 'Free.',
  reading: 'The mean is unchanged and the variance larger.',
  policy:
    'When its side has under two thirds of the enemy’s strength, unless ordinary fire should finish the target. An expert also tries each ship’s fire with and without it.',
};

import { percentOf } from '../fitting.js';
import { BASE_GAME, type Sheet } from '../rule.js';

export const vapourShroud: Sheet = {
  title: 'Vapour shroud',
  source: { document: BASE_GAME, heading: 'Fleet Book 2' },
  summary:
    'A Phalon ship’s orders may shroud it for the turn. It then counts as having level-2 screens, and fires nothing, not even point defence.',
  cost: '5% of mass, at 3 points per mass.',
  reading:
    'It does whatever screens do, so it acts on fighters and plasma bolts, and adds nothing to level 2. A shrouded ship neither launches nor recovers fighters. Once out, the shroud lasts the turn even if its gland is knocked out.',
  policy:
    'It is out when the ship expects under a third of its best fire, and the shroud should stop more than the guns, bolts and point defence that it silences would do. Standing still, a ship shrouds only when it has no shot. A carrier with fighters aboard or coming home does not shroud.',
  gaps: 'Pilots weigh it by range alone, and steer as if no ship would shroud.',
  onRequest: true,
  trial: { once: true, carrying: [{ type: 'pulser', arcs: 3 }] },
  system: {
    fit(_, context) {
      const mass = percentOf(context.mass, 5);
      return { name: 'vapour shroud', mass, points: 3 * mass, worth: 3 };
    },
  },
};

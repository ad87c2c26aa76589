import { percentOf } from '../fitting.js';
import { NEW_ISRAEL, type Sheet } from '../rule.js';

export const damageShield: Sheet = {
  title: 'Damage shield',
  source: { document: NEW_ISRAEL, heading: 'Damage Shield' },
  summary:
    'Each box absorbs one point of any damage a turn, and then takes a check. If more arrives than the boxes can absorb, the generator takes one too.',
  cost: '2% of mass for each box, and at least 1 each, rounded once on the total. 3 points per mass.',
  reading:
    'It refills each turn. It absorbs reroll and needle damage too, after the damage that armour could stop. The generator is checked for being overwhelmed once a turn, and no box works without it.',
  gaps: 'Gunners do not allow for it when they choose a target.',
  trial: { once: true, dependsOn: ['current-level'] },
  system: {
    pooled: true,
    keys: { boxes: { whole: [1, 40], default: 3, about: 'its shield points' } },
    fit({ count, options }, context) {
      const points = count * Number(options.boxes);
      const mass = Math.max(points, percentOf(context.mass, 2 * points));
      const boxes = [
        { name: 'damage shield generator', worth: 6 * points },
        ...Array.from({ length: points }, () => ({ name: 'damage shield box' })),
      ];
      return { name: 'damage shield', mass, points: 3 * mass, worth: 5, boxes };
    },
  },
};

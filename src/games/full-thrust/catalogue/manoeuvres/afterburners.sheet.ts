import { Mistake } from '../../../../core/problems.js';
import { NEW_ISRAEL, type Sheet } from '../rule.js';
import { SAFE_THRUST } from './afterburners.js';

const LARGEST_HOST = 30;

export const afterburners: Sheet = {
  title: 'Afterburners',
  source: { document: NEW_ISRAEL, heading: 'Afterburners' },
  summary: `Each unit adds 1 thrust once, and the turning allowance follows the total. In a turn of more than ${SAFE_THRUST} thrust, each crew unit makes a check, and one that fails is lost with its hull box.`,
  cost: `1% of mass for every 2 units, at 1 point per mass. Only for ships of mass ${LARGEST_HOST} or less.`,
  reading:
    'Mass is rounded up once, on the total. All the units are one system at a threshold check, and they work without the main drive. Crew checks are at current level. Under vector movement the thrusters follow the total, and their points count toward the strain.',
  policy: 'When the better position is worth more than keeping the units for later.',
  trial: { once: true, largestHost: LARGEST_HOST },
  system: {
    pooled: true,
    keys: { units: { whole: [1, 100], default: 6, about: 'points of extra thrust, each used once' } },
    fit({ count, options }, context) {
      if (context.mass > LARGEST_HOST) {
        throw new Mistake(
          `Afterburners fit ships of mass ${LARGEST_HOST} or less, and this is mass ${context.mass}.`,
          'Take them out, or use a smaller hull.',
        );
      }
      const units = count * Number(options.units);
      const mass = Math.ceil((context.mass * units) / 200);
      return { name: 'afterburner', mass, points: mass, worth: mass, data: { units } };
    },
  },
};

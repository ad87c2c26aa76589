import { NEW_ISRAEL, type Sheet } from '../rule.js';
import { ID } from './grav-compensation.js';

export const gravCompensation: Sheet = {
  title: 'Grav compensation fire control',
  source: { document: NEW_ISRAEL, heading: 'Grav Compensation Fire Control' },
  summary:
    'A firecon that also lets the ship fire through its aft arc while under thrust, with 12" added to the range.',
  cost: 'Mass 2, 6 points.',
  reading:
    'The 12" is a penalty, added before stealth. One working set serves every aft weapon, with or without `aft-fire`. A shot that `aft-fire` allows anyway takes no penalty.',
  gaps: 'Pilots take the aft shots that come, but do not steer for them.',
  trial: { once: true, carrying: [{ type: 'beam', class: 3, arcs: 6 }] },
  system: {
    keys: { penalty: { whole: [0, 60], default: 12, about: 'inches added to the range astern' } },
    fit: ({ options }) => ({
      name: 'grav compensation firecon',
      mass: 2,
      points: 6,
      worth: 6,
      data: options,
      boxes: [{ rules: ['firecon', ID] }],
    }),
  },
};

import { Mistake } from '../../../../core/problems.js';
import { percentOf } from '../fitting.js';
import { NEW_ISRAEL, type Sheet } from '../rule.js';

export const schroedingersHammer: Sheet = {
  title: 'Schroedinger’s Hammer overdrive',
  source: { document: NEW_ISRAEL, heading: 'Shroedinger’s Hammer Overdrive' },
  summary:
    'The ship flies two plots, and can be fired on in either place until it fires or launches, when it picks one. If it is hurt meanwhile, it vanishes on a 2 or 12 on two dice at the end of the turn; if it loses its FTL drive, it is destroyed.',
  cinematicOnly: 'its two plots are cinematic orders',
  cost: 'A quarter of the FTL drive’s mass and cost, each rounded up. The design needs `ftl: true`.',
  reading:
    'It is part of the FTL drive, and makes no check of its own. Both plots are plain orders. Being defended against fighters or missiles counts as firing. A second plot that leaves the table is dropped.',
  policy:
    'When a wrong guess at the enemy’s bearing would cost more fire than the risks are worth. It fires from the place with the better exchange of fire.',
  gaps: 'Enemy pilots steer by one of the two places. Ordnance and blasts find only the place nearer to enemy ordnance.',
  trial: { once: true, design: { ftl: true } },
  system: {
    pooled: true,
    fit({ count }, context) {
      if (!context.entries.some(({ type }) => type === 'ftl'))
        throw new Mistake(
          'Schroedinger’s Hammer is a change to an FTL drive, and this design has none.',
          'Add "ftl: true".',
        );
      if (count > 1) throw new Mistake('A ship has only one Schroedinger’s Hammer.', 'Remove the spare.');
      const ftl = percentOf(context.mass, 10);
      return { name: 'Schroedinger’s Hammer', mass: Math.ceil(ftl / 4), points: Math.ceil(ftl / 2), worth: 0 };
    },
  },
};

import { plainType } from '../fitting.js';
import { BASE_GAME, type Sheet } from '../rule.js';

const source = { document: BASE_GAME, heading: 'Point defence' };

export const pointDefence: Sheet = {
  title: 'Point defence',
  source,
  summary:
    'Each mount fires one die a turn at one group, salvo or missile that is attacking its ship. A class-1 beam or K-gun may do so in place of firing at ships, and kills on 5 or 6. Only a 6 stops a More Thrust missile.',
  cost: 'Free.',
  reading:
    'All mounts are assigned before any is rolled, each where it should save most damage. Class-1 guns need a working firecon, and always defend when their ship is attacked. Of the ships in a plasma bolt’s burst, only the best armed and its ADFC escorts fire at it.',
  switches: {
    'all-fire-at-bolts': 'Every enemy ship in a plasma bolt’s burst may fire at it, as Project Continuum says.',
  },
};

export const pds: Sheet = {
  title: 'Point defence system',
  source,
  summary:
    'Kills one fighter or salvo missile on 4 or 5, and two on a 6, which rerolls. A 4 misses a heavy fighter. A 6 takes a point off a plasma bolt.',
  cost: 'Mass 1, 3 points.',
  system: {
    keys: {
      die: { faces: true, about: 'its kills of fighters and salvo missiles, in place of [0, 0, 0, 1, 1, 2]' },
      rerolls: { flag: true, about: 'false if its 6 earns no further die' },
    },
    fit: ({ options: { die, rerolls } }) => ({
      name: 'PDS',
      mass: 1,
      points: 3,
      worth: 1,
      ...((die ?? rerolls) !== undefined && { data: { die, rerolls } }),
    }),
  },
};

export const adfc: Sheet = {
  title: 'Area defence fire control',
  source,
  summary: 'Lets the ship’s PDS cover one other ship within 6".',
  cost: 'Mass 2, 8 points.',
  trial: { once: true },
  system: plainType({ name: 'ADFC', mass: 2, points: 8, worth: 1 }),
};

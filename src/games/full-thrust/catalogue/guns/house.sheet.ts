/** House weapons that are only data. */
import { Mistake } from '../../../../core/problems.js';
import { forwardArcs } from '../../weapons/arcs.js';
import { weaponType } from '../fitting.js';
import { NEW_ISRAEL, type Sheet } from '../rule.js';

const THREE_ARC_MOUNT = { mass: 4, cost: 12, 'extra-arc': { mass: 1, cost: 3 }, 'max-arcs': 3 };
const THREE_ARC_COST = 'Mass 4 for one arc and 1 for each further arc, up to three. 3 points per mass.';

const ortilleryMount = weaponType('anti-ship ortillery', {
  mass: 3,
  cost: 9,
  arcs: 3,
  bands: [{ to: 6, dice: 2 }],
  screens: 'ignore',
  nature: 'energy',
});

export const ortilleryAntiShip: Sheet = {
  title: 'Ortillery, anti-ship mode',
  source: { document: NEW_ISRAEL, heading: 'Ortillery Anti-ship mode' },
  summary: 'Ortillery that may also fire 2 beam dice at a ship within 6" in its front three arcs. Screens do nothing.',
  cost: 'As ortillery: mass 3, 9 points.',
  reading: 'Its price here is for fighting ships alone; bombardment is what it is bought for.',
  system: {
    ...ortilleryMount,
    fit(entry, context) {
      if ((entry.arcs ?? forwardArcs(3)) !== forwardArcs(3))
        throw new Mistake('Ortillery fires through FP, F and FS.', 'Leave the arcs out.', ['arcs']);
      return { ...ortilleryMount.fit(entry, context), rules: ['ortillery'] };
    },
  },
};

export const mesonFlechette: Sheet = {
  title: 'Meson flechette',
  source: { document: NEW_ISRAEL, heading: 'Meson Flechette' },
  summary: 'Rolls 6 beam dice out to 12", and 3 out to 24".',
  cost: THREE_ARC_COST,
  reading: 'It is one system at a threshold check.',
  trial: { line: { type: 'meson-flechette', arcs: 3 } },
  system: weaponType('meson flechette', {
    ...THREE_ARC_MOUNT,
    bands: [
      { to: 12, dice: 6 },
      { to: 24, dice: 3 },
    ],
  }),
};

export const gravitonBeam: Sheet = {
  title: 'Graviton beam',
  source: { document: NEW_ISRAEL, heading: 'Graviton Beam' },
  summary:
    'Does 1d6, less 1 for each 8" or part and 1 for each screen level. One point goes on armour and the rest on the hull. A 6 rerolls.',
  cost: THREE_ARC_COST,
  reading:
    'A bonus adds to the damage, but a natural 1 always misses. A reroll keeps the range penalty, takes no bonus, and passes screens and armour.',
  system: weaponType('graviton beam', {
    ...THREE_ARC_MOUNT,
    bands: [1, 2, 3, 4, 5].map((band) => ({ to: 8 * band, dice: 1, modifier: -band })),
    die: [1, 2, 3, 4, 5, 6],
    rerolls: true,
    screens: 'roll',
    armour: 'one',
  }),
};

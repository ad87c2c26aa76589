/** The systems that a design asks for with keys of its own: drives, screens and firecons. */
import { percentOf, plainType, screenMass } from '../fitting.js';
import { BASE_GAME, type Sheet } from '../rule.js';

export const mainDrive: Sheet = {
  title: 'Main drive',
  source: { document: BASE_GAME, heading: 'Movement' },
  summary:
    'Each point of thrust changes velocity by 1 or course by one clock point. At most half may go on turning, or all with an advanced drive.',
  cost: '5% of mass for each point of thrust, at 2 points per mass; advanced, 3.',
  reading:
    'The first hit halves thrust, rounded down, and the second removes it. A ship at rest may pivot freely while it has any thrust.',
  system: {
    fit(_, { mass: total, thrust, advancedDrive }) {
      const mass = thrust === 0 ? 0 : percentOf(total, 5 * thrust);
      return { name: 'main drive', mass, points: mass * (advancedDrive ? 3 : 2), worth: 20, fixedSize: 'a drive' };
    },
  },
};

export const ftl: Sheet = {
  title: 'FTL drive',
  source: { document: BASE_GAME, heading: 'Construction' },
  summary: 'Carries the ship between stars. It is checked at thresholds like any system.',
  cost: '10% of mass, at 2 points per mass.',
  gaps: 'Ships do not leave a fight by FTL.',
  system: {
    fit: (_, { mass }) => ({
      name: 'FTL drive',
      mass: percentOf(mass, 10),
      points: 2 * percentOf(mass, 10),
      worth: 0,
      fixedSize: 'a drive',
    }),
  },
};

export const screen: Sheet = {
  title: 'Screens',
  source: { document: BASE_GAME, heading: 'Beams, screens and armour' },
  summary:
    'Level 1 cancels beam rolls of 4, and level 2 also cuts a 6 to one point. Each level is a generator, and any beyond two are spares.',
  cost: 'Level 1 is 5% of mass and at least 3; level 2 is 10% and at least 6; a spare is 5%. 3 points per mass.',
  trial: { once: true },
  system: {
    pooled: true,
    fit({ count }, context) {
      const mass = screenMass(context.mass, count);
      return {
        name: 'screen generator',
        mass,
        points: 3 * mass,
        worth: 15,
        boxes: Array.from({ length: count }, () => ({})),
      };
    },
  },
};

export const firecon: Sheet = {
  title: 'Fire control',
  source: { document: BASE_GAME, heading: 'Arcs and fire control' },
  summary:
    'Each lets the ship engage one target a turn. Torpedoes need one of their own, unless `separate-torpedo-firecon` is off.',
  cost: 'Mass 1, 4 points.',
  trial: { once: true },
  system: plainType({ name: 'firecon', mass: 1, points: 4 }),
};

import { BASE_GAME, type Sheet } from '../rule.js';

const source = { document: BASE_GAME, heading: 'Morale' };

export const shipMoraleSheet: Sheet = {
  title: 'Ship morale',
  source,
  summary:
    'Under the `ship-morale` switch, a ship rolls at each threshold check as if it were a system, and surrenders on a failure.',
  cost: 'None.',
  reading:
    'It rolls when an attack finishes a hull row, even with `thresholds` off, and at no other check. A ship that surrenders counts as lost.',
  trial: { rules: { 'ship-morale': true } },
};

export const withdrawalSheet: Sheet = {
  title: 'Fleet withdrawal',
  source,
  summary:
    'A fleet with `withdraws-at` leaves the battle, and so loses it, once that share of its mass is gone. The book’s figure is 0.5; the default of 1 fights to the last ship. `withdraws-at-points` does the same by its points, and a fleet with both leaves at the first that it reaches.',
  cost: 'None.',
  reading:
    'Losses are counted at the end of each turn, by the whole mass or points of ships that are out of the fight for any reason. Ships that withdraw count only their damage in the share lost. If both fleets withdraw together, the fight is a draw.',
  gaps: 'The fleet leaves at once, with no pursuit.',
  fleetKeys: {
    'withdraws-at': {
      decimal: [0.01, 1],
      default: 1,
      about: 'the share of its mass that the fleet loses before it withdraws; the book’s figure is 0.5',
    },
    'withdraws-at-points': {
      decimal: [0.01, 1],
      optional: true,
      about: 'the share of its points that the fleet loses before it withdraws',
    },
  },
};

import { NEW_ISRAEL, type Sheet } from '../rule.js';

export const programmablePds: Sheet = {
  title: 'Programmable PDS',
  source: { document: NEW_ISRAEL, heading: 'Programmable PDS Modes' },
  summary:
    'A PDS that is set before the game for missile defence or for fighter defence. Either mode fires at a More Thrust missile as a class-1 beam does.',
  cost: 'Mass 1. 5 points if the mode is chosen for the game; 3 if it is fixed in the design.',
  reading: 'A chosen mode is set after seeing the enemy’s list, and is left standard unless one threat is the greater.',
  standIns: [
    'The source gives no table for PDS modes. Ours is +1 against the mode’s speciality, and as a class-1 beam against the other.',
  ],
  system: {
    keys: { mode: { oneOf: ['chosen', 'missile', 'fighter'], default: 'chosen', about: 'what it is set to stop' } },
    fit: ({ options: { mode } }) => ({
      name: 'programmable PDS',
      mass: 1,
      points: mode === 'chosen' ? 5 : 3,
      worth: 2,
      data: { mode },
    }),
  },
};

import { BASE_GAME, type Sheet } from '../rule.js';

export const vectorMovement: Sheet = {
  title: 'Vector movement',
  source: { document: BASE_GAME, heading: 'Vector movement' },
  summary:
    'Under `movement: vector`, a ship drifts by its last move whichever way it faces. Its main drive then moves it 1" along its facing for each point of thrust. Its thrusters have half as many points again: 1 to rotate to any facing, and 1 for each inch of a push to port, to starboard or astern. The line from where it started to where it ends, rounded to a whole inch, is its next drift. A salvo attacks within 3" of its marker.',
  cost: 'None.',
  reading:
    'A turn has at most one rotation and one push. Half is rounded down, but a ship with thrust 1 has 1 point for its thrusters. An advanced drive burns toward any clock point, as in Fleet Book 2, the only book that has one. Terrain meets the straight line from start to end. A rotation or a push counts as using thrust, so a carrier makes neither while it launches.',
  defaultReading: 'fleet-book-1',
  switches: {
    'fleet-book-2':
      'The thrusters and the main drive share one budget, the thrust rating, and a push is of 1" at most.',
    'six-inch-salvos': 'A salvo attacks within 6" of its marker, as under cinematic movement.',
  },
  gaps: 'Fleet Book 2’s amendment is taken from players’ accounts, not from the book. Some of them allow a second rotation, which is not modelled. Fighters and missiles move as they do under cinematic movement.',
};

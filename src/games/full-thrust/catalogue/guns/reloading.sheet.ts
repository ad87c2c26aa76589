import { INVENTIONS, type Sheet } from '../rule.js';

export const reloading: Sheet = {
  title: 'Reloading and charging',
  source: { document: INVENTIONS, heading: 'Guns that wait' },
  summary:
    'A gun with `reload: N` starts loaded, and waits N turns after each shot. One with `charge: N` starts empty, charges for N turns before each shot, and loses its charge when it is knocked out.',
  cost: 'Free.',
  reading: 'A shot at fighters or missiles empties the gun too.',
  policy:
    'A regular holds its fire when the fleets are closing, and next turn’s shot should be better by more than the delay costs. A novice fires whenever it can.',
  gaps: 'Pilots steer by the gun’s average fire, and do not time a pass to its reloading.',
};

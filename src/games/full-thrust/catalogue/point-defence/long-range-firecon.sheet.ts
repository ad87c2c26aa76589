import { plainType } from '../fitting.js';
import { NEW_ISRAEL, type Sheet } from '../rule.js';

export const longRangeFirecon: Sheet = {
  title: 'Long-range defence firecon',
  source: { document: NEW_ISRAEL, heading: 'Long Range Defense FireCon' },
  summary:
    'Lets larger weapons fire at fighters and missiles with class-1 dice, in range bands of half the width. Fighters can be hit only in the outermost band. Class-N beams take N − 1 firecons, and any other weapon one to itself.',
  cost: 'Mass 2, 8 points.',
  reading:
    'A ship’s beams share their firecons. They may fire at any enemy group or missile in their arcs, attacking or not, but not at stealth fighters. All are aimed before any point defence is rolled. Against a Torpedo/M their dice join the ship’s one roll, as a class-1 beam’s do. Weapons with limited ammunition are not used.',
  policy:
    'When the damage saved is more than the weapon would do to the ship’s likeliest target (for a novice, the nearest), and a firecon is left for that ship.',
  trial: { once: true },
  system: plainType({ name: 'long-range defence firecon', mass: 2, points: 8, worth: 2 }),
};

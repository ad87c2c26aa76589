import { weaponType } from '../fitting.js';
import { NEW_ISRAEL, type Sheet } from '../rule.js';
import { PULSE_TORPEDO } from './book.sheet.js';
import { FIRST_DAMAGE } from './nannites.js';
import { NANNITE_MEAN } from './nannites.policy.js';

export const SINGLE_TRACK = {
  'single-track':
    'Further hits make the repair harder, but add no damage. It holds for nannite torpedoes and missiles alike.',
};
const source = { document: NEW_ISRAEL, heading: 'Nannite Torpedo' };

export const nannites: Sheet = {
  title: 'Nannite invasions',
  source,
  summary:
    'A hit rolls a die. On 2-3 it does 0, 1, 2 and then 3 damage a turn; on 4-5 it starts at 1, and on 6 at 2. Half goes on armour, rounded up. One damage control success ends it and makes the ship immune. Each further hit takes 1 off that roll, but a 6 always works.',
  cost: 'Part of the nannite torpedo and missile.',
  reading:
    'The first number applies on the turn of the hit, and later ones after the ships have fired. Each hit runs its own track. Crews put an invasion before any other job but a last firecon.',
  gaps: 'Salvage is not modelled.',
};

const launcher = weaponType('nannite torpedo', {
  ...PULSE_TORPEDO,
  damage: FIRST_DAMAGE,
  sideEffect: NANNITE_MEAN / (4 / 6),
});

export const nanniteTorpedo: Sheet = {
  title: 'Nannite torpedo',
  source,
  summary:
    'Hits as a pulse torpedo does, and starts a nannite invasion. If it fails a threshold check, a 6 turns the nannites on its own ship.',
  cost: 'As a pulse torpedo.',
  reading: 'See `nannites`.',
  policy: 'Regulars and experts do not fire it at a ship that is immune.',
  switches: SINGLE_TRACK,
  system: {
    ...launcher,
    fit: (entry, context) => ({
      ...launcher.fit(entry, context),
      rules: ['nannites'],
      oddsNote: 'on the turn of the hit only',
    }),
  },
};

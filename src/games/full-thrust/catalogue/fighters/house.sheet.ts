/** The fighter types of the New Israel rules. */
import { NEW_ISRAEL, type Sheet } from '../rule.js';
import { bayType } from './bay.sheet.js';

export const stealthFighter: Sheet = {
  title: 'Stealth fighters',
  source: { document: NEW_ISRAEL, heading: 'Stealth Fighter' },
  authorStatus: 'blue',
  summary:
    'An add-on. Level 1 is a heavy fighter at which long-range defence firecons cannot fire. Level 2 (`super-stealth` in a list of types) counts as having screen 2 against point defence and fighters.',
  cost: 'A bay, and 12 points more than the group’s type; 14 with `lrdfc: true`, for games with long-range defence firecons. Level 2 is 36 more.',
  reading: 'It cannot also be heavy or agile. Level 2 hides from long-range defence too. CPV rises by the same points.',
  system: bayType('stealth-fighter', ({ level }) => [level === 2 ? 'super-stealth' : 'stealth'], {
    level: { whole: [1, 2], default: 1, about: 'the stealth level' },
  }),
};

export const agileFighter: Sheet = {
  title: 'Agile fighters',
  source: { document: NEW_ISRAEL, heading: 'Agile Fighter' },
  summary:
    'Point defence and fighters kill one only on a 6, and only interceptors reroll. They score only on a 6 themselves, rerolling against missiles and unscreened ships. A group that they engage must dogfight.',
  cost: 'A bay, and 18 points for the group (stand-in).',
  reading: 'A reroll scores on the same table: 1 on a 6. Screens take away the reroll and nothing else.',
  defaultReading: 'own-reroll',
  switches: { 'beam-reroll': 'Its reroll against a ship scores as a beam die.' },
  standIns: ['Agile fighters have no published cost, and are priced as standard fighters.'],
  system: bayType('agile-fighter', () => ['agile']),
};

export const planetBasedFighters: Sheet = {
  title: 'Planet-based fighters',
  source: { document: NEW_ISRAEL, heading: 'Planet-Based Fighter Group' },
  summary:
    'An add-on: the group flies from a planet, and spends the turn of its launch climbing. Landing costs 1 endurance; with none left it lands dead-stick and is out of the game.',
  cost: '39 points on top of the group, in place of a bay.',
  reading:
    'The base has no mass, is checked at thresholds as a bay is, and makes its design a ground installation. A climbing group cannot be attacked. Groups keep 1 endurance for landing while five or more turns remain.',
  trial: { craft: { design: { mass: 10, hull: 4, thrust: 0 }, mounts: 1 }, terrain: [{ type: 'planet' }] },
  system: bayType('planet-based-fighters', () => ['planet-based']),
};

/** Salvo launchers, their magazines, and racks. */
import { Mistake, under } from '../../../../core/problems.js';
import type { Value } from '../../plan.js';
import { readRoll } from '../../weapons/reading.js';
import type { Roll } from '../../weapons/weapon.js';
import { mount } from '../fitting.js';
import { BASE_GAME, type Entry, type Fitting, type Keys, type Sheet } from '../rule.js';
import { Salvo, salvoMean, salvoStrike } from './salvo-odds.js';

const source = { document: BASE_GAME, heading: 'Salvo missiles' };
const SALVO_KEYS: Keys = {
  range: { whole: [1, 80], default: 24, about: 'inches to the marker' },
  'extended-range': { whole: [1, 80], default: 36, about: 'inches to the marker of an extended-range salvo' },
  damage: { free: true, default: '1d6', about: 'the damage of each missile' },
};
const POINTS_PER_MASS = 3;
/** Pilots plan on a salvo's meeting this much point defence. */
const USUAL_DICE = 2;

const POLICY =
  'A regular aims where it expects the target, and puts further markers to either side of a nimble one; under vector movement it leads most of them along the target’s facing. It picks the ship by the chance of a hit and by what a volley would take from it after point defence and ADFC cover, and holds a salvo that is worth under about half of the best sure hit. A novice’s marker goes where the target would be if it flew straight on, or a little short of that if it is fast and can brake hard. It keeps a salvo back if enough are on their way to kill the ship, and a last salvo also if it would fall well behind or beside it. `always` launches at anything that it might reach.';

export function damageKey(value: Value): Roll {
  if (typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= 200) return value;
  if (typeof value === 'string') return under(['damage'], () => readRoll(value));
  throw new Mistake('This is not a damage roll.', 'Write a number up to 200, or dice such as 1d6.', ['damage']);
}

function fitMount(name: string, mass: number, { arcs, options }: Entry, extended: boolean, stamina: number): Fitting {
  const damage = damageKey(options.damage);
  const reach = Number(options[extended ? 'extended-range' : 'range']);
  return {
    name,
    ...mount(name, { mass, cost: POINTS_PER_MASS * mass, arcs: 3 }, arcs),
    worth: 4 * mass,
    menace: { bands: [{ to: reach, mean: stamina * salvoMean(damage, USUAL_DICE, true) }], limited: true },
    strike: salvoStrike(damage, reach),
    oddsNote: 'if the marker finds the ship, and before point defence',
    data: { damage, range: options.range, 'extended-range': options['extended-range'], extended },
  };
}

export const launcher: Sheet = {
  title: 'Salvo missile launcher',
  source,
  summary:
    'Once a turn, before ships move, it places a marker within 24" (extended range, 36"). The salvo then attacks the nearest enemy within 6" of the marker, or 3" under vector movement: 1d6 missiles lock on, point defence takes some away, and each of the rest does 1d6. Screens do nothing, and half the damage passes armour.',
  cost: 'Mass 3 and 9 points, for three arcs. It needs a magazine.',
  reading:
    'It needs a working firecon, but does not use it up, and may not launch aft. Magazines are dealt out to launchers in the order listed. A fire mode is chosen at launch, and its modifier adds to the missiles that lock on, up to six.',
  policy: POLICY,
  trial: { with: [{ type: 'magazine', salvos: 3 }] },
  system: {
    keys: SALVO_KEYS,
    hasArcs: true,
    fit(entry, { entries }) {
      // A variant of the magazine has its own name, but the same key.
      const magazines = entries.filter(({ options }) => options.salvos !== undefined);
      // `odds` fits a launcher to no ship at all.
      const onShip = entries.some(({ type }) => type === 'main-drive');
      if (onShip && magazines.length === 0)
        throw new Mistake('A salvo launcher needs a magazine.', 'Add "{ type: magazine, salvos: 3 }".');
      const extended = magazines.some(({ options }) => options.extended === true);
      return fitMount('salvo launcher', 3, entry, extended, 1);
    },
  },
  measures: {
    'salvo-damage': {
      keys: {
        pds: { whole: [0, Salvo.MostDice], default: 0, about: 'PDS that fire at the salvo' },
        damage: SALVO_KEYS.damage,
      },
      value: ({ pds, damage }, { switches }) => salvoMean(damageKey(damage), Number(pds), switches.rerolls),
    },
  },
};

export const magazine: Sheet = {
  title: 'Salvo magazine',
  source,
  summary: 'Holds salvos for one or more launchers. If it is knocked out, they are lost for good.',
  cost: 'Mass 2 for each salvo, or 3 at extended range. 3 points per mass.',
  reading: 'For a mixed load, write two lines. Each is checked at thresholds by itself.',
  trial: { with: [{ type: 'salvo-launcher' }] },
  system: {
    keys: {
      salvos: { whole: [1, 200], default: 3, about: 'the salvos that it holds' },
      extended: { flag: true, about: 'they are extended-range salvos' },
    },
    fit({ options: { salvos, extended = false } }) {
      const mass = Number(salvos) * (extended ? 3 : 2);
      return { name: 'magazine', mass, points: POINTS_PER_MASS * mass, worth: 0, data: { salvos, extended } };
    },
  },
};

export const rack: Sheet = {
  title: 'Salvo missile rack',
  source,
  summary: 'Holds one salvo, which flies as a launcher’s does. If the rack is knocked out, the salvo is lost for good.',
  cost: 'Mass 4, or 5 at extended range, for three arcs. 3 points per mass.',
  policy: POLICY,
  system: {
    keys: { ...SALVO_KEYS, extended: { flag: true, about: 'it holds an extended-range salvo' } },
    hasArcs: true,
    fit(entry) {
      const extended = entry.options.extended === true;
      return fitMount('salvo rack', extended ? 5 : 4, entry, extended, 1 / 2);
    },
  },
};

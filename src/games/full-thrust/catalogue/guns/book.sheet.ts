/** The base game's direct-fire weapons. */
import type { Band, WeaponForm } from '../../weapons/weapon.js';
import { weaponType } from '../fitting.js';
import { BASE_GAME, type Sheet, type SystemType } from '../rule.js';

const TORPEDO_BANDS: Band[] = [2, 3, 4, 5, 6].map((hit) => ({ to: 6 * (hit - 1), hit }));

function beamForm(size: number): WeaponForm {
  const bands = Array.from({ length: size }, (_, band) => ({ to: 12 * (band + 1), dice: size - band }));
  if (size === 1) return { mass: 1, cost: 3, arcs: 6, bands };
  if (size === 2) return { mass: 2, cost: 6, arcs: 3, 'extra-arc': { mass: 1, cost: 3, arcs: 3 }, bands };
  const mass = 2 ** (size - 1);
  return { mass, cost: 3 * mass, arcs: 1, 'extra-arc': { mass: mass / 4, cost: (3 * mass) / 4 }, bands };
}

/** A weapon that comes in classes. The smallest can also defend its ship. */
function byClass(name: string, form: (size: number) => WeaponForm): SystemType {
  const type = weaponType(
    (options) => `class-${Number(options.class)} ${name}`,
    (options) => form(Number(options.class)),
    { class: { whole: [1, 7], about: 'its class' } },
  );
  return {
    ...type,
    fit: (entry, context) => ({
      ...type.fit(entry, context),
      data: entry.options.class === 1 ? { defends: name } : undefined,
    }),
  };
}

export const beam: Sheet = {
  title: 'Beam battery',
  source: { document: BASE_GAME, heading: 'Beams, screens and armour' },
  summary:
    'A class-N beam rolls N dice out to 12", and one fewer for each further 12". A 4 or 5 does 1 damage, and a 6 does 2 and rerolls.',
  cost: 'Class 1: mass 1, all round. Class 2: mass 2 for three arcs, 3 for six. Class 3: mass 4 for one arc, doubling with each class, and a quarter more for each further arc. 3 points per mass.',
  reading: 'A range on the edge of a band is in the nearer band. Rerolls ignore screens and armour.',
  trial: { line: { type: 'beam', class: 3, arcs: 3 } },
  system: byClass('beam', beamForm),
};

export const PULSE_TORPEDO: WeaponForm = {
  mass: 4,
  cost: 12,
  'extra-arc': { mass: 1, cost: 3 },
  'max-arcs': 3,
  bands: TORPEDO_BANDS,
  damage: '1d6',
  armour: 'half',
  firecon: 'torpedo',
};

export const pulseTorpedo: Sheet = {
  title: 'Pulse torpedo',
  source: { document: BASE_GAME, heading: 'Other direct-fire weapons' },
  summary:
    'Hits on 2+ out to 6", and on one more for each further 6", for 1d6 damage. Screens do nothing, and half the damage passes armour.',
  cost: 'Mass 4 for one arc and 1 for each further arc, up to three. 3 points per mass.',
  reading: 'Each hit is split with armour by itself, and the odd point goes on armour.',
  system: weaponType('pulse torpedo', PULSE_TORPEDO),
};

function kGunForm(size: number): WeaponForm {
  const damage = [1, 2, 3, 4, 5, 6].map((roll) => (roll <= size && roll < 6 ? 2 * size : size));
  const mass = size < 3 ? size + 1 : 3 * size - 4;
  const arcs = size === 1 ? { arcs: 6 } : size === 2 ? { 'extra-arc': { mass: 1, cost: 4 }, 'max-arcs': 2 } : {};
  return { mass, cost: 4 * mass, ...arcs, bands: TORPEDO_BANDS, damage, armour: 'one' };
}

export const kGun: Sheet = {
  title: 'K-gun',
  source: { document: BASE_GAME, heading: 'Fleet Book 2' },
  summary:
    'Hits as a pulse torpedo does, for damage equal to its class. A second die at or under the class doubles that, but a 6 never does. One point goes on armour. Class 1 can be used for point defence.',
  cost: 'Class 1: mass 2, all round. Class 2: mass 3, or 4 for two arcs. Class 3: mass 5, and 3 more for each class above. 4 points per mass.',
  trial: { line: { type: 'k-gun', class: 3 } },
  system: byClass('K-gun', kGunForm),
};

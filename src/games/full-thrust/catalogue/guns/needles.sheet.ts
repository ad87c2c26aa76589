import type { WeaponForm } from '../../weapons/weapon.js';
import { weaponType } from '../fitting.js';
import { BASE_GAME, NEW_ISRAEL, type Sheet } from '../rule.js';

const NEEDLE_FORM: WeaponForm = {
  mass: 2,
  cost: 6,
  bands: [{ to: 12, dice: 1 }],
  die: [0, 0, 0, 0, 1, 1],
  armour: 'ignore',
  firecon: 'needle',
  nature: 'energy',
  sideEffect: 3,
};

export const needleBeam: Sheet = {
  title: 'Needle beam',
  source: { document: BASE_GAME, heading: 'Other direct-fire weapons' },
  summary:
    'Rolls one die out to 12" at a named system, under a firecon of its own. A 5 or 6 does 1 damage past screens and armour, and a 6 also wrecks the system for good.',
  cost: 'Mass 2, 6 points, one arc.',
  reading: 'Needles that aim at the same system share a firecon. All are aimed before any is rolled.',
  policy:
    'They aim at the target’s last firecon, or else whatever it would miss most. Regulars and experts use spare firecons to spread them over several systems.',
  system: weaponType('needle beam', NEEDLE_FORM),
};

export const heavyNeedleBeam: Sheet = {
  title: 'Heavy needle beam',
  source: { document: NEW_ISRAEL, heading: 'Heavy Needle Beam' },
  summary:
    'Two needle dice at one system out to 12", and one out to 24". Two 6s destroy a main drive outright; against anything else they add 1 damage and a beam reroll.',
  cost: 'Mass 5, 15 points, one arc.',
  reading:
    'The extra point is on top of the two that the needles do. It and the reroll need natural 6s, whatever the modifier. Its odds are for a target other than the drive.',
  system: weaponType('heavy needle beam', {
    ...NEEDLE_FORM,
    mass: 5,
    cost: 15,
    bands: [
      { to: 12, dice: 2 },
      { to: 24, dice: 1 },
    ],
    doubleSix: true,
  }),
};

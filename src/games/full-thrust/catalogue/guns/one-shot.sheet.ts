/** Weapons that run dry. */
import { Mistake } from '../../../../core/problems.js';
import { Arc, covers } from '../../weapons/arcs.js';
import { BEAM_FACES } from '../../weapons/weapon.js';
import { weaponType } from '../fitting.js';
import { BASE_GAME, type Sheet } from '../rule.js';

export const holdingFire: Sheet = {
  title: 'Holding fire',
  source: { document: BASE_GAME, heading: 'Other direct-fire weapons' },
  summary: 'A ship need not fire a weapon that has limited ammunition.',
  cost: 'Free.',
  policy:
    'In moving fights, the last four rounds wait for a band that does 60% of the weapon’s best, and scatterguns wait for any enemy ordnance. Everything is fired once two hull rows are gone or time is running out. Regulars and experts judge each target by its own range, keep those rounds from a wreck while a sound enemy is left, and spend no more of them than a kill needs. They wait for nothing while the guns that bear on them could destroy them.',
};

const pack = weaponType('submunition pack', {
  mass: 1,
  cost: 3,
  bands: [
    { to: 6, dice: 3 },
    { to: 12, dice: 2 },
    { to: 18, dice: 1 },
  ],
  screens: 'ignore',
  ammo: 1,
});

export const submunition: Sheet = {
  title: 'Submunition pack',
  source: { document: BASE_GAME, heading: 'Other direct-fire weapons' },
  summary: 'One use: 3 beam dice out to 6", 2 to 12" and 1 to 18". Screens do nothing.',
  cost: 'Mass 1, 3 points, one arc other than aft.',
  system: {
    ...pack,
    fit(entry, context) {
      if (covers(entry.arcs ?? 0, Arc.A))
        throw new Mistake('A submunition pack cannot face aft.', 'Choose another arc.', ['arcs']);
      return pack.fit(entry, context);
    },
  },
};

const ALIEN = { document: BASE_GAME, heading: 'Fleet Book 2' };

export const mkp: Sheet = {
  title: 'Multiple kinetic penetrator pack',
  source: ALIEN,
  summary: 'One use, out to 12": a 4 or 5 is one hit and a 6 is two. Each does 4 damage, of which 1 goes on armour.',
  cost: 'Mass 1, 4 points, one arc.',
  system: weaponType('MKP pack', {
    mass: 1,
    cost: 4,
    bands: [{ to: 12, dice: 1 }],
    die: BEAM_FACES,
    damage: 4,
    armour: 'one',
    ammo: 1,
  }),
};

export const scattergun: Sheet = {
  title: 'Scattergun',
  source: ALIEN,
  summary:
    'One use, all round, out to 6". It kills 1d6 fighters or salvo missiles, or half as many heavy fighters. Against a ship or plasma bolt, a 4 or 5 does 1 and a 6 does 2. It can cover another ship, but a 1 then does that ship 1 damage.',
  cost: 'Mass 1, 5 points.',
  reading: 'Any roll kills a More Thrust missile.',
  system: weaponType('scattergun', {
    mass: 1,
    cost: 5,
    arcs: 6,
    bands: [{ to: 6, dice: 1 }],
    die: BEAM_FACES,
    ammo: 1,
  }),
};

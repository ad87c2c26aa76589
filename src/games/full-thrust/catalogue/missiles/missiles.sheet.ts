/** More Thrust missiles, and the two house rules built on them. */
import { Mistake } from '../../../../core/problems.js';
import { Firepower } from '../../resolver/contacts.js';
import { ALL_ARCS, forwardArcs } from '../../weapons/arcs.js';
import { meanDamage } from '../../weapons/volley.js';
import { NANNITE_MEAN } from '../guns/nannites.policy.js';
import { SINGLE_TRACK } from '../guns/nannites.sheet.js';
import { BASE_GAME, NEW_ISRAEL, type Fitting, type Keys, type Options, type Sheet } from '../rule.js';
import { Warhead } from './missile-flight.js';
import type { MissileData } from './missiles.js';
import { missileVolley, warheadWeapon } from './salvo-odds.js';
import { damageKey } from './salvos.sheet.js';

/** An EMP does no damage: pilots and point defence rate it as they do a normal warhead. */
const WARHEADS = {
  normal: { warhead: Warhead.Normal, damage: '2d6', prefix: '' },
  emp: { warhead: Warhead.Emp, damage: '2d6', prefix: 'EMP ' },
  needle: { warhead: Warhead.Needle, damage: '1d6', prefix: 'needle ' },
  nannite: { warhead: Warhead.Nannite, damage: 1, prefix: 'nannite ' },
};

const WARHEAD_KEYS: Keys = {
  warhead: { oneOf: ['normal', 'emp', 'needle'], default: 'normal', about: 'what it carries' },
  damage: { free: true, about: 'its damage, in place of 2d6, or of a needle warhead’s 1d6' },
};

function flightKeys(speed: number, least: number): Keys {
  return {
    speed: { whole: [1, 48], default: speed, about: 'inches a turn' },
    endurance: { whole: [least, 6], default: 3, about: 'the turns that it lasts' },
  };
}

const POLICY =
  'A regular launches once it has a fair chance of catching a ship that is not already doomed, shares its missiles out afresh each turn, and stops them short of a ship that they cannot yet reach. It steers its own ships out of the reach of enemy missiles where it can. A novice launches when it should catch a ship with room for dodging, sends no more than should kill that ship, and never dodges. `always` launches at anything that it might reach.';

function fitMissile(name: string, options: Options, planetary: boolean): Fitting {
  const { warhead, prefix, damage: usual } = WARHEADS[options.warhead as keyof typeof WARHEADS];
  if (warhead === Warhead.Emp && options.damage !== undefined)
    throw new Mistake('An EMP warhead does no damage.', 'Leave "damage" out.', ['damage']);
  const damage = damageKey(options.damage ?? usual);
  const harm = warhead === Warhead.Nannite ? NANNITE_MEAN : meanDamage(missileVolley(damage));
  const [speed, endurance] = [Number(options.speed), Number(options.endurance)];
  const reach = speed * (endurance - Number(planetary));
  const data: MissileData = { warhead, damage, harm, speed, endurance, planetary };
  // A planet will not come to its attackers, so they must not wait outside its reach: it looks as bad everywhere.
  const feared = planetary ? Firepower.Ranges : Math.ceil((2 * reach) / 3);
  const rolls = warhead === Warhead.Normal || warhead === Warhead.Needle;
  return {
    name: prefix + name,
    mass: 2,
    points: 6,
    worth: 0,
    // It leaves dead ahead, but can come round to either bow. It is one shot, spread over two turns of a gun's fire.
    arcs: planetary ? ALL_ARCS : forwardArcs(3),
    menace: { bands: [{ to: feared, mean: harm / 2 }], limited: true, homing: true },
    ...(rolls && {
      strike: warheadWeapon(damage, reach),
      oddsNote: 'if it reaches the ship, and before point defence',
    }),
    data,
  };
}

export const missile: Sheet = {
  title: 'More Thrust missile',
  source: { document: BASE_GAME, heading: 'More Thrust missiles' },
  summary:
    'One use. It leaves dead ahead and moves before ships, up to 18" a turn for three turns, turning up to 2 points half-way. It may attack a ship that ends within 6", and point defence needs a 6. A normal warhead does 2d6. An EMP rolls a die less screens: on 3-4 each system is lost on 5+, and on 5-6 on 4+. A needle warhead does 1d6, and on 4+ knocks out a chosen system.',
  cost: 'Mass 2, 6 points.',
  reading:
    'It moves in the turn of its launch, and needs no firecon. Half its damage passes armour. One that fails a threshold check cannot be repaired. It attacks in any direction: a page-by-page digest of More Thrust (page 3) sets no arc. Another second-hand account of that book bars the missile’s rear arc, which is the switch.',
  policy: POLICY,
  switches: {
    'not-astern':
      'It cannot attack a ship in its own aft arc. Nor can nannite and planetary defence missiles, except by a reaction move.',
  },
  system: {
    keys: { ...WARHEAD_KEYS, ...flightKeys(18, 1) },
    fit: ({ options }) => fitMissile('missile', options, false),
  },
};

export const nanniteMissile: Sheet = {
  title: 'Nannite missile',
  source: { document: NEW_ISRAEL, heading: 'Nannite Missile' },
  summary: 'Flies as a More Thrust missile. A hit rolls on the nannite table, as a nannite torpedo’s does.',
  cost: 'Mass 2, 6 points.',
  reading: 'See `nannites` and `missile`.',
  policy: POLICY,
  switches: SINGLE_TRACK,
  trial: { dependsOn: ['missile'] },
  system: {
    keys: flightKeys(18, 1),
    fit: ({ options }) => ({
      ...fitMissile('missile', { ...options, warhead: 'nannite' }, false),
      rules: ['nannites'],
    }),
  },
};

export const planetaryMissile: Sheet = {
  title: 'Planetary defence missile',
  source: { document: NEW_ISRAEL, heading: 'Planetary Defense Missile' },
  summary:
    'A More Thrust missile fired from a planet. It spends its first turn climbing. On its second it turns up to 2 points and moves up to 24". Its last endurance goes on a reaction move after ships move (6" any way, or 12" within its forward 60°), or on another such move next turn.',
  cost: 'Mass 2, 6 points, with its launcher.',
  reading:
    'It is fitted to a design of thrust 0, which becomes a ground installation and needs a `planet`. It cannot attack or be attacked while it climbs. The design pays for its own mass and hull boxes as a ship does, on top of the missiles’ price.',
  policy: `${POLICY} It makes a reaction move whenever that brings its target within reach.`,
  gaps: 'The salvo variant is only a heading in the source. Attackers fly straight in: they neither draw its fire nor stand off.',
  trial: {
    craft: { design: { mass: 30, hull: 4, thrust: 0 }, mounts: 12 },
    terrain: [{ type: 'planet' }],
    dependsOn: ['missile'],
  },
  system: {
    keys: { ...WARHEAD_KEYS, ...flightKeys(24, 2) },
    fit: ({ options }) => fitMissile('planetary defence missile', options, true),
  },
};

/** Weapons that run dry, and when to fire them. */
import { note, tracing } from '../../../../core/trace.js';
import type { Build, BuiltSystem } from '../../compile/build.js';
import { Arc, covers } from '../../weapons/arcs.js';
import { Mistake } from '../../../../core/problems.js';
import { rangeBetween } from '../../resolver/geometry.js';
import { onActivation, listen } from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { ready } from '../../resolver/ships.js';
import { Fight, Inch, Ship, shipField, state, System, tables, type ShipAt } from '../../resolver/state.js';
import { chooses, countUse, ruleNumber } from '../../resolver/uses.js';
import { nearestEnemy } from '../../pilots/pilot.js';
import { meanDamage, volleyOf } from '../../weapons/volley.js';
import { BEAM_FACES, reachOf } from '../../weapons/weapon.js';
import { weaponType } from '../fitting.js';
import { BASE_GAME, type WholeRule } from '../rule.js';

const HOLD = ruleNumber('holding-fire');
/** The ship's first Hoard in `tables`. */
const HOARDS = shipField();
/** A band is worth a round if it does this much of the weapon's best. */
const GOOD_ENOUGH = 0.6;
/** With more rounds than this, running dry is unlikely to matter. */
const PLENTY = 4;

const enum Hoard {
  Next,
  System,
  /** It is held beyond this range, and out to its reach. */
  GoodRange,
  Reach,
}

function holdFire(ship: ShipAt): void {
  const enemy = state[ship + HOARDS] === 0 ? 0 : nearestEnemy(ship);
  if (enemy === 0) return;
  const range = rangeBetween(ship, enemy);
  for (let hoard = state[ship + HOARDS]; hoard !== 0; hoard = tables[hoard + Hoard.Next]) {
    const system = tables[hoard + Hoard.System];
    if (!ready(system) || range <= tables[hoard + Hoard.GoodRange] || range > tables[hoard + Hoard.Reach]) continue;
    const rounds = state[system + System.Ammo];
    if (
      !chooses(
        HOLD,
        ship,
        state[ship + Ship.RowsLost] < 2 && rounds <= Math.min(PLENTY, state[Fight.Turns] - state[Fight.Turn]),
      )
    )
      continue;
    state[system + System.BusyTurn] = state[Fight.Turn];
    countUse(HOLD, ship);
    if (tracing()) note(`${nameOf(ship)} saves its ${nameOf(system)} for a better moment.`);
  }
}

function goodRange(build: Build, { plan, ship }: BuiltSystem): number {
  const weapon = plan.weapon!;
  const ordnance = build.ships.some(
    ({ side, design }) => side !== ship.side && design.systems.some((system) => system.menace),
  );
  if (plan.rules[0] === 'scattergun' && ordnance) return -1;
  const means = weapon.bands.map((band) => meanDamage(volleyOf(weapon, band, { screens: 0, rerolls: true })));
  return weapon.bands[means.findLastIndex((mean) => mean >= GOOD_ENOUGH * Math.max(...means))].to * Inch.Units;
}

const holdingFire: WholeRule = {
  id: 'holding-fire',
  title: 'Holding fire',
  kind: 'basic',
  source: { document: BASE_GAME, heading: 'Other direct-fire weapons' },
  summary: 'A ship need not fire a weapon that has limited ammunition.',
  cost: 'Free.',
  policy:
    'In moving fights, the last four rounds wait for a band that does 60% of the weapon’s best, and scatterguns wait for any enemy ordnance. Everything is fired once two hull rows are gone or time is running out.',
  inPlay: ({ movement, sides }) =>
    movement !== 'none' &&
    sides.some(({ ships }) => ships.some(({ design }) => design.systems.some(({ weapon }) => weapon?.ammo))),
  install(build) {
    for (const system of build.ships.flatMap((ship) => ship.systems).filter(({ plan }) => plan.weapon?.ammo)) {
      const hoards = system.ship.at + HOARDS;
      state[hoards] = build.table([
        state[hoards],
        system.at,
        goodRange(build, system),
        reachOf(system.plan.weapon!) * Inch.Units,
      ]);
    }
    listen(onActivation, holdFire);
  },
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

const submunition: WholeRule = {
  id: 'submunition',
  title: 'Submunition pack',
  kind: 'system',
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

const mkp: WholeRule = {
  id: 'mkp',
  title: 'Multiple kinetic penetrator pack',
  kind: 'system',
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

const scattergun: WholeRule = {
  id: 'scattergun',
  title: 'Scattergun',
  kind: 'system',
  source: ALIEN,
  summary:
    'One use, all round, out to 6". It kills 1d6 fighters or salvo missiles, or half as many heavy fighters. Against a ship or plasma bolt, a 4 or 5 does 1 and a 6 does 2. It can cover another ship, but a 1 then does that ship 1 damage.',
  cost: 'Mass 1, 5 points.',
  reading: 'Any roll kills a More Thrust missile.',
  trial: { against: ['missile', 'carrier'] },
  system: weaponType('scattergun', {
    mass: 1,
    cost: 5,
    arcs: 6,
    bands: [{ to: 6, dice: 1 }],
    die: BEAM_FACES,
    ammo: 1,
  }),
};

export const ONE_SHOT_RULES = [holdingFire, submunition, mkp, scattergun];

import type { SystemPlan } from '../../plan.js';
import type { Band, Mounting } from '../../weapons/weapon.js';
import { weaponType } from '../fitting.js';
import { BASE_GAME, type Options, type Sheet } from '../rule.js';

const BANDS: Record<string, Band[]> = {
  close: [{ to: 12, dice: 6 }],
  medium: [{ to: 24, dice: 2 }],
  long: [{ to: 36, dice: 1 }],
};
export const SETTINGS = Object.keys(BANDS);
const USUAL = 'close';
const MOUNT: Mounting = { mass: 2, cost: 10, 'extra-arc': { mass: 1, cost: 5, upTo: [3, 6] } };

const settingOf = ({ setting = USUAL }: Options): string => String(setting);
const nameFor = (setting: string): string => `${setting}-range pulser`;

const gun = weaponType(
  (options) => nameFor(settingOf(options)),
  (options) => ({ ...MOUNT, bands: BANDS[settingOf(options)] }),
  {
    setting: {
      oneOf: SETTINGS,
      optional: true,
      about: `its range for the whole fight; left out, the fleet’s \`pulsers\`, or else ${USUAL}`,
    },
  },
);

function setTo(setting: string, system: SystemPlan): SystemPlan {
  if (!system.data?.unset) return system;
  return { ...system, name: nameFor(setting), weapon: { ...system.weapon, bands: BANDS[setting] } };
}

export const pulser: Sheet = {
  title: 'Pulser',
  source: { document: BASE_GAME, heading: 'Fleet Book 2' },
  summary:
    'A Phalon gun, set before the fight for close range (6 beam dice out to 12"), medium (2 out to 24") or long (1 out to 36"). On any setting it may roll one PDS die in place of firing at ships.',
  cost: 'Mass 2 for one arc, 3 for three and 4 for six. 5 points per mass. The setting is free.',
  reading:
    'As point defence it keeps to its arcs, aft included, needs no firecon, and can cover a friend through an ADFC. Two arcs cost as much as three, and four or five as much as six. A variant of your own ignores the fleet’s `pulsers`.',
  policy:
    'It defends when that should save more than half the damage that its best shot at a ship would do this turn. Under `always` it defends whenever it can.',
  gaps: 'Pilots do not choose its setting to suit the enemy. Against a Torpedo/M it always defends.',
  onRequest: true,
  trial: { line: { type: 'pulser', arcs: 3 } },
  fleetKeys: {
    pulsers: { oneOf: SETTINGS, optional: true, about: 'the setting of each pulser whose line gives none' },
  },
  prepare: (design, { pulsers }) =>
    pulsers === undefined
      ? design
      : { ...design, systems: design.systems.map((system) => setTo(String(pulsers), system)) },
  system: {
    ...gun,
    fit(entry, context) {
      const fitting = gun.fit(entry, context);
      if (entry.type !== 'pulser' || entry.options.setting !== undefined) return fitting;
      const standIn = `Pulsers are set for ${USUAL} range, unless their line gives a "setting" or their fleet gives "pulsers". The book leaves that choice to the player.`;
      return { ...fitting, data: { unset: true }, standIns: [standIn] };
    },
  },
};

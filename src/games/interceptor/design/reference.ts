/** Interceptor's entries in `rules`. */
import type { RuleSheet } from '../../../core/game.js';
import { PROCEDURES, weaponProcedures } from '../data/procedures.js';
import { ERRATA_SHIPS, SHIPS } from '../data/ships.js';
import { WEAPONS, type Published } from '../data/weapons.js';
import type { WeaponEntry } from '../input/schema.js';
import { inherit, standIn } from './inherit.js';

const ERRATA = 'Interceptor errata';

function sheet(id: string, title: string, heading: string, summary: string, more: Partial<RuleSheet> = {}): RuleSheet {
  return {
    ...{ id, title, kind: 'rule', origin: 'base', source: { document: ERRATA, heading }, authorStatus: null, summary },
    ...{ cost: 'None', usage: 'Always in play', keys: [], reading: null, policy: null, switches: [] },
    ...{ defaultReading: null, standIns: [], gaps: null },
    ...more,
  };
}

const RULES = [
  sheet(
    'construction-limits',
    'Construction limits',
    'Construction Work Sheet',
    'At most three engines, and a hardpoint for each full 20 tons of a fighter or 100 of a patrol craft. Power sets the class of a fighter.',
    {
      usage: '`check` applies them',
      reading: 'Too many hardpoints is a warning, since published ships break the limit.',
      gaps: 'Costs and Thrust are given, not worked out from parts.',
    },
  ),
  sheet(
    'lock-on-attempt',
    'Five weapons, and lock-on retries',
    'Missile Lock-ons',
    'Each of the crew uses five weapons a turn. A failed lock-on may be tried again, and each try is one of the five.',
    {
      reading: 'Guns and lock-ons share one allowance, pooled over the living crew. Only a guided missile tries again.',
      policy: 'The highest mean damage goes first, unless the fleet’s `priority` is `missiles` or `guns`.',
    },
  ),
  sheet(
    'turret-launch',
    'Turrets and their missiles',
    'Turret Fired Missiles',
    'A turret faces any hexside once its ship has moved. A missile fired to the side or rear starts in the next hex at speed 0.',
    {
      usage: '`mount: turret`, `left-turret` or `right-turret`',
      reading: 'A turret that faces forward launches as the bow does. Patrol craft follow the rule for fighters.',
      policy: 'Turrets follow the nearest enemy.',
      standIns: ['The shapes of the arcs.', PROCEDURES.flight.text],
    },
  ),
  sheet('ecm', 'ECM does not stack', 'Page 29', 'Only one pod or ECM missile counts in a turn.', {
    reading: 'The defender’s best counts, and only against guided missiles.',
    policy: 'An ECM missile is spent when a missile attacks, and covers that turn.',
    standIns: [PROCEDURES.ecm.text],
  }),
  sheet(
    'same-hex',
    'Occupying the same hex',
    'Occupying The Same Hex',
    'Ships in one hex fire only when in line. Speed, heading and the hex of a patrol craft decide who fires, and on which face.',
    {
      reading:
        'In line means that each ship faces the way it travels, and that those ways are the same or opposite. A faster patrol craft hits the bow on the same heading, and the stern on the opposite. Of two craft on the same two hexes, the faster keeps its rear turret shot. At equal speeds neither is slower. "Front-side" and "rear-side" are the front and rear angles.',
      usage: '`equal-speeds` and `two-hex-angles`, under `rules`',
    },
  ),
  sheet(
    'hell-round',
    'HELL round (Centurion)',
    'Centurion Corrections',
    'Each face takes 100 less its flicker rate, and the turret uses the front shield.',
    { kind: 'calculation', usage: '`odds hell-round`, or the `damage` measure', gaps: 'Tanks do not fight here.' },
  ),
  sheet(
    'engineer-attachment',
    'Engineer Attachment (Centurion)',
    'Centurion Corrections',
    'It uses 30 power and has a mass of 30.',
    {
      kind: 'calculation',
      cost: '150,000',
      usage: 'The `engineer-attachment` and `tank-thrust` measures',
      gaps: 'Tanks do not fight here.',
    },
  ),
];

const talents = (cost?: number): string => cost?.toLocaleString('en-US') ?? 'Not given';
const texts = (keys: string[]): string[] => standIn('', keys).map(({ text }) => text);

function weaponSheet(id: string, { entry, invented }: Published<WeaponEntry>): RuleSheet {
  const { role = 'gun', damage, ecm } = entry;
  const summary = ecm
    ? `Missiles attack at -${ecm}.`
    : role === 'gun'
      ? `Damage by range band: ${[damage].flat().join(', ')}.`
      : `A ${role} missile of ${damage} damage.`;
  return sheet(id, id.toUpperCase().replace('LASER', 'Laser').replace('-', ' '), '', summary, {
    kind: 'weapon',
    source: { document: 'Renegade Legion rulebooks and charts', heading: 'Weapons' },
    cost: talents(entry.cost),
    usage: `In a design’s \`${role === 'gun' ? 'guns' : 'missiles'}\``,
    standIns: [...texts(invented), ...weaponProcedures([role]).map(({ text }) => text)],
  });
}

/** The scenario's own weapons, apart from changes to built-in ones. */
export function ownRules(weapons: Map<string, WeaponEntry>): RuleSheet[] {
  return [...weapons]
    .filter(([id]) => !WEAPONS.has(id))
    .map(([id, given]) => ({
      ...weaponSheet(id, inherit('weapon', id, given, WEAPONS)),
      title: id,
      about: given.about,
      origin: 'own',
      source: { document: 'This scenario', heading: 'weapons' },
    }));
}

export function catalogue(): RuleSheet[] {
  const weapons = [...WEAPONS].map(([id, weapon]) => weaponSheet(id, weapon));
  const ships = [...SHIPS].map(([id, { entry, invented }]) => {
    const title = id.replace('-', ' ').replace(/\b\w/g, (letter) => letter.toUpperCase());
    const guns = entry.guns!.map(({ count, type }) => `${count} × ${type}`).join(', ');
    return sheet(
      id,
      title,
      'Page 34',
      `Mass ${entry.mass}, Thrust ${entry.thrust}, hardpoints ${entry.hardpoints}; ${guns}.`,
      {
        kind: 'ship',
        ...(!ERRATA_SHIPS.has(id) && { source: { document: 'TOG and Renegade Fighter Briefings', heading: title } }),
        cost: talents(entry.cost),
        usage: 'In a fleet’s `ships`',
        standIns: texts(invented),
      },
    );
  });
  return [...RULES, ...weapons, ...ships];
}

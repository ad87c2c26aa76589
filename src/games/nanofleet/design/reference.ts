/** The rules as `shakedown rules` lists them. */
import type { RuleSheet } from '../../../core/game.js';
import { CLOSE_COMBAT, ORDERS, RADIOS, SHIP_COMBAT, TURNS, WEAPONS } from '../data/tables.js';
import type { NanofleetData, Weapon } from '../input/schema.js';
import { borrowed } from './build.js';

type Entry = Pick<RuleSheet, 'id' | 'title' | 'kind' | 'summary' | 'usage'> & Partial<RuleSheet>;

const COMMAND = { standIns: [ORDERS.text] };
const FLEET = { standIns: [SHIP_COMBAT.text] };
const ADDITION = { origin: 'house', authorStatus: 'not recorded' } as const;

const RULES: Entry[] = [
  {
    id: 'squad-warfare',
    title: 'Squad Warfare',
    kind: 'mechanic',
    summary:
      'A squad rolls together. Each damage roll above the armour kills; rolls left over are added to the survivors.',
    usage: 'designs: a design with "figures"',
    reading:
      'One hit is one roll, bonus included. The highest spare roll goes to the survivor who has taken most. Armour dice are rolled once a volley for each target.',
    standIns: [TURNS.text, CLOSE_COMBAT.text],
    gaps: 'Cover, criticals, parries and dispersal.',
  },
  {
    standIns: [ORDERS.text, RADIOS.text],
    id: 'chain-of-command',
    title: 'Chains of Command',
    kind: 'mechanic',
    summary:
      'Orders pass down from the Field Commander. A group that loses its Leader has -2 Skill and half Move for a turn.',
    usage: 'designs: "rank"; fleets: "cut-off"; rules: "communications"',
    reading:
      "A group's Leader also commands the groups below it. Replacements take over at the end of the group's next turn. A group whose superiors are all dead regroups then too, without moving, under the nearest of their rank or higher. The command post is the group's superior, or else the Field Commander.",
    gaps: 'Ships have no chain of command.',
  },
  {
    ...COMMAND,
    ...ADDITION,
    id: 'leadership',
    title: 'Leadership',
    kind: 'specialty',
    cost: '1 CP',
    summary: 'Passes orders on at once. Each figure in the chain who lacks it delays them by a turn.',
    usage: 'designs: "leadership", the number of figures who have it',
    policy: 'A deputy with Leadership is the first choice for a new Leader.',
  },
  {
    ...COMMAND,
    ...ADDITION,
    id: 'leadership-compensation',
    title: 'Leadership Compensation',
    kind: 'option',
    summary: 'A link delays an order only if both its ends lack Leadership.',
    usage: 'rules: "leadership-compensation"',
  },
  {
    ...COMMAND,
    ...ADDITION,
    id: 'initiative',
    title: 'Initiative',
    kind: 'specialty',
    cost: '3 CP',
    summary: 'Acts and gives orders unprompted, but cannot coordinate while doing so.',
    usage: 'designs: "initiative"',
    reading:
      'It does not include Leadership, and dies with the Leader who has it. His own group acts on his orders at once, even if he lacks Leadership.',
    policy: 'When the group is cut off, or the target in its delayed orders is dead.',
  },
  {
    ...COMMAND,
    ...ADDITION,
    id: 'commando',
    title: 'Commando',
    kind: 'specialty',
    cost: '1 CP a figure',
    summary: 'Acts without orders, and cannot lead unless upgraded to Initiative.',
    usage: 'designs: "commando"',
    reading: 'A squad of Commandos has no Leader to lose, and never combines its fire with another.',
  },
  {
    ...FLEET,
    id: 'fleet-movement',
    title: 'Fleet Movement',
    kind: 'mechanic',
    summary: 'Ships plan openly from the largest class down, and act from the smallest up.',
    usage: 'designs: a design with "size"; rules: "proportions"',
    reading: 'Class limits are inclusive. One Piloting roll orders the two sides within a class.',
    gaps: 'Collisions, launching and boarding.',
  },
  {
    ...FLEET,
    ...ADDITION,
    id: 'delayed-response',
    title: 'Delayed Response',
    kind: 'option',
    summary: 'The plans of the three capital classes take effect 1, 2 and 3 turns late.',
    usage: 'rules: "delayed-response"; designs: "delay"',
    reading: 'A ship holds its course and speed until its first plan arrives.',
  },
  {
    ...FLEET,
    ...ADDITION,
    id: 'modified-response',
    title: 'Modified Response',
    kind: 'system',
    cost: '10% of the ship (a stand-in)',
    summary: 'The ship plans, acts and responds as one class lower or higher.',
    usage: 'designs: "response"',
  },
  {
    ...FLEET,
    ...ADDITION,
    id: 'frictionless-space',
    title: 'Frictionless Space',
    kind: 'option',
    summary: 'Ships have no top speed.',
    usage: 'rules: "frictionless-space"',
    gaps: 'Lasting spin, which needs the unwritten Naval Kinetix.',
  },
  {
    id: 'multi-scale-gaming',
    title: 'Multi-Scale Gaming',
    kind: 'mechanic',
    summary: 'Lengths shrink to a third at microfig scale, and a ninth at nanofig, where they round down to 3 inches.',
    usage: 'rules: "scale"; claims: the "scale" measure',
    reading:
      'Move, weapon range, top speed and acceleration are rounded. Shouting range, half Move and turning radius are not.',
  },
  {
    id: 'long-operations',
    title: 'Long Operations',
    kind: 'mechanic',
    summary: 'A task makes goods from workers, stations and supplies over several turns.',
    usage: 'claims: the "task" measure',
    reading:
      'Fractions carry forward. The limit of the stations applies first, and then the supplies. Under FigOps a worker stays with his item until it is done.',
  },
];

function sheetOf(entry: Entry): RuleSheet {
  return {
    origin: 'base',
    source: { document: 'NanoFleet Battles', heading: entry.title },
    authorStatus: null,
    cost: 'free',
    ...{ keys: [], reading: null, policy: null, switches: [], defaultReading: null, standIns: [], gaps: null },
    ...entry,
  };
}

function weaponEntry(id: string, { tl, cost, range, ur, damage }: Weapon, document: string): Entry {
  const summary = `TL ${tl}, ${range > 0 ? `range ${range}"` : 'close combat'}, Usage Rating ${ur}, damage ${damage}.`;
  const source = { document, heading: 'Weapons' };
  return { id, title: id, kind: 'weapon', cost: `${cost} CP`, summary, usage: 'designs: "weapon"', source };
}

export function catalogue(): RuleSheet[] {
  const weapons = [...WEAPONS].map(([id, weapon]) => ({
    ...weaponEntry(id, weapon, `BrikWars ${weapon.edition}`),
    standIns: [borrowed(id).text, 'The supplement is for BrikWars 2001, whose figures may differ.'],
  }));
  return [...RULES, ...weapons].map(sheetOf);
}

export function ownRules({ weapons }: NanofleetData): RuleSheet[] {
  return [...weapons].map(([id, weapon]) =>
    sheetOf({ ...weaponEntry(id, weapon, 'This scenario'), origin: 'own', about: weapon.about }),
  );
}

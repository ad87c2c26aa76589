/** The built-in weapons, in the form that users write. Figures are from FASA's Centurion and fighter briefings. */
import type { WeaponEntry } from '../input/schema.js';

export interface Published<T> {
  entry: T;
  /** The keys whose values are invented or unconfirmed. */
  invented: (keyof T & string)[];
}

type Row = [string, Published<WeaponEntry>];

const shapes = (...templates: number[][]): Map<string, number[]> =>
  new Map(templates.map((rows) => [String(rows.reduce((sum, width) => sum + width)), rows]));

/** By length: the damage added to the diameter at range 1, the bands reached, and the power drawn at diameter 6. */
const LASERS = [
  { length: 1.5, bonus: 1, bands: 2, power: 10 },
  { length: 3, bonus: 2, bands: 3, power: 15 },
  { length: 5, bonus: 3, bands: 4, power: 19 },
  { length: 7.5, bonus: 4, bands: 5, power: 23 },
];
const COST_PER_POWER = 12_000;

/** Every cost is a stand-in: the few that are known are Centurion's, and the rest are scaled from those. */
const lasers = LASERS.flatMap(({ length, bonus, bands, power }) =>
  [1, 2, 3, 4, 5, 6].map((diameter): Row => {
    const damage = Array.from({ length: bands }, (_, band) => diameter + bonus - band);
    const cost = COST_PER_POWER * Math.round((power * diameter) / 6);
    return [`laser-${length}/${diameter}`, { entry: { damage, cost }, invented: ['cost'] }];
  }),
);

const MDC = shapes([5, 3], [5, 3, 1, 1], [5, 3, 3, 1]);
const EPC = shapes([9, 9], [7, 7], [9], [7], [5], [3], [1]);
const NPC = shapes([7, 5, 5, 3], [7, 5, 3, 1], [5, 3, 1], [5, 1], [3, 1], [3], [1]);
const WARHEAD = { damage: 20, templates: shapes([7, 5, 5, 3]), cost: 50_000 };

function gun(id: string, damage: number[], templates: Map<string, number[]>, cost: number, doubted = false): Row {
  const invented: Published<WeaponEntry>['invented'] = ['cost'];
  if (templates !== MDC) invented.push('templates');
  if (doubted) invented.push('damage');
  return [id, { entry: { damage, templates, cost }, invented }];
}

function guided(id: string, figures: WeaponEntry): Row {
  const entry: WeaponEntry = {
    role: 'guided',
    ...WARHEAD,
    reach: 15,
    turns: 3,
    lock: 0,
    'adds-gunnery': true,
    ...figures,
  };
  return [id, { entry, invented: ['damage', 'templates', 'base', 'intelligence', 'reach', 'turns', 'cost'] }];
}

export const WEAPONS = new Map<string, Published<WeaponEntry>>([
  ...lasers,
  gun('mdc-8', [8, 8, 8], MDC, 168_000),
  gun('mdc-10', [10, 10, 10, 10], MDC, 250_000),
  gun('mdc-12', [12, 12, 12, 12], MDC, 300_000),
  gun('epc-9', [9, 5, 3], EPC, 100_000),
  gun('epc-14', [14, 7, 3, 1], EPC, 150_000),
  gun('epc-18', [18, 9, 3, 3], EPC, 200_000, true),
  gun('npc-9', [1, 6, 9], NPC, 100_000, true),
  gun('npc-16', [1, 4, 9, 16], NPC, 180_000),
  gun('npc-20', [3, 4, 9, 16, 20], NPC, 310_000, true),
  guided('ris', { thrust: 12, intelligence: 5, base: 12 }),
  guided('sss', { thrust: 15, intelligence: 8, base: 15 }),
  guided('tgm', { thrust: 12, intelligence: 7, base: 15, lock: 8, 'adds-gunnery': false }),
  [
    'dfm',
    {
      entry: { role: 'dead-fire', ...WARHEAD, reach: 3, lock: 4, 'adds-gunnery': true },
      invented: ['damage', 'templates', 'reach', 'cost'],
    },
  ],
  ['ecm-pod', { entry: { role: 'ecm-pod', ecm: 3, cost: 50_000 }, invented: ['cost'] }],
  ['ecm-missile', { entry: { role: 'ecm-missile', ecm: 8, cost: 50_000 }, invented: ['cost'] }],
]);

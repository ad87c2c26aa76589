/** A weapon's range table. It has one band, since range changes no roll. */
import { z } from 'zod';
import type { RangeTable } from '../../../core/game.js';
import { WEAPONS } from '../data/tables.js';
import { arm } from '../design/build.js';
import type { NanofleetData } from '../input/schema.js';
import { odds, oddsKeys } from './odds.js';

const ARMOURS = [3, 5, 8, 12];

export function rangeTableOf(type: string, data: NanofleetData): RangeTable | undefined {
  if (!data.weapons.has(type) && !WEAPONS.has(type)) return undefined;
  const { stats, weapon, skill } = arm(data, type, {}, 'type');
  const shots = ARMOURS.map((armour) => odds(data, { type, ...z.object(oddsKeys).parse({ armour }) }));
  const means = shots.map(({ mean }) => mean);
  return {
    rolls: ['Hits on', 'Damage per hit'],
    unit: 'kills',
    defences: ARMOURS.map((armour) => `Armour ${armour}`),
    bands: [{ to: weapon.range, rolls: [`${Math.max(1, weapon.needs - skill.bonus)}+`, String(stats.damage)], means }],
    notes: [
      'For one attack on one figure, at Skill 1d6. A damage roll above the armour kills.',
      ...(weapon.range === 0 ? ['It is for close combat.'] : []),
    ],
    standIns: shots[0].standIns,
  };
}

/** A squad's or a ship's record sheet. */
import type { RecordSheet } from '../../../core/record-sheet.js';
import { factsOf, inTens } from '../../kit/records.js';
import { build, designCalled } from '../design/build.js';
import type { NanofleetData } from '../input/schema.js';
import type { Dice } from '../plan.js';

/** A roll that is no plain sum is given as it was written. */
function diceText({ count, sides, bonus, term }: Dice, written?: string | number): string {
  if (term) return String(written ?? 'as its rule says');
  return count === 0 ? String(bonus) : `${count}d${sides}${bonus > 0 ? '+' : ''}${bonus || ''}`;
}

export function recordSheetOf(name: string, data: NanofleetData): RecordSheet {
  const design = designCalled(data, name);
  const { tl, plan, sheet } = build(data, name, design);
  const { squad, ship, weapon } = plan;
  const own = data.weapons.get(weapon.name);
  return {
    design: name,
    about: design.type,
    points: sheet.points,
    facts: factsOf({
      'Tech level': tl,
      Move: `${plan.move}"`,
      Armour: diceText(plan.armour, design.type === 'squad' ? design.armour : undefined),
      Skill: diceText(plan.skill, design.skill),
      Rank: squad?.rank,
      Leadership: squad?.leadership,
      Initiative: squad?.initiative && 'yes',
      Commando: squad?.commando && 'yes',
      Radios: squad?.radios || undefined,
      Acceleration: ship && `${ship.acceleration}"`,
      'Turning radius': ship && `${ship.radius}"`,
      'Fire arc': ship && `${ship.arc}°`,
      'Turns of delay': ship?.delay || undefined,
    }),
    tracks: [inTens(squad ? 'Figures' : 'Hits', plan.strength)],
    systems: [
      {
        name: ship ? `${ship.guns} × ${weapon.name}` : weapon.name,
        mounts: [],
        note: [
          own?.about,
          weapon.range > 0 ? `Range ${weapon.range}".` : 'Close combat.',
          `Hits on a Skill roll of ${weapon.needs} or more, for ${diceText(weapon.damage, own?.damage)}.`,
        ]
          .join(' ')
          .trim(),
      },
    ],
    log: ship ? ['Speed'] : [],
    rules: [],
    standIns: sheet.standIns,
  };
}

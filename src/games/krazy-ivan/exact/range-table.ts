/** A torpedo's range table. */
import { distinct } from '../../../core/distinct.js';
import type { RangeTable } from '../../../core/game.js';
import type { Rulebook } from '../design/rulebook.js';
import { limitsOf, oddsOf, PLAIN_SHOT } from './odds.js';

const ARMOURS = [0, 2, 4];

export function rangeTableOf(type: string, book: Rulebook): RangeTable | undefined {
  const torpedo = book.torpedoes.get(type);
  if (!torpedo) return undefined;
  const limits = limitsOf(torpedo.plan);
  const armours = torpedo.plan.damage ? ARMOURS : [0];
  const shots = limits.map((range) =>
    armours.map((armour) => oddsOf({ ...PLAIN_SHOT, type, range, stealth: 0, armour }, book)),
  );
  return {
    rolls: ['Locks on', 'Damage per hit'],
    unit: 'damage',
    defences: torpedo.plan.damage ? ARMOURS.map((armour) => `Armour ${armour}`) : [],
    bands: limits.map((to, band) => ({
      to,
      rolls: [`${Math.round(100 * shots[band][0].figures['Lock chance'])}%`, String(torpedo.values.damage)],
      means: torpedo.plan.damage ? shots[band].map(({ mean }) => mean) : [],
    })),
    notes: ['For one torpedo and one roll, at a still target with no stealth, both boats on passive sonar.'],
    standIns: distinct(shots.flat().flatMap(({ standIns }) => standIns)),
  };
}

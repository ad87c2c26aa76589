/** Warns of equipment that is paid for, but can never act against any enemy. */
import { boundsOf } from '../../../core/dice-expression/expression.js';
import type { Complain } from '../../../core/problems.js';
import type { NanofleetData } from '../input/schema.js';
import type { Dice, UnitPlan } from '../plan.js';

function highest({ count, sides, bonus, term }: Dice): number {
  return (term ? boundsOf(term)[1] : count * sides) + bonus;
}

export function warnOfIdle(
  { name, skill, weapon, squad, ship }: UnitPlan,
  data: NanofleetData,
  complain: Complain,
): void {
  const warn = (key: string, cause: string, suggestion: string): void =>
    complain({ path: ['designs', name, key], cause, suggestion, warning: true });
  if (squad && squad.radios > 0 && data.rules.communications !== 'radio')
    warn(
      'radios',
      `The radios of "${name}" do nothing under these rules.`,
      'Add "communications: radio" under "rules".',
    );
  if (ship?.guns === 0) return;
  const subject = `The ${weapon.name} of "${name}"`;
  if (highest(skill) < weapon.needs) {
    const cause = `${subject} can never hit: it needs ${weapon.needs}, and the best Skill roll is ${highest(skill)}.`;
    warn('weapon', cause, 'Raise "skill", or choose another weapon.');
  } else if (highest(weapon.damage) <= 0) warn('weapon', `${subject} can never do damage.`, 'Raise its "damage".');
}

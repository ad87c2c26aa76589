/** The exact figures that claims can name. */
import { z } from 'zod';
import type { Measure } from '../../../core/game.js';
import { Mistake } from '../../../core/problems.js';
import { name, whole } from '../../../core/schema.js';
import { measure, type Figure } from '../../kit/measure.js';
import type { Rulebook } from '../design/engagement.js';
import { standIn } from '../design/inherit.js';
import { weaponCalled, weaponStandIns } from '../design/weapons.js';
import { WEDGES } from '../plan.js';
import { ENGINEER_ATTACHMENT, tankThrust } from './centurion.js';
import { percentile } from './distributions.js';
import { HIT_CHANCE, LAUNCHED, oddsKeys, oddsOf, proceduresOf, type Query } from './odds.js';

const LONGEST_JUMP = 30;
const SHOT = z.strictObject({ type: name, ...oddsKeys });
const ARMOURS = WEDGES.map((wedge) => `${wedge}-armour`);

function oddsFigure(shot: Query, key: string, restsOn: string[], book: Rulebook): Figure {
  const value = oddsOf(shot, book).figures[key];
  if (value === undefined)
    throw new Mistake(`"${shot.type}" has no such figure.`, 'Name a weapon that has, such as sss.', ['type']);
  const weapon = weaponCalled(shot.type, book.weaponTypes);
  // No reach can be shorter than 1.
  const standIns = weaponStandIns(weapon, shot.range! > 1 ? [...restsOn, 'reach'] : restsOn);
  return { value, standIns: key === HIT_CHANCE ? [...standIns, ...proceduresOf(weapon, shot)] : standIns };
}

function designFigure(id: string, figure: string, book: Rulebook): Figure {
  const { sheet, plan, invented } = book.designCalled(id);
  const armours = Object.fromEntries(ARMOURS.map((key, wedge) => [key, plan.armour[wedge]]));
  const figures: Record<string, number> = { ...sheet.figures, ...armours, cost: sheet.points, mass: sheet.mass };
  if (!(figure in figures)) throw new Mistake(`"${id}" has no ${figure}.`, 'Add it to the design.', ['figure']);
  const key = figure in armours ? 'armour' : ({ 'most-hardpoints': 'mass', 'shots-a-turn': 'crew' }[figure] ?? figure);
  return {
    value: figures[figure],
    standIns: standIn(
      id,
      invented.filter((one) => one === key),
    ),
  };
}

export function measuresOf(book: Rulebook): Map<string, Measure> {
  const figures = [
    'cost',
    'mass',
    'thrust',
    'high-thrust',
    'power',
    'guns',
    'hardpoints',
    'most-hardpoints',
    'shots-a-turn',
  ];
  return new Map(
    Object.entries({
      damage: measure(SHOT, (shot) => oddsOf(shot, book)),
      'hit-chance': measure(SHOT, (shot) => oddsFigure(shot, HIT_CHANCE, ['base'], book)),
      launched: measure(SHOT, (shot) => oddsFigure(shot, LAUNCHED, [], book)),
      cost: measure(z.strictObject({ type: name }), ({ type }) => {
        const weapon = weaponCalled(type, book.weaponTypes);
        if (weapon.cost === undefined) throw new Mistake(`"${type}" has no cost.`, 'Give it one.', ['type']);
        return { value: weapon.cost, standIns: weaponStandIns(weapon, ['cost']) };
      }),
      design: measure(z.strictObject({ name, figure: z.enum([...figures, ...ARMOURS]) }), (query) =>
        designFigure(query.name, query.figure, book),
      ),
      percentile: measure(z.strictObject({ chance: z.enum(['least', 'greatest']) }), ({ chance }) =>
        (chance === 'least' ? Math.min : Math.max)(...percentile().slice(1)),
      ),
      jumps: measure(z.strictObject({ days: whole(1, 100_000) }), ({ days }) => Math.ceil(days / LONGEST_JUMP)),
      'engineer-attachment': measure(
        z.strictObject({ figure: z.enum(['power', 'mass', 'cost']) }),
        ({ figure }) => ENGINEER_ATTACHMENT[figure],
      ),
      'tank-thrust': measure(
        z.strictObject({
          'spare-power': whole(0, 100_000),
          mass: whole(1, 10_000),
          'engineer-attachment': z.boolean().default(false),
        }),
        (tank) => tankThrust(tank['spare-power'], tank.mass, tank['engineer-attachment']),
      ),
    }),
  );
}

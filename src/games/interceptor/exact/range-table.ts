/** A gun's or missile's range table. */
import { textOf } from '../../../core/dice-expression/expression.js';
import type { RangeTable } from '../../../core/game.js';
import { sum } from '../../../core/sum.js';
import { shotProcedures } from '../data/procedures.js';
import { USUAL_CREW } from '../data/tables.js';
import type { Rulebook } from '../design/engagement.js';
import { weaponStandIns } from '../design/weapons.js';
import { BAND_ENDS } from '../plan.js';
import { HIT_CHANCE, oddsOf, query } from './odds.js';

const SHIELDS = [0, 30, 50, 70];

export function rangeTableOf(type: string, book: Rulebook): RangeTable | undefined {
  const weapon = book.weaponTypes.get(type);
  if (!weapon || weapon.plan.ecm > 0) return undefined;
  const { templates, reach, role, rolled } = weapon.plan;
  const bands = BAND_ENDS.flatMap((end, band) => {
    if ((BAND_ENDS[band - 1] ?? 0) >= reach || band > templates.findLastIndex((rows) => rows.length > 0)) return [];
    const to = Math.min(end, reach);
    const shots = SHIELDS.map((shield) =>
      oddsOf({ type, ...query.parse({ range: to, shield, angle: 'front', attempts: 1 }) }, book),
    );
    const term = rolled?.terms[band];
    const damage = term ? textOf(term) : String(sum(templates[band]));
    const rolls = [`${Math.round(100 * shots[0].figures[HIT_CHANCE])}%`, damage];
    return [{ to, rolls, means: shots.map(({ mean }) => mean) }];
  });
  return {
    rolls: ['Hits, unshielded', 'Damage per hit'],
    unit: 'damage',
    defences: SHIELDS.map((shield) => (shield === 0 ? 'No shield' : `Shield ${shield}`)),
    bands,
    notes: [
      `For one shot from the front at Gunnery ${USUAL_CREW.gunnery}, before armour.`,
      ...(role === 'guided' ? ['The means are for one lock-on attempt, if the missile then reaches its target.'] : []),
    ],
    standIns: [...weaponStandIns(weapon, ['damage', 'base', 'reach', 'lock']), ...shotProcedures(role, false)],
  };
}

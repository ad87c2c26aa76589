import type { WeaponForm } from '../../weapons/weapon.js';
import { weaponType } from '../fitting.js';
import { NEW_ISRAEL, type Sheet } from '../rule.js';
import { PULSE_TORPEDO } from './book.sheet.js';

/** The source's table gives the pulse torpedo a third of its book cost. */
const COST_SCALE = 3;

function stutter(shots: number, damage: string | number, mass: number, printed: { cost: number; arc: number }): Sheet {
  const id = `stutter-${shots}-torpedo`;
  const form = (scale: number): WeaponForm => ({
    ...PULSE_TORPEDO,
    mass,
    cost: scale * printed.cost,
    'extra-arc': { mass: 1, cost: scale * printed.arc },
    shots,
    damage,
  });
  return {
    title: `Stutter-${shots} torpedo`,
    source: { document: NEW_ISRAEL, heading: 'Stutter Torpedo' },
    summary: `Fires ${shots} shots that each hit as a pulse torpedo does, for ${damage} damage.`,
    cost: `Mass ${mass} and ${COST_SCALE * printed.cost} points for one arc; mass 1 and ${COST_SCALE * printed.arc} points for each further arc, up to three.`,
    reading:
      'Each shot is split with armour by itself. The source prints the pulse torpedo at a third of its book cost, so its stutter costs are tripled to keep its ratios.',
    defaultReading: 'scaled',
    switches: { printed: `It costs ${printed.cost} points and ${printed.arc} for each further arc, as printed.` },
    system: weaponType(`S${shots} torpedo`, (_, context) => form(context.reads(id, 'printed') ? 1 : COST_SCALE)),
  };
}

export const stutter3 = stutter(3, '1d2', 5, { cost: 7, arc: 2 });

const sixShots = stutter(6, 1, 6, { cost: 10, arc: 3 });
export const stutter6: Sheet = {
  ...sixShots,
  summary: `${sixShots.summary} Set to interceptor mode with the orders, it takes a firecon and acts as one PDS in its arcs.`,
  policy:
    'It intercepts when ordnance threatens and no ship can come within its reach. `always` and `never` refer to that mode.',
};

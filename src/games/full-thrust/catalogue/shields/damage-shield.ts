import { note, tracing } from '../../../../core/trace.js';
import type { Build } from '../../compile/build.js';
import { onDamage, listen } from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { barred, countTaken, ready } from '../../resolver/ships.js';
import {
  Bar,
  Fight,
  Ship,
  shipField,
  state,
  System,
  tables,
  Taken,
  type ShipAt,
  type SystemAt,
} from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { percentOf } from '../fitting.js';
import { NEW_ISRAEL, type WholeRule } from '../rule.js';
import { checkStrained, fittedTo, listOf } from '../../services/boxes.js';

const ID = 'damage-shield';
const TACTIC = ruleNumber(ID);
/** The generator, and then the boxes. A box that is busy has absorbed its point this turn. */
const SHIELD = shipField();

function absorb(ship: ShipAt): void {
  const list = state[ship + SHIELD];
  const damage = state[ship + Ship.Soft] + state[ship + Ship.Through];
  if (list === 0 || damage === 0 || barred(ship, Bar.Screens)) return;
  const generator = tables[list];
  if (state[generator + System.Working] === 0) return;

  let absorbed = 0;
  for (let at = list + 1; tables[at] > 0 && absorbed < damage; at++) if (ready(tables[at])) absorbed++;
  if (absorbed > 0) {
    const soft = Math.min(absorbed, state[ship + Ship.Soft]);
    state[ship + Ship.Soft] -= soft;
    state[ship + Ship.Through] -= absorbed - soft;
    countTaken(ship, Taken.Shields, absorbed);
    countUse(TACTIC, ship);
    if (tracing()) note(`${nameOf(ship)}'s damage shield absorbs ${absorbed} of ${damage} damage.`);
  }
  for (let at = list + 1, left = absorbed; left > 0 && tables[at] > 0; at++) {
    if (!ready(tables[at])) continue;
    left--;
    strain(tables[at], 'has absorbed a point');
  }
  if (damage > absorbed && ready(generator)) strain(generator, 'is overwhelmed');
}

function strain(system: SystemAt, why: string): void {
  state[system + System.BusyTurn] = state[Fight.Turn];
  checkStrained(system, why);
}

function install(build: Build): void {
  for (const ship of build.ships) state[ship.at + SHIELD] = listOf(build, fittedTo(ship, ID));
  listen(onDamage, absorb);
}

export const damageShield: WholeRule = {
  id: ID,
  title: 'Damage shield',
  kind: 'system',
  source: { document: NEW_ISRAEL, heading: 'Damage Shield' },
  summary:
    'Each box absorbs one point of any damage a turn, and then takes a check. If more arrives than the boxes can absorb, the generator takes one too.',
  cost: '2% of mass for each box, and at least 1 each, rounded once on the total. 3 points per mass.',
  reading:
    'It refills each turn. It absorbs reroll and needle damage too, after the damage that armour could stop. The generator is checked for being overwhelmed once a turn, and no box works without it.',
  gaps: 'Gunners do not allow for it when they choose a target.',
  trial: { once: true, dependsOn: ['current-level'] },
  system: {
    pooled: true,
    keys: { boxes: { whole: [1, 40], default: 3, about: 'its shield points' } },
    fit({ count, options }, context) {
      const points = count * Number(options.boxes);
      const mass = Math.max(points, percentOf(context.mass, 2 * points));
      const boxes = [
        { name: 'damage shield generator', worth: 6 * points },
        ...Array.from({ length: points }, () => ({ name: 'damage shield box' })),
      ];
      return { name: 'damage shield', mass, points: 3 * mass, worth: 5, boxes };
    },
  },
  install,
};

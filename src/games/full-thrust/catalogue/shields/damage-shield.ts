import { note, tracing } from '../../../../core/trace.js';
import { listen, onDamage } from '../../resolver/hooks.js';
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
import { checkStrained, fittedTo, listOf } from '../../services/boxes.js';
import type { Mechanics } from '../rule.js';

const ID = 'damage-shield';
const RULE = ruleNumber(ID);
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
    countUse(RULE, ship);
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

export const absorbing: Mechanics = {
  install(build) {
    for (const ship of build.ships) state[ship.at + SHIELD] = listOf(build, fittedTo(ship, ID));
    listen(onDamage, absorb);
  },
};

import { routine, tracing } from '../../../../core/trace.js';
import { nameOf } from '../../resolver/narration.js';
import { Fight, state, System, type SystemAt } from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import type { Mechanics } from '../rule.js';

export const HOLD = ruleNumber('holding-fire');

/** The weapon does not fire this turn. */
export function holdFire(system: SystemAt): void {
  const ship = state[system + System.Ship];
  state[system + System.BusyTurn] = state[Fight.Turn];
  countUse(HOLD, ship);
  if (tracing()) routine(`${nameOf(ship)} saves its ${nameOf(system)} for a better moment.`);
}

/** Ships that stand still have no better range to wait for, but a regular may wait for a better target. */
export const holding: Mechanics = {
  inPlay: ({ movement, sides }) =>
    sides.some(({ ships, skill }, index) => {
      const enemies = sides[1 - index].ships;
      const hasChoice = movement !== 'none' || (skill !== 'novice' && (enemies.length > 1 || enemies[0].count > 1));
      return hasChoice && ships.some(({ design }) => design.systems.some(({ weapon }) => weapon?.ammo));
    }),
};

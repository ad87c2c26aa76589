import { note, tracing } from '../../../../core/trace.js';
import { checkSystem } from '../../resolver/damage.js';
import { onBeforeMovement } from '../../resolver/hooks.js';
import { holdCourse } from '../../resolver/movement.js';
import { nameOf } from '../../resolver/narration.js';
import { ordinary } from '../../resolver/orders.js';
import { thrustOf } from '../../resolver/ships.js';
import { Ship, state, type ShipAt } from '../../resolver/state.js';
import { ruleNumber } from '../../resolver/uses.js';
import { currentLevel } from '../../services/current-level.js';
import { addManoeuvre } from '../../services/manoeuvres.js';
import type { Mechanics } from '../rule.js';

export const REDLINE = ruleNumber('redlined-engines');

export function redlined(thrust: number): number {
  return ((4 * thrust) / 3) | 0;
}

function permitted(ship: ShipAt): boolean {
  return ordinary(ship, redlined(thrustOf(ship)));
}

function redline(ship: ShipAt): void {
  if (tracing()) note(`${nameOf(ship)} redlines its engines, for thrust ${redlined(thrustOf(ship))}.`);
  if (!checkSystem(state[ship + Ship.Drive], currentLevel(ship)) || permitted(ship)) return;
  holdCourse(ship);
  if (tracing()) note(`${nameOf(ship)} can no longer carry out its order.`);
}

export const redlining: Mechanics = { install: () => addManoeuvre(REDLINE, permitted, redline, onBeforeMovement) };

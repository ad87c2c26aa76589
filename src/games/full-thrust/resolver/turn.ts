/**
 * The turn, in the steps between which players choose: `beginTurn`, orders, `carryOutOrders`, the targets of ordnance
 * and fighters, `resolveOrdnance`, each ship's fire (`fire.ts`), and `endTurn`. Nothing here chooses anything.
 */
import { d6, pick } from '../../../core/dice.js';
import { routine, tracing } from '../../../core/trace.js';
import { settleAll } from './damage.js';
import * as hooks from './hooks.js';
import { run } from './hooks.js';
import { moveShips } from './movement.js';
import { markMap, nameOf, narrateDeployment, narrateTurn } from './narration.js';
import { checkAndMoveShips, checkOrders } from './orders.js';
import { damageControl } from './repair.js';
import { restore, Slot } from './saving.js';
import { firstShip, nextShip } from './ships.js';
import { Fight, Ship, Side, Sides, state } from './state.js';

export function beginFight(): void {
  restore(Slot.Deployment);
  if (state[Fight.SetBack] !== 0) setBack(pick(state[Fight.SetBack] + 1));
  if (tracing()) narrateDeployment();
}

/** Moves both fleets back from the centre. What has no drive stays where it was placed. */
function setBack(units: number): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    if (state[ship + Ship.Thrust] !== 0)
      state[ship + Ship.X] += state[ship + Ship.Side] === Sides.First ? 0 - units : units;
  }
}

export function beginTurn(): void {
  state[Fight.Turn]++;
  if (tracing()) narrateTurn();
  if (!hooks.hooked()) return;
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    state[ship + Ship.Barred] = 0;
    state[ship + Ship.FireconsInUse] = 0;
  }
  run(hooks.onTurnStart, 0, 0);
}

function rollInitiative(): void {
  let lead: number;
  do lead = d6() - d6();
  while (lead === 0);
  state[Fight.Initiative] = Sides.First + ((lead >> 31) & Side.Size);
  if (tracing()) routine(`${nameOf(state[Fight.Initiative])} wins the initiative.`);
}

/** The initiative is rolled only now, so that no order can rest on it. */
export function carryOutOrders(): void {
  rollInitiative();
  const moving = state[Fight.Moving] !== 0;
  if (!hooks.hooked()) return moving ? checkAndMoveShips() : undefined;
  if (moving) checkOrders();
  run(hooks.onOrdersWritten, 0, 0);
  run(hooks.onFighterMovement, 0, 0);
  run(hooks.onOrdnanceLaunch, 0, 0);
  run(hooks.onBeforeMovement, 0, 0);
  if (moving) moveShips();
  run(hooks.onAfterMovement, 0, 0);
}

export function resolveOrdnance(): void {
  if (!hooks.hooked()) return;
  run(hooks.onTargetAssignment, 0, 0);
  run(hooks.onPointDefence, 0, 0);
  run(hooks.onOrdnanceAttack, 0, 0);
  if (hooks.onOrdnanceAttack.length > 0) settleAll();
  run(hooks.onBeforeFire, 0, 0);
}

export function endTurn(): void {
  run(hooks.onAfterFire, 0, 0);
  if (state[Fight.DamageControl] !== 0 && bothSidesStand()) damageControl();
  if (hooks.hooked() && bothSidesStand()) run(hooks.onTurnEnd, 0, 0);
  if (tracing()) markMap();
}

export function bothSidesStand(): boolean {
  return state[Sides.First + Side.Ships] !== 0 && state[Sides.Second + Side.Ships] !== 0;
}

export function fightGoesOn(): boolean {
  return bothSidesStand() && state[Fight.Turn] < state[Fight.Turns];
}

/** Where a scenario's own effects join the fight. */
import { note, tracing } from '../../../../core/trace.js';
import type { Build } from '../../compile/build.js';
import { Contact, contacts } from '../../resolver/contacts.js';
import { settle } from '../../resolver/damage.js';
import * as hooks from '../../resolver/hooks.js';
import { listen, Priority } from '../../resolver/hooks.js';
import { holdCourse } from '../../resolver/movement.js';
import { nameOf } from '../../resolver/narration.js';
import { legalOrder } from '../../resolver/orders.js';
import { firstShip, nextShip } from '../../resolver/ships.js';
import {
  Fight,
  Ship,
  state,
  System,
  tables,
  type ContactAt,
  type ShipAt,
  type SystemAt,
} from '../../resolver/state.js';
import type { Mechanics } from '../rule.js';
import { effectsOf, When } from './form.js';
import { carryOutChosen, fittedTo, has, listensFor, nearestEnemy, triggerShip, triggerSystem } from './interpreter.js';
import { doLastingDamage, wearOff } from './lasting.js';
import { layOut } from './layout.js';
import { AFFECTED, Affected, fighting, Fitted } from './records.js';
import { fittedOf, installShots } from './shots.js';

/** Marks off the damage that effects have done. That may set off more, until each system reaches its limit for the turn. */
function settleEffects(): void {
  for (let again = true; again;) {
    again = false;
    for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
      if (state[state[ship + AFFECTED] + Affected.Unsettled] === 0) continue;
      state[state[ship + AFFECTED] + Affected.Unsettled] = 0;
      settle(ship);
      again = true;
    }
  }
}

function triggerAll(when: When): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship))
    if (listensFor(ship, when)) triggerShip(ship, when, nearestEnemy(ship));
}

function renew(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    for (let at = fittedTo(ship); tables[at] > 0; at++)
      state[tables[at] + Fitted.Acts] = state[tables[at] + Fitted.Chosen] = 0;
    wearOff(ship);
  }
}

function startTurn(): void {
  triggerAll(When.TurnStart);
}

function useChosen(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    if (!carryOutChosen(ship) || state[Fight.Moving] === 0 || legalOrder(ship)) continue;
    holdCourse(ship);
    if (tracing()) note(`${nameOf(ship)} can no longer carry out its order.`);
  }
}

function noteAttacker(ship: ShipAt, contact: ContactAt): void {
  state[state[contacts[contact + Contact.Target] + AFFECTED] + Affected.Attacker] = ship;
}

function beHit(ship: ShipAt): void {
  const affected = state[ship + AFFECTED];
  const attacker = state[affected + Affected.Attacker];
  state[affected + Affected.Attacker] = 0;
  if (listensFor(ship, When.BeingHit) && state[ship + Ship.Soft] + state[ship + Ship.Through] > 0)
    triggerShip(ship, When.BeingHit, attacker);
}

function passThreshold(ship: ShipAt): void {
  if (listensFor(ship, When.Threshold)) triggerShip(ship, When.Threshold, nearestEnemy(ship));
}

function systemLost(system: SystemAt): void {
  const ship = state[system + System.Ship];
  const fitted = listensFor(ship, When.Lost) && fighting(ship) ? fittedOf(system) : 0;
  if (fitted !== 0) triggerSystem(fitted, When.Lost, nearestEnemy(ship));
}

function afterShipFires(): void {
  if (state[Fight.SimultaneousFire] === 0) settleEffects();
}

function afterFire(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) doLastingDamage(ship);
  settleEffects();
}

function endTurn(): void {
  triggerAll(When.TurnEnd);
  settleEffects();
}

function install(build: Build): void {
  const whens = layOut(build);
  installShots(build, whens);
  listen(hooks.onTurnStart, renew, Priority.First);
  if (has(whens, When.TurnStart)) {
    listen(hooks.onTurnStart, startTurn, Priority.Last);
    listen(hooks.onOrdersWritten, useChosen, Priority.First);
  }
  if (has(whens, When.BeingHit)) {
    listen(hooks.onAttack, noteAttacker, Priority.First);
    listen(hooks.onDamage, beHit, Priority.Late);
  }
  if (has(whens, When.Threshold)) listen(hooks.onThreshold, passThreshold, Priority.Last);
  if (has(whens, When.Lost)) listen(hooks.onSystemLost, systemLost, Priority.Last);
  // No ship is lost between the turn's start and its orders, so that damage waits until the ships have moved.
  listen(hooks.onAfterMovement, settleEffects, Priority.Last);
  listen(hooks.onBeforeFire, settleEffects, Priority.First);
  listen(hooks.onShipFired, afterShipFires);
  listen(hooks.onAfterFire, afterFire, Priority.Last);
  listen(hooks.onTurnEnd, endTurn, Priority.Last);
}

export const ownEffects: Mechanics = {
  inPlay: ({ sides }) =>
    sides.some(({ ships }) => ships.some(({ design }) => design.systems.some((one) => effectsOf(one).length > 0))),
  modifiesRolls: true,
  install,
};

/** Guns that wait between shots. */
import { routine, tracing } from '../../../../core/trace.js';
import type { Build, BuiltSystem } from '../../compile/build.js';
import { listen, onSystemLost, onTurnStart, onWeaponFired } from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { perPlan } from '../../resolver/per-plan.js';
import { Fight, Ship, state, System, systemField, type SystemAt } from '../../resolver/state.js';
import { waitOf } from '../../weapons/weapon.js';
import type { Mechanics } from '../rule.js';

/** A record in `state`. */
export const enum Loader {
  /** The turns that it waits between shots, and how many of them are still to come. */
  Wait,
  Left,
  /** 1 if it starts empty, and empties when it is knocked out. */
  Charges,
  Size,
}

/** A gun's Loader, or 0. */
export const LOADER = systemField();
const guns = perPlan<SystemAt>();

/** Call when the system has fired at anything. Most have no wait. */
export function startWaiting(system: SystemAt): void {
  const loader = state[system + LOADER];
  if (loader !== 0) state[loader + Loader.Left] = state[loader + Loader.Wait];
}

function passTurn(): void {
  for (let index = 0; index < guns.length; index++) {
    const gun = guns[index];
    const loader = state[gun + LOADER];
    const charges = state[loader + Loader.Charges] !== 0;
    const works = state[gun + System.Working] !== 0;
    if (charges && !works) startWaiting(gun);
    else if (state[loader + Loader.Left] !== 0) {
      state[loader + Loader.Left]--;
      state[gun + System.BusyTurn] = state[Fight.Turn];
      if (tracing() && works) narrateWait(gun, charges, state[loader + Loader.Left]);
    }
  }
}

function narrateWait(gun: SystemAt, charges: boolean, left: number): void {
  const ship = state[gun + System.Ship];
  if (state[ship + Ship.Fighting] === 0) return;
  const turn = state[Fight.Turn] + left + 1;
  routine(`${nameOf(ship)}'s ${nameOf(gun)} is ${charges ? 'charging' : 'reloading'}, and can fire on turn ${turn}.`);
}

function loseCharge(system: SystemAt): void {
  const loader = state[system + LOADER];
  if (loader !== 0 && state[loader + Loader.Charges] !== 0) startWaiting(system);
}

export function waitingGuns(build: Build): BuiltSystem[] {
  return build.ships.flatMap(({ systems }) => systems.filter(({ plan }) => plan.weapon && waitOf(plan.weapon) > 0));
}

export const waiting: Mechanics = {
  inPlay: ({ sides }) =>
    sides.some(({ ships }) =>
      ships.some(({ design }) => design.systems.some(({ weapon }) => weapon && waitOf(weapon) > 0)),
    ),
  install(build) {
    for (const { at, plan } of waitingGuns(build)) {
      const { charge = 0 } = plan.weapon!;
      state[at + LOADER] = build.record(Loader.Size);
      state.set([waitOf(plan.weapon!), charge, Number(charge > 0)], state[at + LOADER]);
      guns.push(at);
    }
    listen(onTurnStart, passTurn);
    listen(onWeaponFired, startWaiting);
    listen(onSystemLost, loseCharge);
  },
};

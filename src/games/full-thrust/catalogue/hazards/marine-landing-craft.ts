import { sumOfD6 } from '../../../../core/dice.js';
import { note, tracing } from '../../../../core/trace.js';
import type { Build } from '../../compile/build.js';
import {
  hook,
  listen,
  onAfterMovement,
  onBeforeFire,
  onShipLost,
  onTurnStart,
  Priority,
  run,
} from '../../resolver/hooks.js';
import { nameOf, plural } from '../../resolver/narration.js';
import { barred, firstEnemy, firstShip, loseShip, nextShip } from '../../resolver/ships.js';
import { Bar, Inch, NEVER_CHECKED, Ship, shipField, state, System, type ShipAt } from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import type { Mechanics } from '../rule.js';
import { defenceDice, routs } from './firefights.js';

const ID = 'marine-landing-craft';
const DOCKED = Bar.Orders | Bar.Fire | Bar.Launch | Bar.BeingAttacked;
export const MARINES = ruleNumber(ID);
/** A ship's `Craft` record, or 0 if it is no landing craft. */
export const CRAFT = shipField();

export const enum Craft {
  System,
  /** The dice that each side has left. */
  Marines,
  Defenders,
  Reach,
  /** The ship that it has been ordered to board, and the one that it is docked with. */
  Prey,
  Host,
  /** For the policy, in `tables`: the chance of capture, by marines and then defenders. The last column serves for any more. */
  Chances,
  Columns,
  Size,
}

export function defendersOf(ship: ShipAt): number {
  return defenceDice(state[ship + Ship.Hull] - state[ship + Ship.Damage]);
}

/** (ship): it has been ordered to board, and its pilot may `dock` it with an enemy within Craft.Reach. */
export const onMayDock = hook<ShipAt>();

export function hostOf(ship: ShipAt): number {
  return state[ship + CRAFT] === 0 ? 0 : state[state[ship + CRAFT] + Craft.Host];
}

/** A docked craft makes no move of its own: `ride` carries it. */
function holdDocked(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    if (hostOf(ship) === 0) continue;
    state[ship + Ship.Barred] |= DOCKED;
    state[ship + Ship.Velocity] = 0;
  }
}

function ride(ship: ShipAt, host: ShipAt): void {
  state[ship + Ship.X] = state[host + Ship.X];
  state[ship + Ship.Y] = state[host + Ship.Y];
  state[ship + Ship.Course] = state[host + Ship.Course];
  state[ship + Ship.Velocity] = state[host + Ship.Velocity];
  state[ship + Ship.TravelSine] = state[host + Ship.TravelSine];
  state[ship + Ship.TravelCosine] = state[host + Ship.TravelCosine];
}

export function dock(ship: ShipAt, host: ShipAt): void {
  const craft = state[ship + CRAFT];
  state[craft + Craft.Host] = host;
  state[craft + Craft.Defenders] = defendersOf(host);
  state[ship + Ship.Barred] |= DOCKED;
  countUse(MARINES, ship);
  if (tracing()) note(`${nameOf(ship)} docks with ${nameOf(host)}.`);
}

function dockAll(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    const craft = state[ship + CRAFT];
    if (craft !== 0 && state[craft + Craft.Prey] !== 0 && !barred(ship, Bar.Fire)) run(onMayDock, ship, 0);
  }
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) if (hostOf(ship) !== 0) ride(ship, hostOf(ship));
}

function firefight(ship: ShipAt, craft: number, host: ShipAt): void {
  const attack = sumOfD6(state[craft + Craft.Marines]);
  if (tracing()) note(`The marines of ${nameOf(ship)} score ${attack}.`);
  const defence = sumOfD6(state[craft + Craft.Defenders]);
  if (tracing()) note(`The crew of ${nameOf(host)} score ${defence}.`);
  if (attack === defence) return;
  const loser = craft + (attack > defence ? Craft.Defenders : Craft.Marines);
  const left = (state[loser] = routs(attack, defence) || routs(defence, attack) ? 0 : state[loser] - 1);
  if (left !== 0) {
    if (tracing()) note(`The ${attack > defence ? 'crew' : 'marines'} are down to ${plural(left, 'die', 'dice')}.`);
  } else if (attack > defence) loseShip(host, 'is captured');
  else loseShip(ship, 'is lost with all its marines');
}

function fightAll(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    if (hostOf(ship) !== 0) firefight(ship, state[ship + CRAFT], hostOf(ship));
  }
}

function castOff(lost: ShipAt): void {
  for (let ship = firstEnemy(lost); ship !== 0; ship = state[ship + Ship.Next]) {
    if (hostOf(ship) === lost) state[state[ship + CRAFT] + Craft.Host] = 0;
  }
}

function install(build: Build): void {
  for (const { at, ship, plan } of build.systemsOf(ID)) {
    const craft = (state[ship.at + CRAFT] = build.record(Craft.Size));
    state[at + System.Sturdiness] = NEVER_CHECKED;
    // Gunners think less of a target that cannot aim, but marines need no firecon to do harm.
    if (ship.design.systems.every(({ weapon, menace }) => !weapon && !menace)) state[ship.at + Ship.Firecons]++;
    state[craft + Craft.System] = at;
    state[craft + Craft.Marines] = Number(plan.data!.dice);
    state[craft + Craft.Reach] = Math.round(Number(plan.data!.reach) * Inch.Units);
  }
  listen(onTurnStart, holdDocked, Priority.First);
  listen(onAfterMovement, dockAll);
  listen(onBeforeFire, fightAll);
  listen(onShipLost, castOff);
}

export const marineMechanics: Mechanics = { install };

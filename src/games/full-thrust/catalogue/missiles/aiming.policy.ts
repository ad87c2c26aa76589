/** What a player knows when launching: where an enemy is heading, its point defence, and what is already on its way. */
import { integers } from '../../../../core/memory.js';
import type { Build } from '../../compile/build.js';
import type { SystemPlan } from '../../plan.js';
import { listen, onTurnStart } from '../../resolver/hooks.js';
import { boxesLeft, firstShip, nextShip, thrustOf } from '../../resolver/ships.js';
import { Expected, Fight, Inch, Ship, shipField, state, System, tables, type ShipAt } from '../../resolver/state.js';
import { underVector } from '../../resolver/travel.js';
import { leadX, leadY } from '../../services/leading.policy.js';

/** The expected damage of the missiles and salvos that are aimed at a ship, in Expected units. */
export const INBOUND = shipField();
/** How many salvos are aimed at it. */
export const SALVOS_INBOUND = shipField();
/** Its list in `tables`: each system that can shoot missiles down and its half dice, ending in 0. */
const DEFENCES = shipField();

export const enum Point {
  X,
  Y,
  Size,
}

export const guess = integers(Point.Size);

/** Puts in `guess` where the ship will be after this many moves, if it flies straight on. No order is read. */
export function forecast(ship: ShipAt, moves: number): void {
  guess[Point.X] = leadX(ship, moves);
  guess[Point.Y] = leadY(ship, moves);
}

/** How far off one move's forecast a ship is likely to end: half of what its thrust could do. */
export function doubtOf(ship: ShipAt): number {
  if (state[Fight.Moving] === 0) return 0;
  const thrust = thrustOf(ship);
  if (underVector()) return thrust << (Inch.Shift - 1);
  const swerve = (Math.imul(state[ship + Ship.Velocity], Math.min(thrust, 6)) << Inch.Shift) >> 3;
  return Math.max(thrust << Inch.Shift, swerve) >> 1;
}

/** The ship's point defence, in PDS dice. */
export function defenceDice(ship: ShipAt): number {
  let halves = 0;
  for (let entry = state[ship + DEFENCES]; tables[entry] !== 0; entry += 2) {
    if (state[tables[entry] + System.Working] !== 0) halves += tables[entry + 1];
  }
  return halves >> 1;
}

/** The expected damage that it would still take to make the kill very likely. */
export function stillWanted(target: ShipAt): number {
  const boxes = boxesLeft(target);
  return ((boxes + (boxes >> 1) + 2) << Expected.Shift) - state[target + INBOUND];
}

function halfDiceOf({ rules, name, weapon }: SystemPlan): number {
  if (rules[0] === 'scattergun') return 8;
  if (rules[0] === 'pulser') return 1;
  return rules[0].endsWith('pds') ? 2 : Number(Boolean(weapon?.['point-defence'] ?? name.startsWith('class-1 ')));
}

function forgetInbound(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    state[ship + INBOUND] = 0;
    state[ship + SALVOS_INBOUND] = 0;
  }
}

export function installAiming(build: Build): void {
  listen(onTurnStart, forgetInbound);
  for (const ship of build.ships) {
    const defences = ship.systems.flatMap(({ at, plan }) => (halfDiceOf(plan) > 0 ? [at, halfDiceOf(plan)] : []));
    state[ship.at + DEFENCES] = build.table([...defences, 0]);
  }
}

/** Small questions about ships, and taking one out of the fight. */
import { below, least, most, nonZero } from '../../../core/branchless.js';
import { counters } from '../../../core/engine.js';
import { note, tracing } from '../../../core/trace.js';
import { onShipLost, run } from './hooks.js';
import { markShip, nameOf } from './narration.js';
import { Bar, Fight, Ship, Side, state, System, Taken, type ShipAt, type SystemAt, type SideAt } from './state.js';
import { closeHits } from './waste.js';

export function enemyOf(ship: ShipAt): SideAt {
  return state[state[ship + Ship.Side] + Side.Enemy];
}

export function firstEnemy(ship: ShipAt): ShipAt {
  return state[enemyOf(ship) + Side.FirstShip];
}

/** With `nextShip`, walks both sides, the initiative's loser first, so that neither side is always ahead. */
export function firstShip(): ShipAt {
  const winner = state[Fight.Initiative];
  return state[state[winner + Side.Enemy] + Side.FirstShip] || state[winner + Side.FirstShip];
}

export function nextShip(ship: ShipAt): ShipAt {
  const next = nextInSide(ship);
  const winner = state[Fight.Initiative];
  return next !== 0 || state[ship + Ship.Side] === winner ? next : state[winner + Side.FirstShip];
}

export function nextInSide(ship: ShipAt): ShipAt {
  let next = state[ship + Ship.Next];
  while (next !== 0 && state[next + Ship.Fighting] === 0) next = state[next + Ship.Next];
  return next;
}

export function barred(ship: ShipAt, bar: Bar): boolean {
  return (state[ship + Ship.Barred] & bar) !== 0;
}

export function screensOf(ship: ShipAt): number {
  return barred(ship, Bar.Screens) ? 0 : least(state[ship + Ship.ScreenGenerators], 2);
}

export function thrustOf(ship: ShipAt): number {
  const steps = state[state[ship + Ship.Drive] + System.Working];
  const thrust = state[ship + Ship.Thrust];
  const working = steps === 0 ? 0 : steps === 1 && thrust > 1 ? thrust >> 1 : thrust;
  return barred(ship, Bar.FullThrust) ? working >> 1 : working;
}

export function freeFirecons(ship: ShipAt): number {
  return state[ship + Ship.Firecons] - state[ship + Ship.FireconsInUse];
}

/** Hull and armour, less any damage that waits to be marked off. */
export function boxesLeft(ship: ShipAt): number {
  const hull = state[ship + Ship.Hull] - state[ship + Ship.Damage] - state[ship + Ship.Through];
  return (hull + state[ship + Ship.Armour] - state[ship + Ship.Soft]) & below(0, hull);
}

/** The hull boxes with which it began the fight. Its points are spread over these. */
export function startingHull(ship: ShipAt): number {
  return state[ship + Ship.Hull] - state[ship + Ship.OldDamage];
}

/** How many fewer than those it has now. Mending old damage earns nothing. */
export function hullLost(ship: ShipAt): number {
  return most(0, state[ship + Ship.Damage] - state[ship + Ship.OldDamage]);
}

export function ready(system: SystemAt): boolean {
  return state[system + System.Working] !== 0 && state[system + System.BusyTurn] !== state[Fight.Turn];
}

/** The same, as all bits set or none. */
export function readiness(system: SystemAt): number {
  return below(0, state[system + System.Working]) & nonZero(state[system + System.BusyTurn] ^ state[Fight.Turn]);
}

export function countTaken(ship: ShipAt, where: Taken, damage: number): void {
  counters[state[state[ship + Ship.Side] + Side.Taken] + where] += damage;
}

/** The ship counts as wholly lost. `fate` finishes a sentence of the replay, such as "is destroyed". */
export function loseShip(ship: ShipAt, fate: string): void {
  if (state[ship + Ship.Fighting] === 0) return;
  state[ship + Ship.Fighting] = 0;
  const unmarked = state[ship + Ship.Soft] + state[ship + Ship.Through];
  countTaken(ship, Taken.Overkill, unmarked);
  if (state[ship + Ship.HitsEnd] !== state[ship + Ship.Hits]) closeHits(ship, unmarked, unmarked);
  state[ship + Ship.Soft] = 0;
  state[ship + Ship.Through] = 0;
  const side = state[ship + Ship.Side];
  state[side + Side.Ships]--;
  let link = side + Side.FirstShip;
  while (state[link] !== ship) link = state[link] + Ship.Next;
  state[link] = state[ship + Ship.Next];
  if (tracing()) {
    note(`${nameOf(ship)} ${fate}.`);
    markShip(ship, state[ship + Ship.Damage] < state[ship + Ship.Hull] ? fate : undefined);
  }
  run(onShipLost, ship, 0);
}

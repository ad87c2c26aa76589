/** Breaking a stalemate: a fleet that is not ahead, and has done no harm for some turns, makes for the enemy. */
import { integers } from '../../../core/memory.js';
import { hullLost, startingHull } from '../resolver/ships.js';
import { Fight, Ship, Side, state, type ShipAt } from '../resolver/state.js';

/** A side's record in `state`. */
export const enum Stalemate {
  /** The side's mass at the start. */
  Mass,
  /** The enemy's boxes when last counted, and the turn in which that count changed. */
  EnemyBoxes,
  Since,
  Pressing,
  Size,
}

/** By side: where its record is. */
export const stalemates = integers(2);

/** Longer than an ordinary approach, or a missile's flight. */
const PATIENCE = 4;

function quotient(value: number, over: number): number {
  return ((value - (value % over)) / over) | 0;
}

/** In 256ths of its mass, counting each ship by the hull that it has left. */
function shareLeft(side: number): number {
  let left = 0;
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next]) {
    const hull = startingHull(ship);
    left += Math.imul(state[ship + Ship.Mass], quotient((hull - hullLost(ship)) << 8, hull));
  }
  return quotient(left, state[stalemates[state[side + Side.Index]] + Stalemate.Mass]);
}

/** Once a turn, before orders. */
export function takeStock(side: number): void {
  const stalemate = stalemates[state[side + Side.Index]];
  const enemy = state[side + Side.Enemy];
  let boxes = 0;
  for (let ship = state[enemy + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next])
    boxes += state[ship + Ship.Hull] - state[ship + Ship.Damage] + state[ship + Ship.Armour];
  if (boxes !== state[stalemate + Stalemate.EnemyBoxes]) state[stalemate + Stalemate.Since] = state[Fight.Turn];
  state[stalemate + Stalemate.EnemyBoxes] = boxes;
  const stalled = state[Fight.Turn] - state[stalemate + Stalemate.Since] >= PATIENCE;
  state[stalemate + Stalemate.Pressing] = stalled && shareLeft(side) <= shareLeft(enemy) ? 1 : 0;
}

/** A ship with nothing to shoot gains nothing by closing. */
export function pressing(ship: ShipAt): boolean {
  return (
    state[stalemates[state[state[ship + Ship.Side] + Side.Index]] + Stalemate.Pressing] !== 0 &&
    (state[ship + Ship.WeaponsEnd] > state[ship + Ship.Systems] || state[ship + Ship.Loaded] > 0)
  );
}

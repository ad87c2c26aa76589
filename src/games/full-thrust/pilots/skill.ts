/** How well a side is flown. */
import { Ship, Side, state, type ShipAt } from '../resolver/state.js';

export const enum Skill {
  Novice,
  Regular,
  Expert,
}

export function skillOf(ship: ShipAt): Skill {
  return state[state[ship + Ship.Side] + Side.Skill];
}

export function isNovice(ship: ShipAt): boolean {
  return skillOf(ship) === Skill.Novice;
}

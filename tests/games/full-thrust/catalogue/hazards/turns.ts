/** Steps that the hazard tests share. */
import { playTurn } from '../../../../../src/games/full-thrust/pilots/turn.js';
import { Ship, state } from '../../../../../src/games/full-thrust/resolver/state.js';
import { design, rolling, scenarioOf } from '../../table.js';

/** A whole turn with these dice after the initiative's, which the first side wins. */
export const turn = (dice = []) => rolling([6, 1, ...dice], playTurn);
export const fighting = (ship) => state[ship + Ship.Fighting] === 1;
/** It cannot aim, so it rolls no dice of its own. */
export const blind = (changes = {}) => design([], { firecons: 0, ...changes });

export async function measure(name, query) {
  const { armoury } = await scenarioOf({});
  const found = armoury.measures.get(name);
  return found.evaluate(found.query.parse(query)).value;
}

/** Sets fighter groups up by hand. */
import {
  Bay,
  firstGroup,
  Group,
  nextGroup,
  Stage,
} from '../../../../../src/games/full-thrust/catalogue/fighters/group.js';
import * as hooks from '../../../../../src/games/full-thrust/resolver/hooks.js';
import { Piece } from '../../../../../src/games/full-thrust/resolver/pieces.js';
import { Inch, Ship, state } from '../../../../../src/games/full-thrust/resolver/state.js';
import { settleAll } from '../../../../../src/games/full-thrust/resolver/damage.js';
import { design, rolling, table } from '../../table.js';

export const bay = (fighters, more = {}) => ({ type: 'fighter-bay', fighters, ...more });
export const pds = (count) => ({ type: 'pds', count });
export const misses = (count) => Array(count).fill(1);
export const strengthOf = (group) => state[group + Piece.Strength];
export const enduranceOf = (group) => state[group + Group.Endurance];
export const xOf = (group) => state[group + Piece.X] / Inch.Units;

/** Ships a and b stand at x = -5 and 5. `ours` and `theirs` are their groups, still aboard. */
export async function sky(ours, theirs = [], { target = {}, carrier = {}, ...rest } = {}) {
  const set = await table({
    a: design(ours, carrier),
    b: design(theirs, { hull: 100, mass: 400, ...target }),
    ...rest,
  });
  const groups = [];
  for (let group = firstGroup(); group !== 0; group = nextGroup(group)) groups.push(group);
  const of = (ship) =>
    groups.filter((group) => state[state[group + Piece.Ship] + Ship.Side] === state[ship + Ship.Side]);
  return { ...set, ours: of(set.a), theirs: of(set.b) };
}

export function fly(group, x, { endurance, strength } = {}) {
  state[state[group + Group.Bay] + Bay.Group] = 0;
  state[group + Piece.Flying] = 1;
  state[group + Group.Stage] = Stage.Sortie;
  state[group + Piece.X] = x * Inch.Units;
  if (endurance !== undefined) state[group + Group.Endurance] = endurance;
  if (strength !== undefined) state[group + Piece.Strength] = strength;
}

const steps = (dice, ...lists) =>
  rolling(dice, () => {
    for (const list of lists) hooks.run(list, 0, 0);
    settleAll();
  }).join('\n');

export const ordersAndMoves = (dice = []) => steps(dice, hooks.onOrdersWritten, hooks.onFighterMovement);
export const combat = (dice = []) =>
  steps(dice, hooks.onTargetAssignment, hooks.onPointDefence, hooks.onOrdnanceAttack);

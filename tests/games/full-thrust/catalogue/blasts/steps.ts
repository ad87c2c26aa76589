/** Turns in which ships stay where a test puts them, and only ordnance rolls dice. */
import { onPlanning } from '../../../../../src/games/full-thrust/pilots/hooks.js';
import { bestSkill, readTable } from '../../../../../src/games/full-thrust/pilots/turn.js';
import { settleAll } from '../../../../../src/games/full-thrust/resolver/damage.js';
import * as hooks from '../../../../../src/games/full-thrust/resolver/hooks.js';
import { Fight, Ship, Sides, state } from '../../../../../src/games/full-thrust/resolver/state.js';
import { rolling } from '../../table.js';

const BEFORE = [hooks.onOrdersWritten, hooks.onFighterMovement, hooks.onOrdnanceLaunch, hooks.onBeforeMovement];
const AFTER = [hooks.onAfterMovement, hooks.onTargetAssignment, hooks.onPointDefence, hooks.onOrdnanceAttack];

/** `move` stands for the ships' movement. Returns the replay's text. */
export function turn({ build }, dice = [], move = () => {}) {
  for (const { at } of build.ships) state[at + Ship.FireconsInUse] = 0;
  const lines = rolling(dice, () => {
    hooks.run(hooks.onTurnStart, 0, 0);
    readTable(bestSkill());
    for (const side of [Sides.First, Sides.Second]) hooks.run(onPlanning, side, 0);
    for (const step of BEFORE) hooks.run(step, 0, 0);
    move();
    for (const step of AFTER) hooks.run(step, 0, 0);
    settleAll();
    hooks.run(hooks.onAfterFire, 0, 0);
  });
  state[Fight.Turn]++;
  return lines.join('\n');
}

export function idle(fight, turns) {
  for (let left = turns; left > 0; left--) turn(fight);
}

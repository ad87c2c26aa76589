/** When to fire weapons that run dry. */
import type { Build } from '../../compile/build.js';
import { onSizeUp } from '../../pilots/gunnery.js';
import { nearestEnemy } from '../../pilots/pilot.js';
import { isNovice } from '../../pilots/skill.js';
import { rangeBetween } from '../../resolver/geometry.js';
import { listen, onActivation, onTargetsDeclared, Priority } from '../../resolver/hooks.js';
import { ready } from '../../resolver/ships.js';
import { Fight, state, tables, type ShipAt } from '../../resolver/state.js';
import { chooses } from '../../resolver/uses.js';
import { HOLD, holdFire } from './holding-fire.js';
import { keepSpareRounds, weighRounds } from './holding-fire.regular.policy.js';
import { canWait, FIRST_LIMITED, Limited, listLimited } from './rounds.policy.js';

/** A novice goes by the range to the nearest enemy. */
function saveRounds(ship: ShipAt): void {
  const enemy = state[ship + FIRST_LIMITED] === 0 || !isNovice(ship) ? 0 : nearestEnemy(ship);
  if (enemy === 0) return;
  const range = rangeBetween(ship, enemy);
  for (let limited = state[ship + FIRST_LIMITED]; limited !== 0; limited = tables[limited + Limited.Next]) {
    const system = tables[limited + Limited.System];
    if (!ready(system) || range <= tables[limited + Limited.GoodRange] || range > tables[limited + Limited.Reach])
      continue;
    if (chooses(HOLD, ship, canWait(ship, system))) holdFire(system);
  }
}

export function holdingPolicy(build: Build): void {
  listLimited(build);
  if (state[Fight.Moving] !== 0) listen(onActivation, saveRounds);
  if (!build.skilled) return;
  listen(onSizeUp, weighRounds);
  // Before firecons are given to single weapons.
  listen(onTargetsDeclared, keepSpareRounds, Priority.First);
}

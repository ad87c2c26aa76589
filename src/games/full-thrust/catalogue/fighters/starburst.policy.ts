/** When a group makes a starburst attack. */
import { listen, Priority } from '../../resolver/hooks.js';
import { Piece } from '../../resolver/pieces.js';
import { boxesLeft } from '../../resolver/ships.js';
import { Expected, Ship, Side, state, type PieceAt } from '../../resolver/state.js';
import { listedUseOf, Use } from '../../resolver/uses.js';
import { firstGroup, firstInWing, Group, nextGroup, Type, typed } from './group.js';
import { SURVEY, Survey, turnsLeft } from './reckoning.policy.js';
import { declareStarburst, STARBURST } from './starburst.js';
import { onDogfightTargets } from './strike.js';
import { strikeStrength } from './strike.policy.js';

/** Whether doubling this attack should win the fight, or beats the later attacks that flak would leave the group. */
function pays(group: PieceAt): boolean {
  if (typed(group, Type.OneShot) !== 0) return true;
  const target = state[group + Piece.Target];
  const flak = state[state[target + SURVEY] + Survey.Flak];
  let fighters = 0;
  for (let other = firstInWing(group); other !== 0; other = state[other + Group.NextInSide]) {
    if (state[other + Piece.Target] === target) fighters += state[other + Piece.Strength];
  }
  const survivors = Math.max(0, (fighters << Expected.Shift) - flak) >> (Expected.Shift - 2);
  const damage = Math.imul(survivors, state[group + Piece.Harm]) >> (Expected.Shift + 2);
  const lastShip = state[state[target + Ship.Side] + Side.Ships] === 1;
  if (lastShip && 2 * damage >= boxesLeft(target)) return true;
  if (damage >= boxesLeft(target)) return false;
  // The whole wing is weighed: it can mass on one ship, and a group that goes home leaves the flak to the rest.
  const now = (strikeStrength(group) << Expected.Shift) - flak;
  let later = 0;
  // Threshold checks thin the flak, so later attacks meet about three quarters of it.
  for (let attack = Math.min(state[group + Group.Endurance] - 1, turnsLeft()); attack > 0; attack--)
    later += Math.max(0, now - ((3 * attack * flak) >> 2));
  // While other ships remain, a spent wing also misses the rest of the battle.
  return later === 0 || (lastShip && now >= later);
}

/** An expert's playouts end before spent endurance is missed, so it would always starburst. It is not asked. */
function considerStarbursts(): void {
  for (let group = firstGroup(); group !== 0; group = nextGroup(group)) {
    if (state[group + Piece.Target] === 0) continue;
    const use = listedUseOf(STARBURST, state[group + Piece.Ship]);
    if (use === Use.Always || (use === Use.WhenItPays && pays(group))) declareStarburst(group);
  }
}

export function starburstPolicy(): void {
  // Late, once it is known which groups have turned to dogfight.
  listen(onDogfightTargets, considerStarbursts, Priority.Late);
}

/** Burning all that a group has left on one attack. */
import { integers } from '../../../../core/memory.js';
import { note, tracing } from '../../../../core/trace.js';
import { nameOf, plural } from '../../resolver/narration.js';
import { Piece } from '../../resolver/pieces.js';
import { boxesLeft } from '../../resolver/ships.js';
import { Expected, Fight, Inch, Ship, Side, state, type PieceAt } from '../../resolver/state.js';
import { chooses, countUse, ruleNumber } from '../../resolver/uses.js';
import { damageIn, rollDice } from '../../resolver/volley.js';
import { NEW_ISRAEL, type WholeRule } from '../rule.js';
import { Group, loseFighters, POST, Post, sideOf, turnsLeft, Type, typed, Wing, wingOf } from './group.js';
import { strikeStrength } from './targets.js';

const STARBURST = ruleNumber('starburst-attack');
const LEAST_ENDURANCE = 3;
const MOVE_AFTER = 12 * Inch.Units;

/** The volley of one PDS die. */
export const burnOut = integers(1);

export function starbursting(group: PieceAt): boolean {
  return state[group + Group.StarburstTurn] === state[Fight.Turn];
}

/** Whether a second helping now should win the fight, or beats the later attacks that flak would leave the group. */
function pays(group: PieceAt): boolean {
  if (typed(group, Type.OneShot) !== 0) return true;
  const target = state[group + Piece.Target];
  const flak = state[state[target + POST] + Post.Flak];
  let fighters = 0;
  for (let other = state[wingOf(sideOf(group)) + Wing.First]; other !== 0; other = state[other + Group.NextInSide]) {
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

/** Before point defence is assigned. */
export function considerStarburst(group: PieceAt): void {
  const ship = state[group + Piece.Ship];
  if (state[group + Group.Endurance] < LEAST_ENDURANCE || !chooses(STARBURST, ship, pays(group))) return;
  state[group + Group.StarburstTurn] = state[Fight.Turn];
  state[group + Piece.Harm] *= 2;
  countUse(STARBURST, ship);
  if (tracing()) note(`${nameOf(group)} declares a starburst attack.`);
}

/** Both follow the one endurance that the turn's fighting has cost. */
export function abandonStarburst(group: PieceAt): void {
  state[group + Group.Endurance] -= LEAST_ENDURANCE - 1;
}

export function finishStarburst(group: PieceAt): void {
  state[group + Group.Endurance] = 0;
  state[group + Group.Move] = Math.min(MOVE_AFTER, state[group + Group.Move]);
  const losses = damageIn(rollDice(burnOut[0], 1, 0));
  if (tracing()) note(`The starburst burns out ${plural(losses, 'fighter')}.`);
  loseFighters(group, losses);
}

export const starburstAttack: WholeRule = {
  id: 'starburst-attack',
  title: 'Starburst attack',
  kind: 'option',
  source: { document: NEW_ISRAEL, heading: 'Starburst Attack' },
  summary:
    'Before point defence is assigned, a group with 3 or more endurance may burn it all to double its firepower. One PDS die then says how many fighters burn out, and the group moves only 12". If it feints instead, it burns 3.',
  cost: 'Free.',
  reading:
    'Each fighter rolls two dice, torpedo fighters too. Toughness is no help against burning out. Rearming restores the move.',
  policy:
    'When no later attack should get through. Against the last enemy ship, also when it should finish it or outweighs the later attacks; and always with torpedoes.',
  gaps: 'It is used only against ships.',
  trial: { carrying: [{ type: 'standard-fighter' }] },
};

/** Breaking off once the enemy's fire has been assigned. */
import { note, tracing } from '../../../../core/trace.js';
import { nameOf } from '../../resolver/narration.js';
import { Piece, PieceKind } from '../../resolver/pieces.js';
import { Expected, state, type PieceAt } from '../../resolver/state.js';
import { chooses, countUse, ruleNumber } from '../../resolver/uses.js';
import { NEW_ISRAEL, type WholeRule } from '../rule.js';
import { Group, groups, sideOf, spareEndurance, turnsLeft, Wing, wingOf } from './group.js';

const FEINT = ruleNumber('feint');

/** A group with no endurance to burn cannot feint. */
export function feintsAtFoe(group: PieceAt, pays: boolean): void {
  const ship = state[group + Piece.Ship];
  if (state[group + Group.Endurance] === 0 || !chooses(FEINT, ship, pays)) return;
  state[group + Piece.Feinting] = 1;
  countUse(FEINT, ship);
  if (tracing()) note(`${nameOf(group)} feints, and breaks off.`);
}

/** About how many fighters outlive these expected kills. Near a wipe-out, the luck of the dice leaves some. */
function survivorsOf(group: PieceAt, kills: number): number {
  const fighters = state[group + Piece.Strength] << Expected.Shift;
  const luck = (Expected.Units >> 1) + (fighters >> 3) - (Math.abs(fighters - kills) >> 2);
  return Math.min(fighters, Math.max(0, fighters - kills) + Math.max(0, luck));
}

/** Saved fighters are worth having only if the next strike on this ship can outnumber its flak. */
function strikeGoesOn(group: PieceAt): boolean {
  let spare = 0;
  let pressing = false;
  for (let other = state[wingOf(sideOf(group)) + Wing.First]; other !== 0; other = state[other + Group.NextInSide]) {
    if (state[other + Piece.Target] !== state[group + Piece.Target]) continue;
    spare += (state[other + Piece.Strength] << Expected.Shift) - 2 * state[other + Piece.ExpectedKills];
    if (other !== group && state[other + Piece.Feinting] === 0) pressing = true;
  }
  return pressing && spare > 0;
}

export function considerFeint(piece: PieceAt): void {
  if (state[piece + Piece.Kind] !== PieceKind.Fighters || !groups.includes(piece)) return;
  const kills = state[piece + Piece.ExpectedKills];
  const survivors = survivorsOf(piece, kills);
  // A feint cuts a PDS die from 4/5 of a kill to 1/3.
  const saved = survivorsOf(piece, (kills * 27) >> Expected.Shift) - survivors;
  const again = turnsLeft() > 0 && spareEndurance(piece) > 1;
  feintsAtFoe(piece, again && saved > survivors && strikeGoesOn(piece));
}

export const feint: WholeRule = {
  id: 'feint',
  title: 'Breakoff or feint',
  kind: 'option',
  source: { document: NEW_ISRAEL, heading: 'Breakoff/Feint' },
  summary:
    'A group may break off once fire has been assigned to it. It spends its endurance and does not fire. Point defence and fighters take 1 off their dice against it and lose their rerolls, and scatterguns take 2 off.',
  cost: 'Free.',
  reading: 'A feint ends a dogfight with no free round. Spare kills never pass to another group, feinting or not.',
  policy:
    'Against a ship: when the feint should save more fighters than would have lived to fire, another group is pressing home on that ship, and the next strike should outnumber its point defence. In a dogfight: when it saves more than its own fire is worth.',
  gaps: 'Interceptor pods are not modelled.',
  trial: { carrying: [{ type: 'standard-fighter' }], enemyCarries: [{ type: 'interceptor-fighter' }] },
};

/** Breaking off once the enemy's fire has been assigned. */
import { note, tracing } from '../../../../core/trace.js';
import { nameOf } from '../../resolver/narration.js';
import { Piece, PieceKind } from '../../resolver/pieces.js';
import { Expected, state } from '../../resolver/state.js';
import { chooses, countUse, tactic } from '../../resolver/tactics.js';
import { NEW_ISRAEL, type Rule } from '../rule.js';
import { Group, sideOf, spareEndurance, turnsLeft, Wing, wingOf } from './group.js';

const FEINT = tactic('feint');

/** A group with no endurance to burn cannot feint. */
export function feintsAtFoe(group: number, pays: boolean): void {
  const ship = state[group + Piece.Ship];
  if (state[group + Group.Endurance] === 0 || !chooses(FEINT, ship, pays)) return;
  state[group + Piece.Feinting] = 1;
  countUse(FEINT, ship);
  if (tracing()) note(`${nameOf(group)} feints, and breaks off.`);
}

/** Whether another group's attack on the same ship goes on, with no more fire aimed at it. */
function drawsFireForAnother(group: number): boolean {
  for (let other = state[wingOf(sideOf(group)) + Wing.First]; other !== 0; other = state[other + Group.NextInSide]) {
    if (other === group || state[other + Piece.Target] !== state[group + Piece.Target]) continue;
    const lighter = state[other + Piece.ExpectedKills] <= state[group + Piece.ExpectedKills];
    if (lighter && state[other + Piece.Feinting] === 0) return true;
  }
  return false;
}

export function considerFeint(piece: number): void {
  if (state[piece + Piece.Kind] !== PieceKind.Fighters) return;
  const fighters = state[piece + Piece.Strength] << Expected.Shift;
  const kills = state[piece + Piece.ExpectedKills];
  const survivors = Math.max(0, fighters - kills);
  // A feint cuts a PDS die from 4/5 of a kill to 1/3.
  const saved = Math.max(0, fighters - ((kills * 27) >> Expected.Shift)) - survivors;
  const again = turnsLeft() > 0 && spareEndurance(piece) > 1;
  feintsAtFoe(piece, again && saved > survivors && drawsFireForAnother(piece));
}

export const feint: Rule = {
  id: 'feint',
  title: 'Breakoff or feint',
  kind: 'option',
  source: { document: NEW_ISRAEL, heading: 'Breakoff/Feint' },
  summary:
    'A group may break off once fire has been assigned to it. It spends its endurance and does not fire. Point defence and fighters take 1 off their dice against it and lose their rerolls, and scatterguns take 2 off.',
  cost: 'Free.',
  reading: 'A feint ends a dogfight with no free round. Spare kills never pass to another group, feinting or not.',
  policy:
    'Against a ship: when the feint should save more fighters than would have lived to fire, another group is pressing home on that ship, and this one can attack again. In a dogfight: when it saves more than its own fire is worth.',
  gaps: 'Interceptor pods are not modelled.',
  trial: { carrying: [{ type: 'standard-fighter' }] },
};

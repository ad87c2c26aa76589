/** The kill tables, compiled, and rolling on them. */
import { d6 } from '../../../../core/dice.js';
import { integers } from '../../../../core/memory.js';
import { NoRoom } from '../../../../core/no-room.js';
import { Piece, PieceKind, Toughness } from '../../resolver/pieces.js';
import { Expected, state, type PieceAt } from '../../resolver/state.js';
import { ownTable, type OwnDie } from './own-dice.js';
import { feintedAt, Gun, killTable, type KillTable } from './tables.js';

const enum Kills {
  /** In Expected units. The natural roll is added to Faces and to RerollFaces. */
  Mean,
  Faces = Mean,
  Rerolls = Faces + 7,
  RerollFaces = Rerolls,
  Size = RerollFaces + 7,
}

const KINDS = PieceKind.Other;
const TOUGHNESSES = Toughness.Agile + 1;
const MOST_OWN_DICE = 16;
const kills = integers((Gun.Count + MOST_OWN_DICE) * KINDS * TOUGHNESSES * 2 * Kills.Size);

function tableAt(gun: Gun, kind: PieceKind, toughness: Toughness, feinting: number): number {
  return (((gun * KINDS + kind) * TOUGHNESSES + toughness) * 2 + feinting) * Kills.Size;
}

function tableFor(gun: Gun, piece: PieceAt): number {
  return tableAt(
    gun,
    state[piece + Piece.Kind],
    state[piece + Piece.Toughness],
    state[piece + Piece.Feinting] === 0 ? 0 : 1,
  );
}

/** What `kills` were compiled for. One plan after another asks for the same. */
let compiled = '';

export function compileKillTables(rerolls: boolean, own: readonly OwnDie[] = []): void {
  if (own.length > MOST_OWN_DICE) throw new NoRoom('The fleets have too many kinds of point defence');
  const wanted = JSON.stringify([rerolls, own]);
  if (wanted === compiled) return;
  compiled = '';
  const tableOf = (gun: Gun, kind: PieceKind, toughness: Toughness, feinting: boolean): KillTable => {
    if (gun < Gun.Count) return killTable(gun, kind, toughness, feinting);
    const table = ownTable(own[gun - Gun.Count], kind, toughness);
    return feinting ? feintedAt(table) : table;
  };
  kills.fill(0);
  const total = (faces: number[]): number => faces.reduce((sum, score) => sum + score);
  for (let gun = 0; gun < Gun.Count + own.length; gun++) {
    for (let kind = 0; kind < KINDS; kind++) {
      for (let row = 0; row < 2 * TOUGHNESSES; row++) {
        const at = tableAt(gun, kind, row >> 1, row & 1);
        const { faces, reroll } = tableOf(gun, kind, row >> 1, (row & 1) === 1);
        const rerolled = rerolls && reroll ? total(reroll) / 30 : 0;
        kills.set([Math.round((total(faces) / 6 + rerolled) * Expected.Units), ...faces], at);
        if (rerolled > 0) kills.set([1, ...reroll!], at + Kills.Rerolls);
      }
    }
  }
  compiled = wanted;
}

export function expectedKills(gun: Gun, piece: PieceAt): number {
  return kills[tableFor(gun, piece) + Kills.Mean];
}

/** The kills of a die that has come up `natural`, with its rerolls. */
export function scoreKills(gun: Gun, piece: PieceAt, natural: number): number {
  const table = tableFor(gun, piece);
  let total = kills[table + Kills.Faces + natural];
  for (let last = natural; last === 6 && kills[table + Kills.Rerolls] !== 0;) {
    last = d6();
    total += kills[table + Kills.RerollFaces + last];
  }
  return total;
}

/** The kill tables, compiled, and rolling on them. */
import { d6 } from '../../../../core/dice.js';
import { integers } from '../../../../core/memory.js';
import { Piece, PieceKind, Toughness } from '../../resolver/pieces.js';
import { Expected, state, type PieceAt } from '../../resolver/state.js';
import { Gun, killTable } from './tables.js';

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
const kills = integers(Gun.Count * KINDS * TOUGHNESSES * 2 * Kills.Size);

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

export function compileKillTables(rerolls: boolean): void {
  kills.fill(0);
  const total = (faces: number[]): number => faces.reduce((sum, score) => sum + score);
  for (let gun = 0; gun < Gun.Count; gun++) {
    for (let kind = 0; kind < KINDS; kind++) {
      for (let row = 0; row < 2 * TOUGHNESSES; row++) {
        const at = tableAt(gun, kind, row >> 1, row & 1);
        const { faces, reroll } = killTable(gun, kind, row >> 1, (row & 1) === 1);
        const rerolled = rerolls && reroll ? total(reroll) / 30 : 0;
        kills.set([Math.round((total(faces) / 6 + rerolled) * Expected.Units), ...faces], at);
        if (rerolled > 0) kills.set([1, ...reroll!], at + Kills.Rerolls);
      }
    }
  }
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

/** A fighter left alive attacks again, so killing it saves about this many attacks. */
const ATTACKS_SAVED = 3;

/** The damage that one more die at this piece should save, in Expected units. Each kill expected already makes it less. */
export function harmSaved(gun: Gun, piece: PieceAt): number {
  const strength = state[piece + Piece.Strength] << Expected.Shift;
  const standing = strength - (state[piece + Piece.Kills] << Expected.Shift);
  if (standing <= 0) return 0;
  const left = Math.max(1, standing + (strength >> 2) - state[piece + Piece.ExpectedKills]);
  const harm =
    Math.max(1, Math.min(state[piece + Piece.Harm], 1 << 12)) *
    (state[piece + Piece.Kind] === PieceKind.Fighters ? ATTACKS_SAVED : 1);
  const saved = Math.imul(Math.min(expectedKills(gun, piece), standing), harm) >> Expected.Shift;
  if (saved === 0) return 0;
  const scaled = Math.imul(saved, left);
  const whole = strength + (strength >> 2);
  return 1 + (scaled - (scaled % whole)) / whole;
}

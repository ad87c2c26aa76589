/** What each kind of gun kills with one die. */
import { PieceKind, Toughness } from '../../resolver/pieces.js';

export const enum Gun {
  Pds,
  /** A class-1 beam, or anything that rolls as one. */
  Beam,
  KGun,
  Scattergun,
  /** A programmable PDS against what it is set for. */
  Specialist,
  /** A plan's own dice are numbered from here. */
  Count,
}

export interface KillTable {
  /** Kills by natural roll. */
  faces: number[];
  /** The same for the die that a natural 6 earns. */
  reroll?: number[];
}

const NOTHING = [0, 0, 0, 0, 0, 0];
const SIX = [0, 0, 0, 0, 0, 1];
const FIVE_UP = [0, 0, 0, 0, 1, 1];
const PDS = [0, 0, 0, 1, 1, 2];
const PDS_BY_SCREEN = [PDS, [0, 0, 0, 0, 1, 2], FIVE_UP];

function modified(faces: number[], modifier: number): number[] {
  return faces.map((kills, face) => (face === 0 && modifier > 0 ? kills : (faces[Math.min(5, face + modifier)] ?? 0)));
}

function scattergunFaces(kind: PieceKind, toughness: Toughness): number[] {
  if (kind === PieceKind.PlasmaBolt) return PDS;
  const halved = toughness === Toughness.Screen1 || toughness === Toughness.Screen2;
  return [1, 2, 3, 4, 5, 6].map((roll) => (halved ? Math.ceil(roll / 2) : roll));
}

function steadyTable(gun: Gun, kind: PieceKind, toughness: Toughness): KillTable {
  if (gun === Gun.Scattergun) return { faces: scattergunFaces(kind, toughness) };
  if (kind === PieceKind.PlasmaBolt) return { faces: gun === Gun.Pds || gun === Gun.Specialist ? SIX : NOTHING };
  if (kind === PieceKind.Missile) return { faces: SIX };
  if (toughness === Toughness.Agile) return { faces: modified(SIX, gun === Gun.Specialist ? 1 : 0) };
  if (gun === Gun.KGun) return { faces: FIVE_UP };
  if (gun === Gun.Beam) return { faces: FIVE_UP, reroll: FIVE_UP };
  return { faces: modified(PDS_BY_SCREEN[toughness], gun === Gun.Specialist ? 1 : 0), reroll: PDS };
}

export function killTable(gun: Gun, kind: PieceKind, toughness: Toughness, feinting: boolean): KillTable {
  const table = steadyTable(gun, kind, toughness);
  return feinting ? feintedAt(table, gun === Gun.Scattergun ? -2 : -1) : table;
}

export function feintedAt({ faces }: KillTable, modifier = -1): KillTable {
  return { faces: modified(faces, modifier) };
}

/** Which systems defend their ship, and the dice of those that a scenario invents. */
import type { SystemPlan } from '../../plan.js';
import { PieceKind, Toughness } from '../../resolver/pieces.js';
import { BEAM_FACES, type Faces } from '../../weapons/weapon.js';
import { Gun, type KillTable } from './tables.js';

export interface OwnDie {
  /** Kills of salvo missiles and plain fighters, by natural roll. */
  faces: Faces;
  rerolls: boolean;
  /** It is a gun, which like a class-1 beam cannot harm a plasma bolt. */
  gun: boolean;
}

type Fitted = Pick<SystemPlan, 'weapon' | 'data'>;

/** What a gun rolls when it defends its ship, if it can. */
export function gunDefence({ weapon, data }: Fitted): Gun | OwnDie | undefined {
  const given = weapon?.['point-defence'];
  if (typeof given === 'object') return { faces: given, rerolls: true, gun: true };
  if (given !== undefined) return given ? Gun.Beam : undefined;
  return data?.defends ? (data.defends === 'beam' ? Gun.Beam : Gun.KGun) : undefined;
}

/** A gun that defends as a PDS does, through its own arcs. A variant that says how it defends, or runs dry, does not. */
export function isPulser({ rules, weapon }: Pick<SystemPlan, 'rules' | 'weapon'>): boolean {
  return rules[0] === 'pulser' && (weapon!['point-defence'] ?? weapon!.ammo) === undefined;
}

export function pdsDefence({ data }: Fitted): Gun | OwnDie {
  if (data?.die === undefined && data?.rerolls === undefined) return Gun.Pds;
  return { faces: (data.die as Faces | undefined) ?? BEAM_FACES, rerolls: data.rerolls !== false, gun: false };
}

/** Hard targets blunt it as they do a PDS, so a PDS's own faces give a PDS's tables. */
export function ownTable({ faces, rerolls, gun }: OwnDie, kind: PieceKind, toughness: Toughness): KillTable {
  if (kind === PieceKind.PlasmaBolt && gun) return { faces: faces.map(() => 0) };
  if (kind === PieceKind.PlasmaBolt || kind === PieceKind.Missile || toughness === Toughness.Agile)
    return { faces: faces.map((kills, face) => Number(face === 5 && kills > 0)) };
  const screened = faces.map((kills, face) => {
    if (toughness !== Toughness.Plain && face < 4) return 0;
    return toughness === Toughness.Screen2 && face === 5 && kills > 1 ? kills - 1 : kills;
  });
  return { faces: screened, ...(rerolls && { reroll: [...faces] }) };
}

/** Of plain fighters. A die earns 1/6 + 1/36 + ... = 1/5 rerolls. */
export function meanKills({ faces, rerolls }: OwnDie): number {
  return faces.reduce((sum, kills) => sum + kills) / (rerolls ? 5 : 6);
}

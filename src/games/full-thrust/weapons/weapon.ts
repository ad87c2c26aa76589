/** A direct-fire weapon as data. Built-in weapons and the user's own are written in this one form. */
import type { Expression } from '../../../core/dice-expression/expression.js';

/** What each face of a d6 scores, from 1 to 6. */
export type Faces = readonly number[];

/** A number, a plain sum of dice such as `1d3+1`, or any other roll as it was parsed. */
export type Roll = number | string | Expression;

/** A roll, or a table that one d6 is looked up in. */
export type Damage = Roll | Faces;

export function isExpression(value: Damage | undefined): value is Expression {
  return typeof value === 'object' && 'term' in value;
}

/** Where a hit's damage goes: armour first; half (rounded up) on armour; one point on armour; or all on the hull. */
export type ArmourRule = 'first' | 'half' | 'one' | 'ignore';

/**
 * What screens do. `beam`: level 1 cancels rolls up to 4, and level 2 also takes 1 off a 6. `roll` and `damage`:
 * each level takes 1 off that. Or the faces to use at levels 1 and 2.
 */
export type ScreenRule = 'ignore' | 'beam' | 'roll' | 'damage' | readonly Faces[];

export type Band = {
  /** Inches. A range on the edge belongs to the nearer band. */
  to: number;
  /** Dice for each shot. */
  dice?: number | Expression;
  /** The roll that hits, for a weapon that rolls to hit. */
  hit?: number;
  /** Added to every roll in this band, rerolls too. */
  modifier?: number;
  damage?: Damage;
};

/** The damage that pilots count effects as, for each shot and for each die that scores. */
export type Appeal = { shot: number; hit: number };
/** A mask of arcs, and whole inches with both ends counted. */
export type Zone = { arcs: number; from: number; to: number };

export type Weapon = {
  bands: readonly Band[];
  /** A face scores damage, or hits if the weapon has a `damage`. */
  die?: 'beam' | Faces;
  shots?: number | Expression;
  damage?: Damage;
  rerolls?: boolean;
  screens?: ScreenRule;
  armour?: ArmourRule;
  /** Turns of fire. Left out, it never runs dry. */
  ammo?: number;
  /** Turns that it waits after each shot. */
  reload?: number;
  /** Turns that it charges before each shot, the first included. */
  charge?: number;
  /** It may defend its ship in place of firing: as a class-1 beam does, or with these kills by face. */
  'point-defence'?: boolean | Faces;
  /** Weapons share a firecon only with their own group. */
  firecon?: 'shared' | 'torpedo' | 'needle';
  /** Some shields stop only one of the two. */
  nature?: 'energy' | 'particle';
  /** For a built-in weapon that does more than its damage: how many times that damage pilots value it at. */
  sideEffect?: number;
  /** For a weapon with effects: what gunners count them as, and where on the table helmsmen expect each to act. */
  appeal?: Appeal & { zones: (Appeal & Zone)[] };
  /** Two 6s from its two dice add a point and a beam reroll, past armour. */
  doubleSix?: boolean;
};

/** A weapon with what it takes to mount it. */
export type WeaponForm = Weapon & Mounting;

export type Mounting = {
  mass: number;
  cost: number;
  /** Arcs included in the mass and cost. */
  arcs?: number;
  /** The price of each further arc, of each further `arcs` arcs, or of each step to the next of `upTo` arcs. */
  'extra-arc'?: { mass: number; cost: number; arcs?: number; upTo?: readonly number[] };
  'max-arcs'?: number;
};

/** Another way to fire a weapon. */
export type FireMode = {
  id: string;
  /** `beam-dice`, `torpedoes`, `salvos`, or the ids of weapons. */
  'applies-to': readonly string[];
  modifier?: number;
  'max-damage'?: number;
  /** Scales each hit's damage. */
  'damage-times'?: number;
  round?: 'down' | 'up';
  rerolls?: boolean;
  screens?: ScreenRule;
  armour?: ArmourRule;
};

export const BEAM_FACES: Faces = [0, 0, 0, 1, 1, 2];

export function rollsToHit(weapon: Weapon): boolean {
  return weapon.bands[0].hit !== undefined;
}

export function rollsBeamDice(weapon: Weapon): boolean {
  return !rollsToHit(weapon) && (weapon.die ?? 'beam') === 'beam';
}

export function screenRule(weapon: Weapon): ScreenRule {
  return weapon.screens ?? (rollsBeamDice(weapon) ? 'beam' : 'ignore');
}

export function natureOf(weapon: Weapon): 'energy' | 'particle' {
  return weapon.nature ?? (screenRule(weapon) === 'ignore' ? 'particle' : 'energy');
}

export function reachOf(weapon: Weapon): number {
  return weapon.bands[weapon.bands.length - 1].to;
}

/** The turns between one shot and the next in which it cannot fire. */
export function waitOf(weapon: Weapon): number {
  return weapon.charge || (weapon.reload ?? 0);
}

export function bandAt(weapon: Weapon, range: number): Band | undefined {
  return weapon.bands.find((band) => range <= band.to);
}

export function modeApplies(mode: FireMode, weapon: Weapon, ids: readonly string[]): boolean {
  if (weapon.sideEffect !== undefined) return false;
  return mode['applies-to'].some(
    (kind) =>
      ids.includes(kind) ||
      (kind === 'beam-dice' && rollsBeamDice(weapon)) ||
      (kind === 'torpedoes' && weapon.firecon === 'torpedo'),
  );
}

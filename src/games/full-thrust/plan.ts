/** One engagement as plain data, with every name resolved and every design built. The engine needs nothing else. */
import type { Plan } from '../../core/engine.js';
import type { FireMode, Weapon } from './weapons/weapon.js';

export type Value = number | string | boolean | null | undefined | readonly Value[] | { readonly [key: string]: Value };

/** The base game's optional rules. */
export interface Switches {
  rerolls: boolean;
  thresholds: boolean;
  'damage-control': boolean;
  'core-systems': boolean;
  'simultaneous-fire': boolean;
  'separate-torpedo-firecon': boolean;
  'aft-fire': boolean;
  'fighter-morale': boolean;
  'ship-morale': boolean;
}

/** The rival readings that are switched on, by rule id. */
export type Readings = Readonly<Record<string, readonly string[] | undefined>>;

/** When a side uses an optional rule. Under `auto` its pilots use it when it pays. */
export type Policy = 'auto' | 'always' | 'never';

export type SkillName = 'novice' | 'regular' | 'expert';

/** What a regular cares about, by the names in `pilots/regular/weights.ts`. */
export type Weights = Readonly<Record<string, number>>;

export interface FittedWeights {
  even: Weights;
  nimble: Weights;
}

/** One box on a ship's record sheet. */
export interface SystemPlan {
  /** The catalogue's rules that act on it: first the one that it is, then any refits. */
  rules: string[];
  /** As results name it, such as "class-2 beam". */
  name: string;
  /** Bit n is arc n, clockwise from the fore arc. */
  arcs: number;
  /** How much the crew wants it repaired: about what it would cost in beams. */
  worth: number;
  /** Present if it fires in the ships' firing step. */
  weapon?: Weapon;
  /** Further arcs in which it fires as another weapon. */
  weakArcs?: { arcs: number; weapon: Weapon };
  /** Present if it does harm in another step: what pilots expect of it in one turn, through its arcs. */
  menace?: { bands: { to: number; mean: number }[]; limited: boolean; homing?: true };
  /** What it shrinks enemy range bands to, for the pilots' planning. */
  bandScale?: number;
  /** Whatever else its rules need. */
  data?: Readonly<Record<string, Value>>;
}

export interface DesignPlan {
  name: string;
  mass: number;
  hull: number;
  armour: number;
  /** Only if its armour is in layers: their boxes, innermost first, which add up to `armour`. */
  layers?: number[];
  thrust: number;
  advancedDrive: boolean;
  crew: number;
  /** With fighter groups. It weighs the ship's damage in the side's share lost, and nothing else. */
  points: number;
  systems: SystemPlan[];
}

export interface SidePlan {
  name: string;
  doctrine: string;
  skill: SkillName;
  /** In place of the fitted ones. Only the script that fits them gives any. */
  weights?: FittedWeights;
  velocity: number;
  /** Clock points to starboard of straight at the enemy. */
  heading: number;
  /** A line has a doctrine only where that is not the side's, and `damage` only if its ships start with hull boxes lost. */
  ships: { design: DesignPlan; count: number; doctrine?: string; damage?: number }[];
  /** The optional rules that the side may use, by id. */
  policies: Readonly<Record<string, Policy | undefined>>;
  fireModes: FireMode[];
  /** The values of keys that rules add to a fleet. */
  data: Readonly<Record<string, Value>>;
}

export interface TerrainPlan {
  rule: string;
  /** Inches from the table's centre: x runs from the first side to the second, and y to the first side's port. */
  x: number;
  y: number;
  data: Readonly<Record<string, Value>>;
}

/** What a scenario's `rules` say. */
export interface Rules {
  switches: Switches;
  readings: Readings;
  /** Set if every design's `points` are CPV. */
  currency?: 'cpv';
}

export interface FullThrustPlan extends Plan, Rules {
  movement: 'cinematic' | 'vector' | 'none';
  victory: 'points' | 'destruction';
  range: number;
  /** Each moving fight starts up to this much further apart. */
  rangeSpread: number;
  spacing: number;
  table: { length: number; width: number };
  terrain: TerrainPlan[];
  sides: SidePlan[];
}

/** One engagement as plain data, with every name resolved. Distances are whole inches and chances are percentages. */
import type { Term } from '../../core/dice-expression/expression.js';
import type { Plan } from '../../core/engine.js';

export const GAME = 'krazy-ivan';

export const enum Most {
  /** On one side. */
  Boats = 200,
  Tubes = 8,
  ActiveTurns = 10,
  /** Types of torpedo in one boat, and in one scenario. */
  Racks = 8,
  Types = 40,
}

export const DOCTRINES = ['close', 'stand-off', 'hold'] as const;
export const SONAR_POLICIES = ['auto', 'active', 'passive'] as const;
export const EFFECTS = ['sonar', 'launch', 'move'] as const;

export interface Dice {
  count: number;
  sides: number;
  plus: number;
  /** Rolled in place of `count` dice of `sides` sides, for anything but a plain sum. */
  term?: Term;
}

export interface TorpedoPlan {
  name: string;
  /** The upper limits of short, medium and long range, for as many as it has. */
  bands: number[];
  activeTurns: number;
  chance: number;
  /** Null: it rolls on the electrostatic table. */
  damage: Dice | null;
  armour: 'normal' | 'double' | 'half';
  speed: number;
  wireGuided: boolean;
  circlingRadius: number;
}

export interface ArmourRule {
  works: 'subtract' | 'threshold';
  halves: 'down' | 'up';
}

export interface SonarTable {
  base: number;
  active: number;
  'target-active': number;
  step: number;
  'per-step': number;
  least: number;
  most: number;
}

export interface BoatPlan {
  name: string;
  hull: number;
  armour: number;
  stealth: number;
  speed: number;
  tubes: number;
  /** Only weighs the share of a fleet that was lost. */
  points: number;
  racks: { torpedo: TorpedoPlan; count: number }[];
}

export interface SidePlan {
  name: string;
  doctrine: (typeof DOCTRINES)[number];
  sonar: (typeof SONAR_POLICIES)[number];
  circling: boolean;
  leastChance: number;
  boats: { design: BoatPlan; count: number }[];
}

export interface KrazyIvanPlan extends Plan {
  range: number;
  /** If both sides are left afloat, the one that lost the smaller share wins. */
  onPoints: boolean;
  /** The fight goes on while a sunk side has torpedoes in the water. */
  partingShots: boolean;
  armour: ArmourRule;
  sonar: SonarTable;
  /** The effects of each face of a D6. */
  electrostatic: (typeof EFFECTS)[number][][];
  sides: SidePlan[];
}

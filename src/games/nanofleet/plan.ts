/** One engagement as plain data. Lengths are in minifig inches. */
import { chancesOf } from '../../core/dice-expression/chances.js';
import type { Term } from '../../core/dice-expression/expression.js';
import { meanOf as meanOfChances } from '../../core/distribution.js';
import type { Plan } from '../../core/engine.js';

export const MOST_UNITS = 200;
export const MOST_FIGURES = 60;
export const HIGHEST_RANK = 4;
export const LONGEST_RESPONSE = 3;

export const DOCTRINES = ['close', 'stand-off', 'hold'] as const;
export const CUT_OFF_CHOICES = ['last-order', 'hold', 'fall-back'] as const;

export interface Dice {
  count: number;
  sides: number;
  bonus: number;
  /** Rolled in place of `count` dice of `sides` sides, for anything but a plain sum. */
  term?: Term;
}

/** A squad or a ship. */
export interface UnitPlan {
  name: string;
  /** Its weight in a side's share lost. */
  worth: number;
  /** Figures, or a ship's hit points. */
  strength: number;
  armour: Dice;
  skill: Dice;
  /** A squad's Move, or a ship's top speed. */
  move: number;
  /** `needs` is the least Skill roll that hits. A range of 0 is close combat. */
  weapon: { name: string; range: number; needs: number; damage: Dice };
  squad?: { rank: number; leadership: number; initiative: boolean; commando: boolean; radios: number };
  /** `step` is the class that it plans and acts with, from 0 for a Fighter. */
  ship?: {
    guns: number;
    arc: number;
    radius: number;
    acceleration: number;
    step: number;
    delay: number;
    frictionless: boolean;
    speedLostPerHit: number;
  };
}

export interface SidePlan {
  name: string;
  doctrine: (typeof DOCTRINES)[number];
  cutOff: (typeof CUT_OFF_CHOICES)[number];
  huntsCommanders: boolean;
  staffBehind: boolean;
  compensation: boolean;
  /** Highest rank first. */
  units: { unit: UnitPlan; count: number }[];
}

export interface NanofleetPlan extends Plan {
  range: number;
  rangeSpread: number;
  spacing: number;
  depth: number;
  table: { length: number; width: number };
  contact: number;
  onPoints: boolean;
  radio: boolean;
  sides: SidePlan[];
}

export function meanOf({ count, sides, bonus, term }: Dice): number {
  if (term) return meanOfChances(chancesOf(term)) + bonus;
  return (count * (sides + 1)) / 2 + bonus;
}

/** Commandos have no Leader, and so no place in the chain, unless one is upgraded to Initiative. */
export function isLed({ squad }: UnitPlan): boolean {
  return squad !== undefined && (!squad.commando || squad.initiative);
}

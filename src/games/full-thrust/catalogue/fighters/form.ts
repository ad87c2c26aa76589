/** A fighter type as data. Built-in types and the user's own are written in this one form. */
import type { ArmourRule, Faces } from '../../weapons/weapon.js';

/** In the order of `Toughness`. */
export const TOUGHNESSES = ['plain', 'screen-1', 'screen-2', 'agile'] as const;

export type FighterForm = {
  cost: number;
  cpv: number;
  size: number;
  move: number;
  'secondary-move': number;
  endurance: number;
  toughness: (typeof TOUGHNESSES)[number];
  stealthy: boolean;
  'ship-die': Faces;
  'ship-modifier': number;
  'ship-rerolls': boolean | 'unscreened' | 'unscreened-as-beam';
  'ship-screens': 'beam' | 'ignore';
  'ship-armour': ArmourRule;
  'one-shot': boolean;
  'dogfight-die': Faces;
  'dogfight-modifier': number;
  'dogfight-rerolls': boolean;
  'forces-dogfight': boolean;
  'missile-die': Faces;
  'planet-based': boolean;
};

export const ON_A_SIX: Faces = [0, 0, 0, 0, 0, 1];

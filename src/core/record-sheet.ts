/** What a player marks off during a game. A game fills it in, and one page draws it for every game. */
import type { StandIn } from './stand-in.js';

/** Boxes that are crossed off in order, such as a hull or a layer of armour. */
export interface Track {
  label: string;
  /** `ending` is what happens when the row is finished. */
  rows: { boxes: number; ending?: string }[];
  round?: boolean;
  /** Boxes, counted from 1, that hold a crew mark. One that holds two is listed twice. */
  crew?: number[];
  /** Boxes that are crossed off before the game. */
  lost?: number;
}

/** One system. */
export interface Mount {
  /** Its six arcs, clockwise from the bow, and the same in words. */
  arcs?: { covered: ('full' | 'weak' | 'none')[]; words: string };
  /** How many hits knock it out. */
  hits: number;
  /** What it uses up, such as salvos or fighters. */
  stores: { label: string; boxes: number }[];
}

/** What a weapon rolls in each range band. */
export interface Rolls {
  unit: string;
  /** Where each band ends. */
  ranges: number[];
  rows: { label: string; cells: string[] }[];
}

/** A ship's systems of one name. */
export interface SystemGroup {
  name: string;
  mounts: Mount[];
  rolls?: Rolls;
  note?: string;
}

export interface RuleBrief {
  title: string;
  text: string;
}

export interface RecordSheet {
  design: string;
  /** Such as its class and navy. */
  about?: string;
  /** With whatever it carries. */
  points: number;
  facts: [label: string, value: string][];
  tracks: Track[];
  /** How to read the tracks. */
  key?: string;
  systems: SystemGroup[];
  /** What is written down each turn. */
  log: string[];
  /** The built-in rules that it uses. They are printed once for all the sheets. */
  rules: RuleBrief[];
  standIns: StandIn[];
}

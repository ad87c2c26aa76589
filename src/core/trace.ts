/** Watching one fight: the replay's log, map and fire, and scripted dice for tests. */

/** One sentence of a replay, with every die rolled since the sentence before. */
export interface ReplayLine {
  turn: number;
  text: string;
  dice: number[];
  /** A move, a miss or a step in the working, which a reader who wants the story can skip. */
  routine?: true;
}

export interface Point {
  x: number;
  y: number;
}

/** Where one piece stood at the end of a turn. Turn 0 is the deployment. */
export interface Mark extends Point {
  turn: number;
  name: string;
  /** 0 or 1, or null for terrain. */
  side: number | null;
  /** The game's word for the piece, such as "ship" or "fighters". */
  kind: string;
  /** The way that it faces, in degrees clockwise from the +y axis. */
  heading: number;
  /** Only for a piece that need not go the way that it faces: the way that it is going, and how far in a turn. */
  course?: number;
  velocity?: number;
  /** The share of the piece that is left, from 0 to 1. */
  strength: number;
  radius?: number;
  /** Of what a ship has launched or left behind: that ship's name. */
  owner?: string;
  /** The turn of its launch, where that is needed to tell it from an earlier piece of the same name. */
  launched?: number;
  /** Of a ship that is out for any other reason than being shot to pieces: the words that follow its name. */
  fate?: string;
}

/** One attack, whether or not it did anything. */
export interface Shot {
  turn: number;
  /** `defence` is fire at ordnance or fighters. `other` is damage that nobody aimed, or that lingers. */
  kind: 'guns' | 'ordnance' | 'fighters' | 'defence' | 'other';
  /** The ship that fired, or whose ordnance or fighters did, and its side. Null if the damage is no one ship's. */
  by: string | null;
  side: number | null;
  target: string;
  targetSide: number;
  /** As results name it. Null for `defence`. */
  weapon: string | null;
  /** What it added to that weapon's tally. */
  damage: number;
  /** Where fighters attacked from. */
  from?: Point;
  /** Where a target that is not a ship was. */
  to?: Point;
}

/** A resolver knows a weapon only by its counter. */
export type TracedShot = Omit<Shot, 'weapon'> & { counter?: number };

export interface Trace {
  turn: number;
  lines: ReplayLine[];
  marks: Mark[];
  shots: TracedShot[];
  /** Dice that no line has claimed yet. */
  rolled: number[];
  /** Dice to hand out in place of random ones. */
  script: number[] | undefined;
}

/** V8 takes a field that has never been changed for a constant, so a thread that never traces compiles no check. */
const watch = { tracing: false };
let trace: Trace;
let paused = false;

export function tracing(): boolean {
  return watch.tracing;
}

/** Runs `action` with logging on. A script must be used up exactly. */
export function traced(action: () => void, script?: readonly number[]): Trace {
  trace = { turn: 0, lines: [], marks: [], shots: [], rolled: [], script: script && [...script] };
  watch.tracing = true;
  try {
    action();
  } finally {
    watch.tracing = false;
  }
  if (trace.script?.length) throw new Error(`Scripted dice left over: ${trace.script.join(' ')}`);
  return trace;
}

/** Nothing is logged, and no scripted die is used, until `resumeTrace`. */
export function pauseTrace(): void {
  paused = watch.tracing;
  if (paused) watch.tracing = false;
}

export function resumeTrace(): void {
  if (paused) watch.tracing = true;
}

export function traceDie(sides: number, random: number): number {
  const die = trace.script ? trace.script.shift() : random;
  if (die === undefined)
    throw new Error(`The script ran out of dice after: ${trace.lines.at(-1)?.text ?? 'the start'}`);
  if (die > sides) throw new Error(`The script gave ${die} for a d${sides}`);
  trace.rolled.push(die);
  return die;
}

export function traceTurn(turn: number): void {
  trace.turn = turn;
}

/** Call only under `if (tracing())`, so that bulk runs build no strings. */
export function note(text: string, isRoutine = false): void {
  trace.lines.push({ turn: trace.turn, text, dice: trace.rolled, ...(isRoutine && { routine: true }) });
  trace.rolled = [];
}

export function routine(text: string): void {
  note(text, true);
}

/** Returns the record, so that damage can be added to it as it is rolled. */
export function traceShot(shot: Omit<TracedShot, 'turn'>): TracedShot {
  const record = { turn: trace.turn, ...shot };
  trace.shots.push(record);
  return record;
}

/** Adds to the damage of the latest shot. */
export function traceDamage(damage: number): void {
  trace.shots.at(-1)!.damage += damage;
}

export function mark(piece: Omit<Mark, 'turn'>): void {
  trace.marks.push({ turn: trace.turn, ...piece });
}

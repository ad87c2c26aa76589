/** Watching one fight: the replay's log, and scripted dice for tests. */

/** One sentence of a replay, with every die rolled since the sentence before. */
export interface ReplayLine {
  turn: number;
  text: string;
  dice: number[];
}

/** Where one piece stood at the end of a turn. Turn 0 is the deployment. */
export interface Mark {
  turn: number;
  name: string;
  /** 0 or 1, or null for terrain. */
  side: number | null;
  /** The game's word for the piece, such as "ship" or "fighters". */
  kind: string;
  x: number;
  y: number;
  /** The way that it faces, in degrees clockwise from the +y axis. */
  heading: number;
  /** Only for a piece that need not go the way that it faces: the way that it is going, and how far in a turn. */
  course?: number;
  velocity?: number;
  /** The share of the piece that is left, from 0 to 1. */
  strength: number;
  radius?: number;
}

export interface Trace {
  turn: number;
  lines: ReplayLine[];
  marks: Mark[];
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
  trace = { turn: 0, lines: [], marks: [], rolled: [], script: script && [...script] };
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
export function note(text: string): void {
  trace.lines.push({ turn: trace.turn, text, dice: trace.rolled });
  trace.rolled = [];
}

export function mark(piece: Omit<Mark, 'turn'>): void {
  trace.marks.push({ turn: trace.turn, ...piece });
}

/**
 * Saving and restoring a fight, which may be done between any two steps of a turn. A playout is the fight played on
 * from there with other dice, to see what a choice comes to. It leaves no trace in the counters or the replay.
 */
import { restoreDice, saveDice } from '../../../core/dice.js';
import { counters } from '../../../core/engine.js';
import { pauseTrace, resumeTrace } from '../../../core/trace.js';
import { pauseWaste, resumeWaste, stopped, wasted } from '../../../core/waste.js';
import { state } from './state.js';

export const enum Slot {
  Deployment,
  /** The real fight, while playouts are run. */
  Fight,
  /** For a pilot to use as it likes between `beginPlayouts` and `endPlayouts`. */
  Choice,
  Planning,
  Sample,
  Count,
}

/** Views of the parts of `state` and the counters that the plan uses, and room for their copies. */
let inUse = state.subarray(0, 0);
let room = new Int32Array(0);
let slots: Int32Array[] = [];
let counts: { live: Float64Array; kept: Float64Array }[] = [];

/** Keeps the first `length` numbers of `state` as the start of every fight. */
export function keepDeployment(length: number, countersUsed: number): void {
  inUse = state.subarray(0, length);
  if (room.length < Slot.Count * length) room = new Int32Array(Slot.Count * length);
  slots = Array.from({ length: Slot.Count }, (_, slot) => room.subarray(slot * length, (slot + 1) * length));
  counts = [counters, stopped, wasted].map((block) => ({
    live: block.subarray(0, countersUsed),
    kept: new Float64Array(countersUsed),
  }));
  save(Slot.Deployment);
}

export function save(slot: Slot): void {
  slots[slot].set(inUse);
}

export function saved(slot: Slot): Int32Array {
  return slots[slot];
}

export function restore(slot: Slot): void {
  state.set(slots[slot]);
}

export function beginPlayouts(): void {
  save(Slot.Fight);
  saveDice();
  for (let block = 0; block < counts.length; block++) counts[block].kept.set(counts[block].live);
  pauseWaste();
  pauseTrace();
}

/** Puts the fight back as `beginPlayouts` found it. */
export function endPlayouts(): void {
  restore(Slot.Fight);
  restoreDice();
  for (let block = 0; block < counts.length; block++) counts[block].live.set(counts[block].kept);
  resumeWaste();
  resumeTrace();
}

/**
 * Damage that marked nothing off, by weapon. Hits that land together have no first and last, so a resolver lists
 * them, and they share what was stopped or wasted in proportion to their damage.
 */
import { NoRoom } from './no-room.js';

export const MOST_COUNTERS = 8192;

/** Offsets into `fates`. V8 compiles one block's address into the code, but not that of a block passed as an argument. */
export const enum Fate {
  Stopped = 0,
  Wasted = MOST_COUNTERS,
}

const fates = new Float64Array(2 * MOST_COUNTERS);

/** Both run beside `counters`: what a defence stopped, and what was more than the target had to lose. */
export const stopped = fates.subarray(Fate.Stopped, Fate.Wasted);
export const wasted = fates.subarray(Fate.Wasted);

/** Shares are rounded to these parts of a point. A power of two keeps their sums exact in any order. */
const PARTS = 1024;

const enum Hit {
  Counter,
  Damage,
  Size,
}

/** Past this many, a hit joins an earlier one of its weapon, so a list cannot outgrow its room. */
const LISTED_APART = 16;

/** A list is a start and an end in here. Untouched pages cost nothing. */
const hits = new Float64Array(1 << 23);

const lists = { frozen: false };

/** Until `resumeWaste` the lists are left as they are, so that a fight can be played forward and put back. */
export function pauseWaste(): void {
  lists.frozen = true;
}

export function resumeWaste(): void {
  lists.frozen = false;
}

/** Where list `number` starts, when there are this many damage counters. An empty list ends there too. */
export function hitList(number: number, weapons: number): number {
  const room = (LISTED_APART + weapons + 1) * Hit.Size;
  if ((number + 1) * room > hits.length) throw new NoRoom('The fleets have too many kinds of weapon');
  return number * room;
}

/** Returns the list's new end. */
export function listHit(start: number, end: number, counter: number, damage: number): number {
  if (lists.frozen) return end;
  if (end - start >= LISTED_APART * Hit.Size && joinEarlier(start, end, counter, damage)) return end;
  hits[end + Hit.Counter] = counter;
  hits[end + Hit.Damage] = damage;
  return end + Hit.Size;
}

function joinEarlier(start: number, end: number, counter: number, damage: number): boolean {
  for (let hit = start; hit < end; hit += Hit.Size) {
    if (hits[hit + Hit.Counter] !== counter) continue;
    hits[hit + Hit.Damage] += damage;
    return true;
  }
  return false;
}

export function damageListed(start: number, end: number): number {
  let damage = 0;
  for (let hit = start; hit < end; hit += Hit.Size) damage += hits[hit + Hit.Damage];
  return damage | 0;
}

/** Moves `part` of the `whole` that is listed into `stopped` or `wasted`. */
export function shareOut(start: number, end: number, part: number, whole: number, fate: Fate): void {
  if (part <= 0 || lists.frozen) return;
  const scale = (PARTS * part) / whole;
  let passed = 0;
  let shared = 0;
  // Rounding the running total, and not each share, makes the shares add up.
  for (let hit = start; hit < end; hit += Hit.Size) {
    passed += hits[hit + Hit.Damage];
    const share = Math.floor(passed * scale + 0.5) / PARTS - shared;
    shared += share;
    hits[hit + Hit.Damage] -= share;
    fates[(fate + hits[hit + Hit.Counter]) | 0] += share;
  }
}

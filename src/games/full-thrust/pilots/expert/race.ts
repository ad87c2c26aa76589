/** Choosing by successive halving: every choice gets a few short playouts, and the better ones get more, and longer. */
import { integers } from '../../../../core/memory.js';

export const MOST_CHOICES = 48;

/** By choice: what is taken off each of its scores. Most ways of leaving a regular's play are worse, and luck would hide that. */
export const handicaps = integers(MOST_CHOICES);
const totals = integers(MOST_CHOICES);
/** The choices of the last race, best first. */
export const ranking = integers(MOST_CHOICES);

/** A schedule is a list of these. */
const enum Round {
  /** How many of the best choices take part. */
  Field,
  Samples,
  /** Of each playout. */
  Turns,
  Size,
}

export interface Contest {
  /** Draws what is hidden from the pilot. Every choice meets the same sample. */
  sample(number: number): void;
  /** Plays a choice out from the sample, and returns its score. */
  play(choice: number, sample: number, turns: number): number;
}

function rank(count: number): void {
  for (let next = 1; next < count; next++) {
    const choice = ranking[next];
    let place = next;
    for (; place > 0 && totals[ranking[place - 1]] < totals[choice]; place--) ranking[place] = ranking[place - 1];
    ranking[place] = choice;
  }
}

/** Drops the choices that have scored exactly what the first did, as they change nothing. Returns how many are left. */
function dropIdle(count: number, samples: number): number {
  let left = 1;
  for (let choice = 1; choice < count; choice++)
    if (totals[choice] - totals[0] !== Math.imul(handicaps[0] - handicaps[choice], samples)) ranking[left++] = choice;
  return left;
}

/** Returns the best of `count` choices, of which the first is the one in hand. Samples are numbered from `first`. */
export function race(contest: Contest, count: number, schedule: Int32Array, first: number): number {
  // A lone choice is its own runner-up.
  ranking[1] = 0;
  for (let choice = 0; choice < count; choice++) {
    totals[choice] = 0;
    ranking[choice] = choice;
  }
  let sample = first;
  let left = count;
  for (let round = 0; round < schedule.length && left > 1; round += Round.Size) {
    left = Math.min(left, schedule[round + Round.Field]);
    const turns = schedule[round + Round.Turns];
    for (const end = sample + schedule[round + Round.Samples]; sample < end; sample++) {
      contest.sample(sample);
      for (let place = 0; place < left; place++)
        totals[ranking[place]] += contest.play(ranking[place], sample, turns) - handicaps[ranking[place]];
    }
    if (round === 0) left = dropIdle(left, sample - first);
    rank(left);
  }
  return ranking[0];
}

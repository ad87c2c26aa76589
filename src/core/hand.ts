/**
 * Four dice from one draw, as one number. A resolver can look up what a hand does, and need roll it die by die only
 * the first time, or for a replay. Dice that are left over are thrown away.
 */
import { d6, pick, roll } from './dice.js';
import { integers } from './memory.js';
import { traceDie, tracing } from './trace.js';

export const enum Hand {
  Dice = 4,
  Kinds = 6 ** Dice,
}

const enum Held {
  Hand,
  /** Dice taken so far. It passes Hand.Dice once any has had to come from elsewhere. */
  Taken,
  Size,
}

const FACES = Uint8Array.from({ length: Hand.Kinds * Hand.Dice }, (_, cell) => {
  const hand = Math.floor(cell / Hand.Dice);
  return (Math.floor(hand / 6 ** (cell % Hand.Dice)) % 6) + 1;
});
const held = integers(Held.Size).fill(Hand.Dice);

export function dealHand(): number {
  return pick(Hand.Kinds);
}

/** Rolls the hand's die at this place, from 0. */
export function dieOf(hand: number, place: number): number {
  const die = FACES[Math.imul(hand, Hand.Dice) | place];
  return tracing() ? traceDie(6, die) : die;
}

/** `fromHand` gives these dice first. */
export function holdHand(hand: number): void {
  held[Held.Hand] = hand;
  held[Held.Taken] = 0;
}

/** The next die of the hand, or a fresh one if that has none of this size. */
export function fromHand(sides: number): number {
  if (sides === 6 && held[Held.Taken] < Hand.Dice) return dieOf(held[Held.Hand], held[Held.Taken]++);
  held[Held.Taken] = Hand.Dice + 1;
  return sides === 6 ? d6() : roll(sides);
}

/** Returns whether every die since `holdHand` came from the hand. */
export function dropHand(): boolean {
  const sufficed = held[Held.Taken] <= Hand.Dice;
  held[Held.Taken] = Hand.Dice;
  return sufficed;
}

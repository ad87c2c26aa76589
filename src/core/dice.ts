/**
 * The dice of the fight in progress. The generator is Chris Doty-Humphrey's SFC32, restarted for each fight
 * from the seed, the stream and the fight's number, so any fight can be rolled by itself.
 */
import { integers } from './memory.js';
import { traceDie, tracing } from './trace.js';

const enum Word {
  A,
  B,
  C,
  Counter,
  KeyA,
  KeyB,
  KeyC,
  /** The pilots' dice: a key for the fight, and how far they have got. */
  PilotKey,
  Pilot,
  Size,
}
const words = integers(Word.Size);
const TWO_TO_32 = 2 ** 32;

/** A bijection on 32 bits in which every input bit moves every output bit. */
function scramble(value: number): number {
  let x = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  x = Math.imul(x ^ (x >>> 15), 0x735a2d97);
  return x ^ (x >>> 15);
}

export function chooseStream(seed: number, stream: number): void {
  const a = scramble((seed | 0) ^ 0x2545f491);
  const b = scramble(a ^ Math.floor(seed / TWO_TO_32) ^ 0x1b873593);
  const c = scramble(b ^ stream ^ 0x3c6ef372);
  words[Word.KeyA] = scramble(a ^ c);
  words[Word.KeyB] = scramble(b + c);
  words[Word.KeyC] = c;
}

/** Takes the fight's number as two 32-bit halves. Distinct numbers give distinct states. */
export function startFight(low: number, high: number): void {
  const a = scramble(low ^ words[Word.KeyA]);
  const b = scramble(((high + a) | 0) ^ words[Word.KeyB]);
  words[Word.A] = a;
  words[Word.B] = b;
  words[Word.C] = scramble(b ^ words[Word.KeyC]);
  words[Word.Counter] = 1;
  words[Word.Pilot] = words[Word.PilotKey] = scramble(a ^ scramble(b ^ 0x510e527f));
}

/** Gives the pilots dice of their own for one occasion, such as a side's orders in a turn, whatever was drawn before. */
export function restartPilotDice(occasion: number): void {
  words[Word.Pilot] = scramble(words[Word.PilotKey] ^ Math.imul(occasion, 0x2c1b3c6d));
}

/** A pilot's choice at random, from 0 to `choices - 1`. It neither uses nor shows any of the fight's dice. */
export function pilotPick(choices: number): number {
  return (scramble((words[Word.Pilot] = (words[Word.Pilot] + 0x3779b97f) | 0)) >>> 1) % choices;
}

const keptWords = integers(Word.Size);

export function saveDice(): void {
  keptWords.set(words);
}

export function restoreDice(): void {
  words.set(keptWords);
}

/** Starts dice that no fight has, for playing one forward. They owe nothing to the dice that it has yet to roll. */
export function startPlayout(key: number, sample: number): void {
  // No fight's number has a negative upper half.
  startFight(key, ~sample);
}

/** 32 random bits, as a signed integer. */
function draw(): number {
  const b = words[Word.B];
  const c = words[Word.C];
  const counter = words[Word.Counter];
  const result = (((words[Word.A] + b) | 0) + counter) | 0;
  words[Word.Counter] = (counter + 1) | 0;
  words[Word.A] = b ^ (b >>> 9);
  words[Word.B] = (c + (c << 3)) | 0;
  words[Word.C] = (((c << 21) | (c >>> 11)) + result) | 0;
  return result;
}

export function d6(): number {
  const die = (Math.imul(draw() >>> 4, 6) >>> 28) + 1;
  return tracing() ? traceDie(6, die) : die;
}

/** A die of any size. */
export function roll(sides: number): number {
  const die = pick(sides) + 1;
  return tracing() ? traceDie(sides, die) : die;
}

export function sumOfD6(dice: number): number {
  let sum = 0;
  for (let left = dice; left > 0; left--) sum += d6();
  return sum;
}

/** A choice at random, from 0 to `choices - 1`. It is no die: replays and scripts do not see it. */
export function pick(choices: number): number {
  return (draw() >>> 1) % choices;
}

/** Restarts the dice for one occasion, so that two playouts of a sample roll the same for it however else they differ. */
export function restartDice(occasion: number): void {
  words[Word.A] = scramble((words[Word.PilotKey] + Math.imul(occasion, 0x297a2d39)) | 0);
  words[Word.B] = scramble(words[Word.A] ^ occasion);
  words[Word.C] = scramble((words[Word.B] + 1) | 0);
  words[Word.Counter] = 1;
}

/** Not fighting the same batch twice. */
import { hashHex } from '../core/hash.js';
import type { Pool } from '../core/pool.js';
import type { BatchTally } from '../core/tally.js';

/** Tallies as JSON, by key. It may forget any of them. */
export interface Memory {
  get(key: string): string | undefined | Promise<string | undefined>;
  set(key: string, text: string): void;
}

export interface Remembering {
  /** For a memory that outlasts the program: a tally is recalled only by the version of the engine that fought it. */
  versionOf?: (game: string) => string;
  /** Called with the number of fights in each batch that is recalled. */
  onRecall?: (fights: number) => void;
}

const MOST_CHARACTERS = 16 * 2 ** 20;

/** A pool that fights only the batches that are not in `memory`. Closing it closes `pool`. */
export function rememberingPool(pool: Pool, memory: Memory, { versionOf, onRecall }: Remembering = {}): Pool {
  return {
    get workers() {
      return pool.workers;
    },
    close: () => pool.close(),
    async fight(batch, signal) {
      signal?.throwIfAborted();
      const key = hashHex(JSON.stringify([versionOf?.(batch.plans[0].game), batch])).slice(0, 32);
      const known = await memory.get(key);
      if (known !== undefined) {
        onRecall?.(batch.count * batch.plans.length);
        return JSON.parse(known) as BatchTally;
      }
      const tally = await pool.fight(batch, signal);
      memory.set(key, JSON.stringify(tally));
      return tally;
    },
  };
}

/** When it is full, it forgets what was wanted longest ago. */
export function boundedMemory(mostCharacters = MOST_CHARACTERS): Memory {
  // A Map keeps the order of insertion, so the oldest entry comes first.
  const texts = new Map<string, string>();
  let characters = 0;
  const forget = (key: string): void => {
    characters -= texts.get(key)?.length ?? 0;
    texts.delete(key);
  };
  const set = (key: string, text: string): void => {
    forget(key);
    texts.set(key, text);
    characters += text.length;
    while (characters > mostCharacters) forget(texts.keys().next().value!);
  };
  return {
    set,
    get(key) {
      const text = texts.get(key);
      if (text !== undefined) set(key, text);
      return text;
    },
  };
}

const rememberingPools = new WeakMap<Pool, Pool>();

/** The pool with a bounded memory in front of it. All who ask for the same pool share that one memory. */
export function withMemory(pool: Pool): Pool {
  const remembering = rememberingPools.get(pool) ?? rememberingPool(pool, boundedMemory());
  rememberingPools.set(pool, remembering).set(remembering, remembering);
  return remembering;
}

/** The options of every analysis that fights. */
import { platform } from '../core/platform.js';
import type { Pool } from '../core/pool.js';
import { InputError } from '../core/input-error.js';
import type { Estimate } from '../stats/estimate.js';
import type { Unit } from '../stats/format.js';

export interface Progress {
  /** The engagement being fought. */
  name: string;
  fights: number;
  /** Under `precision` this is the most that it can take. */
  total: number;
}

/** A figure as the fights so far give it. It is for watching: only a result's intervals allow for when it stopped. */
export interface Interim {
  name: string;
  figure: Estimate;
  unit: Unit;
}

export interface RunOptions {
  /** Fights per engagement, in place of the scenario's. With `precision`, the cap. */
  fights?: number;
  /** Stop when both win rates are known to within this fraction, such as 0.005. */
  precision?: number;
  /** In place of the scenario's. */
  seed?: number;
  /** Both sides' skill, in place of what the scenario says: novice, regular or expert. A game with no skills refuses it. */
  skill?: string;
  /** Threads; one per core by default. It never changes a result. */
  workers?: number;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Called as the fights of a run, a claim or a price come in. */
  onInterim?: (figures: Interim[]) => void;
  /** A pool to use in place of `workers`. It is left open. */
  pool?: Pool;
}

const WHOLE_RANGES = {
  fights: [1, 1e12],
  fight: [1, 1e12],
  seed: [0, Number.MAX_SAFE_INTEGER],
  workers: [1, 256],
} as const;
const FINEST_PRECISION = 0.00001;

export function checkRunOptions(options: RunOptions & { fight?: number }): void {
  for (const [key, [least, most]] of Object.entries(WHOLE_RANGES)) {
    const value = options[key as keyof typeof WHOLE_RANGES];
    if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) continue;
    const range = `${least} to ${most.toLocaleString('en-US')}`;
    throw new InputError(`--${key} must be a whole number from ${range}, not ${show(value)}.`);
  }
  const { precision } = options;
  if (precision === undefined || (typeof precision === 'number' && precision >= FINEST_PRECISION && precision < 0.5))
    return;
  throw new InputError(
    `--precision must be a fraction from ${FINEST_PRECISION} to under 0.5, not ${show(precision)}. For half a percentage point, give 0.005.`,
  );
}

function show(value: unknown): string {
  return typeof value === 'string' ? JSON.stringify(value) : String(value);
}

/** Checks the options, and lends `action` the caller's pool, or else one that lasts as long as it does. */
export async function withPool<T>(options: RunOptions, action: (pool: Pool) => Promise<T>): Promise<T> {
  checkRunOptions(options);
  if (options.pool) return action(options.pool);
  const pool = platform().startPool(options.workers);
  try {
    return await action(pool);
  } finally {
    await pool.close();
  }
}

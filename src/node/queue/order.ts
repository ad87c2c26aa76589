/** What travels through the queue: a batch, as plain data, and the version of the engine that must fight it. */
import { z } from 'zod';
import type { Batch } from '../../core/engine.js';
import type { BatchTally } from '../../core/tally.js';
import { GAME_IDS } from '../../games/registry.js';
import { LARGEST_BATCH } from '../../run/job.js';
import { engineVersion, installedVersion } from '../version.js';

export interface Order {
  version: string;
  batch: Batch;
}

const MOST_PLANS = 1000;
const MOST_TURNS = 100_000;

const order = z.object({
  version: z.string(),
  batch: z.object({
    plans: z
      .array(z.looseObject({ game: z.enum(GAME_IDS), turns: z.int().min(1).max(MOST_TURNS) }))
      .min(1)
      .max(MOST_PLANS),
    seed: z.int().min(0),
    stream: z.int(),
    first: z.int().min(1),
    count: z.int().min(1).max(LARGEST_BATCH),
  }),
});

export function orderFor(batch: Batch): Order {
  return { version: engineVersion(batch.plans[0].game), batch };
}

/** Why this worker will not fight it, if it will not. */
export function objectionTo(data: unknown): string | undefined {
  const read = order.safeParse(data);
  if (!read.success) return 'the job is not a batch that this version of Shakedown knows';
  const { game } = read.data.batch.plans[0];
  const own = engineVersion(game);
  // Its older threads would fight by one engine, and any new one by another.
  if (installedVersion(game) !== own) return 'Shakedown has been replaced since it started. Start the worker again';
  if (read.data.version === own) return undefined;
  return `it has version ${own} of the engine, and the job is for ${read.data.version}. Install the same Shakedown on every machine`;
}

export function answers(tally: unknown, { plans, count }: Batch): tally is BatchTally {
  const arms = z.array(z.object({ fights: z.literal(count) })).length(plans.length);
  return z.object({ arms }).safeParse(tally).success;
}

/** Where a command's batches are fought, and where they are saved. */
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { checkRunOptions } from '../analysis/options.js';
import { localPool } from '../node/threads.js';
import type { Pool } from '../core/pool.js';
import { savingPool } from '../node/saving.js';
import { InputError } from '../core/input-error.js';
import { readFightFlags, readNumber, type FightFlags } from './flags.js';
import { tell } from './terminal.js';

const MOST_MEGABYTES = 16_384;

function usualFolder(): string {
  const { XDG_CACHE_HOME: chosen = '', LOCALAPPDATA: windows } = process.env;
  if (isAbsolute(chosen)) return join(chosen, 'shakedown');
  if (process.platform === 'win32' && windows) return join(windows, 'shakedown', 'Cache');
  return join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache', 'shakedown');
}

/** Undefined when saving is switched off. */
function cacheOf({ cache = process.env.SHAKEDOWN_CACHE || usualFolder() }: FightFlags): string | undefined {
  if (cache === '') throw new InputError('--cache needs a folder. To save nothing, give --no-cache.');
  return cache === false || cache === 'off' ? undefined : cache;
}

function cacheMegabytes(text = process.env.SHAKEDOWN_CACHE_MB): number | undefined {
  if (!text) return undefined;
  const megabytes = readNumber(text) ?? NaN;
  if (megabytes >= 8 && megabytes <= MOST_MEGABYTES) return megabytes;
  throw new InputError(`SHAKEDOWN_CACHE_MB must be a number from 8 to ${MOST_MEGABYTES}, not "${text}".`);
}

/** `warm` is used in place of new threads, and stays open. */
export async function openPool(flags: FightFlags, onRecall: (fights: number) => void, warm?: Pool): Promise<Pool> {
  const options = readFightFlags(flags);
  checkRunOptions(options);
  const [folder, megabytes] = [cacheOf(flags), cacheMegabytes()];
  const threads = warm ? { ...warm, close: async (): Promise<void> => {} } : localPool(options.workers);
  const pool =
    flags.queue === undefined ? threads : await (await import('../node/queue/client.js')).queuePool(flags.queue);
  if (folder === undefined) return pool;
  const onTrouble = (cause: string): void =>
    tell(`warning: progress cannot be saved in ${folder} (${cause}). Give --cache another folder, or --no-cache.`);
  return savingPool(pool, folder, { megabytes, onRecall, onTrouble });
}

/** What the user sees on standard error while fights are under way. */
import type { Progress, RunOptions } from '../analysis/options.js';
import { counted, formatCount, formatNumber } from '../stats/format.js';
import type { Pool } from '../core/pool.js';
import { readFightFlags, type FightFlags } from './flags.js';
import { harmless, tell } from './terminal.js';

const LONGEST_NAME = 16;
const BAR_LENGTH = 16;
/** Until then the pace is mostly that of starting up. */
const SETTLING_SECONDS = 0.5;

export function duration(seconds: number): string {
  const whole = Math.ceil(seconds);
  if (whole < 60) return `${whole} s`;
  if (whole < 3600) return `${Math.floor(whole / 60)} min ${whole % 60} s`;
  return `${formatCount(Math.floor(whole / 3600))} h ${Math.floor(whole / 60) % 60} min`;
}

/** Runs an analysis under the flags, with a progress bar on a terminal and a timing after it. */
export async function withProgress<T>(
  flags: FightFlags & { quiet?: boolean },
  analysis: (options: RunOptions) => Promise<T>,
  warm?: Pool,
): Promise<T> {
  const options = readFightFlags(flags);
  const shown = !flags.quiet && process.stderr.isTTY && process.env.TERM !== 'dumb';
  const bar = shown ? await progressBar(options) : undefined;
  let recalled = 0;
  const pool = await (await import('./pool.js')).openPool(flags, (fights) => (recalled += fights), warm);
  const start = performance.now();
  let fought = false;
  const onProgress = (progress: Progress): void => {
    fought = true;
    bar?.show(progress);
  };
  try {
    const result = await analysis({ ...options, pool, onProgress }).finally(() => bar?.clear());
    const saved = recalled > 0 ? `, with ${counted(recalled, 'fight')} from saved progress` : '';
    if (fought && !flags.quiet) tell(`Fought in ${formatNumber((performance.now() - start) / 1000, 1)} s${saved}.`);
    return result;
  } finally {
    await pool.close();
  }
}

async function progressBar({ precision }: RunOptions): Promise<{ show(progress: Progress): void; clear(): void }> {
  const { SingleBar } = await import('cli-progress');
  const bar = new SingleBar({
    format: (_options, { progress }, { name, words }: { name: string; words: string }) =>
      `${name} ${'█'.repeat(Math.floor(progress * BAR_LENGTH)).padEnd(BAR_LENGTH, '░')} ${Math.floor(progress * 100)}% ${words}`,
    clearOnComplete: true,
    // Cuts long lines, and leaves the terminal's own settings alone.
    linewrap: true,
  });
  const clear = (): void => {
    bar.stop();
    process.off('exit', clear);
  };
  process.on('exit', clear);

  let start = 0;
  return {
    clear,
    show({ name, fights, total }) {
      if (fights === 0) start = performance.now();
      const seconds = (performance.now() - start) / 1000;
      const most = precision === undefined ? '' : 'at most ';
      const left = seconds < SETTLING_SECONDS ? '' : `, ${most}${duration((seconds * (total - fights)) / fights)} left`;
      const shown = {
        name: [...harmless(name)].slice(0, LONGEST_NAME).join(''),
        words: `of ${counted(total, 'fight')}${left}`,
      };
      if (!bar.isActive) bar.start(total, fights, shown);
      bar.setTotal(total);
      bar.update(fights, shown);
    },
  };
}

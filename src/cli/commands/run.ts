import { existsSync } from 'node:fs';
import type { Argv } from 'yargs';
import type { RunOptions } from '../../analysis/options.js';
import { FIGHT_FLAGS, listFlag, PAGE_FLAGS, readFightFlags, type FightFlags } from '../flags.js';
import { checkOutputs, deliver, warn, type OutputFlags } from '../output.js';
import { withProgress } from '../progress.js';
import { runText } from '../views/run.js';

type RunFlags = FightFlags & OutputFlags & { file: string; engagement?: string[] };

async function runOnce(flags: RunFlags, { pool, signal }: Pick<RunOptions, 'pool' | 'signal'> = {}): Promise<void> {
  const { loadScenario } = await import('../../scenario/load.js');
  const { runScenario } = await import('../../analysis/run.js');
  const scenario = await loadScenario(flags.file);
  warn(scenario.warnings);
  const chosen = { signal, only: flags.engagement };
  const run = await withProgress(flags, (options) => runScenario(scenario, { ...options, ...chosen }), pool);
  await deliver(flags, run, {
    text: () => runText(run, flags.file, flags.skill),
    csv: ({ runCsv }) => runCsv(run),
    page: async () => {
      const { describeScenario } = await import('../../analysis/report.js');
      return { ...describeScenario(scenario, readFightFlags(flags)), run };
    },
  });
}

async function runOnSave(flags: RunFlags): Promise<void> {
  const { withPool } = await import('../../analysis/options.js');
  const { watch } = await import('../watch.js');
  await withPool(readFightFlags(flags), (pool) =>
    watch(flags.file, flags.quiet ?? false, (signal) => runOnce(flags, { pool, signal })),
  );
}

export function addRun(cli: Argv): void {
  cli.command(
    'run <file>',
    "Fight a scenario's engagements",
    (command) =>
      command
        .positional('file', { type: 'string', demandOption: true, describe: 'A scenario, in YAML' })
        .options({
          engagement: listFlag('Fight only the engagement with this name'),
          watch: { type: 'boolean', describe: 'Run again whenever the file or one that it includes is saved' },
          ...FIGHT_FLAGS,
          ...PAGE_FLAGS,
        })
        .example('$0 run scenario.yaml --fights 1000000', 'A million fights of each engagement')
        .example('$0 run scenario.yaml --precision 0.5%', 'Stop when the win rates are known to half a point')
        .example('$0 run scenario.yaml --skill expert --fights 100', 'See whether the result holds under better play')
        .example('$0 run scenario.yaml --watch --html run.html', 'Rewrite a page with charts at every save'),
    async (flags) => {
      checkOutputs(flags);
      // A missing file is an error even under --watch, as its name is probably mistyped.
      await (flags.watch && existsSync(flags.file) ? runOnSave(flags) : runOnce(flags));
    },
  );
}

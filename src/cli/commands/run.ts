import type { Argv } from 'yargs';
import { FIGHT_FLAGS, listFlag, PAGE_FLAGS, readFightFlags } from '../flags.js';
import { checkOutputs, deliver, warn } from '../output.js';
import { withProgress } from '../progress.js';
import { runText } from '../views/run.js';

export function addRun(cli: Argv): void {
  cli.command(
    'run <file>',
    "Fight a scenario's engagements",
    (command) =>
      command
        .positional('file', { type: 'string', demandOption: true, describe: 'A scenario, in YAML' })
        .options({ engagement: listFlag('Fight only the engagement with this name'), ...FIGHT_FLAGS, ...PAGE_FLAGS })
        .example('$0 run my.yaml --fights 1000000', 'A million fights of each engagement')
        .example('$0 run my.yaml --precision 0.5%', 'Stop when the win rates are known to half a point')
        .example('$0 run my.yaml --html my.html', 'Also write a page with charts'),
    async (flags) => {
      checkOutputs(flags);
      const { loadScenario } = await import('../../scenario/load.js');
      const { runScenario } = await import('../../analysis/run.js');
      const scenario = await loadScenario(flags.file);
      warn(scenario.warnings);
      const run = await withProgress(flags, (options) => runScenario(scenario, { ...options, only: flags.engagement }));
      await deliver(flags, run, {
        text: () => runText(run, flags.file),
        csv: ({ runCsv }) => runCsv(run),
        page: async () => {
          const { describeScenario } = await import('../../analysis/report.js');
          return { ...describeScenario(scenario, readFightFlags(flags)), run };
        },
      });
    },
  );
}

import type { Argv } from 'yargs';
import { GRID_FLAGS, listFlag, PAGE_FLAGS, readFightFlags, textFlag } from '../flags.js';
import { checkOutputs, deliver, warn } from '../output.js';
import { withProgress } from '../progress.js';
import { sweepText } from '../views/sweep.js';

export function addSweep(cli: Argv): void {
  cli.command(
    'sweep <file>',
    'Vary one or two parameters, and find where the winner flips',
    (command) =>
      command
        .positional('file', { type: 'string', demandOption: true, describe: 'A scenario, in YAML' })
        .options({
          vary: listFlag('PATH=VALUES: a dotted path into the scenario, and a list or FROM..TO:STEP'),
          engagement: textFlag('The engagement to fight (default: the first)'),
          'equal-points': { type: 'boolean', describe: "Buy the second side to the first's points in every cell" },
          ...GRID_FLAGS,
          ...PAGE_FLAGS,
        })
        .example('$0 sweep scenario.yaml --vary range=6..48:6', 'Who wins from each range')
        .example('$0 sweep scenario.yaml --vary fleets.trial.ships.lancer=1..5', 'How many ships it takes')
        .example(
          '$0 sweep scenario.yaml --vary weapons.lance.cost=10,15,20 --equal-points',
          'At what cost it stops paying',
        ),
    async (flags) => {
      checkOutputs(flags);
      const { loadScenario } = await import('../../scenario/load.js');
      const { sweep } = await import('../../analysis/sweep/index.js');
      const scenario = await loadScenario(flags.file);
      warn(scenario.warnings);
      const chosen = { vary: flags.vary ?? [], engagement: flags.engagement, equalPoints: flags['equal-points'] };
      const result = await withProgress(flags, (options) => sweep(scenario, { ...options, ...chosen }));
      await deliver(flags, result, {
        text: sweepText,
        csv: ({ sweepCsv }) => sweepCsv(result),
        page: async () => {
          const { heading } = await import('../../analysis/report.js');
          return { ...heading(scenario, readFightFlags(flags)), sweeps: [result] };
        },
      });
    },
  );
}

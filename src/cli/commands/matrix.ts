import type { Argv } from 'yargs';
import { GRID_FLAGS, numberFlag, PAGE_FLAGS, readFightFlags, textFlag } from '../flags.js';
import { checkOutputs, deliver, warn } from '../output.js';
import { withProgress } from '../progress.js';
import { matrixText } from '../views/matrix.js';

export function addMatrix(cli: Argv): void {
  cli.command(
    'matrix <file>',
    'Fight every fleet against every other at equal points',
    (command) =>
      command
        .positional('file', { type: 'string', demandOption: true, describe: 'A scenario with two or more fleets' })
        .options({
          points: textFlag("The budget that every fleet is bought to (default: the dearest fleet's)"),
          engagement: textFlag('Take the conditions from this engagement (default: the first)'),
          with: {
            type: 'string',
            array: true,
            requiresArg: true,
            describe: 'Add a built-in fleet, such as nsl-1500; may be repeated',
          },
          ...GRID_FLAGS,
          ...PAGE_FLAGS,
        })
        .example('$0 matrix scenario.yaml', 'Ratings, worst matchups and cycles')
        .example('$0 matrix scenario.yaml --points 2000 --html matrix.html', 'At 2,000 points, with a heat map'),
    async (flags) => {
      checkOutputs(flags);
      const chosen = {
        points: numberFlag('points', flags.points, '1500'),
        engagement: flags.engagement,
        with: flags.with,
      };
      const { loadScenario } = await import('../../scenario/load.js');
      const { matrix } = await import('../../analysis/matrix/index.js');
      const scenario = await loadScenario(flags.file);
      warn(scenario.warnings);
      const result = await withProgress(flags, (options) => matrix(scenario, { ...options, ...chosen }));
      await deliver(flags, result, {
        text: matrixText,
        csv: ({ matrixCsv }) => matrixCsv(result),
        page: async () => {
          const { heading } = await import('../../analysis/report.js');
          return { ...heading(scenario, readFightFlags(flags)), matrix: result };
        },
      });
    },
  );
}

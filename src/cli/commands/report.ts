import type { Argv } from 'yargs';
import { FIGHT_FLAGS, PRINT_FLAGS, textFlag } from '../flags.js';
import { checkPlace, print, warn } from '../output.js';
import { withProgress } from '../progress.js';
import { reportText } from '../views/report.js';

export function addReport(cli: Argv): void {
  cli.command(
    'report [paths..]',
    'Write the whole balance report: costs, fights and claims',
    (command) =>
      command
        .positional('paths', {
          type: 'string',
          array: true,
          describe: 'Scenarios, or folders of them',
          defaultDescription: 'the examples and the built-in claims',
        })
        .options({
          out: { ...textFlag('The folder for index.html and its data files'), default: 'reports' },
          ...FIGHT_FLAGS,
          ...PRINT_FLAGS,
        })
        .example('$0 report', 'The examples, in reports/index.html')
        .example('$0 report fleets/ --out site', 'Every scenario in a folder'),
    async (flags) => {
      checkPlace('--out', flags.out, 'folder');
      const { buildReport } = await import('../../analysis/report.js');
      const { writeReport } = await import('../../report/files.js');
      const report = await withProgress(flags, (options) => buildReport(flags.paths, options));
      warn([...new Set(report.scenarios.flatMap(({ check }) => check?.warnings ?? []))]);
      const files = await writeReport(report, flags.out);
      print(flags, report, () => reportText(report, files));
    },
  );
}

import type { Argv } from 'yargs';
import { asTyped } from '../../core/paths.js';
import { EXCEL_FLAG, FIGHT_FLAGS, PRINT_FLAGS, textFlag } from '../flags.js';
import { adviseOnExcel, checkPlace, print, warn } from '../output.js';
import { withProgress } from '../progress.js';
import { Status } from '../status.js';
import { tell } from '../terminal.js';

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
          baseline: textFlag('Show what moved since this report.json, or the one in this folder'),
          gate: {
            type: 'boolean',
            describe: 'Exit 1 if anything moved. With no baseline: on an unexpected verdict or a fault in a ledger',
          },
          ...FIGHT_FLAGS,
          ...PRINT_FLAGS,
          ...EXCEL_FLAG,
        })
        .example('$0 report', 'The examples, in reports/index.html')
        .example('$0 report fleets/ --out site', 'Every scenario in a folder')
        .example('$0 report --baseline old.json --gate', 'Fail if the balance has changed'),
    async (flags) => {
      checkPlace('--out', flags.out, 'folder');
      const { readBaseline } = await import('../../analysis/baseline/read.js');
      const baseline = flags.baseline === undefined ? undefined : await readBaseline(flags.baseline);
      const { buildReport } = await import('../../analysis/report.js');
      const { writeReport } = await import('../../node/report-files.js');
      const { gateText, reportText } = await import('../views/report.js');
      const { reportCsvs } = await import('../../report/csv.js');
      const skipped: string[] = [];
      const onSkip = (file: string): void => void skipped.push(file);
      const report = await withProgress(flags, (options) => buildReport(flags.paths, { ...options, onSkip }));
      if (!flags.quiet) for (const file of skipped) tell(`Skipped ${file}: it is not a scenario.`);
      if (baseline) {
        const { compareReports } = await import('../../analysis/baseline/index.js');
        report.comparison = compareReports(baseline.report, report, asTyped(baseline.file));
      }
      warn([...new Set(report.scenarios.flatMap(({ check }) => check?.warnings ?? []))]);
      const files = await writeReport(report, flags.out, { excel: flags.excel });
      print(flags, report, () => reportText(report, files));
      adviseOnExcel(
        flags,
        reportCsvs(report).map(({ text }) => text),
      );
      if (!flags.gate) return;
      // A comparison's moves have just been printed, unless JSON was.
      const { passed, text } = gateText(report, Boolean(baseline) && !flags.json);
      if (!passed || !flags.quiet) tell(text);
      if (!passed) process.exitCode = Status.GateFailed;
    },
  );
}

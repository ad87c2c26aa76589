import type { Argv } from 'yargs';
import { InputError } from '../../core/input-error.js';
import { textFlag } from '../flags.js';
import { checkPlace, save, warn } from '../output.js';

const USUAL_PLACE = 'reports/workbench.html';

export function addWorkbench(cli: Argv): void {
  cli.command(
    'workbench [file]',
    'Write the workbench: one page that does all this in a browser',
    (command) =>
      command
        .positional('file', { type: 'string', describe: 'A scenario to open on, in place of the example' })
        .options({
          out: textFlag(`The page to write (default: ${USUAL_PLACE})`),
          ledger: textFlag("The scenario's ledger, to put in the page too"),
          quiet: { type: 'boolean', describe: 'Print nothing' },
        })
        .example('$0 workbench --out workbench.html', 'Then open that file, or put it on any web site')
        .example('$0 workbench scenario.yaml --ledger ledger.yaml', 'A page that opens on your own rules'),
    async (flags) => {
      const { file, ledger, out = USUAL_PLACE } = flags;
      checkPlace('--out', out, 'file');
      if (ledger !== undefined && file === undefined)
        throw new InputError('--ledger goes with a scenario. Name that too: "shakedown workbench FILE --ledger FILE".');
      const { loadScenario } = await import('../../scenario/load.js');
      const scenario = file === undefined ? undefined : await loadScenario(file);
      warn(scenario?.warnings ?? []);
      if (ledger !== undefined)
        await (await import('../../analysis/playtest/book.js')).openBook({ ledger, scenario: file }, 'refuse');
      const { renderWorkbench } = await import('../../web/document.js');
      await save(flags, out, await renderWorkbench(scenario, ledger));
    },
  );
}

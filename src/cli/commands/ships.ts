import type { Argv } from 'yargs';
import { PRINT_FLAGS, textFlag } from '../flags.js';
import { checkOutputs, print, save, warn } from '../output.js';
import { scenarioFor } from '../scenario.js';

export function addShips(cli: Argv): void {
  cli.command(
    'ships [name]',
    'The built-in designs and fleets, or one in full',
    (command) =>
      command
        .positional('name', { type: 'string', describe: 'The design or fleet to show in full' })
        .options({
          in: textFlag("Add this scenario's own designs and fleets"),
          game: textFlag('The game, when there is no --in'),
          html: textFlag('Also write record sheets, to print and play from, to this HTML file'),
          ...PRINT_FLAGS,
        })
        .example('$0 ships', 'List them by navy')
        .example('$0 ships furious', 'Its systems and arcs')
        .example('$0 ships nsl-1500 --html nsl.html', 'A built-in fleet, with a record sheet for each ship'),
    async (flags) => {
      checkOutputs(flags);
      const { listShips } = await import('../../analysis/ships.js');
      const { shipsText, shipText } = await import('../views/ships.js');
      const scenario = await scenarioFor(flags.in, flags.game);
      warn(scenario.warnings);
      const result = await listShips({ name: flags.name, scenario });
      print(flags, result, flags.name === undefined ? shipsText : shipText);
      if (!flags.html) return;
      const { currencyNote } = await import('../../analysis/currency.js');
      const { recordSheets } = await import('../../analysis/record-sheets.js');
      const { sheetsHtml } = await import('../../report/table/sheets.js');
      const sets = recordSheets(scenario, result, flags.name !== undefined);
      await save(flags, flags.html, sheetsHtml(scenario.game.title, sets, currencyNote(result)));
    },
  );
}

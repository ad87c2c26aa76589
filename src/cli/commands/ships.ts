import type { Argv } from 'yargs';
import { PRINT_FLAGS, textFlag } from '../flags.js';
import { print, warn } from '../output.js';
import { scenarioFor } from '../scenario.js';

export function addShips(cli: Argv): void {
  cli.command(
    'ships [name]',
    'The built-in designs and fleets, or one in full',
    (command) =>
      command
        .positional('name', { type: 'string', describe: 'The design or fleet to show in full' })
        .options({ in: textFlag("Add this scenario's own designs and fleets"), ...PRINT_FLAGS })
        .example('$0 ships', 'List them by navy')
        .example('$0 ships furious', 'Its systems and arcs')
        .example('$0 ships nsl-1500', 'The ships of a built-in fleet'),
    async (flags) => {
      const { listShips } = await import('../../analysis/ships.js');
      const { shipsText, shipText } = await import('../views/ships.js');
      const scenario = await scenarioFor(flags.in, undefined);
      warn(scenario.warnings);
      print(flags, await listShips({ name: flags.name, scenario }), flags.name === undefined ? shipsText : shipText);
    },
  );
}

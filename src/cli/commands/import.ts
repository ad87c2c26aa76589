import type { Argv } from 'yargs';
import { PRINT_FLAGS, textFlag } from '../flags.js';
import { print, warn } from '../output.js';
import { checkGame } from '../scenario.js';

export function addImport(cli: Argv): void {
  cli.command(
    'import <file>',
    "A ship builder's JSON as scenario YAML, on standard output",
    (command) =>
      command
        .positional('file', { type: 'string', demandOption: true, describe: 'A ship, a fleet or a list of fleets' })
        .options({
          partial: { type: 'boolean', describe: 'Leave out ships that cannot be built, and import the rest' },
          game: textFlag('The game that the file is for'),
          ...PRINT_FLAGS,
        })
        .example('$0 import fleet.json > fleet.yaml', 'Make a library for scenarios to include'),
    async (flags) => {
      checkGame(flags.game);
      const { importFile } = await import('../../analysis/import.js');
      const result = await importFile(flags.file, flags);
      warn(result.warnings);
      print(flags, result, ({ yaml }) => yaml.trimEnd());
    },
  );
}

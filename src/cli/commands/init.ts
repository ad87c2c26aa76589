import type { Argv } from 'yargs';
import { DEFAULT_GAME, GAME_IDS } from '../../games/registry.js';
import { PRINT_FLAGS, textFlag } from '../flags.js';
import { print } from '../output.js';
import { checkGame } from '../scenario.js';

export function addInit(cli: Argv): void {
  cli.command(
    'init [dir]',
    'Start a folder with a scenario, an invented weapon and a ledger',
    (command) =>
      command
        .positional('dir', { type: 'string', describe: 'The folder, made if need be', defaultDescription: 'this one' })
        .options({ game: textFlag(`One of ${GAME_IDS.join(', ')} (default: ${DEFAULT_GAME})`), ...PRINT_FLAGS })
        .example('$0 init my-rules', 'A new folder. No file is ever replaced')
        .example('$0 init submarines --game krazy-ivan', 'For another game'),
    async (flags) => {
      checkGame(flags.game);
      const { init } = await import('../../node/init.js');
      const { initText } = await import('../views/init.js');
      print(flags, await init(flags.dir ?? '.', flags.game), initText);
    },
  );
}

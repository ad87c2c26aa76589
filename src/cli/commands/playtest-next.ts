import { existsSync, readFileSync } from 'node:fs';
import type { Argv } from 'yargs';
import { InputError } from '../../core/input-error.js';
import { FIGHT_FLAGS, textFlag } from '../flags.js';
import { checkOutputs, checkPlace, print, save } from '../output.js';
import { withProgress } from '../progress.js';
import { tell } from '../terminal.js';
import { analysis, BUILT_IN, IDS, LEDGER_FLAGS, ledgerOptions } from './playtest-shared.js';

export function addNext(cli: Argv): void {
  const { seed, workers, cache } = FIGHT_FLAGS;
  cli.command(
    'next [ids..]',
    'What to do for each blue rule, and the table game most worth playing',
    (command) =>
      command
        .positional('ids', { ...IDS, describe: 'These rules, in place of the blue ones' })
        .options({
          html: textFlag('Also write the game as a pack to print, with record sheets, to this HTML file'),
          out: textFlag('Also write the game as a scenario, to this YAML file'),
          fights: textFlag('The fights behind the prediction (default: 600)'),
          ...{ seed, workers, cache },
          ...LEDGER_FLAGS,
        })
        .example('$0 playtest next', 'A command for each blue rule, and a game')
        .example('$0 playtest next lance --html pack.html', 'A game for one rule, to print'),
    async (flags) => {
      checkOutputs(flags);
      if (flags.out !== undefined) await checkGameFile(flags.out);
      const { playtestNext } = await analysis();
      const { nextText } = await import('../views/playtest-next.js');
      const result = await withProgress(flags, (options) =>
        playtestNext({ ...options, ...ledgerOptions(flags), only: flags.ids }),
      );
      if (result.builtIn && !flags.quiet) tell(BUILT_IN);
      print(flags, result, () => nextText(result, (flags.html ?? flags.out) !== undefined));
      if (flags.html) await save(flags, flags.html, (await import('../../report/table/pack.js')).packHtml(result));
      if (flags.out && result.games.length > 0) await save(flags, flags.out, result.games[0].yaml);
      else if (flags.out) tell(`There is no game, so ${flags.out} was not written.`);
    },
  );
}

/** An earlier table game may be replaced, but never a ledger or a scenario of the user's. */
async function checkGameFile(file: string): Promise<void> {
  checkPlace('--out', file, 'scenario');
  const { HEADING } = await import('../../analysis/playtest/table-scenario.js');
  if (existsSync(file) && !readFileSync(file, 'utf8').startsWith(HEADING))
    throw new InputError(`--out "${file}": that file is not a table game, and would be lost. Name another.`);
}

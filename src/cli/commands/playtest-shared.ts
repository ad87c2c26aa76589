/** What the `playtest` commands have in common. */
import type { LedgerOptions } from '../../analysis/playtest/book.js';
import { PRINT_FLAGS, textFlag } from '../flags.js';
import { checkGame } from '../scenario.js';

export const LEDGER_FLAGS = {
  ledger: textFlag('The ledger (default: ledger.yaml)'),
  in: textFlag('The scenario with your own rules. The ledger remembers it'),
  game: textFlag('The game of a new or built-in ledger'),
  ...PRINT_FLAGS,
};
export const SIGNED_FLAGS = {
  by: textFlag("Who is doing this (default: git's user.name, or your login)"),
  ...LEDGER_FLAGS,
};
export const ID = { type: 'string', describe: 'A rule', demandOption: true } as const;
export const IDS = { type: 'string', array: true, describe: 'Rules' } as const;

export const BUILT_IN =
  'There is no ledger.yaml here, so this is the built-in ledger. "playtest add ID" starts your own.';

export const analysis = (): Promise<typeof import('../../analysis/playtest/index.js')> =>
  import('../../analysis/playtest/index.js');

export function ledgerOptions(flags: { ledger?: string; in?: string; game?: string; by?: string }): LedgerOptions {
  checkGame(flags.game);
  return { ledger: flags.ledger, scenario: flags.in, game: flags.game, by: flags.by };
}

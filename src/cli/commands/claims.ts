import type { Argv } from 'yargs';
import { FIGHT_FLAGS, listFlag, PAGE_FLAGS, readFightFlags, textFlag } from '../flags.js';
import { checkOutputs, deliver, warn } from '../output.js';
import { withProgress } from '../progress.js';
import { scenarioFor } from '../scenario.js';
import { Status } from '../status.js';
import { tell } from '../terminal.js';
import { claimsText, gateText } from '../views/claims.js';

export function addClaims(cli: Argv): void {
  cli.command(
    'claims [file]',
    "Test a file's claims, or the built-in ones",
    (command) =>
      command
        .positional('file', { type: 'string', describe: 'A scenario with claims, in YAML' })
        .options({
          only: listFlag('Test only the claim with this id'),
          game: textFlag("Test only this game's built-in claims"),
          gate: { type: 'boolean', describe: 'Exit 1 if any verdict is not the expected one' },
          ...FIGHT_FLAGS,
          ...PAGE_FLAGS,
        })
        .example('$0 claims', 'Test what the rule documents say')
        .example('$0 claims scenario.yaml --only lance-hits-harder', 'Test one claim of your own'),
    async (flags) => {
      checkOutputs(flags);
      const { testBuiltInClaims, testClaims } = await import('../../analysis/claims/index.js');
      const scenario = flags.file === undefined ? undefined : await scenarioFor(flags.file, flags.game);
      warn(scenario?.warnings ?? []);
      const claims = await withProgress(flags, (options) => {
        const chosen = { ...options, only: flags.only };
        return scenario ? testClaims(scenario, chosen) : testBuiltInClaims({ ...chosen, game: flags.game });
      });
      await deliver(flags, claims, {
        text: claimsText,
        csv: ({ claimsCsv }) => claimsCsv(claims),
        page: async () => {
          const { heading } = await import('../../analysis/report.js');
          return { ...heading(scenario, readFightFlags(flags)), claims };
        },
      });
      if (!flags.gate) return;
      const { passed, text } = gateText(claims);
      if (!passed || !flags.quiet) tell(text);
      if (!passed) process.exitCode = Status.GateFailed;
    },
  );
}

import type { Argv } from 'yargs';
import { referenceMarkdown } from '../../report/reference.js';
import { InputError } from '../../scenario/input-error.js';
import { PRINT_FLAGS, textFlag } from '../flags.js';
import { print, warn } from '../output.js';
import { scenarioFor } from '../scenario.js';
import { rulesText, ruleText } from '../views/rules.js';

export function addRules(cli: Argv): void {
  cli.command(
    'rules [id]',
    'The catalogue of rules, or one rule in full',
    (command) =>
      command
        .positional('id', { type: 'string', describe: 'The rule to show in full' })
        .options({
          game: textFlag('Only the rules of this game'),
          in: textFlag("Add this scenario's own inventions"),
          markdown: { type: 'boolean', describe: 'Print every entry in full, as Markdown' },
          ...PRINT_FLAGS,
        })
        .example('$0 rules', 'List every rule')
        .example('$0 rules pulse-torpedo', 'Its source, cost, keys and reading'),
    async (flags) => {
      if (flags.json && flags.markdown) throw new InputError('Give --json or --markdown, not both.');
      const { listRules } = await import('../../analysis/rules.js');
      const scenario = (flags.in ?? flags.game) === undefined ? undefined : await scenarioFor(flags.in, flags.game);
      warn(scenario?.warnings ?? []);
      const result = await listRules({ id: flags.id, scenario });
      if (flags.markdown) print(flags, result.rules, referenceMarkdown);
      else print(flags, result, flags.id === undefined ? rulesText : ruleText);
    },
  );
}

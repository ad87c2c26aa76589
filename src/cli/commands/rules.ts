import type { Argv } from 'yargs';
import { referenceMarkdown } from '../../report/reference.js';
import { InputError } from '../../core/input-error.js';
import { PRINT_FLAGS, textFlag } from '../flags.js';
import { checkOutputs, print, save, warn, type OutputFlags } from '../output.js';
import { checkGame, scenarioFor } from '../scenario.js';
import { rulesText, ruleText } from '../views/rules.js';

type CardFlags = OutputFlags & { id?: string; in?: string; game?: string; ledger?: string };

async function writeCard(flags: CardFlags): Promise<void> {
  if (flags.id === undefined) throw new InputError('--card needs the id of a rule. "shakedown rules" lists them.');
  checkOutputs(flags);
  checkGame(flags.game);
  const { ruleCard } = await import('../../analysis/card.js');
  const { cardMarkdown } = await import('../../report/card/markdown.js');
  const scenario = flags.in === undefined ? undefined : await scenarioFor(flags.in, flags.game);
  warn(scenario?.warnings ?? []);
  const card = await ruleCard(flags.id, { scenario, game: flags.game, ledger: flags.ledger });
  print(flags, card, cardMarkdown);
  if (flags.html) await save(flags, flags.html, (await import('../../report/card/html.js')).cardHtml(card));
}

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
          card: { type: 'boolean', describe: 'Print one rule with its range table and evidence, as Markdown to post' },
          html: textFlag('With --card: also write it as a self-contained page to this HTML file'),
          ledger: textFlag('With --card: the ledger with its evidence (default: ledger.yaml, or the built-in one)'),
          ...PRINT_FLAGS,
        })
        .example('$0 rules', 'List every rule')
        .example('$0 rules pulse-torpedo', 'Its source, cost, keys and reading')
        .example('$0 rules lance --card', 'Your own rule and its evidence, to post on a forum')
        .example('$0 rules lance --card --html lance.html', 'The same as a page'),
    async (flags) => {
      if (flags.json && flags.markdown) throw new InputError('Give --json or --markdown, not both.');
      if (flags.card) return writeCard(flags);
      const stray = (['html', 'ledger'] as const).find((flag) => flags[flag] !== undefined);
      if (stray)
        throw new InputError(`--${stray} goes with --card, as in "shakedown rules ${flags.id ?? 'ID'} --card".`);
      const { listRules } = await import('../../analysis/rules.js');
      const scenario = (flags.in ?? flags.game) === undefined ? undefined : await scenarioFor(flags.in, flags.game);
      warn(scenario?.warnings ?? []);
      const result = await listRules({ id: flags.id, scenario });
      if (flags.markdown) print(flags, result.rules, referenceMarkdown);
      else print(flags, result, flags.id === undefined ? rulesText : ruleText);
    },
  );
}

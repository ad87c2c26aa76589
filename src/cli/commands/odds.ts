import { parseArgs } from 'node:util';
import type { Argv, Options } from 'yargs';
import type { z } from 'zod';
import { fileWord } from '../../analysis/commands.js';
import type { Scenario } from '../../scenario/scenario.js';
import { PAGE_FLAGS, readNumber, textFlag } from '../flags.js';
import { checkOutputs, deliver, save, warn, type OutputFlags } from '../output.js';
import { scenarioFor } from '../scenario.js';
import { oddsText } from '../views/odds.js';

export function addOdds(cli: Argv, args: string[]): void {
  let scenario: Scenario;
  cli.command<Record<string, unknown> & { weapon: string }>(
    'odds <weapon>',
    'The exact damage of one volley',
    async (command) => {
      scenario = await scenarioNamedIn(args);
      return command
        .positional('weapon', { type: 'string', demandOption: true, describe: 'A built-in weapon, or one from --in' })
        .options(await gameFlags(scenario))
        .options({
          in: textFlag('Take weapons and rules from this scenario'),
          game: textFlag('The game, when there is no --in'),
          ...PAGE_FLAGS,
        })
        .example('$0 odds beam --class 2 --range 10 --screens 1', 'A built-in weapon')
        .example('$0 odds lance --range 9 --in scenario.yaml', 'A weapon of your own');
    },
    async (flags) => {
      const { json, quiet, csv, html } = flags as OutputFlags;
      checkOutputs({ csv, html });
      warn(scenario.warnings);
      const { odds } = await import('../../analysis/odds.js');
      const given = Object.entries(scenario.game.oddsKeys)
        .filter(([key]) => flags[key] !== undefined)
        .map(([key, schema]) => [key, readValue(flags[key], schema)]);
      const result = odds(scenario, { ...Object.fromEntries(given), type: flags.weapon });
      await deliver({ json, quiet, csv }, result, { text: oddsText, csv: ({ oddsCsv }) => oddsCsv(result) });
      if (!html) return;
      const { renderOdds } = await import('../../report/odds-page.js');
      const where = typeof flags.in === 'string' ? ['--in', fileWord(flags.in)] : ['--game', scenario.game.id];
      const command = ['odds', flags.weapon, ...where, ...given.map(([key, value]) => `--${key}=${value}`)];
      await save({ quiet }, html, await renderOdds(result, command));
    },
  );
}

/** The game decides which flags there are, so these two are read ahead of the rest. */
async function scenarioNamedIn(args: string[]): Promise<Scenario> {
  const { values } = parseArgs({ args, strict: false, options: { in: { type: 'string' }, game: { type: 'string' } } });
  const [file, game] = [values.in, values.game].map((value) =>
    typeof value === 'string' && !value.startsWith('--') ? value : undefined,
  );
  return scenarioFor(file, game);
}

async function gameFlags({ game }: Scenario): Promise<Record<string, Options>> {
  const { toJSONSchema } = await import('zod');
  const flags = Object.entries(game.oddsKeys).map(([key, schema]): [string, Options] => {
    const { type, description = '', default: usual } = toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
    const describe = usual === undefined ? description : `${description} (default: ${String(usual)})`;
    return [key, type === 'boolean' ? { type, describe } : textFlag(describe)];
  });
  return Object.fromEntries(flags);
}

function readValue(value: unknown, schema: z.ZodType): unknown {
  return typeof value === 'string' && !schema.safeParse(value).success ? (readNumber(value) ?? value) : value;
}

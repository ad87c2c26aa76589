import { resolve } from 'node:path';
import type { Argv } from 'yargs';
import { InputError } from '../../core/input-error.js';
import { FIGHT_FLAGS, numberFlag, PRINT_FLAGS, readFightFlags, textFlag } from '../flags.js';
import { checkOutputs, checkPlace, print, save, warn } from '../output.js';
import { withProgress } from '../progress.js';
import { MOVEMENT_FLAG, scenarioFor, withMovement } from '../scenario.js';

const { seed, skill, workers, queue, cache } = FIGHT_FLAGS;

/** `taken` are the files that the list must not replace. */
function checkOut(out: string, taken: string[]): void {
  if (taken.some((file) => resolve(file) === resolve(out)))
    throw new InputError(`--out "${out}": this run already uses that file. Give the list a file of its own.`);
  checkPlace('--out', out, 'scenario');
}

export function addPriceList(cli: Argv): void {
  cli.command(
    'pricelist [file]',
    'Fit every price at once, and hunt for abuse of the new list',
    (command) =>
      command
        .positional('file', { type: 'string', describe: 'A scenario whose rules, inventions and field to use' })
        .options({
          out: textFlag('Write the list to this file, for a scenario to include'),
          points: textFlag('The size of the fleets (default: 1500)'),
          effort: textFlag('Multiplies the number of fleets that are fought, from 0.01 to 20 (default: 1)'),
          'house-rules': { type: 'boolean', describe: 'Allow and price every built-in house rule too' },
          ...MOVEMENT_FLAG,
          game: textFlag('The game, if no file is given'),
          ...{ seed, skill, workers, queue, cache },
          ...PRINT_FLAGS,
          html: textFlag('Also write a self-contained page to this HTML file'),
        })
        .example('$0 pricelist --out prices.yaml', 'A corrected list for the Fleet Books')
        .example('$0 pricelist scenario.yaml --effort 0.3', 'A quick look, with your own inventions'),
    async (flags) => {
      checkOutputs(flags);
      const chosen = {
        points: numberFlag('points', flags.points, '1500'),
        effort: numberFlag('effort', flags.effort, '0.5'),
        houseRules: flags['house-rules'],
      };
      const scenario = withMovement(await scenarioFor(flags.file, flags.game), flags.movement);
      if (flags.out !== undefined) checkOut(flags.out, [flags.file ?? [], scenario.includes, flags.html ?? []].flat());
      warn(scenario.warnings);
      const { pricelist } = await import('../../analysis/pricelist/index.js');
      const { priceListText } = await import('../views/pricelist.js');
      const result = await withProgress(flags, (options) => pricelist(scenario, { ...options, ...chosen }));
      print(flags, result, priceListText);
      if (flags.out !== undefined) await save(flags, flags.out, result.yaml);
      if (flags.html === undefined) return;
      const [{ heading }, { renderHtml }] = await Promise.all([
        import('../../analysis/report.js'),
        import('../../report/html.js'),
      ]);
      const head = heading(scenario, readFightFlags(flags));
      const given = [...head.flags, ...(flags.movement === undefined ? [] : ['--movement', flags.movement])];
      const page = { ...head, flags: given, file: flags.file ?? '', pricelist: result };
      await save(flags, flags.html, await renderHtml({ formatVersion: result.formatVersion, scenarios: [page] }));
    },
  );
}

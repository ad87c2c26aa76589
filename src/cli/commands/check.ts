import type { Argv } from 'yargs';
import { PAGE_FLAGS } from '../flags.js';
import { checkOutputs, deliver, warn } from '../output.js';
import { blocks } from '../terminal.js';
import { checkText, damageText } from '../views/check.js';

export function addCheck(cli: Argv): void {
  cli.command(
    'check <file>',
    'Validate a scenario, and cost its designs and fleets',
    (command) =>
      command
        .positional('file', { type: 'string', demandOption: true, describe: 'A scenario or a library, in YAML' })
        .options({
          parts: { type: 'boolean', describe: "List each design's parts" },
          damage: { type: 'boolean', describe: 'List the mean damage of the fleets’ weapons, by range and defence' },
          ...PAGE_FLAGS,
        })
        .example('$0 check scenario.yaml', 'Find mistakes, and show mass and points')
        .example('$0 check scenario.yaml --parts', 'Show where the mass and points go'),
    async (flags) => {
      checkOutputs(flags);
      const { loadScenario } = await import('../../scenario/load.js');
      const { check } = await import('../../analysis/check.js');
      const scenario = await loadScenario(flags.file);
      const { armoury } = scenario;
      const damage = flags.damage && { rangeUnit: armoury.rangeUnit, bands: armoury.damageBands() };
      const result = { ...check(scenario), ...(damage && { damage }) };
      warn(result.warnings);
      await deliver(flags, result, {
        text: () => blocks([checkText(result, flags), damage && damageText(damage.bands, damage.rangeUnit)]),
        csv: ({ checkCsv }) => checkCsv(result),
        page: async () => (await import('../../analysis/report.js')).describeScenario(scenario),
      });
    },
  );
}

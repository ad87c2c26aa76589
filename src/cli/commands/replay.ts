import type { Argv } from 'yargs';
import { FIGHT_FLAGS, numberFlag, PRINT_FLAGS, textFlag } from '../flags.js';
import { checkOutputs, print, save, warn } from '../output.js';
import { replayText } from '../views/replay.js';

export function addReplay(cli: Argv): void {
  cli.command(
    'replay <file>',
    'One fight of a run, die by die',
    (command) =>
      command
        .positional('file', { type: 'string', demandOption: true, describe: 'A scenario, in YAML' })
        .options({
          engagement: textFlag("The engagement's name, if the file has more than one"),
          fight: textFlag("The fight's number, from 1"),
          seed: FIGHT_FLAGS.seed,
          skill: FIGHT_FLAGS.skill,
          ...PRINT_FLAGS,
          html: textFlag('Also write a page with a map of each turn, the log and a roster'),
        })
        .example('$0 replay scenario.yaml --fight 12', 'The twelfth fight that "run" counts')
        .example('$0 replay scenario.yaml --fight 12 --html fight.html', 'Also write its map'),
    async (flags) => {
      checkOutputs(flags);
      const { loadScenario } = await import('../../scenario/load.js');
      const { replay } = await import('../../analysis/replay.js');
      const scenario = await loadScenario(flags.file);
      warn(scenario.warnings);
      const result = await replay(scenario, {
        engagement: flags.engagement,
        fight: numberFlag('fight', flags.fight, '12')!,
        seed: numberFlag('seed', flags.seed, '7'),
        skill: flags.skill,
      });
      print(flags, result, replayText);
      if (!flags.html) return;
      const { heading } = await import('../../analysis/report.js');
      const { renderReplay } = await import('../../report/replay.js');
      await save(flags, flags.html, await renderReplay(result, heading(scenario, {}).file, flags.skill));
    },
  );
}

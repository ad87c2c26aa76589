import { resolve } from 'node:path';
import type { Argv } from 'yargs';
import { InputError } from '../../core/input-error.js';
import { FIGHT_FLAGS, listFlag, numberFlag, PRINT_FLAGS, textFlag } from '../flags.js';
import { checkPlace, print, save, warn } from '../output.js';
import { withProgress } from '../progress.js';
import { MOVEMENT_FLAG, scenarioFor, withMovement } from '../scenario.js';
import { optimiseText } from '../views/optimise.js';

const { seed, workers, queue, cache } = FIGHT_FLAGS;

const names = (given: string[] | undefined): string[] | undefined =>
  given?.flatMap((list) => list.split(',').map((name) => name.trim()));

function readMost(given: string[] | undefined): Record<string, number> | undefined {
  const entries = given?.map((limit) => {
    const at = limit.lastIndexOf('=');
    if (at < 1) throw new InputError(`--most takes a name and a number, such as missile=12, not "${limit}".`);
    return [limit.slice(0, at), numberFlag('most', limit.slice(at + 1), 'missile=12')];
  });
  return entries && Object.fromEntries(entries);
}

export function addOptimise(cli: Argv): void {
  cli.command(
    ['optimise [file]', 'optimize'],
    'Search for the strongest legal fleet, and say why it wins',
    (command) =>
      command
        .positional('file', { type: 'string', describe: 'A scenario with your own rules, weapons, designs and field' })
        .options({
          points: textFlag('The budget (default: 1500)'),
          against: textFlag('One fleet, bought to the budget, in place of the field'),
          ...MOVEMENT_FLAG,
          out: textFlag('Write the fleets to this scenario file; the strongest is "best"'),
          published: { type: 'boolean', describe: 'Only published ships' },
          faction: textFlag("Only one navy's ships, and designs made of their systems"),
          'house-rules': { type: 'boolean', describe: 'Allow every built-in house rule' },
          ban: listFlag('A system, house rule or ship that no fleet may have'),
          require: listFlag('One that every fleet must have'),
          most: listFlag('The most of a system or ship in a fleet: missile=12, or ship=20 for all ships'),
          'least-mass': textFlag('Of any ship'),
          'most-mass': textFlag('Of any ship'),
          effort: textFlag('How long to search, in multiples of the usual (default: 1)'),
          fleets: textFlag('How many different fleets to report (default: 3)'),
          fights: textFlag("Fights for each fleet's score (default: 800)"),
          experts: { type: 'boolean', describe: '--no-experts leaves out the check with experts' },
          skill: textFlag("Both sides' pilots in the search: novice or regular (the default)"),
          ...{ seed, workers, queue, cache },
          ...PRINT_FLAGS,
        })
        .example('$0 optimise --points 1500 --out best.yaml', 'The most broken fleets at book prices')
        .example('$0 optimise scenario.yaml --ban missile --least-mass 20', 'With your inventions, under limits'),
    async (flags) => {
      const { out, against, published, faction, experts } = flags;
      if (out !== undefined) checkPlace('--out', out, 'scenario');
      const chosen = {
        ...{ against, published, faction, experts },
        points: numberFlag('points', flags.points, '1500'),
        effort: numberFlag('effort', flags.effort, '0.5'),
        fleets: numberFlag('fleets', flags.fleets, '3'),
        houseRules: flags['house-rules'],
        ban: names(flags.ban),
        require: names(flags.require),
        most: readMost(flags.most),
        leastMass: numberFlag('least-mass', flags['least-mass'], '20'),
        mostMass: numberFlag('most-mass', flags['most-mass'], '200'),
      };
      const scenario = withMovement(await scenarioFor(flags.file, undefined), flags.movement);
      if (out !== undefined && [scenario.file, ...scenario.includes].some((file) => resolve(file) === resolve(out)))
        throw new InputError(`--out "${out}": the search reads that file. Give --out another name.`);
      warn(scenario.warnings);
      const { optimise } = await import('../../analysis/optimise/index.js');
      const result = await withProgress(flags, (options) => optimise(scenario, { ...options, ...chosen }));
      print(flags, result, (found) => optimiseText(found, out));
      if (out !== undefined) await save(flags, out, result.yaml);
    },
  );
}

import type { Argv } from 'yargs';
import type { PriceOptions } from '../../analysis/price/index.js';
import { InputError } from '../../core/input-error.js';
import { FIGHT_FLAGS, listFlag, numberFlag, PAGE_FLAGS, readFightFlags, readNumber, textFlag } from '../flags.js';
import { checkOutputs, deliver, warn } from '../output.js';
import { withProgress } from '../progress.js';
import { MOVEMENT_FLAG, scenarioFor, withMovement } from '../scenario.js';
import { priceText } from '../views/price.js';
import { deliverWhole, subjectOf } from './price-whole.js';

const FLAGS = {
  in: textFlag('Take weapons, designs and rules from this scenario'),
  game: textFlag('The game, when there is no --in'),
  design: textFlag('In place of a rule: what one ship of this design is worth'),
  fleet: textFlag('In place of a rule: what this fleet is worth, and the multiplier that would make it even'),
  class: textFlag('Short for --set class=N'),
  arcs: textFlag('Short for --set arcs=N'),
  set: listFlag("One of the system's own keys, as KEY=VALUE"),
  solve: { choices: ['cost', 'mass'], describe: 'Also find the fair mass, at the listed points per mass' },
  against: textFlag('The yardstick: a system whose listed cost is taken as fair'),
  host: listFlag('A design to fit it to, in place of the standard hulls'),
  opponent: listFlag('A fleet or design to fight, or one of the gauntlet, in place of the whole field'),
  ...MOVEMENT_FLAG,
  band: listFlag(
    'What counts as balanced, as NAME=VALUE: edge, fair, fairPoints, context (one matchup’s edge) or undecided',
  ),
  rechecks: {
    type: 'boolean',
    default: true,
    describe: 'Also measure rival readings, fitting it to few ships, and the nearest rulebook system',
  },
  confirm: { type: 'boolean', describe: 'Measure again with expert pilots; a colour stands only if they agree' },
  'confirm-precision': textFlag("Confirm until the experts' edge is known to within this: 0.03, or 3%"),
  details: { type: 'boolean', describe: 'Also print the figures for each hull and opponent' },
  ...FIGHT_FLAGS,
  fights: textFlag('The most fights to measure with'),
  precision: textFlag('Stop when the edge is known to within this: 0.01, or 1%'),
  ...PAGE_FLAGS,
} as const;

function readValue(text: string): unknown {
  if (text === 'true' || text === 'false') return text === 'true';
  if (text.includes(','))
    return text
      .replace(/^\[|\]$/g, '')
      .split(',')
      .map((item) => readValue(item.trim()));
  const number = readNumber(text.replace(/%$/, ''));
  return number === undefined ? text : text.endsWith('%') ? number / 100 : number;
}

function readPairs(flag: string, pairs: string[] = []): Record<string, unknown> {
  const entries = pairs.map((pair) => {
    const [, key, value] = /^([^=]+)=(.+)$/.exec(pair) ?? [];
    if (key === undefined) throw new InputError(`--${flag} must be written NAME=VALUE, not "${pair}".`);
    return [key.trim(), readValue(value.trim())];
  });
  return Object.fromEntries(entries);
}

/** The flags that the figures depend on, for the command that the page prints. */
function repeatable(flags: Record<string, unknown>): string[] {
  const names = [
    'game',
    'class',
    'arcs',
    'set',
    'solve',
    'against',
    'host',
    'opponent',
    'movement',
    'band',
    'fights',
    'precision',
    'confirm-precision',
    'seed',
    'skill',
  ];
  const given = names.flatMap((name) => [flags[name] ?? []].flat().flatMap((value) => [`--${name}`, String(value)]));
  return [...given, ...(flags.confirm ? ['--confirm'] : []), ...(flags.rechecks ? [] : ['--no-rechecks'])];
}

export function addPrice(cli: Argv): void {
  cli.command(
    'price [id]',
    'The fair price of a system, ship or fleet, or the edge of a free rule',
    (command) =>
      command
        .positional('id', { type: 'string', describe: 'A built-in rule, or one from --in' })
        .options(FLAGS)
        .example('$0 price stutter-6-torpedo', 'A house rule')
        .example('$0 price lance --in scenario.yaml --solve mass', 'A weapon of your own, and what it should weigh')
        .example('$0 price beam --class 4 --arcs 1', 'One of the book’s weapons')
        .example('$0 price --fleet raiders --in scenario.yaml', 'A faction of your own, against the four navies'),
    async (flags) => {
      const subject = subjectOf(flags);
      checkOutputs(flags);
      const scenario = withMovement(await scenarioFor(flags.in, flags.game), flags.movement);
      warn(scenario.warnings);
      const short = (['class', 'arcs'] as const).flatMap((key) =>
        flags[key] === undefined ? [] : `${key}=${flags[key]}`,
      );
      const request: PriceOptions = {
        options: readPairs('set', [...short, ...(flags.set ?? [])]),
        against: flags.against,
        hosts: flags.host,
        opponents: flags.opponent,
        solve: flags.solve,
        bands: readPairs('band', flags.band),
        rechecks: flags.rechecks,
        confirm: flags.confirm,
        confirmPrecision: numberFlag('confirm-precision', flags['confirm-precision'], '0.03 or 3%'),
      };
      if (typeof subject !== 'string') return deliverWhole(flags, scenario, subject, request);
      const { price } = await import('../../analysis/price/index.js');
      const result = await withProgress(flags, (options) => price(scenario, subject, { ...options, ...request }));
      await deliver(flags, result, {
        text: () => priceText(result, flags.details),
        csv: ({ priceCsv }) => priceCsv(result),
        page: async () => {
          const { heading } = await import('../../analysis/report.js');
          return {
            ...heading(flags.in === undefined ? undefined : scenario, readFightFlags(flags)),
            title: result.title,
            flags: repeatable(flags),
            prices: [result],
          };
        },
      });
    },
  );
}

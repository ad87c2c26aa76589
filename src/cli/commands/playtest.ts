import type { Argv } from 'yargs';
import type { LedgerResult } from '../../analysis/playtest/result.js';
import { didYouMean } from '../../core/problems.js';
import { InputError } from '../../core/input-error.js';
import { FIGHT_FLAGS, listFlag, numberFlag, readFightFlags, readNumber, textFlag } from '../flags.js';
import { print, type OutputFlags } from '../output.js';
import { withProgress } from '../progress.js';
import { Status } from '../status.js';
import { tell } from '../terminal.js';
import { addNext } from './playtest-next.js';
import { analysis, BUILT_IN, ID, IDS, LEDGER_FLAGS, ledgerOptions, SIGNED_FLAGS } from './playtest-shared.js';

async function show(flags: OutputFlags, result: LedgerResult): Promise<void> {
  print(flags, result, (await import('../views/playtest.js')).playtestText);
}

function addStatus(cli: Argv): void {
  cli.command(
    'status [ids..]',
    'The board, and what each rule still needs',
    (command) =>
      command
        .positional('ids', IDS)
        .options({
          gate: {
            type: 'boolean',
            describe: 'Exit 1 if a green rule is stale or no longer passes, or if there is no rule',
          },
          markdown: { type: 'boolean', describe: 'Print the findings as Markdown tables' },
          ...LEDGER_FLAGS,
        })
        .example('$0 playtest status --gate', 'Check the green rules in CI')
        .example('$0 playtest status lance', "One rule's evidence and history"),
    async (flags) => {
      if (flags.markdown && flags.json) throw new InputError('Give --markdown or --json, not both.');
      const { playtestStatus, USUAL_LEDGER } = await analysis();
      // The built-in ledger must not pass the gate in place of one that has gone missing.
      const ledger = flags.ledger ?? (flags.gate ? USUAL_LEDGER : undefined);
      const result = await playtestStatus({ ...ledgerOptions(flags), ledger, only: flags.ids });
      if (result.builtIn && !flags.quiet) tell(BUILT_IN);
      const { playtestText } = await import('../views/playtest.js');
      const { playtestMarkdown } = await import('../views/playtest-markdown.js');
      print(flags, result, flags.markdown ? playtestMarkdown : () => playtestText(result, Boolean(flags.ids?.length)));
      const faults = result.rules.flatMap(({ id, gate }) => gate.map((fault) => `Gate failed on ${id}. ${fault}`));
      if (result.rules.length === 0)
        faults.push('Gate failed: the ledger has no rules. Restore it, or enter one with "playtest add ID".');
      if (!flags.gate || faults.length === 0) return;
      faults.forEach(tell);
      process.exitCode = Status.GateFailed;
    },
  );
}

function readOption(text: string): [string, unknown] {
  const [, key, value] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (!key) throw new InputError(`--option must be a key and a value, such as class=3, not "${text}".`);
  if (key === 'arcs' && readNumber(value) === undefined) return [key, value.split(',')];
  return [key, readNumber(value) ?? (value === 'true' ? true : value === 'false' ? false : value)];
}

function addAdd(cli: Argv): void {
  cli.command(
    'add [ids..]',
    'Enter rules, as blue',
    (command) =>
      command
        .positional('ids', IDS)
        .options({
          'house-rules': { type: 'boolean', describe: "Enter all of the game's house rules" },
          option: listFlag("One of the system's own keys, such as class=3"),
          against: textFlag('Compare it with this system, whose price is taken as fair'),
          host: listFlag('Fit it to this design, in place of the usual hulls'),
          opponent: listFlag('Fight this design or fleet, in place of the usual opponents'),
          ...SIGNED_FLAGS,
        })
        .example('$0 playtest add lance --in scenario.yaml', 'Enter a weapon of your own')
        .example('$0 playtest add beam --option class=4', 'Enter a built-in one'),
    async (flags) => {
      const options = flags.option && Object.fromEntries(flags.option.map(readOption));
      const request = { options, against: flags.against, hosts: flags.host, opponents: flags.opponent };
      const settings = { ...ledgerOptions(flags), houseRules: flags['house-rules'], request };
      await show(flags, await (await analysis()).playtestAdd(flags.ids ?? [], settings));
    },
  );
}

function addTest(cli: Argv): void {
  cli.command(
    'test [ids..]',
    'Gather evidence for these rules, or for all that need it',
    (command) =>
      command
        .positional('ids', IDS)
        .options({
          all: { type: 'boolean', describe: 'Test every rule, even with fresh evidence' },
          stale: { type: 'boolean', describe: 'Of the rules named, skip those with fresh evidence' },
          confirm: { type: 'boolean', describe: 'Ask experts too, as green needs. --no-confirm is quicker' },
          ...FIGHT_FLAGS,
          fights: textFlag('The cap on fights for each rule'),
          precision: textFlag('Stop when its edge is known to within this (default: 1%)'),
          'confirm-precision': textFlag("The same for the experts' fights (default: 3%)"),
          ...SIGNED_FLAGS,
        })
        .example('$0 playtest test', 'Test what is untested or stale')
        .example('$0 playtest test lance --seed 2', 'Test one rule again, on other dice'),
    async (flags) => {
      const { playtestTest } = await analysis();
      const result = await withProgress(flags, (options) =>
        playtestTest(flags.ids, {
          ...{ ...options, ...ledgerOptions(flags), all: flags.all, stale: flags.stale, confirm: flags.confirm },
          confirmPrecision: numberFlag('confirm-precision', flags['confirm-precision'], '0.03 or 3%'),
          onTested({ id, status }, done, total) {
            // On a terminal the line takes the place of the progress bar, which is then drawn below it.
            if (!flags.quiet && process.stderr.isTTY) process.stderr.write('\r\x1b[K');
            if (!flags.quiet) tell(`Saved ${done} of ${total}: ${id} measures ${status ?? 'no status'}.`);
          },
        }),
      );
      await show(flags, result);
    },
  );
}

/** The flags that are a game's cells as they stand. */
const GAME_CELLS = [
  'date',
  'points',
  'opponent',
  'faction',
  'predicted',
  'engagement',
  'side',
  'revision',
  'players',
  'notes',
] as const;

function addLog(cli: Argv): void {
  cli.command(
    'log [sources..]',
    'Record table games, and compare them with the simulation',
    (command) =>
      command
        .positional('sources', { ...IDS, describe: 'A CSV file; or, with --result, the rules that one side used' })
        .options({
          result: textFlag('win, loss or draw, for the side that used the rule'),
          rule: listFlag('The rule, for rows that name none'),
          date: textFlag('When it was played (default: today)'),
          points: textFlag('Of the side that used the rule'),
          'opponent-points': textFlag('Of the other side'),
          opponent: textFlag('The fleet or faction that it was played against'),
          faction: textFlag('The faction that used the rule'),
          predicted: textFlag('The chance of a win that "playtest next" gave for this game, such as 58%-64%'),
          engagement: textFlag("The scenario's engagement that was played"),
          side: textFlag('Its fleet that used the rule (default: the first)'),
          revision: textFlag('The revision that was played, or "current" (default: by date)'),
          players: textFlag('Who played'),
          notes: textFlag('What happened'),
          'date-order': { ...textFlag('How to read 03/04/2026'), choices: ['dmy', 'mdy'] },
          by: textFlag('Who is logging, to be kept with each game'),
          workers: FIGHT_FLAGS.workers,
          ...LEDGER_FLAGS,
        })
        .example('$0 playtest log lance --result win', 'One game, played today')
        .example('$0 playtest log lance ward --result loss --faction NAC --opponent ESU', 'One game with two rules')
        .example('$0 playtest log sample-games.csv', 'A spreadsheet with the columns rule, date and result'),
    async (flags) => {
      const { sources = [], result } = flags;
      const file = result === undefined ? sources[0] : sources.find((source) => /\.[ct]sv$/i.test(source));
      if (file !== undefined && sources.length > 1)
        throw new InputError('Name one CSV file, or rules and their --result.');
      const rule = [...(file === undefined ? sources : []), ...(flags.rule ?? [])].join(', ');
      if (file === undefined && rule === '') throw new InputError('Name a CSV file, or a rule and its --result.');
      const cells = { ...Object.fromEntries(GAME_CELLS.map((cell) => [cell, flags[cell]])), rule, result };
      const dateOrder = flags['date-order'] as 'dmy' | 'mdy' | undefined;
      const options = { ...readFightFlags(flags), ...ledgerOptions(flags), file, dateOrder };
      const { playtestLog } = await analysis();
      await show(flags, await playtestLog({ ...cells, opponentPoints: flags['opponent-points'] }, options));
    },
  );
}

function addPromote(cli: Argv): void {
  cli.command(
    'promote <id>',
    'Turn a rule green, if its evidence passes',
    (command) =>
      command
        .positional('id', ID)
        .options({ override: textFlag('Promote it whatever it lacks, for this reason'), ...SIGNED_FLAGS })
        .example('$0 playtest promote lance', 'Exits 1 if anything is lacking'),
    async (flags) => {
      const { playtestPromote } = await analysis();
      const result = await playtestPromote(flags.id, { ...ledgerOptions(flags), override: flags.override });
      await show(flags, result);
      if (!result.promoted) process.exitCode = Status.GateFailed;
    },
  );
}

function addDemote(cli: Argv): void {
  cli.command(
    'demote <id>',
    'Take a green rule back to blue',
    (command) =>
      command
        .positional('id', ID)
        .options({ reason: textFlag('Why'), ...SIGNED_FLAGS })
        .example('$0 playtest demote lance --reason "Too good on carriers"', 'The history keeps the reason'),
    async (flags) => {
      const { playtestDemote } = await analysis();
      await show(flags, await playtestDemote(flags.id, { ...ledgerOptions(flags), reason: flags.reason }));
    },
  );
}

const ACTIONS = new Map([
  ['status', addStatus],
  ['next', addNext],
  ['add', addAdd],
  ['test', addTest],
  ['log', addLog],
  ['promote', addPromote],
  ['demote', addDemote],
]);

export function addPlaytest(cli: Argv, args: string[]): void {
  cli.command('playtest', 'Keep a ledger of red, blue and green rules', (command) => {
    const word = args[0] === 'playtest' ? args[1] : undefined;
    if (word && !word.startsWith('-') && !ACTIONS.has(word))
      throw new InputError(`There is no command "playtest ${word}". ${didYouMean(word, ACTIONS.keys())}`);
    for (const add of ACTIONS.values()) add(command);
    return command
      .demandCommand(1, `playtest needs one of: ${[...ACTIONS.keys()].join(', ')}.`)
      .example('$0 playtest status', 'The board')
      .example('$0 playtest add lance --in scenario.yaml', 'Then: playtest test, and playtest promote lance');
  });
}

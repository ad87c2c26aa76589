/** Commands load their analyses only when they run, so that each pays for no more than it uses. */
import yargs from 'yargs';
import { setPlatform } from '../core/platform.js';
import { nodePlatform } from '../node/platform.js';
import { didYouMean } from '../core/problems.js';
import { packageVersion } from '../node/version.js';
import { InputError } from '../core/input-error.js';
import { addCheck } from './commands/check.js';
import { addClaims } from './commands/claims.js';
import { addImport } from './commands/import.js';
import { addInit } from './commands/init.js';
import { addMatrix } from './commands/matrix.js';
import { addOdds } from './commands/odds.js';
import { addOptimise } from './commands/optimise.js';
import { addPrice } from './commands/price.js';
import { addPriceList } from './commands/pricelist.js';
import { addPlaytest } from './commands/playtest.js';
import { addReplay } from './commands/replay.js';
import { addReport } from './commands/report.js';
import { addRules } from './commands/rules.js';
import { addRun } from './commands/run.js';
import { addShips } from './commands/ships.js';
import { addSweep } from './commands/sweep.js';
import { addWorkbench } from './commands/workbench.js';
import { addWorker } from './commands/worker.js';
import { explain } from './failure.js';
import { width } from './terminal.js';

const COMMANDS = new Map([
  ['init', addInit],
  ['workbench', addWorkbench],
  ['run', addRun],
  ['check', addCheck],
  ['odds', addOdds],
  ['claims', addClaims],
  ['sweep', addSweep],
  ['matrix', addMatrix],
  ['price', addPrice],
  ['optimise', addOptimise],
  ['pricelist', addPriceList],
  ['playtest', addPlaytest],
  ['replay', addReplay],
  ['report', addReport],
  ['rules', addRules],
  ['ships', addShips],
  ['import', addImport],
  ['worker', addWorker],
]);

const NEEDS: Record<string, string> = {
  odds: 'the name of a weapon',
  import: 'a JSON file',
  playtest: 'the id of a rule',
};

export async function main(args: string[]): Promise<void> {
  setPlatform(nodePlatform);
  try {
    await parse(args);
  } catch (error) {
    process.exitCode = explain(error);
  }
}

/** Runs the command. `afterChecks` is called once its words have been accepted, before it starts. */
export async function parse(args: string[], afterChecks = (): void => {}): Promise<void> {
  refuseStrayAddress(args);
  const [word] = args;
  const known = COMMANDS.has(word) || word === 'optimize';
  if (word && !known && word !== 'help' && !word.startsWith('-')) {
    throw new InputError(`There is no command "${word}". ${didYouMean(word, COMMANDS.keys())}`);
  }
  const misuse = (message: string): InputError =>
    new InputError(`${inPlainWords(message, word)}\nSee "shakedown ${known ? `${word} ` : ''}--help".`);
  const cli = yargs(args)
    .scriptName('shakedown')
    .usage('$0 <command> [options]\n\nA Monte Carlo balance workbench for tabletop wargames.')
    .parserConfiguration({
      // Values stay text until a flag reads them, so that a file named 007 or a count of "abc" is not mangled.
      'parse-numbers': false,
      'parse-positional-numbers': false,
      'camel-case-expansion': false,
      'dot-notation': false,
      'greedy-arrays': false,
    })
    .example('$0 init my-rules', 'Start here: a folder with a scenario to try')
    .example('$0 workbench --out workbench.html', 'Or here: all of it as one page for a browser')
    .example('$0 run scenario.yaml', 'Fight the engagements of a scenario')
    .example('$0 report', 'The whole balance report, in reports/index.html')
    .example('$0 run --help', 'The flags of one command')
    .demandCommand(1, `Give a command: ${[...COMMANDS.keys()].join(', ')}.`)
    .strict()
    .middleware(afterChecks)
    .version(packageVersion())
    .alias('help', 'h')
    .locale('en')
    .wrap(width())
    .exitProcess(false)
    .fail((message, error) => {
      throw error ?? misuse(message);
    });
  // Help would call every number a string. The method is missing from yargs's typings.
  (cli as unknown as { usageConfiguration(settings: object): void }).usageConfiguration({ 'hide-types': true });
  for (const add of COMMANDS.values()) add(cli, args);
  try {
    await cli.parseAsync();
  } catch (error) {
    throw error instanceof Error && error.name === 'YError' ? misuse(error.message) : error;
  }
}

/** Anywhere else, its password could be repeated in a message, name a folder or be written into a ledger. */
function refuseStrayAddress(args: string[]): void {
  for (const [index, arg] of args.entries()) {
    const scheme = /rediss?:\/*(?=.+@)/is.exec(arg);
    if (!scheme || args[index - 1] === '--queue' || arg.startsWith('--queue=')) continue;
    const shown = `${scheme[0]}***${arg.slice(arg.lastIndexOf('@'))}`;
    throw new InputError(`${shown} is a queue's address with a password. Give it only after --queue.`);
  }
}

function inPlainWords(message: string, command: string): string {
  // eslint-disable-next-line no-restricted-syntax -- yargs gives no code
  if (message.startsWith('Not enough non-option')) {
    return `${command} needs ${NEEDS[command] ?? 'a scenario file'}.`;
  }
  return message.replace(/^Not enough arguments following: (.*)/, '--$1 needs a value.');
}

import { resolve } from 'node:path';
import { INVENTION, SCENARIO, type InitResult } from '../../node/init.js';
import { commandLine, fileWord } from '../../analysis/commands.js';
import { blocks, harmless, lines, paragraph, table } from '../terminal.js';

const NEXT = [
  [`run ${SCENARIO}`, 'who wins; add --watch to fight again at every save'],
  [`price ${INVENTION} --in ${SCENARIO}`, `what the ${INVENTION} should cost`],
  ['playtest test', 'keep that evidence in the ledger'],
  [`rules ${INVENTION} --card`, 'the rule and its evidence, to post'],
  ['report', 'everything, in reports/index.html'],
];

export function initText({ folder, files, notes }: InitResult): string {
  const here = resolve(folder) === resolve('.');
  const widest = Math.max(...NEXT.map(([command]) => command.length));
  const rows = files.map(({ path, about }) => [path, about]);
  return blocks([
    lines([paragraph(`Wrote these in ${here ? 'this folder' : folder}:`), table(['File', 'What it is'], 'll', rows)]),
    lines(notes.map((note) => paragraph(note))),
    lines([
      'Next:',
      !here && `  ${harmless(commandLine([fileWord(folder)]).replace('shakedown', 'cd'))}`,
      ...NEXT.map(([command, why]) => `  shakedown ${command.padEnd(widest)}  # ${why}`),
    ]),
  ]);
}

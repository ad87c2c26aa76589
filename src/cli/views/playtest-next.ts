import { currencyNote } from '../../analysis/currency.js';
import type { NextResult } from '../../analysis/playtest/next.js';
import type { TableGamePlan } from '../../analysis/playtest/table-game.js';
import { formatNumber, formatShips } from '../../stats/format.js';
import { blocks, lines, paragraph } from '../terminal.js';

/** Never folded, so that it can be copied. */
const typed = (command: string): string => `    ${command}`;
const hanging = (text: string): string => `  ${paragraph(text, '    ').trimStart()}`;

function gameText({ why, sides, setUp, prediction, settle, commands }: TableGamePlan): string {
  return blocks([
    lines(['THE GAME MOST WORTH PLAYING', paragraph(why, '  ')]),
    lines(
      sides.map(({ label, points, ships }) =>
        hanging(`${label}, ${formatNumber(points)} points: ${formatShips(ships)}`),
      ),
    ),
    paragraph(`Set-up: ${setUp.join(' ')}`, '  '),
    paragraph(`Prediction: ${prediction.text}`, '  '),
    paragraph(settle.text, '  '),
    lines([
      commands.enter !== null && lines(['  Start a ledger of your own, once:', typed(commands.enter)]),
      '  Log each game, with win, loss or draw as the last word:',
      typed(commands.log),
    ]),
  ]);
}

/** `saved`: the pack has been asked for. */
export function nextText(result: NextResult, saved: boolean): string {
  const { steps, games, notes } = result;
  return blocks([
    steps.length > 0 &&
      lines(['NEXT STEPS', ...steps.flatMap(({ id, text, command }) => [hanging(`${id}: ${text}`), typed(command)])]),
    lines(notes),
    ...games.map(gameText),
    currencyNote(result),
    games.length > 0 &&
      !saved &&
      paragraph('Add --html pack.html for a pack to print, with record sheets, or --out game.yaml for the scenario.'),
  ]);
}

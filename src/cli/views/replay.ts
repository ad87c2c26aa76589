import type { ReplayResult } from '../../analysis/results.js';
import type { ReplayLine } from '../../core/trace.js';
import { replayTitle, resultSentences, turnsOf } from '../../report/story.js';
import { blocks, lines, paragraph, standInNotes } from '../terminal.js';

function sentence({ text, dice }: ReplayLine): string {
  return paragraph(dice.length > 0 ? `${text} [${dice.join(' ')}]` : text, '    ').slice(2);
}

export function replayText(result: ReplayResult): string {
  return blocks([
    lines([paragraph(`${replayTitle(result)} (seed ${result.seed})`), paragraph(result.story.join(' '))]),
    lines([
      paragraph(`Conditions: ${result.conditions}. Dice are in brackets, in the order rolled.`),
      result.pilots && paragraph(result.pilots),
      standInNotes(result.standIns),
    ]),
    ...turnsOf(result).map((turn) => lines([turn.title, ...turn.lines.map(sentence)])),
    paragraph(resultSentences(result)),
  ]);
}

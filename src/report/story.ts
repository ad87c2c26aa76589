/** A replay in words, for the terminal and the page alike. */
import type { ReplayResult } from '../analysis/results.js';
import type { ReplayLine } from '../core/trace.js';
import { counted, formatCount, formatNumber, formatRate } from '../stats/format.js';
import { sideNames } from '../analysis/side-names.js';
import { turnTitle } from './replay/scene.js';

type Fight = Omit<ReplayResult, 'lines' | 'shots'>;

export function replayTitle(result: Fight): string {
  return `${result.engagement}, fight ${formatCount(result.fight)}: ${sideNames(result).join(' against ')}`;
}

/** Every turn that was played, and the deployment if anything happened in it. */
export function turnsOf({ turns, lines }: ReplayResult): { turn: number; title: string; lines: ReplayLine[] }[] {
  const all = Array.from({ length: turns + 1 }, (_, turn) => ({
    turn,
    title: turnTitle(turn),
    lines: lines.filter((line) => line.turn === turn),
  }));
  return all[0].lines.length > 0 ? all : all.slice(1);
}

export function resultSentences(result: Fight): string {
  const names = sideNames(result);
  const ending = result.winner === null ? `a ${result.outcome}` : `${names[result.winner]} wins`;
  const losses = result.sides.map(
    ({ points, shareLost }, side) => `${names[side]} lost ${formatRate(shareLost)} of ${formatNumber(points)} points`,
  );
  return `Result: ${ending} after ${counted(result.turns, 'turn')}. ${losses.join('; ')}.`;
}

/** The mix of fleets that no one of them can beat: the solution of their matrix game. */
import { platform } from '../../core/platform.js';

/** `scores[i][j]` is fleet i's score against fleet j. Gives each fleet's share, or nothing if there is no solver. */
export async function stableMix(scores: number[][]): Promise<number[] | undefined> {
  const names = scores.map((_, fleet) => `x${fleet}`);
  const against = (enemy: number): string =>
    names.map((name, fleet) => `${scores[fleet][enemy].toFixed(6)} ${name}`).join(' + ');
  const solution = await platform().solveLinear?.(
    [
      'Maximize',
      ' worst',
      'Subject To',
      ...names.map((_, enemy) => ` ${against(enemy)} - worst >= 0`),
      ` ${names.join(' + ')} = 1`,
      'End',
    ].join('\n'),
  );
  return solution && names.map((name) => Math.max(0, Math.round(solution.get(name)! * 1e4) / 1e4));
}

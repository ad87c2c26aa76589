/** Linear programs, by HiGHS. Its loader needs Node, so it is handed in with the platform. */
import type highs from 'highs';
import type { Platform } from '../core/platform.js';

export const solveLinear: Platform['solveLinear'] = async (program) => {
  // Its types describe the CommonJS build, whose loader is one level further down.
  const load = (await import('highs')).default as unknown as typeof highs.default;
  const solution = (await load()).solve(program);
  if (solution.Status !== 'Optimal') throw new Error(`A linear program was not solved: ${solution.Status}.`);
  return new Map(Object.entries(solution.Columns).map(([name, column]) => [name, column.Primal]));
};

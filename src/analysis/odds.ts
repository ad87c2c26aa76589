import { z } from 'zod';
import type { Odds } from '../core/game.js';
import { attempt, type Path, type Problem } from '../core/problems.js';
import { name } from '../core/schema.js';
import { validate } from '../core/validate.js';
import { showProblem } from '../scenario/findings.js';
import { InputError } from '../core/input-error.js';
import { mended } from '../scenario/mend.js';
import type { Scenario } from '../scenario/scenario.js';
import { FORMAT_VERSION, type OddsResult } from './results.js';

/** The exact damage of one volley. Beside `type`, the query's keys are the flags of the `odds` command. */
export function odds({ game, armoury }: Scenario, query: { type: string } & Record<string, unknown>): OddsResult {
  const schema = z.strictObject({ type: name, ...game.oddsKeys });
  const given = Object.fromEntries(Object.entries(query).filter(([, value]) => value !== undefined));
  let result: Odds | undefined;
  const ask = (typed: unknown): Problem[] => {
    const problems: Problem[] = [];
    const complain = (problem: Problem): void => void problems.push({ ...problem, path: placed(problem) });
    const parsed = validate(schema, typed, [], complain);
    result = parsed && attempt([], complain, () => armoury.odds(parsed));
    return problems;
  };
  const { problems } = mended(given, ask, { notation: game.notation });
  if (!result) throw new InputError(problems.map(showWithFlag).join('\n'));
  return { formatVersion: FORMAT_VERSION, game: game.id, ...result };
}

function placed({ path }: Problem): Path {
  return path.length > 0 ? path : ['type'];
}

function showWithFlag(problem: Problem): string {
  const [key] = problem.path;
  return `${key === 'type' ? '' : `--${key}: `}${showProblem(problem)}`;
}

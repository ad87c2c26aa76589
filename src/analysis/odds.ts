import { z } from 'zod';
import { attempt, type Problem } from '../core/problems.js';
import { name } from '../core/schema.js';
import { validate } from '../core/validate.js';
import { showProblem } from '../scenario/findings.js';
import { InputError } from '../scenario/input-error.js';
import type { Scenario } from '../scenario/scenario.js';
import { FORMAT_VERSION, type OddsResult } from './results.js';

/** The exact damage of one volley. Beside `type`, the query's keys are the flags of the `odds` command. */
export function odds({ game, armoury }: Scenario, query: { type: string } & Record<string, unknown>): OddsResult {
  const problems: Problem[] = [];
  const complain = (problem: Problem): void => void problems.push(problem);
  const given = Object.fromEntries(Object.entries(query).filter(([, value]) => value !== undefined));
  const parsed = validate(z.strictObject({ type: name, ...game.oddsKeys }), given, [], complain);
  const result = parsed && attempt([], complain, () => armoury.odds(parsed));
  if (!result) throw new InputError(problems.map(showWithFlag).join('\n'));
  return { formatVersion: FORMAT_VERSION, game: game.id, ...result };
}

function showWithFlag(problem: Problem): string {
  const [key = 'type'] = problem.path;
  return `${key === 'type' ? '' : `--${key}: `}${showProblem(problem)}`;
}

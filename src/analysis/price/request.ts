import { attempt, type Problem } from '../../core/problems.js';
import type { TrialRequest } from '../../core/trial.js';
import { mended } from '../../scenario/mend.js';
import type { Scenario } from '../../scenario/scenario.js';
import type { Data } from '../../scenario/tree.js';

/** The request with its names and values spelt as the game spells them. What stays wrong is for the trial to refuse. */
export function meantRequest({ armoury, game }: Scenario, { id, ...rest }: TrialRequest): TrialRequest {
  // Nested like a line of a design, whose keys and values may all be mended.
  const requestIn = (data: Data): TrialRequest => {
    const [[{ rule, ...others }]] = data.request as ({ rule: string } & Omit<TrialRequest, 'id'>)[][];
    return { id: rule, ...others };
  };
  const check = (data: Data): Problem[] => {
    const request = requestIn(data);
    const problems: Problem[] = [];
    attempt(
      [],
      (problem) => problems.push(problem),
      () => armoury.trial(request),
    );
    return problems.map(({ cause, suggestion }) => ({
      path: ['request', 0, 0],
      cause: cause.includes('"') ? cause : `${cause} "${request.id}"`,
      suggestion,
    }));
  };
  return requestIn(mended({ request: [[{ rule: id, ...rest }]] }, [check], { notation: game.notation }).data);
}

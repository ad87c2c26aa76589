/** From a request as it was typed to a trial, or to the reason why there can be none. */
import { attempt, didYouMean, Mistake, type Guess, type Problem, type Suggestion } from '../../core/problems.js';
import { UnknownName, type Trial, type TrialRequest, type WholeRequest } from '../../core/trial.js';
import { InputError } from '../../core/input-error.js';
import { quote } from '../../core/validate.js';
import { mended } from '../../scenario/mend.js';
import type { Scenario } from '../../scenario/scenario.js';
import type { Data } from '../../scenario/tree.js';

/** Each name that might be suggested costs a trial, and a refusal must be quick. */
const MOST_TRIED = 100;
const MOST_SUGGESTED = 12;

/** The request with its names and values spelt as the game spells them. What stays wrong is for the trial to refuse. */
export function meantRequest({ armoury, game }: Scenario, { id, ...rest }: TrialRequest): TrialRequest {
  // Nested like a line of a design, whose keys and values may all be mended.
  const requestIn = (data: Data): TrialRequest => {
    const [[{ rule, ...others }]] = data.request as ({ rule: string } & Omit<TrialRequest, 'id'>)[][];
    return { id: rule, ...others };
  };
  const check = (data: Data): Problem[] => {
    const problems: Problem[] = [];
    const complain = (problem: Problem): number => problems.push({ ...problem, path: ['request', 0, 0] });
    attempt([], complain, () => armoury.trial(requestIn(data)));
    return problems;
  };
  return requestIn(mended({ request: [[{ rule: id, ...rest }]] }, check, { notation: game.notation }).data);
}

/** Whether the request would do with `choice` for `word`. Another unknown name in it is no fault of the choice. */
function wouldDo({ armoury }: Scenario, request: TrialRequest, word: string, choice: string): boolean {
  const { id, against, hosts, opponents } = request;
  const put = (name: string): string => (name === word ? choice : name);
  try {
    armoury.trial({
      ...{ ...request, id: put(id), against: against && put(against) },
      ...{ hosts: hosts?.map(put), opponents: opponents?.map(put) },
    });
    return true;
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    return error instanceof UnknownName && error.suggestion.word !== choice;
  }
}

/** Names only what would not be refused in its turn. */
function suggestionFor(scenario: Scenario, request: TrialRequest, { word, choices, nearest }: Guess): Suggestion {
  if (nearest !== undefined && wouldDo(scenario, request, word, nearest)) return didYouMean(word, [nearest]);
  const usable: string[] = [];
  let tried = 0;
  for (; tried < Math.min(choices.length, MOST_TRIED) && usable.length < MOST_SUGGESTED; tried++)
    if (wouldDo(scenario, request, word, choices[tried])) usable.push(choices[tried]);
  if (usable.length === 0) return '"shakedown rules" lists what there is.';
  return `Use one of: ${usable.join(', ')}${tried < choices.length ? ', …' : '.'}`;
}

export function trialOf(scenario: Scenario, request: TrialRequest): Trial {
  try {
    return scenario.armoury.trial(request);
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    const suggestion =
      error instanceof UnknownName
        ? `${suggestionFor(scenario, request, error.suggestion)} ${error.suggestion.advice}`
        : error.suggestion;
    throw new InputError(`Cannot price "${request.id}". ${error.message} ${suggestion}`.trim());
  }
}

/** A name that is only spelt differently, such as "NSL 1500", is taken as it is meant. */
export function wholeTrialOf(scenario: Scenario, request: WholeRequest): Trial {
  const { armoury, game } = scenario;
  const { kind, name, opponents } = request;
  if (!armoury.wholeTrial)
    throw new InputError(
      `--${kind}: ${game.title} cannot price a whole ${kind}. To compare fleets, use "shakedown matrix".`,
    );
  try {
    return armoury.wholeTrial(request);
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    const guess = error instanceof UnknownName ? error.suggestion : undefined;
    if (guess?.meant !== undefined) {
      const put = (word: string): string => (word === guess.word ? guess.meant! : word);
      return wholeTrialOf(scenario, { kind, name: put(name), opponents: opponents?.map(put) });
    }
    throw new InputError(`Cannot price the ${kind} ${quote(name)}. ${error.message} ${error.suggestion}`.trim());
  }
}

/** The nearest rulebook system, measured in the same field, so that an invention is not blamed for the book's prices. */
import { InputError } from '../../core/input-error.js';
import type { Trial, TrialRequest } from '../../core/trial.js';
import type { Scenario } from '../../scenario/scenario.js';
import { exact, type Estimate } from '../../stats/estimate.js';
import { adviceOf } from './advice.js';
import type { Assessment, Settings } from './assess.js';
import { measure, prepare, USUAL } from './measure.js';
import { trialOf } from './request.js';
import type { Bands, RelativeResult } from './result.js';
import type { FightRunner } from './runner.js';
import { mapEstimate, worthOf } from './worth.js';

/** Half-widths: of its edge, and of its fair price as a share of the listed one. */
const PRECISION = 0.02;
const PRICE_PRECISION = 0.15;

/** Undefined also if the relative cannot be fitted to the hulls that were asked for. */
function relativeTrial(scenario: Scenario, request: TrialRequest, trial: Trial): Trial | undefined {
  const relative = trial.relative?.();
  if (!relative) return undefined;
  try {
    return trialOf(scenario, { ...request, id: relative.id, options: relative.options });
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The price at which the system gives as much worth for each point as its relative. Their errors are added as if independent. */
function matchOf(trial: Trial, own: Assessment, listed: number, fair: Estimate, bands: Bands): RelativeResult['match'] {
  const scale = listed / fair.estimate;
  const { recommended, fairRange } = adviceOf(trial, own.measurement.samples, bands, scale);
  // To match a system that is not worth its mass would be no guide to a price.
  if (recommended == null || !fairRange || !own.fair || !(fair.low > 0 && fair.high < Infinity)) return null;
  const { estimate, high } = own.fair;
  const margin = Math.hypot(high - estimate, estimate * (fair.high / fair.estimate - 1));
  const price = mapEstimate({ estimate, low: estimate - margin, high: estimate + margin }, (worth) => scale * worth);
  return { price, recommended, fairRange };
}

/** It is fitted to as many ships as the system was, and takes no more fights. */
export async function measureRelative(
  runner: FightRunner,
  scenario: Scenario,
  request: TrialRequest,
  { trial, own }: { trial: Trial; own: Assessment },
  { seed, bands }: Settings,
): Promise<RelativeResult | null> {
  const relative = relativeTrial(scenario, request, trial);
  if (!relative) return null;
  const { id, title, priced, listed } = relative;
  const isYardstick = priced === trial.yardstick;
  const named = { id, title, priced, listed, isYardstick };
  if (isYardstick)
    return {
      ...named,
      fair: exact(listed),
      edge: exact(0),
      fights: 0,
      match: matchOf(trial, own, listed, exact(listed), bands),
    };

  const contexts = (own.loading === 'light' && relative.light?.contexts()) || relative.contexts(USUAL.loading);
  const cap = own.measurement.fights;
  const { samples, fights } = await measure(runner, relative, await prepare(runner, relative, contexts, cap), {
    seed,
    cap,
    edge: () => PRECISION,
    fair: (fair) => PRICE_PRECISION * Math.max(listed, fair),
    unsettled: () => [],
  });
  const { edge, fair } = worthOf(samples, listed);
  return fair && { ...named, fair, edge, fights, match: matchOf(trial, own, listed, fair, bands) };
}

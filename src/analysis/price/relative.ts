/** The nearest rulebook system, measured in the same field, so that an invention is not blamed for the book's prices. */
import { InputError } from '../../core/input-error.js';
import type { Trial, TrialRequest } from '../../core/trial.js';
import type { Scenario } from '../../scenario/scenario.js';
import { exact, type Estimate } from '../../stats/estimate.js';
import { adviceOf } from './advice.js';
import type { Assessment, Settings } from './assess.js';
import { boundFrom } from './figures.js';
import { measure, prepare, USUAL } from './measure.js';
import { trialOf } from './request.js';
import type { Bands, RelativeResult } from './result.js';
import type { FightRunner } from './runner.js';
import { mapEstimate, priceFor, worthOf } from './worth.js';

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

/** The price that would give the system the same edge as its relative. Their errors are added as if independent. */
function matchOf(trial: Trial, own: Assessment, edge: Estimate, bands: Bands): RelativeResult['match'] {
  const { samples } = own.measurement;
  const wanted = Math.log1p(edge.estimate);
  const { recommended, fairRange } = adviceOf(trial, samples, bands, wanted);
  if (recommended == null || !fairRange || boundFrom(edge)) return null;
  const margin = Math.hypot(...[own.edge, edge].map(({ estimate, high }) => Math.log1p(high) - Math.log1p(estimate)));
  const error = { estimate: 0, low: -margin, high: margin };
  return { price: mapEstimate(error, (by) => priceFor(samples, trial.listed, wanted - by)!), recommended, fairRange };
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
    return { ...named, fair: exact(listed), edge: exact(0), fights: 0, match: matchOf(trial, own, exact(0), bands) };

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
  // To match a system that is not worth its mass would be no guide to a price.
  return fair && { ...named, fair, edge, fights, match: fair.low > 0 ? matchOf(trial, own, edge, bands) : null };
}

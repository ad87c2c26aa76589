/** A second opinion from experts. A colour stands only if they give it too. */
import { mean } from 'simple-statistics';
import type { Trial } from '../../core/trial.js';
import type { Estimate } from '../../stats/estimate.js';
import type { Assessment } from './assess.js';
import { FEWEST_STEPS, measureExperts } from './experts.js';
import { plansIn, USUAL, type Measurement } from './measure.js';
import type { Bands, Status } from './result.js';
import type { FightRunner } from './runner.js';
import type { ContextSample } from './sample.js';
import { overallColour } from './verdict.js';
import { worthOf, type Worth } from './worth.js';

export interface SecondOpinion extends Worth {
  measurement: Measurement;
  /** From the overall edge and price: experts fight too few for single contexts to be judged. */
  status: Status | null;
  enough: boolean;
  agrees: boolean;
}

export interface ConfirmSettings {
  seed: number;
  bands: Bands;
  precision?: number;
  fights?: number;
}

const USUAL_PRECISION = 0.03;
/** About a minute on two cores. */
const USUAL_CAP = 1600;
const FEWEST_IN_ALL = 300;
/** An edge far outside its band is known well enough to this share of itself. */
const OF_THE_EDGE = 0.2;

/** Red for being too cheap is not the same finding as red for being too dear. */
function sameFinding(first: Assessment, { edge }: Worth, status: Status | null): boolean {
  return status === first.status && (status !== 'red' || edge.estimate > 0 === first.edge.estimate > 0);
}

function narrowed({ estimate, low, high }: Estimate, times: number): Estimate {
  return {
    estimate,
    low: estimate - (estimate - low) / Math.sqrt(times),
    high: estimate + (high - estimate) / Math.sqrt(times),
  };
}

/** `trial` is the same as the first opinion's, but flown by experts. */
export async function askExperts(
  runner: FightRunner,
  trial: Trial,
  first: Assessment,
  { seed, bands, precision, fights }: ConfirmSettings,
): Promise<SecondOpinion> {
  const contexts = first.loading === 'light' ? trial.light!.contexts() : trial.contexts(USUAL.loading);
  const prepared = first.measurement.samples.map(({ matchups, steepness }, index) => ({
    ...first.prepared[index],
    context: contexts[index],
    matchups,
    steepness,
  }));
  const used = (samples: ContextSample[]): boolean => samples.some(({ usesPerFight }) => usesPerFight > 0);
  const measurement = await measureExperts(runner, trial, prepared, {
    seed,
    cap: fights ?? Math.ceil(USUAL_CAP * Math.max(1, USUAL_PRECISION / (precision ?? USUAL_PRECISION)) ** 2),
    edge: (edge) => precision ?? Math.max(USUAL_PRECISION, OF_THE_EDGE * Math.abs(edge)),
    worthMore(samples, times) {
      const { edge, fair } = worthOf(samples, trial.listed);
      const sharper = { edge: narrowed(edge, times), fair: fair && narrowed(fair, times) };
      const [now, then] = [{ edge, fair }, sharper].map((worth) => overallColour(trial, worth, used(samples), bands));
      return first.status !== 'blue' && now === 'blue' && then !== 'blue';
    },
  });
  const worth = worthOf(measurement.samples, trial.listed);
  const enough =
    measurement.fights >= FEWEST_IN_ALL &&
    measurement.samples.every(({ fights, context }) => fights >= FEWEST_STEPS * plansIn(context));
  const stalled = mean(measurement.samples.map(({ undecided }) => undecided)) > bands.undecided;
  const overall =
    (enough && !stalled) || trial.unjudged ? overallColour(trial, worth, used(measurement.samples), bands) : 'blue';
  // What kept a rule with good overall figures from green is something that experts are not tested on, so it holds for them too.
  const heldBack = first.status === 'blue' && overallColour(trial, first, true, bands) === 'green';
  const status = overall === 'green' && heldBack ? 'blue' : overall;
  return { ...worth, measurement, enough, status, agrees: sameFinding(first, worth, status) };
}

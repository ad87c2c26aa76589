/** One trial from rehearsal to colour: choosing the loading, measuring, and the repeat that green needs. */
import type { Loading, Trial } from '../../core/trial.js';
import { ContextMeasurement } from './context.js';
import { evidenceOf } from './evidence.js';
import { allowsVerdict, CONFIRMATION, measure, prepare, USUAL, type Goal, type Measurement } from './measure.js';
import type { Bands, LoadingResult, Recheck } from './result.js';
import type { FightRunner } from './runner.js';
import type { ContextSample } from './sample.js';
import type { Prepared } from './sizes.js';
import { fairBand, judge, unsettledContexts, type Evidence, type Verdict } from './verdict.js';
import { priceFor, worthOf, type Worth } from './worth.js';

export interface Settings {
  seed: number;
  bands: Bands;
  precision?: number;
  fights?: number;
  rechecks?: boolean;
  onLook?: Goal['onLook'];
}

export interface Assessment extends Evidence, Verdict {
  prepared: Prepared[];
  measurement: Measurement;
  /** The loading that is priced, and both of them if both were tried. */
  loading: Loading;
  loadings: LoadingResult[];
  confirmation?: Recheck;
}

const USUAL_PRECISION = 0.01;
const FAR_BEYOND = 0.5;
const USUAL_CAP = 250_000;
/** Of each plan, for the loading that is not priced. */
const LOOK_FIGHTS = 50;

export function recheckOf(
  name: string,
  { listed }: Trial,
  { edge, fair, status }: Pick<Assessment, 'edge' | 'fair' | 'status'>,
): Recheck {
  return { name, listed, edge, fair, status };
}

/**
 * Unless a precision was asked for, it also goes on until the price is narrow enough to fit well inside its band.
 * It asks less of a price or an edge that is far beyond its band.
 */
function goalOf(trial: Trial, { seed, bands, precision, fights: cap = USUAL_CAP }: Settings): Goal {
  const { listed } = trial;
  const unsettled = (samples: ContextSample[]): number[] => unsettledContexts(trial, evidenceOf(trial, samples), bands);
  if (precision !== undefined) return { seed, cap, unsettled, edge: () => precision, fair: () => Infinity };
  return {
    seed,
    cap,
    unsettled,
    edge: (edge) => USUAL_PRECISION * (edge > FAR_BEYOND ? 3 : 1),
    fair: (fair) => Math.max(fairBand(listed, bands) / 3, Math.abs(fair - listed) / 6),
  };
}

/** On the rehearsal's dice, which are the same for every seed. */
async function lookAt(runner: FightRunner, trial: Trial, prepared: Prepared[]): Promise<Worth> {
  const samples = prepared.map((one) => new ContextMeasurement(runner, trial, one, 'loading').sample(0, LOOK_FIGHTS));
  return worthOf(await Promise.all(samples), trial.listed);
}

/**
 * A buyer chooses how many to take, so the price is that of the better loading. The light one says far less about a
 * price for each fight, so it is taken only if its whole interval is above what the heavy one showed in rehearsal.
 */
async function measureBestLoading(
  runner: FightRunner,
  trial: Trial,
  options: Settings,
): Promise<Pick<Assessment, 'prepared' | 'measurement' | 'loading' | 'loadings'>> {
  const goal = { ...goalOf(trial, options), onLook: options.onLook };
  const contexts = trial.contexts(USUAL.loading);
  const heavy = await prepare(runner, trial, contexts, goal.cap);
  if (!trial.light || options.rechecks === false || !allowsVerdict(contexts, goal.cap))
    return { prepared: heavy, measurement: await measure(runner, trial, heavy, goal), loading: 'heavy', loadings: [] };

  const light = await prepare(runner, trial, trial.light.contexts(), goal.cap);
  const look = await lookAt(runner, trial, light);
  const loading = look.fair!.low > priceFor(heavy, trial.listed, 0)! ? 'light' : 'heavy';
  const prepared = loading === 'light' ? light : heavy;
  const measurement = await measure(runner, trial, prepared, goal);
  const priced = worthOf(measurement.samples, trial.listed);
  const worths =
    loading === 'light' ? { heavy: await lookAt(runner, trial, heavy), light: priced } : { heavy: priced, light: look };
  const loadings = (['light', 'heavy'] as const).map((name) => ({
    name,
    words: trial.light!.words[name],
    ...worths[name],
  }));
  return { prepared, measurement, loading, loadings };
}

export async function assess(runner: FightRunner, trial: Trial, options: Settings): Promise<Assessment> {
  const { bands } = options;
  const measured = await measureBestLoading(runner, trial, options);
  const evidence = evidenceOf(trial, measured.measurement.samples);
  const assessment = { ...measured, ...evidence, ...judge(trial, evidence, bands) };
  if (assessment.status !== 'green') return assessment;
  if (options.rechecks === false)
    return {
      ...assessment,
      status: 'blue',
      reasons: ['It is within every band, but green needs the rechecks: run it again without --no-rechecks.'],
    };
  // A field has fleets of each size already.
  if (measured.prepared.every(({ context }) => context.wholeFleet)) return assessment;

  const larger = await prepare(
    runner,
    trial,
    trial.contexts(CONFIRMATION.loading),
    options.fights ?? USUAL_CAP,
    CONFIRMATION.scale,
  );
  const repeat = evidenceOf(trial, (await measure(runner, trial, larger, goalOf(trial, options))).samples);
  const { status, reasons } = judge(trial, repeat, bands);
  const confirmation = recheckOf('larger fleets, half as many fitted', trial, { ...repeat, status });
  if (status === 'green') return { ...assessment, confirmation };
  return {
    ...assessment,
    confirmation,
    status: 'blue',
    reasons: [
      'It passes, but not in a repeat with larger fleets and half as many mounts. These figures are the repeat’s.',
      ...reasons,
    ],
  };
}

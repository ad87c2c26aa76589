/** The fair price of a system, or the edge of a free rule. The method is in docs/prices.md. */
import type { Trial, TrialRequest } from '../../core/trial.js';
import { InputError } from '../../core/input-error.js';
import type { Scenario } from '../../scenario/scenario.js';
import { USUAL_RISK } from '../../stats/rate.js';
import { withPool, type RunOptions } from '../options.js';
import { FORMAT_VERSION } from '../results.js';
import { describePilots, trialSkill, withSkill } from '../skill.js';
import { FightRunner } from './runner.js';
import { ARMS, type ContextSample } from './context.js';
import { CONFIRMATION, FEWEST_TRUSTED, measure, type Goal, type Measurement } from './measure.js';
import { meantRequest, trialOf } from './request.js';
import {
  USUAL_BANDS,
  type Bands,
  type ContextResult,
  type GroupResult,
  type PriceResult,
  type Recheck,
} from './result.js';
import { summarise } from './summary.js';
import { fairBand, judge, unsettledContexts, type Evidence, type Verdict } from './verdict.js';
import { mapEstimate, openEnds, spreadOf, worthOf } from './worth.js';

/** Here `precision` is the half-width of the edge, and `fights` the cap on the fights that measure it. */
export interface PriceOptions extends RunOptions, Omit<TrialRequest, 'id'> {
  solve?: 'cost' | 'mass';
  bands?: Partial<Bands>;
  /** False skips the rival readings, and the repeat that green needs, so that the status is never green. */
  rechecks?: boolean;
}

type Settings = PriceOptions & { seed: number; bands: Bands };

const USUAL_PRECISION = 0.01;
const FAR_BEYOND = 0.5;
const USUAL_CAP = 250_000;
/** For the progress bar only. */
const TYPICAL_FIGHTS = 100_000;

function readBands(given: Partial<Bands> = {}): Bands {
  const bands = {
    ...USUAL_BANDS,
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
  };
  for (const [name, value] of Object.entries(bands)) {
    if (!(name in USUAL_BANDS))
      throw new InputError(`There is no band "${name}". Use one of: ${Object.keys(USUAL_BANDS).join(', ')}.`);
    if (!(value >= 0 && value <= (name === 'fairPoints' ? 1e9 : 1)))
      throw new InputError(`The band "${name}" cannot be ${value}. Give a fraction such as 0.05.`);
  }
  return bands;
}

function describeContext(sample: ContextSample, listed: number, contexts: number): ContextResult {
  const { context, matchups, usesPerFight, undecided } = sample;
  const [own, control] = matchups;
  return {
    host: context.host,
    opponent: context.opponent,
    ...own.playstyle,
    opponentDoctrine: own.enemyDoctrine,
    controlDoctrine: control.playstyle.doctrine,
    controlOpponentDoctrine: control.enemyDoctrine,
    ships: own.ships,
    evenBudget: own.enemies * context.enemyPoints,
    controlBudget: control.enemies * context.enemyPoints,
    ...worthOf([sample], listed, USUAL_RISK / contexts),
    usesPerFight,
    undecided,
  };
}

function evidenceOf({ listed }: Trial, samples: ContextSample[]): Evidence {
  return {
    ...worthOf(samples, listed),
    contexts: samples.map((sample) => describeContext(sample, listed, samples.length)),
    enough: samples.every(({ fights }) => fights >= FEWEST_TRUSTED * ARMS),
  };
}

function groupsOf(samples: ContextSample[], listed: number, nameOf: (sample: ContextSample) => string): GroupResult[] {
  return [...new Set(samples.map(nameOf))].map((name) => ({
    name,
    ...worthOf(
      samples.filter((sample) => nameOf(sample) === name),
      listed,
    ),
  }));
}

function boundOf(samples: ContextSample[]): PriceResult['bound'] {
  const { below, above } = openEnds(samples);
  return below && above ? 'unknown' : below ? 'at-most' : above ? 'at-least' : undefined;
}

interface Assessment extends Evidence, Verdict {
  measurement: Measurement;
  confirmation?: Recheck;
}

function recheckOf(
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

async function assess(runner: FightRunner, trial: Trial, options: Settings): Promise<Assessment> {
  const { bands } = options;
  const goal = goalOf(trial, options);
  const measurement = await measure(runner, trial, goal);
  const evidence = evidenceOf(trial, measurement.samples);
  const assessment = { measurement, ...evidence, ...judge(trial, evidence, bands) };
  if (assessment.status !== 'green') return assessment;
  if (options.rechecks === false)
    return {
      ...assessment,
      status: 'blue',
      reasons: ['It is within every band, but has not been repeated at another size.'],
    };

  const repeat = evidenceOf(trial, (await measure(runner, trial, goal, CONFIRMATION)).samples);
  const { status, reasons } = judge(trial, repeat, bands);
  const confirmation = recheckOf('larger fleets, half the loading', trial, { ...repeat, status });
  if (status === 'green') return { ...assessment, confirmation };
  return {
    ...assessment,
    confirmation,
    status: 'blue',
    reasons: [`It passes, but not with larger fleets and half the loading. ${reasons[0]}`],
  };
}

/** More mass means a larger ship with the same fighting strength, so the fair mass follows from the fair price. */
function fairMassOf({ id, mass, listed, carriage }: Trial): (price: number) => number {
  if (carriage === undefined || !(mass > 0)) throw new InputError(`--solve mass: "${id}" has no mass to solve for.`);
  return (price) => (price + carriage * mass) / (listed / mass + carriage);
}

export async function price(given: Scenario, rule: string, options: PriceOptions = {}): Promise<PriceResult> {
  const scenario = withSkill(given, options.skill);
  const skill = trialSkill(scenario);
  const { against, hosts, opponents, seed = scenario.seed } = options;
  const request = meantRequest(scenario, { id: rule, options: options.options, against, hosts, opponents });
  const { id } = request;
  const trial = trialOf(scenario, request);
  const bands = readBands(options.bands);
  const toMass = options.solve === 'mass' ? fairMassOf(trial) : undefined;
  const rivals = options.rechecks === false ? [] : trial.readings;

  return withPool(options, async (pool) => {
    const total = TYPICAL_FIGHTS * (1 + rivals.length);
    const runner = new FightRunner(pool, options.signal, (fights) =>
      options.onProgress?.({ name: id, fights, total: Math.max(total, Math.ceil(fights * 1.05)) }),
    );
    const settings = { ...options, seed, bands };
    const { measurement, edge, fair, contexts, status, situational, reasons, confirmation } = await assess(
      runner,
      trial,
      settings,
    );
    const readings: Recheck[] = [];
    for (const { name, patch } of rivals) {
      const rival = trialOf(scenario.vary(patch), request);
      readings.push(recheckOf(name, rival, await assess(runner, rival, settings)));
    }

    const { title, kind, priced, yardstick, listed, mass, standIns } = trial;
    const byEdge = contexts.toSorted((a, b) => b.edge.estimate - a.edge.estimate);
    const groups = (nameOf: (sample: ContextSample) => string): GroupResult[] =>
      groupsOf(measurement.samples, listed, nameOf);
    const result = {
      ...{ formatVersion: FORMAT_VERSION, game: scenario.game.id, id, title, kind, priced, yardstick, seed },
      skill: skill === null ? null : [skill, skill],
      pilots: describePilots([{ skill }]),
      fights: measurement.fights,
      precision: measurement.precision,
      ...{ listed, mass, fair, fairMass: toMass && fair ? mapEstimate(fair, toMass) : undefined, edge },
      ...{ bound: boundOf(measurement.samples), status, situational, reasons },
      usesPerFight: contexts.reduce((sum, { usesPerFight }) => sum + usesPerFight, 0) / contexts.length,
      spread: spreadOf(measurement.samples, listed),
      ...{ contexts, best: byEdge[0], worst: byEdge[byEdge.length - 1] },
      breakdown: {
        host: groups(({ context }) => context.host),
        opponent: groups(({ context }) => context.opponent),
        doctrine: groups(({ matchups }) => matchups[0].playstyle.doctrine),
      },
      ...{ confirmation, readings, bands, standIns },
      survivesReadings: options.rechecks === false ? undefined : readings.every((reading) => reading.status === status),
    };
    return { ...result, summary: summarise(result) };
  });
}

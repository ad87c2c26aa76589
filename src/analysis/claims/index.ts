/** Tests claims: a scenario's own, or those that ship with the package. */
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { StandIn } from '../../core/game.js';
import { didYouMean } from '../../core/problems.js';
import { GAME_IDS } from '../../games/registry.js';
import { InputError } from '../../scenario/input-error.js';
import { loadScenario } from '../../scenario/load.js';
import type { Patch } from '../../scenario/patch.js';
import type { Scenario } from '../../scenario/scenario.js';
import type { Estimate } from '../../stats/estimate.js';
import { clopperPearson, USUAL_RISK } from '../../stats/rate.js';
import { planLooks } from '../../stats/stopping.js';
import { withPool, type RunOptions } from '../options.js';
import {
  FORMAT_VERSION,
  type ClaimResult,
  type ClaimsResult,
  type EngagementResult,
  type ReadingResult,
} from '../results.js';
import { runScenario } from '../run.js';
import { judge } from './expectation.js';
import type { Sample } from './measures.js';
import type { Claim, Reading } from './read.js';
import { summarise } from './summary.js';

/** `only` holds the ids of the claims to test. */
export type ClaimsOptions = RunOptions & { only?: string[] };

type Fight = (engagement: string, rules: Patch) => Promise<EngagementResult>;

export async function testClaims(scenario: Scenario, options: ClaimsOptions = {}): Promise<ClaimsResult> {
  return testAll([scenario], options, `${scenario.file}: there is no claim`);
}

export function builtInClaimFiles(): string[] {
  const root = dirname(createRequire(import.meta.url).resolve('#package'));
  return GAME_IDS.map((game) => join(root, 'scenarios', game, 'claims.yaml')).filter((file) => existsSync(file));
}

export async function testBuiltInClaims(options: ClaimsOptions = {}): Promise<ClaimsResult> {
  return testAll(await Promise.all(builtInClaimFiles().map(loadScenario)), options, 'There is no built-in claim');
}

async function testAll(
  scenarios: Scenario[],
  { only, ...options }: ClaimsOptions,
  missing: string,
): Promise<ClaimsResult> {
  const ids = scenarios.flatMap(({ claims }) => claims.map(({ id }) => id));
  const unknown = (only ?? []).filter((id) => !ids.includes(id));
  if (unknown.length > 0)
    throw new InputError(unknown.map((id) => `${missing} "${id}". ${didYouMean(id, ids)}`).join('\n'));
  const seed = options.seed ?? scenarios[0].seed;
  return withPool(options, async (pool) => {
    const claims: ClaimResult[] = [];
    for (const scenario of scenarios) {
      const fight = fighter(scenario, { ...options, seed, pool });
      for (const claim of scenario.claims) {
        if (only?.includes(claim.id) ?? true) claims.push(await testClaim(claim, fight, options));
      }
    }
    return { formatVersion: FORMAT_VERSION, game: scenarios.map(({ game }) => game.id).join(', '), seed, claims };
  });
}

/** Each engagement is fought once under each set of rules, however many claims ask about it. */
function fighter(scenario: Scenario, options: RunOptions): Fight {
  const fought = new Map<string, EngagementResult>();
  return async (engagement, rules) => {
    const key = JSON.stringify([engagement, rules]);
    if (!fought.has(key)) {
      const varied = Object.keys(rules).length > 0 ? scenario.vary({ rules, claims: [] }) : scenario;
      fought.set(key, (await runScenario(varied, { ...options, only: [engagement] })).engagements[0]);
    }
    return fought.get(key)!;
  };
}

async function testClaim(claim: Claim, fight: Fight, options: RunOptions): Promise<ClaimResult> {
  const { id, says, source, untestable: reason } = claim;
  const heading = { id, says, ...(source !== undefined && { source }) };
  if (reason !== undefined) {
    const summary = `The claim cannot be tested: ${reason}${/[.?!]$/.test(reason) ? '' : '.'}`;
    return { ...heading, verdict: 'untestable', measured: null, reason, summary, readings: [], standIns: [] };
  }
  const readings: ReadingResult[] = [];
  for (const reading of claim.readings)
    readings.push(await testReading(reading, readings.length === 0, fight, options));
  const [{ verdict, measured }] = readings;
  const standIns = distinct(readings.flatMap((reading) => reading.standIns));
  return { ...heading, verdict, measured, summary: summarise(readings), readings, standIns };
}

async function testReading(
  reading: Reading,
  isDefault: boolean,
  fight: Fight,
  options: RunOptions,
): Promise<ReadingResult> {
  const { name, rules, quantity, expectation } = reading;
  const results = new Map<string, EngagementResult>();
  for (const { engagement } of quantity.samples) results.set(engagement, await fight(engagement, rules));
  const rates = distinct(quantity.samples).length;
  const figure = quantity.figure((sample) => jointRate(results.get(sample.engagement)!, sample, rates, options));
  return {
    name,
    default: isDefault,
    verdict: judge(figure, expectation),
    measured: Object.values(figure).every(Number.isFinite) ? figure : null,
    expected: expectation.words,
    bounds: { low: expectation.low?.value ?? null, high: expectation.high?.value ?? null },
    unit: quantity.unit,
    fights: [...results.values()].reduce((sum, { fights }) => sum + fights, 0),
    standIns: distinct([...quantity.standIns, ...[...results.values()].flatMap(({ standIns }) => standIns)]),
  };
}

/** The `rates` win rates in one measure share the risk, so that their intervals hold together 95% of the time. */
function jointRate(
  { sides, fights }: EngagementResult,
  { side }: Sample,
  rates: number,
  options: RunOptions,
): Estimate {
  if (rates === 1) return sides[side].winRate;
  const looks = options.precision === undefined ? [] : planLooks(options.precision, options.fights);
  const risk = looks.find(({ trials }) => trials === fights)?.risk ?? USUAL_RISK;
  return clopperPearson(sides[side].wins, fights, risk / rates);
}

function distinct<T extends StandIn | Sample>(items: T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

/** Gathers what a report shows: each scenario's costs, fights and claims. */
import { relative, sep } from 'node:path';
import { remembering } from '../run/remember.js';
import { loadScenario } from '../scenario/load.js';
import type { Scenario } from '../scenario/scenario.js';
import { check } from './check.js';
import { loadBuiltInClaims, testClaims, testQuickClaims } from './claims/index.js';
import { withPool, type RunOptions } from './options.js';
import { exampleFiles, findScenarios } from './paths.js';
import { FORMAT_VERSION, type Report, type ScenarioReport } from './results.js';
import { runScenario } from './run.js';

/** Takes files, and folders to search. With none, it reports on the examples and the quick built-in claims. */
export async function buildReport(paths: string[] = [], options: RunOptions = {}): Promise<Report> {
  return withPool(options, async (pool) => {
    // Every file is read first, so that a mistake in the last does not wait for the fights of the others.
    const loaded: Scenario[] = [];
    for (const file of paths.length > 0 ? await findScenarios(paths) : exampleFiles())
      loaded.push(await loadScenario(file));

    const scenarios: ScenarioReport[] = [];
    for (const builtIn of paths.length === 0 ? await loadBuiltInClaims() : []) {
      scenarios.push({
        ...heading(undefined, options),
        title: `Built-in claims: ${builtIn.game.title}`,
        claims: await testQuickClaims(builtIn, { ...options, pool }),
      });
    }
    for (const scenario of loaded) {
      // A claim about an engagement asks for the same batches as the run did.
      const shared = { ...options, pool: remembering(pool) };
      scenarios.push({
        ...describeScenario(scenario, options),
        ...(scenario.engagements.length > 0 && { run: await runScenario(scenario, shared) }),
        ...(scenario.claims.length > 0 && { claims: await testClaims(scenario, shared) }),
      });
    }
    return { formatVersion: FORMAT_VERSION, scenarios };
  });
}

/** The part of a scenario's report that takes no fights. */
export function describeScenario(scenario: Scenario, options: RunOptions = {}): ScenarioReport {
  const { armoury } = scenario;
  const bands = armoury.damageBands();
  return {
    ...heading(scenario, options),
    check: check(scenario),
    ...(bands.length > 0 && { damage: { rangeUnit: armoury.rangeUnit, bands } }),
  };
}

/** With no scenario, it heads the built-in claims, whose command takes no file. */
export function heading(scenario: Scenario | undefined, options: RunOptions): ScenarioReport {
  return {
    file: scenario ? relative('.', scenario.file).replaceAll(sep, '/') : '',
    title: scenario?.title ?? 'Built-in claims',
    flags: (['fights', 'precision', 'seed'] as const).flatMap((flag) =>
      options[flag] === undefined ? [] : [`--${flag}`, String(options[flag])],
    ),
  };
}

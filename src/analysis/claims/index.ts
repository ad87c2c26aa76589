/** Tests claims: a scenario's own, or those that ship with the package. */
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { didYouMean } from '../../core/problems.js';
import { GAME_IDS } from '../../games/registry.js';
import { InputError } from '../../scenario/input-error.js';
import { loadScenario } from '../../scenario/load.js';
import type { Scenario } from '../../scenario/scenario.js';
import { withPool, type RunOptions } from '../options.js';
import { FORMAT_VERSION, type ClaimResult, type ClaimsResult } from '../results.js';
import { Sampler } from './sampler.js';
import { testClaim } from './test.js';

/** `only` holds the ids of the claims to test. */
export type ClaimsOptions = RunOptions & { only?: string[] };

const NO_BUILT_IN = 'There is no built-in claim';

export async function testClaims(scenario: Scenario, options: ClaimsOptions = {}): Promise<ClaimsResult> {
  return testAll([scenario], options, `${scenario.file}: there is no claim`);
}

export function builtInClaimFiles(): string[] {
  const root = dirname(createRequire(import.meta.url).resolve('#package'));
  return GAME_IDS.map((game) => join(root, 'scenarios', game, 'claims.yaml')).filter((file) => existsSync(file));
}

export async function testBuiltInClaims(options: ClaimsOptions = {}): Promise<ClaimsResult> {
  return testAll(await loadBuiltIn(), options, NO_BUILT_IN);
}

/** The built-in claims without the readings that need prices or very large fights. Each claim says what it left out. */
export async function testQuickClaims(options: RunOptions): Promise<ClaimsResult> {
  return testAll(await loadBuiltIn(), options, NO_BUILT_IN, (id) => `shakedown claims --only ${id}`);
}

function loadBuiltIn(): Promise<Scenario[]> {
  return Promise.all(builtInClaimFiles().map(loadScenario));
}

async function testAll(
  scenarios: Scenario[],
  { only, ...options }: ClaimsOptions,
  missing: string,
  slowCommand?: (id: string) => string,
): Promise<ClaimsResult> {
  const ids = scenarios.flatMap(({ claims }) => claims.map(({ id }) => id));
  const unknown = (only ?? []).filter((id) => !ids.includes(id));
  if (unknown.length > 0)
    throw new InputError(unknown.map((id) => `${missing} "${id}". ${didYouMean(id, ids)}`).join('\n'));
  const seed = options.seed ?? scenarios[0].seed;
  return withPool(options, async (pool) => {
    const claims: ClaimResult[] = [];
    for (const scenario of scenarios) {
      const sampler = new Sampler(scenario, { ...options, seed, pool });
      for (const claim of scenario.claims) {
        if (only?.includes(claim.id) ?? true) claims.push(await testClaim(claim, sampler, slowCommand?.(claim.id)));
      }
    }
    return { formatVersion: FORMAT_VERSION, game: scenarios.map(({ game }) => game.id).join(', '), seed, claims };
  });
}

/** Tests claims: a scenario's own, or those that ship with the package. */
import { exists, inPackage } from '../../core/paths.js';
import { didYouMean } from '../../core/problems.js';
import { GAME_IDS } from '../../games/registry.js';
import { InputError } from '../../core/input-error.js';
import { loadScenario } from '../../scenario/load.js';
import type { Scenario } from '../../scenario/scenario.js';
import { commandLine, skillWords } from '../commands.js';
import { currencyOf } from '../currency.js';
import { withPool, type RunOptions } from '../options.js';
import { FORMAT_VERSION, type ClaimResult, type ClaimsResult } from '../results.js';
import { allWithSkill, describePilots } from '../skill.js';
import { flownIn } from './flown.js';
import { Sampler } from './sampler.js';
import { testClaim } from './test.js';

/** `only` holds the ids of the claims to test. */
export type ClaimsOptions = RunOptions & { only?: string[] };

export async function testClaims(scenario: Scenario, options: ClaimsOptions = {}): Promise<ClaimsResult> {
  return testAll([scenario], options, `${scenario.file}: there is no claim`);
}

/** Of every game, unless `game` names one. */
export async function testBuiltInClaims(options: ClaimsOptions & { game?: string } = {}): Promise<ClaimsResult> {
  const { game, ...rest } = options;
  return testAll(await loadBuiltInClaims(game), rest, `There is no built-in ${game ? `${game} ` : ''}claim`);
}

/** A built-in file's claims, without the readings that need prices or very large fights. Each says what it left out. */
export async function testQuickClaims(scenario: Scenario, options: ClaimsOptions): Promise<ClaimsResult> {
  const command = (id: string): string =>
    commandLine(['claims', '--game', scenario.game.id, '--only', id, ...skillWords(scenario.skill)]);
  return testAll([scenario], options, `${scenario.file}: there is no claim`, command);
}

/** One scenario for each game that has claims. */
export async function loadBuiltInClaims(game?: string): Promise<Scenario[]> {
  if (game !== undefined && !GAME_IDS.includes(game))
    throw new InputError(`There is no game "${game}". ${didYouMean(game, GAME_IDS)}`);
  const files = (game === undefined ? GAME_IDS : [game])
    .map((id) => inPackage('scenarios', id, 'claims.yaml'))
    .filter((file) => exists(file));
  if (game !== undefined && files.length === 0) throw new InputError(`The game "${game}" has no built-in claims.`);
  return Promise.all(files.map((file) => loadScenario(file)));
}

async function testAll(
  scenarios: Scenario[],
  { only, skill, ...options }: ClaimsOptions,
  missing: string,
  slowCommand?: (id: string) => string,
): Promise<ClaimsResult> {
  const ids = scenarios.flatMap(({ claims }) => claims.map(({ id }) => id));
  const unknown = (only ?? []).filter((id) => !ids.includes(id));
  if (unknown.length > 0)
    throw new InputError(unknown.map((id) => `${missing} "${id}". ${didYouMean(id, ids)}`).join('\n'));
  const isChosen = ({ id }: { id: string }): boolean => only?.includes(id) ?? true;
  const chosen = allWithSkill(
    only?.length ? scenarios.filter(({ claims }) => claims.some(isChosen)) : scenarios,
    skill,
  );
  // Each file keeps its own seed, so that a verdict does not depend on which other games are tested with it.
  const seedOf = (scenario: Scenario): number => options.seed ?? scenario.seed;
  return withPool(options, async (pool) => {
    const claims: ClaimResult[] = [];
    for (const scenario of chosen) {
      const seed = seedOf(scenario);
      const sampler = new Sampler(scenario, { ...options, seed, pool });
      for (const claim of scenario.claims.filter(isChosen))
        claims.push({ game: scenario.game.id, seed, ...(await testClaim(claim, sampler, slowCommand?.(claim.id))) });
    }
    const game = chosen.map((scenario) => scenario.game.id).join(', ');
    const pilots = describePilots(flownIn(claims));
    return { formatVersion: FORMAT_VERSION, game, ...currencyOf(chosen[0]), seed: seedOf(chosen[0]), pilots, claims };
  });
}

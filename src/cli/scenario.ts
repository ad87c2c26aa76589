/** The flags `--in` and `--game`, for commands that need no scenario of their own. */
import { didYouMean } from '../core/problems.js';
import { GAME_IDS } from '../games/registry.js';
import { InputError } from '../core/input-error.js';
import type { Scenario } from '../scenario/scenario.js';

export function checkGame(game: string | undefined): void {
  if (game !== undefined && !GAME_IDS.includes(game)) {
    throw new InputError(`--game: there is no game "${game}". ${didYouMean(game, GAME_IDS)}`);
  }
}

export async function scenarioFor(file: string | undefined, game: string | undefined): Promise<Scenario> {
  checkGame(game);
  const { emptyScenario, loadScenario } = await import('../scenario/load.js');
  if (file === undefined) return emptyScenario(game);
  const scenario = await loadScenario(file);
  if (game !== undefined && game !== scenario.game.id) {
    throw new InputError(`--game is "${game}", but ${file} is for "${scenario.game.id}". Leave out --game.`);
  }
  return scenario;
}

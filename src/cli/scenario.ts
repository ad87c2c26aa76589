/** The flags `--in`, `--game` and `--movement`, for commands that need no scenario of their own. */
import { didYouMean } from '../core/problems.js';
import { respelt } from '../core/spelling.js';
import { GAME_IDS } from '../games/registry.js';
import { InputError } from '../core/input-error.js';
import type { Scenario } from '../scenario/scenario.js';
import { textFlag } from './flags.js';

const MOVEMENTS = ['cinematic', 'vector'];

export const MOVEMENT_FLAG = {
  movement: textFlag("How the field's fleets move, in place of the file's: cinematic or vector (Full Thrust only)"),
};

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

/** Short for `field: { movement: ... }` in the file. */
export function withMovement(scenario: Scenario, given: string | undefined): Scenario {
  if (given === undefined) return scenario;
  if (scenario.game.id !== 'full-thrust')
    throw new InputError(`--movement: ${scenario.game.title} has no vector movement. Leave out --movement.`);
  const movement = respelt(given, MOVEMENTS);
  if (!MOVEMENTS.includes(movement))
    throw new InputError(`--movement: there is no movement "${given}". ${didYouMean(given, MOVEMENTS)}`);
  return scenario.vary({ field: { movement } });
}

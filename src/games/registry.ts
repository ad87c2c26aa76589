/** The only door to the games. Both halves load on demand: `check` needs no engine, and a worker no schemas. */
import type { Engine } from '../core/engine.js';
import type { Game } from '../core/game.js';

interface Entry {
  game(): Promise<{ game: Game }>;
  engine(): Promise<{ engine: Engine }>;
}

const GAMES = new Map<string, Entry>([
  ['full-thrust', { game: () => import('./full-thrust/game.js'), engine: () => import('./full-thrust/engine.js') }],
  ['krazy-ivan', { game: () => import('./krazy-ivan/game.js'), engine: () => import('./krazy-ivan/engine.js') }],
  ['nanofleet', { game: () => import('./nanofleet/game.js'), engine: () => import('./nanofleet/engine.js') }],
  ['interceptor', { game: () => import('./interceptor/game.js'), engine: () => import('./interceptor/engine.js') }],
]);

export const GAME_IDS: readonly string[] = [...GAMES.keys()];
export const DEFAULT_GAME = GAME_IDS[0];

function entry(id: string): Entry {
  const found = GAMES.get(id);
  if (!found) throw new Error(`There is no game "${id}"`);
  return found;
}

export async function loadGame(id: string): Promise<Game> {
  return (await entry(id).game()).game;
}

export async function loadEngine(id: string): Promise<Engine> {
  return (await entry(id).engine()).engine;
}

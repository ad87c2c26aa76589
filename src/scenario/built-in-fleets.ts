/** A game's built-in fleets join a scenario that names them, as if the file had listed them. */
import type { Game } from '../core/game.js';
import { didYouMean, type Guess, type Problem } from '../core/problems.js';
import { matches, respelt } from '../core/spelling.js';
import { isEntries, quote } from '../core/validate.js';
import type { Patch } from './patch.js';

const keysOf = (section: unknown): string[] => (isEntries(section) ? Object.keys(section) : []);

function builtInNames({ builtInFleets }: Game): string[] {
  return [...(builtInFleets ?? [])].flatMap(([name, { aliases }]) => [name, ...aliases]);
}

/** Entries for `fleets`: those of `names` that are built in, and that no fleet of `written` answers to. */
export function builtInEntries(game: Game, names: string[], written: Patch): Record<string, { ships: Patch }> {
  const [own, designs] = [keysOf(written.fleets), keysOf(written.designs)];
  const known = builtInNames(game);
  const wanted = names.filter((name) => known.includes(respelt(name, known)) && matches(name, own).length === 0);
  return Object.fromEntries(
    wanted.map((given) => {
      const name = respelt(given, known);
      const [, { ships }] = [...game.builtInFleets!].find(
        ([id, { aliases }]) => id === name || aliases.includes(name),
      )!;
      const lines = Object.entries(ships).map(([design, line]) => [matches(design, designs)[0] ?? design, { ...line }]);
      return [name, { ships: Object.fromEntries(lines) }];
    }),
  );
}

/** The values of every `key`, at any depth. */
function valuesOf(key: string, node: unknown): unknown[] {
  if (typeof node !== 'object' || node === null) return [];
  return Object.entries(node).flatMap(([name, value]) => (name === key ? value : valuesOf(key, value)));
}

/** Adds the built-in fleets that the engagements and claims name. It warns of designs that alter them. */
export function withBuiltInFleets(game: Game, data: Patch): { data: Patch; warnings: Problem[] } {
  const own = data.fleets ?? {};
  if (!game.builtInFleets || !isEntries(own)) return { data, warnings: [] };
  const named = [...valuesOf('sides', data.engagements), ...valuesOf('fleet', data.claims)];
  const names = [...new Set(named)].filter((name) => typeof name === 'string');
  const added = builtInEntries(game, names, data);
  if (keysOf(added).length === 0) return { data, warnings: [] };
  const warnings = Object.entries(added).flatMap(([fleet, { ships }]) =>
    keysOf(data.designs)
      .filter((design) => Object.hasOwn(ships, design))
      .map((design) => ({
        path: ['designs', design],
        cause: `This design takes the place of the published one of its name in the built-in fleet ${quote(fleet)}.`,
        suggestion: 'Rename it, if you want that fleet unchanged.',
        warning: true,
      })),
  );
  return { data: { ...data, fleets: { ...own, ...added } }, warnings };
}

/** For a fleet that cannot be found. The scenario's own come first. */
export function guessFleet(game: Game, word: string, own: string[]): Guess {
  const [mine, builtIn] = [didYouMean(word, own), didYouMean(word, builtInNames(game))];
  return mine.nearest === undefined && matches(word, own).length === 0 && builtIn.nearest ? builtIn : mine;
}

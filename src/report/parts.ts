/** A report, game by game. */
import type { Report } from '../analysis/results.js';
import { DEFAULT_GAME } from '../games/registry.js';
import type { Part } from './sections/section.js';

/** The main game comes first, and keeps the plain anchors. There is always at least one part. */
export function partsOf(report: Report): (Part & { title: string })[] {
  const { formatVersion, scenarios, ledgers = [] } = report;
  const named = [
    ...scenarios.map(({ game, gameTitle }) => ({ game, gameTitle })),
    ...ledgers.map(({ board, gameTitle }) => ({ game: board.game, gameTitle })),
  ];
  // A report that an earlier version stored does not name its games.
  if (named.length === 0 || named.some(({ gameTitle }) => gameTitle === undefined)) return [{ ...report, title: '' }];
  const titles = new Map(named.map(({ game, gameTitle }) => [game, gameTitle!]));
  return [...titles]
    .sort(([a], [b]) => Number(b === DEFAULT_GAME) - Number(a === DEFAULT_GAME))
    .map(([game, title], index) => ({
      formatVersion,
      title,
      anchors: index === 0 ? '' : `${game}-`,
      scenarios: scenarios.filter((scenario) => scenario.game === game),
      ledgers: ledgers.filter(({ board }) => board.game === game),
    }));
}

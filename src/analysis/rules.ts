import type { RuleSheet } from '../core/game.js';
import { didYouMean } from '../core/problems.js';
import { respelt } from '../core/spelling.js';
import { GAME_IDS, loadGame } from '../games/registry.js';
import { InputError } from '../core/input-error.js';
import type { Scenario } from '../scenario/scenario.js';
import { clipped } from '../stats/format.js';
import { FORMAT_VERSION, type RulesResult } from './results.js';

/** The catalogue of every game, or else of the scenario's game with the scenario's own inventions. */
export async function listRules({ id, scenario }: { id?: string; scenario?: Scenario } = {}): Promise<RulesResult> {
  const games = scenario ? [scenario.game] : await Promise.all(GAME_IDS.map(loadGame));
  const own = scenario?.armoury.ownRules?.() ?? [];
  const isShown = ({ id }: { id: string }): boolean => !own.some((rule) => rule.id === id);
  const all = games.flatMap((game) =>
    [...game.catalogue().filter(isShown), ...own].map(({ id, ...rest }) => ({ id, game: game.id, ...rest })),
  );
  const ids = all.map((rule) => rule.id);
  const meant = id === undefined ? id : respelt(id, ids);
  const rules = all.filter((rule) => id === undefined || rule.id === meant);
  if (id !== undefined && rules.length === 0) {
    const akin = ids.filter((known) => known.includes(id.toLowerCase()));
    throw new InputError(`There is no rule "${id}". ${didYouMean(id, akin.length > 0 ? akin : ids)}`);
  }
  return { formatVersion: FORMAT_VERSION, rules };
}

/** Enough letters to say more than "One use.", and few enough for a row of a list. */
const BRIEF = { least: 45, most: 200 };

/** The opening sentences of what a rule does, in its inventor's words if there are any. */
export function inBrief({ about, summary }: RuleSheet): string {
  const text = (about?.trim() || summary.replaceAll('`', '')).replace(/\s+/g, ' ');
  const end = text.indexOf('. ', BRIEF.least);
  return clipped(end < 0 ? text : text.slice(0, end + 1), BRIEF.most);
}

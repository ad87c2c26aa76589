import type { Scenario } from '../scenario/scenario.js';
import { currencyOf } from './currency.js';
import { FORMAT_VERSION, type CheckResult } from './results.js';

/** The mass and cost of every design and fleet. A scenario that has loaded has already passed its checks. */
export function check({ game, title, armoury, warnings }: Scenario): CheckResult {
  return {
    formatVersion: FORMAT_VERSION,
    game: game.id,
    ...currencyOf({ armoury }),
    title,
    designs: Object.fromEntries(armoury.designs),
    fleets: Object.fromEntries(armoury.fleets),
    warnings,
  };
}

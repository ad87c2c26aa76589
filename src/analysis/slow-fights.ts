/** Experts are hundreds of times slower than other pilots, so they make fewer fights unless more are asked for. */
import type { Plan } from '../core/engine.js';
import { effortOf } from '../run/job.js';
import type { Scenario } from '../scenario/scenario.js';

/** In ship-turns, which are the same on every machine: about a minute of one core. */
const USUAL_EFFORT = 15_000_000;
const FEWEST_FIGHTS = 20;

export function fewerFightsNote(what = 'there were fewer fights than usual'): string {
  return `Experts are slow, so ${what}. For more, give --fights or --precision.`;
}

/** How many fights, of this effort each, fit into the usual effort, which `sharers` jobs divide. Infinity for no effort. */
export function affordableFights(effort: number, sharers = 1): number {
  if (effort === 0) return Infinity;
  return Math.max(FEWEST_FIGHTS, Number((USUAL_EFFORT / (effort * sharers)).toPrecision(1)));
}

/**
 * The number of fights when the options ask for none. `own` is a claim's number. A number in the file is obeyed, unless
 * it was written for other pilots than those of --skill. All the file's slow engagements share the effort, so that each
 * gives the same figures alone as among the others.
 */
export function usualFights(scenario: Scenario, plans: Plan[], own?: number): { fights: number; fewer: boolean } {
  const wanted = own ?? scenario.fights;
  const isMeant = scenario.skill === undefined && (own ?? scenario.written.fights) !== undefined;
  const slow = [...scenario.armoury.setups.values()].filter(({ plan }) => plan.effort);
  const fights = isMeant ? wanted : Math.min(wanted, affordableFights(effortOf(plans), slow.length));
  return { fights, fewer: fights < wanted };
}

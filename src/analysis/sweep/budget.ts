/** Buys a fleet to a budget in whole ships, and sets two such fleets against each other. */
import type { FleetSheet } from '../../core/game.js';
import { buyInProportion, MOST_BOUGHT, SLIVER } from '../../core/budget.js';
import { formatNumber } from '../../stats/format.js';
import { MOST_SHOWN, Refusal, showProblem } from '../../scenario/findings.js';
import { unfightable } from '../../scenario/fightable.js';
import { InputError } from '../../core/input-error.js';
import { withCounts, type Patch } from '../../scenario/patch.js';
import type { Scenario } from '../../scenario/scenario.js';
import type { LineUp } from './bouts.js';
import type { Purchase } from './result.js';

/** A budget is coarse when the last ship costs this share of it. */
const COARSE = 1 / 6;

/** The fleet just under the budget and the one just over, in the shares that spend the budget on average. */
export function buy(fleet: string, sheet: FleetSheet, budget: number): Purchase[] {
  if (!(sheet.points > 0 && budget > 0))
    throw new InputError(`Fleet "${fleet}" cannot be matched on points, because a side costs nothing.`);
  const listed = sheet.ships.filter(({ count }) => count > 0);
  // Whatever the fleet pays for beside its ships is bought once.
  const overhead = sheet.points - listed.reduce((sum, ship) => sum + ship.count * ship.points, 0);
  const bought = buyInProportion(listed, budget - overhead);
  if (!bought)
    throw new InputError(
      `Fleet "${fleet}" would need over ${MOST_BOUGHT} ships to cost ${budget} points. Use a smaller budget, or dearer ships.`,
    );
  const { counts, spent, next } = bought;
  if (next === undefined) {
    const least = overhead + Math.min(...listed.map((ship) => ship.points || Infinity));
    throw new InputError(
      `A budget of ${formatNumber(budget)} points buys no ship of fleet "${fleet}". It needs at least ${formatNumber(Math.ceil(least))}.`,
    );
  }
  const withMore = (more: number, share: number): Purchase => ({
    ships: listed.map(({ design }, index) => ({ design, count: counts[index] + (index === next ? more : 0) })),
    points: overhead + spent + more * listed[next].points,
    share,
  });
  const remainder = (budget - overhead - spent) / listed[next].points;
  return remainder < SLIVER ? [withMore(0, 1)] : [withMore(0, 1 - remainder), withMore(1, remainder)];
}

/** Whether the fleets with and without the last ship are far apart, so that neither is close to the budget. */
export function isCoarse([under, over = under]: Purchase[], budget: number): boolean {
  return over.points - under.points >= COARSE * budget;
}

/** The listed designs that take part in no fight. */
export function leftOut(bought: Purchase[]): string[] {
  return bought.at(-1)!.ships.flatMap(({ design, count }) => (count === 0 ? [design] : []));
}

/** A changed scenario, unless it is too large to fight. */
export async function fightable(variant: Scenario): Promise<Scenario> {
  const problem = await unfightable(variant);
  if (problem) throw new InputError(`${problem.cause} ${problem.suggestion}`);
  return variant;
}

/** A patch that leaves one engagement and its fleets, so that the rest of the file cannot object to a change. */
export function narrowed(written: Patch, engagement: Patch): Patch {
  const sides = [engagement.sides].flat().map(String);
  const others = Object.keys(written.fleets ?? {}).filter((fleet) => !sides.includes(fleet));
  const fleets = Object.fromEntries(others.map((fleet) => [fleet, undefined]));
  return { claims: [], engagements: [engagement], ...(others.length > 0 && { fleets }) };
}

/** Every way that two fleets' purchases can meet, in the only engagement of a narrowed scenario. */
export async function lineUps(scenario: Scenario, purchases: Purchase[][]): Promise<LineUp[]> {
  const [{ name, sides }] = scenario.engagements;
  const meetings = purchases[0].flatMap((first) =>
    purchases[1].map(async (second) => {
      const fleets = Object.fromEntries(
        [first, second].map(({ ships }, side) => [sides[side], withCounts(scenario.written, sides[side], ships)]),
      );
      const { plan, skill, standIns } = (await fightable(scenario.vary({ fleets }))).armoury.setups.get(name)!;
      return { plan, skill, standIns, share: first.share * second.share, swapped: false };
    }),
  );
  return Promise.all(meetings);
}

/** Why a changed scenario was refused, without the places in the file, which does not say what was refused. */
export function refusalOf(error: unknown): string {
  if (!(error instanceof InputError)) throw error;
  if (!(error instanceof Refusal)) return error.message;
  return [...new Set(error.findings.slice(0, MOST_SHOWN).map(showProblem))].join(' ');
}

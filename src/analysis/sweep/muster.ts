/** Buys a fleet to a budget in whole ships, and sets two such fleets against each other. */
import type { FleetSheet } from '../../core/game.js';
import { InputError } from '../../scenario/input-error.js';
import type { Patch } from '../../scenario/patch.js';
import type { Scenario } from '../../scenario/scenario.js';
import type { LineUp } from './bouts.js';

export interface Purchase {
  ships: { design: string; count: number }[];
  points: number;
  /** The share of fights in which this is the fleet. */
  share: number;
}

/** The last ship must cost less than the budget divided by this. */
const STEPS = 6;
const MOST_SHIPS = 5000;
const SLIVER = 1e-9;

/** The fleet just under the budget and the one just over, in the shares that spend the budget on average. */
export function buy(fleet: string, sheet: FleetSheet, budget: number): Purchase[] {
  const listed = sheet.ships.filter(({ count }) => count > 0);
  const counts = listed.map(() => 0);
  // Whatever the fleet pays for beside its ships is bought once.
  let points = sheet.points - listed.reduce((sum, ship) => sum + ship.count * ship.points, 0);
  const bought = (share: number): Purchase => ({
    ships: listed.map(({ design }, index) => ({ design, count: counts[index] })),
    points,
    share,
  });
  for (let ships = 0; ships < MOST_SHIPS; ships++) {
    // Webster's method: the next ship is of the design that is furthest behind its share. Ties go to the dearer.
    const due = (index: number): number => (counts[index] + 0.5) / listed[index].count;
    const next = [...listed.keys()].reduce((a, b) =>
      (due(b) - due(a) || listed[a].points - listed[b].points) < 0 ? b : a,
    );
    const remainder = (budget - points) / listed[next].points;
    if (remainder < SLIVER) return [bought(1)];
    const under = bought(1 - remainder);
    counts[next]++;
    points += listed[next].points;
    if (remainder < 1 - SLIVER) return [under, bought(remainder)];
  }
  throw new InputError(
    `Fleet "${fleet}" would need over ${MOST_SHIPS} ships to cost ${budget} points. Use a smaller budget, or dearer ships.`,
  );
}

/** The least whole multiple of the budgets at which every fleet comes out exactly, or has a small last step. */
export function scaleFor(orders: { fleet: string; sheet: FleetSheet; budget: number }[]): number {
  for (const { fleet, sheet, budget } of orders) {
    if (!(sheet.points > 0 && budget > 0))
      throw new InputError(`Fleet "${fleet}" cannot be matched on points, because a side costs nothing.`);
  }
  for (let scale = 1; ; scale++) {
    const fits = orders.every(({ fleet, sheet, budget }) => {
      const [under, over = under] = buy(fleet, sheet, budget * scale);
      // A design that the budget leaves out would make it another fleet.
      return under.ships.every(({ count }) => count > 0) && (over.points - under.points) * STEPS < budget * scale;
    });
    if (fits) return scale;
  }
}

/** A patch that leaves one engagement and its fleets, so that the rest of the file cannot object to a change. */
export function narrowed(written: Patch, engagement: Patch): Patch {
  const sides = [engagement.sides].flat().map(String);
  const others = Object.keys(written.fleets ?? {}).filter((fleet) => !sides.includes(fleet));
  const fleets = Object.fromEntries(others.map((fleet) => [fleet, undefined]));
  return { claims: [], engagements: [engagement], ...(others.length > 0 && { fleets }) };
}

/** Every way that two fleets' purchases can meet, in the only engagement of a narrowed scenario. */
export function lineUps(scenario: Scenario, purchases: Purchase[][]): LineUp[] {
  const [{ name, sides }] = scenario.engagements;
  const shipsOf = ({ ships }: Purchase): Patch => ({
    ships: Object.fromEntries(ships.map(({ design, count }) => [design, count || undefined])),
  });
  return purchases[0].flatMap((first) =>
    purchases[1].map((second) => {
      const fleets = Object.fromEntries([first, second].map((purchase, side) => [sides[side], shipsOf(purchase)]));
      const { plan, standIns } = scenario.vary({ fleets }).armoury.setups.get(name)!;
      return { plan, standIns, share: first.share * second.share, swapped: false };
    }),
  );
}

/** Why a changed scenario was refused, without the places in the file, which does not say what was refused. */
export function refusalOf(error: unknown): string {
  if (!(error instanceof InputError)) throw error;
  return [...new Set(error.message.split('\n').map((line) => line.replace(/^.*?:\d+:\d+: /, '')))].join(' ');
}

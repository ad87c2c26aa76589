/** Turns each `points` of a fleet, or of one of its lines, into numbers of ships. */
import type { Armoury, FleetData, FleetSheet, Game, ScenarioData } from '../core/game.js';
import { attempt, Mistake, type Complain } from '../core/problems.js';
import { quote } from '../core/validate.js';
import { buyInProportion, SLIVER } from '../core/budget.js';
import { sum } from '../core/sum.js';
import { MOST_OF_ONE_DESIGN, type Envelope, type ListedFleet } from './envelope.js';

type Ships = FleetSheet['ships'];

/** A design is out of proportion when it has more than this many times its share, rounded up. */
const LOPSIDED = 2;

function hasBudget({ points, ships }: ListedFleet): boolean {
  return points !== undefined || [...ships.values()].some((line) => line.points !== undefined);
}

function withoutBudget<T extends { points?: number }>(given: T): Omit<T, 'points'> {
  const copy = { ...given };
  delete copy.points;
  return copy;
}

/** The fleet as a game takes it. Without `bought`, a line that has no count has one ship. */
function counted(fleet: ListedFleet, bought?: Ships): FleetData {
  const lines = [...fleet.ships].map(([name, { count = 1, ...line }]) => {
    return [
      name,
      { ...withoutBudget(line), count: bought?.find(({ design }) => design === name)?.count ?? count },
    ] as const;
  });
  return { ...withoutBudget(fleet), ships: new Map(lines.filter(([, { count }]) => count > 0)) };
}

function refuseTooMany(budget: number, path: string[]): never {
  const cause = `${budget} points would buy more than ${MOST_OF_ONE_DESIGN} ships of one design.`;
  throw new Mistake(cause, 'Use a smaller budget, or give a count.', path);
}

function buyLine(ship: Ships[number], budget: number | undefined): Ships[number] {
  if (budget === undefined) return ship;
  const path = ['ships', ship.design, 'points'];
  const count = Math.floor((budget + SLIVER) / ship.points);
  if (count > MOST_OF_ONE_DESIGN) refuseTooMany(budget, path);
  if (count >= 1) return { ...ship, count };
  const cause = `${budget} points buy no ${quote(ship.design)}, which costs ${ship.points}.`;
  throw new Mistake(cause, `Write "points: ${Math.ceil(ship.points)}" or more.`, path);
}

/** `sheet` is the cost of `counted(fleet)`. */
function buyFleet(name: string, fleet: ListedFleet, sheet: FleetSheet, complain: Complain): Ships {
  const list = sheet.ships.map((ship) => buyLine(ship, fleet.ships.get(ship.design)?.points));
  const budget = fleet.points;
  if (budget === undefined) return list;
  const costOf = (ships: Ships): number => sum(ships.map(({ count, points }) => count * points));
  // Whatever the fleet pays for beside its ships is bought once.
  const overhead = sheet.points - costOf(sheet.ships);
  if (costOf(list) <= 0) refuseTooMany(budget, ['points']);
  const bought = buyInProportion(list, budget - overhead, { topUp: true });
  if (!bought || bought.counts.some((count) => count > MOST_OF_ONE_DESIGN)) refuseTooMany(budget, ['points']);
  if (bought.spent === 0) {
    const least = Math.ceil(overhead + Math.min(...list.map(({ points }) => points || Infinity)));
    throw new Mistake(`${budget} points buy no ship of this fleet.`, `Write "points: ${least}" or more.`, ['points']);
  }
  const ships = list.map((ship, index) => ({ ...ship, count: bought.counts[index] }));
  const scale = (budget - overhead) / costOf(list);
  if (ships.some(({ count }, index) => count === 0 || count > LOPSIDED * Math.ceil(list[index].count * scale))) {
    const got = ships.map(({ count, design }) => `${count} × ${design}`).join(', ');
    complain({
      path: ['fleets', name, 'points'],
      cause: `Whole ships cannot keep this fleet's proportions at ${budget} points, which buy ${got}.`,
      suggestion: 'Change the budget or the list, if that is not the fleet that you want.',
      warning: true,
    });
  }
  return ships;
}

/** Opens the game. Only a game knows what a ship costs, so a scenario with budgets is opened once before, to ask. */
export function openWithBudgets(
  game: Game,
  envelope: Envelope,
  skill: string | undefined,
  complain: Complain,
): Armoury {
  const fleets = new Map([...envelope.fleets].map(([name, fleet]) => [name, counted(fleet)]));
  const data: ScenarioData = { ...envelope, fleets, skill };
  const budgeted = [...envelope.fleets].filter(([, fleet]) => hasBudget(fleet));
  if (budgeted.length === 0) return game.open(data, complain);

  // A fleet that cannot be costed stays as it is, so that the second opening tells its mistakes.
  const costs = game.open({ ...data, engagements: [] }, () => {}).fleets;
  for (const [name, fleet] of budgeted) {
    const sheet = costs.get(name);
    const bought = sheet && attempt(['fleets', name], complain, () => buyFleet(name, fleet, sheet, complain));
    if (bought) fleets.set(name, counted(fleet, bought));
  }
  const armoury = game.open(data, complain);
  for (const [name, { points, ships }] of budgeted) {
    const sheet = armoury.fleets.get(name);
    const lines = sheet?.ships.map(({ design, count, points }) => ships.get(design)?.points ?? count * points);
    if (sheet) armoury.fleets.set(name, { ...sheet, budget: points ?? sum(lines!) });
  }
  return armoury;
}

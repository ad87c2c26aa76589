// Fights a plan with other pilots in its seats.
import { parseScenario } from '../../../dist/src/index.js';

export const MEETING = { range: 40, 'range-spread': 20, table: { length: 84, width: 48 } };

export async function plansOf(data) {
  const { armoury } = await parseScenario(JSON.stringify({ game: 'full-thrust', ...data }));
  return [...armoury.setups.values()].map(({ plan }) => plan);
}

/** `seats` holds changes to each side, such as its skill. */
export function seated(plan, seats) {
  return { ...plan, sides: plan.sides.map((side, index) => ({ ...side, ...seats[index] })) };
}

/** The first side's score, with a half for a draw, and by what share of the fleets its losses were the smaller. */
export async function play(pool, plan, fights, seed) {
  const size = plan.sides.some(({ skill }) => skill === 'expert') ? 20 : 1000;
  const batches = Array.from({ length: Math.ceil(fights / size) }, (_, index) =>
    pool.fight({
      plans: [plan],
      seed,
      stream: 0,
      first: 1 + index * size,
      count: Math.min(size, fights - index * size),
    }),
  );
  const tallies = (await Promise.all(batches)).map(({ arms }) => arms[0]);
  const total = (part) => tallies.reduce((sum, tally) => sum + part(tally), 0);
  return {
    score: total(({ outcomes: [wins, , draws, timeouts] }) => wins + (draws + timeouts) / 2) / fights,
    margin: total(({ sides }) => sides[1].lost - sides[0].lost) / 1e4 / fights,
    shipTurns: total(({ shipTurns }) => shipTurns),
  };
}

/**
 * At equal points a sweep's cell is fought by two line-ups, one under the budget and one over. Which of them had a
 * fight is decided batch by batch, so it is noted as they are fought.
 */
import { withSkill } from '../../analysis/skill.js';
import { buy } from '../../analysis/sweep/budget.js';
import type { Plan } from '../../core/engine.js';
import { hashHex } from '../../core/hash.js';
import type { Pool } from '../../core/pool.js';
import { withCounts } from '../../scenario/patch.js';
import type { Scenario } from '../../scenario/scenario.js';

/** The fights that each plan had, by its hash. */
export type Shares = Map<string, { first: number; count: number }[]>;

const hashOf = (plan: Plan): string => hashHex(JSON.stringify(plan));

export function noting(pool: Pool, shares: Shares): Pool {
  const hashes = new WeakMap<Plan, string>();
  return {
    ...pool,
    fight(batch, signal) {
      const { plans, first, count } = batch;
      const hash = hashes.get(plans[0]) ?? hashOf(plans[0]);
      hashes.set(plans[0], hash);
      if (!shares.has(hash)) shares.set(hash, []);
      shares.get(hash)!.push({ first, count });
      return pool.fight(batch, signal);
    },
  };
}

/** The cell's scenario, with the ships that were bought for this fight. */
export function lineUpOf(cell: Scenario, shares: Shares, fight: number, skill?: string): Scenario {
  const [{ name, sides }] = cell.engagements;
  const sheets = sides.map((fleet) => cell.armoury.fleets.get(fleet)!);
  const [firsts, seconds] = sides.map((fleet, side) =>
    buy(fleet, sheets[side], sheets[0].points).map(({ ships }) => ({
      [fleet]: withCounts(cell.written, fleet, ships),
    })),
  );
  const found = firsts
    .flatMap((first) => seconds.map((second) => cell.vary({ fleets: { ...first, ...second } })))
    .find((bought) =>
      shares
        .get(hashOf(withSkill(bought, skill).armoury.setups.get(name)!.plan))
        ?.some(({ first, count }) => fight >= first && fight < first + count),
    );
  if (!found) throw new Error(`No line-up had fight ${fight}.`);
  return found;
}

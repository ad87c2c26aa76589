/** A game of one die, and a pool that plays it in this thread. */
import { setTimeout } from 'node:timers/promises';
import { d6 } from '../../src/core/dice.js';
import { counters, Ending, ending, engineFor, type Batch, type Plan } from '../../src/core/engine.js';
import { Outcome, SHARE_UNITS } from '../../src/core/tally.js';

/** The fight lasts as many turns as the die shows. The first side wins on `winsOn` or more, and the loser loses all. */
export interface ToyPlan extends Plan {
  winsOn: number;
  ships: number;
}

export const toyPlan = (winsOn: number, ships = 100): ToyPlan => ({ game: 'toy', turns: 6, winsOn, ships });

let plan: ToyPlan;
export const toyEngine = engineFor<ToyPlan>({
  load(loaded) {
    plan = loaded;
    return [
      { kind: 'damage', side: 0, name: 'pebble' },
      { kind: 'damage', side: 0, name: 'die' },
      { kind: 'uses', side: 1, name: 'duck' },
    ];
  },
  fight() {
    const die = d6();
    const won = die >= plan.winsOn;
    ending[Ending.Turns] = die;
    ending[Ending.ShipTurns] = die * plan.ships;
    ending[Ending.ShareLost] = won ? 0 : SHARE_UNITS;
    ending[Ending.ShareLost + 1] = won ? SHARE_UNITS : 0;
    counters[0] += 1;
    counters[1] += die;
    counters[2] += 2;
    return won ? Outcome.FirstWins : Outcome.SecondWins;
  },
});

/** Batches finish out of order. */
export function toyPool(workers: number) {
  let inFlight = 0;
  const pool = {
    workers,
    batches: [] as Batch[],
    mostInFlight: 0,
    async fight(batch: Batch, signal?: AbortSignal) {
      pool.batches.push(batch);
      pool.mostInFlight = Math.max(pool.mostInFlight, ++inFlight);
      await setTimeout(pool.batches.length % 3 === 0 ? 3 : 0, undefined, { signal }).finally(() => inFlight--);
      return toyEngine.fight(batch);
    },
    async close() {},
  };
  return pool;
}

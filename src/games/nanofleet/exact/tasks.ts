/** Long Operations. The defaults are the source's one example, the burger. */
import { z } from 'zod';
import { decimal, whole } from '../../../core/schema.js';
import { techLevel } from '../input/schema.js';

const crew = whole(0, 10_000);

export const taskQuery = z.strictObject({
  method: z.enum(['time-ops', 'fig-ops']).default('time-ops'),
  turns: whole(0, 1000),
  /** One number, or one for each turn, of which the last carries on. */
  workers: z.union([crew, z.array(crew).min(1).max(1000)]),
  tl: techLevel.default(4),
  stations: whole(0, 10_000).default(1),
  limit: decimal(0, 1e6).optional(),
  rate: decimal(0, 1e6).default(0.5),
  'work-turns': whole(1, 1000).default(1),
  'wait-turns': whole(0, 1000).default(1),
  supplies: z
    .array(z.strictObject({ stock: decimal(0, 1e9), each: decimal(0.001, 1e6) }))
    .max(100)
    .default([]),
});

const ROUNDING = 1e-9;

/** The whole items that are finished. Under FigOps a worker stays with his item until it is done. */
export function taskOutput(task: z.infer<typeof taskQuery>): number {
  const crews = [task.workers].flat();
  const workersOn = (turn: number): number => crews[Math.min(turn, crews.length - 1)];
  const limit = task.stations * (task.limit ?? task.tl ** 2);
  const cycle = task['work-turns'] + task['wait-turns'];
  const finished: number[] = [];
  for (let turn = 0; turn < task.turns; turn++) {
    let done = 0;
    if (task.method === 'time-ops') {
      if (turn > 0 && workersOn(turn) === workersOn(turn - 1)) done = workersOn(turn) * task.rate;
    } else if (turn + 1 >= cycle) {
      // Whoever has been there for the whole cycle, and has not finished another item during it.
      done = workersOn(turn);
      for (let back = 1; back < cycle; back++) done = Math.min(done, workersOn(turn - back));
      for (let back = 1; back < cycle; back++) done -= finished[turn - back];
    }
    finished.push(Math.max(0, Math.min(done, limit)));
  }
  const made = finished.reduce((sum, items) => sum + items, 0);
  return Math.floor(Math.min(made, ...task.supplies.map(({ stock, each }) => stock / each)) + ROUNDING);
}

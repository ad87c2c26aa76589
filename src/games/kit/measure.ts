import type { z } from 'zod';
import type { Measure, StandIn } from '../../core/game.js';

/** A bare number rests on no stand-in. Odds give their mean. */
export type Figure = number | (({ value: number } | { mean: number }) & { standIns: StandIn[] });

export function measure<T>(query: z.ZodType<T>, find: (query: T) => Figure): Measure {
  return {
    query,
    evaluate(given) {
      const found = find(given as T);
      if (typeof found === 'number') return { value: found, standIns: [] };
      return { value: 'mean' in found ? found.mean : found.value, standIns: found.standIns };
    },
  };
}

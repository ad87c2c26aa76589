import type { FittedPrice } from './result.js';

/** Empty where the listed price lies within the interval. */
export function verdictOf({ listed, fair, status }: FittedPrice): string {
  if (status !== 'fitted') return status === 'held' ? 'held' : 'too few fleets';
  return fair.low > listed ? 'too cheap' : fair.high < listed ? 'too dear' : '';
}

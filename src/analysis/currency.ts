/** How a result says which points system its figures are in. */
import type { Scenario } from '../scenario/scenario.js';

export interface Costed {
  /** Such as "cpv". Absent under the game's usual points system. */
  currency?: string;
}

export function currencyOf({ armoury: { currency } }: Pick<Scenario, 'armoury'>): Costed {
  return currency === undefined ? {} : { currency };
}

export function currencyNote({ currency }: Costed): string | undefined {
  return currency && `Points are ${currency.toUpperCase()}.`;
}

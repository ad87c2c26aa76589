/** How a report says which points system its figures are in. */
import { currencyNote } from '../analysis/currency.js';
import type { Report } from '../analysis/results.js';

/** Undefined if every figure is in its game's usual one. */
export function currencyIn({ scenarios, ledgers = [] }: Report): string | undefined {
  const parts = [
    ...scenarios.map(({ title, check, run, claims, prices, sweeps, matrix, pricelist }) => ({
      name: title,
      currency: (check ?? run ?? claims ?? prices?.[0] ?? sweeps?.[0] ?? matrix ?? pricelist)?.currency,
    })),
    ...ledgers.map(({ file, board }) => ({ name: file, currency: board.currency })),
  ];
  const others = parts.filter(({ currency }) => currency !== undefined);
  if (others.length === 0) return undefined;
  const note = currencyNote(others[0]);
  return others.length === parts.length ? note : `In ${others.map(({ name }) => name).join(' and ')}: ${note}`;
}

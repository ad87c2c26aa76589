/** The meetings that a list is fitted to, and the list that they give so far. */
import { totalled, type Charge } from '../../core/bill.js';
import type { Candidate, Market } from '../../core/market.js';
import type { Pair, Scores } from './league.js';
import { fitWorths, type Fit, type Meeting } from './fit.js';

/** A price by id. */
export type PriceList = Record<string, number>;

export interface Fitted {
  ids: string[];
  listed: number[];
  /** How many fleets had each part. */
  owners: number[];
  held: number[];
  meetings: Meeting[];
  fit: Fit;
}

/** A part that fewer fleets had keeps its listed price: so few could not show how far they are from the model. */
export const FEWEST_OWNERS = 15;

/** To a step that a rulebook could print. */
export function printable(price: number): number {
  const step = price < 0.5 ? 0.05 : price < 1 ? 0.1 : price < 3 ? 0.25 : price < 10 ? 0.5 : price < 50 ? 1 : 5;
  return Number((Math.round(price / step) * step).toFixed(2));
}

export function quantitiesOf(bill: Charge[], ids: string[]): number[] {
  const quantities = ids.map(() => 0);
  for (const { id, quantity } of bill) if (ids.includes(id)) quantities[ids.indexOf(id)] += quantity;
  return quantities;
}

/** Each part's mean price in these bills, by id in the order of the alphabet. */
export function meanPrices(bills: Charge[][], key: 'points' | 'rival'): PriceList {
  const sorted = totalled(bills.flat()).sort((a, b) => (a.id < b.id ? -1 : 1));
  return Object.fromEntries(sorted.map((sum) => [sum.id, Number((sum[key] / sum.quantity).toFixed(4))]));
}

export class Evidence {
  private readonly rows: { bills: Charge[][]; result: number; group?: string }[] = [];

  /** `market` has the listed prices. `others` are bills whose parts must be in the list, whether or not they fight. */
  constructor(
    private readonly market: Market,
    private readonly others: Charge[][],
  ) {}

  get bills(): Charge[][] {
    return [...this.others, ...this.rows.flatMap(({ bills }) => bills)];
  }

  /** A result is half the win and half the margin: the win is what players count, and the margin is the steadier. */
  add(pairs: (Pair & readonly Candidate[])[], results: Scores[], groupOf?: (index: number) => string): void {
    pairs.forEach((pair, index) => {
      const { score, margin } = results[index];
      const bills = pair.map((fleet) => totalled(this.market.bill(fleet)));
      this.rows.push({ bills, result: (score + margin) / 2, group: groupOf?.(index) });
    });
  }

  fitted(): Fitted {
    const prices = meanPrices(this.bills, 'points');
    const [ids, listed] = [Object.keys(prices), Object.values(prices)];
    const meetings = this.rows.map(({ bills: [first, second], result, group }) => ({
      first: quantitiesOf(first, ids),
      second: quantitiesOf(second, ids),
      result,
      group,
    }));
    const owners = ids.map((_, part) => {
      const having = meetings.flatMap(({ first, second, group }, index) => [
        ...(first[part] > 0 ? [group ?? index] : []),
        ...(second[part] > 0 ? [-1 - index] : []),
      ]);
      return new Set(having).size;
    });
    const { anchor, held: fixed } = this.market.tariff;
    const held = [...ids.keys()].filter(
      (part) => [anchor, ...fixed].includes(ids[part]) || owners[part] < FEWEST_OWNERS,
    );
    return { ids, listed, owners, held, meetings, fit: fitWorths(meetings, listed, held) };
  }
}

export function listOf({ ids, listed, held, fit }: Fitted): PriceList {
  return Object.fromEntries(
    ids.map((id, part) => [id, held.includes(part) ? listed[part] : printable(fit.worths[part])]),
  );
}

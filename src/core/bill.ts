/** One line of what a design or a fleet pays for. */
export interface Charge {
  /** As a scenario's `prices` names it. */
  id: string;
  quantity: number;
  /** For the whole quantity, at the prices in force. */
  points: number;
  /** The same under the game's other points system, or under its book if it has only one. */
  rival: number;
}

export function multiplied({ id, quantity, points, rival }: Charge, by: number): Charge {
  return { id, quantity: by * quantity, points: by * points, rival: by * rival };
}

/** One charge for each thing of which there is any. */
export function totalled(bill: Charge[]): Charge[] {
  const totals = new Map<string, Charge>();
  for (const { id, quantity, points, rival } of bill.filter((charge) => charge.quantity > 0)) {
    const total = totals.get(id) ?? { id, quantity: 0, points: 0, rival: 0 };
    total.quantity += quantity;
    total.points += points;
    total.rival += rival;
    totals.set(id, total);
  }
  return [...totals.values()];
}

/** What a fitted price list needs to know of a game's prices. */
export interface Tariff {
  /** The part whose price sets the scale. */
  anchor: string;
  /** The same, among the market's wares. */
  anchorWare: string;
  /** Further parts that keep their price, because no fight can tell their worth from that of the rest. */
  held: string[];
  /** Rules that multiply another part's price. A wrong multiple would be blamed on that part, so a fit leaves them out. */
  refits: string[];
  /** The name of the game's other points system. */
  rival: string;
  /** What a price is for. Two prices for one thing add up, so a fitted one replaces both. */
  subjectOf(this: void, id: string): string;
  /** Whether a rule could cap how much of it a fleet has. */
  canLimit(id: string): boolean;
}

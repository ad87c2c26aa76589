/** The published ships as good and bad buys. */
import type { Charge } from '../../core/bill.js';
import type { Armoury } from '../../core/game.js';
import type { Market } from '../../core/market.js';
import { sum } from '../../core/sum.js';
import { USUAL_RISK, zFor } from '../../stats/rate.js';
import { FEWEST_OWNERS, quantitiesOf, type Fitted } from './evidence.js';
import { dot } from './fit.js';
import type { ShipBuy } from './result.js';

export interface PublishedShip {
  name: string;
  navy: string;
  listed: number;
  bill: Charge[];
}

/** A ship is not ranked if more than this share of its cost is for parts that too few fleets had. */
const MOST_UNMEASURED = 0.1;

/** Those of the navies. A merchant is not bought to fight. */
export function publishedShips(armoury: Armoury, market: Market): PublishedShip[] {
  return armoury.records().flatMap(({ name, navy, fieldedPoints }) => {
    if (navy === null || navy === 'merchant' || navy === 'other') return [];
    const bill = market.bill({ designs: {}, fleet: { ships: { [name]: { count: 1 } } } });
    return [{ name, navy, listed: fieldedPoints, bill }];
  });
}

/** Worths are scaled to the ships' total cost, so that a ship is judged against the others and not against the anchor. */
export function rankBuys(published: PublishedShip[], { ids, owners, fit }: Fitted): ShipBuy[] {
  const unmeasured = ({ id, points }: Charge): number => (owners[ids.indexOf(id)] < FEWEST_OWNERS ? points : 0);
  const ships = published.filter(({ bill, listed }) => sum(bill.map(unmeasured)) <= MOST_UNMEASURED * listed);
  const parts = ships.map(({ bill }) => quantitiesOf(bill, ids));
  const all = ids.map((_, part) => sum(parts.map((own) => own[part])));
  const worthOfAll = dot(all, fit.worths);
  const scale = sum(ships.map(({ listed }) => listed)) / worthOfAll;
  return ships
    .map(({ name, navy, listed }, index) => {
      const worth = dot(parts[index], fit.worths);
      const gradient = parts[index].map((own, part) => scale * (own - (all[part] * worth) / worthOfAll));
      const variance = dot(
        gradient,
        fit.covariance.map((row) => dot(row, gradient)),
      );
      const [estimate, reach] = [scale * worth, zFor(USUAL_RISK) * Math.sqrt(Math.max(0, variance))];
      const fair = { estimate, low: estimate - reach, high: estimate + reach };
      return { name, navy, listed, fair, bargain: estimate - listed };
    })
    .sort((a, b) => b.bargain - a.bargain);
}

/** The tables of a price list, for the terminal and the page alike. */
import type { Metagame, PriceListResult, ShipBuy } from '../analysis/pricelist/result.js';
import { verdictOf } from '../analysis/pricelist/verdict.js';
import { formatCount, formatEstimate, formatNumber, formatRate } from '../stats/format.js';
import type { Grid } from './grids.js';

const BUYS_AT_EACH_END = 6;

export function priceListTable({ prices }: PriceListResult): Grid {
  return {
    head: ['Part', 'Listed', 'New list', 'Fair', 'Fleets', ''],
    rows: prices.map((price) => [
      price.id,
      formatNumber(price.listed),
      formatNumber(price.recommended),
      price.status === 'fitted' ? formatEstimate(price.fair, 'number') : '',
      formatCount(price.fleets),
      verdictOf(price),
    ]),
    textColumns: [0, 5],
  };
}

/** The best buys and the worst. */
export function notableBuys({ ships }: PriceListResult): ShipBuy[] {
  return ships.filter((_, rank) => rank < BUYS_AT_EACH_END || rank >= ships.length - BUYS_AT_EACH_END);
}

export function buysTable(ships: ShipBuy[]): Grid {
  return {
    head: ['Ship', 'Navy', 'Listed', 'Worth', 'Bargain'],
    rows: ships.map(({ name, navy, listed, fair, bargain }) => [
      name,
      navy.toUpperCase(),
      formatNumber(listed),
      formatEstimate(fair, 'number'),
      `${bargain >= 0.5 ? '+' : ''}${formatCount(bargain)}`,
    ]),
    textColumns: [0, 1],
  };
}

export function metagameTable({ fleets }: Metagame): Grid {
  return {
    head: ['Stable mix', 'Against the field', 'Fleet'],
    rows: fleets.map(({ share, score, description }) => [
      share === null ? '' : formatRate(share, 0),
      score ? formatEstimate(score, 'rate') : '',
      description,
    ]),
    textColumns: [2],
  };
}

export function evennessTable({ check }: PriceListResult): Grid {
  const names = { listed: 'As listed', rival: check.rivalName, fitted: 'Fitted' };
  return {
    head: ['Mean distance from an even score', 'Ordinary fleets', 'Extreme fleets'],
    rows: (['listed', 'rival', 'fitted'] as const).map((key) => [
      names[key],
      ...[check, check.extremes].map(({ distance }) => formatEstimate(distance[key], 'rate')),
    ]),
    textColumns: [0],
  };
}

export const MIX_NOTE =
  'The stable mix is how often to bring each fleet so that none of them scores over half against you. It is among these fleets only, and close matchups can shift it.';

/**
 * Balanced fleets of the published ships. The lists are our own picks and not the books': each was chosen once, as a
 * club player might, and never by its results. Each costs within 2% under its budget, fighters included.
 */
import type { BuiltInFleet, ShipLine } from '../../../core/game.js';
import type { Navy } from './ships.js';

export interface PublishedFleet extends BuiltInFleet {
  navy: Navy;
}

const carrier = (count: number): ShipLine => ({ count, doctrine: 'carrier' });
const missile = (count: number): ShipLine => ({ count, doctrine: 'missile' });

function fleet(navy: Navy, budget: number, list: Record<string, number | ShipLine>): [string, PublishedFleet] {
  const lines = Object.entries(list).map(([name, line]) => [name, typeof line === 'number' ? { count: line } : line]);
  const aliases = navy === 'kravak' ? [`kv-${budget}`] : [];
  return [`${navy}-${budget}`, { navy, budget, aliases, ships: Object.fromEntries(lines) }];
}

export const PUBLISHED_FLEETS: ReadonlyMap<string, PublishedFleet> = new Map([
  fleet('nac', 1500, { victoria: 1, vandenburg: 1, furious: 2, ticonderoga: 2, minerva: 3 }),
  fleet('nac', 3000, { 'ark-royal': carrier(1), victoria: 2, vandenburg: 2, furious: 2, ticonderoga: 4 }),
  fleet('nsl', 1500, { 'maria-von-burgund': 1, markgraf: 2, radetzky: 1, waldburg: 2, ehrenhold: 2 }),
  fleet('nsl', 3000, { 'der-theuerdank': carrier(1), 'maria-von-burgund': 2, markgraf: 2, radetzky: 2, waldburg: 4 }),
  fleet('fse', 1500, { bologna: carrier(1), jerez: missile(1), suffren: missile(1), 'san-miguel': 2, ibiza: 2 }),
  fleet('fse', 3000, { foch: missile(1), roma: missile(2), jerez: missile(2), suffren: missile(2), 'san-miguel': 3 }),
  fleet('esu', 1500, { petrograd: 1, voroshilev: 1, gorshkov: 1, tibet: 2, warsaw: 3 }),
  fleet('esu', 3000, { konstantin: carrier(1), petrograd: 2, gorshkov: 2, tibet: 2, volga: 4 }),
  fleet('kravak', 1500, { kovol: 1, vobok: 2, ditok: 2, katak: 3 }),
  fleet('kravak', 3000, { dosan: carrier(1), kovol: 2, vadok: 1, vobok: 2, dakak: 4 }),
  fleet('phalon', 1500, { ptath: 1, keraph: 1, tsaara: 1, dinth: 1, phuun: 2 }),
  fleet('phalon', 3000, { taanis: carrier(1), saath: 1, keraph: 1, tuuloth: 2, tsaara: 2, dinth: 1 }),
]);

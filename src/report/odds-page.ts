/** One volley's exact odds as a page. */
import type { OddsResult } from '../analysis/results.js';
import { barsChart } from './charts/bars.js';
import { SERIES } from './charts/common.js';
import { formatNumber } from '../stats/format.js';
import { oddsFigures, oddsTable } from './odds.js';
import { page } from './page/document.js';
import { figure } from './page/figure.js';
import { html } from './page/markup.js';

/** `command` is the words that repeat it. */
export async function renderOdds(result: OddsResult, command: string[]): Promise<string> {
  const { description, standIns } = result;
  const { head, rows } = oddsTable(result);
  const possible = rows.filter(({ chance }) => chance > 0);
  const bars = possible.map(({ chance, cells: [label] }) => ({
    label,
    value: { estimate: chance, low: chance, high: chance },
    colour: SERIES[0],
  }));
  const drawn = await figure({
    subject: description,
    title: 'The chance of each result',
    charts: [{ chart: barsChart(bars, { rows: head[0], values: 'Chance (%)', unit: 'rate' }) }],
    table: { head, rows: possible.map(({ cells }) => cells) },
    tableOpen: true,
    origin: { fights: 0, standIns, command },
  });
  const main = html`<header>
      <p class="kicker">Shakedown odds</p>
      <h1>${description}</h1>
      ${oddsFigures(result).map(([name, value]) => html`<p>${name}: <strong>${formatNumber(value)}</strong></p>`)}
    </header>
    ${drawn}`;
  return page(description, main);
}

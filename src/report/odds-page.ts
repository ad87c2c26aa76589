/** One volley's exact odds as a page. */
import type { OddsResult } from '../analysis/results.js';
import { barsChart } from './charts/bars.js';
import { type Chart, SERIES } from './charts/common.js';
import { exact } from '../stats/estimate.js';
import { formatNumber, formatRate } from '../stats/format.js';
import { oddsFigures, oddsTable } from './odds.js';
import { page } from './page/document.js';
import { figure } from './page/figure.js';
import { html } from './page/markup.js';

/** `command` is the words that repeat it. */
export async function renderOdds(result: OddsResult, command: string[]): Promise<string> {
  const { description, standIns } = result;
  const { head, rows } = oddsTable(result);
  // "At least 1" is what players ask first, so it stays even where exactly 1 cannot happen.
  const shown = rows.filter(({ result, chance }) => chance > 0 || result === 1);
  const chart = (bars: [label: string, chance: number][], colour: string): Chart =>
    barsChart(
      bars.map(([label, chance]) => ({ label, value: exact(chance), colour })),
      { rows: head[0], values: 'Chance (%)', unit: 'rate' },
    );
  const exactly = chart(
    shown.filter(({ chance }) => chance > 0).map(({ chance, cells }) => [cells[0], chance]),
    SERIES[0],
  );
  const reached = shown
    .filter(({ result }) => result > 0)
    .map(({ result, atLeast }): [string, number] => [`at least ${result}`, atLeast]);
  const drawn = await figure({
    subject: description,
    title: 'The chance of each result',
    charts: [
      ...(reached.length > 0 ? [{ name: 'This much or more', chart: chart(reached, SERIES[2]) }] : []),
      { name: 'Exactly this much', chart: exactly },
    ],
    table: { head, rows: shown.map(({ cells }) => cells) },
    tableOpen: true,
    origin: { fights: 0, standIns, command },
  });
  const main = html`<header>
      <p class="kicker">Shakedown odds</p>
      <h1>${description}</h1>
      ${oddsFigures(result).map(([name, value]) => html`<p>${name}: <strong>${formatNumber(value)}</strong></p>`)}
      <p>Chance of at least 1: <strong>${formatRate(1 - result.distribution[0], 2)}</strong></p>
    </header>
    ${drawn}`;
  return page(description, main);
}

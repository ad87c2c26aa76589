/** A table game as a pack to print: the briefing, a form for the results, and each side's record sheets. */
import { currencyNote } from '../../analysis/currency.js';
import type { NextResult } from '../../analysis/playtest/next.js';
import type { TableGamePlan } from '../../analysis/playtest/table-game.js';
import { formatNumber } from '../../stats/format.js';
import { html, type Markup } from '../page/markup.js';
import { printedPage } from './page.js';
import { brief, reference, sheetSet } from './sheets.js';

const FORM_ROWS = 5;

/** A line never breaks inside a flag, where it would be retyped wrongly from paper. */
function typed(command: string): Markup {
  return html`<pre>${command.split(' ').map((word, index) => html`${index > 0 && ' '}<span>${word}</span>`)}</pre>`;
}

function fleetList({ label, points, ships }: TableGamePlan['sides'][number]): Markup {
  return html`<div>
    <h3>${label}: ${formatNumber(points)} points</h3>
    <table class="list">
      <tr>
        <th scope="col">Design</th>
        <th scope="col" class="number">Number</th>
        <th scope="col" class="number">Points each</th>
      </tr>
      ${ships.map(
        (ship) =>
          html`<tr>
            <td>${ship.design}</td>
            <td class="number">${ship.count}</td>
            <td class="number">${formatNumber(ship.points)}</td>
          </tr>`,
      )}
    </table>
  </div>`;
}

function resultForm({ rule, commands }: TableGamePlan): Markup {
  const row = html`<tr>
    <td></td>
    <td></td>
    <td>○ win &nbsp; ○ loss &nbsp; ○ draw</td>
    <td></td>
  </tr>`;
  return html`<section class="form">
    <h2>Results</h2>
    <table>
      <tr>
        <th scope="col">Date</th>
        <th scope="col">Players</th>
        <th scope="col" class="long">For the side with ${rule}</th>
        <th scope="col" class="long">What was unclear, or surprising?</th>
      </tr>
      ${Array.from({ length: FORM_ROWS }, () => row)}
    </table>
    ${
      commands.enter !== null &&
      html`<p>Start a ledger of your own, once:</p>
        ${typed(commands.enter)}`
    }
    <p>
      Log each game, with <b>win</b>, <b>loss</b> or <b>draw</b> as the last word. You may add <code>--date</code>,
      <code>--players</code>, <code>--faction</code> and <code>--notes</code>.
    </p>
    ${typed(commands.log)}
  </section>`;
}

function pack(game: TableGamePlan): Markup {
  return html`<p class="lead">${game.why}</p>
    ${game.brief ? brief(game.brief) : ''}
    <h2>The fleets</h2>
    <div class="columns">${game.sides.map(fleetList)}</div>
    <h2>Set-up</h2>
    <ul>
      ${game.setUp.map((line) => html`<li>${line}</li>`)}
    </ul>
    <h2>The prediction</h2>
    <p>${game.prediction.text}</p>
    <p>${game.settle.text}</p>
    ${resultForm(game)} ${game.sheets.map((set) => sheetSet(set, true))} ${reference(game.sheets, game.standIns)}
    <section class="screen">
      <h2>The game as a scenario</h2>
      <p>Save this as <code>game.yaml</code> to run it, replay it or change it. It is not printed.</p>
      <pre>${game.yaml}</pre>
    </section>`;
}

export function packHtml(result: NextResult): string {
  const { gameTitle, games, steps, notes } = result;
  const currency = currencyNote(result);
  const step = ({ id, text, command }: (typeof steps)[number]): Markup =>
    html`<p><b>${id}.</b> ${text}</p>
      ${typed(command)}`;
  return printedPage(
    games.length > 0 ? `${gameTitle} playtest: ${games[0].title}` : `${gameTitle} playtest`,
    html`${currency && html`<p>${currency}</p>`} ${games.map(pack)}
      <section class="${games.length > 0 ? 'screen' : ''}">
        <h2>Next steps</h2>
        ${steps.map(step)} ${notes.map((note) => html`<p>${note}</p>`)}
      </section>`,
  );
}

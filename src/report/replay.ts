/** One fight as an offline page: the map beside the log, with one slider for both. */
import type { ReplayResult } from '../analysis/results.js';
import type { ReplayLine } from '../core/trace.js';
import { tracksChart, tracksKey } from './charts/tracks.js';
import { replayWords } from '../analysis/commands.js';
import { sideNames } from '../analysis/side-names.js';
import { page } from './page/document.js';
import { originNote, panel } from './page/figure.js';
import { html, type Markup } from './page/markup.js';
import { replayTitle, resultSentences, turnsOf } from './story.js';

const style = `
body { max-width: 82rem; }
.replay { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 26rem), 1fr)); gap: 1rem; margin-top: 1rem; }
.vega-bind label { display: flex; gap: 0.75rem; margin: 0.5rem 0; font-weight: 600; }
.vega-bind input { flex: 1; }
.log { position: relative; display: block; max-height: 46rem; overflow-y: auto; padding: 0; font-size: 0.9rem; }
.log section { padding: 0.6rem 1.1rem; border-left: 4px solid transparent; }
.log .shown { border-color: var(--link); background: #eef5fa; }
.log h3 { margin: 0 0 0.25rem; font-size: 1rem; }
.log p { margin: 0.15rem 0; }
.die { display: inline-block; min-width: 1.4em; border: 1px solid var(--muted); border-radius: 3px; font-size: 0.75rem; text-align: center; }
@media print { .replay { display: block; } .log { max-height: none; } }
`;

function sentence({ text, dice }: ReplayLine): Markup {
  return html`<p>${text}${dice.map((die) => html` <span class="die">${die}</span>`)}</p>`;
}

/** `file` is the scenario as a reader would type it, and `skill` any --skill that was given. */
export async function renderReplay(result: ReplayResult, file: string, skill?: string): Promise<string> {
  const { marks, seed, standIns } = result;
  const [first, second] = sideNames(result);
  const chart = tracksChart(marks, { sides: [first, second], unit: result.rangeUnit, slider: true });
  const title = replayTitle(result);
  const origin = { fights: 1, seed, standIns, command: replayWords(file, result, skill) };
  const main = html`<header>
      <p class="kicker">Shakedown replay</p>
      <h1>${title}</h1>
      <p>${resultSentences(result)}</p>
      <p class="aside">${result.title}. Conditions: ${result.conditions}. ${result.pilots}</p>
    </header>
    <div class="replay">
      <figure>
        <figcaption>
          <strong>Tracks</strong>
          <span>${tracksKey(marks)}. Large marks show the end of the chosen turn, and grow paler with damage.</span>
        </figcaption>
        ${marks.length > 0 ? await panel(title, { chart }, origin, 'The log tells the same fight.') : html`<p>This fight has no map.</p>`}
        ${originNote(origin)}
      </figure>
      <div class="card log" tabindex="0" role="region" aria-label="Log">
        ${turnsOf(result).map(
          ({ turn, title, lines }) =>
            html`<section id="turn-${turn}">
              <h3>${title}</h3>
              ${lines.map(sentence)}
            </section>`,
        )}
        <section><strong>${resultSentences(result)}</strong></section>
      </div>
    </div>`;
  return page(title, main, { style, script: 'replay' });
}

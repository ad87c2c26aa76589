/** One fight as an offline page: how it was won, the map beside the log, and the roster. */
import { replayWords } from '../analysis/commands.js';
import { damageBy } from '../analysis/replay-roster.js';
import type { ReplayResult } from '../analysis/results.js';
import { sideNames } from '../analysis/side-names.js';
import { slugOf } from './charts/saved.js';
import { page } from './page/document.js';
import { originNote } from './page/figure.js';
import { html, jsonScript, type Markup } from './page/markup.js';
import { inLanes } from './replay/lanes.js';
import { logOf } from './replay/log.js';
import { drawTurn } from './replay/map.js';
import { rostersOf } from './replay/roster.js';
import type { PageData } from './replay/scene.js';
import { REPLAY_STYLE } from './replay/style.js';
import { replayTitle } from './story.js';

/** Of the picture that shows until the script has measured the page. */
const MAP_WIDTH = 700;

function mapOf(result: ReplayResult, command: string[]): Markup {
  const { marks, shots, turns, rangeUnit, roster, seed, standIns } = result;
  const data: PageData = {
    ...inLanes(marks, shots),
    ...{ turns, rangeUnit, sides: sideNames(result) },
    labels: roster.map(({ name, label }) => [name, label]),
    heading: [replayTitle(result), `One fight, seed ${seed}.${standIns.length > 0 ? ' Rests on stand-ins.' : ''}`],
    slug: slugOf(replayTitle(result)),
  };
  const [heaviest = turns] = damageBy(shots, ({ turn }) => turn).map(([turn]) => turn);
  return html`<figure>
    <div class="controls">
      <button type="button" name="previous" aria-keyshortcuts="ArrowLeft">← Previous</button>
      <input type="range" name="turn" aria-label="Turn" min="0" max="${turns}" value="${heaviest}" autocomplete="off" />
      <button type="button" name="next" aria-keyshortcuts="ArrowRight">Next →</button>
    </div>
    <div class="map">${drawTurn(data, { turn: heaviest, width: MAP_WIDTH })}</div>
    ${jsonScript(data)}
    <div class="tools save">
      <label><input type="checkbox" name="whole" /> Zoom out to the whole fight</label>
      <button type="button" name="save">Save this turn as SVG</button>
      <span class="aside">The arrow keys change the turn.</span>
    </div>
    ${originNote({ fights: 1, seed, standIns, command })}
  </figure>`;
}

/**
 * A replay for any page that has `REPLAY_STYLE` and the script `browser/replay.ts`, whenever it is put there.
 * `file` is the scenario as a reader would type it, and `skill` any --skill that was given.
 */
export function replayMarkup(
  result: ReplayResult,
  file: string,
  skill?: string,
  command = replayWords(file, result, skill),
): Markup {
  const [verdict, ...story] = result.story;
  return html`<shakedown-replay>
    <header>
      <p class="kicker">Shakedown replay · ${result.title}</p>
      <h1>${replayTitle(result)}</h1>
      <p class="verdict">${verdict}</p>
      <ul class="story">
        ${story.map((sentence) => html`<li>${sentence}</li>`)}
      </ul>
    </header>
    <div class="replay">${mapOf(result, command)} ${logOf(result)}</div>
    ${rostersOf(result)}
    <p class="aside">Conditions: ${result.conditions}. ${result.pilots}</p>
  </shakedown-replay>`;
}

/** `command` is for a fight that `replay` cannot repeat: the words that counted it. */
export function renderReplay(result: ReplayResult, file: string, skill?: string, command?: string[]): Promise<string> {
  const style = `body { max-width: 82rem; }${REPLAY_STYLE}`;
  return page(replayTitle(result), replayMarkup(result, file, skill, command), { style, script: 'replay' });
}

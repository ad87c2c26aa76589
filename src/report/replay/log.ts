/** A replay's log on its page: names in their sides' colours, and routine lines folded. */
import { damageBy, damageOf } from '../../analysis/replay-roster.js';
import type { ReplayResult } from '../../analysis/results.js';
import { sideNames } from '../../analysis/side-names.js';
import type { ReplayLine } from '../../core/trace.js';
import { counted } from '../../stats/format.js';
import { type Content, html, type Markup } from '../page/markup.js';
import { resultSentences, turnsOf } from '../story.js';

/** Colours the ships that a sentence names, and a side that opens it. A ship loses its side's name unless it has a twin. */
function colouring(result: ReplayResult): (text: string) => Content[] {
  const sides = sideNames(result);
  const sideOf = new Map([
    ...sides.map((name, side) => [name, side] as const),
    ...result.roster.map(({ name, side }) => [name, side] as const),
  ]);
  const twinned = (label: string): boolean => result.roster.filter((ship) => ship.label === label).length > 1;
  const short = new Map(result.roster.map(({ name, label }) => [name, twinned(label) ? name : label]));
  const patterns = [...sideOf.keys()]
    .sort((a, b) => b.length - a.length)
    // A fleet may be called "a" or "damage", so its bare name is taken for the fleet only where it must be.
    .map((name) => (sides.includes(name) ? '^' : '') + name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  const names = new RegExp(`(?<![\\p{L}\\p{N}])(${patterns.join('|')})(?![\\p{L}\\p{N}])`, 'u');
  return (text) =>
    text
      .split(names)
      .map((part, index) =>
        index % 2 === 0 ? part : html`<b class="side-${sideOf.get(part)}">${short.get(part) ?? part}</b>`,
      );
}

/** A sentence for each ship that took damage or went out in the turn: how much, and from whom. */
function tollOf({ shots, roster }: ReplayResult, turn: number): string[] {
  const hits = shots.filter((shot) => shot.turn === turn && shot.damage > 0);
  return roster.flatMap(({ name, out, fate }) => {
    const taken = hits.filter(({ target }) => target === name);
    const sources = damageBy(taken, ({ by, weapon }) => (by === null || by === name ? weapon : by));
    const from = sources.map(([source, damage]) => (sources.length > 1 ? `${source} (${damage})` : source));
    const news = [
      taken.length > 0 && `takes ${damageOf(taken)} from ${from.join(', ')}`,
      out === turn && (fate ?? 'is lost'),
    ].filter(Boolean);
    return news.length > 0 ? [`${name} ${news.join(', and ')}.`] : [];
  });
}

export function logOf(result: ReplayResult): Markup {
  const coloured = colouring(result);
  const sentence = ({ text, dice, routine }: ReplayLine): Markup => {
    const parts = coloured(text);
    // A line that names nobody carries on from the one before.
    const classes = [routine && 'routine', parts.length === 1 && 'follows'].filter(Boolean).join(' ');
    return html`<p class="${classes}">${parts}${dice.map((die) => html` <span class="die">${die}</span>`)}</p>`;
  };
  const turns = turnsOf(result).map(({ turn, title, lines }) => {
    const folded = lines.filter(({ routine }) => routine).length;
    const toll = tollOf(result, turn).map((text) => html`<li>${coloured(text)}</li>`);
    return html`<section id="turn-${turn}" data-turn="${turn}">
      <h3>${title} ${folded > 0 && html`<small class="folded">${counted(folded, 'routine line')} folded</small>`}</h3>
      ${
        toll.length > 0 &&
        html`<ul class="toll">
          ${toll}
        </ul>`
      }
      ${lines.map(sentence)}
    </section>`;
  });
  return html`<div class="card telling">
    <div class="telling-head">
      <h2>Log</h2>
      <label><input type="checkbox" name="routine" /> Show routine lines and every die</label>
    </div>
    <div class="log" tabindex="0" role="region" aria-label="Log">
      ${turns}
      <section><strong>${resultSentences(result)}</strong></section>
    </div>
  </div>`;
}

import { INK, MUTED } from '../charts/common.js';
import { TONES } from './status.js';

export const STYLE = `
:root { --ink: ${INK}; --muted: ${MUTED}; --line: #dbe1e7; --paper: #f5f6f8; --link: #005a8f; color-scheme: only light; }
* { box-sizing: border-box; }
body {
  margin: 0 auto; max-width: 66rem; padding: 1.5rem 1.5rem 3rem; color: var(--ink); background: var(--paper);
  font: 1rem/1.5 system-ui, -apple-system, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif; overflow-wrap: break-word;
}
h1, h2, h3, h4 { line-height: 1.25; break-after: avoid; }
h1 { margin: 0 0 0.75rem; font-size: 1.85rem; }
h2 { margin: 2.5rem 0 0.75rem; padding-bottom: 0.4rem; border-bottom: 2px solid var(--ink); font-size: 1.5rem; }
h2.game { margin-top: 3.5rem; border-bottom-width: 4px; font-size: 1.75rem; }
h3.topic-title { margin: 2rem 0 0.75rem; padding-bottom: 0.3rem; border-bottom: 1px solid var(--ink); font-size: 1.35rem; }
h3 { margin: 1.25rem 0 0.5rem; font-size: 1.05rem; }
p { margin: 0.35rem 0; max-width: 54rem; }
a { color: var(--link); text-underline-offset: 0.15em; }
code { font: 0.92em ui-monospace, Menlo, Consolas, monospace; overflow-wrap: anywhere; }
.aside { color: var(--muted); font-size: 0.9rem; }
.kicker { color: var(--muted); font-size: 0.85rem; }
nav { display: flex; flex-wrap: wrap; gap: 0.25rem 1rem; margin-top: 1rem; font-size: 0.9rem; }
:target { scroll-margin-top: 5rem; }
section:target { scroll-margin-top: 1rem; }

figure, .card, .findings, .folds { border: 1px solid var(--line); border-radius: 8px; background: white; }
.findings, .findings ul, .calls { margin: 0; padding: 0; list-style: none; }
.findings > li { display: grid; grid-template-columns: 5.5rem minmax(0, 1fr); align-items: baseline; gap: 0.2rem 1rem; padding: 0.7rem 1.1rem; }
.findings > li + li { border-top: 1px solid var(--line); }
.findings p { margin: 0.15rem 0; }
.findings .aside { font-size: 0.85rem; }
.findings li li { margin: 0.2rem 0; font-size: 0.925rem; }
.findings .own li { margin-bottom: 0.5rem; font-size: 1rem; }
.findings .todo { margin: 0.1rem 0 0; }
.answer { border-top: 5px solid var(--ink); }
.answer h2 { margin: 0 0 0.4rem; padding: 0; border: 0; }
.answer p { max-width: none; margin: 0.15rem 0; }
.answer .lead { font-size: 1.2rem; font-weight: 600; }
.answer .onward { display: flex; flex-wrap: wrap; gap: 0.25rem 1.25rem; margin-top: 0.5rem; font-size: 0.9rem; }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr)); gap: 0.5rem; margin: 0.5rem 0 0.9rem; padding: 0; list-style: none; }
.tiles li { display: flex; flex-direction: column; align-items: start; gap: 0.2rem; padding: 0.5rem 0.7rem 0.65rem; border: 1px solid var(--line); border-radius: 6px; font-size: 0.875rem; line-height: 1.3; }
.tiles .decides { border-color: var(--ink); background: var(--paper); }
.tiles strong { font-size: 1.5rem; font-variant-numeric: tabular-nums; }
.tiles .badge { margin-top: auto; }
.topic { color: var(--muted); font-size: 0.9rem; font-weight: 600; }
.headline { font-weight: 600; }
.badge {
  display: inline-block; padding: 0 0.5rem; border: 1.5px solid; border-radius: 1rem;
  font-size: 0.8rem; font-weight: 600; white-space: nowrap;
}
.tag { padding: 0 0.3rem; border: 1px solid #d9c48a; border-radius: 3px; color: #5c4100; background: #fdf6e0; font-size: 0.72rem; font-weight: 400; white-space: nowrap; }
.calls li + li { margin-top: 0.6rem; }
.calls p { margin: 0; font-size: 0.9rem; }
.calls .aside { font-size: 0.8rem; }

.folds { margin: 0.75rem 0; }
.folds > .fold + .fold, .rules > .fold { border-top: 1px solid var(--line); }
.fold > summary {
  position: relative; display: flex; align-items: baseline; gap: 0.1rem 0.6rem; padding: 0.55rem 1.1rem 0.55rem 2rem;
  color: inherit; font-size: 0.95rem; list-style: none;
}
.fold > summary::-webkit-details-marker { display: none; }
.fold > summary::before {
  content: ''; position: absolute; top: 1.05rem; left: 0.9rem; width: 0.45rem; height: 0.45rem;
  border: solid var(--link); border-width: 0 2px 2px 0; rotate: -45deg;
}
.fold[open] > summary::before { rotate: 45deg; }
.fold > summary:hover { background: #eef5fa; }
.what { flex: 1; min-width: 0; }
.fold[open] > summary .what { font-weight: 600; }
.what small { margin-left: 0.3rem; color: var(--muted); font-weight: 400; }
.gist { max-width: 55%; color: var(--muted); font-size: 0.85rem; font-variant-numeric: tabular-nums; text-align: right; }
.fold > summary:has(> .about) { flex-wrap: wrap; }
.about { flex-basis: 100%; color: var(--muted); font-size: 0.8rem; line-height: 1.35; }
.unfolded { padding: 0 1.1rem 0.9rem; }
.unfolded > p, .panels > div > p { font-size: 0.9rem; }
.unfolded > figure, .unfolded > .small > figure { margin: 0; padding: 0.4rem 0 0; border: 0; }

.colour { margin-top: 0.75rem; border-left: 5px solid; }
.colour.red { border-left-color: ${TONES.bad}; }
.colour.blue { border-left-color: ${TONES.playtest}; }
.colour.green { border-left-color: ${TONES.good}; }
.card.colour { padding-block: 0.7rem 0.5rem; }
.colour h3 { margin: 0 0 0.4rem; font-size: 1rem; }
.rules { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 21rem), 1fr)); gap: 0 2rem; }
.rules .fold > summary { padding: 0.25rem 0 0.25rem 1rem; font-size: 0.875rem; }
.rules .fold > summary::before { top: 0.68rem; left: 0; }
.rules .gist { font-size: 0.8rem; }
.rules .unfolded { padding: 0 0 0.6rem 1rem; }
td .badge { padding: 0; border: 0; font-size: inherit; }
${Object.entries(TONES)
  .map(([tone, colour]) => `.${tone} { color: ${colour}; }`)
  .join('\n')}

.figures, .panels { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, max(20rem, 40%)), 1fr)); gap: 1rem; }
.figures { margin-top: 0.75rem; }
.panels { gap: 0.5rem 2rem; margin-bottom: 0.5rem; }
.small .panels { grid-template-columns: repeat(auto-fill, minmax(min(100%, 17rem), 1fr)); gap: 1rem; }
.panels > .scroll:only-child, .panel + .panel + .scroll { grid-column: 1 / -1; }
figure, .card { display: flex; flex-direction: column; min-width: 0; margin: 0 0 1rem; padding: 1rem 1.1rem; }
.figures > figure { margin: 0; }
.figures > figure:has(.panel + .panel) { grid-column: 1 / -1; }
figcaption { margin-bottom: 0.6rem; }
figcaption span { display: block; color: var(--muted); font-size: 0.9rem; }
.panel-name { font-size: 0.9rem; font-weight: 600; }
.chart svg { display: block; max-width: 100%; height: auto; }
.save { display: flex; gap: 0.25rem; margin: 0; max-width: none; }
.save button { padding: 0.25rem 0.4rem; border: 0; color: var(--link); background: none; font: inherit; font-size: 0.75rem; cursor: pointer; }
.save button:hover { text-decoration: underline; }
summary { padding: 0.25rem 0; color: var(--link); font-size: 0.9rem; cursor: pointer; }
figure > details { margin: auto 0 0.25rem; }
.origin { padding-top: 0.35rem; border-top: 1px solid var(--line); color: var(--muted); font-size: 0.8rem; }
.origin p { margin: 0; }
.origin ul { margin: 0 0 0.2rem; padding-left: 1.2rem; }
.origin summary { padding: 0; color: inherit; font-size: inherit; }
.origin code { user-select: all; }

.scroll { overflow-x: auto; margin-bottom: 0.5rem; }
table { width: 100%; border-collapse: collapse; font-size: 0.875rem; font-variant-numeric: tabular-nums; }
th, td { padding: 0.35rem 0.4rem; text-align: left; vertical-align: top; }
th { color: var(--muted); font-weight: 600; vertical-align: bottom; }
td { border-top: 1px solid var(--line); }
.number { text-align: right; }
.number + .text { padding-left: 1rem; }
dl { columns: 22rem; column-gap: 2rem; font-size: 0.9rem; }
dl > div { break-inside: avoid; }
dt { font-weight: 600; }
dd { margin: 0 0 0.6rem; max-width: 48rem; }

#vg-tooltip-element {
  position: fixed; z-index: 1; visibility: hidden; max-width: min(24rem, 90vw); padding: 0.4rem; pointer-events: none;
  border: 1px solid var(--line); border-radius: 6px; background: white; box-shadow: 0 2px 10px #0003;
}
#vg-tooltip-element.visible { visibility: visible; }
#vg-tooltip-element td { padding: 0.1rem 0.3rem; border: 0; }
#vg-tooltip-element .key { color: var(--muted); }

@media screen and (max-width: 36rem) {
  body { padding: 1.25rem 0.6rem; }
  h1 { font-size: 1.55rem; }
  figure, .card, .findings > li { padding: 0.75rem 0.65rem; }
  .findings > li { grid-template-columns: minmax(0, 1fr); }
  .answer h2 { font-size: 1.25rem; }
  .answer .lead { font-size: 1.05rem; }
  .tiles { grid-template-columns: minmax(0, 1fr); gap: 0.25rem; }
  .tiles li { flex-direction: row; align-items: center; gap: 0.6rem; padding: 0.3rem 0.5rem; }
  .tiles strong { flex: none; min-width: 5.2rem; max-width: 50%; font-size: 1.05rem; }
  .tiles .badge { margin: 0 0 0 auto; }
  .fold > summary { flex-wrap: wrap; padding-right: 0.65rem; }
  .what, .gist { flex-basis: 100%; max-width: none; text-align: left; }
  .unfolded { padding-inline: 0.5rem; }
  table { font-size: 0.8rem; }
  th, td { padding-inline: 0.25rem; }
}
@media print {
  html { font-size: 9.5pt; }
  body { padding: 0; background: white; }
  nav, .save, .onward, #vg-tooltip-element, .fold > summary::before { display: none; }
  details::details-content { content-visibility: visible; }
  .fold > summary { padding-left: 1.1rem; break-inside: avoid; }
  summary, figcaption { break-after: avoid; break-inside: avoid; }
  h2 { margin-top: 1.5rem; }
  a { color: inherit; text-decoration: none; }
  figure, .card { display: block; }
  .panel, .answer, .origin, .findings > li, tr { break-inside: avoid; }
  .scroll { overflow: visible; }
}
`;

import { INK, MUTED } from '../charts/common.js';
import { TONES } from './status.js';

export const STYLE = `
:root { --ink: ${INK}; --muted: ${MUTED}; --line: #dbe1e7; --paper: #f5f6f8; --link: #005a8f; color-scheme: only light; }
* { box-sizing: border-box; }
body {
  margin: 0 auto; max-width: 66rem; padding: 2.5rem 1.5rem; color: var(--ink); background: var(--paper);
  font: 1rem/1.5 system-ui, -apple-system, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif; overflow-wrap: break-word;
}
h1, h2, h3, h4 { line-height: 1.25; break-after: avoid; }
h1 { margin: 0.2rem 0 0.5rem; font-size: 2rem; }
h2 { margin: 3rem 0 1rem; padding-bottom: 0.4rem; border-bottom: 2px solid var(--ink); font-size: 1.5rem; }
h3 { margin: 2rem 0 0.75rem; font-size: 1.2rem; }
h4 { margin: 1.75rem 0 0.25rem; font-size: 1.05rem; }
p { margin: 0.35rem 0; max-width: 48rem; }
a { color: var(--link); text-underline-offset: 0.15em; }
code { font: 0.92em ui-monospace, Menlo, Consolas, monospace; overflow-wrap: anywhere; }
.aside { color: var(--muted); font-size: 0.9rem; }
.kicker { color: var(--muted); font-size: 0.8rem; letter-spacing: 0.08em; text-transform: uppercase; }
nav { display: flex; flex-wrap: wrap; gap: 0.25rem 1.25rem; margin-top: 0.75rem; }
header + section > h2 { margin-top: 2rem; }

figure, .card, .findings { border: 1px solid var(--line); border-radius: 8px; background: white; }
.findings { margin: 0; padding: 0; list-style: none; }
.findings > li { display: grid; grid-template-columns: 8.5rem minmax(0, 1fr); gap: 0.25rem 1rem; padding: 0.9rem 1.1rem; }
.findings > li + li { border-top: 1px solid var(--line); }
.findings p:first-child { margin-top: 0; font-weight: 600; }
.findings p:last-child { margin-bottom: 0; }
.badge {
  align-self: start; justify-self: start; padding: 0.05rem 0.6rem; border: 1.5px solid; border-radius: 1rem;
  font-size: 0.85rem; font-weight: 600; white-space: nowrap;
}
td .badge { padding: 0; border: 0; font-size: inherit; }
${Object.entries(TONES)
  .map(([tone, colour]) => `.${tone} { color: ${colour}; }`)
  .join('\n')}

.figures, .panels { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 24rem), 1fr)); gap: 1rem; }
.figures { margin-top: 0.75rem; }
.panels { gap: 0.75rem 2rem; margin-bottom: 0.5rem; }
.small .panels { grid-template-columns: repeat(auto-fill, minmax(min(100%, 18.5rem), 1fr)); gap: 1rem; }
.panels > .scroll:only-child { grid-column: 1 / -1; }
figure, .card { display: flex; flex-direction: column; min-width: 0; margin: 0 0 1rem; padding: 1rem 1.1rem; }
.figures > figure { margin: 0; }
figcaption { margin-bottom: 0.6rem; }
figcaption span { display: block; color: var(--muted); font-size: 0.9rem; }
.panel-name { font-size: 0.9rem; font-weight: 600; }
.chart svg { display: block; max-width: 100%; height: auto; }
.save { display: flex; justify-content: end; gap: 0.25rem; margin: 0; max-width: none; }
.save button { padding: 0.25rem 0.4rem; border: 0; color: var(--link); background: none; font: inherit; font-size: 0.75rem; cursor: pointer; }
.save button:hover { text-decoration: underline; }
summary { padding: 0.25rem 0; color: var(--link); font-size: 0.9rem; cursor: pointer; }
figure > details { margin: auto 0 0.25rem; }
.origin { padding-top: 0.35rem; border-top: 1px solid var(--line); color: var(--muted); font-size: 0.8rem; }
.origin p { margin: 0; }
.origin ul { margin: 0 0 0.2rem; padding-left: 1.2rem; }
.origin code { user-select: all; }

.scroll { overflow-x: auto; margin-bottom: 0.5rem; }
table { width: 100%; border-collapse: collapse; font-size: 0.875rem; font-variant-numeric: tabular-nums; }
th, td { padding: 0.35rem 0.4rem; text-align: left; vertical-align: top; }
th { color: var(--muted); font-weight: 600; vertical-align: bottom; }
td { border-top: 1px solid var(--line); }
.number { text-align: right; }
.number + .text { padding-left: 1rem; }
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
  table { font-size: 0.8rem; }
  th, td { padding-inline: 0.25rem; }
}
@media print {
  html { font-size: 9.5pt; }
  body { padding: 0; background: white; }
  nav, .save, .onward, #vg-tooltip-element { display: none; }
  details::details-content { content-visibility: visible; }
  .figures > figure, .panel, .findings > li, tr { break-inside: avoid; }
  .scroll { overflow: visible; }
}
`;

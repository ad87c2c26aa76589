/** For pages that are printed and written on. Nothing depends on colour, or on a printer's drawing backgrounds. */
export const STYLE = `
:root { color-scheme: only light; }
* { box-sizing: border-box; }
body {
  max-width: 62rem; margin: auto; padding: 1.25rem 0.75rem; color: #000; background: white; overflow-wrap: anywhere;
  font: 1rem/1.4 system-ui, -apple-system, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif;
}
h1, h2, h3 { line-height: 1.2; break-after: avoid; }
h1 { margin: 0 0 0.4rem; font-size: 1.7rem; }
h2 { margin: 1.1rem 0 0.5rem; padding-bottom: 0.15rem; border-bottom: 2px solid; font-size: 1.2rem; }
h3 { margin: 0; font-size: 1.05rem; }
p, ul { margin: 0.35rem 0; }
ul { padding-left: 1.2rem; }
small, .aside { color: #444; font-size: 0.8rem; font-weight: 400; }
pre { margin: 0.4rem 0; padding: 0.5rem; border: 1px solid #888; font-size: 0.85rem; white-space: pre-wrap; user-select: all; }
table { border-collapse: collapse; }
.columns { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, max(21rem, 45%)), 1fr)); grid-auto-flow: dense; gap: 0.6rem; }
pre span, code { display: inline-block; max-width: 100%; }

.sheet { display: flex; flex-direction: column; gap: 0.3rem; min-width: 0; padding: 0.5rem; border: 1.5px solid; border-radius: 5px; font-size: 0.85rem; break-inside: avoid; }
.sheet.wide { grid-column: 1 / -1; }
.sheet p { margin: 0; }
.sheet header { display: flex; gap: 0.5rem; align-items: baseline; justify-content: space-between; }
.sheet header b { white-space: nowrap; }
.facts, .tracks, .mounts, .plain { display: flex; flex-wrap: wrap; gap: 0.2rem 0.8rem; }
.mounts { gap: 0.2rem 0.4rem; }
.row { display: flex; gap: 0.3rem; align-items: center; }
.row small { white-space: nowrap; }
.boxes { display: inline-flex; flex-wrap: wrap; padding: 0 1px 1px 0; vertical-align: middle; }
.row + .row { margin-top: -1px; }
.boxes i { width: 1.35rem; height: 1.35rem; margin: 0 -1px -1px 0; border: 1px solid; font-size: 0.8rem; font-style: normal; line-height: 1.25rem; text-align: center; white-space: nowrap; }
.boxes.round i { margin: 0 1px 1px 0; border-radius: 50%; }
.boxes i.lost { font-size: 1.3rem; font-weight: 700; line-height: 1.15rem; }
.store .boxes i { width: 1rem; height: 1rem; }
.dense .boxes i { width: 0.95rem; height: 0.95rem; }
.systems { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.3rem 1rem; }
.wide .systems { grid-template-columns: repeat(auto-fill, minmax(min(100%, max(19rem, 45%)), 1fr)); }
.group, .plain { padding-top: 0.25rem; border-top: 1px solid #888; }
.group { display: flex; flex-wrap: wrap; gap: 0.1rem 0.5rem; align-content: flex-start; align-items: flex-start; justify-content: space-between; }
.group > p { flex-basis: 100%; font-size: 0.78rem; }
.plain > div { display: flex; flex-wrap: wrap; gap: 0.2rem 0.3rem; align-items: center; }
.mount { display: flex; flex-wrap: wrap; gap: 0.15rem 0.4rem; align-items: center; }
.dial { display: flex; flex-direction: column; align-items: center; font-size: 0.62rem; }
.dial svg { width: 2.3rem; height: 2.3rem; fill: white; stroke: black; stroke-width: 0.7; }
.dial .full { fill: #333; stroke: white; }
.dial .weak { fill: #bbb; }
.dial .rim { fill: none; }
.rolls { font-size: 0.75rem; line-height: 1.25; overflow-wrap: normal; }
.rolls th, .rolls td { padding: 0 0.3rem; border: 1px solid #999; text-align: center; }
.rolls th { font-weight: 400; text-align: left; }
.log { width: 100%; margin-top: auto; font-size: 0.7rem; table-layout: fixed; overflow-wrap: normal; }
.log th, .log td { padding: 0; border: 1px solid #888; font-weight: 400; }
.log td { height: 1.5rem; }
.log tr > :first-child { width: 3.4rem; }
.briefs { columns: 22rem; font-size: 0.85rem; }
.briefs p { margin: 0 0 0.35rem; break-inside: avoid; }

.lead { font-size: 1.1rem; }
.list { width: 100%; }
.list th, .list td { padding: 0.1rem 0.3rem; border-bottom: 1px solid #bbb; text-align: left; }
.list .number { text-align: right; }
.form { break-inside: avoid; }
.form table { width: 100%; table-layout: fixed; }
.form th, .form td { padding: 0.2rem 0.4rem; border: 1px solid; text-align: left; }
.form td { height: 2.3rem; }
.form .long { width: 28%; }

@page { margin: 11mm; }
@media print {
  html { font-size: 9.5pt; }
  body { max-width: none; padding: 0; }
  .screen { display: none; }
  .fresh { break-before: page; }
  .fresh > h2:first-child { margin-top: 0; }
}
`;

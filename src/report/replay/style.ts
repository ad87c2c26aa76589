import { SIDE_INKS } from './symbols.js';

/** What a replay needs beyond every page's styles. It touches nothing outside the replay. */
export const REPLAY_STYLE = `
shakedown-replay { display: block; }
shakedown-replay {
  & h1 { font-size: 1.5rem; margin-bottom: 0.5rem; }
  & h2 { margin: 1rem 0 0.25rem; padding: 0; border: 0; font-size: 1.15rem; }
  & b { font-weight: 600; }
  & .side-0 { color: ${SIDE_INKS[0]}; }
  & .side-1 { color: ${SIDE_INKS[1]}; font-style: italic; }
  & .verdict { max-width: none; font-size: 1.1rem; font-weight: 600; }
  & .story { columns: 30rem; column-gap: 2.5rem; margin: 0; padding-left: 1.1rem; font-size: 0.925rem; }
  & .story li { break-inside: avoid; }
  & .story li:last-child { color: var(--muted); }
  & .tools .aside { font-size: 0.75rem; }
  & .unbroken { white-space: nowrap; }
  & .replay { display: grid; grid-template-columns: minmax(0, 3fr) minmax(0, 2fr); gap: 0 1rem; margin-top: 0.75rem; }
  & .controls { display: none; flex-wrap: wrap; align-items: center; gap: 0.4rem 0.6rem; margin-bottom: 0.5rem; }
  & .controls button {
    min-height: 2.25rem; padding: 0 0.75rem; border: 1px solid var(--link); border-radius: 6px;
    color: var(--link); background: white; font: inherit; font-size: 0.9rem; cursor: pointer;
  }
  & .controls button[aria-disabled='true'] { border-color: var(--line); color: var(--muted); cursor: default; }
  & .controls [type='range'] { flex: 1; min-width: 4rem; }
  & label { font-size: 0.85rem; white-space: nowrap; }
  & .map > svg { display: block; max-width: 100%; height: auto; }
  & .tools { display: none; flex-wrap: wrap; align-items: center; gap: 0 1rem; }
  &:defined :is(.controls, .tools) { display: flex; }
  & .telling { padding: 0; }
  & .telling-head { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 0 1rem; padding: 0 1.1rem 0.5rem; border-bottom: 1px solid var(--line); }
  & .log { position: relative; flex: 1 1 0; min-height: 20rem; overflow-y: auto; font-size: 0.875rem; line-height: 1.4; }
  & .log section { padding: 0.5rem 1.1rem 0.5rem 0.85rem; border-left: 4px solid transparent; }
  & .log section:last-child { min-height: 50%; }
  & .log .shown { border-color: var(--ink); background: #f3f5f7; }
  & .log h3 { margin: 0 0 0.25rem; font-size: 1rem; }
  &:defined .log h3 { cursor: pointer; }
  & .toll { margin: 0 0 0.5rem; padding: 0.35rem 0.5rem 0.35rem 1.4rem; border: 1px solid var(--line); border-radius: 6px; background: white; }
  & .log p { margin: 0.2rem 0; }
  & .log .follows { margin: 0 0 0 1rem; }
  & .routine, & .folded { color: var(--muted); font-weight: 400; }
  & .telling:has(:checked) .folded, & .telling:not(:has(:checked)) :is(.routine, .die) { display: none; }
  & .die { display: inline-block; min-width: 1.4em; border: 1px solid var(--muted); border-radius: 3px; font-size: 0.75rem; text-align: center; }
  & .rosters { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 30rem), 1fr)); gap: 0 1rem; margin-top: 0.5rem; }
  & .rosters h3 { margin: 0; }
  & .rosters .card { overflow-x: auto; }
  & .rosters .scroll { overflow: visible; }
  @media screen and (max-width: 56rem) {
    & h1 { font-size: 1.2rem; }
    & .verdict { font-size: 1rem; }
    & .tools .aside { display: none; }
    & .replay { display: block; }
    & .log { flex: none; min-height: 0; max-height: 70vh; }
  }
  @media screen and (max-width: 36rem) {
    & tr { display: grid; grid-template-columns: minmax(0, 1fr) 3.2rem 3.4rem 7rem; }
    & th:last-child, & td:last-child:empty { display: none; }
    & td:last-child { grid-column: 1 / -1; padding-top: 0; border: 0; color: var(--muted); }
    & td:last-child::before { content: 'Damage to '; }
    & tr:has(.other) td:last-child::before { content: 'By '; }
    & td:first-child .unbroken { white-space: normal; }
  }
  @media print {
    & .replay { display: block; }
    & .log { flex: none; overflow: visible; }
    &:defined :is(.controls, .tools), & .telling-head label { display: none; }
  }
}
`;

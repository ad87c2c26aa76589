/** What a search for the strongest fleet found, as part of a page. */
import type { FoundFleet, OptimiseResult } from '../analysis/optimise/result.js';
import { causesTable, foundHeading, foundNotes, searchHeadline, searchNotes } from '../analysis/optimise/summary.js';
import { originNote } from './page/figure.js';
import { asides, fold, folds } from './page/fold.js';
import { html, type Markup, table } from './page/markup.js';

function fleetFold(fleet: FoundFleet, index: number): Markup {
  return fold(
    { title: foundHeading(fleet), open: index === 0 },
    html`${foundNotes(fleet).map((note) => html`<p>${note}</p>`)}
    ${fleet.causes.length > 0 && table(causesTable(fleet))}`,
  );
}

/** `command` is the words that repeat it. */
export function searchMarkup(result: OptimiseResult, command: string[]): Markup {
  const { fights, seed, standIns } = result;
  return html`<p class="headline">${searchHeadline(result)}</p>
    ${folds(result.fleets.map(fleetFold))} ${asides(searchNotes(result))}
    ${originNote({ fights, seed, standIns, command })}`;
}

/** The headline claims, each with its whole answer, at the top of the page. */
import type { ReadingResult } from '../../analysis/results.js';
import { rateTerms } from '../../analysis/side-names.js';
import { type Answer, answersOf } from '../answers.js';
import { figureOf } from '../claim-words.js';
import { tags } from '../page/fold.js';
import { type Content, html, type Markup } from '../page/markup.js';
import { badge, VERDICTS } from '../page/status.js';
import { ruleAnchors } from './board.js';
import { entriesOf, type Part, standInMarks } from './section.js';

function tile(reading: ReadingResult): Markup {
  return html`<li class="${reading.default && 'decides'}">
    <strong>${figureOf(reading)}</strong>
    <span>${reading.name}${rateTerms(reading)}</span>
    ${badge(VERDICTS[reading.verdict])}
  </li>`;
}

function card({ claim, verdict, readings, price }: Answer, anchors: Map<unknown, string>): Markup {
  const [advice, ...sentences] = price?.sentences ?? [];
  const rest = claim.readings.length - readings.length;
  return html`<article class="card answer">
    <p class="kicker">The claim${claim.source !== undefined && `, from ${claim.source}`}</p>
    <h2>“${claim.says}”</h2>
    <p class="lead">${verdict}${tags(standInMarks(claim.standIns))}</p>
    ${
      readings.length > 1 &&
      html`<ul class="tiles">
        ${readings.map(tile)}
      </ul>`
    }
    ${price && html`<p class="lead">${advice}</p>`} ${claim.note !== undefined && html`<p>${claim.note}</p>`}
    ${price && html`<p>${sentences.join(' ')}</p>`}
    <p class="onward">
      <a href="#${anchors.get(claim)}">The claim's evidence${rest > 0 && ', and its other readings'}</a>
      ${price && html`<a href="#${anchors.get(price.from)}">The price's evidence</a>`}
    </p>
  </article>`;
}

export function answerCards(part: Part): Content {
  const entries = [
    ...entriesOf(part, 'claim', ({ claims }) => claims?.claims),
    ...entriesOf(part, 'price', ({ prices }) => prices),
  ];
  const anchors = new Map<unknown, string>([
    ...entries.map(({ item, id }) => [item, id] as const),
    ...ruleAnchors(part),
  ]);
  return answersOf(part).map((answer) => card(answer, anchors));
}

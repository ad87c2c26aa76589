/** The report as one offline page: the answers first, then each game's evidence, topic by topic. */
import type { Report } from '../analysis/results.js';
import { type ChartFile, chartFiles } from './charts/files.js';
import { counted } from '../stats/format.js';
import { page } from './page/document.js';
import { tags } from './page/fold.js';
import { type Content, html, type Markup } from './page/markup.js';
import { badge } from './page/status.js';
import { currencyIn } from './currency.js';
import { partsOf } from './parts.js';
import { pilotsIn } from './pilots.js';
import { answerCards } from './sections/answers.js';
import { board } from './sections/board.js';
import { claims } from './sections/claims.js';
import { comparison } from './sections/comparison.js';
import { designs } from './sections/designs.js';
import { glossary } from './sections/glossary.js';
import { losses } from './sections/losses.js';
import { matchups } from './sections/matrix.js';
import { priceLists } from './sections/price-list.js';
import { prices } from './sections/prices.js';
import { ranges } from './sections/ranges.js';
import { sample } from './sections/sample.js';
import type { Summary, Finding, Part, Section } from './sections/section.js';
import { sweeps } from './sections/sweeps.js';
import { warnings } from './sections/warnings.js';
import { wins } from './sections/wins.js';

/** In reading order, both among the verdicts and in the evidence. Each game has its own of the middle ones. */
const OPENING: Section[] = [comparison];
const OF_A_GAME: Section[] = [
  board,
  prices,
  priceLists,
  claims,
  ranges,
  wins,
  sweeps,
  matchups,
  losses,
  sample,
  designs,
];
const CLOSING: Section[] = [warnings, glossary];
/** Keeps the verdicts to about a screen. */
const MOST_FINDINGS = 3;

/** A section, as one part of the report fills it. */
interface Topic {
  id: string;
  label: string;
  title: string;
  summaries: Summary[];
  body: Markup;
}

async function topicsOf(sections: Section[], part: Part): Promise<Topic[]> {
  const topics: Topic[] = [];
  for (const section of sections) {
    const { label, title } = section;
    const [summaries, body] = [section.summaries?.(part) ?? [], html`${await section.evidence(part)}`];
    topics.push({ id: (part.anchors ?? '') + section.id, label, title, summaries, body });
  }
  return topics;
}

function hasBody({ body }: Topic): boolean {
  return body.source.trim() !== '';
}

function findingItem({ status, before, name, anchor, text, marks = [], todo }: Finding): Markup {
  const [first, ...rest] = todo?.split(/(?<=\.) /) ?? [];
  return html`<li>
    ${status && badge(status)} ${before}<a href="#${anchor}">${name}</a>${text}${tags(marks)}
    ${Boolean(todo) && html`<p class="todo"><strong>${first}</strong> ${rest.join(' ')}</p>`}
  </li>`;
}

function summaryItem({ id, label }: Topic, { own, headline, findings, caveat }: Summary): Markup {
  const shown = own ? findings : findings.slice(0, MOST_FINDINGS);
  const more = findings.length - shown.length;
  return html`<li class="${own === true && 'own'}">
    <a class="topic" href="#${id}">${label}</a>
    <div>
      ${headline !== undefined && html`<p class="headline">${headline}</p>`}
      ${
        findings.length > 0 &&
        html`<ul>
          ${shown.map(findingItem)} ${more > 0 && html`<li class="aside"><a href="#${id}">and ${more} more</a></li>`}
        </ul>`
      }
      ${caveat !== undefined && html`<p class="aside">${caveat}</p>`}
    </div>
  </li>`;
}

function verdictsOf(topics: Topic[], own = false): Markup[] {
  return topics.flatMap((topic) =>
    topic.summaries.filter((summary) => Boolean(summary.own) === own).map((summary) => summaryItem(topic, summary)),
  );
}

function verdictList(items: Markup[]): Content {
  return (
    items.length > 0 &&
    html`<ul class="findings">
      ${items}
    </ul>`
  );
}

/** `nested` when it stands under its game's heading. */
function evidenceOf(topics: Topic[], nested = false): Content {
  return topics
    .filter(hasBody)
    .map(
      ({ id, title, body }) =>
        html`<section id="${id}">
          ${nested ? html`<h3 class="topic-title">${title}</h3>` : html`<h2>${title}</h2>`} ${body}
        </section>`,
    );
}

function scope({ scenarios }: Report): string {
  const files = scenarios.map(({ file }) => file).filter((file) => file !== '');
  const builtIn = scenarios.some(({ file, claims }) => file === '' && claims);
  const own = files.length === 1 ? files : files.length > 1 ? [counted(files.length, 'scenario')] : [];
  return ['Shakedown', ...own, ...(builtIn ? ['built-in claims'] : [])].join(' · ');
}

/** The page, and each of its charts as files. The same report always gives the same bytes. */
export async function renderReport(report: Report): Promise<{ page: string; charts: ChartFile[] }> {
  const parts = partsOf(report);
  const opening = await topicsOf(OPENING, report);
  const games: { id: string; title: string; topics: Topic[] }[] = [];
  for (const part of parts)
    games.push({ id: `${part.anchors ?? ''}game`, title: part.title, topics: await topicsOf(OF_A_GAME, part) });
  const closing = await topicsOf(CLOSING, report);
  const [first, ...others] = games;

  const verdicts = [
    ...verdictsOf(opening),
    ...games.flatMap(({ topics }) => verdictsOf(topics, true)),
    ...verdictsOf([...first.topics, ...closing]),
  ];
  const links = [
    ...[...opening, ...first.topics].filter(hasBody),
    ...others.map(({ id, title }) => ({ id, label: title })),
    ...closing.filter(hasBody),
  ];
  const evidence =
    others.length === 0
      ? evidenceOf(first.topics)
      : games.map(
          (game) =>
            html`<section id="${game.id}">
              <h2 class="game">${game.title}</h2>
              ${game !== first && verdictList(verdictsOf(game.topics))} ${evidenceOf(game.topics, true)}
            </section>`,
        );
  const title = report.scenarios.length === 1 ? report.scenarios[0].title : 'Balance report';
  const notes = [pilotsIn(report) ?? [], currencyIn(report) ?? []].flat();
  const main = html`<header>
      <p class="kicker">${scope(report)}</p>
      <h1>${title}</h1>
    </header>
    <section id="verdicts" aria-label="Verdicts">
      ${parts.map(answerCards)}
      ${verdictList(verdicts) || html`<p>No claim was tested and no engagement was fought.</p>`}
      ${notes.length > 0 && html`<p class="aside">${notes.join(' ')}</p>`}
    </section>
    <nav aria-label="Evidence">${links.map(({ id, label }) => html`<a href="#${id}">${label}</a>`)}</nav>
    ${evidenceOf(opening)} ${evidence} ${evidenceOf(closing)}`;
  return { page: await page(title, main), charts: chartFiles(main.charts) };
}

/** One game's verdicts and evidence, for a page that has a frame of its own. */
export async function renderFindings(part: Part): Promise<Markup> {
  const topics = await topicsOf(OF_A_GAME, part);
  const notes = [pilotsIn(part) ?? [], currencyIn(part) ?? []].flat();
  return html`${answerCards(part)} ${verdictList([...verdictsOf(topics, true), ...verdictsOf(topics)])}
  ${topics.filter(hasBody).map(({ id, body }) => html`<div class="evidence" id="${id}">${body}</div>`)}
  ${notes.length > 0 && html`<p class="aside">${notes.join(' ')}</p>`}`;
}

export async function renderHtml(report: Report): Promise<string> {
  return (await renderReport(report)).page;
}

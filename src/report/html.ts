/** The report as one offline page: the verdicts first, then the evidence, topic by topic. */
import type { Report } from '../analysis/results.js';
import { type ChartFile, chartFiles } from './charts/files.js';
import { counted } from '../stats/format.js';
import { page } from './page/document.js';
import { tags } from './page/fold.js';
import { type Content, html, type Markup } from './page/markup.js';
import { badge } from './page/status.js';
import { currencyIn } from './currency.js';
import { pilotsIn } from './pilots.js';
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
import type { Summary, Finding, Section } from './sections/section.js';
import { sweeps } from './sections/sweeps.js';
import { warnings } from './sections/warnings.js';
import { wins } from './sections/wins.js';

/** In reading order, both among the verdicts and in the evidence. */
const SECTIONS: Section[] = [
  ...[comparison, board, prices, priceLists, claims, ranges, wins, sweeps, matchups],
  ...[losses, sample, designs, warnings, glossary],
];
/** Keeps the verdicts to about a screen. */
const MOST_FINDINGS = 3;

function findingItem({ status, before, name, anchor, text, marks = [] }: Finding): Markup {
  return html`<li>${status && badge(status)} ${before}<a href="#${anchor}">${name}</a>${text}${tags(marks)}</li>`;
}

function summaryItem({ id, label }: Section, { headline, findings, caveat }: Summary): Markup {
  const more = findings.length - MOST_FINDINGS;
  return html`<li>
    <a class="topic" href="#${id}">${label}</a>
    <div>
      ${headline !== undefined && html`<p class="headline">${headline}</p>`}
      ${
        findings.length > 0 &&
        html`<ul>
          ${findings.slice(0, MOST_FINDINGS).map(findingItem)}
          ${more > 0 && html`<li class="aside"><a href="#${id}">and ${more} more</a></li>`}
        </ul>`
      }
      ${caveat !== undefined && html`<p class="aside">${caveat}</p>`}
    </div>
  </li>`;
}

function verdicts(report: Report): Content {
  const items = SECTIONS.flatMap((section) =>
    (section.summaries?.(report) ?? []).map((summary) => summaryItem(section, summary)),
  );
  if (items.length === 0) return html`<p>No claim was tested and no engagement was fought.</p>`;
  return html`<ul class="findings">
    ${items}
  </ul>`;
}

function scope({ scenarios }: Report): string {
  const files = scenarios.map(({ file }) => file).filter((file) => file !== '');
  const builtIn = scenarios.some(({ file, claims }) => file === '' && claims);
  const own = files.length === 1 ? files : files.length > 1 ? [counted(files.length, 'scenario')] : [];
  return ['Shakedown', ...own, ...(builtIn ? ['built-in claims'] : [])].join(' · ');
}

/** The page, and each of its charts as files. The same report always gives the same bytes. */
export async function renderReport(report: Report): Promise<{ page: string; charts: ChartFile[] }> {
  const parts: (Section & { body: Markup })[] = [];
  for (const section of SECTIONS) {
    const body = html`${await section.evidence(report)}`;
    if (body.source.trim() !== '') parts.push({ ...section, body });
  }
  const title = report.scenarios.length === 1 ? report.scenarios[0].title : 'Balance report';
  const notes = [pilotsIn(report) ?? [], currencyIn(report) ?? []].flat();
  const main = html`<header>
      <p class="kicker">${scope(report)}</p>
      <h1>${title}</h1>
      ${notes.length > 0 && html`<p class="aside">${notes.join(' ')}</p>`}
    </header>
    <section id="verdicts" aria-label="Verdicts">${verdicts(report)}</section>
    <nav aria-label="Evidence">${parts.map(({ id, label }) => html`<a href="#${id}">${label}</a>`)}</nav>
    ${parts.map(
      ({ id, title, body }) =>
        html`<section id="${id}">
          <h2>${title}</h2>
          ${body}
        </section>`,
    )}`;
  return { page: await page(title, main), charts: chartFiles(main.charts) };
}

export async function renderHtml(report: Report): Promise<string> {
  return (await renderReport(report)).page;
}

/** The report as one offline page: the verdicts first, then each scenario's evidence. */
import type { Report, ScenarioReport } from '../analysis/results.js';
import { type ChartFile, chartFiles } from './charts/saved.js';
import { counted } from './format.js';
import { page } from './page/document.js';
import { type Content, html, type Markup } from './page/markup.js';
import { badge } from './page/status.js';
import { claims } from './sections/claims.js';
import { designs } from './sections/designs.js';
import { engagements } from './sections/engagements.js';
import { matchups } from './sections/matrix.js';
import { prices } from './sections/prices.js';
import { ranges } from './sections/ranges.js';
import type { Finding, Section } from './sections/section.js';
import { sweeps } from './sections/sweeps.js';
import { warnings } from './sections/warnings.js';

/** In reading order, both among the verdicts and in the evidence. */
const SECTIONS: Section[] = [prices, claims, engagements, sweeps, matchups, ranges, designs, warnings];

const GLOSSARY = Object.entries({
  Intervals:
    'A range in brackets is a 95% interval. It measures the luck of the dice and nothing else: other tactics, ' +
    'fleets or tables can move a result much further.',
  Claims:
    'A claim holds when its whole interval is inside the tolerance, fails when it is wholly outside, and is ' +
    'undecided otherwise. Where its words have rival readings, the first decides and all are shown.',
  Engagements:
    'A fleet is called ahead only when the two intervals do not overlap. A timeout is a fight that reached the ' +
    'turn limit with no result, and is counted apart from draws.',
  'Stand-ins': 'A stand-in is a number that Shakedown had to invent because the rules give none.',
});

interface Chapter {
  scenario: ScenarioReport;
  id: string;
  findings: Finding[];
  parts: { id: string; title: string; body: Markup }[];
}

async function chapterOf(scenario: ScenarioReport, index: number): Promise<Chapter> {
  const chapter: Chapter = { scenario, id: `scenario-${index + 1}`, findings: [], parts: [] };
  for (const section of SECTIONS) {
    const id = `${chapter.id}-${section.id}`;
    chapter.findings.push(...(section.findings?.(scenario, id) ?? []));
    const body = html`${await section.evidence(scenario, id)}`;
    if (body.source !== '') chapter.parts.push({ id, title: section.title, body });
  }
  return chapter;
}

function findingItem({ status, headline, text, asides, anchor }: Finding): Markup {
  return html`<li>
    ${badge(status)}
    <div>
      <p>${headline}</p>
      <p>${text}</p>
      <p class="aside">${asides.join(' ')} <a class="onward" href="#${anchor}">See the evidence</a></p>
    </div>
  </li>`;
}

function verdicts(chapters: Chapter[]): Content {
  const judged = chapters.filter(({ findings }) => findings.length > 0);
  if (judged.length === 0) return html`<p>No claim was tested and no engagement was fought.</p>`;
  return judged.map(
    ({ scenario, findings }) =>
      html`${chapters.length > 1 && html`<h3>${scenario.title}</h3>`}
        <ul class="findings">
          ${findings.map(findingItem)}
        </ul>`,
  );
}

function links(targets: { id: string; title: string }[]): Markup {
  return html`<nav>${targets.map(({ id, title }) => html`<a href="#${id}">${title}</a>`)}</nav>`;
}

function evidence({ id, scenario, parts }: Chapter, alone: boolean): Markup {
  return html`<section id="${id}">
    <h2>Evidence${!alone && `: ${scenario.title}`}</h2>
    ${!alone && parts.length > 1 && links(parts)}
    ${parts.map(
      (part) =>
        html`<h3 id="${part.id}">${part.title}</h3>
          ${part.body}`,
    )}
  </section>`;
}

function scope({ scenarios }: Report): string {
  const fought = scenarios.flatMap(({ run }) => run?.engagements ?? []);
  const tested = scenarios.flatMap((scenario) => scenario.claims?.claims ?? []);
  const fights = fought.reduce((sum, engagement) => sum + engagement.fights, 0);
  return [
    ...(tested.length > 0 ? [counted(tested.length, 'claim')] : []),
    ...(fights > 0 ? [`${counted(fights, 'fight')} in ${counted(fought.length, 'engagement')}`] : []),
  ].join(' · ');
}

async function compose(report: Report): Promise<{ title: string; main: Markup }> {
  const chapters = await Promise.all(report.scenarios.map(chapterOf));
  const shown = chapters.filter(({ parts }) => parts.length > 0);
  const alone = chapters.length === 1;
  const title = alone ? report.scenarios[0].title : 'Balance report';
  const contents = alone ? chapters[0].parts : shown.map(({ id, scenario }) => ({ id, title: scenario.title }));
  const main = html`<header>
      <p class="kicker">Shakedown</p>
      <h1>${title}</h1>
      <p class="aside">${scope(report)}</p>
      ${links([...contents, { id: 'glossary', title: 'How to read this' }])}
    </header>
    <section id="verdicts">
      <h2>Verdicts</h2>
      ${verdicts(chapters)}
    </section>
    ${shown.map((chapter) => evidence(chapter, alone))}
    <section id="glossary">
      <h2>How to read this</h2>
      <dl>
        ${GLOSSARY.map(
          ([term, meaning]) =>
            html`<dt>${term}</dt>
              <dd>${meaning}</dd>`,
        )}
      </dl>
    </section>`;
  return { title, main };
}

/** The page, and each of its charts as files. The same report always gives the same bytes. */
export async function renderReport(report: Report): Promise<{ page: string; charts: ChartFile[] }> {
  const { title, main } = await compose(report);
  return { page: await page(title, main), charts: chartFiles(main.charts) };
}

export async function renderHtml(report: Report): Promise<string> {
  return (await renderReport(report)).page;
}

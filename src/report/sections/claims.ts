import type { ClaimResult, ReadingResult, ScenarioReport } from '../../analysis/results.js';
import { type MeasuredReading, readingsChart } from '../charts/readings.js';
import { formatCount, formatEstimate } from '../format.js';
import { figure, type Origin, originNote } from '../page/figure.js';
import { type Content, html, type Markup } from '../page/markup.js';
import { badge, VERDICTS } from '../page/status.js';
import { onFile, type Section, standInAsides } from './section.js';

function isMeasured(reading: ReadingResult): reading is MeasuredReading {
  return Number.isFinite(reading.measured?.estimate);
}

function originOf(claim: ClaimResult, scenario: ScenarioReport): Origin {
  const counts = claim.readings.map(({ fights }) => fights);
  const fights = Math.max(0, ...counts);
  return {
    fights,
    seed: scenario.claims?.seed,
    basis: new Set(counts).size > 1 ? `Up to ${formatCount(fights)} fights a reading` : undefined,
    standIns: [claim, ...claim.readings].flatMap(({ standIns }) => standIns),
    command: [...onFile('claims', scenario), '--only', claim.id, ...scenario.flags],
  };
}

function readingRow({ name, default: decides, measured, unit, fights, expected, verdict }: ReadingResult): Content[] {
  const basis = fights > 0 ? `${formatCount(fights)} fights` : 'exact';
  return [
    decides ? html`<strong>${name}</strong> (decides)` : name,
    measured ? html`${formatEstimate(measured, unit)}<br /><small>${basis}</small>` : 'not measured',
    expected,
    badge(VERDICTS[verdict]),
  ];
}

async function claimEvidence(claim: ClaimResult, scenario: ScenarioReport, id: string): Promise<Markup> {
  const measured = claim.readings.filter(isMeasured);
  const units = [...new Set(measured.map(({ unit }) => unit))];
  const origin = originOf(claim, scenario);
  const body =
    claim.readings.length === 0
      ? html`<div class="card">
          <p>${claim.reason ?? claim.summary}</p>
          ${originNote({ ...origin, basis: 'Nothing was measured' })}
        </div>`
      : await figure({
          title: 'Readings against the tolerance',
          note: 'The blue box is what the claim allows. The mark is what was measured, with any 95% interval as a line.',
          charts: units.map((unit) => ({
            chart: readingsChart(
              measured.filter((reading) => reading.unit === unit),
              unit,
            ),
          })),
          table: {
            head: ['Reading', 'Measured', 'Tolerance', 'Verdict'],
            rows: claim.readings.map(readingRow),
            textColumns: [0, 2, 3],
          },
          tableOpen: true,
          origin,
        });
  return html`<h4 id="${id}">${claim.says} ${badge(VERDICTS[claim.verdict])}</h4>
    <p class="aside"><code>${claim.id}</code>${claim.source !== undefined && `, from ${claim.source}`}</p>
    ${body}`;
}

export const claims: Section = {
  id: 'claims',
  title: 'Claims',
  findings: (scenario, anchor) =>
    (scenario.claims?.claims ?? []).map((claim, index) => ({
      status: VERDICTS[claim.verdict],
      headline: `“${claim.says}”`,
      text: claim.summary,
      asides: standInAsides(originOf(claim, scenario).standIns),
      anchor: `${anchor}-${index + 1}`,
    })),
  evidence: (scenario, anchor) =>
    Promise.all(
      (scenario.claims?.claims ?? []).map((claim, index) => claimEvidence(claim, scenario, `${anchor}-${index + 1}`)),
    ),
};

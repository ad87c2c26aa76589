import type { ClaimResult, ReadingResult, ScenarioReport } from '../../analysis/results.js';
import { type MeasuredReading, readingsChart } from '../charts/readings.js';
import { counted, formatCount, formatEstimate } from '../format.js';
import { type Figure, figure, type Origin, originNote } from '../page/figure.js';
import { type Content, html, type Markup } from '../page/markup.js';
import { badge, claimStatus, VERDICTS } from '../page/status.js';
import { onFile, type Section } from './section.js';

function isMeasured(reading: ReadingResult): reading is MeasuredReading {
  return Number.isFinite(reading.measured?.estimate);
}

function originOf(claim: ClaimResult, scenario: ScenarioReport): Origin {
  const counts = claim.readings.map(({ fights }) => fights);
  const fights = Math.max(0, ...counts);
  const game = scenario.file === '' ? ['--game', claim.game] : [];
  return {
    fights,
    seed: claim.seed,
    basis: new Set(counts).size > 1 ? `Up to ${formatCount(fights)} fights a reading` : undefined,
    standIns: [claim, ...claim.readings].flatMap(({ standIns }) => standIns),
    command: [...onFile('claims', scenario), ...game, '--only', claim.id, ...scenario.flags],
  };
}

function readingsFigure({ readings }: ClaimResult): Omit<Figure, 'origin'> {
  const measured = readings.filter(isMeasured);
  const charts = [...new Set(measured.map(({ unit }) => unit))].map((unit) => {
    const alike = measured.filter((reading) => reading.unit === unit);
    return { chart: readingsChart(alike, unit) };
  });
  const tolerance = readings[0].expected;
  const rows = readings.map(({ name, default: decides, measured, unit, fights, expected, verdict }): Content[] => [
    [
      decides && readings.length > 1 ? html`<strong>${name}</strong> (decides)` : name,
      expected !== tolerance && html`<br /><small>needs to be ${expected}</small>`,
    ],
    [
      measured ? formatEstimate(measured, unit) : 'no figure',
      fights > 0 && html`<br /><small>${counted(fights, 'fight')}</small>`,
    ],
    badge(VERDICTS[verdict]),
  ]);
  const sampled = measured.some(({ fights }) => fights > 0);
  return {
    title: `The figure needs to be ${tolerance}`,
    note:
      charts.length > 0
        ? `A blue box is what the claim allows, and a mark what was measured${sampled ? ', with its 95% interval' : ''}.`
        : undefined,
    charts,
    table: { head: ['Reading', 'Measured', 'Verdict'], rows, textColumns: [0, 2] },
    tableOpen: true,
  };
}

async function claimEvidence(claim: ClaimResult, scenario: ScenarioReport, id: string): Promise<Markup> {
  const origin = originOf(claim, scenario);
  const body =
    claim.readings.length > 0
      ? await figure({ ...readingsFigure(claim), origin })
      : html`<div class="card">
          <p>${claim.reason ?? claim.summary}</p>
          ${originNote({ ...origin, basis: 'Nothing was measured' })}
        </div>`;
  return html`<h4 id="${id}">${claim.says} ${badge(claimStatus(claim))}</h4>
    <p class="aside"><code>${claim.id}</code>${claim.source !== undefined && `, from ${claim.source}`}</p>
    ${body}`;
}

export const claims: Section = {
  id: 'claims',
  title: 'Claims',
  findings: (scenario, anchor) =>
    (scenario.claims?.claims ?? []).map((claim, index) => ({
      status: claimStatus(claim),
      headline: `“${claim.says}”`,
      text: claim.summary,
      // The summary names any stand-ins itself.
      asides: [],
      anchor: `${anchor}-${index + 1}`,
    })),
  evidence: (scenario, anchor) =>
    Promise.all(
      (scenario.claims?.claims ?? []).map((claim, index) => claimEvidence(claim, scenario, `${anchor}-${index + 1}`)),
    ),
};

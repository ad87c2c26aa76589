import type { ScenarioReport } from '../../analysis/results.js';
import type { SweepResult } from '../../analysis/sweep/result.js';
import { HEAT_NOTE, heatChart } from '../charts/heat.js';
import { sweepChart } from '../charts/sweep.js';
import { illegalNotes, sweepTable } from '../grids.js';
import { type Figure, figure } from '../page/figure.js';
import { html, type Markup } from '../page/markup.js';
import { flagWords, onFile, type Section, standInAsides } from './section.js';

function titleOf({ engagement, parameters }: SweepResult): string {
  return `${engagement}, by ${parameters.map(({ path }) => path).join(' and ')}`;
}

function picture(sweep: SweepResult): Pick<Figure, 'note' | 'charts'> {
  if (sweep.parameters.length === 1) {
    return {
      note: 'Upright lines are 95% intervals. The winner flips inside a shaded band.',
      charts: [{ chart: sweepChart(sweep) }],
    };
  }
  const [columns, rows] = sweep.parameters.map(({ path, values }) => ({ title: path, labels: values.map(String) }));
  const chart = heatChart(
    columns,
    rows,
    `Score of ${sweep.sides[0]} (%)`,
    (column, row) => sweep.cells[column * rows.labels.length + row].result,
  );
  return { note: `${HEAT_NOTE} A cross is illegal.`, charts: [{ chart }] };
}

async function sweepEvidence(sweep: SweepResult, scenario: ScenarioReport, id: string): Promise<Markup> {
  const command = [
    ...onFile('sweep', scenario),
    ...flagWords('--engagement', sweep.engagement),
    ...sweep.parameters.flatMap(({ vary }) => flagWords('--vary', vary)),
    ...(sweep.equalPoints ? ['--equal-points'] : []),
    ...scenario.flags,
  ];
  const fights = sweep.cells.reduce((sum, { result }) => sum + (result?.fights ?? 0), 0);
  const origin = { fights, seed: sweep.seed, standIns: sweep.standIns, command };
  return html`<h4 id="${id}">${titleOf(sweep)}</h4>
    <p class="aside">Conditions in the file: ${sweep.conditions}.</p>
    ${await figure({ title: sweep.sides.join(' against '), ...picture(sweep), table: sweepTable(sweep), origin })}
    ${illegalNotes(sweep).map((note) => html`<p class="aside">${note}</p>`)}`;
}

export const sweeps: Section = {
  id: 'sweeps',
  title: 'Sweeps',
  findings: (scenario, anchor) =>
    (scenario.sweeps ?? []).map((sweep, index) => ({
      status:
        sweep.flips.length > 0
          ? { sign: '⇄', word: 'Flips', tone: 'plain' }
          : { sign: '–', word: 'No flip found', tone: 'plain' },
      headline: titleOf(sweep),
      text: sweep.summary.join(' '),
      asides: standInAsides(sweep.standIns),
      anchor: `${anchor}-${index + 1}`,
    })),
  evidence: (scenario, anchor) =>
    Promise.all(
      (scenario.sweeps ?? []).map((sweep, index) => sweepEvidence(sweep, scenario, `${anchor}-${index + 1}`)),
    ),
};

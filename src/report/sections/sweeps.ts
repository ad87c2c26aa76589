import type { Report } from '../../analysis/results.js';
import type { SweepResult } from '../../analysis/sweep/result.js';
import { HEAT_NOTE, heatChart } from '../charts/heat.js';
import { sweepChart } from '../charts/sweep.js';
import { illegalNotes, sweepTable } from '../grids.js';
import { type Figure, figure } from '../page/figure.js';
import { asides, fold, folds } from '../page/fold.js';
import { html, type Markup } from '../page/markup.js';
import type { Status } from '../page/status.js';
import { entriesOf, type Entry, flagWords, commandOn, type Section, standInMarks } from './section.js';
import { flownBy } from '../pilots.js';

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

function statusOf({ flips }: SweepResult): Status {
  return flips.length > 0
    ? { sign: '⇄', word: 'Flips', tone: 'plain' }
    : { sign: '–', word: 'No flip found', tone: 'plain' };
}

async function sweepFold({ item: sweep, scenario, id, open, where }: Entry<SweepResult>): Promise<Markup> {
  const command = [
    ...commandOn('sweep', scenario),
    ...flagWords('--engagement', sweep.engagement),
    ...sweep.parameters.flatMap(({ vary }) => flagWords('--vary', vary)),
    ...(sweep.equalPoints ? ['--equal-points'] : []),
    ...scenario.flags,
  ];
  const fights = sweep.cells.reduce((sum, { result }) => sum + (result?.fights ?? 0), 0);
  const origin = { fights, seed: sweep.seed, standIns: sweep.standIns, command };
  const drawn = await figure({
    subject: titleOf(sweep),
    title: sweep.sides.join(' against '),
    ...picture(sweep),
    beside: html`<div>
      <p>${sweep.summary.join(' ')}</p>
      ${asides([`Conditions in the file: ${sweep.conditions}.`, ...flownBy(sweep.cells.flatMap(({ result }) => result?.sides ?? [])), ...illegalNotes(sweep)])}
    </div>`,
    table: sweepTable(sweep),
    origin,
  });
  const marks = standInMarks(sweep.standIns);
  return fold({ id, open, status: statusOf(sweep), title: titleOf(sweep), where, marks }, drawn);
}

function sweepsOf(report: Report): Entry<SweepResult>[] {
  return entriesOf(report, 'sweep', (scenario) => scenario.sweeps);
}

export const sweeps: Section = {
  id: 'sweeps',
  label: 'Sweeps',
  title: 'Sweeps',
  summaries(report) {
    const findings = sweepsOf(report).map(({ item, id }) => ({
      status: statusOf(item),
      name: titleOf(item),
      anchor: id,
      text: `: ${item.summary[0]}`,
      marks: standInMarks(item.standIns),
    }));
    return findings.length > 0 ? [{ findings }] : [];
  },
  evidence: async (report) => folds(await Promise.all(sweepsOf(report).map(sweepFold))),
};

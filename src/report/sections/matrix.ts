import { matchupOf, type MatrixResult } from '../../analysis/matrix/result.js';
import type { Report } from '../../analysis/results.js';
import { HEAT_NOTE, heatChart } from '../charts/heat.js';
import { intervalsChart } from '../charts/intervals.js';
import { boughtText, matchupTable, standingTable } from '../grids.js';
import { figure } from '../page/figure.js';
import { asides, fold, folds } from '../page/fold.js';
import { html, type Markup } from '../page/markup.js';
import type { Status } from '../page/status.js';
import { flownBy } from '../pilots.js';
import { entriesOf, type Entry, flagWords, commandOn, type Section, standInMarks } from './section.js';

function statusOf({ cycles }: MatrixResult): Status {
  return cycles.length > 0
    ? { sign: '↻', word: 'Cycle', tone: 'plain' }
    : { sign: '≡', word: 'Ratings', tone: 'plain' };
}

async function matrixFold({ item: matrix, scenario, id, open }: Entry<MatrixResult>): Promise<Markup> {
  const command = [
    ...commandOn('matrix', scenario),
    ...(matrix.engagement === null ? [] : flagWords('--engagement', matrix.engagement)),
    ...flagWords('--points', String(matrix.points)),
    ...scenario.flags,
  ];
  const fights = matrix.matchups.reduce((sum, bout) => sum + bout.fights, 0);
  const origin = { fights, seed: matrix.seed, standIns: matrix.standIns, command };
  const labels = matrix.fleets.map(({ fleet }) => fleet);
  const heat = heatChart(
    { title: 'Opponent', labels },
    { title: 'Fleet', labels },
    "Score of the row's fleet (%)",
    (column, row) => (column === row ? undefined : matchupOf(matrix.matchups, labels[row], labels[column])),
  );
  const ratings = intervalsChart(
    matrix.fleets.map(({ fleet, rating }) => ({ label: fleet, value: rating })),
    { rows: 'Fleet', values: 'Rating (Elo points)', unit: 'number', mark: 0 },
  );
  const figures = await Promise.all([
    figure({
      subject: scenario.title,
      title: 'Every fleet against every other',
      note: HEAT_NOTE,
      charts: [{ chart: heat }],
      table: matchupTable(matrix),
      origin,
    }),
    figure({
      subject: scenario.title,
      title: 'Ratings and worst matchups',
      note: 'The fleets average 0. A lead of 100 points is worth a score of about 64%.',
      charts: [{ chart: ratings }],
      table: standingTable(matrix),
      origin,
    }),
  ]);
  return fold(
    { id, open, status: statusOf(matrix), title: scenario.title, marks: standInMarks(matrix.standIns) },
    html`<p>${matrix.summary.join(' ')}</p>
      <div class="figures">${figures}</div>
      ${asides([`Conditions: ${matrix.conditions}.`, ...flownBy(matrix.matchups.flatMap(({ sides }) => sides)), matrix.fleets.map(boughtText).join(' ')])}`,
  );
}

function matricesOf(report: Report): Entry<MatrixResult>[] {
  return entriesOf(report, 'matrix', ({ matrix }) => matrix);
}

export const matchups: Section = {
  id: 'matchups',
  label: 'Matchups',
  title: 'Matchups',
  summaries(report) {
    const findings = matricesOf(report).map(({ item, scenario, id }) => ({
      status: statusOf(item),
      name: scenario.title,
      anchor: id,
      text: `: ${[...item.summary.slice(0, 2), ...flownBy(item.matchups.flatMap(({ sides }) => sides))].join(' ')}`,
      marks: standInMarks(item.standIns),
    }));
    return findings.length > 0 ? [{ findings }] : [];
  },
  evidence: async (report) => folds(await Promise.all(matricesOf(report).map(matrixFold))),
};

import { matchupOf } from '../../analysis/matrix/result.js';
import { HEAT_NOTE, heatChart } from '../charts/heat.js';
import { intervalsChart } from '../charts/intervals.js';
import { boughtText, matchupTable, standingTable } from '../grids.js';
import { figure } from '../page/figure.js';
import { html } from '../page/markup.js';
import { flagWords, onFile, type Section, standInAsides } from './section.js';

export const matchups: Section = {
  id: 'matchups',
  title: 'Matchups',
  findings({ matrix }, anchor) {
    if (!matrix) return [];
    const [headline, ...rest] = matrix.summary;
    const [sign, word] = matrix.cycles.length > 0 ? ['↻', 'Cycle'] : ['≡', 'Ratings'];
    const asides = [`Conditions: ${matrix.conditions}.`, ...standInAsides(matrix.standIns)];
    return [{ status: { sign, word, tone: 'plain' }, headline, text: rest.join(' '), asides, anchor }];
  },
  async evidence(scenario) {
    const { matrix } = scenario;
    if (!matrix) return undefined;
    const command = [
      ...onFile('matrix', scenario),
      ...(matrix.engagement === null ? [] : flagWords('--engagement', matrix.engagement)),
      ...flagWords('--points', String(matrix.points / matrix.scale)),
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
        title: 'Every fleet against every other',
        note: HEAT_NOTE,
        charts: [{ chart: heat }],
        table: matchupTable(matrix),
        origin,
      }),
      figure({
        title: 'Ratings and worst matchups',
        note: 'The fleets average 0. A lead of 100 points is worth a score of about 64%.',
        charts: [{ chart: ratings }],
        table: standingTable(matrix),
        origin,
      }),
    ]);
    return html`<div class="figures">${figures}</div>
      ${matrix.fleets.map((standing) => html`<p class="aside">${boughtText(standing)}</p>`)}`;
  },
};

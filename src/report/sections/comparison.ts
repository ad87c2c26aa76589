import { howToAccept } from '../../analysis/baseline/gate.js';
import type { Move } from '../../analysis/baseline/result.js';
import type { Estimate } from '../../stats/estimate.js';
import { counted, formatEstimate } from '../../stats/format.js';
import { fold, folds } from '../page/fold.js';
import { type Content, html, table } from '../page/markup.js';
import type { Section } from './section.js';

function row({ file, name, measure, unit, before, after, summary }: Move): Content[] {
  const cell = (value: Estimate | null): string => (value ? formatEstimate(value, unit) : '');
  return [
    html`<strong>${name}</strong>, ${measure}<br /><small>${summary}${file !== '' && ` In ${file}.`}</small>`,
    cell(before),
    cell(after),
  ];
}

function listed(title: string, sentences: string[]): Content[] {
  const body = sentences.map((sentence) => html`<p>${sentence}</p>`);
  return sentences.length > 0 ? [fold({ title, gist: String(sentences.length) }, body)] : [];
}

export const comparison: Section = {
  id: 'baseline',
  label: 'Baseline',
  title: 'What moved since the baseline',
  summaries: ({ comparison }) =>
    comparison
      ? [
          {
            headline: comparison.summary,
            findings: [],
            caveat: comparison.moves.length > 0 ? howToAccept(comparison) : undefined,
          },
        ]
      : [],
  async evidence({ comparison }) {
    if (!comparison) return undefined;
    const { baseline, compared, moves, added, removed, notes, passed } = comparison;
    return html`<p>
        ${counted(compared, 'figure')} compared with <code>${baseline}</code>.
        ${moves.length === 0 && compared > 0 && 'None moved by more than the dice explain.'} The comparison
        ${passed ? 'passes' : 'fails'} the gate. ${moves.length > 0 && howToAccept(comparison)}
      </p>
      ${
        moves.length > 0 &&
        html`<div class="card">${table({ head: ['What moved', 'Before', 'Now'], rows: moves.map(row) })}</div>`
      }
      ${folds([...listed('Differences that do not fail the gate', notes), ...listed('Only in this report', added), ...listed('Only in the baseline', removed)])}`;
  },
};

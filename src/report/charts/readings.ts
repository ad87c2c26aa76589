/** A claim's readings, each against its tolerance. */
import type { ReadingResult, Verdict } from '../../analysis/results.js';
import type { Estimate } from '../../stats/estimate.js';
import { formatEstimate, formatPoint, type Unit } from '../../stats/format.js';
import { TONES, VERDICTS } from '../page/status.js';
import { type Chart, labelled, ROW_FIGURES, rowChannel, rowsFrame, tooltip } from './common.js';

export type MeasuredReading = ReadingResult & { measured: Estimate };

const AXES: Record<Unit, { title: string; format: string }> = {
  gain: { title: 'Measured gain (%)', format: '+~%' },
  rate: { title: 'Measured rate (%)', format: '~%' },
  number: { title: "Measured value (in the claim's own unit)", format: ',~f' },
};

const SHAPES: Record<Verdict, string> = { holds: 'circle', fails: 'diamond', undecided: 'square', untestable: 'cross' };

/** The readings must share `unit`. */
export function readingsChart(readings: MeasuredReading[], unit: Unit): Chart {
  const ends = readings
    .flatMap(({ measured, bounds }) => [measured.estimate, measured.low, measured.high, bounds.low, bounds.high])
    .filter((end): end is number => Number.isFinite(end))
    .concat(unit === 'gain' ? [0] : []);
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  const margin = (most - least || Math.abs(most) || 1) * 0.1;
  const domain =
    unit === 'rate' && least >= 0 && most <= 1
      ? [Math.max(0, least - margin), Math.min(1, most + margin)]
      : [least - margin, most + margin];
  const inside = (value: number): number => Math.min(domain[1], Math.max(domain[0], value));

  const rows = readings.map(({ name, verdict, measured, bounds, expected }) => ({
    name,
    expected,
    estimate: measured.estimate,
    low: inside(measured.low),
    high: inside(measured.high),
    from: inside(bounds.low ?? -Infinity),
    to: inside(bounds.high ?? Infinity),
    verdict: VERDICTS[verdict].word,
    colour: TONES[VERDICTS[verdict].tone],
    shape: SHAPES[verdict],
    figure: `${formatPoint(measured, unit)} ${verdict}`,
    detail: formatEstimate(measured, unit),
  }));
  const values = labelled(rows, ({ name }) => name);
  const x = (field: string): object => ({
    field,
    type: 'quantitative',
    scale: { domain, nice: false, zero: false },
    axis: { ...AXES[unit], tickCount: 5, grid: false },
  });
  const color = { field: 'colour', type: 'nominal', scale: null } as const;
  return {
    ...rowsFrame(values.length),
    data: { values },
    encoding: {
      y: rowChannel('Reading', values),
      tooltip: tooltip({ Reading: 'name', Measured: 'detail', 'Needs to be': 'expected', Verdict: 'verdict' }),
    },
    layer: [
      { mark: { type: 'rule', color: '#dbe1e7', x: 0, x2: 'width' } },
      {
        mark: { type: 'bar', height: 18, color: '#cfe3f2', stroke: '#6ba3cc', strokeWidth: 1 },
        encoding: { x: x('from'), x2: { field: 'to' } },
      },
      { mark: { type: 'rule', strokeWidth: 2.5 }, encoding: { x: x('low'), x2: { field: 'high' }, color } },
      {
        mark: { type: 'point', filled: true, size: 100, opacity: 1 },
        encoding: { x: x('estimate'), color, shape: { field: 'shape', type: 'nominal', scale: null } },
      },
      ROW_FIGURES,
    ],
  };
}

/** A chart as files. The report's folder and the page's save buttons both use this, so they agree. */
import type { Chart } from './common.js';

export interface SavedChart {
  slug: string;
  /** As the page shows it. */
  svg: string;
  /** What goes before and after `svg` to give it its heading. */
  frame: [string, string];
  /** Stands alone. The page draws it without its title. */
  spec: Chart;
}

export interface ChartFile {
  name: string;
  text: string;
}

/** Numbered by the chart's place among the `count` on its page. */
export function filesOf(chart: SavedChart, index: number, count: number): Record<'svg' | 'spec', ChartFile> {
  const number = String(index + 1).padStart(Math.max(2, String(count).length), '0');
  return {
    svg: { name: `${number}-${chart.slug}.svg`, text: chart.frame.join(chart.svg) },
    spec: { name: `${number}-${chart.slug}.vl.json`, text: `${JSON.stringify(chart.spec, null, 2)}\n` },
  };
}

/** Named from the report's folder. */
export function chartFiles(charts: readonly SavedChart[]): ChartFile[] {
  return charts
    .flatMap((chart, index) => Object.values(filesOf(chart, index, charts.length)))
    .map(({ name, text }) => ({ name: `charts/${name}`, text }));
}

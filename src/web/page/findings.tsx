/** A part of the report, inside this page. */
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { enliven } from '../../report/browser/parts/charts.js';
import { CHART_LIBRARIES, shelvedText } from './shelf.js';

let hasCharts = false;

/** They take a third of a second to start, so that waits until a chart wants its tooltips. */
function startChartLibraries(): void {
  if (hasCharts) return;
  hasCharts = true;
  for (const name of CHART_LIBRARIES)
    document.body.append(Object.assign(document.createElement('script'), { textContent: shelvedText(name) }));
}

/** `markup` comes from the report's own writer, which escapes every name. */
export function Findings({ markup }: { markup: string }): VNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => enliven(box.current!, startChartLibraries), [markup]);
  return <div ref={box} dangerouslySetInnerHTML={{ __html: markup }} />;
}

/** Draws Vega-Lite in Node, with no canvas. */
import { createHash } from 'node:crypto';
import * as vega from 'vega';
import { compile } from 'vega-lite';
import type { Chart } from './common.js';

interface TextMetrics {
  width(item: { fontSize?: number; limit?: number }, text: unknown): number;
}

function emsOf(letter: string): number {
  if (" .,:;'!|()[]-fijlrtI".includes(letter)) return 0.34;
  if ('%@mwMW'.includes(letter)) return 0.9;
  if (letter >= '\u2e80') return 1;
  return letter === letter.toLowerCase() ? 0.59 : 0.7;
}

// Without a canvas Vega allows 0.8 em a letter, which cuts labels short and inflates margins.
(vega as unknown as { textMetrics: TextMetrics }).textMetrics.width = (item, text) =>
  Math.min(
    [...String(text)].reduce((ems, letter) => ems + emsOf(letter), 0) * (item.fontSize ?? 11),
    item.limit || Infinity,
  );

/** Vega numbers its clip paths and gradients per process. Naming them after the chart makes the bytes repeatable. */
function withStableIds(svg: string, chart: Chart): string {
  const prefix = createHash('sha256').update(JSON.stringify(chart)).digest('hex').slice(0, 8);
  const ids = new Map<string, string>();
  return svg.replace(/<[^>]+>/g, (tag) =>
    tag.replace(/(?<= id="|="url\(#)(?:clip|gradient_)\d+/g, (id) => {
      if (!ids.has(id)) ids.set(id, `c${prefix}-${ids.size}`);
      return ids.get(id) ?? id;
    }),
  );
}

/** The chart as a picture, and as the Vega that a browser brings to life. */
export async function draw(chart: Chart): Promise<{ svg: string; compiled: vega.Spec }> {
  const compiled = compile(chart).spec;
  let failure: unknown;
  // A view writes into its data, and logs errors where it might have thrown them.
  const view = new vega.View(vega.parse(structuredClone(compiled)), {
    renderer: 'none',
    logger: vega.logger(vega.Error, undefined, (_method, _level, [error]) => (failure ??= error)),
  });
  try {
    const svg = await view.toSVG();
    if (failure) throw new Error(`A chart could not be drawn: ${String(failure)}`, { cause: failure });
    return { svg: withStableIds(svg, chart), compiled };
  } finally {
    view.finalize();
  }
}

export async function renderSvg(chart: Chart): Promise<string> {
  return (await draw(chart)).svg;
}

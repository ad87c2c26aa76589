/** Draws Vega-Lite with no canvas. */
import * as vega from 'vega';
import { expressionInterpreter } from 'vega-interpreter';
import { compile } from 'vega-lite';
import { hashHex } from '../../core/hash.js';
import type { Chart } from './common.js';
import { textWidth } from './text-width.js';

interface TextMetrics {
  width(item: { fontSize?: number; limit?: number }, text: unknown): number;
}

// Without a canvas Vega allows 0.8 em a letter, which cuts labels short and inflates margins.
(vega as unknown as { textMetrics: TextMetrics }).textMetrics.width = (item, text) =>
  Math.min(textWidth(String(text), item.fontSize ?? 11), item.limit || Infinity);

/** Vega numbers its clip paths and gradients per process. Naming them after the chart makes the bytes repeatable. */
function withStableIds(svg: string, chart: Chart): string {
  const prefix = hashHex(JSON.stringify(chart)).slice(0, 8);
  const ids = new Map<string, string>();
  return svg.replace(/<[^>]+>/g, (tag) =>
    tag.replace(/(?<= id="|="url\(#)(?:clip|gradient_)\d+/g, (id) => {
      if (!ids.has(id)) ids.set(id, `c${prefix}-${ids.size}`);
      return ids.get(id) ?? id;
    }),
  );
}

/** XML has no way to write these, and one of them in a name would spoil a saved chart. */
export function fitForXml(text: string): string {
  return text.replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd');
}

export async function renderSvg(chart: Chart): Promise<string> {
  let failure: unknown;
  // A view writes into its data, and logs errors where it might have thrown them.
  const view = new vega.View(vega.parse(structuredClone(compile(chart).spec), undefined, { ast: true }), {
    // The workbench's security policy forbids the code that Vega would otherwise write.
    expr: expressionInterpreter,
    renderer: 'none',
    logger: vega.logger(vega.Error, undefined, (_method, _level, [error]) => (failure ??= error)),
  });
  try {
    const svg = await view.toSVG();
    if (failure) throw new Error(`A chart could not be drawn: ${String(failure)}`, { cause: failure });
    return fitForXml(withStableIds(svg, chart));
  } finally {
    view.finalize();
  }
}

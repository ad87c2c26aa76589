/** What was put in the page beside this script. Each is read when it is first wanted. */
import type { Contents } from '../contents.js';

export function shelvedText(id: string): string {
  return document.getElementById(id)!.textContent;
}

const read = new Map<string, unknown>();

export function shelved<Id extends keyof Contents>(id: Id): Contents[Id] {
  if (!read.has(id)) read.set(id, JSON.parse(shelvedText(id)));
  return read.get(id) as Contents[Id];
}

export const CHART_LIBRARIES = ['vega', 'vega-lite', 'vega-embed'];

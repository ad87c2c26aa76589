/** One script serves both kinds of thread. Its first message says which this is, and it loads only that half. */
import { expose } from 'comlink';
import type { Batch } from '../../core/engine.js';
import type { BatchTally } from '../../core/tally.js';
import { loadEngine } from '../../games/registry.js';

async function fight(batch: Batch): Promise<BatchTally> {
  return (await loadEngine(batch.plans[0].game)).fight(batch);
}

export interface Orders {
  role: 'analyst' | 'fighter';
  /** Where its calls come from. */
  port: MessagePort;
}

onmessage = ({ data: { role, port } }: MessageEvent<Orders>) => {
  if (role === 'fighter') expose(fight, port);
  // A rejection would go unseen by the page, where an error reaches it.
  else import('./analyst.js').then(({ analyst }) => expose(analyst, port), reportError);
};

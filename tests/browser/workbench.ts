/** What a page would do: hand in a platform with files in memory, and call the analyses. */
import { sha256 } from '@noble/hashes/sha2.js';
import * as paths from 'pathe';
import { price } from '../../src/analysis/price/index.js';
import { runScenario } from '../../src/analysis/run.js';
import { setPlatform, type Platform } from '../../src/core/platform.js';
import { loadEngine } from '../../src/games/registry.js';
import { loadScenario } from '../../src/scenario/load.js';

export async function analyse(texts: Record<string, string>, file: string, rule: string, options: object) {
  const bytes = (text: string) => new TextEncoder().encode(text);
  // Only the parts that these analyses use.
  setPlatform({
    paths,
    sha256: (text) => sha256(bytes(text)),
    files: { identify: async (path) => path, kindOf: async () => 'file', read: async (path) => bytes(texts[path]) },
    startPool: () => ({
      workers: 1,
      fight: async (batch) => (await loadEngine(batch.plans[0].game)).fight(batch),
      close: async () => {},
    }),
  } as Platform);
  const scenario = await loadScenario(file);
  return JSON.stringify([await runScenario(scenario, { fights: 100 }), await price(scenario, rule, options)]);
}

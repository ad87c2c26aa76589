/** Ledgers store these hashes. If one changes, so that a renamed field is hashed, say, every user's evidence goes stale. */
import { expect, test } from 'vitest';
import { fingerprint } from '../../src/analysis/price/fingerprint.js';
import { loadScenario } from '../../src/scenario/load.js';

test.each([
  ['full-thrust', '292fa958e3b5', '0248a63dbfc5', 'all-157859245e9b'],
  ['krazy-ivan', 'd61a82c33d2d', '706c30075830', 'all-3d1fa361ed52'],
  ['nanofleet', '34531626fb16', '4c43cc6ce951', 'all-3a96b59d7b04'],
  ['interceptor', '2691be3cdcc9', 'f7691e8af0c6', 'all-40fe4841772f'],
])("the fingerprint of the %s template's invention stays as ledgers have it", async (game, rule, cost, gauntlet) => {
  const scenario = await loadScenario(`templates/${game}/scenario.yaml`);
  expect(await fingerprint(scenario, { id: 'lance' })).toMatchObject({ rule, cost, gauntlet });
});

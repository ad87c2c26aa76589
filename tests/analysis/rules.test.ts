import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { listRules } from '../../src/analysis/rules.js';
import { ruleText } from '../../src/cli/views/rules.js';
import { referenceMarkdown } from '../../src/report/reference.js';
import { emptyScenario, parseScenario } from '../../src/scenario/load.js';

const { rules } = await listRules({ scenario: await emptyScenario('full-thrust') });

test('the reference page is current (if not, run "npm run docs")', () => {
  expect(readFileSync('docs/full-thrust/rules.md', 'utf8')).toBe(`${referenceMarkdown(rules)}\n`);
});

test("an author's status is blue only where the source says so, and base rules have none", () => {
  const blue = ['stealth-hull', 'raking-fire', 'spread', 'focused-fire', 'stealth-fighter'];
  for (const { id, source, authorStatus } of rules) {
    const house = ['New Israel rules', 'New Rules'].includes(source.document);
    expect([id, authorStatus]).toEqual([id, blue.includes(id) ? 'blue' : house ? 'not recorded' : null]);
  }
});

test('one rule is shown with its source, cost and switches', async () => {
  const text = ruleText(await listRules({ id: 'stutter-6-torpedo' }));
  for (const part of ['New Israel rules', 'Mass 6 and 30 points', 'stutter-6-torpedo: printed', 'not recorded'])
    expect(text).toContain(part);
  await expect(listRules({ id: 'pulse-torpdo' })).rejects.toThrow('Did you mean "pulse-torpedo"?');
});

test("a scenario's own weapons join the catalogue", async () => {
  const scenario = await parseScenario(`game: full-thrust
weapons:
  lance: { mass: 5, cost: 15, damage: 1d3, bands: [{ to: 9, hit: 3 }] }
  cheap: { extends: beam, class: 2, cost: 4 }`);
  expect((await listRules({ scenario })).rules.slice(rules.length)).toMatchObject([
    { id: 'lance', game: 'full-thrust', origin: 'own', authorStatus: null, cost: 'mass 5, cost 15.' },
    { id: 'cheap', cost: 'cost 4, otherwise as beam.', keys: [{ name: 'class', default: 2 }] },
  ]);
});

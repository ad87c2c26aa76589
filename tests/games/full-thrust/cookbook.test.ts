import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { loadScenario, price } from '../../../dist/src/index.js';
import { COOKBOOK, recipe, RECIPES } from './catalogue/effects/recipes.js';
import { design, fightPlan, FORE, planOf, totalOf } from './table.js';

const fileOf = (name) => `${COOKBOOK}/${name}.yaml`;
const systemsOf = (name) => Object.values(recipe(name)).flatMap(Object.keys);

it('quotes its files truly', () => {
  const page = readFileSync('docs/full-thrust/cookbook.md', 'utf8');
  const quotes = [...page.matchAll(/^\[([\w-]+)\.yaml\].*\n\n```yaml\n([^`]+)```/gm)];
  expect(quotes).toHaveLength(page.split('```yaml').length - 1);
  for (const [, name, yaml] of quotes) expect(readFileSync(fileOf(name), 'utf8')).toContain(yaml);
});

it.each(RECIPES)('loads and fights %s', async (name) => {
  await loadScenario(fileOf(name));
  const beams = { type: 'beam', class: 2, arcs: FORE, count: 2 };
  const a = design([beams, ...systemsOf(name).map((type) => ({ type }))], { armour: 4 });
  const tally = fightPlan(await planOf({ ...recipe(name), a, b: design([beams]), engagement: { range: 36 } }), 20);
  expect(totalOf(tally, 'damage', 0)).toBeGreaterThan(0);
  if (JSON.stringify(recipe(name)).includes('"effects"'))
    expect(totalOf(tally, 'uses', 0, 'effects')).toBeGreaterThan(0);
});

it.each(['overheating', 'reload', 'draining-thrust', 'damage-by-mass', 'save', 'regrowing-armour'])(
  'prices %s',
  async (name) => {
    const request = { hosts: ['vandenburg'], opponents: ['furious'], fights: 200, rechecks: false };
    const { fair, usesPerFight } = await price(await loadScenario(fileOf(name)), systemsOf(name)[0], request);
    expect(usesPerFight).toBeGreaterThan(0);
    expect(fair.low).toBeLessThan(fair.high);
  },
);

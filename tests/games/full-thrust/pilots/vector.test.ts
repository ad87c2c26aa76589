import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { withMovement } from '../../../../src/cli/scenario.js';
import { Outcome } from '../../../../src/core/tally.js';
import { RULES } from '../../../../src/games/full-thrust/catalogue/rules.js';
import { emptyScenario } from '../../../../src/scenario/load.js';
import { EXAMPLES } from '../examples.js';
import { design, engine, fightPlan, planOf, scenarioOf, sigmas, totalOf } from '../table.js';
import { flownBy, SKILLS, withSide } from './plans.js';

const BOOKS = ['fleet-book-1', 'fleet-book-2'];
const CINEMATIC_ONLY = RULES.filter(({ cinematicOnly }) => cinematicOnly).map(({ id }) => id);

async function mirror(fleet, book) {
  const engagements = [{ name: 'mirror', sides: [fleet, fleet], movement: 'vector' }];
  return (await scenarioOf({ rules: { 'vector-movement': book }, engagements })).armoury.setups.get('mirror').plan;
}

async function exampleOf(id, book) {
  const data = parse(readFileSync(EXAMPLES.get(id), 'utf8'), { merge: true });
  const engagements = data.engagements.slice(0, 1).map((one) => ({ ...one, movement: 'vector' }));
  const rules = { ...data.rules, 'vector-movement': book };
  return [...(await scenarioOf({ ...data, claims: [], rules, engagements })).armoury.setups.values()][0].plan;
}

const winRate = ({ outcomes, fights }) => outcomes[Outcome.FirstWins] / fights;
const linesOf = (plan, fight) => engine.replay(plan, { seed: 1, stream: 0, fight }).lines.map(({ text }) => text);

describe.each(BOOKS)('under %s', (book) => {
  it.each(['nac-1500', 'esu-1500', 'kravak-1500'])('%s is even with itself, and beats itself adrift', async (fleet) => {
    const plan = await mirror(fleet, book);
    const { outcomes, fights } = fightPlan(plan, 150);
    const decided = outcomes[Outcome.FirstWins] + outcomes[Outcome.SecondWins];
    expect(decided / fights).toBeGreaterThan(0.8);
    expect(sigmas(outcomes[Outcome.FirstWins], decided, 0.5)).toBeLessThan(4);
    expect(winRate(fightPlan(withSide(plan, 1, { doctrine: 'straight' }), 100))).toBeGreaterThan(0.85);
  });

  it.each(SKILLS)('a %s closes from rest, and keeps to the table from a fast start', async (skill) => {
    const ship = design([{ type: 'beam', class: 2, count: 6 }], { mass: 60, hull: 10 });
    const rules = { 'vector-movement': book, thresholds: false };
    for (const start of [{ velocity: 0 }, { velocity: 12, heading: [2, -2] }]) {
      const engagement = { movement: 'vector', range: 48, victory: 'destruction', ...start };
      const plan = flownBy(await planOf({ a: ship, b: ship, rules, engagement }), skill);
      for (const fight of [1, 2, 3]) {
        const lines = linesOf(plan, fight).join('\n');
        expect(lines).toContain('is destroyed');
        expect(lines).not.toMatch(/leaves the table|illegal/);
      }
    }
  });

  it.each(['rolling', 'redlined-engines', 'afterburners'])('pilots use %s, by legal orders', async (id) => {
    const plan = await exampleOf(id, book);
    expect(totalOf(fightPlan(plan, 60), 'uses', 0, id)).toBeGreaterThan(0);
    expect(SKILLS.flatMap((skill) => linesOf(flownBy(plan, skill), 1)).join('\n')).not.toContain('illegal');
  });
});

it('has regulars beat novices', async () => {
  expect(winRate(fightPlan(flownBy(await mirror('nsl-1500'), 'regular', 'novice'), 200))).toBeGreaterThan(0.65);
});

it.each(CINEMATIC_ONLY)('refuses %s in an engagement and in a price', async (id) => {
  const words = `"${id}" is for cinematic movement only`;
  await expect(exampleOf(id)).rejects.toThrow(words);
  const { armoury } = withMovement(await emptyScenario('full-thrust'), 'vector');
  expect(() => armoury.trial({ id })).toThrow(words);
});

it('prices under the movement that the flag gives, and says so', async () => {
  const usual = await emptyScenario('full-thrust');
  const trial = withMovement(usual, 'Vector').armoury.trial({ id: 'pulse-torpedo' });
  const [{ withRule }] = trial.contexts(1);
  const plan = withRule.plan({ ships: 1, playstyle: withRule.playstyles[0], enemies: 1, enemyDoctrine: 'close' });
  expect(plan.movement).toBe('vector');
  expect(trial.field()).toMatch(/^Measured in the usual field, .* under vector movement\.$/);
  expect(() => withMovement(usual, 'vectr')).toThrow('vector');
  await expect(async () => withMovement(await emptyScenario('interceptor'), 'vector')).rejects.toThrow('--movement');
});

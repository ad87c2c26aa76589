import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { Outcome } from '../../../src/core/tally.js';
import { loadPlan } from '../../../src/games/full-thrust/play/load.js';
import { oddsOf } from '../../../src/games/full-thrust/exact/odds.js';
import { openSystemTypes } from '../../../src/games/full-thrust/design/inventions.js';
import { RULES } from '../../../src/games/full-thrust/catalogue/rules.js';
import { Ship, state, tables } from '../../../src/games/full-thrust/resolver/state.js';
import { defencesOf, sensorsOf } from '../../../src/games/full-thrust/pilots/firepower.js';
import { Chart, charts, helm, Helm, ChartSet } from '../../../src/games/full-thrust/pilots/helm.js';
import { writeOrder } from '../../../src/games/full-thrust/pilots/pilot.js';
import { design, fightPlan, planOf, scenarioOf, table, totalOf } from './table.js';

const beams = (count, size = 2) => ({ type: 'beam', class: size, count });
const chartAt = (at) => charts.slice(at, at + Chart.Size);

it.each(['close', 'broadside', 'carrier'])('%s pilots come to grips with a fort', async (doctrine) => {
  const fort = design([{ ...beams(5), arcs: ['F', 'FS', 'AS', 'A', 'AP', 'FP'] }], { thrust: 0 });
  const plan = await planOf({ a: design([beams(6, 1)]), b: fort, fleetA: { doctrine }, engagement: { range: 48 } });
  expect(fightPlan(plan, 100).outcomes[Outcome.Draw]).toBeLessThan(5);
});

it('does not fear spent ordnance', async () => {
  const { a, b } = await table({ a: design([beams(2)]), b: design([{ type: 'salvo-rack' }]) });
  const fear = () => (writeOrder(a), Math.max(...chartAt(helm[Helm.Threat])));
  expect(fear()).toBeGreaterThan(0);
  state[b + Ship.Loaded] = 0;
  expect(fear()).toBe(0);
});

it('takes less harm from nukes by jinking', async () => {
  const harm = async (jinking) => {
    const [ship, bomber] = [design([beams(4)]), design([beams(2), { type: 'nuke-torpedo' }])];
    const fleetA = { 'house-rules': { jinking } };
    const plan = await planOf({ a: [ship, ship], b: bomber, fleetA, engagement: { range: 48, velocity: 6, turns: 5 } });
    return totalOf(fightPlan(plan, 300), 'damage', 1, 'nuke torpedo');
  };
  expect(await harm('auto')).toBeLessThan(0.8 * (await harm('never')));
});

it('draws the same charts before and after they have been forgotten', async () => {
  const plan = await planOf({ a: design([beams(3)]), b: design([beams(2, 3)], { screens: 1 }) });
  const drawn = () => {
    const record = state[loadPlan(plan).ships[0].at + Ship.Charts];
    return [ChartSet.Now, ChartSet.Later, ChartSet.Threat].map((chart) => chartAt(tables[record + chart]).join());
  };
  const first = drawn();
  const other = structuredClone({ ...plan, movement: 'none' });
  const gun = other.sides[0].ships[0].design.systems.find(({ weapon }) => weapon).weapon;
  for (gun.shots = 2; gun.shots < 300; gun.shots++) loadPlan(other);
  expect(drawn()).toEqual(first);
});

it.each([
  [2, [], 2 / 3],
  [2, ['enhanced'], 3 / 4],
  [2, ['superior'], 1],
  [1, ['enhanced'], 1],
])('plans for stealth %i with sensors %j', async (level, grades, scale) => {
  const a = design(grades.map((grade) => ({ type: 'sensors', grade })));
  const { sides } = await planOf({ a, b: design([{ type: 'stealth-hull', level }]) });
  expect(defencesOf(sides[1], sensorsOf(sides[0].ships[0].design.systems)).bandScale).toBeCloseTo(scale);
});

function meanOf(query, { reading = '', weapons = {} } = {}) {
  const reads = (_, name) => name === reading;
  const context = { mass: 100, thrust: 4, entries: [], switches: { rerolls: true }, reads, fighters: new Map() };
  const systemTypes = openSystemTypes(new Map(Object.entries(weapons)), context, ({ cause }) => expect.fail(cause));
  const fireModes = new Map(RULES.flatMap(({ id, fireMode }) => (fireMode ? [[id, { id, ...fireMode(reads) }]] : [])));
  return oddsOf(
    { range: 3, count: 1, screens: 0, armour: 0, modifier: 0, ...query },
    { systemTypes, context, fireModes },
  ).mean;
}

it('gives agile fighters no reroll against screens, and a beam reroll under their switch', () => {
  const screened = meanOf({ type: 'agile-fighter', screens: 1 });
  expect(screened).toBeCloseTo(meanOf({ type: 'agile-fighter', 'ship-rerolls': false }));
  // Six dice each earn a fifth of a reroll, worth 4/6.
  expect(meanOf({ type: 'agile-fighter' }, { reading: 'beam-reroll' })).toBeCloseTo(screened + 0.8);
});

it('spreads a salvo, and gives fighters no fire modes', () => {
  // 2, 3, 4, 5, 6 or 6 missiles, doing 2 each.
  expect(meanOf({ type: 'salvo-rack', mode: 'spread' })).toBeCloseTo((26 / 6) * 2);
  expect(() => meanOf({ type: 'fighter-bay', fighters: 'standard', mode: 'raking-fire' })).toThrow('cannot use');
});

it('reads arcs on a blast as its included arcs', async () => {
  const plan = await planOf({ a: design([{ type: 'mine' }]), weapons: { mine: { extends: 'blast', arcs: 3 } } });
  expect(plan.sides[0].ships[0].design.systems.find(({ name }) => name === 'mine').arcs).toBe(0b100011);
});

it('loads every example in the manual of inventions', async () => {
  const examples = [...readFileSync('docs/full-thrust/inventions.md', 'utf8').matchAll(/```yaml\n(.*?)```/gs)];
  expect(examples.length).toBeGreaterThan(3);
  for (const [, text] of examples) await expect(scenarioOf(parse(text))).resolves.toBeDefined();
});

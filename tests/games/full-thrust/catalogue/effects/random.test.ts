import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { stringify } from 'yaml';
import { InputError } from '../../../../../src/core/input-error.js';
import { VERBS, WHENS } from '../../../../../src/games/full-thrust/catalogue/effects/form.js';
import { foughtApart } from '../../../apart.js';
import { design, engine, scenarioOf, totalOf } from '../../table.js';

const one = (...values) => fc.constantFrom(...values);
const some = (model, requiredKeys) => fc.record(model, { requiredKeys, noNullPrototype: true });
const amount = one(1, 2, 9, '1d6', '1d3!', '1d6-3', 'heat', 'target.mass / 25', '(own.speed - range) / 3');
const change = one(-1, -3, 2, 30, '2 - 1d3', 'own.thrust / 3');
const on = one('target', 'ship');
const turns = one(1, 2, 20, 'all');
const box = one('drive', 'firecon', 'screen', 'weapon');
const action = fc.oneof(
  some({ damage: amount, on, turns, after: one(1, 3), armour: one('half', 'one', 'ignore') }, ['damage', 'on']),
  some({ damage: amount, on }),
  some({ repair: fc.oneof(amount, box, one('self')) }),
  some({ thrust: change, on, turns }, ['thrust', 'on']),
  some({ rolls: change, on: one('self', 'ship', 'target'), turns }, ['rolls', 'on']),
  some({ bands: one('-25%', '+50%', '-500%'), on, turns }, ['bands', 'on']),
  some({ disable: box, on, turns }, ['disable', 'on']),
  some({ disable: one('self'), turns }, ['disable']),
  some({ check: fc.oneof(box, one('all')), on }),
  some({ add: some({ heat: change }) }),
);
const condition = one(
  ...[{ range: 'under 20' }, { arc: ['F', 'FS'] }, { 'target.arc': 'F' }, { heat: 'under 3' }, { roll: '3+' }],
  ...[{ 'own.damage': '1+' }, { 'target.hull': 'under 20' }, { 'target.screens': 1, 'target.speed': 'up to 12' }],
);
const moment = one(...WHENS.filter((when) => when !== 'targeted').map((when) => (when === 'roll' ? 'roll 6' : when)));
const cost = one({ damage: 1 }, { check: 'drive' }, { add: { heat: -1 } }, { disable: 'self', turns: 1 });
const effect = fc.oneof(
  {
    weight: 6,
    arbitrary: some({ when: moment, if: condition, do: fc.array(action, { minLength: 1, maxLength: 3 }) }, [
      'when',
      'do',
    ]),
  },
  { weight: 2, arbitrary: some({ when: moment, cost, do: action, worth: one(9) }) },
  {
    weight: 1,
    arbitrary: one(
      { when: 'being hit', do: { absorb: 'incoming / 2' } },
      { when: 'targeted', do: { rolls: -1, on: 'target' } },
    ),
  },
);
const lists = fc.array(effect, { minLength: 2, maxLength: 8, size: 'max' });
const switches = some({ 'simultaneous-fire': fc.boolean(), 'core-systems': fc.boolean() });

function scenarioWith(mine, theirs, rules = {}, skill = 'regular') {
  const heat = { when: 'shot', do: { add: { heat: 1 } } };
  const gun = (list) => ({ mass: 1, cost: 1, arcs: 3, bands: [{ to: 24, dice: 3 }], effects: [heat, ...list] });
  const ship = (type) =>
    design([{ type, count: 2 }, { type: 'missile' }], { mass: 80, hull: 24, armour: 4, screens: 1 });
  return {
    rules,
    weapons: { mine: gun(mine), theirs: gun(theirs) },
    designs: { p: ship('mine'), q: ship('theirs') },
    fleets: { a: { ships: { p: 2 }, skill }, b: { ships: { q: 2 } } },
    engagements: [{ name: 'test', sides: ['a', 'b'], range: 36, turns: 8 }],
  };
}

/** Whether it loaded. If it did its fights are sound, and if not its error has a place. */
async function fightsOrIsRefused(data, fights) {
  const scenario = await scenarioOf(data).catch((error) => error);
  if (scenario instanceof Error) {
    expect(scenario).toBeInstanceOf(InputError);
    expect(scenario.message).toMatch(/\d+:\d+: /);
    return false;
  }
  const { plan } = scenario.armoury.setups.get('test');
  const whole = engine.fight({ plans: [plan], seed: 3, stream: 0, first: 1, count: fights });
  expect(foughtApart(engine, plan, 3, fights)).toEqual(whole);
  const both = (kind) => totalOf(whole.arms[0], kind, 0) + totalOf(whole.arms[0], kind, 1);
  expect(both('damage')).toBe(both('taken'));
  const { outcome, turns, lines } = engine.replay(plan, { seed: 3, stream: 0, fight: 1 });
  const [first] = engine.fight({ plans: [plan], seed: 3, stream: 0, first: 1, count: 1 }).arms[0].lengths;
  expect(first).toMatchObject({ outcome, turns });
  expect(lines.filter(({ text }) => /undefined|NaN|something|illegal/.test(text))).toEqual([]);
  return true;
}

const RUNS = Number(process.env.RANDOM_EFFECTS ?? 60);
const samples = fc.sample(fc.tuple(lists, lists, switches), { seed: 1, numRuns: RUNS });

it('fights random effects soundly, or says what is wrong with them', async () => {
  let fought = 0;
  for (const [number, sample] of samples.entries()) {
    const skill = number % 20 === 0 ? 'expert' : number % 2 === 0 ? 'regular' : 'novice';
    fought += Number(await fightsOrIsRefused(scenarioWith(...sample, skill), skill === 'expert' ? 1 : 6));
  }
  expect(fought).toBeGreaterThan(RUNS / 2);
}, 120_000);

it('gives a placed error for nonsense anywhere in an effect', async () => {
  const junk = fc.oneof(fc.jsonValue({ maxDepth: 1 }), one('self', 'all', '__proto__', 'constructor', '1d6', 1e30, -1));
  const entries = (keys) => fc.dictionary(one(...keys), junk, { maxKeys: 2, noNullPrototype: true });
  const spoilt = fc.oneof(
    fc.tuple(effect, entries(['when', 'if', 'do', 'cost', 'worth'])).map(([good, bad]) => ({ ...good, ...bad })),
    some({ when: moment, do: entries([...VERBS, 'on', 'turns']) }),
    some({ when: moment, if: entries(['range', 'arc', 'roll', 'heat', 'constructor']), do: action }),
  );
  for (const bad of fc.sample(spoilt, { seed: 2, numRuns: 2 * RUNS }))
    await fightsOrIsRefused(scenarioWith([bad], []), 1);
}, 120_000);

it('allocates nothing under random effects', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'shakedown-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = [];
  for (const sample of samples) {
    const data = scenarioWith(...sample);
    if (files.length === 8 || !(await scenarioOf(data).catch(() => false))) continue;
    files.push(join(folder, `${files.length}.yaml`));
    writeFileSync(files.at(-1), stringify({ game: 'full-thrust', ...data }));
  }
  const flags = ['--no-turbo-escape', '--no-concurrent-recompilation', '--interrupt-budget=10000'];
  const bytes = JSON.parse(
    execFileSync(process.execPath, [...flags, 'tests/allocation-probe.js', ...files], { encoding: 'utf8' }),
  );
  expect(Object.values(bytes).map((each) => each < 0.1 || each)).toEqual(Array(8).fill(true));
}, 120_000);

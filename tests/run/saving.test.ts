import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { price } from '../../src/analysis/price/index.js';
import { localPool } from '../../src/node/threads.js';
import { savingPool } from '../../src/node/saving.js';
import { parseScenario } from '../../src/scenario/load.js';
import { SOON, SQUADRONS, workshop } from './command.js';
import { toyPlan, toyPool } from './toy.js';

const build = vi.hoisted(() => ({ version: 'one' }));
vi.mock('../../src/node/version.js', () => ({ engineVersion: () => build.version }));
const { folder, start, shakedown } = workshop();
const filesIn = (name: string) => (existsSync(join(folder, name)) ? readdirSync(join(folder, name)) : []);

test("a batch is fought again only if its plan, its dice or the engine's version differs", async () => {
  const toy = toyPool(1);
  const pool = savingPool(toy, join(folder, 'toy'));
  const batch = { plans: [toyPlan(4)], seed: 1, stream: 2, first: 1, count: 50 };
  expect(await pool.fight(batch)).toEqual(await pool.fight(batch));
  expect(toy.batches).toHaveLength(1);
  for (const change of [{ plans: [toyPlan(5)] }, { seed: 2 }, { stream: 3 }, { first: 2 }, { count: 51 }])
    await pool.fight({ ...batch, ...change });
  build.version = 'two';
  await pool.fight(batch);
  expect(toy.batches).toHaveLength(7);
});

test('a weapon is not fought again because another one changed', async () => {
  const threads = localPool(2);
  const fight = vi.spyOn(threads, 'fight');
  const pricePike = async (dice: number) => {
    const gun = (count: number) => `{ mass: 2, cost: 6, arcs: 3, die: beam, bands: [{ to: 12, dice: ${count} }] }`;
    const scenario = await parseScenario(`game: full-thrust\nweapons: { pike: ${gun(2)}, other: ${gun(dice)} }`);
    const pool = savingPool(threads, join(folder, 'prices'));
    return price(scenario, 'pike', { pool, fights: 100, hosts: ['furious'], opponents: ['screened'], rechecks: false });
  };
  const first = await pricePike(3);
  expect(fight).toHaveBeenCalled();
  fight.mockClear();
  expect(await pricePike(4)).toEqual(first);
  expect(fight).not.toHaveBeenCalled();
  await threads.close();
});

describe('the command', () => {
  const FIGHTS = 30_000;
  const RUN = ['run', SQUADRONS, '--skill', 'novice', '--fights', String(FIGHTS), '--json', '--workers', '1'];
  const recalled = ({ stderr }) => Number(/([\d,]+) fights from saved/.exec(stderr)?.[1].replaceAll(',', '') ?? 0);
  let whole;
  beforeAll(async () => {
    whole = await shakedown([...RUN, '--no-cache'], { SHAKEDOWN_CACHE: 'unwanted' });
  });

  test('saves nothing under --no-cache', () => {
    expect([whole.status, filesIn('unwanted')]).toEqual([0, []]);
  });

  test.each(['SIGKILL', 'SIGINT'])('carries on after %s, to the same bytes', async (signal) => {
    const first = start([...RUN, '--cache', signal]);
    await vi.waitUntil(() => filesIn(signal).length >= 4, SOON);
    first.child.kill(signal);
    expect(await first.done).toMatchObject({ stdout: '', status: signal === 'SIGINT' ? 130 : null });
    const resumed = await shakedown([...RUN, '--cache', signal]);
    expect(resumed.stdout).toBe(whole.stdout);
    expect(recalled(resumed)).toBeGreaterThan(4000);
    expect(recalled(resumed)).toBeLessThan(FIGHTS);
  });

  test('fights a damaged batch again, and no other', async () => {
    const file = join(folder, 'SIGINT', filesIn('SIGINT')[0]);
    writeFileSync(file, readFileSync(file).fill('A', 100, 110));
    const again = await shakedown(RUN, { SHAKEDOWN_CACHE: 'SIGINT' });
    expect(again.stdout).toBe(whole.stdout);
    expect(recalled(again)).toBeGreaterThan(FIGHTS * 0.7);
    expect(recalled(again)).toBeLessThan(FIGHTS);
  });

  test("saves in the user's cache folder unless told otherwise", async () => {
    const env = { SHAKEDOWN_CACHE: '', XDG_CACHE_HOME: join(folder, 'home') };
    await shakedown(['run', SQUADRONS, '--fights', '10'], env);
    expect(filesIn('home/shakedown')).toHaveLength(1);
  });
});

/** What must hold in every game. Each game's mirror.yaml has mirror fights that between them use its mechanics. */
import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, describe, expect, it } from 'vitest';
import { runScenario } from '../../src/analysis/run.js';
import { ending, engineFor } from '../../src/core/engine.js';
import { Outcome } from '../../src/core/tally.js';
import { GAME_IDS, loadGame } from '../../src/games/registry.js';
import { localPool } from '../../src/node/threads.js';
import { loadScenario } from '../../src/scenario/load.js';
import { foughtApart } from './apart.js';

const pools = [localPool(1), localPool(3)];
afterAll(() => Promise.all(pools.map((pool) => pool.close())));

describe.each(GAME_IDS)('%s', (id) => {
  const mirror = loadScenario(`scenarios/${id}/mirror.yaml`);

  it('gives the same bytes on any number of workers, and even mirror fights that end', async () => {
    const [one, three] = await Promise.all(
      pools.map(async (pool) => runScenario(await mirror, { fights: 2000, pool })),
    );
    expect(JSON.stringify(three)).toBe(JSON.stringify(one));
    for (const { name, sides, draws, timeouts, fights } of one.engagements) {
      const decided = sides[0].wins + sides[1].wins;
      expect(decided + draws + timeouts).toBe(fights);
      expect(decided, name).toBeGreaterThan(fights / 10);
      expect(Math.abs(sides[0].wins - sides[1].wins) / Math.sqrt(decided), name).toBeLessThan(4);
    }
  });

  it('lets nothing leak from one fight into the next, and replays the fight that it counted', async () => {
    const { engine } = await import(`../../dist/src/games/${id}/engine.js`);
    for (const { plan } of (await mirror).armoury.setups.values()) {
      const batch = (first, count) => engine.fight({ plans: [plan], seed: 2, stream: 0, first, count });
      expect(foughtApart(engine, plan, 2, 10)).toEqual(batch(1, 10));
      const { outcome, turns } = engine.replay(plan, { seed: 2, stream: 0, fight: 4 });
      expect(batch(4, 1).arms[0].lengths).toEqual([{ outcome, turns, fights: 1, example: 4 }]);
    }
  });

  it('has examples that load', async () => {
    const files = readdirSync(`scenarios/${id}`).filter((file) => file.endsWith('.yaml') && file !== 'ledger.yaml');
    for (const file of files) expect((await loadScenario(`scenarios/${id}/${file}`)).game.id).toBe(id);
  });
});

it('would notice a leak, whether from fight to fight or through what a plan has loaded', () => {
  // This engine writes no ending of its own.
  ending.fill(0);
  for (const clearedByLoading of [true, false]) {
    let fought = 0;
    const leaky = engineFor({
      load: () => ((fought = clearedByLoading ? 0 : fought), []),
      fight: () => (fought++ < 3 ? Outcome.FirstWins : Outcome.SecondWins),
    });
    const plan = { game: 'leaky', turns: 1 };
    const whole = leaky.fight({ plans: [plan], seed: 2, stream: 0, first: 1, count: 10 });
    fought = 0;
    expect(foughtApart(leaky, plan, 2, 10)).not.toEqual(whole);
  }
});

it('names no game in the layers that all games share', async () => {
  const games = await Promise.all(GAME_IDS.map(loadGame));
  const names = new RegExp(games.flatMap(({ id, title }) => [id, title]).join('|'), 'i');
  const files = ['run', 'stats', 'analysis', 'report'].flatMap((layer) =>
    readdirSync(`src/${layer}`, { recursive: true }).flatMap((file) =>
      String(file).endsWith('.ts') ? `src/${layer}/${file}` : [],
    ),
  );
  expect(files.filter((file) => names.test(readFileSync(file, 'utf8')))).toEqual([]);
});

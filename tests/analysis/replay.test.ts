import { describe, expect, test } from 'vitest';
import { replay } from '../../src/analysis/replay.js';
import { runScenario } from '../../src/analysis/run.js';
import { runText } from '../../src/cli/views/run.js';
import { replayText } from '../../src/cli/views/replay.js';
import type { Batch } from '../../src/core/engine.js';
import { loadEngine } from '../../src/games/registry.js';
import { renderReplay } from '../../src/report/replay.js';
import { parseScenario } from '../../src/scenario/load.js';

const scenario = await parseScenario(`game: full-thrust
seed: 5
fleets:
  "</script>": { ships: { furious: 1, ticonderoga: 1 } }
  Kra'Vak: { ships: { furious: 1, ticonderoga: 1 } }
engagements:
  - { name: first light, sides: ["</script>", Kra'Vak] }
  - { name: -short, sides: ["</script>", Kra'Vak], movement: none, range: 6, turns: 4, victory: destruction }
`);
const engine = await loadEngine('full-thrust');
const pool = { workers: 1, fight: async (batch: Batch) => engine.fight(batch), close: async () => {} };

describe.each([
  ['first light', undefined],
  ['-short', 2 ** 40],
])('%s', (engagement, seed) => {
  const run = async (fights: number) =>
    (await runScenario(scenario, { fights, seed, pool, only: [engagement] })).engagements[0];

  test('each replay is the fight that the run counted under that number', async () => {
    const told = { wins: [0, 0], draws: 0, timeouts: 0, turns: 0, lost: 0 };
    for (let fight = 1; fight <= 18; fight++) {
      const { outcome, winner, turns, sides } = await replay(scenario, { engagement, fight, seed });
      if (winner !== null) told.wins[winner]++;
      else told[outcome === 'draw' ? 'draws' : 'timeouts']++;
      told.turns += turns;
      told.lost += sides[0].shareLost * sides[0].points;
      const counted = await run(fight);
      expect(counted.sides.map(({ wins }) => wins)).toEqual(told.wins);
      expect([counted.draws, counted.timeouts]).toEqual([told.draws, told.timeouts]);
      expect(counted.length.mean.estimate * fight).toBeCloseTo(told.turns, 6);
      expect(counted.sides[0].pointsLost.estimate * fight).toBeCloseTo(told.lost, 6);
    }
    expect(told.lost).toBeGreaterThan(0);
  });
});

test('a run prints the commands that replay its typical and extreme fights', async () => {
  const run = await runScenario(scenario, { fights: 50, pool });
  const [first, second] = run.engagements;
  const text = runText(run, 'my file.yaml');
  expect(text).toContain(
    `shakedown replay 'my file.yaml' --engagement 'first light' --fight ${first.replays.typical} --seed 5`,
  );
  expect(text).toContain(`--engagement=-short --fight ${second.replays.extreme} --seed 5`);
});

test('the log goes turn by turn to the result, and names stay text on the page', async () => {
  const result = await replay(scenario, { engagement: 'first light', fight: 3 });
  const text = replayText(result);
  expect(text.match(/^Turn \d+$/gm)).toHaveLength(result.turns);
  expect(text).toMatch(/wins the initiative\. \[[1-6] [1-6]/);
  expect(text.split('\n\n').at(-1)).toMatch(/^Result: /);
  const page = await renderReplay(result, 'my.yaml');
  expect(page.match(/<\/script>/g)).toHaveLength(page.match(/<script[ >]/g)!.length);
  expect(page.match(/<section id="turn-[1-9]/g)).toHaveLength(result.turns);
  expect(page).toContain('type="range"');
  expect(text.replace(/\s+/g, ' ')).toContain(`(seed 5) ${result.story.join(' ')} Conditions`);
});

test.each([
  [{ fight: 1 }, 'Choose one with --engagement: "first light", "-short"'],
  [{ engagement: 'frist light', fight: 1 }, 'Did you mean "first light"?'],
  [{ engagement: '-short', fight: 0 }, '--fight must be a whole number from 1'],
  [{ engagement: '-short', fight: 1.5 }, '--fight must be a whole number from 1'],
  [{ engagement: '-short' }, 'Choose a fight with --fight'],
])('%j is refused', async (options, message) => {
  await expect(replay(scenario, options as never)).rejects.toThrow(message);
});

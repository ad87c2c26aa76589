/** The built-in claims of several games. Both games here are the toy one, under two ids. */
import { expect, it, vi } from 'vitest';
import { testBuiltInClaims } from '../../../src/analysis/claims/index.js';
import { buildReport } from '../../../src/analysis/report.js';
import { claimsText, gateText } from '../../../src/cli/views/claims.js';
import { claimsCsv } from '../../../src/report/csv.js';
import { renderHtml } from '../../../src/report/html.js';
import { pool } from '../../scenario/skirmish.js';

vi.mock('../../../src/games/registry.js', async () => {
  const { registry } = await import('../../scenario/skirmish.js');
  const loadGame = async (id: string) => ({ ...(await registry.loadGame()), id, title: id.toUpperCase() });
  return { GAME_IDS: ['land', 'sea', 'air'], DEFAULT_GAME: 'land', loadGame };
});
vi.mock('../../../src/analysis/paths.js', async (original) => ({
  ...(await original<object>()),
  exampleFiles: () => [],
}));
vi.mock('../../../src/core/paths.js', async (original) => ({
  ...(await original<object>()),
  exists: (file: string) => /(land|sea).claims\.yaml$/.test(file),
}));
vi.mock('../../../src/scenario/load.js', async (original) => {
  const { parseScenario } = await original<typeof import('../../../src/scenario/load.js')>();
  const text = (game: string, seed: number) => `game: ${game}
seed: ${seed}
fights: 400
designs: { sloop: { hull: 1 } }
fleets: { red: { ships: { sloop: 1 } }, blue: { ships: { sloop: 1 } } }
engagements: [{ name: e, sides: [red, blue] }]
claims:
  - { id: shared, says: Red wins, measure: { win-rate: { engagement: e, side: red } }, expect: { above: 0.${seed} } }
  - { id: ${game}-budget, says: Slow, measure: { even-budget: { engagement: e, side: red, up-to: 2 } }, expect: { above: 0 } }`;
  return { loadScenario: (file: string) => parseScenario(/sea.claims/.test(file) ? text('sea', 9) : text('land', 1)) };
});

it('each claim carries its game, in every output', async () => {
  const result = await testBuiltInClaims({ pool, only: ['shared'] });
  expect(result.claims).toMatchObject([
    { game: 'land', seed: 1, verdict: 'holds' },
    { game: 'sea', seed: 9, verdict: 'fails' },
  ]);
  expect(claimsCsv(result)).toMatch(/,game,.*\n.*,land,,,\n.*,sea,,,\n$/);
  expect(claimsText(result)).toContain('shared (sea): FAILS');
  expect(gateText(result)).toEqual({ passed: false, text: expect.stringContaining('shared (sea): expected "holds"') });
});

it('a game gives the same figures alone as with the others', async () => {
  const { claims } = await testBuiltInClaims({ pool, only: ['shared'] });
  const alone = await testBuiltInClaims({ pool, only: ['shared'], game: 'sea' });
  expect(alone).toMatchObject({ game: 'sea', seed: 9, claims: [claims[1]] });
});

it.each([
  [{ game: 'see' }, 'There is no game "see"'],
  [{ game: 'air' }, 'The game "air" has no built-in claims'],
  [{ game: 'sea', only: ['land-budget'] }, 'There is no built-in sea claim "land-budget"'],
])('%j is refused', async (options, message) => {
  await expect(testBuiltInClaims({ pool, ...options })).rejects.toThrow(message);
});

it('the report has a chapter for each game, and does not call a skipped claim undecided', async () => {
  const report = await buildReport([], { pool });
  expect(report.scenarios.map(({ title }) => title)).toEqual(['Built-in claims: LAND', 'Built-in claims: SEA']);
  const page = await renderHtml(report);
  expect(page).toContain('</span> Not run here</span>');
  expect(page).not.toContain('</span> Undecided</span>');
});

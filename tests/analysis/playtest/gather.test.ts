import { expect, test, vi } from 'vitest';
import { gatherEvidence } from '../../../src/analysis/playtest/gather.js';
import { playtestAdd, playtestPromote, playtestStatus } from '../../../src/analysis/playtest/index.js';
import { playtestMarkdown } from '../../../src/cli/views/playtest-markdown.js';
import { playtestText } from '../../../src/cli/views/playtest.js';
import { desk, PRICED } from './desk.js';

const pool = {} as never;
const IDS = ['pds', 'lance', 'screen'];

/** Tests the rules with a made-up price, and returns what the pricer was asked. */
async function asked(at: object, ids: string[], options = {}) {
  const calls: [string, boolean][] = [];
  await gatherEvidence(ids, { ...at, pool, ...options }, async (_, id, { confirm }) => {
    calls.push([id, confirm]);
    return { ...PRICED, confirmed: confirm || null } as never;
  });
  return calls;
}

test('green needs experts, and their evidence goes stale when their play changes', async () => {
  const { at, edit, rule } = await desk();
  expect(await asked(at, [], { confirm: false })).toEqual([['lance', false]]);
  expect(await asked(at, [], { confirm: false })).toEqual([]);
  expect((await rule()).evidence.fingerprint.expert).toBeUndefined();
  expect(await playtestPromote('lance', at)).toMatchObject({
    promoted: false,
    rules: [{ needs: [{ kind: 'unconfirmed' }] }],
  });
  edit('ledger.yaml', 'status: blue\n', 'status: green\n');
  expect((await rule()).gate).toEqual([expect.stringContaining('Run "shakedown playtest test"')]);

  expect(await asked(at, [])).toEqual([['lance', true]]);
  expect(await asked(at, [], { confirm: false })).toEqual([]);
  expect(await rule()).toMatchObject({ gate: [], evidence: { confirmed: true, bySkill: { expert: { fights: 600 } } } });
  edit('ledger.yaml', /expert: [^ ,{\n]+/, 'expert: older');
  expect((await rule()).changes).toEqual(['expert']);
  expect(await asked(at, ['lance'], { fights: 400 })).toEqual([['lance', false]]);
});

test('a failure keeps what was measured, and --stale carries on from there', async () => {
  const { at } = await desk();
  await playtestAdd(IDS, at);
  const failing = gatherEvidence(IDS, { ...at, pool }, async (_, id) => {
    if (id === 'pds') throw new Error('Stopped.');
    return PRICED as never;
  });
  await expect(failing).rejects.toThrow('Stopped.');
  expect((await asked(at, IDS.toReversed(), { stale: true })).map(([id]) => id)).toEqual(['screen', 'pds']);
  await expect(asked(at, [], { stale: true, all: true })).rejects.toThrow('not both');
});

test('two rules are under way at once, each is saved as it ends, and the order of ending changes no byte', async () => {
  const { at, read, write } = await desk();
  await playtestAdd(IDS, at);
  const untested = read();
  await asked(at, IDS);
  const inOrder = read();
  write('ledger.yaml', untested);

  const ends = new Map<string, () => void>();
  const done = gatherEvidence(
    IDS,
    { ...at, pool },
    (_, id) => new Promise((end) => ends.set(id, () => end(PRICED as never))),
  );
  const until = (check: () => void) => vi.waitFor(check, { timeout: 20_000 });
  await until(() => expect([...ends.keys()]).toEqual(['pds', 'lance']));
  ends.get('lance')();
  await until(() => expect(ends.has('screen')).toBe(true));
  expect(read().match(/evidence:/g)).toHaveLength(1);
  ends.get('screen')();
  await until(() => expect(read().match(/evidence:/g)).toHaveLength(2));
  ends.get('pds')();
  expect((await done).rules.map(({ id }) => id)).toEqual(IDS);
  expect(read()).toBe(inOrder);
});

test('the board gives the advice, both skills, the loading and the relative, and marks the rulebook', async () => {
  const { at, measure } = await desk();
  await playtestAdd(['pds'], at);
  const fair = { estimate: 20, low: 19, high: 21 };
  await measure({
    ...{ status: 'red', recommended: 9, loading: 'light', loadings: [{ name: 'light', words: 'on one ship in four' }] },
    relative: { id: 'k-gun', listed: 15, fair, match: { recommended: 7 } },
  });
  const board = await playtestStatus(at);
  const text = playtestText(board, true).replace(/\s+/g, ' ');
  expect(text).toMatch(/ lance (not recorded )?red 6 5.5 to 6.5 9 .* pds rulebook red /);
  expect(text).toMatch(/List it at 9\. It is priced on one ship in four\. Regulars: green.*Experts: green/);
  for (const view of [text, playtestMarkdown(board)])
    expect(view).toContain('k-gun, is listed at 15 and is worth 19 to 21. At 7 this would be as good a buy.');
});

import { expect, test, vi } from 'vitest';
import { main } from '../../src/cli/main.js';
import { desk } from '../analysis/playtest/desk.js';

const FIGHTING = ['fights', 'precision', 'seed', 'workers'];

test.each<[string, string[]]>([
  ['run FILE', FIGHTING],
  ['claims FILE', FIGHTING],
  ['report FILE --out OUT', FIGHTING],
  ['sweep FILE --vary range=6,12', FIGHTING],
  ['matrix FILE', [...FIGHTING, 'points']],
  ['replay FILE', ['fight', 'seed']],
  ['price beam', [...FIGHTING, 'class', 'arcs', 'confirm-precision']],
  ['odds beam --class 2 --range 6', ['class', 'range', 'count', 'screens', 'armour', 'modifier']],
  ['odds subroc --game krazy-ivan --range 6', ['range', 'stealth', 'turns', 'armour', 'count']],
  ['playtest test --ledger LEDGER', FIGHTING],
  ['playtest log lance --result win --points 5 --opponent-points 5 --ledger LEDGER', ['points', 'opponent-points']],
])('%s refuses "abc" for a number', async (command, flags) => {
  const { path, at } = await desk();
  const files: Record<string, string> = { FILE: path('my.yaml'), LEDGER: at.ledger, OUT: path('out') };
  const args = command.split(' ').map((word) => files[word] ?? word);
  for (const flag of flags) {
    const said = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
    await main([...args, `--${flag}`, 'abc']);
    const outcome = [flag, process.exitCode, said.mock.calls.join()];
    said.mockRestore();
    process.exitCode = 0;
    expect(outcome).toEqual([flag, 2, expect.stringContaining('"abc"')]);
  }
});

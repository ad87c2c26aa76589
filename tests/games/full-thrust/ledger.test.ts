import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { fingerprint } from '../../../src/analysis/price/fingerprint.js';
import { game } from '../../../src/games/full-thrust/game.js';
import { emptyScenario } from '../../../src/scenario/load.js';

const { rules } = parse(readFileSync('scenarios/full-thrust/ledger.yaml', 'utf8'));

it('ships evidence for all 46 house rules, and lists each in the findings', () => {
  const house = game.catalogue().filter(({ origin, supporting }) => origin === 'house' && !supporting);
  const findings = readFileSync('docs/full-thrust/findings.md', 'utf8');
  expect(house.filter(({ id }) => rules[id]?.evidence && findings.includes(`(${id})`))).toHaveLength(46);
});

it.each(Object.keys(rules).filter((id) => rules[id].status === 'green'))(
  'has fresh, confirmed evidence for %s, which is green',
  async (id) => {
    expect(await fingerprint(await emptyScenario(), { id }, true)).toEqual(rules[id].evidence.fingerprint);
  },
);

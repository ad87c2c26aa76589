/** A choice that is made before a roll must come out the same whatever is rolled. */
import { expect, it } from 'vitest';
import { traced } from '../../../../src/core/trace.js';
import { playTurn } from '../../../../src/games/full-thrust/pilots/turn.js';
import { startFight } from '../../../../src/core/dice.js';
import { design, table } from '../table.js';

const always = (id) => ({ 'house-rules': { [id]: 'always' } });
const pds = { type: 'pds', count: 2 };
const fighters = { type: 'fighter-bay', fighters: 'standard' };

/** The first turn of each of 30 fights, as its replay's sentences. */
async function firstTurns(setup) {
  const turns = [];
  for (let fight = 1; fight <= 30; fight++) {
    await table({ ...setup, engagement: { movement: 'none' } });
    startFight(fight, 0);
    turns.push(traced(playTurn).lines.map(({ text }) => text));
  }
  return turns;
}

it('long-range batteries and PDS are all aimed before any is rolled', async () => {
  const turns = await firstTurns({
    a: design([{ type: 'long-range-defence-firecon' }, { type: 'beam', class: 2, count: 8 }, pds]),
    b: design([{ type: 'missile', count: 3 }]),
    fleetA: always('long-range-defence-firecon'),
    fleetB: always('missile'),
  });
  const shots = turns.map((lines) => lines.filter((line) => /fires at .*missile/.test(line)));
  const aims = shots.map((lines) => lines.map((line) => line.replace(/kills \d+/, '')).join('\n'));
  expect(shots.map((lines) => lines.length)).toEqual(Array(30).fill(10));
  expect(new Set(aims).size).toBe(1);
  expect(new Set(shots.map(String)).size).toBeGreaterThan(1);
});

it.each([
  ['a salvo and PDS', [pds], [{ type: 'salvo-rack' }]],
  ['fighters and PDS', [{ type: 'pds', count: 12 }], [fighters]],
])('a ship evades before its defence is rolled: %s', async (_, ours, theirs) => {
  for (const lines of await firstTurns({ a: design(ours), b: design(theirs), fleetA: always('evasive-maneuvers') })) {
    const evades = lines.findIndex((line) => line.includes('evades'));
    expect(evades).toBeGreaterThan(0);
    expect(evades).toBeLessThan(lines.findIndex((line) => line.includes('and kills')));
  }
});

it('a ship does not evade a burst that point defence treats as a salvo', async () => {
  const turns = await firstTurns({
    a: design([pds]),
    b: design([{ type: 'blast', 'point-defence': 'salvo' }]),
    fleetA: always('evasive-maneuvers'),
  });
  expect(turns[0].join()).toContain('and kills');
  expect(turns.join()).not.toContain('evades');
});

/** Saved fights are versioned by a hash of the built engine, so words in it would void them whenever one was mended. */
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { GAME_IDS, loadGame } from '../../src/games/registry.js';

/** Shorter runs of words, such as "Free.", may be in an engine by chance. */
const LEAST_LENGTH = 24;

/** Cut at quotes and figures, which the source may escape or fill in. */
function phrasesOf({ summary, reading, cost, policy, gaps, switches }) {
  return [summary, reading, cost, policy, gaps, ...switches.map(({ about }) => about)]
    .flatMap((prose) => prose?.split(/[^a-z ,]/i) ?? [])
    .filter((phrase) => phrase.length >= LEAST_LENGTH);
}

describe.each(GAME_IDS)('the built engine of %s', (id) => {
  const engine = readFileSync(`dist/src/games/${id}/engine.js`, 'utf8');

  it('holds none of the prose of its rules', async () => {
    const rules = (await loadGame(id)).catalogue();
    expect(rules.flatMap(phrasesOf)).not.toEqual([]);
    const leaked = rules.filter((rule) => phrasesOf(rule).some((phrase) => engine.includes(phrase)));
    expect(leaked.map((rule) => rule.id)).toEqual([]);
  });

  it('holds no summary of a doctrine or of anything else', () => {
    expect(engine.match(/\bsummary:.*/g)).toBeNull();
  });
});

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ruleCard } from '../../src/analysis/card.js';
import { init } from '../../src/node/init.js';
import { playtestAdd, playtestPromote, playtestTest } from '../../src/analysis/playtest/index.js';
import { GAME_IDS } from '../../src/games/registry.js';
import { cardHtml } from '../../src/report/card/html.js';
import { cardMarkdown } from '../../src/report/card/markdown.js';
import { emptyScenario, parseScenario } from '../../src/scenario/load.js';
import { edit, scratchFolders, shakedown } from '../cli/command.js';

const scratch = scratchFolders();
const scenarioWith = (sections: string) => parseScenario(`game: full-thrust\n${sections}`);
const invented = async (id: string, about: string) => {
  const weapon = JSON.stringify({ about, mass: 1, cost: 3, bands: [{ to: 6, dice: 1 }] });
  return ruleCard(id, { scenario: await scenarioWith(`weapons: { ${JSON.stringify(id)}: ${weapon} }`) });
};

test.each(GAME_IDS)('every rule of %s has a card', async (game) => {
  const scenario = await emptyScenario(game);
  // An empty ledger spares the fights that check the built-in one's evidence.
  const ledger = join(scratch(), 'ledger.yaml');
  writeFileSync(ledger, `format: 1\ngame: ${game}\n`);
  let tables = 0;
  for (const { id } of scenario.game.catalogue()) {
    const card = await ruleCard(id, { scenario, ledger });
    expect(card.altered, id).toBe(false);
    for (const text of [cardMarkdown(card), cardHtml(card)]) {
      expect(text, id).toContain('Not tested');
      expect(text, id).not.toMatch(/undefined|NaN|n\/a|\[object|\bnull\b/);
    }
    for (const { rolls, means } of card.ranges?.bands ?? [])
      expect([rolls.length, means.length], id).toEqual([card.ranges!.rolls.length, card.ranges!.defences.length]);
    if (card.ranges) tables++;
  }
  expect(tables).toBeGreaterThan(5);
});

describe('range tables, against the rules', () => {
  test.each([
    // Each beam die does 4/6, 3/6 or 2/6 by screen level, and its rerolls add 2/15.
    ['beam', '| to 12 | 3 | 4–5: 1, 6: 2 | 2.40 | 1.90 | 1.40 |'],
    // 2/6 of a hit, for 3.5.
    ['pulse-torpedo', '| to 24 | 1 | 5+ | 1d6 | 1.17 | 1.17 | 1.17 |'],
    // 5/6 of a hit, for 3 doubled half of the time.
    ['k-gun', '| to 6 | 1 | 2+ | d6 (1–3: 6, 4–6: 3) | 3.75 | 3.75 | 3.75 |'],
    // 4/6 of a hit; a d6 beats 3 half of the time, and 5 once in six.
    ['revolver', '| to 10 | 3+ | 1d6 | 0.33 | 0.11 | 0.00 | 0.00 |'],
  ])('%s', async (id, row) => expect(cardMarkdown(await ruleCard(id))).toContain(row));

  test('an invented fighter, and a variant of a class', async () => {
    const scenario = await scenarioWith(
      'fighters: { wasp: { about: Small., size: 3 } }\nweapons: { long: { extends: beam, class: 4, cost: 20 } }',
    );
    expect(cardMarkdown(await ruleCard('wasp', { scenario }))).toContain('| to 6 | 3 | 4–5: 1, 6: 2 | 2.40 |');
    expect(await ruleCard('long', { scenario })).toMatchObject({ mount: { mass: 8, cost: 20 }, ledger: null });
  });

  test('a built-in rule that the scenario changes says so', async () => {
    const scenario = await parseScenario('game: krazy-ivan\ntorpedoes: { subroc: { damage: 3d6 } }');
    expect(cardMarkdown(await ruleCard('subroc', { scenario }))).toMatch(/The scenario changes this rule[^]*\| 3d6 \|/);
  });
});

test('the evidence is the ledger’s, its command repeats it, and doubts reach the heading', async () => {
  const folder = scratch();
  const ledger = join(folder, 'ledger.yaml');
  await init(folder, 'krazy-ivan');
  const card = async () => cardMarkdown(await ruleCard('lance', { ledger }));
  expect(await card()).toContain('**Blue: in playtest, not tested**');

  await playtestAdd(['lance'], { ledger, request: { hosts: ['lancer'], opponents: ['boomer'] } });
  const { evidence } = (await playtestTest([], { ledger, seed: 7, fights: 3000, precision: 0.001, workers: 1 }))
    .rules[0];
  const { stdout } = await shakedown(folder, 'rules lance --card --html lance.html');
  expect(stdout).toContain(`seed 7, on ${evidence!.date}`);
  expect(stdout).toMatch(/against 3 listed[^]*fought only against boomer[^]*### Stand-ins/);
  expect(readFileSync(join(folder, 'lance.html'), 'utf8')).toContain('against 3 listed');
  const again = JSON.parse((await shakedown(folder, `${/^shakedown (.*)$/m.exec(stdout)![1]} --json`)).stdout);
  expect([again.fights, Number(again.edge.estimate.toPrecision(5))]).toEqual([
    evidence!.fights,
    evidence!.edge.estimate,
  ]);

  await playtestPromote('lance', { ledger, override: 'We like it', by: 'Tester' });
  expect(await card()).toMatch(/\*\*Green, by override\*\*[^]*"We like it"/);
  edit(join(folder, 'scenario.yaml'), 'cost: 3', 'cost: 4');
  expect(await card()).toMatch(/\*\*Green, by override, on stale evidence\*\*[^]*Cost:\*\* 4[^]*against 3 listed then/);
});

test('a built-in rule borrows the built-in evidence, and a wrong request is refused', async () => {
  expect((await ruleCard('stutter-6-torpedo')).ledger).toMatchObject({
    builtIn: true,
    rule: { evidence: { listed: 30 } },
  });
  expect((await ruleCard('Pulse Torpedo')).ledger?.rule.id).toBe('pulse-torpedo');
  await expect(ruleCard('lance')).rejects.toThrow('--in FILE');
  await expect(ruleCard('beam', { ledger: 'absent.yaml' })).rejects.toThrow('absent.yaml');
});

describe('text stays text', () => {
  /** Reads a line as Markdown would, if every mark in it is escaped. */
  const literal = (line: string) => {
    expect(line.replace(/\\./g, 'x')).not.toMatch(/[`*_[\]<>|&~$#]|^\s|^[-+=]|^\d+[.)]/);
    return line.replace(/\\(.)/g, '$1');
  };
  const tags = (page: string) => page.match(/<[^>]*>/g);

  test.each(["Kra'Vak", 'Stealth 0.5', 'Beam [3]', '12" gun', 'Clâms', '__proto__', '</script>', '=1+1'])(
    '%s',
    async (name) => {
      const card = await invented(name, name);
      const [title, , text] = cardMarkdown(card).split('\n\n');
      expect([literal(title.replace('## ', 'x')).slice(1), literal(text)]).toEqual([name, name]);
      expect(card.ranges?.bands).toHaveLength(1);
      expect(tags(cardHtml(card))).toEqual(tags(cardHtml(await invented('gun', 'A gun.'))));
    },
  );

  test('any description', async () => {
    const plain = await invented('gun', 'A gun.');
    fc.assert(
      fc.property(
        fc.string({ minLength: 1 }).filter((text) => text.trim() !== ''),
        (about) => {
          const card = { ...plain, rule: { ...plain.rule, about } };
          expect(literal(cardMarkdown(card).split('\n\n')[2])).toBe(about.trim());
          expect(tags(cardHtml(card))).toEqual(tags(cardHtml(plain)));
        },
      ),
      { seed: 1, numRuns: 300 },
    );
  });
});

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { GAME_IDS } from '../../src/games/registry.js';
import { ScenarioEditor, valueAt, withImported } from '../../src/web/page/editor/edits.js';
import { withFound } from '../../src/web/page/editor/found.js';
import { followers, USED_UNDER } from '../../src/web/page/editor/naming.js';

const template = (game: string) => readFileSync(`templates/${game}/scenario.yaml`, 'utf8');
const TEXT = template('full-thrust');
const edited = (text: string, action: (editor: ScenarioEditor) => unknown) => {
  const editor = new ScenarioEditor(text);
  action(editor);
  return editor.toString();
};
const comments = (text: string) => text.match(/#.*/g)!.sort();

test.each(GAME_IDS)('the %s example comes back as it was', (game) => {
  expect(edited(template(game), () => {})).toBe(template(game));
});

test('a new value changes its own line, and nothing else', () => {
  expect(edited(TEXT, (editor) => editor.set(['weapons', 'lance', 'cost'], 15))).toBe(
    TEXT.replace('cost: 12 # points', 'cost: 15 # points'),
  );
  expect(edited(TEXT, (editor) => editor.append(['weapons', 'lance', 'bands'], { to: 36, hit: 5 }))).toBe(
    TEXT.replace('hit: 4 }\n', 'hit: 4 }\n      - { to: 36, hit: 5 }\n'),
  );
});

test('any edits of values give those values, and keep every comment', () => {
  const paths = [
    ...['cost', 'damage', 'ammo', 'about'].map((key) => ['weapons', 'lance', key]),
    ['weapons', 'lance', 'bands', 0, 'hit'],
    ['weapons', 'lance', 'extra-arc', 'mass'],
    ['designs', 'lancer', 'hull'],
    ['designs', 'lancer', 'systems', 0, 'arcs'],
    ['fleets', 'trial', 'doctrine'],
  ];
  const word = fc.oneof(fc.string({ minLength: 1 }), fc.constantFrom('no', '007', 'a: b', '*x', '1e3', 'null'));
  const value = fc.oneof(
    fc.integer(),
    word.filter((text) => !text.includes('#')),
    fc.constantFrom(undefined, true, ['F', 'FS']),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(...paths), value), { maxLength: 5 }), (edits) => {
      const text = edits.reduce((before, [path, given]) => edited(before, (editor) => editor.set(path, given)), TEXT);
      for (const [path, given] of new Map(edits)) expect(valueAt(parse(text), path)).toEqual(given);
      expect(comments(text)).toEqual(comments(TEXT));
    }),
    { seed: 19, numRuns: 40 },
  );
});

test('a file as people type it keeps its spelling, its indentation and its numbers', () => {
  const text = 'game: full-thrust\ntitle: 007\ndesigns:\n    a:\n        Armor: 3\n        mass: 1.50\n';
  expect(edited(`\uFEFF${text.replaceAll('\n', '\r\n')}`, (editor) => editor.set(['designs', 'a', 'armour'], 4))).toBe(
    text.replace('Armor: 3', 'Armor: 4'),
  );
});

test('an edit through an alias or a merge changes only its own entry', () => {
  const text = 'weapons:\n  a: &gun { mass: 1, bands: [{ to: 6 }] }\n  b: *gun\n  c: { <<: *gun }\n';
  const after = edited(text, (editor) =>
    editor.set(['weapons', 'b', 'mass'], 2).set(['weapons', 'c', 'bands', 0, 'to'], 9),
  );
  expect(parse(after, { merge: true }).weapons).toEqual({
    a: { mass: 1, bands: [{ to: 6 }] },
    b: { mass: 2, bands: [{ to: 6 }] },
    c: { mass: 1, bands: [{ to: 9 }] },
  });
  expect(() => edited(text, (editor) => editor.set(['weapons', 'a'], undefined))).toThrow('through *gun');
  expect(() => edited(text, (editor) => editor.set(['weapons', 'c', 'mass'], undefined))).toThrow(
    'copied here by "<<"',
  );
});

test('a new name is followed by what uses the entry, and not by what merely shares its name', () => {
  const text = [
    'weapons: { count: { mass: 1 }, heir: { extends: count } }',
    'designs: { count: { systems: [{ type: count, count: 2 }, count] }, refit: { extends: count } }',
  ].join('\n');
  const rename = (editor: ScenarioEditor) =>
    editor.rekey(['weapons', 'count'], 'gun').renameUses('weapons', ['type', 'systems', 'extends'], 'count', 'gun');
  expect(parse(edited(text, rename))).toEqual({
    weapons: { gun: { mass: 1 }, heir: { extends: 'gun' } },
    designs: { count: { systems: [{ type: 'gun', count: 2 }, 'gun'] }, refit: { extends: 'count' } },
  });
});

test('a new name is followed by the report, the field, included files and the ledger', () => {
  const text = 'prices: { a: { cost: 1 } }\nreport: { prices: [a] }\nfield: { fleets: [a] }\n';
  const after = edited(text, (editor) =>
    editor.renameUses('weapons', USED_UNDER.weapons, 'a', 'gun').renameUses('fleets', USED_UNDER.fleets, 'a', 'navy'),
  );
  expect(parse(after)).toEqual({
    prices: { gun: { cost: 1 } },
    report: { prices: ['gun'] },
    field: { fleets: ['navy'] },
  });

  const [ships, book] = ['designs: { x: { systems: [a] } }\n', 'rules:\n  a: { status: blue } # ours\n'];
  const files = { top: text, ships, book, other: 'fleets:   { a: {} }', broken: 'systems: [a' };
  expect(followers({ files, scenario: 'top', ledger: 'book' }, 'weapons', 'a', 'gun')).toEqual({
    ships: ships.replace('[a]', '[gun]'),
    book: book.replace(' a:', ' gun:'),
  });
});

test('a hunt’s fleets join a scenario under free names, without the designs that they borrowed', () => {
  const found = [
    'fleets: { navy: { ships: { dart: 2, lancer: 1 } }, enemy: { ships: { furious: 1 } } }',
    'engagements: [{ name: meeting, sides: [navy, enemy] }]',
    'designs: { dart: { mass: 9 }, lancer: { mass: 1 } }',
  ].join('\n');
  const taken = { designs: ['lancer', 'dart'], fleets: ['trial', 'navy'], engagements: ['meeting'] };
  const { text, engagements } = withFound(TEXT, found, ['lancer'], taken);
  const before = parse(TEXT);
  expect(engagements).toEqual(['meeting-2']);
  expect(parse(text)).toEqual({
    ...before,
    designs: { ...before.designs, 'dart-2': { mass: 9 } },
    fleets: { ...before.fleets, 'navy-2': { ships: { 'dart-2': 2, lancer: 1 } }, enemy: { ships: { furious: 1 } } },
    engagements: [...before.engagements, { name: 'meeting-2', sides: ['navy-2', 'enemy'] }],
  });
  expect(comments(text)).toEqual(comments(TEXT));
});

test('imported ships join a scenario, unless one would replace its own', () => {
  const imported = (name: string) => `game: full-thrust\ndesigns:\n  ${name}:\n    mass: 9 # noted\n`;
  const { text, designs } = withImported(TEXT, imported('heron'))!;
  expect([designs, Object.keys(parse(text).designs)]).toEqual([1, ['lancer', 'heron']]);
  expect(comments(text)).toEqual(comments(`${TEXT}# noted`));
  expect(withImported(text, imported('heron'))).toEqual({ text, designs: 0 });
  expect(withImported(TEXT, imported('Lancer'))).toBeUndefined();
  expect(withImported(template('nanofleet'), imported('heron'))).toBeUndefined();
});

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { check } from '../../src/analysis/check.js';
import { odds } from '../../src/analysis/odds.js';
import { InputError } from '../../src/core/input-error.js';
import { emptyScenario, loadScenario, parseScenario } from '../../src/scenario/load.js';
import { refusal } from './refusal.js';

vi.mock('../../src/games/registry.js', async () => (await import('./skirmish.js')).registry);

const GAME = 'game: skirmish\n';
const SOUND = `${GAME}guns:
  pop: &pop { damage: 2, arcs: [fore] }
  bang: { <<: *pop, mass: 3 }
designs:
  sloop:
    hull: 5
    systems: [{ type: pop }]
fleets:
  red: { ships: { sloop: 2 } }
  blue: { ships: { sloop: 1 }, doctrine: stand-off }
engagements:
  - { name: duel, sides: [red, blue] }
claims:
  - id: even
    says: It is even
    measure: { ratio: { of: { win-rate: { engagement: duel, side: red } }, over: { damage: { type: bang } } } }
    expect: { between: [0.2, 0.3] }
    readings: [{ name: doubled, rules: { doubled: true } }]
`;

const parse = (text: string) => parseScenario(text, 'a.yaml');
const mistakes = (text: string) => refusal(parse(text));

const root = mkdtempSync(join(tmpdir(), 'shakedown-'));
afterAll(() => rmSync(root, { recursive: true }));

function folder(files: Record<string, string | Buffer>) {
  const path = mkdtempSync(join(root, 'case-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), content);
  }
  const load = (name = 'top.yaml') => loadScenario(join(path, name));
  const refused = async (name?: string) =>
    (await refusal(load(name))).map((line) => line.replaceAll(join(path, '/'), '').replaceAll('\\', '/'));
  return { load, refused };
}

describe('a sound file', () => {
  it('takes the defaults, anchors and merge keys', async () => {
    const scenario = await parse(SOUND);
    expect(scenario).toMatchObject({ title: 'a', seed: 1, fights: 200_000, warnings: [] });
    expect(odds(scenario, { type: 'bang', range: 1 }).mean).toBe(2);
    expect((await emptyScenario()).engagements).toEqual([]);
  });

  it('keeps every name as text', async () => {
    const names = ['__proto__', 'constructor', '007', '0.50', 'true', "Kra'Vak", '12" gun', '</script>'];
    const scenario = await parse(`${GAME}designs:\n${names.map((name) => `  ${name}: { hull: 1 }\n`).join('')}`);
    expect(Object.keys(JSON.parse(JSON.stringify(check(scenario))).designs)).toEqual(names);
  });

  it('places a warning at the nearest part of its path that exists', async () => {
    expect((await parse(`${GAME}designs:\n  x: { hull: 13 }`)).warnings).toEqual(['a.yaml:3:3: Unlucky. Mind.']);
  });

  it('can be varied, and is left as it was', async () => {
    const scenario = await parse(SOUND);
    const varied = scenario.vary({ rules: { doubled: true } }).vary({ designs: { sloop: { hull: 7 } } });
    expect([varied, scenario, scenario.vary({})].map((s) => check(s).designs.sloop.points)).toEqual([14, 5, 5]);
    expect(() => scenario.vary({ designs: { sloop: { hull: 0 } } })).toThrow('a.yaml:7:5: "hull" is too small');
  });

  it.each([
    ['a byte-order mark and CRLF', Buffer.from(`\uFEFF${SOUND.replaceAll('\n', '\r\n')}`)],
    ['CR', Buffer.from(SOUND.replaceAll('\n', '\r'))],
    ['UTF-16', Buffer.from(`\uFEFF${SOUND}`, 'utf16le')],
  ])('reads %s', async (_, bytes) => {
    expect(check(await folder({ 'a.yaml': bytes }).load('a.yaml'))).toEqual(check(await parse(SOUND)));
  });
});

describe('mistakes', () => {
  it('are all told at once, with none that only follows from another', async () => {
    const text = `${GAME}seed: -1
guns:
  pop: { damge: 2 }
designs:
  sloop: { hull: five }
  brig: { hull: 3, systems: [{ type: pop }, { type: laser }] }
fleets:
  red: { ships: { sloop: 1, cutter: 1 } }
  blue: { ships: { brig: 1 }, doctrine: clse }
  red2: { ships: { brig: 1, brig: 2 } }
engagements:
  - { name: one, sides: [red, blue] }
  - { name: two, sides: [red, rde2] }
  - { name: three, sides: [red, red2] }
  - { name: three, sides: [red, red2] }
claims:
  - { id: a, says: b, measure: { win-rate: { engagement: one, side: red } }, expect: { above: 0 } }
  - { id: b, says: b, measure: { damage: { type: ray } }, expect: { above: 0 } }
`;
    const lines = await mistakes(text);
    expect(lines.map((line) => line.split(' ')[0])).toEqual(
      ['2:1', '4:10', '6:12', '7:47', '9:29', '10:31', '11:29', '14:31', '16:7', '19:44'].map((at) => `a.yaml:${at}:`),
    );
    expect(lines[1]).toBe('a.yaml:4:10: Unknown key "damge". Did you mean "damage"?');
    expect(lines[5]).toBe('a.yaml:10:31: "doctrine" cannot be "clse". Did you mean "close"?');
  });

  it.each([
    ['', '1:1: The file is empty'],
    ['# nothing\n', '1:1: The file is empty'],
    ['- a\n', '1:1: This is not a scenario'],
    ['title: x\n', '1:1: "game" is missing. Add it, as "skirmish"'],
    ['game: skirmsh\n', 'Did you mean "skirmish"?'],
    [`${GAME}format: 2\nnovelty: 1`, '2:1: This file is in format 2'],
    [`${GAME}---\n${GAME}`, '2:1: A second document'],
    [`${GAME}guns:\n\tpop: 1`, '3:1: This line is indented with a tab'],
    [`${GAME}guns: { pop: { damage: 1 }\n`, 'A closing } is missing'],
    [`${GAME}title: "open\n`, 'A closing " is missing'],
    [`${GAME}title: !big fight\n`, '2:8: A word that starts with "!"'],
    [`${GAME}seed: 9007199254740993`, '2:1: "seed" is too large'],
    [`${GAME}seed: &a 1\nx: [${'*a,'.repeat(5001)}]`, 'more than 5000 aliases'],
    ['game:\u00A0skirmish\nseed: 1', '1:1: This line holds a no-break space'],
    [`${GAME}seed:`, '2:1: "seed" has no value'],
    [`${GAME}fights: 1.5`, '"fights" must be a whole number, not 1.5'],
    [`${GAME}fights: .inf`, '"fights" must be a number, not Infinity'],
    [`${GAME}fights: 200.000`, 'Write 200000 or 200.'],
    [`${GAME}__proto__: 1`, '2:1: Unknown key "__proto__"'],
    [`${GAME}rules: { doubled: maybe }`, '"doubled" must be true or false, not "maybe"'],
    [`${GAME}guns: { a: { damage: 1, mass:2 } }`, 'Put a space after the colon'],
    [`${GAME}guns: { a: { damage: 1,5 } }`, 'with a point, as 1.5'],
    [`${GAME}guns: { a: { damage: 1, arcs: [fore, atf] } }`, '2:38: Item 2 of "arcs" cannot be "atf"'],
    [`${GAME}guns: { a: { damage: 1, arcs: { exept: x } } }`, '2:33: Unknown key "exept". Did you mean "except"?'],
    [`${GAME}guns: { a: { damage: 1, arcs: 7 } }`, 'Make it at most 6'],
    [`${GAME}guns: { a: { damage: 1, arcs: all } }`, '"arcs" must be a number or a list or a set'],
    [`${GAME}guns:\n  a: &a { damage: x }\n  b: { <<: *a }\n  c: *a`, '3:11: "damage" must be a number'],
    [`${GAME}guns: [a]`, '2:1: "guns" must be a set of'],
    [`${GAME}guns: *none`, '2:7: Nothing above is marked &none'],
    [`${GAME}guns: &a { b: *a }`, '2:15: *a is used inside'],
    [`${GAME}guns: { <<: 3 }`, '2:9: "<<" can copy only'],
    [`${GAME}guns: ${'['.repeat(100)}${']'.repeat(100)}`, 'nested more than 64 deep'],
    [`${GAME}fleets: { a: { ships: {} } }`, 'This fleet has no ships. List them'],
    [`${GAME}engagements: [{ name: a, sides: [b] }]`, 'A fight has two sides, and this names fewer'],
    [`${GAME}desings: { a: { hull: 1 } }\nfleets: { f: { ships: { a: 1 } } }`, 'Did you mean "designs"?'],
  ])('case %#', async (text, message) => {
    expect(await mistakes(text)).toEqual([expect.stringContaining(message)]);
  });

  it('include aliases that multiply, but not many plain ones', async () => {
    const levels = Array.from({ length: 30 }, (_, n) => `l${n + 1}: &l${n + 1} [*l${n}, *l${n}, *l${n}]\n`);
    expect(await mistakes(`${GAME}l0: &l0 [1]\n${levels.join('')}`)).toEqual([expect.stringContaining('aliases')]);
    const copies = Array.from({ length: 2000 }, (_, n) => `  d${n}: *d\n`).join('');
    expect((await parse(`${GAME}designs:\n  d: &d { hull: 1 }\n${copies}`)).armoury.designs.size).toBe(2001);
  });

  it('include paths that are not text files', async () => {
    const { refused } = folder({ 'in/x': '', png: Buffer.of(0x89, 0x50, 0, 0xff), big: '#'.repeat(1_000_001) });
    expect(await refused('none')).toEqual([expect.stringContaining('There is no file "none"')]);
    expect(await refused('in')).toEqual([expect.stringContaining('is a folder')]);
    expect(await refused('png')).toEqual([expect.stringContaining('is not a text file')]);
    expect(await refused('big')).toEqual([expect.stringContaining('larger than 1 MB')]);
  });

  it('name the flag in a query for odds', async () => {
    const scenario = await parse(SOUND);
    expect(() => odds(scenario, { type: 'pop', range: 100 })).toThrow(/^--range: .*at most 99/);
    expect(() => odds(scenario, { type: 'pop', range: undefined })).toThrow(/^--range: .*missing/);
    expect(() => odds(scenario, { type: 'pip', range: 1 })).toThrow('Did you mean "pop"?');
  });

  it('are never a crash, however the file is mangled', async () => {
    const tokens = SOUND.split(/(\w+)/);
    const junk = [
      '',
      '[]',
      '{}',
      'null',
      '0',
      '-1',
      '*pop',
      '&pop ',
      '<<',
      '__proto__',
      ':',
      '\n',
      '"',
      '? ',
      'red',
      'rules',
    ];
    const edits = fc.array(fc.tuple(fc.nat(tokens.length - 1), fc.constantFrom(...junk)), {
      minLength: 1,
      maxLength: 3,
    });
    const property = fc.asyncProperty(edits, async (changes) => {
      const replaced = new Map(changes);
      await parse(tokens.map((token, index) => replaced.get(index) ?? token).join('')).catch((error) => {
        if (!(error instanceof InputError)) throw error;
        for (const line of error.message.split('\n'))
          expect(line).toMatch(/^a\.yaml:\d+:\d+: (?!.*(undefined|\[object))/);
      });
    });
    await fc.assert(property, { seed: 1, numRuns: 400 });
  });
});

describe('includes', () => {
  it('are relative to the including file, and may form a diamond', async () => {
    const scenario = await folder({
      'top.yaml': `${GAME}include: [lib/a.yaml, lib/b.yaml]\nfleets: { f: { ships: { a: 1, b: 1 } } }`,
      'lib/a.yaml':
        'title: Not this\nseed: 9\ninclude: [../guns.yaml]\ndesigns: { a: { hull: 1, systems: [{ type: pop }] } }',
      'lib/b.yaml': `${GAME}include: ../guns.yaml\ndesigns: { b: { hull: 2 } }`,
      'guns.yaml': 'guns: { pop: { damage: 1 } }\ndesigns:',
    }).load();
    expect([scenario.title, scenario.seed, ...scenario.armoury.designs.keys()]).toEqual(['top', 1, 'a', 'b']);
  });

  it('keep each mistake in its own file', async () => {
    const lines = await folder({
      'top.yaml': `${GAME}include: [lib/a.yaml]\ndesigns:\n  a: { hull: 1 }\nclaims:\n  - { id: x, untestable: Vague }`,
      'lib/a.yaml':
        'designs:\n  a: { hull: 1 }\n  b: { hull: 0 }\nclaims:\n  - { id: y, says: z, untestable: Vague }\ngame: chess',
    }).refused();
    expect(lines.toSorted()).toEqual([
      expect.stringContaining('lib/a.yaml:3:8: "hull" is too small'),
      expect.stringContaining('lib/a.yaml:6:1: This file is for "chess"'),
      expect.stringContaining('top.yaml:4:3: "a" is already defined at lib/a.yaml:2:3'),
      expect.stringContaining('top.yaml:6:5: "says" is missing'),
    ]);
  });

  it('let copies give way, unless two of them differ', async () => {
    const copy = (hull) => `copies: [designs]\ndesigns:\n  a: { hull: ${hull} }`;
    const files = { 'one.yaml': copy(1), 'same.yaml': copy(1), 'other.yaml': copy(2) };
    const top = (text) => folder({ 'top.yaml': GAME + text, ...files });
    const designs = async (text) => (await top(text).load()).written.designs;
    expect(await designs('include: [one.yaml, same.yaml]')).toEqual({ a: { hull: 1 } });
    expect(await designs('include: one.yaml\ndesigns: { a: { hull: 3 } }')).toEqual({ a: { hull: 3 } });
    expect(await top('include: [one.yaml, other.yaml]').refused()).toEqual([
      expect.stringContaining('already defined'),
    ]);
  });

  it('refuse a cycle and a missing file', async () => {
    const files = { 'top.yaml': `${GAME}include: [a.yaml, b.yaml]`, 'a.yaml': 'include: [top.yaml]' };
    expect(await folder(files).refused()).toEqual([
      expect.stringContaining('a.yaml:1:11: Including "top.yaml" goes round in a circle'),
      expect.stringContaining('top.yaml:2:19: There is no file "b.yaml"'),
    ]);
  });
});

/** The ships are made up. Their points are worked by hand from the Fleet Books' table. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { importFile } from '../../../../src/analysis/import.js';
import { parseScenario } from '../../../../src/scenario/load.js';

const folder = mkdtempSync(join(tmpdir(), 'shakedown-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function imported(json: unknown, partial = false) {
  const file = join(folder, 'SSD.json');
  writeFileSync(file, typeof json === 'string' ? json : JSON.stringify(json));
  const { yaml, warnings } = await importFile(file, { partial });
  const { designs, fleets } = (await parseScenario(yaml)).armoury;
  return { yaml, warnings: warnings.join('\n'), designs, fleets, sheet: [...designs.values()][0] };
}

/** Mass 100, of which 51 is used: 100 + 60 for the hull + 40 for the drive + 4 for the firecon. */
const BARE = 204;
function ship({ systems = [], ...rest }: Record<string, unknown> & { systems?: object[] } = {}) {
  const base = [{ name: 'drive', thrust: 4 }, { name: 'fireControl' }];
  return { name: 'Heron', mass: 100, hull: { points: 30, rows: 4 }, systems: [...base, ...systems], ...rest };
}

test.each([
  [{ name: 'ftl' }, 10, 20],
  [{ name: 'ftl', transferMass: 50 }, 20, 40],
  [{ name: 'screen', level: 2 }, 10, 30],
  [{ name: 'beam', class: 3, leftArc: 'AP', numArcs: 3 }, 6, 18],
  [{ name: 'torpedoPulse', leftArc: 'F', numArcs: 2 }, 5, 15],
  [{ name: 'needle', class: 1, leftArc: 'F', numArcs: 2 }, 2, 6],
  [{ name: 'kgun', class: 1, leftArc: 'F', numArcs: 6 }, 2, 8],
  [{ name: 'kgun', class: 2, leftArc: 'F', numArcs: 2 }, 4, 16],
  [{ name: 'mkp', arc: 'FS' }, 1, 4],
  [{ name: 'scatterGun' }, 1, 5],
  [{ name: 'pbl', class: 2, leftArc: 'F', numArcs: 1 }, 10, 30],
  [{ name: 'salvo', modifier: 'er' }, 5, 15],
  [{ name: 'salvoLauncher' }, 3, 9],
  [{ name: ' SCATTERGUN ' }, 1, 5],
  [{ name: 'missile' }, 2, 6],
  [{ name: 'ortillery' }, 3, 9],
  [{ name: 'sensors', advanced: true }, 4, 16],
  [{ name: 'bay', type: 'passenger', capacity: 9 }, 3, 0],
  [{ name: 'bay', type: 'boat', capacity: 4 }, 6, 18],
  [{ name: 'spinalNova' }, 20, 60],
  [{ name: 'mineLayer', capacity: 3 }, 5, 12],
  [{ name: 'cloakField' }, 10, 100],
  [{ name: 'reflex' }, 10, 60],
  [{ name: 'shroud' }, 5, 15],
  [{ name: 'pulser', leftArc: 'FP', numArcs: 3 }, 3, 15],
  [{ name: 'pulser', leftArc: 'FP', numArcs: 4 }, 4, 20],
  [{ name: 'graser', class: 1, leftArc: 'F', numArcs: 4 }, 2, 6],
  [{ name: 'graser', class: 2, leftArc: 'F', numArcs: 4 }, 4, 12],
  [{ name: 'graser', class: 2, numArcs: 6 }, 6, 18],
  [{ name: 'graser', class: 4, numArcs: 3 }, 24, 72],
  [{ name: 'graser', class: 1, heavy: true, numArcs: 6 }, 4, 12],
  [{ name: 'graser', class: 2, heavy: true, highIntensity: true, numArcs: 2 }, 12, 48],
  [{ name: 'phaser', class: 2, numArcs: 3 }, 4, 14],
  [{ name: 'phaser', class: 3, numArcs: 2 }, 10, 32],
  [{ name: 'plasmaCannon', class: 1, numArcs: 1 }, 1, 3],
  [{ name: 'gatling', numArcs: 3 }, 3, 12],
  [{ name: 'particle', leftArc: 'AP', numArcs: 2 }, 3, 10],
  [{ name: 'meson', numArcs: 6 }, 4, 16],
])('%j has mass %i and costs %i', async (item, mass, points) => {
  const { sheet } = await imported(ship({ systems: [item] }));
  expect([sheet.usedMass, sheet.points]).toEqual([51 + mass, BARE + points]);
});

test('a magazine counts salvos, and armour is read in its old form and in layers', async () => {
  const missiles = ship({ systems: [{ name: 'magazine', capacity: 3 }], ordnance: [{ name: 'salvoLauncher' }] });
  expect((await imported(missiles)).sheet.points).toBe(BARE + 18 + 9);
  expect((await imported(ship({ armour: [5] }))).sheet.points).toBe(BARE + 10);
  expect((await imported(ship({ armour: [[5, 0], [3, 0], [1, 0]] }))).sheet.points).toBe(BARE + 10 + 12 + 6); // prettier-ignore
});

test('a Phalon ship arrives with every system working', async () => {
  const weapons = ['short', 'long', 'undefined'].map((range) => ({ name: 'pulser', numArcs: 1, range }));
  const { yaml, warnings } = await imported(ship({ armour: [[5, 0], [3, 0]], systems: [{ name: 'shroud' }], weapons })); // prettier-ignore
  expect(parse(yaml).designs.Heron.systems).toEqual([
    { type: 'vapour-shroud' },
    { type: 'pulser', arcs: ['F'], setting: 'close' },
    { type: 'pulser', arcs: ['F'], setting: 'long' },
    { type: 'pulser', arcs: ['F'] },
    { type: 'shell', layer: 2, count: 3 },
  ]);
  expect(warnings).not.toContain('Not modelled');
});

// A beam die scores 2/3 before rerolls and 4/5 with them. A plasma die scores 10/6, or 3/6 against screen 2, and 1/5 of a reroll.
test.each([
  [{ name: 'graser', class: 2 }, 12, 0, 2 * 0.8 * 2],
  [{ name: 'phaser', class: 3 }, 36, 0, 0.8 * 2],
  [{ name: 'graser', class: 2, heavy: true }, 36, 0, (2 / 3) * 3.5],
  [{ name: 'graser', class: 2, heavy: true, highIntensity: true }, 18, 0, 2 * 0.8 * 3.5],
  [{ name: 'plasmaCannon', class: 1 }, 12, 0, 10 / 6 + 10 / 30],
  [{ name: 'plasmaCannon', class: 1 }, 12, 2, 3 / 6 + 10 / 30],
  [{ name: 'gatling' }, 12, 0, 6 * 0.8],
  [{ name: 'particle' }, 24, 0, 2 * 0.8],
  [{ name: 'meson' }, 48, 0, 0.8],
])('%j at %i" against screen %i does %d', async (item, range, screens, mean) => {
  const { yaml, warnings } = await imported(ship({ weapons: [item] }));
  const [{ type }] = parse(yaml).designs.Heron.systems;
  const { armoury } = await parseScenario(yaml);
  expect(armoury.odds({ type, range, screens, count: 1, armour: 0, modifier: 0 }).mean).toBeCloseTo(mean, 9);
  expect(warnings).not.toContain('Not modelled');
});

test('a merchant keeps its crew level and its holds, and needs no firecon', async () => {
  const systems = [{ name: 'drive', thrust: 2 }, { name: 'bay', type: 'cargo', capacity: 32 }]; // prettier-ignore
  const { yaml, warnings } = await imported({ mass: 40, hull: { points: 4 }, civilian: true, systems, points: 56 });
  expect(parse(yaml).designs.SSD).toMatchObject({ civilian: true, firecons: 0, systems: [{ type: 'hold', size: 32 }] });
  expect(warnings).toBe('');
});

test.each([
  [BARE + 27, false],
  [BARE + 27 + 36, false],
  [BARE + 28, true],
])('stored points of %i, on a carrier: warning %s', async (points, warned) => {
  const fighters = [{ type: 'attack', mods: ['heavy'] }];
  const { warnings } = await imported(ship({ points, systems: [{ name: 'hangar' }], fighters }));
  expect(warnings.includes('The file says')).toBe(warned);
});

test.each([
  [{ name: 'submunition', leftArc: 'FP', numArcs: 3 }, ['F']],
  [{ name: 'submunition', leftArc: 'AS', numArcs: 3 }, ['AS']],
  [{ name: 'needle', leftArc: 'FP', numArcs: 2 }, ['F']],
  [{ name: 'torpedoPulse', leftArc: 'A', numArcs: 6 }, ['FP', 'F', 'FS']],
])('%j is narrowed to %j', async (item, arcs) => {
  const { yaml, warnings } = await imported(ship({ weapons: [item] }));
  expect(parse(yaml).designs.Heron.systems[0].arcs).toEqual(arcs);
  expect(warnings).toContain('narrowed');
});

test.each([
  [{ weapons: [{ name: 'gravitic', class: 1 }] }, 'gravitic'],
  [{ weapons: [{ name: 'fusion' }] }, 'fusion'],
  [{ weapons: [{ name: 'graser', highIntensity: true }] }, 'high intensity'],
  [{ weapons: [{ name: 'pulser', range: 'far' }] }, 'no setting'],
  [{ weapons: [{ name: 'constructor' }] }, 'constructor'],
  [{ weapons: [{ name: 'spinalWave' }] }, 'wave gun'],
  [{ weapons: [{ name: 'torpedoPulse', modifier: 'long' }] }, '"long"'],
  [{ systems: [{ name: 'screen', advanced: true }] }, '"advanced"'],
  [{ hull: { points: 30, rows: 5 } }, '5 rows'],
  [{ hull: { points: 30, stealth: '1' } }, 'stealth hull'],
  [{ armour: [[0, 2]] }, 'regenerating'],
  [{ fighters: [{ type: 'assault' }] }, 'assault'],
  [{ fighters: [{ type: 'standard' }] }, 'no bay'],
  [{ flawed: true }, 'flaw'],
])('%j is named in a warning and a comment', async (changes, words) => {
  const { yaml, warnings } = await imported(ship(changes));
  expect(warnings).toContain(words);
  expect(yaml).toMatch(new RegExp(`#.*${words}`));
});

test('repeated ships are counted, and namesakes kept apart, across a list of fleets', async () => {
  const ships = [ship(), ship({ armour: [[1, 0]] }), ship({ uuid: 'other' })];
  const { fleets } = await imported([{ name: 'Home', ships }, { name: 'Home', ships: [ship()] }]); // prettier-ignore
  expect(fleets.get('Home')!.ships).toEqual([
    { design: 'Heron', count: 2, points: BARE },
    { design: 'Heron (2)', count: 1, points: BARE + 2 },
  ]);
  expect(fleets.get('Home (2)')!.points).toBe(BARE);
});

test('names stay text', async () => {
  const awkward = [
    "Kra'Vak",
    '12" gun',
    '__proto__',
    '=1+1',
    '007',
    '1e3',
    'no',
    'null',
    '<<',
    'a: b #c',
    'a\nb: c',
    '*x',
  ];
  const survives = async (name: string) => {
    const { fleets } = await imported({ name, ships: [ship({ name, class: name, weapons: [{ name: `?${name}` }] })] });
    expect(fleets.get(name)?.ships[0].design).toBe(name);
  };
  const names = fc.string({ minLength: 1 }).filter((name) => name === name.trim());
  await fc.assert(fc.asyncProperty(names, survives), { seed: 1, numRuns: 40, examples: awkward.map((name) => [name]) });
});

test.each([
  ['', 'is empty'],
  ['{\n"mass": 10,\n}', 'SSD.json:3:1: This is not JSON'],
  ['N4IgFgrgNlIFygA4', 'short codes'],
  [[], 'holds no ships'],
  [{ title: 'x' }, 'neither a ship nor a fleet'],
  [{ schema_version: 1, kind: 'FTDesign' }, 'Fleet Manager'],
  [ship({ mass: undefined }), 'mass: Heron: It has no mass'],
  [ship({ armour: [[50, 0]] }), 'overweight: its parts come to mass 101'],
  [{ ships: [ship({ weapons: [{ name: 'beam', leftArc: 'Q' }] })] }, 'ships[0].weapons[0].leftArc: Heron: '],
])('%j is refused', async (json, message) => {
  await expect(imported(json)).rejects.toThrow(message);
});

test('a fleet loses a ship only when asked to, and then says so', async () => {
  const fleet = { name: 'Home', ships: [ship(), ship({ name: 'Draft', mass: null })] };
  await expect(imported(fleet)).rejects.toThrow('--partial');
  const { yaml, warnings, fleets } = await imported(fleet, true);
  expect(fleets.get('Home')!.points).toBe(BARE);
  for (const text of [yaml, warnings]) expect(text).toContain('Left out: Draft');
});

const launcher = (magazine?: string) => ({ name: 'salvoLauncher', leftArc: 'FP', numArcs: 3, magazine });
const magazine = (id: string, more = {}) => ({ name: 'magazine', id, capacity: 2, ...more });
const systemsIn = (yaml: string) => parse(yaml).designs.Heron.systems;

test.each([undefined, '', 'gone'])('a launcher tied to %j is paid for, and not fed', async (tie) => {
  const json = ship({ systems: [magazine('m1')], ordnance: [launcher('m1'), launcher(tie)] });
  const { yaml, warnings, sheet } = await imported(json);
  expect(systemsIn(yaml).filter(({ type }) => type === 'salvo-launcher')).toEqual([
    { type: 'salvo-launcher', arcs: ['FP', 'F', 'FS'] },
  ]);
  expect(warnings).toContain('salvo launcher without a magazine');
  expect(sheet.points).toBe(BARE + 12 + 2 * 9);
});

test('a spare magazine is paid for, and feeds nothing', async () => {
  const systems = [magazine('m1'), magazine('m2', { modifier: 'er' })];
  const { yaml, warnings, sheet } = await imported(ship({ systems, ordnance: [launcher('m1')] }));
  expect(systemsIn(yaml).filter(({ type }) => type === 'magazine')).toEqual([{ type: 'magazine', salvos: 2 }]);
  expect(warnings).toContain('magazine that no launcher is tied to');
  expect(sheet.points).toBe(BARE + 12 + 18 + 9);
});

test('a ship with no ties is fed, with a warning, and a tied one has none', async () => {
  const warningsOf = async (tie?: string) =>
    (await imported(ship({ systems: [magazine('m1')], ordnance: [launcher(tie)] }))).warnings;
  expect(await warningsOf()).toContain('No salvo launcher is tied');
  expect(await warningsOf('m1')).not.toContain('magazine');
});

test.each([4, 5])('a class-2 beam with %i arcs has three, as in the builder', async (numArcs) => {
  const { yaml, warnings, sheet } = await imported(
    ship({ weapons: [{ name: 'beam', class: 2, leftArc: 'AP', numArcs }] }),
  );
  expect(systemsIn(yaml)).toEqual([{ type: 'beam', class: 2, arcs: ['AP', 'FP', 'F'] }]);
  expect(warnings).toContain('counts as three');
  expect(sheet.points).toBe(BARE + 6);
});

test('a gun in a turret is said to lose its arcs', async () => {
  const weapons = [
    { name: 'beam', id: 'w1', class: 3, leftArc: 'F', numArcs: 1 },
    { name: 'beam', id: 'w2', class: 4, leftArc: 'F', numArcs: 1 },
  ];
  const { warnings } = await imported(ship({ systems: [{ name: 'turret', numArcs: 6, weapons: ['w1'] }], weapons }));
  expect(warnings).toContain("class-3 beam in a turret loses the turret's 6 arcs, and fires only through its own: F.");
  expect(warnings).not.toContain('class-4');
});

test('equipment that can never act is named', async () => {
  const { warnings } = await imported(ship({ systems: [{ name: 'hangar' }] }));
  expect(warnings).toContain('Heron: The fighter bay holds no fighters.');
});

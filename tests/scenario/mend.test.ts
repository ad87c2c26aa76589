import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { check } from '../../src/analysis/check.js';
import { odds } from '../../src/analysis/odds.js';
import { meantRequest } from '../../src/analysis/price/request.js';
import { listRules } from '../../src/analysis/rules.js';
import { readParameter } from '../../src/scenario/parameters/values.js';
import { numberFlag } from '../../src/cli/flags.js';
import { Guess } from '../../src/core/problems.js';
import { emptyScenario, loadScenario, parseScenario } from '../../src/scenario/load.js';
import { refusal } from './refusal.js';

const FIGHT = (a: string, b = a, keys = '') => `
fleets: { red: { ships: { ${a}: 2 }, doctrine: close }, blue: { ships: { ${b}: 1 } } }
engagements:
  - name: duel
    sides: [red, blue]
    range: 24
${keys}`;

const CLEAN = {
  'full-thrust': `game: full-thrust
fights: 200000
rules: { rerolls: false }
weapons:
  lance: { mass: 3, cost: 1200, damage: 1d6, armour: half, bands: [{ to: 6, hit: 3 }, { to: 12, hit: 5 }] }
  nova: { extends: blast, bands: [{ to: 3, damage: 2d6 }] }
fighters: { ace: { extends: heavy-fighter, move: 30, stealthy: true, ship-armour: half } }
designs:
  a: &a
    mass: 120
    hull: 30
    armour: 4
    thrust: 4
    systems:
      - { type: pulse-torpedo, arcs: [FP, F, FS] }
      - { type: beam, class: 2, arcs: 3 }
      - { type: fighter-bay, fighters: ace }
      - lance
      - nova
      - long-range-defence-firecon
  b: { <<: *a, armour: 6 }
${FIGHT('a', 'b', '    range-spread: 12\n    terrain: [black-hole]').replace('close', 'close, house-rules: [raking-fire, evasive-maneuvers]')}
claims:
  - { id: c, says: d, rules: { aft-fire: true }, measure: { damage: { type: lance, range: 9 } }, expect: { at-least: 1 } }
report: { prices: [pds] }`,
  nanofleet: `game: nanofleet
weapons: { gun: { tl: 4, cost: 3, range: 10, ur: 3, damage: 2d6 } }
designs: { a: { figures: 6, weapon: gun, armour: 1d6 }, b: { size: 8 } }${FIGHT('a', 'pistol-squad')}`,
  'krazy-ivan': `game: krazy-ivan
rules: { halved-armour: up }
electrostatic-table: { 1: [move], 2: [move] }
torpedoes: { fish: { extends: subroc, bands: [6, 12], chance: 45, damage: 1d3 } }
designs: { a: { extends: boomer, torpedoes: { fish: 2, he-torpedo: 1 } } }${FIGHT('a')}`,
  interceptor: `game: interceptor
weapons: { flak: { cost: 150000, damage: [10, 6], templates: { 10: [7, 3], 6: [5, 1] } } }
designs: { a: { like: space-gull, armour: 50, engines: [600, 1000], guns: [{ type: flak, mount: bow }] } }${FIGHT('a', 'pilum')}`,
};
type GameId = keyof typeof CLEAN;

function typed(game: GameId, ...swaps: string[]) {
  let text = CLEAN[game];
  for (let at = 0; at < swaps.length; at += 2) {
    expect(text).toContain(swaps[at]);
    text = text.replace(swaps[at], swaps[at + 1]);
  }
  return parseScenario(text, 'a.yaml');
}

async function meaning(loading: ReturnType<typeof typed>) {
  const scenario = await loading;
  const claims = scenario.claims.map(({ readings }) => readings.map(({ rules }) => rules));
  return [scenario.fights, check(scenario), scenario.armoury.setups, scenario.agenda, claims];
}

describe('a file as people type it', () => {
  it.each<[GameId, ...string[]]>([
    ['full-thrust', 'game: full-thrust', 'Game: Full Thrust', 'designs:', 'Designs:', 'rerolls: false', 'Rerolls: No'],
    ['full-thrust', '200000', '200,000', '1200', '1,200', 'mass: 120', 'mass: "120"', 'class: 2', 'class: "2"'],
    ['full-thrust', '200000', '200 000', 'arcs: 3', 'arcs: "3"', 'sides: [red, blue]', 'sides: Red, Blue'],
    ['full-thrust', 'armour: 4', 'armor: 4', 'armour: half', 'Armor: Half', 'ship-armour', 'ship armor'],
    ['full-thrust', 'armour: 6', 'armor: 6'],
    ['full-thrust', 'pulse-torpedo', 'Pulse Torpedo', '- lance', '- LANCE', 'defence-', 'Defense ', 'pds', 'PDS'],
    ['full-thrust', '[FP, F, FS]', '"fp, F, FS"', 'heavy-fighter', 'Heavy Fighter', 'fighters: ace', 'fighters: Ace'],
    ['full-thrust', '[FP, F, FS]', '[Fore Port, fore, F S]', 'raking-fire', 'Raking Fire', 'maneuvers', 'Manoeuvres'],
    ['full-thrust', 'to: 6,', 'to: 6",', 'to: 3,', 'to: 3 inches,', 'move: 30', 'move: 30”', 'range: 9', 'range: 9"'],
    ['full-thrust', 'to: 6,', 'to: 0-6",', 'to: 12', 'to: 6–12', 'hit: 3', 'hit: 3+', 'hit: 5', 'hit: 5-6'],
    ['full-thrust', 'to: 6,', 'to: 1-6,', 'to: 12', 'to: 7-12', '1d6', '1-6', 'stealthy: true', 'stealthy: yes'],
    ['full-thrust', 'range: 24\n    range-spread: 12', 'range: 24-36"', 'black-hole', 'Black Hole', 'close', 'Close'],
    ['full-thrust', 'aft-fire: true', 'Aft Fire: on', '{ damage: { type: lance', '{ Damage: { type: Lance'],
    ['full-thrust', 'at-least', 'at least', 'ships: { a:', 'ships: { A:', 'extends: blast', 'Extends: Blast'],
    ['full-thrust', 'type: beam', 'Type: Beam', 'range: 9', 'Range: 9, armor: 0'],
    ['nanofleet', '2d6', '2D6', 'armour: 1d6', 'armor: 1-6', 'range: 10', 'range: 10"', 'pistol-squad', 'Pistol Squad'],
    ['nanofleet', 'weapon: gun', 'Weapon: Gun', 'size: 8', 'Size: 8"', 'figures: 6', "figures: '6'"],
    ['krazy-ivan', '[6, 12]', '[0-6", 6-12"]', '45', '45%', '1d3', '1-3', 'halved-armour', 'halved-armor'],
    ['krazy-ivan', '1: [move], 2: [move]', '1-2: Move', 'subroc', 'SUBROC', 'he-torpedo', 'HE Torpedo'],
    ['interceptor', '150000', '150,000', '1000]', '1,000]', 'armour', 'armor', 'space-gull', 'Space Gull'],
    ['interceptor', 'pilum', 'Pilum', 'type: flak, mount: bow', 'type: Flak, mount: Bow', '24', '24 hexes'],
  ])('means what the clean one does: %s %s %s', async (game, ...swaps) => {
    expect(await meaning(typed(game, ...swaps))).toEqual(await meaning(typed(game)));
  });

  it.each<[GameId, string, string, string]>([
    ['full-thrust', '200000', '200.000', '2:9: 200.000 can be read in two ways. Write 200000 or 200.'],
    ['full-thrust', '1200', '1.200', 'Write 1200 or 1.2.'],
    ['full-thrust', 'mass: 3', 'mass: 1,5', '5:12: 1,5 can be read in two ways'],
    ['full-thrust', 'hull: 30', 'hull: 30"', '11:5: "hull" is not a distance in inches'],
    ['full-thrust', 'hull: 30', 'hull: 1-6', '"hull" cannot be the span 1-6'],
    ['full-thrust', '1d6', '2-12', 'such as 2d6 or 1d11+1'],
    ['full-thrust', 'to: 12', 'to: 9-12', 'The band 9-12 does not start at 6'],
    ['full-thrust', 'hit: 3', 'hit: 1-3', 'cannot succeed on 1-3'],
    ['full-thrust', 'armour: 4', 'armour: 4\n    armor: 5', '13:5: "armor" and "armour" give the same thing twice'],
    ['full-thrust', 'armour: 4', 'Armor: many', '12:5: "armour" must be a number, not "many"'],
    ['full-thrust', 'armour: half', 'armour: { toString: 1 }', 'cannot be a set of entries'],
    ['full-thrust', '- lance', '- { type: unmodelled, name: { toString: 1 } }', 'must be text'],
    ['interceptor', '1000]', '1,200]', '1,200 could be one number or several'],
    ['interceptor', '24', '24"', '"range" is not a distance in inches'],
  ])('is refused where it has no single meaning: %s %s %s', async (game, from, to, message) => {
    expect(await refusal(typed(game, from, to))).toEqual([expect.stringContaining(message)]);
  });

  it('is read the same however the suggestions are worded', async () => {
    const reworded = vi.spyOn(Guess.prototype, 'toString').mockReturnValue('Vielleicht anders?');
    onTestFinished(() => reworded.mockRestore());
    const loose = ['armour: 4', 'Armor: 4', 'pulse-torpedo', 'Pulse Torpedo', 'close', 'Close', '[red,', '[Red,'];
    expect(await meaning(typed('full-thrust', ...loose))).toEqual(await meaning(typed('full-thrust')));
    // The lines that fit the broken weapon are not blamed for it.
    expect(await refusal(typed('full-thrust', 'extends: blast', 'extends: blost'))).toEqual([
      'a.yaml:6:11: There is no system called "blost" above this one. Vielleicht anders?',
    ]);
  });

  it('keeps its own names, and prefers them', async () => {
    const own = (type: string) =>
      parseScenario(`game: full-thrust
title: 1.10
weapons: { Beam: { extends: Beam, class: "3", cost: 77 } }
designs: { 007: { mass: 50, hull: 20, thrust: 0, firecons: 0, systems: [${type}] } }
fleets: { 0.50: { ships: { 007: 1 } } }
engagements: [{ name: 01, sides: [0.50, 0.50] }]`);
    const { title, engagements, armoury } = await own('Beam');
    expect([title, engagements[0].name, ...engagements[0].sides]).toEqual(['1.10', '01', '0.50', '0.50']);
    expect(armoury.designs.get('007')!.parts.at(-1)).toMatchObject({ name: 'Beam', points: 77 });
    expect(await refusal(own('BEAM'))).toEqual([expect.stringContaining('It could be "beam" or "Beam"')]);
  });

  it('never takes a built-in design for its own one of nearly that name', async () => {
    const { armoury } = await parseScenario(`game: full-thrust
designs: { Furious: { mass: 10, hull: 5, armor: 1, thrust: 0 } }
fleets: { Furious: { ships: { Furious: 1 } } }`);
    expect([...armoury.designs.keys()]).toEqual(['Furious']);
  });

  it('may be in Windows-1252', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'shakedown-'));
    writeFileSync(join(folder, 'a.yaml'), Buffer.from('game: nanofleet\ntitle: Cl\xe2ms \x96 Kra\x92Vak', 'latin1'));
    const { title } = await loadScenario(join(folder, 'a.yaml')).finally(() => rmSync(folder, { recursive: true }));
    expect(title).toBe('Clâms – Kra’Vak');
  });

  it("has an entry's deeper mistakes told with its first, and none that rests on a guess", async () => {
    const swaps = ['mass: 120', 'mas: 120', 'class: 2', 'class: 99', '- lance', '- lanse', 'F, FS]', 'F, FQ]'];
    const more = [
      'pulse-torpedo',
      'Pulse Torpedo',
      'says: d, rules: { aft-fire: true }',
      'say: d',
      'type: lance',
      'type: ray',
    ];
    const lines = await refusal(typed('full-thrust', ...swaps, ...more));
    expect(lines.map((line) => /"(.*?)"/.exec(line)![1])).toEqual(['mas', 'FQ', 'class', 'lanse', 'say', 'ray']);
  });
});

describe('names and numbers in flags', () => {
  it('are read as in files', async () => {
    const scenario = await emptyScenario();
    expect(odds(scenario, { type: 'Pulse Torpedo', range: '12"' }).mean).toBeCloseTo((4 / 6) * 3.5);
    expect((await listRules({ id: 'Pulse Torpedo' })).rules.map(({ id }) => id)).toEqual(['pulse-torpedo']);
    expect(meantRequest(scenario, { id: 'BEAM', hosts: ['Furious'], options: { Class: '2' } })).toEqual({
      id: 'beam',
      hosts: ['furious'],
      options: { class: 2 },
    });
    expect(numberFlag('fights', '200,000', '')).toBe(200_000);
    expect(readParameter('range=6",12"..18":6').values).toEqual([6, 12, 18]);
    expect(readParameter('cost=5,10,100').values).toEqual([5, 10, 100]);
  });

  it('are refused where they have two meanings', () => {
    expect(() => numberFlag('fights', '200.000', '')).toThrow('Write 200000 or 200.');
    expect(() => readParameter('cost=1,000,2,000')).toThrow('write 1,000 as 1000');
    expect(() => readParameter('cost=1.000..2.000')).toThrow('Write 1000 or 1.');
  });
});

import { readdirSync, readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { scenarioJsonSchema } from '../../src/scenario/json-schema.js';
import { parseScenario } from '../../src/scenario/load.js';
import { refusal } from './refusal.js';

const published = readFileSync('schema/scenario.schema.json', 'utf8');
const validate = new Ajv().compile(JSON.parse(published));
const errors = (text: string) => (validate(parse(text, { merge: true })) ? [] : validate.errors);

const FT = 'game: full-thrust\n';
const fitted = (line: string) => `${FT}designs: { a: { mass: 90, hull: 20, thrust: 2, systems: [${line}] } }`;
const fleet = (keys: string) => `${FT}fleets: { a: { ships: { furious: 1 }, ${keys} } }`;
const claim = (keys: string) => `${FT}claims: [{ id: a, says: b, ${keys} }]`;

describe('the JSON Schema', () => {
  it('is up to date: run "npm run docs"', async () => {
    expect((await scenarioJsonSchema()) === published).toBe(true);
  });

  it('passes every scenario that ships', () => {
    const files = readdirSync('scenarios', { recursive: true, encoding: 'utf8' }).filter((file) =>
      /(?<!ledger)\.yaml$/.test(file),
    );
    expect(files.length).toBeGreaterThan(90);
    for (const file of files) expect(errors(readFileSync(`scenarios/${file}`, 'utf8')), file).toEqual([]);
  });

  it.each([
    'game: chess',
    `${FT}desings: {}`,
    `${FT}fights: many`,
    `${FT}rules: { rerols: false }`,
    `${FT}rules: { rerolls: maybe }`,
    `${FT}designs: { a: { mass: 10, thrust: 2 } }`,
    `${FT}weapons: { a: { mass: 1, cost: 3, bands: [{ too: 6, dice: 1 }] } }`,
    `${FT}weapons: { a: { extends: beam, colour: red } }`,
    `${FT}fighters: { a: { speed: 3 } }`,
    `${FT}engagements: [{ name: a }]`,
    fitted('{ type: beam, clas: 2 }'),
    fitted('{ type: beam, class: 99 }'),
    fitted('{ type: beam, class: 2, arcs: [FQ] }'),
    fitted('{ type: pds, class: 2 }'),
    fitted('{ class: 2 }'),
    fleet('doctrine: clse'),
    fleet('house-rules: { raking-fire: sometimes }'),
    claim('measure: { win-rat: {} }, expect: { above: 0 }'),
    claim('measure: { ratio: { of: 1, over: { dammage: {} } } }, expect: { above: 0 }'),
    claim('measure: 1, expect: { abov: 0 }'),
    claim('measure: 1, expect: { above: 0 }, rules: { rerols: true }'),
    'game: nanofleet\ndesigns: { a: { figures: 6, weapon: revolver, guns: 2 } }',
    'game: interceptor\ndesigns: { a: { like: pilum, guns: [{ type: x, mount: tail }] } }',
    'game: krazy-ivan\ndesigns: { a: { extends: boomer, torpedoes: { subroc: lots } } }',
  ])('flags what the reader refuses: %s', async (text) => {
    expect(errors(text)).not.toEqual([]);
    await refusal(parseScenario(text));
  });

  it.each([
    'game: Full Thrust\nfights: 200,000\ninclude: []\nrules: { rerolls: no }\ndesigns:',
    `${FT}designs: { a: { mass: "90", hull: 20, armor: 3, thrust: 2, systems: [pds] } }`,
    `${FT}weapons: { a: { mass: 1, cost: 3, damage: 2D6, bands: [{ to: 12", hit: 4-6 }] } }`,
    fitted('{ type: Pulse Torpedo, arcs: "fp, F, Fore Starboard" }'),
    fleet('doctrine: Stand Off, house-rules: [raking-fire]'),
  ])('passes what the reader forgives: %s', async (text) => {
    expect(errors(text)).toEqual([]);
    await parseScenario(text);
  });
});

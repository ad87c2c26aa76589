import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { offersAt } from '../../src/web/page/editor/completion.js';

const SCHEMA = JSON.parse(readFileSync('schema/scenario.schema.json', 'utf8'));
const NAMES = { weapons: ['lance'], designs: ['lancer', 'a: b'], fleets: ['trial'], engagements: ['meeting'] };
const FT = 'game: full-thrust\n';

/** The bar is the cursor. */
const offered = (text: string) => offersAt(SCHEMA, ...text.split('|'), NAMES).map(({ apply }) => apply);

test.each([
  ['game: |', ['full-thrust', 'nanofleet'], ['weapons: ']],
  [`${FT}|\nseed: 1`, ['weapons: ', 'fleets: '], ['game: ', 'seed: ']],
  [`${FT}weapons:\n  gun:\n    mass: 1\n    |\n    cost: 2`, ['bands: ', 'reload: '], ['mass: ', 'thrust: ']],
  [`${FT}weapons:\n  gun:\n    armour: |`, ['half', 'ignore'], ['cinematic']],
  [`${FT}weapons:\n  gun:\n    bands: [{ to: 6, | }]`, ['dice: ', 'hit: '], ['to: ']],
  [`${FT}designs:\n  a:\n    systems:\n      - { type: | }`, ['lance', 'pulse-torpedo'], ['asteroid']],
  [`${FT}designs:\n  a:\n    systems:\n      - type: beam\n        |`, ['class: ', 'arcs: '], ['warhead: ']],
  [`${FT}designs:\n  a:\n    systems:\n      - |`, ['type: ', 'pds'], []],
  [`${FT}fleets:\n  a: { ships: { | } }`, ['lancer: ', '"a: b": '], ['trial: ']],
  [`${FT}engagements:\n  - { sides: [trial, |] }`, ['trial'], ['lancer']],
  [`${FT}engagements:\n  - |: 3`, ['turns'], ['turns: ']],
  ['game: krazy-ivan\n|', ['fleets: '], ['fire-modes: ']],
])('%j', (text, wanted, unwanted) => {
  expect(offered(text)).toEqual(expect.arrayContaining(wanted));
  expect(offered(text).filter((word) => unwanted.includes(word))).toEqual([]);
});

test('nothing is offered in a comment', () => {
  expect(offered(`${FT}seed: 1 # |`)).toEqual([]);
});

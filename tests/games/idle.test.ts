/** Equipment that can never act gets a warning, and the nearest thing that can gets none. */
import { expect, test } from 'vitest';
import { parseScenario } from '../../src/scenario/load.js';

const warningsOf = async (game: string, text: string) => (await parseScenario(`game: ${game}\n${text}`)).warnings;
const ship = (systems: string, keys = '') =>
  `designs: { d: { mass: 80, hull: 20, thrust: 4, ${keys} systems: [${systems}] } }\n`;
const gun = (damage: string) =>
  `weapons: { w: { mass: 3, cost: 9, damage: ${damage}, bands: [{ to: 12, hit: 4 }] } }\n`;
const fleet = (rule: string) => `fleets: { f: { ships: { d: 1 }, house-rules: [${rule}] } }`;
const AFT = '{ type: beam, class: 3, arcs: [A] }';
const BLIND = 'firecons: 0,';

test.each([
  ['never damage', gun('1d3-3') + ship('w'), gun('1d3-2') + ship('w')],
  ['never damage', ship('{ type: salvo-rack, damage: 1d3-3 }'), ship('salvo-rack')],
  ['no firecon', ship('{ type: beam, class: 2 }', BLIND), ship('missile, pds, scattergun', BLIND)],
  ['no firecon', ship('salvo-rack', BLIND), ship('salvo-rack, grav-compensation-firecon', BLIND)],
  ['no firecon', ship('plasma-bolt', BLIND), ship('standard-fighter', BLIND)],
  ['only aft', ship(AFT), ship(AFT) + 'rules: { aft-fire: true }'],
  ['only aft', ship(AFT), ship(`${AFT}, grav-compensation-firecon`)],
  ['no launcher', ship('magazine, salvo-rack'), ship('magazine, salvo-launcher')],
  ['no fighters', ship('fighter-bay'), ship('{ type: fighter-bay, fighters: interceptor }')],
  ['no PDS', ship('adfc'), ship('adfc, programmable-pds')],
  ['no weapon', ship('long-range-defence-firecon, mkp'), ship('long-range-defence-firecon, pulse-torpedo')],
  ['never use spread', ship('mkp') + fleet('spread'), ship('salvo-rack') + fleet('spread')],
  ['never use feint', ship('pds') + fleet('feint'), ship('standard-fighter') + fleet('feint')],
  ['no FTL', ship('') + fleet('short-range-jump'), ship('', 'ftl: true,') + fleet('short-range-jump')],
])('Full Thrust: %s', async (words, idle, sound) => {
  expect(await warningsOf('full-thrust', idle)).toEqual([expect.stringContaining(words)]);
  expect(await warningsOf('full-thrust', sound)).toEqual([]);
});

const boat = (keys: string) => `designs: { d: { extends: attack-submarine, ${keys} } }`;
const torpedo = (damage: number) => `torpedoes: { t: { extends: he-torpedo, damage: ${damage} } }`;
const fighter = (weapon: string, list: string) =>
  `weapons: { w: { ${weapon} } }\ndesigns: { d: { like: cheetah, ${list}: [{ type: w }] } }`;
const squad = (keys: string) => `designs: { d: { type: squad, figures: 5, tl: 5, weapon: impact-rifle, ${keys} } }\n`;

test.each([
  ['krazy-ivan', 'no tube', boat('tubes: 0'), boat('tubes: 1')],
  ['krazy-ivan', 'no torpedoes', boat('torpedoes: {}'), boat('torpedoes: {}, tubes: 0')],
  ['krazy-ivan', 'never damage', torpedo(0), torpedo(1)],
  ['krazy-ivan', 'ever acquire', 'sonar: { least: 0, most: 0 }', 'sonar: { least: 0, most: 1 }'],
  ['interceptor', 'never damage', fighter('damage: [0, 0]', 'guns'), fighter('damage: [0, 1]', 'guns')],
  ['nanofleet', 'never hit', squad('skill: 1'), squad('skill: 1d6')],
  ['nanofleet', 'radios', squad('radios: 1'), squad('radios: 1') + 'rules: { communications: radio }'],
])('%s: %s', async (game, words, idle, sound) => {
  expect(await warningsOf(game, idle)).toEqual([expect.stringContaining(words)]);
  expect(await warningsOf(game, sound)).toEqual([]);
});

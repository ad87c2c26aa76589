/** A table to set fights up on: by hand with scripted dice, or in bulk on the built engine. */
import { stringify } from 'yaml';
import { odds } from '../../../src/analysis/odds.js';
import { traced } from '../../../src/core/trace.js';
import { fight } from '../../../src/games/krazy-ivan/play/fight.js';
import { loadPlan } from '../../../src/games/krazy-ivan/compile/load.js';
import { parseScenario } from '../../../src/scenario/load.js';

export const scenarioOf = (data = {}) => parseScenario(stringify({ game: 'krazy-ivan', ...data }));

const plain = await scenarioOf();
export const shot = (type, query, scenario = plain) => odds(scenario, { type, ...query });

export function boat(torpedoes = {}, changes = {}) {
  return { hull: 100, armour: 0, stealth: 0, speed: 0, tubes: 1, points: 100, torpedoes, ...changes };
}

/** Side `a` has one boat and side `b` has `enemies`. They are on passive sonar, 6" apart, for one turn, unless told. */
export async function planOf({
  a,
  b = boat(),
  enemies = 1,
  fleetA = {},
  fleetB = {},
  range = 6,
  turns = 1,
  victory = 'destruction',
  ...rest
}) {
  const orders = { sonar: 'passive', 'least-chance': 1 };
  const scenario = await scenarioOf({
    designs: { a, b },
    fleets: { a: { ships: { a: 1 }, ...orders, ...fleetA }, b: { ships: { b: enemies }, ...orders, ...fleetB } },
    engagements: [{ name: 'test', sides: ['a', 'b'], range, turns, victory }],
    ...rest,
  });
  return scenario.armoury.setups.get('test').plan;
}

/** Fights with exactly these dice. Each turn starts with a sonar roll for each pair of boats, side `a` first. */
export async function play(setup, ...dice) {
  loadPlan(await planOf(setup));
  let outcome;
  const { lines, marks } = traced(() => (outcome = fight()), dice.flat());
  const on = (turn) => lines.flatMap((line) => (line.turn === turn ? [line.text] : [])).join('\n');
  return { outcome, on, marks };
}

const { engine } = await import('../../../dist/src/games/krazy-ivan/engine.js');

export function fightPlan(plan, count, first = 1) {
  return engine.fight({ plans: [plan], seed: 1, stream: 0, first, count }).arms[0];
}

/** A table to set fights up on: by hand with scripted dice, or in bulk on the built engine. */
import { stringify } from 'yaml';
import { chooseStream, startFight } from '../../../src/core/dice.js';
import { traced } from '../../../src/core/trace.js';
import { deploy } from '../../../src/games/nanofleet/resolver/turn.js';
import { loadPlan } from '../../../src/games/nanofleet/compile/load.js';
import { Fight, Inch, names, Sides, state, Unit } from '../../../src/games/nanofleet/resolver/state.js';
import { parseScenario } from '../../../src/scenario/load.js';

export const { engine } = await import('../../../dist/src/games/nanofleet/engine.js');

export const scenarioOf = (data) => parseScenario(stringify({ game: 'nanofleet', ...data }));
export const squad = (keys = {}) => ({ figures: 3, weapon: 'revolver', ...keys });

/** `a` and `b` hold designs by name, one unit of each. The rest goes in the scenario. */
export function meeting({ a, b = { foe: squad() }, fleetA = {}, engagement = {}, ...rest }) {
  const ships = (designs) => Object.fromEntries(Object.keys(designs).map((name) => [name, 1]));
  return scenarioOf({
    designs: { ...a, ...b },
    fleets: { a: { ships: ships(a), ...fleetA }, b: { ships: ships(b) } },
    engagements: [{ name: 'test', sides: ['a', 'b'], range: 8, 'range-spread': 0, ...engagement }],
    ...rest,
  });
}

export const planOf = async (setup) => (await meeting(setup)).armoury.setups.get('test').plan;

/** Lays the fight out in turn 1, with the first side to play, facing +y. Gives each unit by its design's name. */
export async function table(setup) {
  const plan = await planOf(setup);
  loadPlan(plan);
  chooseStream(1, 1);
  startFight(1, 0);
  deploy(Sides.First, plan.range * Inch.Units);
  state[Fight.Turn] = 1;
  return Object.fromEntries([...names].map(([at, name]) => [name.split(' ')[1], at]));
}

/** Runs a step with exactly these dice, or with any if they are undefined, and gives the replay's sentences. */
export const rolling = (dice, action) => traced(action, dice).lines.map((line) => line.text);
export const placeOf = (unit) => [state[unit + Unit.X] / Inch.Units, state[unit + Unit.Y] / Inch.Units];
export const sheetOf = async (design, rest = {}) =>
  (await scenarioOf({ designs: { design }, ...rest })).armoury.designs.get('design');

export async function measured(name, query, rest = {}) {
  const measure = (await scenarioOf(rest)).armoury.measures.get(name);
  return measure.evaluate(measure.query.parse(query)).value;
}

export const fightPlan = (plan, count) => engine.fight({ plans: [plan], seed: 1, stream: 0, first: 1, count }).arms[0];

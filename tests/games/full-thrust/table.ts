/** A table to set fights up on: by hand with scripted dice, or in bulk on the built engine. */
import { stringify } from 'yaml';
import { counters } from '../../../src/core/engine.js';
import { chooseStream, startFight } from '../../../src/core/dice.js';
import { traced } from '../../../src/core/trace.js';
import { loadPlan } from '../../../src/games/full-thrust/play/load.js';
import { Fight, Inch, Ship, state, System } from '../../../src/games/full-thrust/resolver/state.js';
import { parseScenario } from '../../../src/scenario/load.js';

export const FORE = ['FP', 'F', 'FS'];

export function scenarioOf(data) {
  return parseScenario(stringify({ game: 'full-thrust', ...data }));
}

/** A roomy hull with four rows of 10 boxes, so that a test's damage brings no threshold check by accident. */
export function design(systems = [], changes = {}) {
  return { mass: 200, hull: 40, thrust: 4, firecons: 1, systems, ...changes };
}

/**
 * `a` and `b` are a design, or a list of designs, one for each ship. They stand 10" apart, bow to bow, along x,
 * unless `engagement` says otherwise; `fleetA` and `fleetB` are further fleet keys. The rest goes in the scenario.
 */
export async function planOf({ a, b = design(), fleetA = {}, fleetB = {}, engagement = {}, ...rest }) {
  const named = (side, list) => [list].flat().map((ship, index) => [`${side}${index + 1}`, ship]);
  const fleet = (ships, keys) => ({ ships: Object.fromEntries(ships.map(([name]) => [name, 1])), ...keys });
  const [first, second] = [named('a', a), named('b', b)];
  const scenario = await scenarioOf({
    designs: Object.fromEntries([...first, ...second]),
    fleets: { a: fleet(first, fleetA), b: fleet(second, fleetB) },
    engagements: [{ name: 'test', sides: ['a', 'b'], range: 10, velocity: 0, ...engagement }],
    ...rest,
  });
  return scenario.armoury.setups.get('test').plan;
}

/**
 * Lays the fight out as `planOf` describes it, in turn 1, with the first side holding the initiative. Unless it says
 * otherwise its pilots are novices, who need no notes, so that any step can be played by itself.
 */
export async function table(setup) {
  const [fleetA, fleetB] = [setup.fleetA, setup.fleetB].map((keys) => ({ skill: 'novice', ...keys }));
  const build = loadPlan(await planOf({ ...setup, fleetA, fleetB }));
  counters.fill(0);
  chooseStream(1, 1);
  startFight(1, 0);
  state[Fight.Turn] = 1;
  const ship = (name) => build.ships.find((built) => built.design.name === name).at;
  const systems = (at, rule) => build.systemsOf(rule).flatMap((system) => (system.ship.at === at ? [system.at] : []));
  return {
    build,
    a: ship('a1'),
    b: ship('b1'),
    ship,
    systems,
    working: (at, rule) => systems(at, rule).map((system) => state[system + System.Working]),
    count: (kind, side, name) =>
      counters[build.counterNames.findIndex((c) => c.kind === kind && c.side === side && c.name === name)],
  };
}

/** Runs a step with exactly these dice, and returns the replay's sentences. */
export function rolling(dice, action) {
  return traced(action, dice).lines.map((line) => line.text);
}

/** Positions are in inches, and course 3 is toward +x. */
export function place(ship, { x, y, course, velocity }) {
  if (x !== undefined) state[ship + Ship.X] = Math.round(x * Inch.Units);
  if (y !== undefined) state[ship + Ship.Y] = Math.round(y * Inch.Units);
  if (course !== undefined) state[ship + Ship.Course] = course % 12;
  if (velocity !== undefined) state[ship + Ship.Velocity] = state[ship + Ship.OrderedVelocity] = velocity;
}

export const positionOf = (ship) => [state[ship + Ship.X] / Inch.Units, state[ship + Ship.Y] / Inch.Units];
export const damageOf = (ship) => state[ship + Ship.Damage];
export const armourOf = (ship) => state[ship + Ship.Armour];

/** The built engine: under the test runner the source is several times slower. */
export const { engine } = await import('../../../dist/src/games/full-thrust/engine.js');

export function fightPlan(plan, count, seed = 1) {
  return engine.fight({ plans: [plan], seed, stream: 0, first: 1, count }).arms[0];
}

export function totalOf(tally, kind, side, name) {
  const wanted = (c) => c.kind === kind && c.side === side && (name === undefined || c.name === name);
  return tally.counters.filter(wanted).reduce((sum, { total }) => sum + total, 0);
}

/** How many standard errors `hits` of `trials` lies from the chance `p`. */
export function sigmas(hits, trials, p) {
  return Math.abs(hits - trials * p) / Math.sqrt(Math.max(trials * p * (1 - p), 1));
}

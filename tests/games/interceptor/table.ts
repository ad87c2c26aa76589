/** A table to set fights up on, by hand with scripted dice. */
import { stringify } from 'yaml';
import { chooseStream, startFight } from '../../../src/core/dice.js';
import { traced } from '../../../src/core/trace.js';
import { loadPlan } from '../../../src/games/interceptor/compile/load.js';
import { Fight, Ship, Side, Sides, state } from '../../../src/games/interceptor/resolver/state.js';
import { parseScenario } from '../../../src/scenario/load.js';

export const scenarioOf = (data = {}) => parseScenario(stringify({ game: 'interceptor', ...data }));

export const LASER = 'laser-7.5/4';

export function design(changes = {}) {
  return { cost: 1000, mass: 200, thrust: 6, shields: 50, armour: 100, guns: [{ type: LASER }], ...changes };
}

export async function setupOf({ a = {}, b = {}, fleetA = {}, engagement = {}, ...rest } = {}) {
  const scenario = await scenarioOf({
    designs: { x: design(a), y: design(b) },
    fleets: { a: { ships: { x: 1 }, ...fleetA }, b: { ships: { y: 1 } } },
    engagements: [{ name: 'test', sides: ['a', 'b'], range: 3, velocity: 0, ...engagement }],
    ...rest,
  });
  return scenario.armoury.setups.get('test');
}

/** In turn 1, `a` is at the origin facing direction 0, and `b` faces it from 3 hexes. */
export async function table(setup) {
  loadPlan((await setupOf(setup)).plan);
  chooseStream(1, 1);
  startFight(1, 0);
  state[Fight.Turn] = 1;
  return { a: state[state[Sides.First + Side.List]], b: state[state[Sides.Second + Side.List]] };
}

export function place(ship, { q = 0, r = 0, heading = 0, facing = heading, velocity = 0, turret = 0 }) {
  state[ship + Ship.Q] = q;
  state[ship + Ship.R] = r;
  state[ship + Ship.Heading] = heading;
  state[ship + Ship.Facing] = facing;
  state[ship + Ship.Velocity] = velocity;
  state.fill(turret, ship + Ship.Turrets, ship + Ship.Turrets + 3);
}

/** Runs a step with exactly these dice, and returns the replay's sentences. */
export const rolling = (dice, action) => traced(action, dice).lines.map((line) => line.text);

/** What each tube launches, and at whom: the shot that promises the largest share of a kill. */
import { At, Boat, Effect, enemyOf, Fight, lockOf, Mode, Rack, Side, state, Torpedo, Type } from '../resolver/state.js';
import { aimedChance, launch } from '../resolver/torpedoes.js';
import { lockChance } from '../rules/lock.js';

/** Any shot at a boat that may yet survive comes before one at a boat that is probably doomed. */
const enum Priority {
  Needed = 1 << 24,
  Shock = 1 << 26,
}

/** The percentage chance of a hit, retries included, if the target keeps its course and both keep their sonar. */
function prospect(boat: number, type: number, target: number): number {
  const gap = state[target + Boat.X] - state[boat + Boat.X];
  const range = Math.abs(gap);
  if (range > state[type + Type.Reach]) return 0;
  const speed = state[type + Type.Speed];
  const life = state[type + Type.ActiveTurns];
  const opening = Math.imul(state[target + Boat.Moved], gap > 0 ? 1 : -1);
  let arrival = 0;
  for (let left = range - speed; left > 0 && arrival < life; left += opening - speed) arrival++;
  if (arrival === life) return 0;

  const aimed = aimedChance(type, range);
  const kept = state[lockOf(boat, target)];
  let chance = 0;
  for (let turn = state[type + Type.WireGuided] !== 0 ? life - 1 : arrival; turn >= arrival; turn--) {
    const now = lockChance(
      aimed,
      state[boat + Boat.Active],
      state[target + Boat.Active],
      state[target + Boat.Stealth],
      turn,
    );
    chance = now + ((Math.imul(Math.imul(100 - now, kept), chance) / 10_000) | 0);
  }
  return chance;
}

/** In hundredths of a point of damage. */
function promiseOf(type: number, target: number, chance: number): number {
  return ((Math.imul(chance, state[type + Type.Mean + state[target + Boat.Number]]) + 99) / 100) | 0;
}

function scoreOf(type: number, target: number, chance: number): number {
  const left = Math.imul(state[target + Boat.HullLeft], 100);
  const incoming = state[target + Boat.Incoming];
  if (incoming >= 2 * left) return 0;
  if (state[type + Type.Electrostatic] !== 0)
    return state[target + Boat.IncomingShocks] === 0 ? Priority.Shock + chance : 0;
  const promise = promiseOf(type, target, chance);
  if (promise === 0) return 0;
  return incoming < left
    ? Priority.Needed + (((promise << 15) / (left + 100)) | 0)
    : 1 + (((promise << 15) / (incoming + 100)) | 0);
}

/** It is running, or can be steered back this turn. */
function stillComing(torpedo: number): boolean {
  if (state[torpedo + Torpedo.Mode] !== Mode.OnWire) return state[torpedo + Torpedo.Mode] === Mode.Running;
  const lock = lockOf(state[torpedo + Torpedo.Firer], state[torpedo + Torpedo.Target]);
  return state[torpedo + Torpedo.Wire] !== 0 && state[lock] !== 0;
}

function expect(torpedo: number): void {
  const target = state[torpedo + Torpedo.Target];
  state[target + Boat.Incoming] += state[torpedo + Torpedo.Promise];
  state[target + Boat.IncomingShocks] += state[state[torpedo + Torpedo.Type] + Type.Electrostatic];
}

/** Says whether there was a shot worth taking. */
function fireTube(boat: number): boolean {
  const enemy = enemyOf(boat);
  const least = state[state[boat + Boat.Side] + Side.LeastChance];
  let bestScore = 0;
  let bestRack = 0;
  let bestTarget = 0;
  let bestChance = 0;
  for (let target = state[enemy + Side.First]; target < state[enemy + Side.End]; target += Boat.Size) {
    if (state[lockOf(boat, target)] === 0) continue;
    for (let rack = boat + Boat.Racks; rack < state[boat + Boat.RacksEnd]; rack += Rack.Size) {
      if (state[rack + Rack.Left] === 0) continue;
      const chance = prospect(boat, state[rack + Rack.Type], target);
      const score = chance < least ? 0 : scoreOf(state[rack + Rack.Type], target, chance);
      if (score <= bestScore) continue;
      bestScore = score;
      bestRack = rack;
      bestTarget = target;
      bestChance = chance;
    }
  }
  if (bestScore === 0) return false;
  const torpedo = launch(boat, bestRack, bestTarget);
  state[torpedo + Torpedo.Promise] = promiseOf(state[bestRack + Rack.Type], bestTarget, bestChance);
  expect(torpedo);
  return true;
}

export function launchTorpedoes(): void {
  const end = state[Fight.BoatsEnd];
  for (let boat: number = At.Boats; boat < end; boat += Boat.Size) {
    state[boat + Boat.Incoming] = 0;
    state[boat + Boat.IncomingShocks] = 0;
  }
  for (let torpedo: number = At.Water; torpedo < state[Fight.WaterEnd]; torpedo += Torpedo.Size)
    if (stillComing(torpedo)) expect(torpedo);
  for (let boat: number = At.Boats; boat < end; boat += Boat.Size) {
    if (state[boat + Boat.Aboard] === 0 || (state[boat + Boat.Out] & Effect.Launch) !== 0) continue;
    let tubes = state[boat + Boat.Tubes];
    while (tubes > 0 && fireTube(boat)) tubes--;
  }
}

/** How a captain moves, and when the sonar goes active. Like players at a table, captains can see every boat. */
import {
  Boat,
  Doctrine,
  Effect,
  enemyOf,
  nearest,
  Rack,
  rangeTo,
  Side,
  SonarPolicy,
  state,
  Type,
} from '../resolver/state.js';
import { lockChance } from '../rules/lock.js';

/** Where a boat with nothing that can hurt its enemy wants to be. */
const FAR_AWAY = 1_000_000;

function canAffect(type: number, target: number): boolean {
  return state[type + Type.Electrostatic] !== 0 || state[type + Type.Mean + state[target + Boat.Number]] !== 0;
}

export function wantsActiveSonar(boat: number): boolean {
  const policy = state[state[boat + Boat.Side] + Side.Sonar];
  if (policy !== SonarPolicy.Auto) return policy === SonarPolicy.Active;
  if (state[boat + Boat.InWater] !== 0) return true;
  if ((state[boat + Boat.Out] & Effect.Launch) !== 0) return false;
  const x = state[boat + Boat.X];
  const enemy = enemyOf(boat);
  for (let target = state[enemy + Side.First]; target < state[enemy + Side.End]; target += Boat.Size) {
    if (state[target + Boat.Afloat] === 0) continue;
    const soonest = rangeTo(x, target) - state[boat + Boat.Speed] - state[target + Boat.Speed];
    for (let rack = boat + Boat.Racks; rack < state[boat + Boat.RacksEnd]; rack += Rack.Size) {
      const type = state[rack + Rack.Type];
      if (state[rack + Rack.Left] !== 0 && soonest <= state[type + Type.Reach] && canAffect(type, target)) return true;
    }
  }
  return false;
}

/** Medium range, unless a shot from there is too poor to take. */
function standOffRange(boat: number, type: number, target: number): number {
  const side = state[boat + Boat.Side];
  const medium = state[type + Type.Medium];
  const speed = state[type + Type.Speed];
  let turns = 0;
  for (let left = medium - speed; left > 0; left -= speed) turns++;
  const active = state[side + Side.Sonar] === SonarPolicy.Passive ? 0 : 1;
  const chance = lockChance(state[type + Type.Chance], active, 0, state[target + Boat.Stealth], turns);
  const worthTaking = turns < state[type + Type.ActiveTurns] && chance >= state[side + Side.LeastChance];
  return worthTaking ? medium : state[type + Type.Short];
}

/** Closing, the shortest short range of what is aboard; standing off, the longest range that is of use. */
function wantedRange(boat: number, target: number, closing: boolean): number {
  let wanted = FAR_AWAY;
  for (let rack = boat + Boat.Racks; rack < state[boat + Boat.RacksEnd]; rack += Rack.Size) {
    const type = state[rack + Rack.Type];
    if (state[rack + Rack.Left] === 0 || !canAffect(type, target)) continue;
    if (closing) wanted = Math.min(wanted, state[type + Type.Short]);
    else wanted = Math.max(wanted === FAR_AWAY ? 0 : wanted, standOffRange(boat, type, target));
  }
  return wanted;
}

/** Inches along x. */
export function chooseMove(boat: number): number {
  const side = state[boat + Boat.Side];
  const doctrine = state[side + Side.Doctrine];
  const speed = state[boat + Boat.Speed];
  if (speed === 0 || doctrine === Doctrine.Hold) return 0;
  const enemy = state[side + Side.Enemy];
  const target = nearest(state[boat + Boat.X], enemy, 0);
  if (target === 0) return 0;
  const gap = state[target + Boat.X] - state[boat + Boat.X];
  const toward = gap === 0 ? state[side + Side.Forward] : gap > 0 ? 1 : -1;
  const wanted = wantedRange(boat, target, doctrine === Doctrine.Close);
  const opening = Math.imul(state[target + Boat.Moved], toward);
  let advance = Math.abs(gap) - wanted;
  if (wanted === FAR_AWAY) {
    // With nothing left to launch, it stays only to steer what is in the water.
    if (state[boat + Boat.InWater] !== 0) return 0;
  } else if (doctrine === Doctrine.Close) advance = Math.max(0, advance + Math.max(0, opening));
  // Two boats that each made the whole correction would overshoot for ever.
  else if (state[enemy + Side.Doctrine] === Doctrine.StandOff && state[target + Boat.Speed] !== 0)
    advance = (advance + 1) >> 1;
  else advance += opening;
  return Math.imul(toward, Math.max(0 - speed, Math.min(advance, speed)));
}

/** A torpedo's life: launch, run, the roll to lock on, retries, circling and damage. */
import { d6, roll } from '../../../core/dice.js';
import { note, routine, traceDamage, tracing } from '../../../core/trace.js';
import { wasted } from '../../../core/waste.js';
import { rollPlaced } from '../../kit/rolls.js';
import { EFFECTS } from '../plan.js';
import { throughArmour } from '../rules/damage.js';
import { bandModifier, lockChance } from '../rules/lock.js';
import { narrateShot, torpedoName } from './narration.js';
import {
  At,
  Boat,
  count,
  Counter,
  counterOf,
  Effect,
  enemyOf,
  Fight,
  lockOf,
  Mode,
  names,
  nearest,
  Rack,
  rangeTo,
  Side,
  state,
  Torpedo,
  Type,
} from './state.js';

export function aimedChance(type: number, range: number): number {
  return state[type + Type.Chance] + bandModifier(range, state[type + Type.Short], state[type + Type.Medium]);
}

export function launch(boat: number, rack: number, target: number): number {
  const torpedo = state[Fight.WaterEnd];
  const type = state[rack + Rack.Type];
  const range = rangeTo(state[boat + Boat.X], target);
  state[Fight.WaterEnd] += Torpedo.Size;
  state[rack + Rack.Left]--;
  state[boat + Boat.Aboard]--;
  state[boat + Boat.InWater]++;
  state[torpedo + Torpedo.Type] = type;
  state[torpedo + Torpedo.Firer] = boat;
  state[torpedo + Torpedo.Target] = target;
  state[torpedo + Torpedo.Mode] = Mode.Running;
  state[torpedo + Torpedo.X] = state[boat + Boat.X];
  state[torpedo + Torpedo.Launched] = state[Fight.Turn];
  state[torpedo + Torpedo.Aimed] = aimedChance(type, range);
  state[torpedo + Torpedo.Wire] = state[type + Type.WireGuided];
  state[torpedo + Torpedo.LastRolled] = 0;
  count(boat, counterOf(type), 1);
  if (tracing()) note(`${names.get(boat)} launches one ${names.get(type)} at ${names.get(target)}, ${range}" away.`);
  return torpedo;
}

function shock(target: number): void {
  const effects = state[Fight.Electrostatic + d6() - 1];
  state[target + Boat.Shocks] |= effects;
  if (tracing()) note(`Out next turn on ${names.get(target)}: ${effectNames(effects)}.`);
}

function effectNames(effects: number): string {
  return EFFECTS.filter((_, bit) => effects & (1 << bit)).join(', ') || 'nothing';
}

function explode(type: number, firer: number, target: number): void {
  let rolled = state[type + Type.Plus];
  if (state[type + Type.Term] !== 0) rolled = Math.max(0, rollPlaced(state[type + Type.Term]));
  else for (let dice = state[type + Type.Dice]; dice > 0; dice--) rolled += roll(state[type + Type.Sides]);
  const armour = state[type + Type.Armour + state[target + Boat.Number]];
  const damage = throughArmour(rolled, armour, state[Fight.SubtractArmour] !== 0);
  const taken = Math.min(damage, state[target + Boat.HullLeft] - state[target + Boat.Hits]);
  state[target + Boat.Hits] += taken;
  count(firer, counterOf(type) + 1, taken);
  wasted[state[state[firer + Boat.Side] + Side.Counters] + counterOf(type) + 1] += damage - taken;
  if (!tracing()) return;
  traceDamage(taken);
  note(`${rolled} against armour that counts as ${armour}: ${damage} damage.`);
}

/** It circles where it is, if its side has programmed it to. */
function castOff(torpedo: number): void {
  const circles = state[state[state[torpedo + Torpedo.Firer] + Boat.Side] + Side.Circling] !== 0;
  state[torpedo + Torpedo.Wire] = 0;
  state[torpedo + Torpedo.Mode] = circles ? Mode.Circling : Mode.Spent;
}

function attack(torpedo: number, target: number, how: string): void {
  const type = state[torpedo + Torpedo.Type];
  const firer = state[torpedo + Torpedo.Firer];
  const chance = lockChance(
    state[torpedo + Torpedo.Aimed],
    state[firer + Boat.Active],
    state[target + Boat.Active],
    state[target + Boat.Stealth],
    state[Fight.Turn] - state[torpedo + Torpedo.Launched],
  );
  state[torpedo + Torpedo.Target] = target;
  state[torpedo + Torpedo.X] = state[target + Boat.X];
  state[torpedo + Torpedo.LastRolled] = state[Fight.Turn];
  const locked = roll(100) <= chance;
  if (tracing())
    note(`${torpedoName(torpedo)} ${how} ${names.get(target)} and ${locked ? 'locks on' : 'fails'} (${chance}%).`);
  if (tracing()) narrateShot(type, firer, target);
  if (locked) {
    state[torpedo + Torpedo.Mode] = Mode.Spent;
    if (state[type + Type.Electrostatic] !== 0) shock(target);
    else explode(type, firer, target);
  } else if (state[torpedo + Torpedo.Wire] !== 0) state[torpedo + Torpedo.Mode] = Mode.OnWire;
  else castOff(torpedo);
}

export function retryOnWires(): void {
  for (let torpedo: number = At.Water; torpedo < state[Fight.WaterEnd]; torpedo += Torpedo.Size) {
    if (state[torpedo + Torpedo.Mode] !== Mode.OnWire) continue;
    const firer = state[torpedo + Torpedo.Firer];
    const target = state[torpedo + Torpedo.Target];
    if (state[torpedo + Torpedo.Wire] !== 0 && state[lockOf(firer, target)] !== 0) {
      count(firer, Counter.Retries, 1);
      attack(torpedo, target, 'is steered back at');
    } else {
      if (tracing()) routine(`${torpedoName(torpedo)} can no longer be steered.`);
      castOff(torpedo);
    }
  }
}

function run(torpedo: number): void {
  const target = state[torpedo + Torpedo.Target];
  const speed = state[state[torpedo + Torpedo.Type] + Type.Speed];
  const gap = state[target + Boat.X] - state[torpedo + Torpedo.X];
  state[torpedo + Torpedo.X] += Math.max(0 - speed, Math.min(gap, speed));
  if (Math.abs(gap) > speed) return;
  if (state[target + Boat.Afloat] !== 0) attack(torpedo, target, 'reaches');
  else castOff(torpedo);
}

function circle(torpedo: number): void {
  const firer = state[torpedo + Torpedo.Firer];
  const x = state[torpedo + Torpedo.X];
  const target = nearest(x, enemyOf(firer), state[torpedo + Torpedo.Target]);
  if (target === 0 || rangeTo(x, target) > state[state[torpedo + Torpedo.Type] + Type.CirclingRadius]) return;
  count(firer, Counter.Circling, 1);
  attack(torpedo, target, 'stops circling for');
}

export function moveTorpedoes(): void {
  for (let torpedo: number = At.Water; torpedo < state[Fight.WaterEnd]; torpedo += Torpedo.Size) {
    const mode = state[torpedo + Torpedo.Mode];
    if (mode === Mode.Running) run(torpedo);
    else if (mode === Mode.Circling && state[torpedo + Torpedo.LastRolled] !== state[Fight.Turn]) circle(torpedo);
  }
}

/** Removes what has hit or run out, and cuts the wires of boats whose sonar has just been put out. */
export function clearWater(): void {
  let kept: number = At.Water;
  for (let torpedo: number = At.Water; torpedo < state[Fight.WaterEnd]; torpedo += Torpedo.Size) {
    const firer = state[torpedo + Torpedo.Firer];
    const spent = state[torpedo + Torpedo.Mode] === Mode.Spent;
    const turns = state[Fight.Turn] - state[torpedo + Torpedo.Launched] + 1;
    if (spent || turns >= state[state[torpedo + Torpedo.Type] + Type.ActiveTurns]) {
      if (tracing() && !spent) routine(`${torpedoName(torpedo)} has used its active turns.`);
      state[firer + Boat.InWater]--;
      continue;
    }
    if ((state[firer + Boat.Out] & Effect.Sonar) !== 0) state[torpedo + Torpedo.Wire] = 0;
    for (let field = 0; field < Torpedo.Size; field++) state[kept + field] = state[torpedo + field];
    kept += Torpedo.Size;
  }
  state[Fight.WaterEnd] = kept;
}

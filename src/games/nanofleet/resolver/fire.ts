/** Attacks: the Skill rolls, the damage, and who falls. */
import { d6, roll } from '../../../core/dice.js';
import { counters } from '../../../core/engine.js';
import { integers } from '../../../core/memory.js';
import { note, routine, tracing } from '../../../core/trace.js';
import { damageListed, Fate, listHit, shareOut } from '../../../core/waste.js';
import { rollPlaced } from '../../kit/rolls.js';
import { MOST_FIGURES, MOST_UNITS } from '../plan.js';
import { armours, assign, assigned, Assigned } from './assignment.js';
import { markUnit, narrateShot } from './narration.js';
import { attacksOf, count, isShip, Leader, nameOf, Roll, Side, state, Unit, Use } from './state.js';

const LEADERLESS_SKILL = -2;
/** Volleys are settled one at a time, so one list of hits serves them all. */
const HIT_LIST = 0;

const rolls = integers(MOST_UNITS * MOST_FIGURES);
export const shooters = integers(MOST_UNITS);
const hitsBy = integers(MOST_UNITS);

function rollDice(at: number): number {
  const sides = state[at + Roll.Sides];
  let total = state[at + Roll.Bonus];
  if (state[at + Roll.Term] !== 0) return total + rollPlaced(state[at + Roll.Term]);
  for (let left = state[at + Roll.Count]; left > 0; left--) total += sides === 6 ? d6() : roll(sides);
  return total;
}

function rollAttacks(unit: number, target: number): number {
  const needs = state[unit + Unit.Needs] - (state[unit + Unit.Leader] === Leader.Fallen ? LEADERLESS_SKILL : 0);
  const attacks = attacksOf(unit);
  let hits = 0;
  for (let left = attacks; left > 0; left--) if (rollDice(unit + Unit.Skill) >= needs) hits++;
  if (tracing()) {
    const least = needs - state[unit + Unit.Skill + Roll.Bonus];
    note(
      `${nameOf(unit)} attacks ${nameOf(target)}, needing ${least} on the dice: ${hits} of ${attacks} hit.`,
      hits === 0,
    );
  }
  return hits;
}

/** Adds a unit's damage to the `held` rolls, keeping them sorted. Returns its sum. */
function rollDamage(unit: number, hits: number, held: number): number {
  let total = 0;
  for (let hit = 0; hit < hits; hit++) {
    const damage = Math.max(0, rollDice(unit + Unit.Damage));
    let place = held + hit;
    for (; place > 0 && rolls[place - 1] < damage; place--) rolls[place] = rolls[place - 1];
    rolls[place] = damage;
    total += damage;
  }
  counters[state[unit + Unit.DamageCounter]] += total;
  if (tracing() && hits > 0) routine(`${nameOf(unit)} rolls ${total} damage in all.`);
  return total;
}

/** One figure falls. A die with a face for each says whether it is the Leader or a deputy, and another a radio. */
function fell(unit: number): void {
  const figures = state[unit + Unit.Strength]--;
  const leaders = state[unit + Unit.Leader] === Leader.Leading ? 1 : 0;
  const officers = leaders + state[unit + Unit.Deputies];
  if (officers > 0) {
    const who = roll(figures);
    if (who <= leaders) {
      state[unit + Unit.Leader] = Leader.Fallen;
      count(unit, Use.LeaderLost, 1);
    } else if (who <= officers) state[unit + Unit.Deputies]--;
    if (tracing())
      note(
        `${nameOf(unit)} loses ${who <= leaders ? 'its Leader' : who <= officers ? 'a deputy' : 'a trooper'}.`,
        who > officers,
      );
  }
  if (state[unit + Unit.Radios] > 0) {
    const lost = roll(figures) <= state[unit + Unit.Radios];
    if (lost) state[unit + Unit.Radios]--;
    if (tracing()) note(lost ? 'A radio is lost with him.' : 'He had no radio.', !lost);
  }
}

function suffer(unit: number, losses: number): void {
  if (losses === state[unit + Unit.Strength]) {
    state[unit + Unit.Strength] = 0;
    state[state[unit + Unit.Side] + Side.Alive]--;
    if (!tracing()) return;
    note(`${nameOf(unit)} is destroyed.`);
    markUnit(unit);
  } else if (isShip(unit)) {
    const lost = losses * state[unit + Unit.SpeedLostPerHit];
    state[unit + Unit.Strength] -= losses;
    state[unit + Unit.TopSpeed] = Math.max(0, state[unit + Unit.TopSpeed] - lost);
    state[unit + Unit.Acceleration] = Math.max(0, state[unit + Unit.Acceleration] - lost);
  } else for (let left = losses; left > 0; left--) fell(unit);
}

/** Shares out what the last `assign` left over among the weapons that fired. */
function countWaste(listEnd: number): void {
  const rolled = damageListed(HIT_LIST, listEnd);
  const fatal = rolled - assigned[Assigned.Stopped];
  shareOut(HIT_LIST, listEnd, assigned[Assigned.Stopped], rolled, Fate.Stopped);
  shareOut(HIT_LIST, listEnd, fatal - assigned[Assigned.Told], fatal, Fate.Wasted);
}

/** The first `units` of `shooters` fire as one. */
export function volley(units: number, target: number): void {
  if (units > 1) count(shooters[0], Use.CombinedFire, 1);
  for (let index = 0; index < units; index++) hitsBy[index] = rollAttacks(shooters[index], target);
  let hits = 0;
  let listEnd = HIT_LIST;
  for (let index = 0; index < units; index++) {
    const damage = rollDamage(shooters[index], hitsBy[index], hits);
    if (tracing()) narrateShot(shooters[index], target, damage);
    listEnd = listHit(HIT_LIST, listEnd, state[shooters[index] + Unit.DamageCounter], damage);
    hits += hitsBy[index];
  }
  if (hits === 0) return;
  const targets = isShip(target) ? 1 : Math.min(hits, state[target + Unit.Strength]);
  for (let index = 0; index < targets; index++) armours[index] = Math.max(0, rollDice(target + Unit.Armour));
  const armour = armours[0];
  const losses = assign(rolls, hits, targets);
  countWaste(listEnd);
  if (tracing()) {
    const result = isShip(target) ? (losses > 0 ? 'it loses a hit point' : 'no harm') : `${losses} killed`;
    const against = targets > 1 && state[target + Unit.Armour + Roll.Count] > 0 ? 'their armour' : `armour ${armour}`;
    note(`${nameOf(target)} takes ${rolls.subarray(0, hits).join(', ')} against ${against}: ${result}.`);
  }
  suffer(target, losses);
}

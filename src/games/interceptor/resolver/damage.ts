/** Hits on the armour grid, and the internal damage that follows once everyone has fired. */
import { rollTerm } from '../../../core/dice-expression/roll.js';
import { roll } from '../../../core/dice.js';
import { counters } from '../../../core/engine.js';
import { note, routine, traceDamage, traceShot, tracing } from '../../../core/trace.js';
import { damageListed, Fate, listHit, shareOut, wasted } from '../../../core/waste.js';
import { boxesLeft, dropWidows, Grid, layTemplate, struckOff } from './armour.js';
import { rateFirepower } from './firepower.js';
import { Count, Effect, Face, Fight, Kind, nameOf, Role, Ship, Side, state, Weapon } from './state.js';

export function count(ship: number, counter: number, amount: number): void {
  counters[state[state[ship + Ship.Side] + Side.Counters] + counter] += amount;
}

function counterOf(firer: number, kind: number): number {
  return state[state[firer + Ship.Side] + Side.Counters] + state[kind + Kind.Counter];
}

/** Call before `hit`, which adds the damage. */
export function narrateShot(firer: number, kind: number, target: number): void {
  const side = state[state[firer + Ship.Side] + Side.Index];
  traceShot({
    kind: state[kind + Kind.Role] === Role.Gun ? 'guns' : 'ordnance',
    by: nameOf(firer),
    side,
    target: nameOf(target),
    targetSide: 1 - side,
    counter: counterOf(firer, kind),
    damage: 0,
  });
}

export function hit(firer: number, kind: number, band: number, target: number, face: number): void {
  const term = state[kind + Kind.Roll + band];
  const damage = term === 0 ? state[kind + Kind.Damage + band] : Math.max(0, rollTerm(state, term));
  const template = state[term === 0 ? kind + Kind.Template + band : state[kind + Kind.RolledTemplates] + damage];
  const column = roll(Grid.Columns);
  const internal = layTemplate(state, state[face + Face.Grid], state[face + Face.Rows], template, column - 1);
  state[face + Face.Internal] += internal;
  state[face + Face.Struck] = 1;
  state[target + Ship.Struck] += damage;
  const counter = counterOf(firer, kind);
  counters[counter] += damage;
  // The rest of the template hung over the grid's edge, or fell where the armour was already gone.
  wasted[counter] += damage - internal - struckOff[0];
  state[target + Ship.HitsEnd] = listHit(state[target + Ship.Hits], state[target + Ship.HitsEnd], counter, internal);
  count(target, Count.Armour, damage - internal);
  count(target, Count.Internal, internal);
  if (!tracing()) return;
  traceDamage(damage);
  note(`${damage} damage on column ${column} of the ${nameOf(face)}: ${internal} internal.`);
}

export function isDestroyed(ship: number): boolean {
  return state[ship + Ship.Structure] === 0 || state[ship + Ship.Crew] === 0;
}

function loseWeapon(ship: number): void {
  const end = state[ship + Ship.WeaponsEnd];
  let working = 0;
  for (let weapon = state[ship + Ship.Weapons]; weapon < end; weapon += Weapon.Size)
    working += state[weapon + Weapon.Working];
  if (working === 0) {
    if (tracing()) routine(`${nameOf(ship)} has no weapon left to lose.`);
    return;
  }
  let left = working === 1 ? 1 : roll(working);
  let weapon = state[ship + Ship.Weapons] - Weapon.Size;
  while (left > 0) left -= state[(weapon += Weapon.Size) + Weapon.Working];
  state[weapon + Weapon.Working] = 0;
  rateFirepower(ship);
  if (tracing()) note(`${nameOf(ship)} loses its ${nameOf(state[weapon + Weapon.Kind])}.`);
}

function woundCrew(ship: number): void {
  const crew = state[ship + Ship.Crew];
  const wounds = state[ship + Ship.Wounds];
  const member = wounds + (crew === 1 ? 0 : roll(crew) - 1);
  const killed = ++state[member] >= state[Fight.Wounds];
  if (killed) state[member] = state[wounds + --state[ship + Ship.Crew]];
  if (tracing()) note(`One of the crew of ${nameOf(ship)} is ${killed ? 'killed' : 'wounded'}.`);
}

function internalPoint(ship: number, face: number): void {
  switch (state[Fight.Internal + roll(10) - 1]) {
    case Effect.Structure:
      state[ship + Ship.Structure]--;
      if (tracing()) note(`${nameOf(ship)} is down to structure ${state[ship + Ship.Structure]}.`);
      break;
    case Effect.Shield:
      state[face + Face.Shield] = Math.max(0, state[face + Face.Shield] - 1);
      if (tracing())
        note(`The ${nameOf(face)} shield of ${nameOf(ship)} is down to ${10 * state[face + Face.Shield]}.`);
      break;
    case Effect.Thrust:
      state[ship + Ship.Thrust] = Math.max(0, state[ship + Ship.Thrust] - 1);
      if (tracing()) note(`${nameOf(ship)} is down to Thrust ${state[ship + Ship.Thrust]}.`);
      break;
    case Effect.Targeting:
      state[ship + Ship.Targeting]--;
      if (tracing()) note(`${nameOf(ship)} now fires at ${state[ship + Ship.Targeting]}.`);
      break;
    case Effect.Weapon:
      loseWeapon(ship);
      break;
    case Effect.Crew:
      woundCrew(ship);
      break;
    default:
      if (tracing()) routine(`Nothing vital is hit on ${nameOf(ship)}.`);
  }
}

/** The turn's damage takes effect. */
export function settle(ship: number): void {
  if (state[ship + Ship.Struck] === 0) return;
  state[ship + Ship.Hurt] += state[ship + Ship.Struck];
  state[ship + Ship.Struck] = 0;
  const start = state[ship + Ship.Hits];
  const end = state[ship + Ship.HitsEnd];
  state[ship + Ship.HitsEnd] = start;
  let told = 0;
  for (let wedge = 0; wedge < 6; wedge++) {
    const face = state[ship + Ship.Faces + wedge];
    if (state[face + Face.Struck] === 0) continue;
    state[face + Face.Struck] = 0;
    for (let left = state[face + Face.Internal]; left > 0 && !isDestroyed(ship); left--, told++)
      internalPoint(ship, face);
    state[face + Face.Internal] = 0;
    if (isDestroyed(ship)) {
      const internal = damageListed(start, end);
      return shareOut(start, end, internal - told, internal, Fate.Wasted);
    }
    const grid = state[face + Face.Grid];
    const rows = state[face + Face.Rows];
    const before = tracing() ? boxesLeft(state, grid, rows) : 0;
    dropWidows(state, grid, rows);
    if (tracing() && boxesLeft(state, grid, rows) < before)
      routine(
        `Undercut armour falls off the ${nameOf(face)} of ${nameOf(ship)}: ${before - boxesLeft(state, grid, rows)}.`,
      );
  }
}

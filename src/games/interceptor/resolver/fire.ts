/** Firing one weapon at what its mount is aimed at. */
import { roll } from '../../../core/dice.js';
import { integers } from '../../../core/memory.js';
import { note, tracing } from '../../../core/trace.js';
import { tenths } from '../rules/chance.js';
import { count, hit, narrateShot } from './damage.js';
import { rateFirepower } from './firepower.js';
import { BAND } from './hexes.js';
import { launch } from './missiles.js';
import { Count, Fight, Kind, Mount, nameOf, Role, Ship, state, Weapon } from './state.js';

export const enum Aim {
  Target,
  Worth,
  Range,
  Face,
  /** Shield and angle. */
  Cover,
  Size,
}

/** By mount, for the ship that is firing. */
export const aims = integers(Mount.Count * Aim.Size);

/** Gunnery, less damage to its targeting. */
export function skillOf(ship: number): number {
  return state[ship + Ship.Gunnery] + state[ship + Ship.Targeting];
}

function lockBase(ship: number, kind: number): number {
  return state[kind + Kind.Lock] + state[kind + Kind.AddsGunnery] * state[ship + Ship.Gunnery];
}

export function lockNumber(ship: number, kind: number): number {
  return tenths(lockBase(ship, kind));
}

/** For a gun or a dead-fire missile. */
export function toHit(ship: number, kind: number, aim: number): number {
  const base =
    state[kind + Kind.Role] === Role.Gun
      ? state[Fight.ToHit + BAND[aims[aim + Aim.Range]]] + skillOf(ship)
      : lockBase(ship, kind) + state[ship + Ship.Targeting];
  return tenths(base - aims[aim + Aim.Cover]);
}

function describe(aim: number): string {
  const range = aims[aim + Aim.Range];
  const where = range === 0 ? 'in the same hex' : `at range ${range}`;
  return `the ${nameOf(aims[aim + Aim.Face])} of ${nameOf(aims[aim + Aim.Target])} ${where}`;
}

function expend(ship: number, weapon: number): void {
  state[weapon + Weapon.Working] = 0;
  state[weapon + Weapon.Worth] = 0;
  count(ship, Count.Launches, 1);
  rateFirepower(ship);
}

function shoot(ship: number, weapon: number, kind: number, aim: number): void {
  const needed = toHit(ship, kind, aim);
  const hits = roll(10) <= needed;
  if (tracing())
    note(
      `${nameOf(ship)} fires its ${nameOf(kind)} at ${describe(aim)}, needs ${needed}, and ${hits ? 'hits' : 'misses'}.`,
      !hits,
    );
  if (tracing()) narrateShot(ship, kind, aims[aim + Aim.Target]);
  if (hits) hit(ship, kind, BAND[aims[aim + Aim.Range]], aims[aim + Aim.Target], aims[aim + Aim.Face]);
  if (state[kind + Kind.Role] === Role.DeadFire) expend(ship, weapon);
  state[weapon + Weapon.Worth] = 0;
}

/** A failure leaves the missile ready for another attempt. */
function lockOn(ship: number, weapon: number, kind: number, aim: number): void {
  const needed = lockNumber(ship, kind);
  const locked = roll(10) <= needed;
  const target = aims[aim + Aim.Target];
  count(ship, Count.LockOns, 1);
  if (tracing()) {
    const result = locked ? 'launches' : 'fails';
    note(
      `${nameOf(ship)} tries to lock its ${nameOf(kind)} on ${nameOf(target)}, needs ${needed}, and ${result}.`,
      !locked,
    );
  }
  if (!locked) return;
  launch(ship, kind, state[weapon + Weapon.Mount], target);
  expend(ship, weapon);
}

export function fireWeapon(ship: number, weapon: number): void {
  const kind = state[weapon + Weapon.Kind];
  const aim = state[weapon + Weapon.Mount] * Aim.Size;
  if (aims[aim + Aim.Range] === 0) count(ship, Count.SameHex, 1);
  if (state[kind + Kind.Role] === Role.Guided) lockOn(ship, weapon, kind, aim);
  else shoot(ship, weapon, kind, aim);
}

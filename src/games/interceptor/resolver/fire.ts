/** One ship's fire: five weapons for each of its crew, and each lock-on attempt is one of them. */
import { roll } from '../../../core/dice.js';
import { note, tracing } from '../../../core/trace.js';
import { Aim, aims, bestWeapon, chooseTargets, lockNumber, toHit } from '../pilots/gunnery.js';
import { count, hit } from './damage.js';
import { rateFirepower } from './firepower.js';
import { BAND } from './hexes.js';
import { launch } from './missiles.js';
import { Count, Kind, Limit, nameOf, Role, Ship, state, Weapon } from './state.js';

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
    );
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
    note(`${nameOf(ship)} tries to lock its ${nameOf(kind)} on ${nameOf(target)}, needs ${needed}, and ${result}.`);
  }
  if (!locked) return;
  launch(ship, kind, state[weapon + Weapon.Mount], target);
  expend(ship, weapon);
}

export function fire(ship: number): void {
  if (!chooseTargets(ship)) return;
  for (let slots = Limit.SlotsPerCrew * state[ship + Ship.Crew]; slots > 0; slots--) {
    const weapon = bestWeapon(ship);
    if (weapon === 0) return;
    const kind = state[weapon + Weapon.Kind];
    const aim = state[weapon + Weapon.Mount] * Aim.Size;
    if (aims[aim + Aim.Range] === 0) count(ship, Count.SameHex, 1);
    if (state[kind + Kind.Role] === Role.Guided) lockOn(ship, weapon, kind, aim);
    else shoot(ship, weapon, kind, aim);
  }
}

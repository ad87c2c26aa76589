/** Which enemy each mount fires at, and which weapons get the crew's attention. */
import { Aim, aims, fireWeapon, lockNumber, skillOf, toHit } from '../resolver/fire.js';
import { BAND, firstWedge } from '../resolver/hexes.js';
import { bearsInSameHex } from '../resolver/same-hex.js';
import { arcOf, cover, shot, Shot, sight } from '../resolver/sight.js';
import { Fight, Kind, Limit, Mount, Priority, Role, Ship, Side, state, Weapon } from '../resolver/state.js';
import { tenths } from '../rules/chance.js';

const enum Worth {
  /** More than any shot is worth. */
  First = 1 << 20,
}

function consider(ship: number, target: number): void {
  const range = shot[Shot.Range];
  const band = BAND[range];
  // A ship that is already holed is worth up to twice a fresh one.
  const appeal = 8 + Math.min(8, state[target + Ship.Hurt] >> 3);
  for (let mounts = state[ship + Ship.Mounts]; mounts !== 0; mounts &= mounts - 1) {
    const mount = firstWedge(mounts);
    if (range === 0 ? !bearsInSameHex(ship, target, mount) : (arcOf(ship, mount) & shot[Shot.Bearing]) === 0) continue;
    const power = state[ship + Ship.MountPower + mount * Limit.Bands + band];
    const worth = power * tenths(state[Fight.ToHit + band] + skillOf(ship) - cover()) * appeal;
    const aim = mount * Aim.Size;
    if (worth <= aims[aim + Aim.Worth]) continue;
    aims[aim + Aim.Target] = target;
    aims[aim + Aim.Worth] = worth;
    aims[aim + Aim.Range] = range;
    aims[aim + Aim.Face] = shot[Shot.Face];
    aims[aim + Aim.Cover] = cover();
  }
}

/** Mean damage from one of the crew's five weapons, in hundredths. */
function worthOf(ship: number, weapon: number): number {
  const kind = state[weapon + Weapon.Kind];
  const aim = state[weapon + Weapon.Mount] * Aim.Size;
  if (state[weapon + Weapon.Working] === 0 || aims[aim + Aim.Worth] === 0) return 0;
  const damage = state[kind + Kind.Damage + BAND[aims[aim + Aim.Range]]];
  if (damage === 0 || aims[aim + Aim.Range] > state[kind + Kind.Reach]) return 0;
  const role = state[kind + Kind.Role];
  const chance =
    role === Role.Guided
      ? lockNumber(ship, kind) * tenths(state[kind + Kind.Base] - aims[aim + Aim.Cover])
      : 10 * toHit(ship, kind, aim);
  const favoured =
    state[state[ship + Ship.Side] + Side.Priority] === (role === Role.Gun ? Priority.Guns : Priority.Missiles);
  return damage * chance + (favoured ? Worth.First : 0);
}

/** Fills `aims` and each weapon's worth, unless no enemy is in range. It knows nothing of this turn's hits. */
function chooseTargets(ship: number): boolean {
  for (let mount = 0; mount < Mount.Count; mount++) aims[mount * Aim.Size + Aim.Worth] = 0;
  const enemy = state[state[ship + Ship.Side] + Side.Enemy];
  let seen = false;
  for (let at = state[enemy + Side.List]; at < state[enemy + Side.ListEnd]; at++) {
    if (!sight(ship, state[at])) continue;
    seen = true;
    consider(ship, state[at]);
  }
  if (!seen) return false;
  for (let weapon = state[ship + Ship.Weapons]; weapon < state[ship + Ship.WeaponsEnd]; weapon += Weapon.Size)
    state[weapon + Weapon.Worth] = worthOf(ship, weapon);
  return true;
}

function bestWeapon(ship: number): number {
  let best = 0;
  let bestWorth = 0;
  for (let weapon = state[ship + Ship.Weapons]; weapon < state[ship + Ship.WeaponsEnd]; weapon += Weapon.Size) {
    if (state[weapon + Weapon.Worth] <= bestWorth) continue;
    best = weapon;
    bestWorth = state[weapon + Weapon.Worth];
  }
  return best;
}

/** Each of the crew fires five weapons, and a lock-on attempt counts as one of them. */
export function fire(ship: number): void {
  if (!chooseTargets(ship)) return;
  for (let slots = Limit.SlotsPerCrew * state[ship + Ship.Crew]; slots > 0; slots--) {
    const weapon = bestWeapon(ship);
    if (weapon === 0) return;
    fireWeapon(ship, weapon);
  }
}

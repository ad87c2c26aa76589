/** What a ship can still do, by mount, wedge and band. It is worked out again whenever a weapon is lost or spent. */
import { Fight, Kind, Limit, Mount, Role, Ship, state, Weapon } from './state.js';

function addWeapon(ship: number, kind: number, mount: number): void {
  const arc = mount < Mount.FirstTurret ? state[Fight.Arcs + mount] : 63;
  state[ship + Ship.Mounts] |= 1 << mount;
  for (let band = 0; band < Limit.Bands; band++) {
    const damage = state[kind + Kind.Damage + band];
    // A missile fires only once, so it counts for a quarter of a gun.
    const power = state[kind + Kind.Role] === Role.Gun ? damage : (damage + 3) >> 2;
    state[ship + Ship.MountPower + mount * Limit.Bands + band] += power;
    for (let wedge = 0; wedge < 6; wedge++) {
      if (((arc >> wedge) & 1) !== 0) state[ship + Ship.WedgePower + wedge * Limit.Bands + band] += power;
    }
  }
}

export function rateFirepower(ship: number): void {
  for (let at = ship + Ship.MountPower; at < ship + Ship.Size; at++) state[at] = 0;
  state[ship + Ship.Mounts] = state[ship + Ship.Station] = 0;
  for (let weapon = state[ship + Ship.Weapons]; weapon < state[ship + Ship.WeaponsEnd]; weapon += Weapon.Size) {
    const kind = state[weapon + Weapon.Kind];
    if (state[weapon + Weapon.Working] !== 0 && state[kind + Kind.Role] < Role.EcmPod)
      addWeapon(ship, kind, state[weapon + Weapon.Mount]);
  }
}

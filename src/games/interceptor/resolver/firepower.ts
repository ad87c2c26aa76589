/** What a ship can still do, by mount, wedge and band. It is worked out again whenever a weapon is lost or spent. */
import { integersOf } from '../../../core/memory.js';
import { BAND_ENDS } from '../plan.js';
import { tenths } from '../rules/chance.js';
import { Fight, Kind, Limit, Mount, Role, Ship, Side, state, Weapon } from './state.js';

const ENDS = integersOf(BAND_ENDS);

const enum Guess {
  /** A usual shield of 50, met head on. */
  Cover = 6,
}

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

/** To close is to seek the band of most damage; to stand off, the farthest with over half the best weight of fire. */
function chooseStation(ship: number): void {
  let bestWorth = -1;
  let mostPower = 0;
  for (let wedge = 0; wedge < 6; wedge++) {
    for (let band = 0; band < Limit.Bands; band++) {
      const power = state[ship + Ship.WedgePower + wedge * Limit.Bands + band];
      const worth = power * tenths(state[Fight.ToHit + band] + state[ship + Ship.Gunnery] - Guess.Cover);
      mostPower = Math.max(mostPower, power);
      state[ship + Ship.MostPower + band] = Math.max(state[ship + Ship.MostPower + band], power);
      if (worth <= bestWorth) continue;
      bestWorth = worth;
      state[ship + Ship.BestWedge] = wedge;
      state[ship + Ship.BestRange] = ENDS[band];
    }
  }
  state[ship + Ship.Station] = state[ship + Ship.BestRange];
  if (state[state[ship + Ship.Side] + Side.StandsOff] === 0) return;
  const powers = ship + Ship.WedgePower + state[ship + Ship.BestWedge] * Limit.Bands;
  for (let band = 0; band < Limit.Bands; band++) {
    if (2 * state[powers + band] > mostPower) state[ship + Ship.Station] = ENDS[band];
  }
}

export function rateFirepower(ship: number): void {
  for (let at = ship + Ship.MountPower; at < ship + Ship.Size; at++) state[at] = 0;
  state[ship + Ship.Mounts] = 0;
  for (let weapon = state[ship + Ship.Weapons]; weapon < state[ship + Ship.WeaponsEnd]; weapon += Weapon.Size) {
    const kind = state[weapon + Weapon.Kind];
    if (state[weapon + Weapon.Working] !== 0 && state[kind + Kind.Role] < Role.EcmPod)
      addWeapon(ship, kind, state[weapon + Weapon.Mount]);
  }
  chooseStation(ship);
}

/** Guided missiles: launch, flight, attack, and the ECM that meets them. */
import { roll } from '../../../core/dice.js';
import { note, routine, tracing } from '../../../core/trace.js';
import { tenths } from '../rules/chance.js';
import { count, hit, narrateShot } from './damage.js';
import { distance, firstWedge, seenFrom, STEP_Q, STEP_R, wedgesOf, wrap } from './hexes.js';
import { coverOf, rearQ, rearR, wedgeStruck } from './sight.js';
import { Count, Fight, Kind, Missile, Mount, nameOf, Role, Ship, Side, state, Weapon } from './state.js';

export function launch(ship: number, kind: number, mount: number, target: number): void {
  const missile = state[Fight.MissilesEnd];
  state[Fight.MissilesEnd] += Missile.Size;
  const turned = mount < Mount.FirstTurret ? 0 : state[ship + Ship.Turrets + mount - Mount.FirstTurret];
  const heading = turned === 0 ? state[ship + Ship.Heading] : wrap(state[ship + Ship.Facing] + turned);
  state[missile + Missile.Kind] = kind;
  state[missile + Missile.Owner] = ship;
  state[missile + Missile.Target] = target;
  state[missile + Missile.Q] = state[ship + Ship.Q] + (turned === 0 ? 0 : STEP_Q[heading]);
  state[missile + Missile.R] = state[ship + Ship.R] + (turned === 0 ? 0 : STEP_R[heading]);
  state[missile + Missile.Heading] = heading;
  state[missile + Missile.Speed] = turned === 0 ? state[ship + Ship.Velocity] : 0;
  state[missile + Missile.Age] = 0;
  state[ship + Ship.Flying]++;
  state[state[ship + Ship.Side] + Side.Flying]++;
  if (turned === 0) return;
  count(ship, Count.TurretLaunches, 1);
  if (tracing()) routine(`It leaves the turret at speed 0, one hex away in direction ${heading + 1}.`);
}

/** The one modifier that counts this turn: the ship's best. An ECM missile is spent only if it beats the pods. */
function ecmOf(ship: number): number {
  if (state[ship + Ship.EcmTurn] === state[Fight.Turn]) return state[ship + Ship.Ecm];
  let best = 0;
  let bestRank = 0;
  for (let weapon = state[ship + Ship.Weapons]; weapon < state[ship + Ship.WeaponsEnd]; weapon += Weapon.Size) {
    const kind = state[weapon + Weapon.Kind];
    const rank = 2 * state[kind + Kind.Ecm] - (state[kind + Kind.Role] === Role.EcmMissile ? 1 : 0);
    if (state[weapon + Weapon.Working] === 0 || rank <= bestRank) continue;
    best = weapon;
    bestRank = rank;
  }
  state[ship + Ship.EcmTurn] = state[Fight.Turn];
  state[ship + Ship.Ecm] = 0;
  if (best === 0) return 0;
  const kind = state[best + Weapon.Kind];
  if (state[kind + Kind.Role] === Role.EcmMissile) state[best + Weapon.Working] = 0;
  count(ship, Count.Ecm, 1);
  if (tracing()) note(`${nameOf(ship)} uses its ${nameOf(kind)}: -${state[kind + Kind.Ecm]} for this turn.`);
  return (state[ship + Ship.Ecm] = state[kind + Kind.Ecm]);
}

function called(missile: number): string {
  return `The ${nameOf(state[missile + Missile.Kind])} from ${nameOf(state[missile + Missile.Owner])}`;
}

/** `from` holds the wedges, on the map, from which it comes. */
function attack(missile: number, target: number, from: number): void {
  const kind = state[missile + Missile.Kind];
  const wedge = wedgeStruck(target, seenFrom(from, state[target + Ship.Facing]));
  const needed = tenths(state[kind + Kind.Base] - coverOf(target, wedge) - ecmOf(target));
  const hits = roll(10) <= needed;
  if (tracing())
    note(`${called(missile)} reaches ${nameOf(target)}, needs ${needed}, and ${hits ? 'hits' : 'misses'}.`);
  if (tracing()) narrateShot(state[missile + Missile.Owner], kind, target);
  if (hits) hit(state[missile + Missile.Owner], kind, 0, target, state[target + Ship.Faces + wedge]);
}

/** Returns whether it is still in flight. */
function fly(missile: number): boolean {
  const kind = state[missile + Missile.Kind];
  const target = state[missile + Missile.Target];
  if (state[target + Ship.Structure] === 0) return false;
  if (++state[missile + Missile.Age] > 1) {
    const tracks = roll(10) <= tenths(state[kind + Kind.Intelligence]);
    if (tracing()) note(`${called(missile)} ${tracks ? 'keeps' : 'loses'} its target.`, tracks);
    if (!tracks) return false;
  }
  const speed = (state[missile + Missile.Speed] += state[kind + Kind.Thrust]);
  let q = state[target + Ship.Q] - state[missile + Missile.Q];
  let r = state[target + Ship.R] - state[missile + Missile.R];
  if (
    distance(rearQ(target) - state[missile + Missile.Q], rearR(target) - state[missile + Missile.R]) < distance(q, r)
  ) {
    q = rearQ(target) - state[missile + Missile.Q];
    r = rearR(target) - state[missile + Missile.R];
  }
  let heading = state[missile + Missile.Heading];
  if (distance(q, r) <= speed) {
    attack(missile, target, seenFrom((q | r) === 0 ? 1 << heading : wedgesOf(q, r), 3));
    return false;
  }
  for (let step = 0; step < speed; step++) {
    heading = wrap(heading + firstWedge(seenFrom(wedgesOf(q, r), heading)));
    q -= STEP_Q[heading];
    r -= STEP_R[heading];
    state[missile + Missile.Q] += STEP_Q[heading];
    state[missile + Missile.R] += STEP_R[heading];
  }
  state[missile + Missile.Heading] = heading;
  const spent = state[missile + Missile.Age] >= state[kind + Kind.Turns];
  if (tracing()) note(`${called(missile)} flies ${speed} hexes${spent ? ' and burns out' : ''}.`, !spent);
  return !spent;
}

export function flyMissiles(): void {
  let kept = state[Fight.Missiles];
  for (let missile = kept; missile < state[Fight.MissilesEnd]; missile += Missile.Size) {
    if (fly(missile)) {
      for (let field = 0; field < Missile.Size; field++) state[kept++] = state[missile + field];
    } else {
      const owner = state[missile + Missile.Owner];
      state[owner + Ship.Flying]--;
      state[state[owner + Ship.Side] + Side.Flying]--;
    }
  }
  state[Fight.MissilesEnd] = kept;
}

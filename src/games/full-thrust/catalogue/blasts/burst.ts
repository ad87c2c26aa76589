/** A burst: damage to every ship around a point, by distance. */
import { note, tracing } from '../../../../core/trace.js';
import type { Build, BuiltSystem } from '../../compile/build.js';
import { compileVolley } from '../../compile/weapons.js';
import { inches, nameOf } from '../../resolver/narration.js';
import { barred, firstShip, nextShip, screensOf } from '../../resolver/ships.js';
import { narrateShot } from '../../resolver/shot-narration.js';
import { Bar, Inch, Ship, state, System, tables, type ShipAt, type SystemAt } from '../../resolver/state.js';
import { blow, Blow, damageIn, land, rollDamage, Trait, Volley } from '../../resolver/volley.js';
import { ownGoals } from '../../services/own-goals.js';
import { inPlainSight } from '../../services/sight.js';
import { rangeTo } from '../../services/vectors.js';
import { meanDamage, readDamage, volleyOf, type Volley as VolleyForm } from '../../weapons/volley.js';
import type { ArmourRule, Damage, Weapon } from '../../weapons/weapon.js';

export type BurstBand = { to: number; damage: Damage };

export type BurstForm = {
  bands: BurstBand[];
  screens: 'ignore' | 'high-dice' | 'damage';
  armour: ArmourRule;
  hurtsFriends: boolean;
};

export function facesBehind(damage: Damage, screens: number): number[] {
  return readDamage(damage)
    .values.slice(1)
    .map((value, face) => (face < 6 - screens ? value : 0));
}

/** One point of strength. Unlike the strike, it always rolls damage dice, so that shields see each hit. */
function volleyAgainst({ screens, armour }: BurstForm, { to, damage }: BurstBand, level: number): VolleyForm {
  const band = { to, hit: 1, damage: screens === 'high-dice' ? facesBehind(damage, level) : damage };
  const weapon: Weapon = { bands: [band], armour, screens: screens === 'damage' ? 'damage' : 'ignore' };
  return volleyOf(weapon, band, { screens: level, rerolls: false });
}

export function meanOf(form: BurstForm, band: BurstBand): number {
  return meanDamage(volleyAgainst(form, band, 0));
}

/** A record in `tables`. */
export const enum Burst {
  HurtsFriends,
  /** The counter of damage to its own side. */
  OwnGoals,
  Radius,
  BandCount,
  Bands,
}

export const enum Ring {
  To,
  /** By screen level. */
  Volleys,
  Size = Volleys + 3,
}

export function compileBurst(build: Build, { ship, plan }: BuiltSystem, form: BurstForm): number {
  // What screens can stop is energy. The rest is a torpedo's warhead or a bare shock wave.
  const traits = form.screens !== 'ignore' ? Trait.Screened : plan.data?.particle ? Trait.Particle : Trait.Blast;
  return build.once(['burst', ship.side, plan.name, form, traits], () => {
    const rings = form.bands.map((band) => [
      Math.round(band.to * Inch.Units),
      ...[0, 1, 2].map((level) => compileVolley(build, volleyAgainst(form, band, level), traits)),
    ]);
    const counter = ownGoals(build, ship.side, plan.name);
    return build.table([Number(form.hurtsFriends), counter, rings.at(-1)![0], rings.length, ...rings.flat()]);
  });
}

/** What one point of strength rolls against a ship this far from the centre, or 0. */
function volleyWithin(burst: number, range: number, ship: ShipAt): number {
  if (range > tables[burst + Burst.Radius]) return 0;
  let ring = burst + Burst.Bands;
  while (range > tables[ring + Ring.To]) ring += Ring.Size;
  return tables[ring + Ring.Volleys + screensOf(ship)];
}

/** In Expected units. */
export function harmWithin(burst: number, range: number, ship: ShipAt): number {
  return tables[volleyWithin(burst, range, ship) + Volley.Mean];
}

/** Adds the burst to the attack on each ship that it catches, except `spared`. */
export function setOff(burst: number, system: SystemAt, x: number, y: number, strength: number, spared: number): void {
  const side = state[state[system + System.Ship] + Ship.Side];
  blow[Blow.FromX] = x;
  blow[Blow.FromY] = y;
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    const friend = state[ship + Ship.Side] === side;
    if (ship === spared || barred(ship, Bar.BeingAttacked) || (friend && tables[burst + Burst.HurtsFriends] === 0))
      continue;
    const range = rangeTo(ship, x, y);
    const volley = volleyWithin(burst, range, ship);
    if (volley === 0 || !inPlainSight(ship, x, y)) continue;
    const packed = rollDamage(volley, strength, ship);
    if (tracing()) note(`The blast catches ${nameOf(ship)} at ${inches(range)}, for ${damageIn(packed)} damage.`);
    const counter = friend ? tables[burst + Burst.OwnGoals] : state[system + System.Counter];
    if (tracing()) narrateShot('ordnance', state[system + System.Ship], ship, counter);
    land(volley, packed, ship, counter);
  }
}

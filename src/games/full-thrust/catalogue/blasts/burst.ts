/** A burst: damage to every ship around a point, by distance. It is read from keys, compiled, and set off here. */
import { attempt, didYouMean, Mistake, type Path } from '../../../../core/problems.js';
import { note, tracing } from '../../../../core/trace.js';
import type { Build, BuiltSystem } from '../../compile/build.js';
import { compileVolley } from '../../compile/weapons.js';
import type { Value } from '../../plan.js';
import { distance } from '../../resolver/geometry.js';
import { inches, nameOf } from '../../resolver/narration.js';
import { barred, firstShip, nextShip, screensOf } from '../../resolver/ships.js';
import { Bar, Inch, Ship, state, System, tables, type ShipAt, type SystemAt } from '../../resolver/state.js';
import { blow, Blow, damageIn, land, rollDamage, Trait, Volley } from '../../resolver/volley.js';
import { meanDamage, readDamage, volleyOf, type Volley as VolleyForm } from '../../weapons/volley.js';
import type { ArmourRule, Damage, Weapon } from '../../weapons/weapon.js';
import { inPlainSight } from '../../services/sight.js';
import { ownGoals } from '../../services/own-goals.js';
import type { Keys, Options } from '../rule.js';

export type BurstBand = { to: number; damage: Damage };

export type BurstForm = {
  bands: BurstBand[];
  screens: 'ignore' | 'high-dice' | 'damage';
  armour: ArmourRule;
  hurtsFriends: boolean;
};

export const LONGEST_REACH = 90;
const MOST_BANDS = 20;

export const BURST_KEYS: Keys = {
  screens: {
    oneOf: ['ignore', 'high-dice', 'damage'],
    default: 'ignore',
    about: '`high-dice`: level 1 cancels 6s, and level 2 cancels 5s too. `damage`: each level takes 1 off each roll',
  },
  armour: { oneOf: ['first', 'half', 'one', 'ignore'], default: 'first', about: 'how much of a roll armour may stop' },
  'hurts-friends': { flag: true, default: true, about: 'whether it damages its own side' },
};

export function isWithin(value: unknown, least: number, most: number): value is number {
  return typeof value === 'number' && value >= least && value <= most;
}

/** Checks the value of a free key that should be a mapping of these names. */
export function mappingOf(value: Value, names: string[], example: string, path: Path): Options {
  if (!(value instanceof Object) || Array.isArray(value))
    throw new Mistake('This should be a set of keys.', `Write it as ${example}.`, path);
  const stray = Object.keys(value).find((key) => !names.includes(key));
  if (stray !== undefined)
    throw new Mistake(`"${stray}" is not a key here.`, didYouMean(stray, names), [...path, stray]);
  return value as Options;
}

export function checkDamage(damage: Value, screens: Value, path: Path): Damage {
  const refuse = ({ cause, suggestion }: { cause: string; suggestion: string }): never => {
    throw new Mistake(cause, suggestion, path);
  };
  const isPoints = (value: unknown): boolean => Number.isInteger(value) && isWithin(value, 0, 1000);
  const isTable = Array.isArray(damage) && damage.length === 6 && damage.every(isPoints);
  if (typeof damage !== 'string' && !isPoints(damage) && !isTable)
    refuse({
      cause: 'This is not a damage roll.',
      suggestion: 'Write a whole number, dice such as 2d6, or six faces.',
    });
  const { dice, sides } = attempt([], refuse, () => readDamage(damage as Damage))!;
  if (screens === 'high-dice' && (dice !== 1 || sides !== 6))
    refuse({
      cause: 'Screens that cancel high dice need the damage to be one d6.',
      suggestion: 'Write "damage: 1d6", and give the number of dice as "strength".',
    });
  return damage as Damage;
}

export function checkBands(bands: Value, screens: Value): BurstBand[] {
  const example = '{ to: 6, damage: 2d6 }';
  if (!Array.isArray(bands) || !isWithin(bands.length, 1, MOST_BANDS))
    throw new Mistake(`This should be a list of 1 to ${MOST_BANDS} bands.`, `Write each as ${example}.`, ['bands']);
  let inner = 0;
  return bands.map((band: Value, index) => {
    const path = ['bands', index];
    const { to, damage } = mappingOf(band, ['to', 'damage'], example, path);
    if (!isWithin(to, 0, LONGEST_REACH) || to <= inner)
      throw new Mistake(
        `This band's "to" must be beyond ${inner} inches, and at most ${LONGEST_REACH}.`,
        'List the bands from the centre outward.',
        path,
      );
    inner = to;
    return { to, damage: checkDamage(damage, screens, [...path, 'damage']) };
  });
}

export function burstOf(bands: BurstBand[], options: Options): BurstForm {
  return {
    bands,
    screens: options.screens,
    armour: options.armour,
    hurtsFriends: options['hurts-friends'],
  } as BurstForm;
}

function facesBehind(damage: Damage, screens: number): number[] {
  return readDamage(damage)
    .values.slice(1)
    .map((value, face) => (face < 6 - screens ? value : 0));
}

/** The burst as a weapon that cannot miss, for exact odds. With `high-dice`, every band rolls as the first. */
export function strikeOf({ screens, armour }: BurstForm, bands: BurstBand[], strength: number): Weapon {
  if (screens !== 'high-dice')
    return { bands: bands.map((band) => ({ ...band, hit: 1 })), shots: strength, screens, armour };
  const [die, ...screened] = [0, 1, 2].map((level) => facesBehind(bands[0].damage, level));
  return { bands: [{ to: bands[0].to, dice: strength }], die, screens: screened, armour };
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
export function volleyWithin(burst: number, range: number, ship: ShipAt): number {
  if (range > tables[burst + Burst.Radius]) return 0;
  let ring = burst + Burst.Bands;
  while (range > tables[ring + Ring.To]) ring += Ring.Size;
  return tables[ring + Ring.Volleys + screensOf(ship)];
}

/** In Expected units. */
export function harmWithin(burst: number, range: number, ship: ShipAt): number {
  return tables[volleyWithin(burst, range, ship) + Volley.Mean];
}

export function rangeTo(ship: ShipAt, x: number, y: number): number {
  return distance(state[ship + Ship.X] - x, state[ship + Ship.Y] - y);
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
    land(volley, packed, ship, friend ? tables[burst + Burst.OwnGoals] : state[system + System.Counter]);
  }
}

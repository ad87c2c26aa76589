/** What firecons that are given over to one weapon do to it for a turn. */
import type { Build, BuiltSystem } from '../../compile/build.js';
import { volleyAt } from '../../resolver/contacts.js';
import { listen, onAfterFire, onWeaponFired } from '../../resolver/hooks.js';
import { firstShip, nextShip } from '../../resolver/ships.js';
import {
  Ship,
  state,
  System,
  systemField,
  SystemSpacing,
  tables,
  type ContactAt,
  type SystemAt,
} from '../../resolver/state.js';
import { Volley } from '../../resolver/volley.js';

/** A weapon's Aim record, or 0 if neither rule can use it. */
export const AIM = systemField();

export const enum Aim {
  /** Firecons that serve it alone, and what they have changed. */
  Firecons,
  Bonus,
  UsualMount,
  /** Its mount with longer bands, or 0 if it cannot have them. */
  LongMount,
  /** For sustained fire: its mount without raking fire, or 0 if it cannot sustain. */
  SteadyMount,
  Circuitry,
  /** The Volley.Mode of a raking shot, or -1. */
  Raking,
  /** Its last hit, and how the target looked. */
  Target,
  Turn,
  Arc,
  Screens,
  ExtraRange,
  /** The turn for which a firecon has been set aside to sustain it. */
  SustainedTurn,
  Size,
}

export function aimOf(build: Build, { at }: BuiltSystem): number {
  listen(onWeaponFired, release);
  listen(onAfterFire, releaseAll);
  return (state[at + AIM] ||= build.record(Aim.Size));
}

/** The expected damage of a weapon with this mount and further bonus. */
export function meanWith(system: SystemAt, contact: ContactAt, mount: number, bonus: number): number {
  const usual = state[system + System.Mount];
  state[system + System.Mount] = mount;
  state[system + System.Bonus] += bonus;
  const volley = volleyAt(system, contact);
  state[system + System.Mount] = usual;
  state[system + System.Bonus] -= bonus;
  return tables[volley + Volley.Mean];
}

export function meanAt(system: SystemAt, contact: ContactAt): number {
  return tables[volleyAt(system, contact) + Volley.Mean];
}

/** Gives the weapon one more firecon of its own, until it has fired. */
export function dedicate(system: SystemAt, mount: number, bonus: number): void {
  const aim = state[system + AIM];
  if (state[aim + Aim.Firecons]++ === 0) {
    state[aim + Aim.UsualMount] = state[system + System.Mount];
    state[state[system + System.Ship] + Ship.Retrained]++;
  }
  state[aim + Aim.Bonus] += bonus;
  state[system + System.Bonus] += bonus;
  state[system + System.Mount] = mount;
}

export function isDedicated(system: SystemAt): boolean {
  const aim = state[system + AIM];
  return aim !== 0 && state[aim + Aim.Firecons] !== 0;
}

function release(system: SystemAt): void {
  if (!isDedicated(system)) return;
  const aim = state[system + AIM];
  state[system + System.Bonus] -= state[aim + Aim.Bonus];
  state[system + System.Mount] = state[aim + Aim.UsualMount];
  state[aim + Aim.Bonus] = 0;
  state[aim + Aim.Firecons] = 0;
  state[state[system + System.Ship] + Ship.Retrained]--;
}

/** Some weapon may have been aimed and then not fired. */
function releaseAll(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    const last = state[ship + Ship.WeaponsEnd];
    for (let system = state[ship + Ship.Systems]; system < last; system += SystemSpacing.Stride) release(system);
  }
}

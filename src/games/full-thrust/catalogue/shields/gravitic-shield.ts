import { routine, tracing } from '../../../../core/trace.js';
import { listen, onBlow, onHit, onOrdersWritten, onTurnStart, Priority } from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { setting, settings } from '../../resolver/per-plan.js';
import { onPieceAttack, Piece, PieceKind } from '../../resolver/pieces.js';
import { barred, firstShip, nextShip, screensOf } from '../../resolver/ships.js';
import {
  Bar,
  Fight,
  Ship,
  shipField,
  state,
  System,
  tables,
  type PieceAt,
  type ShipAt,
  type VolleyAt,
} from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { Blow, damageIn, Trait, Volley } from '../../resolver/volley.js';
import { countWorking, fittedTo, listOf } from '../../services/boxes.js';
import { natureOf, screenRule, type Weapon } from '../../weapons/weapon.js';
import type { Mechanics } from '../rule.js';
import { soak } from './soak.js';

export const ID = 'gravitic-shield';
const NAME = 'gravitic shield';
export const RULE = ruleNumber(ID);
export const MOST_LEVEL = 2;
/** The most that one shot of a stutter volley does. */
const STUTTER_SHOT = 2;

const GENERATORS = shipField();
const CUT = shipField();
const UP = shipField();
/** The turn for which the ship's orders raise the shield. The enemy may not read it. */
export const ORDERED_UP = shipField();
/** A list of the direct-fire weapons that the ship's own shield bans. */
const BANNED = shipField();
const HALVES_THRUST = setting();
const PASSES_EMP = setting();

export function halvesThrust(): boolean {
  return settings[HALVES_THRUST] !== 0;
}

export function isBanned(weapon: Weapon): boolean {
  return natureOf(weapon) === 'particle' && screenRule(weapon) === 'ignore';
}

export function workingGenerators(ship: ShipAt): number {
  return countWorking(state[ship + GENERATORS]);
}

/** It stays up for the rest of the turn. The ship must have a working generator. */
export function raiseShield(ship: ShipAt): void {
  state[ship + UP] = 1;
  if (tracing()) routine(`${nameOf(ship)} has its gravitic shield up.`);
  state[ship + Ship.Barred] |= halvesThrust() ? Bar.FullThrust : Bar.ParticleFire;
  for (let at = state[ship + BANNED]; tables[at] > 0; at++) state[tables[at] + System.BusyTurn] = state[Fight.Turn];
}

function raiseOrdered(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship))
    if (state[ship + ORDERED_UP] === state[Fight.Turn] && workingGenerators(ship) > 0) raiseShield(ship);
}

function lowerShields(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) state[ship + UP] = 0;
}

/** 0 while the shield is down or absent. */
export function graviticLevel(ship: ShipAt): number {
  if (state[ship + UP] === 0 || barred(ship, Bar.Screens)) return 0;
  return Math.min(MOST_LEVEL, workingGenerators(ship));
}

/** What comes off an EMP warhead's die: the ship's screens, or its gravitic shield if that is the stronger. */
export function screensAgainstEmp(ship: ShipAt): number {
  const level = settings[PASSES_EMP] !== 0 ? 0 : graviticLevel(ship);
  if (level <= screensOf(ship)) return screensOf(ship);
  countUse(RULE, ship);
  return level;
}

function stops(volley: VolleyAt): boolean {
  const traits = tables[volley + Volley.Traits];
  return (traits & (Trait.Particle | Trait.Screened | Trait.Fighters)) === Trait.Particle;
}

function countsAsOneDie(volley: VolleyAt): boolean {
  const table = tables[volley + Volley.DamageTable];
  if (table === 0) return true;
  const highest = tables[volley + Volley.HighestSum];
  return tables[volley + Volley.Dice] > 1 && damageIn(tables[table + highest]) <= STUTTER_SHOT;
}

function softenHit(volley: VolleyAt, target: ShipAt): void {
  if (state[target + UP] === 0 || !stops(volley) || countsAsOneDie(volley)) return;
  const dice = Math.max(1, tables[volley + Volley.DamageDice]);
  soak(Blow.Hit, dice * state[target + CUT] * graviticLevel(target), volley, target, RULE, NAME);
}

function softenVolley(volley: VolleyAt, target: ShipAt): void {
  if (state[target + UP] === 0 || !stops(volley) || !countsAsOneDie(volley)) return;
  soak(Blow.Total, state[target + CUT] * graviticLevel(target), volley, target, RULE, NAME);
}

function screenFighters(piece: PieceAt, target: ShipAt): void {
  if (state[piece + Piece.Kind] === PieceKind.Fighters && graviticLevel(target) > 0) countUse(RULE, target);
}

export const deflecting: Mechanics = {
  install(build) {
    settings[HALVES_THRUST] = Number(build.reads(ID, 'halved-thrust') && build.plan.movement !== 'none');
    settings[PASSES_EMP] = Number(build.reads(ID, 'passes-emp'));
    for (const ship of build.ships) {
      const generators = fittedTo(ship, ID);
      state[ship.at + GENERATORS] = listOf(build, generators);
      state[ship.at + CUT] = Number(generators[0]?.plan.data?.cut ?? 0);
      const banned = ship.systems.filter(({ plan }) => plan.weapon && isBanned(plan.weapon));
      if (!halvesThrust()) state[ship.at + BANNED] = listOf(build, banned);
    }
    listen(onTurnStart, lowerShields, Priority.First);
    listen(onOrdersWritten, raiseOrdered, Priority.First);
    // A mass/energy shield acts on what this one leaves.
    listen(onHit, softenHit, Priority.Early);
    listen(onBlow, softenVolley, Priority.Early);
    listen(onPieceAttack, screenFighters);
  },
};

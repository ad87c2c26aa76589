/** What a crew may do about a damaged power core: stay and repair it, abandon ship, or eject it. */
import { d6 } from '../../../../core/dice.js';
import { mark, note, tracing } from '../../../../core/trace.js';
import type { Build } from '../../compile/build.js';
import { compileVolley } from '../../compile/weapons.js';
import { settle } from '../../resolver/damage.js';
import { squared, stepX, stepY } from '../../resolver/geometry.js';
import { listen, onAfterMovement, onMap, onTurnEnd, Priority } from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { setting, settings } from '../../resolver/per-plan.js';
import { barred, firstShip, loseShip, nextShip } from '../../resolver/ships.js';
import { narrateShot } from '../../resolver/shot-narration.js';
import { allowSparing, spareShip } from '../../resolver/spared.js';
import { Bar, Inch, Ship, shipField, Side, state, type ShipAt } from '../../resolver/state.js';
import { travelX, travelY } from '../../resolver/travel.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { blow, Blow, damageIn, land, rollDamage, Trait } from '../../resolver/volley.js';
import { ownGoals } from '../../services/own-goals.js';
import { inPlainSight } from '../../services/sight.js';
import { volleyOf } from '../../weapons/volley.js';
import type { Mechanics } from '../rule.js';
import { CORE_EXPLODES_ON } from './core-systems.js';

const ID = 'core-ejection';
export const EJECTION = ruleNumber(ID);
const THROW = 6;
export const BLAST_RADIUS = 6 * Inch.Units;
export const BLAST_DICE = 3;
/** A ship's `Loose` record. */
const LOOSE = shipField();
/** The place in `state` of the head of the list of loose cores. */
const LIST = setting();
const VOLLEY = setting();
export const SPARES_SHIP = setting();

/** A core that nobody tends: ejected, or in an abandoned ship. */
export const enum Loose {
  Next,
  Ship,
  /** 1 if it is still in its ship. */
  Abandoned,
  /** 0 before it is let go, and after it has gone up. */
  ExplodesOn,
  X,
  Y,
  Velocity,
  Counter,
  OwnGoals,
  Size,
}

export function firstLoose(): number {
  return state[settings[LIST]];
}

export function inBlast(ship: ShipAt, x: number, y: number): boolean {
  const near = squared(state[ship + Ship.X] - x, state[ship + Ship.Y] - y) <= BLAST_RADIUS * BLAST_RADIUS;
  return near && !barred(ship, Bar.BeingAttacked) && inPlainSight(ship, x, y);
}

/** Where the ship's core would lie if it were ejected now. */
export function thrownX(ship: ShipAt): number {
  return state[ship + Ship.X] - stepX(state[ship + Ship.Course], THROW);
}

export function thrownY(ship: ShipAt): number {
  return state[ship + Ship.Y] - stepY(state[ship + Ship.Course], THROW);
}

function letGo(ship: ShipAt, x: number, y: number): number {
  const core = state[ship + LOOSE];
  countUse(EJECTION, ship);
  state[core + Loose.X] = x;
  state[core + Loose.Y] = y;
  state[core + Loose.ExplodesOn] = CORE_EXPLODES_ON;
  state[core + Loose.Next] = firstLoose();
  return (state[settings[LIST]] = core);
}

export function eject(ship: ShipAt): void {
  letGo(ship, thrownX(ship), thrownY(ship));
  if (settings[SPARES_SHIP] !== 0) spareShip(ship, 'ejects its core and drifts out of the fight');
  else loseShip(ship, 'ejects its core, and counts as lost');
}

export function abandon(ship: ShipAt): void {
  const core = letGo(ship, state[ship + Ship.X], state[ship + Ship.Y]);
  state[core + Loose.Abandoned] = 1;
  state[core + Loose.Velocity] = state[ship + Ship.Velocity];
  loseShip(ship, 'is abandoned');
}

function drift(): void {
  for (let core = firstLoose(); core !== 0; core = state[core + Loose.Next]) {
    if (state[core + Loose.Velocity] === 0) continue;
    const velocity = --state[core + Loose.Velocity];
    state[core + Loose.X] += travelX(state[core + Loose.Ship], velocity);
    state[core + Loose.Y] += travelY(state[core + Loose.Ship], velocity);
  }
}

function shockWave(core: number): void {
  const volley = settings[VOLLEY];
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    if (!inBlast(ship, state[core + Loose.X], state[core + Loose.Y])) continue;
    blow[Blow.FromX] = state[core + Loose.X];
    blow[Blow.FromY] = state[core + Loose.Y];
    const damage = rollDamage(volley, 1, ship);
    if (tracing()) note(`The shock wave does ${damageIn(damage)} damage to ${nameOf(ship)}.`);
    const friend = state[ship + Ship.Side] === state[state[core + Loose.Ship] + Ship.Side];
    const counter = state[core + (friend ? Loose.OwnGoals : Loose.Counter)];
    if (tracing()) narrateShot('ordnance', state[core + Loose.Ship], ship, counter);
    land(volley, damage, ship, counter);
    settle(ship);
  }
}

function nameOfCore(core: number): string {
  return `${state[core + Loose.Abandoned] === 0 ? 'ejected' : 'abandoned'} core of ${nameOf(state[core + Loose.Ship])}`;
}

function rollForLoose(): void {
  for (let core = firstLoose(); core !== 0; core = state[core + Loose.Next]) {
    const needed = state[core + Loose.ExplodesOn];
    if (needed === 0) continue;
    const explodes = d6() >= needed;
    state[core + Loose.ExplodesOn] = explodes ? 0 : needed - 1;
    if (tracing()) note(`The ${nameOfCore(core)}, needing ${needed}+, ${explodes ? 'explodes' : 'holds'}.`);
    if (explodes && state[core + Loose.Abandoned] === 0) shockWave(core);
  }
}

function markLoose(): void {
  for (let core = firstLoose(); core !== 0; core = state[core + Loose.Next]) {
    if (state[core + Loose.ExplodesOn] === 0) continue;
    const ship = state[core + Loose.Ship];
    mark({
      name: nameOfCore(core),
      side: state[state[ship + Ship.Side] + Side.Index],
      x: state[core + Loose.X] / Inch.Units,
      y: state[core + Loose.Y] / Inch.Units,
      heading: state[ship + Ship.Course] * 30,
      strength: 1,
      owner: nameOf(ship),
      ...(state[core + Loose.Abandoned] === 0 ? { kind: 'core', radius: BLAST_RADIUS / Inch.Units } : { kind: 'hulk' }),
    });
  }
}

function install(build: Build): void {
  const band = { to: BLAST_RADIUS / Inch.Units, hit: 1 };
  const volley = volleyOf({ bands: [band], damage: `${BLAST_DICE}d6`, armour: 'first' }, band, {
    screens: 0,
    rerolls: false,
  });
  settings[LIST] = build.record(1);
  settings[VOLLEY] = compileVolley(build, volley, Trait.Blast);
  settings[SPARES_SHIP] = Number(!build.reads(ID, 'counts-as-lost'));
  for (const { at, side } of build.ships) {
    const core = (state[at + LOOSE] = build.record(Loose.Size));
    state[core + Loose.Ship] = at;
    if ((build.plan.sides[side].policies[ID] ?? 'never') === 'never') continue;
    state[core + Loose.Counter] = build.counter('damage', side, 'ejected core');
    state[core + Loose.OwnGoals] = ownGoals(build, side, 'ejected core');
  }
  allowSparing(build.ships);
  listen(onAfterMovement, drift);
  listen(onTurnEnd, rollForLoose, Priority.Early);
  listen(onMap, markLoose);
}

export const ejectionMechanics: Mechanics = { install };

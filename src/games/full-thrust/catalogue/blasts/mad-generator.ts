/** The MAD generator: it charges for some turns, and then its ship must be standing still. */
import { d6, roll } from '../../../../core/dice.js';
import { note, tracing } from '../../../../core/trace.js';
import type { Build } from '../../compile/build.js';
import { expend, inflict, settle } from '../../resolver/damage.js';
import {
  listen,
  onAfterFire,
  onOrdersWritten,
  onOrdnanceAttack,
  onSystemLost,
  onThreshold,
  onTurnEnd,
  run,
} from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { perPlan } from '../../resolver/per-plan.js';
import { onLaunch } from '../../resolver/pieces.js';
import { barred, loseShip } from '../../resolver/ships.js';
import { Bar, Fight, Ship, state, System, tables, type ShipAt, type SystemAt } from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { damageIn, rollSum, Volley } from '../../resolver/volley.js';
import type { Mechanics } from '../rule.js';
import { Burst, compileBurst, Ring, setOff, type BurstForm } from './burst.js';

const ID = 'mad-generator';
export const MAD = ruleNumber(ID);

export const enum Generator {
  System,
  Ship,
  Burst,
  Charges,
  Needed,
  /** Turns from the order to the blast, on average. */
  Wait,
  /** Power still to be rolled; IDLE while it is not charging. */
  Short,
  /** The turn whose orders tell it to begin charging. */
  OrderedTurn,
  /** The turn in which it goes off, once it is charged. */
  DueTurn,
  /** Its charges have blown up, and the damage is not yet marked off. */
  Blown,
  Size,
}

const IDLE = -1;
const NO_TURN = -1;
export const generators = perPlan<number>();

export function meanTurnsToCharge(power: number): number {
  const turns = [0];
  for (let short = 1; short <= power; short++) turns[short] = 1 + turns.slice(-6).reduce((sum, t) => sum + t, 0) / 6;
  return turns[power];
}

export function charging(generator: number): boolean {
  return state[generator + Generator.Short] !== IDLE && state[state[generator + Generator.Ship] + Ship.Fighting] !== 0;
}

export function mayCharge(generator: number): boolean {
  const ship = state[generator + Generator.Ship];
  const idle = state[generator + Generator.Charges] !== 0 && state[generator + Generator.Short] === IDLE;
  return idle && state[ship + Ship.Fighting] !== 0 && !barred(ship, Bar.Orders | Bar.Launch);
}

/** Part of its ship's orders, and as secret. */
export function orderCharge(generator: number): void {
  if (mayCharge(generator)) state[generator + Generator.OrderedTurn] = state[Fight.Turn];
}

export function aboutToCharge(generator: number): boolean {
  return state[generator + Generator.OrderedTurn] === state[Fight.Turn];
}

function beginCharging(generator: number): void {
  const ship = state[generator + Generator.Ship];
  state[generator + Generator.OrderedTurn] = NO_TURN;
  state[generator + Generator.Short] = state[generator + Generator.Needed];
  if (tracing()) note(`${nameOf(ship)} announces that it is charging its MAD generator.`);
  countUse(MAD, ship);
}

function charge(): void {
  for (let index = 0; index < generators.length; index++) {
    const generator = generators[index];
    if (aboutToCharge(generator)) beginCharging(generator);
    if (!charging(generator) || state[generator + Generator.Short] === 0) continue;
    const short = Math.max(0, state[generator + Generator.Short] - d6());
    state[generator + Generator.Short] = short;
    if (short === 0) state[generator + Generator.DueTurn] = state[Fight.Turn] + 1;
    if (!tracing()) continue;
    const progress = short === 0 ? 'is charged, and goes off next turn' : `needs ${short} more power`;
    note(`${nameOf(state[generator + Generator.Ship])}'s MAD generator ${progress}.`);
  }
}

function discharge(): void {
  for (let index = 0; index < generators.length; index++) {
    const generator = generators[index];
    if (!charging(generator) || state[generator + Generator.DueTurn] !== state[Fight.Turn]) continue;
    const ship = state[generator + Generator.Ship];
    const system = state[generator + Generator.System];
    state[generator + Generator.Short] = IDLE;
    if (state[ship + Ship.Velocity] !== 0) {
      loseShip(ship, 'has not stopped, and is destroyed as its MAD charge overloads');
      continue;
    }
    if (tracing()) note(`${nameOf(ship)} sets off a MAD charge.`);
    setOff(state[generator + Generator.Burst], system, state[ship + Ship.X], state[ship + Ship.Y], 1, ship);
    if (--state[generator + Generator.Charges] === 0) expend(system);
    run(onLaunch, ship, 0);
  }
}

/** The charges are inside the ship, so no shield lessens them. */
function blowUp(system: SystemAt): void {
  for (let index = 0; index < generators.length; index++) {
    const generator = generators[index];
    if (state[generator + Generator.System] !== system) continue;
    const burst = state[generator + Generator.Burst];
    const volley = tables[burst + Burst.Bands + Ring.Volleys];
    for (; state[generator + Generator.Charges] > 0; state[generator + Generator.Charges]--) {
      const term = tables[volley + Volley.DamageTerm];
      let sum = term === 0 ? 0 : rollSum(volley, state[system + System.Ship]);
      for (let dice = term === 0 ? tables[volley + Volley.DamageDice] : 0; dice > 0; dice--)
        sum += roll(tables[volley + Volley.DamageSides]);
      const damage = damageIn(tables[tables[volley + Volley.DamageTable] + sum]) >> 1;
      if (tracing()) note(`A MAD charge blows up aboard ${nameOf(state[system + System.Ship])}, for ${damage} damage.`);
      inflict(state[system + System.Ship], damage, 0, tables[burst + Burst.OwnGoals]);
    }
    state[generator + Generator.Short] = IDLE;
    state[generator + Generator.Blown] = 1;
    expend(system);
  }
}

/** An accident is marked off when the check that caused it is over. A `ship` of 0 means every ship. */
function settleAccidents(ship: ShipAt): void {
  for (let index = 0; index < generators.length; index++) {
    const generator = generators[index];
    const owner = state[generator + Generator.Ship];
    if (state[generator + Generator.Blown] === 0 || (ship !== 0 && ship !== owner)) continue;
    state[generator + Generator.Blown] = 0;
    if (state[owner + Ship.Fighting] !== 0) settle(owner);
  }
}

function install(build: Build): void {
  for (const system of build.systemsOf(ID)) {
    const { burst, charges, power } = system.plan.data as { burst: BurstForm; charges: number; power: number };
    const generator = build.record(Generator.Size);
    state[generator + Generator.System] = system.at;
    state[generator + Generator.Ship] = system.ship.at;
    state[generator + Generator.Burst] = compileBurst(build, system, burst);
    state[generator + Generator.Charges] = charges;
    state[generator + Generator.Needed] = power;
    state[generator + Generator.Wait] = Math.round(meanTurnsToCharge(power)) + 1;
    state[generator + Generator.Short] = IDLE;
    state[generator + Generator.OrderedTurn] = NO_TURN;
    generators.push(generator);
  }
  listen(onOrdersWritten, charge);
  listen(onOrdnanceAttack, discharge);
  listen(onSystemLost, blowUp);
  listen(onThreshold, settleAccidents);
  listen(onAfterFire, settleAccidents);
  listen(onTurnEnd, settleAccidents);
}

export const madMechanics: Mechanics = { install };

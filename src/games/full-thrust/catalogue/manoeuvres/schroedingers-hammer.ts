/**
 * A ship in two places. Its own record holds one of them and a record of this rule holds the other; the two are
 * exchanged so that whoever is about to act finds the ship in the place that suits them.
 */
import { d6 } from '../../../../core/dice.js';
import { note, tracing } from '../../../../core/trace.js';
import { onTable } from '../../resolver/geometry.js';
import * as hooks from '../../resolver/hooks.js';
import { listen, Priority } from '../../resolver/hooks.js';
import { flyOrder, giveOrder, holdCourse } from '../../resolver/movement.js';
import { nameOf } from '../../resolver/narration.js';
import { legalOrder, mayOrder, onSecondPlot, refuseOrder } from '../../resolver/orders.js';
import { onDefenceAssigned, onLaunch, Piece } from '../../resolver/pieces.js';
import { barred, firstShip, loseShip, nextShip } from '../../resolver/ships.js';
import {
  Bar,
  Fight,
  NEVER_CHECKED,
  Ship,
  shipField,
  state,
  System,
  type ShipAt,
  type SystemAt,
} from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { exchange } from '../../services/manoeuvres.js';
import type { Mechanics } from '../rule.js';
import { findFtlDrives, ftlOf, hasFtl } from './short-range-jump.js';

const ID = 'schroedingers-hammer';
export const HAMMER = ruleNumber(ID);
/** A record laid out as a ship's, of which only the fields from X to Quarry are used. */
const OTHER_PLACE = shipField();
export const DUAL = shipField();
const HURT_TURN = shipField();

export function changePlaces(ship: ShipAt): void {
  const other = state[ship + OTHER_PLACE];
  for (let field: number = Ship.X; field <= Ship.Quarry; field++) exchange(ship + field, other + field);
}

function collapse(ship: ShipAt): void {
  if (state[ship + DUAL] === 0) return;
  state[ship + DUAL] = 0;
  if (tracing()) note(`${nameOf(ship)} collapses into one place.`);
}

/** A second plot holds each pivot in a byte, and the velocity above them. */
const enum Plot {
  Bits = 8,
  Mask = (1 << Bits) - 1,
  /** Added to each pivot, so that it is positive. */
  Bias = 1 << (Bits - 1),
}

/** The ship's order, as a second plot. */
export function packOrder(ship: ShipAt): number {
  const first = state[ship + Ship.FirstPivot] + Plot.Bias;
  const second = state[ship + Ship.SecondPivot] + Plot.Bias;
  return (((state[ship + Ship.OrderedVelocity] << Plot.Bits) | second) << Plot.Bits) | first;
}

export function mayEngage(ship: ShipAt): boolean {
  return state[ship + OTHER_PLACE] !== 0 && hasFtl(ship) && mayOrder(HAMMER, ship) && !barred(ship, Bar.Orders);
}

function engage(ship: ShipAt): void {
  const other = state[ship + OTHER_PLACE];
  for (let field: number = Ship.X; field <= Ship.Quarry; field++) state[other + field] = state[ship + field];
  state[ship + DUAL] = 1;
  countUse(HAMMER, ship);
  if (tracing()) note(`${nameOf(ship)} engages Schroedinger’s Hammer, and plots two moves.`);
}

function takeSecondPlot(ship: ShipAt): void {
  const plot = state[ship + Ship.SecondPlot];
  state[ship + Ship.SecondPlot] = 0;
  if (state[ship + DUAL] === 0) {
    if (!mayEngage(ship)) return refuseOrder(ship);
    engage(ship);
  }
  changePlaces(ship);
  const second = ((plot >> Plot.Bits) & Plot.Mask) - Plot.Bias;
  giveOrder(ship, (plot & Plot.Mask) - Plot.Bias, second, plot >> (2 * Plot.Bits));
  if (!legalOrder(ship)) refuseOrder(ship);
  changePlaces(ship);
}

/** The other place holds its course unless it is given a plot. */
function beginDualTurn(ship: ShipAt): void {
  state[ship + Ship.Barred] |= Bar.Manoeuvres;
  changePlaces(ship);
  holdCourse(ship);
  changePlaces(ship);
}

function moveOtherPlace(ship: ShipAt): void {
  if (barred(ship, Bar.Movement)) return;
  if (tracing()) note(`${nameOf(ship)} also flies its second plot.`);
  changePlaces(ship);
  flyOrder(ship);
  const gone = !onTable(state[ship + Ship.X], state[ship + Ship.Y]);
  changePlaces(ship);
  if (gone) collapse(ship);
}

function noteDamage(ship: ShipAt): void {
  if (state[ship + DUAL] !== 0 && state[ship + Ship.Soft] + state[ship + Ship.Through] > 0)
    state[ship + HURT_TURN] = state[Fight.Turn];
}

function loseFtl(system: SystemAt): void {
  const ship = state[system + System.Ship];
  if (state[ship + DUAL] !== 0 && system === ftlOf(ship))
    loseShip(ship, 'loses its FTL drive in two places, and is destroyed');
}

function riskAnomalies(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    if (state[ship + HURT_TURN] !== state[Fight.Turn]) continue;
    const sum = d6() + d6();
    if (sum === 2 || sum === 12) loseShip(ship, 'vanishes in a probabilistic anomaly');
    else if (tracing()) note(`${nameOf(ship)} was hurt in two places, but does not vanish.`);
  }
}

export function forDualShips(act: (ship: ShipAt) => void): hooks.Listener {
  return () => {
    for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) if (state[ship + DUAL] !== 0) act(ship);
  };
}

export const beingDual: Mechanics = {
  install(build) {
    findFtlDrives(build);
    for (const { at, ship } of build.systemsOf(ID)) {
      state[at + System.Sturdiness] = NEVER_CHECKED;
      state[ship.at + OTHER_PLACE] = build.record(Ship.Quarry + 1);
    }
    listen(hooks.onTurnStart, forDualShips(beginDualTurn), Priority.First);
    listen(onSecondPlot, takeSecondPlot);
    listen(hooks.onAfterMovement, forDualShips(moveOtherPlace));
    listen(hooks.onAttack, collapse);
    listen(onLaunch, collapse);
    listen(onDefenceAssigned, (piece) => {
      if (state[piece + Piece.Target] !== 0) collapse(state[piece + Piece.Target]);
    });
    listen(hooks.onDamage, noteDamage);
    listen(hooks.onSystemLost, loseFtl);
    listen(hooks.onTurnEnd, riskAnomalies);
  },
};

import { roll } from '../../../../core/dice.js';
import { note, tracing } from '../../../../core/trace.js';
import { distance } from '../../resolver/geometry.js';
import { listen, onLeg, onTurnEnd, onTurnStart, Priority } from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { perPlan } from '../../resolver/per-plan.js';
import { firstShip, loseShip, nextShip, thrustOf } from '../../resolver/ships.js';
import { Bar, Fight, Inch, Ship, shipField, state, type ShipAt } from '../../resolver/state.js';
import { downrange, travelX, travelY } from '../../resolver/travel.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { Circle, inside } from '../../services/sight.js';
import type { Mechanics } from '../rule.js';
import { legCrosses, placeAnomalies } from './anomalies.js';

const ID = 'black-hole';
const BLACK_HOLE = ruleNumber(ID);
export const SPACES = 6;
export const DIE = 8;
const HELD = Bar.Orders | Bar.Fire | Bar.Launch | Bar.PointDefence | Bar.BeingAttacked;
/** A ship's `Pull` record. */
const PULL = shipField();

const enum Pull {
  /** The hole that holds it, or that it has escaped and not yet flown clear of. */
  Hole,
  /** From 1, the outermost; 0 if it is free. */
  Space,
  /** What it had when it was caught. */
  Velocity,
  /** The turn after its escape. */
  CoastingTurn,
  Size,
}

export const holes = perPlan<number>();

/** A lower roll moves the ship out one space, and a higher one moves it back. */
export function holdsOn(thrust: number, space: number): number {
  return thrust - space + 1;
}

function capture(ship: ShipAt, hole: number): void {
  const pull = state[ship + PULL];
  state[pull + Pull.Hole] = hole;
  state[pull + Pull.Space] = 1;
  state[pull + Pull.Velocity] = state[ship + Ship.Velocity];
  state[ship + Ship.Velocity] = state[ship + Ship.OrderedVelocity] = state[ship + Ship.SecondPivot] = 0;
  state[ship + Ship.Barred] |= HELD;
  // It stops at the whole inch of this leg that is nearest the centre.
  const x = state[ship + Ship.FromX];
  const y = state[ship + Ship.FromY];
  const leg = distance(state[ship + Ship.X] - x, state[ship + Ship.Y] - y);
  const nearest = downrange(ship, state[hole + Circle.X] - x, state[hole + Circle.Y] - y);
  const inches = (Math.max(0, Math.min(nearest, leg)) + (Inch.Units >> 1)) >> Inch.Shift;
  state[ship + Ship.X] = x + travelX(ship, inches);
  state[ship + Ship.Y] = y + travelY(ship, inches);
  countUse(BLACK_HOLE, ship);
  if (tracing()) note(`${nameOf(ship)} is caught by the ${nameOf(hole)}.`);
}

function flyPast(ship: ShipAt): void {
  const pull = state[ship + PULL];
  if (state[pull + Pull.Space] !== 0 || state[ship + Ship.Fighting] === 0) return;
  const escaped = state[pull + Pull.Hole];
  for (let index = 0; index < holes.length; index++) {
    const hole = holes[index];
    if (hole !== escaped && legCrosses(hole, ship)) return capture(ship, hole);
  }
}

function barHeld(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    const pull = state[ship + PULL];
    const hole = state[pull + Pull.Hole];
    if (state[pull + Pull.Space] !== 0) state[ship + Ship.Barred] |= HELD;
    else if (state[pull + Pull.CoastingTurn] === state[Fight.Turn]) state[ship + Ship.Barred] |= Bar.Orders;
    else if (hole !== 0 && !inside(hole, state[ship + Ship.X], state[ship + Ship.Y])) state[pull + Pull.Hole] = 0;
  }
}

function struggle(ship: ShipAt, pull: number): void {
  const holds = holdsOn(thrustOf(ship), state[pull + Pull.Space]);
  const die = roll(DIE);
  const space = (state[pull + Pull.Space] += die > holds ? 1 : die < holds ? -1 : 0);
  if (space > SPACES) return loseShip(ship, 'falls into the black hole and is destroyed');
  if (space === 0) {
    state[ship + Ship.Velocity] = state[pull + Pull.Velocity];
    state[pull + Pull.CoastingTurn] = state[Fight.Turn] + 1;
  }
  if (tracing()) {
    const move = die > holds ? 'falls back to' : die < holds ? 'climbs to' : 'holds at';
    note(`${nameOf(ship)}, needing under ${holds}, ${space === 0 ? 'breaks free' : `${move} space ${space}`}.`);
  }
}

function struggleAll(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    if (state[state[ship + PULL] + Pull.Space] !== 0) struggle(ship, state[ship + PULL]);
  }
}

export const blackHoleMechanics: Mechanics = {
  install(build) {
    placeAnomalies(build, ID, BLACK_HOLE, holes);
    for (const { at } of build.ships) state[at + PULL] = build.record(Pull.Size);
    listen(onTurnStart, barHeld, Priority.First);
    // It cuts the leg short before other rules look at it.
    listen(onLeg, flyPast, Priority.First);
    listen(onTurnEnd, struggleAll, Priority.Early);
  },
};

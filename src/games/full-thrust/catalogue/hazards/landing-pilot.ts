/** A landing craft's record, and how its pilot picks a ship to board and flies to it. */
import { Clock, distance, rangeBetween, stepX, stepY } from '../../resolver/geometry.js';
import { firstPivot, turnLimit } from '../../resolver/movement.js';
import { barred, firstEnemy, thrustOf } from '../../resolver/ships.js';
import { Bar, Inch, Ship, shipField, state, System, tables, type ShipAt } from '../../resolver/state.js';
import { chooses, ruleNumber, Use, useOf } from '../../resolver/uses.js';
import { Chart, helm, Helm } from '../../pilots/helm.js';
import { consider } from '../../pilots/pilot.js';
import { leadX, leadY } from '../../services/leading.policy.js';
import { defenceDice } from './firefights.js';

export const MARINES = ruleNumber('marine-landing-craft');
/** A ship's `Craft` record, or 0 if it is no landing craft. */
export const CRAFT = shipField();

export const enum Craft {
  System,
  /** The dice that each side has left. */
  Marines,
  Defenders,
  Reach,
  /** The ship that it is flying to, and the one that it is docked with. */
  Prey,
  Host,
  /** In `tables`: the chance of capture, by marines and then defenders. The last column serves for any more. */
  Chances,
  Columns,
  Size,
}

export const enum Chance {
  Shift = 8,
  Certain = 1 << Shift,
}

/** On the scale of the pilot's charts: for each inch from the prey after this turn, and after the next. */
const MISS_COST = 200;
const LATER_MISS_COST = 100;
/** An unarmed craft with nothing to board waits this far from the enemy. */
const WAITING_RANGE = 30 * Inch.Units;
/** Added to every range, so that a slightly nearer ship does not outweigh a much better prize. */
const NEARBY = 6;

export function defendersOf(ship: ShipAt): number {
  return defenceDice(state[ship + Ship.Hull] - state[ship + Ship.Damage]);
}

/** The mass that boarding should win, less the mass that it should lose. */
function gainFrom(ship: ShipAt, target: ShipAt): number {
  const craft = state[ship + CRAFT];
  const columns = state[craft + Craft.Columns];
  const cell = Math.imul(state[craft + Craft.Marines], columns) + Math.min(defendersOf(target), columns - 1);
  const chance = tables[state[craft + Craft.Chances] + cell];
  return Math.imul(chance, state[target + Ship.Mass]) - Math.imul(Chance.Certain - chance, state[ship + Ship.Mass]);
}

/** The best ship to board within this range, or 0. Under `always` it is the nearest, whatever the odds. */
export function choosePrey(ship: ShipAt, within: number): number {
  if (state[state[state[ship + CRAFT] + Craft.System] + System.Working] === 0) return 0;
  let best = 0;
  let bestValue = -1;
  for (let enemy = firstEnemy(ship); enemy !== 0; enemy = state[enemy + Ship.Next]) {
    const range = rangeBetween(ship, enemy);
    if (range > within || barred(enemy, Bar.BeingAttacked)) continue;
    const gain = useOf(MARINES, ship) === Use.Always ? 1 << 20 : gainFrom(ship, enemy);
    if (!chooses(MARINES, ship, gain > 0)) continue;
    const value = (gain / (NEARBY + (range >> Inch.Shift))) | 0;
    if (value <= bestValue) continue;
    best = enemy;
    bestValue = value;
  }
  return best;
}

/** How far the order being weighed leaves the craft from a ship, if both then fly straight for `more` turns. */
function gapTo(other: number, more: number): number {
  const own = Math.imul(helm[Helm.Velocity], more);
  return distance(
    leadX(other, 1 + more) - helm[Helm.X] - stepX(helm[Helm.Course], own),
    leadY(other, 1 + more) - helm[Helm.Y] - stepY(helm[Helm.Course], own),
  );
}

export function weighChase(ship: ShipAt): void {
  const craft = state[ship + CRAFT];
  if (craft === 0) return;
  const prey = state[craft + Craft.Prey];
  if (prey !== 0) {
    const miss = gapTo(prey, 0);
    const later = Math.max(0, gapTo(prey, 1) - (thrustOf(ship) << Inch.Shift));
    const cost = (Math.imul(miss, MISS_COST) + Math.imul(later, LATER_MISS_COST)) >> Inch.Shift;
    helm[Helm.Hazard] += cost + (miss > state[craft + Craft.Reach] ? Chart.Peak : 0);
  } else if (state[ship + Ship.WeaponsEnd] === state[ship + Ship.Systems]) {
    const tooNear = Math.max(0, WAITING_RANGE - gapTo(state[ship + Ship.Quarry], 0));
    helm[Helm.Hazard] += Math.imul(tooNear, LATER_MISS_COST) >> Inch.Shift;
  }
}

/** Docking needs every speed tried, where the ordinary pilot tries a few. */
export function fineTune(ship: ShipAt): void {
  if (state[ship + CRAFT] === 0 || state[state[ship + CRAFT] + Craft.Prey] === 0) return;
  const thrust = thrustOf(ship);
  const limit = turnLimit(ship, thrust);
  const velocity = state[ship + Ship.Velocity];
  for (let points = 0; points <= limit; points = points > 0 ? 0 - points : 1 - points) {
    const first = firstPivot(points);
    const spare = thrust - Math.abs(points);
    const fastest = Math.min(velocity + spare, Clock.FastestVelocity);
    for (let speed = Math.max(0, velocity - spare); speed <= fastest; speed++)
      consider(ship, first, points - first, speed);
  }
}

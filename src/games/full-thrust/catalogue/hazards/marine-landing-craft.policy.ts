/** How a landing craft's pilot picks a ship to board and flies to it. */
import type { Build } from '../../compile/build.js';
import { Chart, helm, Helm, onwardX, onwardY } from '../../pilots/helm.js';
import { onOrder, onPlanning, onWeighOrder } from '../../pilots/hooks.js';
import { consider } from '../../pilots/pilot.js';
import { expectedX, expectedY, focusOf, Note } from '../../pilots/regular/notes.js';
import { isNovice } from '../../pilots/skill.js';
import { Clock, distance, rangeBetween } from '../../resolver/geometry.js';
import { listen } from '../../resolver/hooks.js';
import { firstPivot, turnLimit } from '../../resolver/movement.js';
import { barred, boxesLeft, firstEnemy, thrustOf } from '../../resolver/ships.js';
import { Bar, Inch, Ship, Side, state, System, tables, type ShipAt, type SideAt } from '../../resolver/state.js';
import { underVector } from '../../resolver/travel.js';
import { chooses, Use, useOf } from '../../resolver/uses.js';
import { leadX, leadY } from '../../services/leading.policy.js';
import { Prize } from '../../services/worth.policy.js';
import { captureChance, defenceDice, hopelessAt } from './firefights.js';
import { Craft, CRAFT, defendersOf, dock, hostOf, MARINES, onMayDock } from './marine-landing-craft.js';

const enum Chance {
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
const ANY_RANGE = 1 << 20;

/** To a novice a ship is worth its mass, and to a regular what is left of its share of its fleet. */
function stakeIn(ship: ShipAt, other: ShipAt): number {
  if (isNovice(ship)) return state[other + Ship.Mass];
  return state[other + Note.Worth] * Math.max(1, boxesLeft(other)) * (focusOf(ship) === other ? Prize.Focus : 1);
}

/** Whether other marines of the fleet are already aboard the target. */
function boarded(ship: ShipAt, target: ShipAt): boolean {
  let other = state[state[ship + Ship.Side] + Side.FirstShip];
  while (other !== 0 && hostOf(other) !== target) other = state[other + Ship.Next];
  return other !== 0;
}

/** What boarding should win, less what it should lose. */
function gainFrom(ship: ShipAt, target: ShipAt): number {
  const craft = state[ship + CRAFT];
  const columns = state[craft + Craft.Columns];
  const cell = Math.imul(state[craft + Craft.Marines], columns) + Math.min(defendersOf(target), columns - 1);
  const chance = tables[state[craft + Craft.Chances] + cell];
  const prize = stakeIn(ship, target) >> (!isNovice(ship) && boarded(ship, target) ? 2 : 0);
  return Math.imul(chance, prize) - Math.imul(Chance.Certain - chance, stakeIn(ship, ship));
}

/** The best ship to board within this range, or 0. Under `always` it is the nearest, whatever the odds. */
function choosePrey(ship: ShipAt, within: number): number {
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

/** How far the order being weighed leaves the craft from an enemy, now or after one `more` turn of flying straight. */
function gapTo(ship: ShipAt, other: ShipAt, more: number): number {
  const own = Math.imul(helm[Helm.Velocity], more);
  const novice = isNovice(ship);
  const x = novice ? leadX(other, 1 + more) : expectedX(other) + Math.imul(state[other + Note.DriftX], more);
  const y = novice ? leadY(other, 1 + more) : expectedY(other) + Math.imul(state[other + Note.DriftY], more);
  return distance(x - helm[Helm.X] - onwardX(own), y - helm[Helm.Y] - onwardY(own));
}

function weighChase(ship: ShipAt): void {
  const craft = state[ship + CRAFT];
  if (craft === 0) return;
  const prey = state[craft + Craft.Prey];
  if (prey !== 0) {
    const miss = gapTo(ship, prey, 0);
    const later = Math.max(0, gapTo(ship, prey, 1) - (thrustOf(ship) << Inch.Shift));
    const cost = (Math.imul(miss, MISS_COST) + Math.imul(later, LATER_MISS_COST)) >> Inch.Shift;
    helm[Helm.Hazard] += cost + (miss > state[craft + Craft.Reach] ? Chart.Peak : 0);
  } else if (state[ship + Ship.WeaponsEnd] === state[ship + Ship.Systems]) {
    const tooNear = Math.max(0, WAITING_RANGE - gapTo(ship, state[ship + Ship.Quarry], 0));
    helm[Helm.Hazard] += Math.imul(tooNear, LATER_MISS_COST) >> Inch.Shift;
  }
}

/** Docking needs every speed tried, where the ordinary pilot tries a few. A vector pilot already works by the inch. */
function fineTune(ship: ShipAt): void {
  if (underVector() || state[ship + CRAFT] === 0 || state[state[ship + CRAFT] + Craft.Prey] === 0) return;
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

function orderBoardings(side: SideAt): void {
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next]) {
    if (state[ship + CRAFT] === 0) continue;
    state[state[ship + CRAFT] + Craft.Prey] = barred(ship, Bar.Orders) ? 0 : choosePrey(ship, ANY_RANGE);
  }
}

function chooseHost(ship: ShipAt): void {
  const host = choosePrey(ship, state[state[ship + CRAFT] + Craft.Reach]);
  if (host !== 0) dock(ship, host);
}

export function marinePolicy(build: Build): void {
  const mostDefenders = Math.max(...build.ships.map(({ design }) => defenceDice(design.hull)));
  for (const { at } of build.ships) {
    const craft = state[at + CRAFT];
    if (craft === 0) continue;
    const marines = state[craft + Craft.Marines];
    const columns = Math.min(mostDefenders, hopelessAt(marines)) + 1;
    const chanceIn = (_: unknown, cell: number): number =>
      Math.round(captureChance(Math.floor(cell / columns), cell % columns) * Chance.Certain);
    state[craft + Craft.Columns] = columns;
    state[craft + Craft.Chances] = build.once(['capture', marines], () =>
      build.table(Array.from({ length: (marines + 1) * columns }, chanceIn)),
    );
  }
  listen(onPlanning, orderBoardings);
  listen(onWeighOrder, weighChase);
  listen(onOrder, fineTune);
  listen(onMayDock, chooseHost);
}

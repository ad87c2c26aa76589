/** Marking damage off: armour, hull rows and threshold checks. */
import { below, least } from '../../../core/branchless.js';
import { counters } from '../../../core/engine.js';
import { dealHand, dieOf, Hand } from '../../../core/hand.js';
import { note, routine, tracing } from '../../../core/trace.js';
import { listHit, wasted } from '../../../core/waste.js';
import { hasListeners, onDamage, onSystemLost, onThreshold, run } from './hooks.js';
import { nameOf } from './narration.js';
import { countTaken, firstShip, loseShip, nextShip } from './ships.js';
import { narrateCounted } from './shot-narration.js';
import { Fight, Ship, Side, state, System, SystemSpacing, Taken, type ShipAt, type SystemAt } from './state.js';
import { Occasion, steadyDice } from './steadying.js';
import { closeSurvived, closeHits } from './waste.js';

/** Adds damage to the attack that is building up against the ship. `counter` names its source in the results. */
export function inflict(ship: ShipAt, soft: number, through: number, counter: number): void {
  if (tracing()) narrateCounted(ship, counter, soft + through, true);
  counters[counter] += soft + through;
  if (state[ship + Ship.Fighting] === 0) {
    wasted[counter] += soft + through;
    return countTaken(ship, Taken.Overkill, soft + through);
  }
  state[ship + Ship.HitsEnd] = listHit(state[ship + Ship.Hits], state[ship + Ship.HitsEnd], counter, soft + through);
  state[ship + Ship.Soft] += soft;
  state[ship + Ship.Through] += through;
}

/** Ends the attack on a ship: marks its damage off, and makes any threshold check. */
export function settle(ship: ShipAt): void {
  run(onDamage, ship, 0);
  const soft = state[ship + Ship.Soft];
  const total = soft + state[ship + Ship.Through];
  if (total === 0) return closeSurvived(ship, 0);
  state[ship + Ship.Soft] = 0;
  state[ship + Ship.Through] = 0;

  const stopped = least(soft, state[ship + Ship.Armour]);
  const left = state[ship + Ship.Hull] - state[ship + Ship.Damage];
  const applied = least(total - stopped, left);
  state[ship + Ship.Armour] -= stopped;
  const damage = (state[ship + Ship.Damage] += applied);
  const taken = state[state[ship + Ship.Side] + Side.Taken];
  counters[taken + Taken.Armour] += stopped;
  counters[taken + Taken.Hull] += applied;
  if (tracing()) narrateDamage(ship, stopped, applied);

  if (applied === left) {
    counters[taken + Taken.Overkill] += total - stopped - applied;
    closeHits(ship, total, total - stopped - applied);
    return loseShip(ship, 'is destroyed');
  }
  closeSurvived(ship, total);
  if (damage >= state[ship + Ship.NextRowEnd]) finishRows(ship, damage);
}

/** Ends every attack that is building up. */
export function settleAll(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) settle(ship);
}

function finishRows(ship: ShipAt, damage: number): void {
  const before = state[ship + Ship.RowsLost];
  let rows = before + 1;
  while (damage >= state[ship + Ship.RowEnds + rows]) rows++;
  state[ship + Ship.RowsLost] = rows;
  state[ship + Ship.NextRowEnd] = state[ship + Ship.RowEnds + rows];
  const failsOn = 7 - rows - (rows - before - 1);
  steadyDice(ship, Occasion.Threshold + rows);
  if (state[Fight.Thresholds] !== 0) thresholdCheck(ship, failsOn);
  if (state[ship + Ship.Fighting] !== 0) run(onThreshold, ship, failsOn);
}

/** Rolls for each of the ship's working systems. */
export function thresholdCheck(ship: ShipAt, failsOn: number): void {
  if (tracing()) note(`${nameOf(ship)} makes a threshold check: systems are lost on ${failsOn}+.`);
  rollFor(state[ship + Ship.Systems], state[ship + Ship.SystemsEnd], failsOn);
}

/** Rolls for one system, if it works. Returns whether it failed. */
export function checkSystem(system: SystemAt, failsOn: number): boolean {
  return rollFor(system, system + SystemSpacing.Stride, failsOn) !== 0;
}

/** Rolls for a run of one ship's systems. Returns how many failed. */
function rollFor(first: SystemAt, end: SystemAt, failsOn: number): number {
  let failed = 0;
  let hand = 0;
  let place = 0;
  for (let system = first; system < end; system += SystemSpacing.Stride, place = (place + 1) & (Hand.Dice - 1)) {
    if (place === 0) hand = dealHand();
    const needed = failsOn + state[system + System.Sturdiness];
    const atRisk = below(0, state[system + System.Working]) & below(needed, 7);
    // No die is shown for a system that cannot fail.
    if (tracing() && atRisk === 0) continue;
    const steps = atRisk & below(needed - 1, dieOf(hand, place)) & 1;
    strikeOff(system, steps);
    failed += steps;
    if (tracing() && steps === 0) routine(`The ${nameOf(system)} holds.`);
    if ((tracing() || hasListeners(onSystemLost)) && steps !== 0) announceLoss(system);
  }
  return failed;
}

/** Knocks a working system out, or a main drive down one step. */
export function loseSystem(system: SystemAt): void {
  strikeOff(system, 1);
  announceLoss(system);
}

function strikeOff(system: SystemAt, steps: number): void {
  const ship = state[system + System.Ship];
  state[system + System.Working] -= steps;
  state[ship + state[system + System.Provides]] -= steps;
  state[ship + Ship.Broken] += steps;
}

function announceLoss(system: SystemAt): void {
  if (tracing()) note(`The ${nameOf(system)} is ${state[system + System.Working] === 0 ? 'knocked out' : 'damaged'}.`);
  run(onSystemLost, system, 0);
}

/** Puts whatever the system has lost beyond repair. */
export function writeOff(system: SystemAt): void {
  const working = state[system + System.Working];
  state[state[system + System.Ship] + Ship.Broken] -= state[system + System.Fitted] - working;
  state[system + System.Fitted] = working;
}

/** The system is used up: it is no longer checked, repaired or counted. */
export function expend(system: SystemAt): void {
  writeOff(system);
  state[state[system + System.Ship] + state[system + System.Provides]] -= state[system + System.Working];
  state[system + System.Working] = 0;
  state[system + System.Fitted] = 0;
}

function narrateDamage(ship: ShipAt, stopped: number, applied: number): void {
  const left = state[ship + Ship.Hull] - state[ship + Ship.Damage];
  const armour = stopped > 0 ? `${stopped} armour and ` : '';
  note(`${nameOf(ship)} loses ${armour}${applied} hull, leaving ${left} of ${state[ship + Ship.Hull]} boxes.`);
}

/** One fight: the turn sequence, and who won. */
import { d6, pick } from '../../../core/dice.js';
import { counters, ending, Ending } from '../../../core/engine.js';
import { Outcome, SHARE_UNITS } from '../../../core/tally.js';
import { note, tracing } from '../../../core/trace.js';
import { writeOrders } from '../pilots/pilot.js';
import { settleAll } from './damage.js';
import { shipsFire } from './fire.js';
import * as hooks from './hooks.js';
import { run } from './hooks.js';
import { moveShips } from './movement.js';
import { markMap, nameOf, narrateTurn } from './narration.js';
import { damageControl } from './repair.js';
import { firstShip, nextShip } from './ships.js';
import { SPARED, sparable } from './spared.js';
import { Fight, Ship, Side, Sides, state } from './state.js';

let deployment = new Int32Array(0);
const sharesLost = new Float64Array(2);
/** Shares that differ by less than this differ only by rounding. */
const SAME_SHARE = 1e-9;

/** Keeps the first `length` numbers of `state` as the start of every fight. */
export function keepDeployment(length: number): void {
  deployment = state.slice(0, length);
}

export function fight(): Outcome {
  state.set(deployment);
  if (state[Fight.SetBack] !== 0) setBack(pick(state[Fight.SetBack] + 1));
  if (tracing()) markMap();
  let shipTurns = 0;
  do {
    shipTurns += state[Sides.First + Side.Ships] + state[Sides.Second + Side.Ships];
    playTurn();
  } while (bothSidesStand() && state[Fight.Turn] < state[Fight.Turns]);
  ending[Ending.Turns] = state[Fight.Turn];
  ending[Ending.ShipTurns] = shipTurns;
  return decide();
}

/** Moves both fleets back from the centre. What has no drive stays where it was placed. */
function setBack(units: number): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    if (state[ship + Ship.Thrust] !== 0)
      state[ship + Ship.X] += state[ship + Ship.Side] === Sides.First ? 0 - units : units;
  }
}

export function playTurn(): void {
  const hooked = hooks.hooked();
  const moving = state[Fight.Moving] !== 0;
  state[Fight.Turn]++;
  if (tracing()) narrateTurn();
  // Pilots never read the initiative, so rolling it before the orders changes nothing.
  rollInitiative();
  if (hooked) startTurn();
  if (moving) writeOrders();
  if (hooked) {
    run(hooks.onOrdersWritten, 0, 0);
    run(hooks.onFighterMovement, 0, 0);
    run(hooks.onOrdnanceLaunch, 0, 0);
    run(hooks.onBeforeMovement, 0, 0);
  }
  if (moving) moveShips();
  if (hooked) {
    run(hooks.onAfterMovement, 0, 0);
    run(hooks.onTargetAssignment, 0, 0);
    run(hooks.onPointDefence, 0, 0);
    run(hooks.onOrdnanceAttack, 0, 0);
    if (hooks.onOrdnanceAttack.length > 0) settleAll();
    run(hooks.onBeforeFire, 0, 0);
  }
  shipsFire();
  if (hooked) run(hooks.onAfterFire, 0, 0);
  if (state[Fight.DamageControl] !== 0 && bothSidesStand()) damageControl();
  if (hooked && bothSidesStand()) run(hooks.onTurnEnd, 0, 0);
  if (tracing()) markMap();
}

export function bothSidesStand(): boolean {
  return state[Sides.First + Side.Ships] !== 0 && state[Sides.Second + Side.Ships] !== 0;
}

function rollInitiative(): void {
  let lead: number;
  do lead = d6() - d6();
  while (lead === 0);
  state[Fight.Initiative] = Sides.First + ((lead >> 31) & Side.Size);
  if (tracing()) note(`${nameOf(state[Fight.Initiative])} wins the initiative.`);
}

function startTurn(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    state[ship + Ship.Barred] = 0;
    state[ship + Ship.FireconsInUse] = 0;
  }
  run(hooks.onTurnStart, 0, 0);
}

function measureLosses(side: number): void {
  let kept = 0;
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next]) {
    kept += state[ship + Ship.Points] * (1 - state[ship + Ship.Damage] / state[ship + Ship.Hull]);
    counters[state[ship + Ship.Survivors]]++;
  }
  for (let place = 0; place < sparable.length; place++) {
    const ship = sparable[place];
    if (state[ship + SPARED] !== side) continue;
    kept += state[ship + Ship.Points] * (1 - state[ship + Ship.Damage] / state[ship + Ship.Hull]);
    counters[state[ship + Ship.Survivors]]++;
  }
  const index = state[side + Side.Index];
  sharesLost[index] = 1 - kept / state[side + Side.Points];
  ending[Ending.ShareLost + index] = sharesLost[index] * SHARE_UNITS + 0.5;
}

function decide(): Outcome {
  measureLosses(Sides.First);
  measureLosses(Sides.Second);
  if (state[Sides.First + Side.Ships] === 0)
    return state[Sides.Second + Side.Ships] === 0 ? Outcome.Draw : Outcome.SecondWins;
  if (state[Sides.Second + Side.Ships] === 0) return Outcome.FirstWins;
  if (state[Fight.OnPoints] === 0) return Outcome.Timeout;
  const lead = sharesLost[1] - sharesLost[0];
  return lead > SAME_SHARE ? Outcome.FirstWins : lead < -SAME_SHARE ? Outcome.SecondWins : Outcome.Draw;
}

/** A turn in which at least one side is an expert. */
import { integers } from '../../../../core/memory.js';
import { restartPilotDice } from '../../../../core/dice.js';
import { Fight, Ship, Side, Sides, state, type ShipAt, type SideAt } from '../../resolver/state.js';
import { beginTurn, bothSidesStand, carryOutOrders, endTurn, resolveOrdnance } from '../../resolver/turn.js';
import { writeSideOrders } from '../pilot.js';
import { sizeUpFire } from '../regular/firing.js';
import { FleetNote } from '../regular/notes.js';
import { Skill } from '../skill.js';
import { fireFrom, readTable, takeTurnToFire } from '../turn.js';
import { directFire, directOrdnance } from './attacks.js';
import { applyChanges, SIDE_ROOM } from './changes.js';
import { dropInstructions } from './choices.js';
import { learnFromMoves } from './habits.js';
import { chooseOrders } from './orders.js';
import { decided, leadOf } from './outcome.js';

/** By side: 1 while its expert searches this turn, and the list of its orders. */
const searching = integers(2);
const chosen = integers(2);

function searches(side: SideAt): boolean {
  return searching[state[side + Side.Index]] !== 0;
}

export function writeExpertOrders(): void {
  for (let side: number = Sides.First; side < Sides.End; side += Side.Size) {
    const index = state[side + Side.Index];
    const expert = state[side + Side.Skill] === Skill.Expert && bothSidesStand();
    // A fight that is as good as over is not worth a search.
    searching[index] = expert && !(state[Fight.Turn] > 1 && decided(leadOf(side))) ? 1 : 0;
    // What was foretold can be marked only against the very next move.
    if (expert) learnFromMoves(state[side + Side.Enemy]);
    if (!searches(side)) continue;
    restartPilotDice(0 - 2 * state[Fight.Turn] - index);
    chosen[index] = chooseOrders(side, index * SIDE_ROOM);
  }
  readTable(Skill.Regular);
  for (let side: number = Sides.First; side < Sides.End; side += Side.Size) {
    if (searches(side)) applyChanges(chosen[state[side + Side.Index]]);
    else writeSideOrders(side);
  }
}

/** An expert may fire another ship than the one that a regular would. */
function takeExpertTurn(next: ShipAt): void {
  const side = state[next + Ship.Side];
  takeTurnToFire(searches(side) ? directFire(side, next) : next);
  state[state[side + Side.Notes] + FleetNote.Focus] = 0;
}

export function playExpertTurn(): void {
  beginTurn();
  writeExpertOrders();
  carryOutOrders();
  for (let side: number = Sides.First; side < Sides.End; side += Side.Size)
    if (searches(side) && bothSidesStand()) directOrdnance(side);
  resolveOrdnance();
  sizeUpFire();
  fireFrom(state[Fight.Initiative], takeExpertTurn);
  endTurn();
  dropInstructions(Sides.First);
  dropInstructions(Sides.Second);
}

/** A fleet's punch counts each working bay as a whole group. This counts the groups as they are. */
import type { Build } from '../../compile/build.js';
import { punchIn } from '../../compile/notes.js';
import { onValueFleet } from '../../pilots/hooks.js';
import { FleetNote, Note } from '../../pilots/regular/notes.js';
import { listen } from '../../resolver/hooks.js';
import { Piece } from '../../resolver/pieces.js';
import { Ship, Side, state, System, type PieceAt, type ShipAt, type SideAt } from '../../resolver/state.js';
import { inRatio } from '../../services/vectors.js';
import { prizeOf } from '../../services/worth.policy.js';
import { carrierOf } from './deck.js';
import { BAY, Bay, Group, groups, Stage, Type, typed, Wing, wingOf } from './group.js';
import { SURVEY, Survey } from './reckoning.policy.js';

/** The readiness of a group with the endurance for this many attacks or more. One that must rearm has 1. */
const READY = 4;

function readinessOf(group: PieceAt): number {
  const stage: Stage = state[group + Group.Stage];
  if (stage === Stage.Out || (stage === Stage.Aboard && state[carrierOf(group) + Ship.Fighting] === 0)) return 0;
  if (stage === Stage.Homing || stage === Stage.Landing || state[group + Group.Unarmed] !== 0) return 1;
  return Math.min(READY, 1 + state[group + Group.Endurance]);
}

/** The ship that the group's bay is counted in the punch of, or 0. */
function countedIn(group: PieceAt): ShipAt {
  const bay = state[group + Group.FirstBay];
  const ship = state[bay + System.Ship];
  return state[bay + System.Working] !== 0 && state[ship + Ship.Fighting] !== 0 ? ship : 0;
}

/** Sets Survey.Away for each of the side's ships. */
export function surveyAway(side: SideAt): void {
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next])
    state[state[ship + SURVEY] + Survey.Away] = 0;
  for (let group = state[wingOf(side) + Wing.First]; group !== 0; group = state[group + Group.NextInSide]) {
    const carrier = state[group + Group.Stage] === Stage.Aboard ? 0 : countedIn(group);
    if (carrier !== 0) state[state[carrier + SURVEY] + Survey.Away] += state[group + Group.Punch];
  }
}

/** What a box of the enemy is worth to the group. Wrecking a carrier does little to the groups that have left it. */
export function prizeFor(group: PieceAt, enemy: ShipAt): number {
  const away = state[state[enemy + SURVEY] + Survey.Away];
  const prize = prizeOf(state[group + Piece.Ship], enemy);
  return prize - inRatio(prize, (3 * away) >> 2, Math.max(away, state[enemy + Note.Punch], 1));
}

function valueGroups(side: SideAt): void {
  const surplus = state[side + Side.Notes] + FleetNote.Surplus;
  for (let group = state[wingOf(side) + Wing.First]; group !== 0; group = state[group + Group.NextInSide]) {
    const punch = state[group + Group.Punch];
    if (countedIn(group) !== 0) state[surplus] -= punch;
    const fit = state[group + Piece.Strength] * readinessOf(group);
    state[surplus] += inRatio(punch, fit, READY * typed(group, Type.Fighters));
  }
}

export function punchPolicy(build: Build): void {
  const punches = new Map(build.systemsOf(BAY).map(({ at, plan }) => [at, punchIn(plan)]));
  for (const group of groups) {
    const bay = (state[group + Group.FirstBay] = state[state[group + Group.Bay] + Bay.System]);
    state[group + Group.Punch] = punches.get(bay)!;
  }
  listen(onValueFleet, valueGroups);
}

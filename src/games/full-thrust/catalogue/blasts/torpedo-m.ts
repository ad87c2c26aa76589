/** The Torpedo/M as a ship carries it: a firecon holds the lock, on a target in the fore arc. */
import type { Build } from '../../compile/build.js';
import { expend } from '../../resolver/damage.js';
import { ahead } from '../../resolver/geometry.js';
import { arcToward } from '../../resolver/geometry.js';
import { hook, listen, onAfterMovement, run } from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { perPlan, setting, settings } from '../../resolver/per-plan.js';
import { onLaunch, Piece } from '../../resolver/pieces.js';
import { barred, freeFirecons, ready } from '../../resolver/ships.js';
import { Bar, Ship, shipField, state, type PieceAt, type ShipAt } from '../../resolver/state.js';
import { driftX, driftY, underVector } from '../../resolver/travel.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { wholeInches } from '../../resolver/vector.js';
import { inPlainSight } from '../../services/sight.js';
import { Arc } from '../../weapons/arcs.js';
import type { Mechanics } from '../rule.js';
import { addLock, addTorpedo, canTrack, isHot, Lock, release, Torpedo, torpedoes, track } from './torpedo-flight.js';

const ID = 'torpedo-m';
export const TORPEDO_M = ruleNumber(ID);
export const FIRST_RACK = shipField();
const INHERITS_VELOCITY = setting();

/** A ship's torpedoes of one kind share a lock. */
export const enum Rack {
  Next = Lock.Size,
  /** Its stretch of `torpedoes`. */
  First,
  End,
  /** For the policy: whether it wants the lock this turn, and where it expects the target to be. */
  Wanted,
  X,
  Y,
  Size,
}

export const racks = perPlan<number>();
/** (rack, ship): it has a firecon free, and its pilot may set Lock.Choice. */
export const onRackLock = hook<number, ShipAt>();

export function mayLaunch(torpedo: PieceAt): boolean {
  const ship = state[torpedo + Piece.Ship];
  const able = state[ship + Ship.Fighting] !== 0 && !barred(ship, Bar.Launch | Bar.ParticleFire);
  return able && isHot(state[torpedo + Torpedo.Lock]) && ready(state[torpedo + Torpedo.System]);
}

/** The part of the ship's velocity that is along its bow, which is the way that the torpedo goes. */
function headway(ship: ShipAt): number {
  if (!underVector()) return state[ship + Ship.Velocity];
  return Math.max(0, wholeInches(ahead(state[ship + Ship.Course], driftX(ship), driftY(ship))));
}

export function launch(torpedo: PieceAt): void {
  const ship = state[torpedo + Piece.Ship];
  const extra = settings[INHERITS_VELOCITY] * headway(ship);
  release(torpedo, state[ship + Ship.X], state[ship + Ship.Y], state[ship + Ship.Course], extra);
  expend(state[torpedo + Torpedo.System]);
  countUse(TORPEDO_M, ship);
  run(onLaunch, ship, 0);
}

export function inSights(rack: number, target: ShipAt): boolean {
  const ship = state[rack + Lock.Ship];
  if (!canTrack(rack, target, state[ship + Ship.X], state[ship + Ship.Y])) return false;
  const x = state[target + Ship.X];
  const y = state[target + Ship.Y];
  return arcToward(ship, x, y) === Arc.F && inPlainSight(ship, x, y);
}

function holdLocks(): void {
  for (let index = 0; index < racks.length; index++) {
    const rack = racks[index];
    const ship = state[rack + Lock.Ship];
    state[rack + Lock.Choice] = 0;
    if (state[ship + Ship.Fighting] !== 0 && freeFirecons(ship) > 0) run(onRackLock, rack, ship);
    track(rack, inSights(rack, state[rack + Lock.Choice]) ? state[rack + Lock.Choice] : 0);
    if (state[rack + Lock.Target] !== 0) state[ship + Ship.FireconsInUse]++;
  }
}

function install(build: Build): void {
  const systems = build.systemsOf(ID);
  const keys = systems.map(({ ship, plan }) => JSON.stringify([ship.at, plan.data]));
  for (const key of new Set(keys)) {
    const alike = systems.filter((_, index) => keys[index] === key);
    const ship = alike[0].ship.at;
    const rack = addLock(build, alike[0], nameOf(ship), Rack.Size);
    state[rack + Rack.First] = torpedoes.length;
    alike.forEach((system, index) => addTorpedo(build, system, rack, `${system.plan.name} ${index + 1}`));
    state[rack + Rack.End] = torpedoes.length;
    state[rack + Rack.Next] = state[ship + FIRST_RACK];
    state[ship + FIRST_RACK] = rack;
    racks.push(rack);
  }
  settings[INHERITS_VELOCITY] = Number(build.reads(ID, 'inherits-velocity'));
  listen(onAfterMovement, holdLocks);
}

export const torpedoMMechanics: Mechanics = { install };

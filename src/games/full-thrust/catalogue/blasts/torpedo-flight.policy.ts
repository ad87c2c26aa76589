/** What a Torpedo/M locks on, how it is steered, and when ships fire at it. */
import { isNovice } from '../../pilots/skill.js';
import { distance, stepX, stepY, turned } from '../../resolver/geometry.js';
import { listen, onPointDefence } from '../../resolver/hooks.js';
import { Piece } from '../../resolver/pieces.js';
import { firstEnemy } from '../../resolver/ships.js';
import { Inch, Ship, state, System, type PieceAt, type ShipAt } from '../../resolver/state.js';
import { spot, Spot } from '../../services/reckoning.policy.js';
import { inRatio, rangeTo } from '../../services/vectors.js';
import { prizeOf, usefulHarm } from '../../services/worth.policy.js';
import { defenceDice, takeDefenceDice } from '../point-defence/defence.js';
import { longRangeDice, takeLongRangeDice } from '../point-defence/long-range-firecon.policy.js';
import { expectEnemy } from './expecting.policy.js';
import {
  canLockOn,
  DEFENCE_REACH,
  fireAtTorpedo,
  isHot,
  Lock,
  moveX,
  moveY,
  onSteer,
  PAIR,
  Torpedo,
  torpedoes,
  victimOf,
} from './torpedo-flight.js';

/** Added to every range, so that a slightly nearer ship does not outweigh a much better prize. */
const NEARBY = 24 * Inch.Units;

/** The torpedo's damage if it is aboard or in flight, and else 0. In Expected units. */
export function harmInHand(torpedo: PieceAt): number {
  const inHand = state[torpedo + Piece.Flying] | state[state[torpedo + Torpedo.System] + System.Working];
  return inHand === 0 ? 0 : state[torpedo + Piece.Harm];
}

/** A regular counts only the boxes that should be left by the torpedoes of other locks. Three in four should land. */
function appealOf(lock: number, enemy: ShipAt, x: number, y: number): number {
  const ship = state[lock + Lock.Ship];
  const range = rangeTo(enemy, x, y);
  if (isNovice(ship)) return 0 - range;
  let own = 0;
  let others = 0;
  for (let index = 0; index < torpedoes.length; index++) {
    const guide = state[torpedoes[index] + Torpedo.Lock];
    if (guide === lock) own += harmInHand(torpedoes[index]);
    else if (state[guide + Lock.Target] === enemy) others += harmInHand(torpedoes[index]);
  }
  const useful = usefulHarm(enemy, (3 * (others + own)) >> 2) - usefulHarm(enemy, (3 * others) >> 2);
  const inRange = range <= state[lock + Lock.Range];
  return inRatio(((useful >> 3) + 1) * prizeOf(ship, enemy), inRange ? 64 : 8, (NEARBY + range) >> Inch.Shift);
}

/** Whether the enemy is a better one to lock on from here than `best`, which may be 0. A novice takes the nearer. */
export function betterQuarry(lock: number, enemy: ShipAt, best: number, x: number, y: number): boolean {
  return best === 0 || appealOf(lock, enemy, x, y) > appealOf(lock, best, x, y);
}

/** The target that is held, or else the best that could be; or 0. */
export function quarryOf(lock: number, x: number, y: number): number {
  let best = state[lock + Lock.Target];
  if (best !== 0 && canLockOn(lock, best)) return best;
  best = 0;
  for (let enemy = firstEnemy(state[lock + Lock.Ship]); enemy !== 0; enemy = state[enemy + Ship.Next]) {
    if (canLockOn(lock, enemy) && betterQuarry(lock, enemy, best, x, y)) best = enemy;
  }
  return best;
}

/** Its point of thrust goes on whichever brings it nearest to its target, this turn or the next. */
function steer(torpedo: PieceAt, target: ShipAt): void {
  expectEnemy(state[torpedo + Piece.Ship], target);
  const course = state[torpedo + Torpedo.Course];
  const dx = spot[Spot.X] - state[torpedo + Piece.X];
  const dy = spot[Spot.Y] - state[torpedo + Piece.Y];
  const driftX = spot[Spot.X] - state[target + Ship.X];
  const driftY = spot[Spot.Y] - state[target + Ship.Y];
  let best = 0;
  let least = 1 << 30;
  for (let points = 0; points !== 2; points = points > 0 ? 0 - points : 1 - points) {
    const speed = state[torpedo + Torpedo.Speed] + (points === 0 ? 1 : 0);
    const x = dx - moveX(course, points, speed);
    const y = dy - moveY(course, points, speed);
    const now = distance(x, y);
    const next = turned(course, points);
    const later = distance(x + driftX - stepX(next, speed), y + driftY - stepY(next, speed));
    const miss = now <= state[target + Ship.CloseReach] ? now : now + later;
    if (miss >= least) continue;
    least = miss;
    best = points;
  }
  state[torpedo + Torpedo.Turn] = best;
}

function shootAt(torpedo: PieceAt, ship: ShipAt, withBeams: boolean): void {
  if (state[torpedo + Piece.Flying] === 0) return;
  const near = rangeTo(ship, state[torpedo + Piece.X], state[torpedo + Piece.Y]) <= DEFENCE_REACH;
  const close = near ? defenceDice(ship, torpedo, withBeams) : 0;
  const distant = withBeams ? longRangeDice(ship, torpedo) : 0;
  const dice = close + distant;
  if (dice < PAIR) return;
  if (close !== 0) takeDefenceDice(ship, torpedo, withBeams);
  if (distant !== 0) takeLongRangeDice(ship, torpedo);
  fireAtTorpedo(torpedo, ship, dice);
}

/** Ships spend their fire only on torpedoes that are being guided. The target fires last, with PDS alone. */
function intercept(): void {
  for (let index = 0; index < torpedoes.length; index++) {
    const torpedo = torpedoes[index];
    if (state[torpedo + Piece.Flying] === 0 || !isHot(state[torpedo + Torpedo.Lock])) continue;
    const victim = victimOf(torpedo);
    for (let ship = firstEnemy(state[torpedo + Piece.Ship]); ship !== 0; ship = state[ship + Ship.Next]) {
      if (ship !== victim) shootAt(torpedo, ship, true);
    }
    if (victim !== 0) shootAt(torpedo, victim, false);
  }
}

export function flightPolicy(): void {
  listen(onSteer, steer);
  listen(onPointDefence, intercept);
}

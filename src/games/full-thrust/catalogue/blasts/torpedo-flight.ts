/** A Torpedo/M's lock and flight, whether a ship or a fighter carries it. */
import { d6 } from '../../../../core/dice.js';
import { note, tracing } from '../../../../core/trace.js';
import type { Build, BuiltSystem } from '../../compile/build.js';
import { addPiece } from '../../compile/pieces.js';
import { compileVolley } from '../../compile/weapons.js';
import { distance, onTable, stepX, stepY, turned } from '../../resolver/geometry.js';
import { onBeforeMovement, onOrdnanceAttack, onPointDefence, listen } from '../../resolver/hooks.js';
import { nameOf, names, plural } from '../../resolver/narration.js';
import { Piece, PieceKind, weaken } from '../../resolver/pieces.js';
import { barred, firstEnemy } from '../../resolver/ships.js';
import { Bar, Expected, Fight, Inch, Ship, state, System, type ShipAt, type PieceAt } from '../../resolver/state.js';
import { blow, Blow, damageIn, land, rollDamage, Trait } from '../../resolver/volley.js';
import { volleyOf } from '../../weapons/volley.js';
import type { Weapon } from '../../weapons/weapon.js';
import { inPlainSight } from '../../services/sight.js';
import { defenceDice, takeDefenceDice } from '../point-defence/defence.js';
import { longRangeDice, takeLongRangeDice } from '../point-defence/long-range-firecon.policy.js';
import type { Keys } from '../rule.js';
import { rangeTo } from './burst.js';
import { reckonEnemy, spot, Spot } from '../../services/reckoning.policy.js';
import { perPlan } from '../../resolver/per-plan.js';

export const TORPEDO_KEYS: Keys = {
  damage: { whole: [1, 1000], default: 18, about: 'what a hit does' },
  range: { whole: [1, 90], default: 36, about: 'how near a lock may begin' },
  'lock-turns': { whole: [1, 20], default: 3, about: 'the turns that a lock takes' },
  'capital-mass': { whole: [0, 5000], default: 90, about: 'it locks only on ships of more mass than this' },
  speed: { whole: [1, 36], default: 3, about: 'its speed at launch' },
};

export type TorpedoData = Record<'damage' | 'range' | 'lock-turns' | 'capital-mass' | 'speed', number>;

export const enum Lock {
  /** The ship that it belongs to. */
  Ship,
  Target,
  Turns,
  Needed,
  Range,
  CapitalMass,
  Size,
}

export const enum Torpedo {
  System = Piece.Size,
  Lock,
  Volley,
  Course,
  Speed,
  Damaged,
  /** The last turn in which it moved. */
  MovedTurn,
  LaunchSpeed,
  Size,
}

/** It takes this many dice of one face to harm a torpedo. */
const PAIR = 2;
const DEFENCE_REACH = 6 * Inch.Units;
export const torpedoes = perPlan<number>();

/** The one result of a ship's dice: 2 destroys a torpedo, and 1 damages it. */
function resultOf(fives: number, sixes: number): number {
  return sixes >= PAIR ? 2 : fives >= PAIR ? 1 : 0;
}

/** The chance that one ship's dice destroy a torpedo. */
export function chanceToDestroy(dice: number, damaged: boolean): number {
  const after = (left: number, fives: number, sixes: number, memo: Map<string, number>): number => {
    if (left === 0) return Number(resultOf(fives, sixes) + Number(damaged) >= 2);
    const key = `${left} ${fives} ${sixes}`;
    if (!memo.has(key)) {
      const five = after(left - 1, Math.min(PAIR, fives + 1), sixes, memo);
      const six = after(left - 1, fives, Math.min(PAIR, sixes + 1), memo);
      memo.set(key, (4 * after(left - 1, fives, sixes, memo) + five + six) / 6);
    }
    return memo.get(key)!;
  };
  return after(dice, 0, 0, new Map());
}

export function warheadOf({ damage, range }: TorpedoData): Weapon {
  return { bands: [{ to: range, hit: 1 }], damage, armour: 'half' };
}

export function isHot(lock: number): boolean {
  return (
    state[lock + Lock.Turns] >= state[lock + Lock.Needed] && state[state[lock + Lock.Target] + Ship.Fighting] !== 0
  );
}

export function canLockOn(lock: number, ship: ShipAt): boolean {
  const capital = state[ship + Ship.Mass] > state[lock + Lock.CapitalMass];
  return capital && state[ship + Ship.Fighting] !== 0 && !barred(ship, Bar.BeingAttacked);
}

/** The target that is held, or else the nearest that could be; or 0. */
export function quarryOf(lock: number, x: number, y: number): number {
  let best = state[lock + Lock.Target];
  if (best !== 0 && canLockOn(lock, best)) return best;
  best = 0;
  for (let ship = firstEnemy(state[lock + Lock.Ship]); ship !== 0; ship = state[ship + Ship.Next]) {
    if (canLockOn(lock, ship) && (best === 0 || rangeTo(ship, x, y) < rangeTo(best, x, y))) best = ship;
  }
  return best;
}

/** One more turn on this target; or with 0, the lock is lost. */
export function track(lock: number, target: ShipAt): void {
  if (target !== state[lock + Lock.Target]) {
    if (tracing() && state[lock + Lock.Target] !== 0) note(`${nameOf(lock)} loses its Torpedo/M lock.`);
    state[lock + Lock.Target] = target;
    state[lock + Lock.Turns] = 0;
  }
  if (target === 0 || isHot(lock)) return;
  const turns = ++state[lock + Lock.Turns];
  if (tracing()) note(`${nameOf(lock)} locks on ${nameOf(target)}: turn ${turns} of ${state[lock + Lock.Needed]}.`);
}

/** Being placed ahead of its launcher is its move for the turn. */
export function release(torpedo: PieceAt, x: number, y: number, course: number, extraSpeed: number): void {
  const speed = state[torpedo + Torpedo.LaunchSpeed] + extraSpeed;
  state[torpedo + Piece.Flying] = state[torpedo + Piece.Strength] = 1;
  state[torpedo + Piece.X] = (state[torpedo + Piece.FromX] = x) + stepX(course, speed);
  state[torpedo + Piece.Y] = (state[torpedo + Piece.FromY] = y) + stepY(course, speed);
  state[torpedo + Torpedo.Course] = course;
  state[torpedo + Torpedo.Speed] = speed;
  state[torpedo + Torpedo.Damaged] = 0;
  state[torpedo + Torpedo.MovedTurn] = state[Fight.Turn];
  if (tracing()) note(`${nameOf(torpedo)} is launched, at speed ${speed}.`);
}

function moveX(course: number, points: number, speed: number): number {
  return stepX(course, speed >> 1) + stepX(turned(course, points), speed - (speed >> 1));
}

function moveY(course: number, points: number, speed: number): number {
  return stepY(course, speed >> 1) + stepY(turned(course, points), speed - (speed >> 1));
}

/** Its point of thrust goes on whichever brings it nearest to its target, this turn or the next. */
function steer(torpedo: PieceAt, target: ShipAt): number {
  reckonEnemy(target);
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
  if (best === 0) state[torpedo + Torpedo.Speed]++;
  return best;
}

function flyTorpedoes(): void {
  for (let index = 0; index < torpedoes.length; index++) {
    const torpedo = torpedoes[index];
    if (state[torpedo + Piece.Flying] === 0 || state[torpedo + Torpedo.MovedTurn] === state[Fight.Turn]) continue;
    const lock = state[torpedo + Torpedo.Lock];
    const points = isHot(lock) ? steer(torpedo, state[lock + Lock.Target]) : 0;
    const course = state[torpedo + Torpedo.Course];
    const speed = state[torpedo + Torpedo.Speed];
    state[torpedo + Piece.X] = (state[torpedo + Piece.FromX] = state[torpedo + Piece.X]) + moveX(course, points, speed);
    state[torpedo + Piece.Y] = (state[torpedo + Piece.FromY] = state[torpedo + Piece.Y]) + moveY(course, points, speed);
    state[torpedo + Torpedo.Course] = turned(course, points);
    if (!onTable(state[torpedo + Piece.X], state[torpedo + Piece.Y])) weaken(torpedo, 1);
    if (!tracing()) continue;
    const flight = `flies on: course ${state[torpedo + Torpedo.Course] || 12}, speed ${speed}`;
    note(`${nameOf(torpedo)} ${state[torpedo + Piece.Flying] === 0 ? 'leaves the table' : flight}.`);
  }
}

/** The ship that it is about to hit, or 0. */
function victimOf(torpedo: PieceAt): number {
  const lock = state[torpedo + Torpedo.Lock];
  if (state[torpedo + Piece.Flying] === 0 || !isHot(lock)) return 0;
  const target = state[lock + Lock.Target];
  const x = state[torpedo + Piece.X];
  const y = state[torpedo + Piece.Y];
  return rangeTo(target, x, y) <= state[target + Ship.CloseReach] && inPlainSight(target, x, y) ? target : 0;
}

/** Rolls one lot of point defence dice at a torpedo, and returns their result. */
export function rollAtTorpedo(torpedo: PieceAt, dice: number): number {
  let fives = 0;
  let sixes = 0;
  for (let left = dice; left > 0; left--) {
    const die = d6();
    if (die === 5) fives++;
    if (die === 6) sixes++;
  }
  const result = resultOf(fives, sixes);
  if ((state[torpedo + Torpedo.Damaged] += result) >= 2) weaken(torpedo, 1);
  return result;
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
  const result = rollAtTorpedo(torpedo, dice);
  if (!tracing()) return;
  const outcome = state[torpedo + Piece.Flying] === 0 ? 'shoots it down' : result === 1 ? 'damages it' : 'misses';
  note(`${nameOf(ship)} fires ${plural(dice, 'die', 'dice')} at ${nameOf(torpedo)}, and ${outcome}.`);
}

/** Ships spend their fire only on torpedoes that are being guided. */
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

function strike(): void {
  for (let index = 0; index < torpedoes.length; index++) {
    const torpedo = torpedoes[index];
    const victim = victimOf(torpedo);
    if (victim === 0) continue;
    const volley = state[torpedo + Torpedo.Volley];
    blow[Blow.FromX] = state[torpedo + Piece.X];
    blow[Blow.FromY] = state[torpedo + Piece.Y];
    const packed = rollDamage(volley, 1, victim);
    if (tracing()) note(`${nameOf(torpedo)} hits ${nameOf(victim)}, for ${damageIn(packed)} damage.`);
    land(volley, packed, victim, state[state[torpedo + Torpedo.System] + System.Counter]);
    weaken(torpedo, 1);
  }
}

/** `size` leaves room for the carrier's own fields, after Lock.Size. */
export function addLock(build: Build, { ship, plan }: BuiltSystem, name: string, size: number): number {
  const data = plan.data as TorpedoData;
  const lock = build.record(size);
  state[lock + Lock.Ship] = ship.at;
  state[lock + Lock.Needed] = data['lock-turns'];
  state[lock + Lock.Range] = data.range * Inch.Units;
  state[lock + Lock.CapitalMass] = data['capital-mass'];
  names.set(lock, name);
  return lock;
}

export function addTorpedo(build: Build, { at, ship, plan }: BuiltSystem, lock: number, name: string): number {
  if (torpedoes.length === 0) {
    listen(onBeforeMovement, flyTorpedoes);
    listen(onPointDefence, intercept);
    listen(onOrdnanceAttack, strike);
  }
  const data = plan.data as TorpedoData;
  const warhead = warheadOf(data);
  const volley = volleyOf(warhead, warhead.bands[0], { screens: 0, rerolls: false });
  const spec = { kind: PieceKind.Other, name, symbol: 'missile', size: Torpedo.Size, fullStrength: 1 };
  const torpedo = addPiece(build, ship, spec);
  state[torpedo + Piece.Harm] = data.damage * Expected.Units;
  state[torpedo + Torpedo.System] = at;
  state[torpedo + Torpedo.Lock] = lock;
  state[torpedo + Torpedo.Volley] = compileVolley(build, volley, Trait.Particle);
  state[torpedo + Torpedo.LaunchSpeed] = data.speed;
  torpedoes.push(torpedo);
  return torpedo;
}

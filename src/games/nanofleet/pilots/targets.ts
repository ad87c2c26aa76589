/** Whom a unit goes for, and whom it fires at. */
import { bearing, distance, lengthOf, Place } from '../resolver/geometry.js';
import { enemyOf, Fight, isAlive, isShip, punchOf, Side, state, toughnessOf, Unit } from '../resolver/state.js';

export function nearestEnemy(unit: number): number {
  const enemy = enemyOf(unit);
  const end = state[enemy + Side.End];
  let best = 0;
  let least = 0x7fffffff;
  for (let other = state[enemy + Side.First]; other < end; other += Unit.Size) {
    if (state[other + Unit.Strength] === 0) continue;
    const x = state[other + Unit.X] - state[unit + Unit.X];
    const y = state[other + Unit.Y] - state[unit + Unit.Y];
    const square = (Math.imul(x, x) + Math.imul(y, y)) | 0;
    if (square < least) {
      least = square;
      best = other;
    }
  }
  return best;
}

export function clearMarks(side: number): void {
  for (let unit = state[side + Side.First]; unit < state[side + Side.End]; unit += Unit.Size)
    state[unit + Unit.Marked] = 0;
}

/**
 * Of the enemies that the squad can reach this turn, a commander first picks one that he has begun to mass fire on,
 * and last one that has enough already. Rank comes next, if he hunts Commanders; and then the nearest.
 */
export function chooseQuarry(unit: number): number {
  const enemy = enemyOf(unit);
  const hunting = state[state[unit + Unit.Side] + Side.HuntsCommanders];
  const massing = state[unit + Unit.Coordinated] !== 0;
  const reach = state[unit + Unit.Move] + state[unit + Unit.Range];
  let best = 0;
  let most = -1;
  for (let other = state[enemy + Side.First]; other < state[enemy + Side.End]; other += Unit.Size) {
    if (!isAlive(other)) continue;
    const gap = distance(unit, other);
    if (gap >= reach) continue;
    const marked = massing ? state[other + Unit.Marked] : 0;
    const need = marked === 0 ? 1 : marked < toughnessOf(other) ? 2 : 0;
    const merit = (need << 20) + ((hunting * state[other + Unit.Rank]) << 16) + reach - gap;
    if (merit <= most) continue;
    most = merit;
    best = other;
  }
  if (best === 0) return nearestEnemy(unit);
  if (massing) state[best + Unit.Marked] += punchOf(unit);
  return best;
}

function bearsFrom(place: number, ship: number, target: number): boolean {
  const x = state[target + Unit.X] - state[place + Place.X];
  const y = state[target + Unit.Y] - state[place + Place.Y];
  if (lengthOf(x, y) > state[ship + Unit.Range]) return false;
  return Math.abs(bearing(x, y, state[place + Place.Heading])) <= state[ship + Unit.HalfArc];
}

/** A ship may fire from the start of its move, from between its two legs, or from the end. */
function bears(ship: number, target: number): boolean {
  if (distance(ship, target) > state[ship + Unit.Range] + state[ship + Unit.Move]) return false;
  return (
    bearsFrom(ship + Unit.X, ship, target) ||
    bearsFrom(ship + Unit.Middle, ship, target) ||
    bearsFrom(ship + Unit.Start, ship, target)
  );
}

/** A ship fires at the most damaged enemy that its guns bear on, and of those the nearest. */
function aimGuns(ship: number): number {
  const enemy = enemyOf(ship);
  let best = 0;
  for (let other = state[enemy + Side.First]; other < state[enemy + Side.End]; other += Unit.Size) {
    if (!isAlive(other) || !bears(ship, other)) continue;
    const lead = best === 0 ? 1 : state[best + Unit.Strength] - state[other + Unit.Strength];
    if (lead > 0 || (lead === 0 && distance(ship, other) < distance(ship, best))) best = other;
  }
  return best;
}

export function isShooterInContact(squad: number, nearest: number): boolean {
  const contact = state[Fight.Contact];
  return state[squad + Unit.Range] > contact && !isShip(nearest) && distance(squad, nearest) <= contact;
}

/** A squad fires at the target in its orders, and otherwise defends itself against the nearest enemy. */
export function chooseAim(unit: number): number {
  if (isShip(unit)) return aimGuns(unit);
  const nearest = nearestEnemy(unit);
  const range = state[unit + Unit.Range];
  if (nearest === 0 || distance(unit, nearest) > range || isShooterInContact(unit, nearest)) return 0;
  const target = state[unit + Unit.Target];
  const hostile = isAlive(target) && state[target + Unit.Side] !== state[unit + Unit.Side];
  return hostile && distance(unit, target) <= range ? target : nearest;
}

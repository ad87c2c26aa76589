/** What a commander orders, and how a squad carries it out. The source names the orders but gives them no effects. */
import { routine, tracing } from '../../../core/trace.js';
import { delayFrom, deliverOrder } from '../resolver/command.js';
import { clamp, distance, walk } from '../resolver/geometry.js';
import { Doctrine, Fight, Inch, isAlive, Leader, Log, nameOf, Order, Side, state, Unit } from '../resolver/state.js';
import { chooseQuarry, isShooterInContact, nearestEnemy } from './targets.js';

/** Squads stop this far inside a range, so that rounding never leaves them short. */
const MARGIN = Inch.Units >> 2;

/** A headquarters that is kept behind stays out of the enemy's reach while there is a line to fight for it. */
function hangsBack(unit: number): boolean {
  const side = state[unit + Unit.Side];
  if (state[side + Side.StaffBehind] === 0 || state[unit + Unit.Rank] === 0) return false;
  for (let other = state[side + Side.First]; other < state[side + Side.End]; other += Unit.Size) {
    if (!isAlive(other) || state[other + Unit.Rank] !== 0) continue;
    const enemy = nearestEnemy(unit);
    return distance(unit, enemy) <= state[unit + Unit.Move] + state[enemy + Unit.Move] + state[enemy + Unit.Range];
  }
  return false;
}

function orderFor(unit: number, target: number): Order {
  const doctrine = state[state[unit + Unit.Side] + Side.Doctrine];
  const range = state[unit + Unit.Range];
  const theirs = state[target + Unit.Range];
  const gap = distance(unit, target);
  // Nobody is left standing under fire that he cannot return.
  if (doctrine === Doctrine.Hold && (gap <= range || gap > theirs)) return Order.Hold;
  if (range <= state[Fight.Contact]) return Order.AllOut;
  return doctrine === Doctrine.StandOff && gap < range - MARGIN ? Order.Withdraw : Order.Advance;
}

/** Writes this turn's order for a squad, and sends it down the chain of command. */
export function command(unit: number): void {
  const side = state[unit + Unit.Side];
  const delay = delayFrom(state[side + Side.Top], unit, state[side + Side.Compensation]);
  state[unit + Unit.Coordinated] = delay < 0 ? 0 : 1;
  const entry = unit + Unit.Plans + 2 * (state[Fight.Turn] & Log.Mask);
  const behind = hangsBack(unit);
  const target = behind ? nearestEnemy(unit) : chooseQuarry(unit);
  state[entry] = behind ? Order.Withdraw : orderFor(unit, target);
  state[entry + 1] = target;
  deliverOrder(unit, delay);
}

/** An order whose target is dead is spent, and the squad holds its ground. */
export function moveSquad(unit: number): void {
  const move = state[unit + Unit.Move] >> (state[unit + Unit.Leader] === Leader.Fallen ? 1 : 0);
  const nearest = nearestEnemy(unit);
  const caught = isShooterInContact(unit, nearest);
  const order = caught ? Order.Withdraw : state[unit + Unit.Order];
  const target = caught ? nearest : state[unit + Unit.Target];
  if (order === Order.Hold || !isAlive(target)) return;
  const friendly = state[target + Unit.Side] === state[unit + Unit.Side];
  const beyond = distance(unit, target) - (friendly ? state[Fight.Contact] : state[unit + Unit.Range]) + MARGIN;
  const length = order === Order.Withdraw && !friendly ? clamp(beyond, 0 - move, 0) : clamp(beyond, 0, move);
  if (length === 0) return;
  const x = state[unit + Unit.X];
  const y = state[unit + Unit.Y];
  walk(unit, target, length);
  if (tracing()) {
    const verb = friendly
      ? 'falls back on'
      : length < 0
        ? 'withdraws from'
        : order === Order.AllOut
          ? 'charges'
          : 'advances on';
    const moved = Math.hypot(state[unit + Unit.X] - x, state[unit + Unit.Y] - y) / Inch.Units;
    routine(`${nameOf(unit)} ${verb} ${nameOf(target)}, moving ${moved.toFixed(1)}".`);
  }
}

/** The chain of command. A group's Leader is also the Commander of the groups below it. */
import { note, routine, tracing } from '../../../core/trace.js';
import { lastDelay, linkDelay } from '../rules/delay.js';
import { distance } from './geometry.js';
import {
  count,
  CutOff,
  Fight,
  Inch,
  isAlive,
  isShip,
  Leader,
  Log,
  nameOf,
  Order,
  Side,
  state,
  Unit,
  Use,
} from './state.js';

const SHOUTING_RANGE = 8 * Inch.Units;

function isLeading(unit: number): boolean {
  return isAlive(unit) && state[unit + Unit.Leader] === Leader.Leading;
}

/** The group's superior, if its Leader is In Communication with him. */
function linkAbove(unit: number): number {
  const superior = state[unit + Unit.Superior];
  if (!isLeading(superior)) return 0;
  if (state[Fight.Radio] === 0 || (state[unit + Unit.Radios] > 0 && state[superior + Unit.Radios] > 0)) return superior;
  return distance(unit, superior) <= SHOUTING_RANGE ? superior : 0;
}

/** The turns that an order from `source` takes to reach the group, or -1 if it cannot. */
export function delayFrom(source: number, unit: number, compensation: number): number {
  if (!isLeading(unit)) return -1;
  // A Leader with Initiative acts without waiting, so his own group needs no order passed to it.
  if (source === unit && state[unit + Unit.Initiative] !== 0) return 0;
  let delay = 0;
  let links = 0;
  for (let group = unit; group !== source; links++) {
    const superior = linkAbove(group);
    if (superior === 0) return -1;
    delay += linkDelay(state[superior + Unit.Trained], state[group + Unit.Trained], compensation);
    group = superior;
  }
  return delay + lastDelay(state[unit + Unit.Trained], links, compensation);
}

/** The nearest Leader with Initiative that the group is In Communication with, its own included. */
function initiativeOver(unit: number): number {
  let group = isLeading(unit) ? unit : 0;
  while (group !== 0 && state[group + Unit.Initiative] === 0) group = linkAbove(group);
  return group;
}

function takeOrder(unit: number, delay: number): void {
  const turn = state[Fight.Turn] - delay;
  if (turn <= state[unit + Unit.OrderTurn]) return;
  const entry = unit + Unit.Plans + 2 * (turn & Log.Mask);
  state[unit + Unit.OrderTurn] = turn;
  state[unit + Unit.Order] = state[entry];
  state[unit + Unit.Target] = state[entry + 1];
}

/** Lets the group act without the Field Commander, if anyone in it or over it may. */
function actAlone(unit: number, compensation: number): boolean {
  const source = initiativeOver(unit);
  const commando = state[unit + Unit.Commando] !== 0;
  if (!commando && (source === 0 || source === state[state[unit + Unit.Side] + Side.Top])) return false;
  takeOrder(unit, commando ? 0 : delayFrom(source, unit, compensation));
  // Any order from the Field Commander, however old, replaces this one: only his orders coordinate.
  state[unit + Unit.OrderTurn] = 0;
  state[unit + Unit.Coordinated] = 0;
  count(unit, source === 0 ? Use.Commando : Use.Initiative, 1);
  if (tracing())
    routine(`${nameOf(unit)} acts ${source === 0 ? 'alone, as Commandos' : `on the Initiative of ${nameOf(source)}`}.`);
  return true;
}

/** Hands a squad whichever order has reached it. `delay` is its `delayFrom` the Field Commander. */
export function deliverOrder(unit: number, delay: number): void {
  const side = state[unit + Unit.Side];
  const top = state[side + Side.Top];
  const compensation = state[side + Side.Compensation];
  if (delay >= 0) {
    takeOrder(unit, delay);
    count(unit, Use.OrderDelay, delay);
    count(unit, Use.Leadership, state[unit + Unit.Trained]);
    if (compensation !== 0) count(unit, Use.Compensation, delayFrom(top, unit, 0) - delay);
    if (tracing() && delay > 0)
      routine(`Orders take ${delay} ${delay > 1 ? 'turns' : 'turn'} to reach ${nameOf(unit)}.`);
    if (!isAlive(state[unit + Unit.Target])) actAlone(unit, compensation);
  } else if (!actAlone(unit, compensation)) {
    count(unit, Use.OutOfCommunication, 1);
    if (tracing()) note(`${nameOf(unit)} is Out of Communication.`);
    const choice = state[side + Side.CutOff];
    if (choice === CutOff.LastOrder) return;
    const post = isAlive(state[unit + Unit.Superior]) ? state[unit + Unit.Superior] : top;
    const falling = choice === CutOff.FallBack && isAlive(post) && post !== unit;
    state[unit + Unit.Order] = falling ? Order.Withdraw : Order.Hold;
    state[unit + Unit.Target] = falling ? post : 0;
  }
}

function replaceLeader(unit: number): void {
  const commandos = state[unit + Unit.Commando] !== 0;
  const trained = !commandos && state[unit + Unit.Deputies] > 0 ? 1 : 0;
  state[unit + Unit.Leader] = commandos ? Leader.None : Leader.Leading;
  state[unit + Unit.Deputies] -= trained;
  state[unit + Unit.Trained] = trained;
  state[unit + Unit.Initiative] = 0;
  if (tracing()) {
    const news = `names a new Leader, ${trained ? 'with' : 'without'} Leadership`;
    note(`${nameOf(unit)} ${commandos ? 'has only Commandos left, who cannot lead' : news}.`);
  }
}

/** The nearest group that can stand in for `lost`. */
function successor(lost: number, near: number): number {
  const side = state[lost + Unit.Side];
  let best = 0;
  for (let group = state[side + Side.First]; group < state[side + Side.End]; group += Unit.Size) {
    if (!isLeading(group) || state[group + Unit.Rank] < state[lost + Unit.Rank]) continue;
    if (best === 0 || distance(near, group) < distance(near, best)) best = group;
  }
  return best;
}

/** At the end of a side's turn: new Leaders take over, and groups whose superiors are gone find others. */
export function reorganise(side: number): void {
  const first = state[side + Side.First];
  const end = state[side + Side.End];
  if (state[side + Side.Top] === 0) return;
  for (let unit = first; unit < end; unit += Unit.Size)
    if (isAlive(unit) && state[unit + Unit.Leader] === Leader.Fallen) replaceLeader(unit);
  const old = state[side + Side.Top];
  const heir = isLeading(old) ? 0 : successor(old, old);
  if (heir !== 0) {
    state[side + Side.Top] = heir;
    state[heir + Unit.Superior] = 0;
    if (tracing()) note(`The Leader of ${nameOf(heir)} becomes Field Commander.`);
  }
  for (let unit = first; unit < end; unit += Unit.Size) {
    const lost = state[unit + Unit.Superior];
    if (lost === 0 || isShip(unit) || !isLeading(unit) || isLeading(lost)) continue;
    // Peers answer only to the Field Commander, which keeps the chain free of loops.
    const peer = state[unit + Unit.Rank] === state[lost + Unit.Rank];
    const superior = peer ? state[side + Side.Top] : successor(lost, unit);
    state[unit + Unit.Superior] = superior;
    if (tracing()) note(`${nameOf(unit)} ${superior ? `regroups under ${nameOf(superior)}` : 'is cut off for good'}.`);
  }
}

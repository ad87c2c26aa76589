/** The steps of a fight in which nobody chooses, and who won. */
import { pick, roll } from '../../../core/dice.js';
import { counters, ending, Ending } from '../../../core/engine.js';
import { Outcome, SHARE_UNITS } from '../../../core/tally.js';
import { mark, note, routine, tracing, type Mark } from '../../../core/trace.js';
import { outcomeOf } from '../../kit/fight.js';
import { isDestroyed, settle } from './damage.js';
import { sight } from './sight.js';
import { deployment, Fight, Missile, nameOf, Ship, Side, Sides, state } from './state.js';

export const enum Weight {
  Side = 1_000_000,
}

export function shipsOf(side: number): number {
  return state[side + Side.ListEnd] - state[side + Side.List];
}

/** The part of a mark that places one of the ship's side's pieces on the hexes. */
function placed(ship: number, q: number, r: number, direction: number): Pick<Mark, 'side' | 'x' | 'y' | 'heading'> {
  const side = state[state[ship + Ship.Side] + Side.Index];
  return { side, x: (q * Math.sqrt(3)) / 2, y: r + q / 2, heading: 60 * direction };
}

function markShip(ship: number, fate?: string): void {
  mark({
    name: nameOf(ship),
    kind: 'ship',
    ...placed(ship, state[ship + Ship.Q], state[ship + Ship.R], state[ship + Ship.Facing]),
    course: 60 * state[ship + Ship.Heading],
    velocity: state[ship + Ship.Velocity],
    strength: state[ship + Ship.Structure] / state[ship + Ship.FullStructure],
    ...(fate && { fate }),
  });
}

export function markMap(): void {
  for (const side of [Sides.First, Sides.Second])
    state.subarray(state[side + Side.List], state[side + Side.ListEnd]).forEach((ship) => markShip(ship));
  for (let at = state[Fight.Missiles]; at < state[Fight.MissilesEnd]; at += Missile.Size) {
    const owner = state[at + Missile.Owner];
    mark({
      name: `${nameOf(state[at + Missile.Kind])} from ${nameOf(owner)}`,
      kind: 'missile',
      ...placed(owner, state[at + Missile.Q], state[at + Missile.R], state[at + Missile.Heading]),
      strength: 1,
      owner: nameOf(owner),
      launched: state[Fight.Turn] - state[at + Missile.Age],
    });
  }
}

/** `fate` finishes a sentence of the replay, for a ship that is not destroyed. */
function putOut(ship: number, fate?: string): void {
  state[ship + Ship.Structure] = 0;
  if (!tracing()) return;
  note(`${nameOf(ship)} ${fate ?? 'is destroyed'}.`);
  markShip(ship, fate);
}

/** The side that moves a ship first. */
export function rollInitiative(): number {
  let lead: number;
  do lead = roll(10) - roll(10);
  while (lead === 0);
  const winner = lead > 0 ? Sides.First : Sides.Second;
  const first = state[Fight.WinnerMovesFirst] !== 0 ? winner : state[winner + Side.Enemy];
  if (tracing()) routine(`${nameOf(winner)} wins the initiative, and moves ${first === winner ? 'first' : 'second'}.`);
  return first;
}

function settleAll(side: number): void {
  for (let at = state[side + Side.List]; at < state[side + Side.ListEnd]; at++) {
    const ship = state[at];
    settle(ship);
    if (!isDestroyed(ship) && (state[ship + Ship.Mounts] | state[ship + Ship.Flying]) !== 0) continue;
    putOut(ship, isDestroyed(ship) ? undefined : 'has nothing left to fire, and is out');
  }
}

/** It has lost all its Thrust, is still moving, and has left every enemy out of range. */
function isAdrift(ship: number): boolean {
  if (state[ship + Ship.Thrust] !== 0 || state[ship + Ship.FullThrust] === 0) return false;
  if (state[ship + Ship.Velocity] === 0 || state[ship + Ship.Flying] !== 0) return false;
  const enemy = state[state[ship + Ship.Side] + Side.Enemy];
  for (let at = state[enemy + Side.List]; at < state[enemy + Side.ListEnd]; at++) {
    if (sight(ship, state[at])) return false;
  }
  return shipsOf(enemy) > 0;
}

function loseAdrift(side: number): void {
  for (let at = state[side + Side.List]; at < state[side + Side.ListEnd]; at++) {
    if (isAdrift(state[at])) putOut(state[at], 'drifts out of the fight');
  }
}

/** Takes the ships that are out off the side's list. */
function strikeOff(side: number): void {
  let kept = state[side + Side.List];
  for (let at = kept; at < state[side + Side.ListEnd]; at++) {
    if (state[state[at] + Ship.Structure] !== 0) state[kept++] = state[at];
  }
  state[side + Side.ListEnd] = kept;
}

/** Each step is done for both sides before the next, so that neither gains by its place. */
export function cleanUp(first: number, second: number): void {
  settleAll(first);
  settleAll(second);
  strikeOff(first);
  strikeOff(second);
  if (state[Fight.AdriftIsOut] === 0) return;
  loseAdrift(first);
  loseAdrift(second);
  strikeOff(first);
  strikeOff(second);
}

/** Missiles fly on after the last ship of their side has gone. */
function threatens(side: number): boolean {
  return shipsOf(state[side + Side.Enemy]) > 0 && shipsOf(side) + state[side + Side.Flying] > 0;
}

function measureLosses(side: number): void {
  let kept = 0;
  for (let at = state[side + Side.List]; at < state[side + Side.ListEnd]; at++) {
    const ship = state[at];
    kept += ((state[ship + Ship.Weight] * state[ship + Ship.Structure]) / state[ship + Ship.FullStructure]) | 0;
    counters[state[ship + Ship.Survivors]]++;
  }
  ending[Ending.ShareLost + state[side + Side.Index]] = (Weight.Side - kept) / (Weight.Side / SHARE_UNITS) + 0.5;
}

export function beginFight(): void {
  deployment.restore();
  const setBack = pick(state[Fight.Spread] + 1);
  for (let at = state[Sides.Second + Side.List]; at < state[Sides.Second + Side.ListEnd]; at++)
    state[state[at] + Ship.R] += setBack;
  if (tracing()) markMap();
}

export function fightGoesOn(): boolean {
  return (threatens(Sides.First) || threatens(Sides.Second)) && state[Fight.Turn] < state[Fight.Turns];
}

export function decide(): Outcome {
  measureLosses(Sides.First);
  measureLosses(Sides.Second);
  return outcomeOf(shipsOf(Sides.First), shipsOf(Sides.Second), false);
}

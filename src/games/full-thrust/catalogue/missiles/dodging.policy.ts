/** How a regular keeps out of the way of large missiles. It sees where they are, but not which ships they are after. */
import { integers } from '../../../../core/memory.js';
import { helm, Helm, onwardX, onwardY } from '../../pilots/helm.js';
import { onPlanning, onWeighDodge } from '../../pilots/hooks.js';
import { Note } from '../../pilots/regular/notes.js';
import { Skill } from '../../pilots/skill.js';
import { distance, squared } from '../../resolver/geometry.js';
import { listen, Priority } from '../../resolver/hooks.js';
import { Piece } from '../../resolver/pieces.js';
import { Inch, Ship, Side, state, type ShipAt, type SideAt } from '../../resolver/state.js';
import { leadX, leadY } from '../../services/leading.policy.js';
import { inRatio } from '../../services/vectors.js';
import { guess, Point } from './aiming.policy.js';
import { Chance, chanceOf, hedge, leewayOf, overshoots, scoreOfHarm } from './aiming.regular.policy.js';
import { allMissiles, Missile, turnsOfFlight } from './missile-flight.js';
import { shortfall } from './missile-reach.policy.js';

/** A record in `flights`: enemy missiles that fly close together, on one course and with the same time left. */
const enum Flight {
  /** The first of them, which stands for all. */
  Leader,
  Harm,
  /** For the ship whose orders are being weighed: what being caught costs, or 0 if they cannot reach it. */
  Stake,
  Size,
}

const enum Watch {
  FlightsEnd,
  /** The ship that the stakes are for, and where a missile would look for it. */
  Ship,
  X,
  Y,
  Size,
}

const MOST_FLIGHTS = 6;
const TOGETHER = 6 * Inch.Units;
/** A missile dodged is gone for good, while a turn's gunfire is only put off. Found by head-to-head play. */
const DREAD = 8;
/** The chance of being caught within a missile's reach, but not where it would look. */
const UNFORESEEN = (3 * Chance.Sure) >> 3;
/** What a ship can hope to gain on a missile by its later orders. */
const LATER_DODGING = 8 * Inch.Units;
const flights = integers(MOST_FLIGHTS * Flight.Size);
const watch = integers(Watch.Size);

function fliesWith(missile: number, leader: number): boolean {
  const gap = squared(
    state[missile + Piece.X] - state[leader + Piece.X],
    state[missile + Piece.Y] - state[leader + Piece.Y],
  );
  const alike = state[missile + Missile.Course] === state[leader + Missile.Course];
  return alike && turnsOfFlight(missile) === turnsOfFlight(leader) && gap <= TOGETHER * TOGETHER;
}

function listFlights(side: SideAt): void {
  watch[Watch.FlightsEnd] = watch[Watch.Ship] = 0;
  if (state[side + Side.Skill] === Skill.Novice) return;
  for (let index = 0; index < allMissiles.length; index++) {
    const missile = allMissiles[index];
    if (state[missile + Piece.Flying] === 0 || state[state[missile + Piece.Ship] + Ship.Side] === side) continue;
    let flight = 0;
    while (flight < watch[Watch.FlightsEnd] && !fliesWith(missile, flights[flight + Flight.Leader]))
      flight += Flight.Size;
    if (flight === flights.length) continue;
    if (flight === watch[Watch.FlightsEnd]) {
      watch[Watch.FlightsEnd] += Flight.Size;
      flights[flight + Flight.Leader] = missile;
      flights[flight + Flight.Harm] = 0;
    }
    flights[flight + Flight.Harm] += state[missile + Piece.Harm];
  }
}

/** By how much the missile could reach a ship at this point, after this many moves. */
function marginOf(missile: number, ship: ShipAt, moves: number, x: number, y: number): number {
  const dx = x - state[missile + Piece.X];
  const dy = y - state[missile + Piece.Y];
  const short = shortfall(state[missile + Missile.Model], state[missile + Missile.Course], moves, dx, dy);
  return state[ship + Ship.CloseReach] - short;
}

function setStakes(ship: ShipAt): void {
  hedge(ship, state[ship + Note.GuessX], state[ship + Note.GuessY]);
  watch[Watch.Ship] = ship;
  watch[Watch.X] = guess[Point.X];
  watch[Watch.Y] = guess[Point.Y];
  const ships = state[state[ship + Ship.Side] + Side.Ships];
  for (let flight = 0; flight < watch[Watch.FlightsEnd]; flight += Flight.Size) {
    const missile = flights[flight + Flight.Leader];
    const moves = turnsOfFlight(missile);
    const room = Math.imul(leewayOf(ship) + (state[ship + Ship.Velocity] << Inch.Shift), moves);
    const safe = marginOf(missile, ship, moves, leadX(ship, 1), leadY(ship, 1)) + room < 0;
    flights[flight + Flight.Stake] = safe
      ? 0
      : DREAD * scoreOfHarm(ship, inRatio(flights[flight + Flight.Harm], 1, ships));
  }
}

/** The chance of being caught after the order in `helm`: this turn, or failing that on a later one, which counts for less. */
function exposure(ship: ShipAt, missile: number): number {
  const x = helm[Helm.X];
  const y = helm[Helm.Y];
  const inReach = chanceOf(marginOf(missile, ship, 1, x, y), Inch.Units);
  const foreseen = chanceOf(
    state[ship + Ship.CloseReach] - distance(x - watch[Watch.X], y - watch[Watch.Y]),
    Inch.Units,
  );
  const now = Math.min(inReach, Math.max(foreseen, UNFORESEEN));
  let later = 0;
  for (let moves = 2; moves <= turnsOfFlight(missile) && now < Chance.Sure; moves++) {
    const inches = Math.imul(helm[Helm.Velocity], moves - 1);
    const margin = marginOf(missile, ship, moves, x + onwardX(inches), y + onwardY(inches));
    later = Math.max(later, chanceOf(margin - LATER_DODGING, Math.imul(moves - 1, LATER_DODGING)));
  }
  return now + (Math.imul(Chance.Sure - now, later - (later >> 2)) >> Chance.Shift);
}

function weighDodge(ship: ShipAt): void {
  if (watch[Watch.FlightsEnd] === 0) return;
  if (watch[Watch.Ship] !== ship) setStakes(ship);
  const lost = overshoots(ship);
  for (let flight = 0; flight < watch[Watch.FlightsEnd]; flight += Flight.Size) {
    const stake = flights[flight + Flight.Stake];
    if (stake === 0) continue;
    const chance = lost ? Chance.Sure : exposure(ship, flights[flight + Flight.Leader]);
    helm[Helm.Hazard] += Math.imul(stake, chance) >> Chance.Shift;
  }
}

export function installDodging(): void {
  // Some rules weigh orders while planning.
  listen(onPlanning, listFlights, Priority.First);
  listen(onWeighDodge, weighDodge);
}

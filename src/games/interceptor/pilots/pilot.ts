/** The pilot: it tries the moves that its Thrust allows against the nearest enemy, and takes the best. */
import { integers, integersOf } from '../../../core/memory.js';
import { routine, tracing } from '../../../core/trace.js';
import { skillOf } from '../resolver/fire.js';
import { BAND, distance, firstWedge, lastWedge, seenFrom, STEP_Q, STEP_R, wedgesOf, wrap } from '../resolver/hexes.js';
import { HEADING_COST, move, thrustOf } from '../resolver/movement.js';
import { coverOf, wedgeStruck } from '../resolver/sight.js';
import { Fight, Limit, Mount, nameOf, Ship, Side, state, Wedge } from '../resolver/state.js';
import { tenths } from '../rules/chance.js';

/** The weights in a move's score. Damage is in tenths of a point. */
const enum Scoring {
  Dealt = 4,
  TakenClosing = 1,
  TakenStandingOff = 3,
  /** After this turn nobody stands off or shies from fire, so that fights end. */
  Patience = 20,
  /** For each hex from its best range: after this move, and after one more turn's drift. */
  OffStation = 12,
  OffStationNext = 10,
  /** For each point of velocity above the enemy's, which makes turning dear. */
  Haste = 4,
  MostGain = 4,
}

const enum Scratch {
  /** Where the enemy will end this turn, from the ship's present hex. */
  Q,
  R,
  /** The turn of the nose that goes with the move last scored. */
  Spin,
  Ceilings,
  Size = Ceilings + Limit.Bands,
}

const scratch = integers(Scratch.Size);
/** Changes of direction, least first; and the shorter way round to each direction. */
const TURNS = integersOf([0, 1, -1, 2, -2, 3]);
const SHORTER = integersOf([0, 1, 2, 3, -2, -1]);

function hasMoved(ship: number): boolean {
  return state[ship + Ship.MovedInTurn] === state[Fight.Turn];
}

/** A ship that has yet to move is expected to drift. */
function locate(ship: number, enemy: number): void {
  const drift = hasMoved(enemy) ? 0 : state[enemy + Ship.Velocity];
  const heading = state[enemy + Ship.Heading];
  scratch[Scratch.Q] = state[enemy + Ship.Q] + Math.imul(drift, STEP_Q[heading]) - state[ship + Ship.Q];
  scratch[Scratch.R] = state[enemy + Ship.R] + Math.imul(drift, STEP_R[heading]) - state[ship + Ship.R];
}

/** The enemy nearest to where the ship is drifting. One that has moved counts as nearer, since its place is sure. */
function quarryOf(ship: number): number {
  const side = state[state[ship + Ship.Side] + Side.Enemy];
  const driftQ = Math.imul(state[ship + Ship.Velocity], STEP_Q[state[ship + Ship.Heading]]);
  const driftR = Math.imul(state[ship + Ship.Velocity], STEP_R[state[ship + Ship.Heading]]);
  let quarry = 0;
  let nearest = 1 << 29;
  for (let at = state[side + Side.List]; at < state[side + Side.ListEnd]; at++) {
    const enemy = state[at];
    locate(ship, enemy);
    const range = distance(scratch[Scratch.Q] - driftQ, scratch[Scratch.R] - driftR) + (hasMoved(enemy) ? 0 : 2);
    if (range >= nearest) continue;
    quarry = enemy;
    nearest = range;
  }
  return quarry;
}

function meanDamage(ship: number, bearing: number, band: number, cover: number): number {
  const powers = ship + Ship.WedgePower + band;
  const power = Math.max(
    state[powers + firstWedge(bearing) * Limit.Bands],
    state[powers + lastWedge(bearing) * Limit.Bands],
  );
  return power * tenths(state[Fight.ToHit + band] + skillOf(ship) - cover);
}

/** The turn of the nose, within `thrust`, that brings its best guns nearest to bearing. */
function spinFor(ship: number, bearing: number, thrust: number): number {
  const one = SHORTER[wrap(firstWedge(bearing) - state[ship + Ship.BestWedge])];
  const other = SHORTER[wrap(lastWedge(bearing) - state[ship + Ship.BestWedge])];
  let spin = Math.abs(other) < Math.abs(one) ? other : one;
  while (Math.abs(spin) * state[Fight.FacingCost] > thrust) spin += spin > 0 ? -1 : 1;
  return spin;
}

/** An enemy that can still turn is expected to bring its best guns round. */
function exchange(ship: number, enemy: number, wedges: number, facing: number, band: number): number {
  const fixed = hasMoved(enemy) || state[enemy + Ship.Thrust] === 0;
  const theirs = fixed ? seenFrom(seenFrom(wedges, 3), state[enemy + Ship.Facing]) : 1 << state[enemy + Ship.BestWedge];
  const ours = seenFrom(wedges, facing);
  const dealt = Scoring.Dealt * meanDamage(ship, ours, band, coverOf(enemy, wedgeStruck(enemy, theirs)));
  if (state[Fight.Turn] > Scoring.Patience) return dealt;
  const caution =
    state[state[ship + Ship.Side] + Side.StandsOff] !== 0 ? Scoring.TakenStandingOff : Scoring.TakenClosing;
  return dealt - caution * meanDamage(enemy, theirs, band, coverOf(ship, wedgeStruck(ship, ours)));
}

/** In the enemy's own hex, the only shot worth flying for is from behind it: in line, and slower. */
function tailing(ship: number, enemy: number, velocity: number, heading: number, facing: number): number {
  const inLine =
    facing === heading && state[enemy + Ship.Heading] === heading && state[enemy + Ship.Facing] === heading;
  if (!inLine || !hasMoved(enemy) || velocity >= state[enemy + Ship.Velocity]) return 0;
  return Scoring.Dealt * meanDamage(ship, 1 << Wedge.Bow, 0, coverOf(enemy, Wedge.Stern));
}

/** The most that any move can score in each band, so that hopeless moves need not be worked through. */
function setCeilings(ship: number, enemy: number): void {
  let cover = coverOf(enemy, state[enemy + Ship.BestWedge]);
  if (hasMoved(enemy) || state[enemy + Ship.Thrust] === 0) {
    for (let wedge = 0; wedge < 6; wedge++) cover = Math.min(cover, coverOf(enemy, wedge));
  }
  for (let band = 0; band < Limit.Bands; band++) {
    const chance = tenths(state[Fight.ToHit + band] + skillOf(ship) - cover);
    scratch[Scratch.Ceilings + band] = Scoring.Dealt * state[ship + Ship.MostPower + band] * chance;
  }
}

/** Gives `toBeat` for a move that cannot do better than that. */
function scoreOf(ship: number, enemy: number, velocity: number, turn: number, thrust: number, toBeat: number): number {
  const heading = wrap(state[ship + Ship.Heading] + turn);
  const stepQ = Math.imul(velocity, STEP_Q[heading]);
  const stepR = Math.imul(velocity, STEP_R[heading]);
  const q = scratch[Scratch.Q] - stepQ;
  const r = scratch[Scratch.R] - stepR;
  const range = distance(q, r);
  const pace = state[enemy + Ship.Velocity];
  const course = state[enemy + Ship.Heading];
  const next = distance(q + Math.imul(pace, STEP_Q[course]) - stepQ, r + Math.imul(pace, STEP_R[course]) - stepR);
  const wanted = state[ship + (state[Fight.Turn] > Scoring.Patience ? Ship.BestRange : Ship.Station)];
  const station =
    Scoring.OffStation * Math.abs(range - wanted) +
    Scoring.OffStationNext * Math.abs(next - wanted) +
    Scoring.Haste * Math.max(0, velocity - pace);
  if ((range > Limit.Range ? 0 : scratch[Scratch.Ceilings + BAND[range]]) - station <= toBeat) return toBeat;

  const wedges = range === 0 ? 1 << heading : wedgesOf(q, r);
  const carried = wrap(state[ship + Ship.Facing] + turn);
  const spin = (scratch[Scratch.Spin] = spinFor(ship, seenFrom(wedges, carried), thrust));
  const facing = wrap(carried + spin);
  if (range > Limit.Range) return 0 - station;
  if (range === 0) return tailing(ship, enemy, velocity, heading, facing) - station;
  return exchange(ship, enemy, wedges, facing, BAND[range]) - station;
}

function fly(ship: number, enemy: number): void {
  const thrust = thrustOf(ship);
  const was = state[ship + Ship.Velocity];
  const fastest = Math.min(Limit.Velocity, was + Scoring.MostGain);
  let bestScore = -(1 << 29);
  let bestVelocity = was;
  let bestTurn = 0;
  let bestSpin = 0;
  locate(ship, enemy);
  setCeilings(ship, enemy);
  for (let velocity = Math.max(0, was - thrust); velocity <= fastest; velocity++) {
    const spare = thrust - Math.abs(velocity - was) * state[Fight.SpeedCost];
    for (let option = 0; option < 6; option++) {
      const left = spare - Math.abs(TURNS[option]) * HEADING_COST[velocity];
      if (left < 0) break;
      const score = scoreOf(ship, enemy, velocity, TURNS[option], left, bestScore);
      if (score <= bestScore) continue;
      bestScore = score;
      bestVelocity = velocity;
      bestTurn = TURNS[option];
      bestSpin = scratch[Scratch.Spin];
    }
  }
  move(ship, bestVelocity, bestTurn, bestSpin);
}

/** In a shared hex a turret has most chances astern. */
function pointTurrets(ship: number, enemy: number): void {
  locate(ship, enemy);
  const wedges = seenFrom(wedgesOf(scratch[Scratch.Q], scratch[Scratch.R]), state[ship + Ship.Facing]);
  const side = wedges === 63 ? Wedge.Stern : firstWedge(wedges);
  if (tracing() && side !== state[ship + Ship.Turrets])
    routine(`${nameOf(ship)} points its turrets in direction ${wrap(state[ship + Ship.Facing] + side) + 1}.`);
  for (let turret = 0; turret < Mount.Count - Mount.FirstTurret; turret++) state[ship + Ship.Turrets + turret] = side;
}

/** Moves the ship, then points its turrets. */
export function pilot(ship: number): void {
  const enemy = quarryOf(ship);
  if (enemy === 0) move(ship, state[ship + Ship.Velocity], 0, 0);
  else if (state[Fight.Moving] !== 0) fly(ship, enemy);
  state[ship + Ship.MovedInTurn] = state[Fight.Turn];
  state[ship + Ship.MovedAt] = ++state[Fight.Moves];
  if (enemy !== 0 && state[ship + Ship.Mounts] >> Mount.FirstTurret !== 0) pointTurrets(ship, enemy);
}

/**
 * Where every ship is likely to go this turn, worked out from what is on the table. Each ship is supposed to fly the
 * usual doctrine against enemies that go straight on. Both sides can make this forecast, so it is made once.
 */
import { below, choose, least, most } from '../../../../core/branchless.js';
import { integers } from '../../../../core/memory.js';
import { stepX, stepY, turned } from '../../resolver/geometry.js';
import { turnLimit } from '../../resolver/movement.js';
import { firstPiece, Piece, PieceKind } from '../../resolver/pieces.js';
import { firstEnemy, thrustOf } from '../../resolver/ships.js';
import { Fight, Inch, Ship, Side, Sides, state, tables, type ShipAt, type SideAt } from '../../resolver/state.js';
import { driftX, driftY, flight, Flight, plotOrder, underVector } from '../../resolver/travel.js';
import { placeOf } from '../grid.js';
import { charts, ChartSet, chartsOf, helm, Helm } from '../helm.js';
import { Order, orders, ordersFor, pivotsAtRest, Rank } from '../orders.js';
import { listedBurns, listVectorOrders } from '../vector-orders.js';
import { adrift, agilityOf, boxWorth, countFleet, FleetNote, Note, noteCoasting, Squadron } from './notes.js';
import { likeliestOrder } from './scoring.js';
import { surveyFoes } from './survey.js';
import { Weight } from './weights.js';

/** A record in `guesses`: an order that has been guessed, and is not yet believed. */
const enum Guess {
  FirstPivot,
  SecondPivot,
  Velocity,
  Burns,
  Size,
}
const guesses = integers(Guess.Size * 4096);

function enemyWeights(side: SideAt): number {
  return state[state[state[side + Side.Enemy] + Side.Notes] + FleetNote.Weights];
}

function hasMissilesOut(side: SideAt): boolean {
  for (let piece = firstPiece(); piece !== 0; piece = state[piece + Piece.Next]) {
    const missile = state[piece + Piece.Flying] !== 0 && state[piece + Piece.Kind] === PieceKind.Missile;
    if (missile && state[state[piece + Piece.Ship] + Ship.Side] === side) return true;
  }
  return false;
}

/** The product of two offsets on the table, in square inches. */
function dot(x: number, y: number, otherX: number, otherY: number): number {
  return (Math.imul(x, otherX) + Math.imul(y, otherY)) >> (2 * Inch.Shift);
}

/** Compares last turn's forecast with where the side's ships went. */
function markForecast(side: SideAt): void {
  const fleet = state[side + Side.Notes];
  let forecast = state[fleet + FleetNote.Forecast] >> 1;
  let fulfilled = state[fleet + FleetNote.Fulfilled] >> 1;
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next]) {
    const x = state[ship + Note.SwerveX];
    const y = state[ship + Note.SwerveY];
    forecast += dot(x, y, x, y);
    fulfilled += dot(
      x,
      y,
      state[ship + Ship.X] - state[ship + Note.StraightX],
      state[ship + Ship.Y] - state[ship + Note.StraightY],
    );
  }
  state[fleet + FleetNote.Forecast] = forecast;
  state[fleet + FleetNote.Fulfilled] = fulfilled;
}

/** The usual trust counts for this many square inches of swerves seen, for each ship. */
const FAITH = 8;

/** A fleet that has not flown as forecast is expected to swerve less. In 256ths. */
function trustIn(side: SideAt): number {
  const fleet = state[side + Side.Notes];
  const usual = tables[enemyWeights(side) + Weight.Trust];
  const faith = Math.imul(FAITH, state[side + Side.Ships]);
  const seen =
    ((faith * usual + 256 * state[fleet + FleetNote.Fulfilled]) / (faith + state[fleet + FleetNote.Forecast])) | 0;
  return most(0, least(seen, 256));
}

/** Values a side's ships as its enemy would, and supposes that they fly straight on. */
export function appraise(side: SideAt): void {
  countFleet(side);
  const weights = enemyWeights(side);
  const fleet = state[side + Side.Notes];
  const ships = state[side + Side.Ships];
  markForecast(side);
  if (underVector()) noteCoasting(side);
  const importance = (tables[weights + Weight.Importance] * ships) / state[fleet + FleetNote.Punch];
  let worth = 0;
  let peak = 0;
  let agility = 0;
  let loaded = 0;
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next]) {
    worth += state[ship + Note.Worth] = boxWorth(ship, tables[weights + Weight.Guns], tables[weights + Weight.Slack]);
    peak += state[ship + Note.Peak];
    loaded |= state[ship + Ship.Loaded] & state[ship + Note.Homing];
    agility += Math.imul(agilityOf(ship), state[ship + Ship.Mass]);
    state[ship + Note.Remoteness] = (1 + 65536 / (64 + importance * state[ship + Note.Punch])) | 0;
    state[ship + Note.BestShot] = state[ship + Note.NextBestShot] = state[ship + Note.BestTarget] = 0;
    state[ship + Note.Incoming] = 0;
    state[ship + Note.Course] = state[ship + Ship.Course];
    const dx = (state[ship + Note.DriftX] = driftX(ship));
    const dy = (state[ship + Note.DriftY] = driftY(ship));
    state[ship + Note.SwerveX] = state[ship + Note.SwerveY] = 0;
    state[ship + Note.X] = state[ship + Note.StraightX] = state[ship + Note.GuessX] = state[ship + Ship.X] + dx;
    state[ship + Note.Y] = state[ship + Note.StraightY] = state[ship + Note.GuessY] = state[ship + Ship.Y] + dy;
  }
  state[fleet + FleetNote.MeanWorth] = (worth / (ships || 1)) | 0;
  state[fleet + FleetNote.MeanAgility] = adrift(fleet) ? 0 : (agility / state[fleet + FleetNote.Mass] + 0.5) | 0;
  state[fleet + FleetNote.Homing] = loaded !== 0 || hasMissilesOut(side) ? -1 : 0;
  state[fleet + FleetNote.MeanPeak] = (peak / (ships || 1)) | 0;
}

function guessOrder(ship: ShipAt, guess: number): void {
  const thrust = thrustOf(ship);
  const limit = turnLimit(ship, thrust);
  helm[Helm.Charts] = tables[chartsOf(ship) + ChartSet.Usual];
  surveyFoes(ship, 1, false);
  const velocity = state[ship + Ship.Velocity];
  let list = underVector() ? listVectorOrders(ship, thrust, limit) : ordersFor(thrust, limit, velocity);
  let rank = likeliestOrder(list);
  const pivot = !underVector() && velocity === 0 && thrust > 0 ? likeliestOrder(pivotsAtRest(limit)) : Rank.None;
  if (pivot >> Rank.Shift > rank >> Rank.Shift) {
    list = pivotsAtRest(limit);
    rank = pivot;
  }
  const place = Rank.Last - (rank & Rank.Last);
  const order = list + 1 + Math.imul(place, Order.Size);
  guesses[guess + Guess.FirstPivot] = orders[order + Order.FirstPivot];
  guesses[guess + Guess.SecondPivot] = orders[order + Order.SecondPivot];
  guesses[guess + Guess.Velocity] = orders[order + Order.Velocity];
  guesses[guess + Guess.Burns] = underVector() ? listedBurns[place] : 0;
}

/** Moves the enemy's expectation of the ship `trust` 256ths of the way to where this order ends. */
export function expectOrder(
  ship: ShipAt,
  first: number,
  second: number,
  velocity: number,
  burns: number,
  trust: number,
): void {
  const course = turned(state[ship + Ship.Course], first + second);
  plotOrder(ship, first, second, velocity, burns);
  const dx = flight[Flight.X];
  const dy = flight[Flight.Y];
  const x = state[ship + Ship.X] + dx;
  const y = state[ship + Ship.Y] + dy;
  state[ship + Note.SwerveX] = x - state[ship + Note.StraightX];
  state[ship + Note.SwerveY] = y - state[ship + Note.StraightY];
  const later = tables[enemyWeights(state[ship + Ship.Side]) + Weight.TrustLater];
  state[ship + Note.X] = keptWithin(state[ship + Note.X] + part(x - state[ship + Note.X], trust), Fight.HalfLength);
  state[ship + Note.Y] = keptWithin(state[ship + Note.Y] + part(y - state[ship + Note.Y], trust), Fight.HalfWidth);
  state[ship + Note.Course] = course;
  state[ship + Note.DriftX] = part(underVector() ? dx : stepX(course, velocity), later);
  state[ship + Note.DriftY] = part(underVector() ? dy : stepY(course, velocity), later);
}

/** In 256ths. It rounds toward 0, so that neither end of the table is favoured. */
function part(value: number, share: number): number {
  const product = Math.imul(value, share);
  return (product + (below(product, 0) & 255)) >> 8;
}

function keptWithin(value: number, half: Fight): number {
  return most(0 - state[half], least(value, state[half]));
}

/** Notes the best shots that a side's ships are expected to have. */
export function expectShots(side: SideAt): void {
  const chart = adrift(state[side + Side.Notes]) ? ChartSet.Fire : ChartSet.Menace;
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next]) {
    const menace = tables[chartsOf(ship) + chart];
    const course = state[ship + Note.Course];
    const x = state[ship + Note.X];
    const y = state[ship + Note.Y];
    let best = 0;
    let next = 0;
    let target = 0;
    for (let enemy = firstEnemy(ship); enemy !== 0; enemy = state[enemy + Ship.Next]) {
      const place = placeOf(course, state[enemy + Note.GuessX] - x, state[enemy + Note.GuessY] - y);
      const shot = Math.imul(charts[menace + place], state[enemy + Note.Worth]);
      next = most(next, least(best, shot));
      target = choose(below(best, shot), enemy, target);
      best = most(best, shot);
    }
    state[ship + Note.BestShot] = best;
    state[ship + Note.NextBestShot] = next;
    state[ship + Note.BestTarget] = target;
  }
}

function believeGuesses(side: SideAt, first: number): number {
  if (adrift(state[side + Side.Notes])) return first + Math.imul(state[side + Side.Ships], Guess.Size);
  const trust = trustIn(side);
  let guess = first;
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next], guess += Guess.Size) {
    expectOrder(
      ship,
      guesses[guess + Guess.FirstPivot],
      guesses[guess + Guess.SecondPivot],
      guesses[guess + Guess.Velocity],
      guesses[guess + Guess.Burns],
      trust,
    );
    state[ship + Note.GuessX] = state[ship + Note.X];
    state[ship + Note.GuessY] = state[ship + Note.Y];
  }
  return guess;
}

export function gatherSquadrons(side: SideAt): void {
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next]) {
    const squadron = state[ship + Note.Squadron];
    if (squadron !== 0)
      state[squadron + Squadron.X] = state[squadron + Squadron.Y] = state[squadron + Squadron.Ships] = 0;
  }
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next]) {
    const squadron = state[ship + Note.Squadron];
    if (squadron === 0) continue;
    state[squadron + Squadron.X] += state[ship + Note.GuessX];
    state[squadron + Squadron.Y] += state[ship + Note.GuessY];
    state[squadron + Squadron.Ships]++;
  }
}

/** Call after `appraise`, while both sides have ships. */
export function forecast(): void {
  let guess = 0;
  for (let side: number = Sides.First; side < Sides.End; side += Side.Size)
    for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next], guess += Guess.Size)
      guessOrder(ship, guess);
  believeGuesses(Sides.Second, believeGuesses(Sides.First, 0));
  expectShots(Sides.First);
  expectShots(Sides.Second);
}

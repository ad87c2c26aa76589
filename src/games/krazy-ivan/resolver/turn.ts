/** One fight: the turn sequence, and who won. Both sides act at once in each phase. */
import { counters, ending, Ending } from '../../../core/engine.js';
import { Outcome, SHARE_UNITS } from '../../../core/tally.js';
import { mark, note, traceTurn, tracing } from '../../../core/trace.js';
import { chooseMove } from '../pilots/helm.js';
import { launchTorpedoes } from '../pilots/launch.js';
import { sonarPhase } from './sonar.js';
import { At, Boat, count, Counter, Effect, Fight, names, Side, state } from './state.js';
import { clearWater, moveTorpedoes, retryOnWires } from './torpedoes.js';

/** What a side's Weights add up to. */
export const WHOLE_FLEET = 1_000_000;
const WEIGHT_PER_SHARE = (WHOLE_FLEET / SHARE_UNITS) | 0;
/** Inches between the lanes in which the map draws the boats. */
const LANE = 2;

let deployment = new Int32Array(0);

export function keepDeployment(length: number): void {
  deployment = state.slice(0, length);
}

export function fight(): Outcome {
  state.set(deployment);
  if (tracing()) markMap();
  let boatTurns = 0;
  let outcome: Outcome;
  do {
    boatTurns += state[At.FirstSide + Side.Afloat] + state[At.SecondSide + Side.Afloat];
    playTurn();
    outcome = standing();
  } while (outcome === Outcome.Timeout && state[Fight.Turn] < state[Fight.Turns]);
  ending[Ending.Turns] = state[Fight.Turn];
  ending[Ending.ShipTurns] = boatTurns;
  measureLosses(At.FirstSide);
  measureLosses(At.SecondSide);
  const sunk = state[At.FirstSide + Side.Afloat] === 0 || state[At.SecondSide + Side.Afloat] === 0;
  if (sunk || state[Fight.OnPoints] === 0) return outcome;
  const lead = ending[Ending.ShareLost + 1] - ending[Ending.ShareLost];
  return lead > 0 ? Outcome.FirstWins : lead < 0 ? Outcome.SecondWins : Outcome.Draw;
}

export function playTurn(): void {
  state[Fight.Turn]++;
  if (tracing()) traceTurn(state[Fight.Turn]);
  sonarPhase();
  moveBoats();
  // Launches and retries share the firing phase, so no launch may wait on a retry's dice.
  launchTorpedoes();
  retryOnWires();
  moveTorpedoes();
  for (let boat: number = At.Boats; boat < state[Fight.BoatsEnd]; boat += Boat.Size) settle(boat);
  clearWater();
  if (tracing()) markMap();
}

function moveBoats(): void {
  const end = state[Fight.BoatsEnd];
  for (let boat: number = At.Boats; boat < end; boat += Boat.Size) {
    const free = state[boat + Boat.Afloat] !== 0 && (state[boat + Boat.Out] & Effect.Move) === 0;
    state[boat + Boat.Order] = free ? chooseMove(boat) : 0;
  }
  for (let boat: number = At.Boats; boat < end; boat += Boat.Size) {
    const move = state[boat + Boat.Order];
    state[boat + Boat.Moved] = move;
    state[boat + Boat.X] += move;
    if (tracing() && move !== 0) {
      const way = move * state[state[boat + Boat.Side] + Side.Forward] > 0 ? 'ahead' : 'back';
      note(`${names.get(boat)} moves ${Math.abs(move)}" ${way}.`);
    }
  }
}

function settle(boat: number): void {
  state[boat + Boat.Out] = state[boat + Boat.Shocks];
  state[boat + Boat.Shocks] = 0;
  const damage = state[boat + Boat.Hits];
  if (damage === 0) return;
  state[boat + Boat.Hits] = 0;
  state[boat + Boat.HullLeft] -= damage;
  count(boat, Counter.Taken, damage);
  const left = state[boat + Boat.HullLeft];
  if (tracing())
    note(`${names.get(boat)} ${left > 0 ? `has ${left} of ${state[boat + Boat.Hull]} hull left` : 'is sunk'}.`);
  if (left > 0) return;
  state[boat + Boat.Afloat] = state[boat + Boat.Active] = state[boat + Boat.Aboard] = 0;
  state[boat + Boat.SunkOn] = state[Fight.Turn];
  state[state[boat + Boat.Side] + Side.Afloat]--;
}

function hasPartingShots(side: number): boolean {
  if (state[Fight.PartingShots] === 0 || state[Fight.Turn] === state[Fight.Turns]) return false;
  for (let boat = state[side + Side.First]; boat < state[side + Side.End]; boat += Boat.Size)
    if (state[boat + Boat.InWater] !== 0) return true;
  return false;
}

/** Timeout means that the fight is still open. */
function standing(): Outcome {
  const second = state[At.SecondSide + Side.Afloat];
  if (state[At.FirstSide + Side.Afloat] === 0) {
    if (second === 0) return Outcome.Draw;
    return hasPartingShots(At.FirstSide) ? Outcome.Timeout : Outcome.SecondWins;
  }
  if (second === 0) return hasPartingShots(At.SecondSide) ? Outcome.Timeout : Outcome.FirstWins;
  if (state[Fight.WaterEnd] !== At.Water) return Outcome.Timeout;
  for (let boat: number = At.Boats; boat < state[Fight.BoatsEnd]; boat += Boat.Size)
    if (state[boat + Boat.Aboard] !== 0) return Outcome.Timeout;
  if (tracing()) note('Nobody has a torpedo left.');
  return Outcome.Draw;
}

function measureLosses(side: number): void {
  let lost = WEIGHT_PER_SHARE >> 1;
  for (let boat = state[side + Side.First]; boat < state[side + Side.End]; boat += Boat.Size) {
    const hull = state[boat + Boat.Hull];
    lost += (Math.imul(state[boat + Boat.Weight], hull - state[boat + Boat.HullLeft]) / hull) | 0;
    counters[state[boat + Boat.Survivors]] += state[boat + Boat.Afloat];
  }
  ending[Ending.ShareLost + state[side + Side.Index]] = (lost / WEIGHT_PER_SHARE) | 0;
}

function markMap(): void {
  for (let boat: number = At.Boats; boat < state[Fight.BoatsEnd]; boat += Boat.Size) {
    const side = state[boat + Boat.Side];
    const index = state[side + Side.Index];
    if (state[boat + Boat.Afloat] === 0 && state[boat + Boat.SunkOn] !== state[Fight.Turn]) continue;
    mark({
      name: names.get(boat)!,
      side: index,
      kind: 'ship',
      x: state[boat + Boat.X],
      y: (LANE * (boat - state[side + Side.First])) / Boat.Size + index,
      heading: (state[boat + Boat.Moved] || state[side + Side.Forward]) > 0 ? 90 : 270,
      strength: state[boat + Boat.HullLeft] / state[boat + Boat.Hull],
    });
  }
}

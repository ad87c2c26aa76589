/** One fight: the rounds, and who won. */
import { pick } from '../../../core/dice.js';
import { counters, ending, Ending } from '../../../core/engine.js';
import { Outcome, SHARE_UNITS } from '../../../core/tally.js';
import { mark, note, traceTurn, tracing } from '../../../core/trace.js';
import { moveSquad } from '../pilots/squads.js';
import { clearMarks } from '../pilots/targets.js';
import { command, reorganise } from './command.js';
import { fireStep } from './fire.js';
import { Angle } from './geometry.js';
import { moveShip, planningPhase, Step } from './movement.js';
import { Fight, Inch, isAlive, isShip, nameOf, Side, Sides, state, Unit } from './state.js';

let deployment = new Int32Array(0);
/** For each side, the worth that it has lost and the worth that it began with. */
const worths = new Float64Array(4);
const SAME_SHARE = 1e-9;

export function keepDeployment(length: number): void {
  deployment = state.slice(0, length);
}

/** Both sides are loaded facing +y. The one that plays second is turned about, so neither side owns an end. */
export function deploy(lead: number, range: number): void {
  state.set(deployment);
  state[Fight.Lead] = lead;
  for (let unit: number = Sides.End; unit < deployment.length; unit += Unit.Size) {
    if (state[unit + Unit.Side] === lead) state[unit + Unit.Y] -= range >> 1;
    else {
      state[unit + Unit.X] = 0 - state[unit + Unit.X];
      state[unit + Unit.Y] = range - (range >> 1) - state[unit + Unit.Y];
      state[unit + Unit.Heading] = Angle.Half;
    }
  }
}

function markMap(): void {
  for (let unit: number = Sides.End; unit < deployment.length; unit += Unit.Size) {
    if (!isAlive(unit)) continue;
    mark({
      name: nameOf(unit),
      side: state[unit + Unit.Side] === Sides.First ? 0 : 1,
      kind: isShip(unit) ? 'ship' : 'squad',
      x: state[unit + Unit.X] / Inch.Units,
      y: state[unit + Unit.Y] / Inch.Units,
      heading: (state[unit + Unit.Heading] * 360) / Angle.Full,
      strength: state[unit + Unit.Strength] / state[unit + Unit.FullStrength],
    });
  }
}

function bothSidesStand(): boolean {
  return state[Sides.First + Side.Alive] !== 0 && state[Sides.Second + Side.Alive] !== 0;
}

/** One side's turn with one class. Squads act alongside Fighters. */
export function act(side: number, step: number): void {
  if (!bothSidesStand()) return;
  const end = state[side + Side.End];
  if (step === Step.Fighter) {
    clearMarks(state[side + Side.Enemy]);
    for (let unit = state[side + Side.First]; unit < end; unit += Unit.Size)
      if (isAlive(unit) && !isShip(unit)) command(unit);
  }
  for (let unit = state[side + Side.First]; unit < end; unit += Unit.Size) {
    if (!isAlive(unit) || state[unit + Unit.Step] !== step) continue;
    if (isShip(unit)) moveShip(unit);
    else moveSquad(unit);
  }
  fireStep(side, step);
  if (step === Step.Fighter) reorganise(side);
}

export function playRound(): void {
  const lead = state[Fight.Lead];
  state[Fight.Turn]++;
  if (tracing()) traceTurn(state[Fight.Turn]);
  planningPhase();
  for (let step = Step.Fighter; step <= Step.Last; step++) {
    if ((state[Fight.Steps] & (1 << step)) === 0) continue;
    act(lead, step);
    act(state[lead + Side.Enemy], step);
  }
  if (tracing()) markMap();
}

function decide(): Outcome {
  for (let index = 0; index < 4; index++) worths[index] = 0;
  for (let unit: number = Sides.End; unit < deployment.length; unit += Unit.Size) {
    const index = state[unit + Unit.Side] === Sides.First ? 0 : 1;
    worths[index] += state[unit + Unit.Worth] * (1 - state[unit + Unit.Strength] / state[unit + Unit.FullStrength]);
    worths[2 + index] += state[unit + Unit.Worth];
    if (isAlive(unit)) counters[state[unit + Unit.Survivors]]++;
  }
  const first = worths[0] / worths[2];
  const second = worths[1] / worths[3];
  ending[Ending.ShareLost] = first * SHARE_UNITS + 0.5;
  ending[Ending.ShareLost + 1] = second * SHARE_UNITS + 0.5;
  const lead = second - first;
  if (state[Fight.OnPoints] === 0 && bothSidesStand()) return Outcome.Timeout;
  return lead > SAME_SHARE ? Outcome.FirstWins : lead < -SAME_SHARE ? Outcome.SecondWins : Outcome.Draw;
}

export function fight(): Outcome {
  const lead = pick(2) === 0 ? Sides.First : Sides.Second;
  deploy(lead, deployment[Fight.Range] + pick(deployment[Fight.RangeSpread] + 1));
  if (tracing()) {
    note(`${nameOf(lead)} plays first.`);
    markMap();
  }
  let unitTurns = 0;
  do {
    unitTurns += state[Sides.First + Side.Alive] + state[Sides.Second + Side.Alive];
    playRound();
  } while (bothSidesStand() && state[Fight.Turn] < state[Fight.Turns]);
  ending[Ending.Turns] = state[Fight.Turn];
  ending[Ending.ShipTurns] = unitTurns;
  return decide();
}

/** A whole fight: the resolver's steps, with the pilots choosing between them. */
import type { Outcome } from '../../../core/tally.js';
import { traceTurn, tracing } from '../../../core/trace.js';
import { playTurns } from '../../kit/fight.js';
import { fireStep } from '../pilots/gunnery.js';
import { command, moveSquad } from '../pilots/squads.js';
import { clearMarks } from '../pilots/targets.js';
import { reorganise } from '../resolver/command.js';
import { Step } from '../resolver/movement.js';
import { Fight, isAlive, isShip, Side, Sides, state, Unit } from '../resolver/state.js';
import { beginFight, bothSidesStand, decide, fightGoesOn, markMap } from '../resolver/turn.js';
import { moveShip, planningPhase } from './ships.js';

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

const unitsLeft = (): number => state[Sides.First + Side.Alive] + state[Sides.Second + Side.Alive];

export function fight(): Outcome {
  beginFight();
  playTurns(playRound, unitsLeft, fightGoesOn);
  return decide();
}

/** The ships' planning and moves, with the pilots choosing. */
import { planMove, turnsFirst } from '../pilots/pilot.js';
import { commitPlan, firstToPlan, runMove, Step, takePlan } from '../resolver/movement.js';
import { Fight, isAlive, Side, state, Unit } from '../resolver/state.js';

function planClass(side: number, step: number): void {
  for (let ship = state[side + Side.First]; ship < state[side + Side.End]; ship += Unit.Size) {
    if (!isAlive(ship) || state[ship + Unit.Step] !== step) continue;
    planMove(ship, false);
    commitPlan(ship);
  }
}

/** Largest class first. */
export function planningPhase(): void {
  for (let step = Step.Last; step > Step.Fighter; step--) {
    if ((state[Fight.Steps] & (1 << step)) === 0) continue;
    const first = firstToPlan(step);
    planClass(first, step);
    planClass(state[first + Side.Enemy], step);
  }
}

export function moveShip(ship: number): void {
  if (state[ship + Unit.Step] === Step.Fighter) planMove(ship, true);
  const turn = takePlan(ship);
  runMove(ship, turn, turnsFirst(ship, state[ship + Unit.Speed], turn));
}

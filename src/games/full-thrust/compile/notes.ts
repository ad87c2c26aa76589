/** The records that regulars and experts keep. */
import { sum } from '../../../core/sum.js';
import { punchOf } from '../pilots/firepower.js';
import { FleetNote, Note, Squadron } from '../pilots/regular/notes.js';
import { VECTOR_WEIGHTS } from '../pilots/regular/vector-weights.js';
import { FAR_SIGHTED, speedCostsOf, STANCE_SIZE, weightSets, WEIGHTS } from '../pilots/regular/weights.js';
import { Skill } from '../pilots/skill.js';
import type { FittedWeights, SystemPlan } from '../plan.js';
import { Expected, Side, Sides, state } from '../resolver/state.js';
import type { Build } from './build.js';
import { memo } from './memo.js';

const SKILLS = { novice: Skill.Novice, regular: Skill.Regular, expert: Skill.Expert };
const keptPunches = memo<number>(1024);
const punchesOfPlans = new WeakMap<SystemPlan, number>();

/** In Expected units. */
export function punchIn(system: SystemPlan): number {
  const { arcs, weapon, weakArcs, menace } = system;
  if (!(weapon ?? menace)) return 0;
  if (!punchesOfPlans.has(system)) {
    const key = JSON.stringify([arcs, weapon, weakArcs, menace]);
    punchesOfPlans.set(
      system,
      keptPunches(key, () => Math.ceil(punchOf(system) * Expected.Units)),
    );
  }
  return punchesOfPlans.get(system)!;
}

const keptWeights = memo<{ values: Int32Array; speedCosts: Int32Array }[]>(8);

function compileWeights(build: Build, weights: FittedWeights): number {
  const key = `weights ${weights === WEIGHTS ? '' : JSON.stringify(weights)}`;
  const sets = keptWeights(key, () =>
    weightSets(weights).map((set) => ({
      values: Int32Array.from(Object.values(set)),
      speedCosts: Int32Array.from(speedCostsOf(set)),
    })),
  );
  return build.once(key, () => {
    const costs = sets.map(({ speedCosts }) => build.table(speedCosts));
    // The sets lie end to end, and each ends with where its speed costs are.
    return sets.map(({ values }, index) => {
      const at = build.table(values);
      build.table([costs[index]]);
      return at;
    })[0];
  });
}

export function compileNotes(build: Build): void {
  const fitted = build.plan.movement === 'vector' ? VECTOR_WEIGHTS : WEIGHTS;
  build.plan.sides.forEach(({ skill, weights = fitted, ships: lines, doctrine: usual }, index) => {
    const side = Sides.First + index * Side.Size;
    state[side + Side.Skill] = SKILLS[skill];
    if (!build.skilled) return;
    const fleet = (state[side + Side.Notes] = build.record(FleetNote.Size));
    state[fleet + FleetNote.Weights] = compileWeights(build, weights);
    state[fleet + FleetNote.FarSighted] = state[fleet + FleetNote.Weights] + FAR_SIGHTED * STANCE_SIZE;
    state[fleet + FleetNote.StartingMass] = sum(lines.map(({ design, count }) => design.mass * count));
    const squadrons = new Map([[usual, fleet]]);
    for (const { design, doctrine = usual } of lines) {
      if (!squadrons.has(doctrine)) squadrons.set(doctrine, build.record(Squadron.Size));
      const ships = build.ships.filter((ship) => ship.side === index && ship.design === design);
      const punches = build.table(ships[0].systems.map(({ plan }) => punchIn(plan)));
      for (const { at } of ships) {
        state[at + Note.Punches] = punches;
        state[at + Note.Counted] = -1;
        state[at + Note.Homing] = design.systems.some(({ menace }) => menace?.homing) ? -1 : 0;
        state[at + Note.Squadron] = design.thrust === 0 ? 0 : squadrons.get(doctrine)!;
      }
    }
  });
}

/** Damage control. Each party adds a sixth to a job's chance, so three go to the most wanted job, then the next. */
import { below, choose, most } from '../../../core/branchless.js';
import { d6 } from '../../../core/dice.js';
import { note, tracing } from '../../../core/trace.js';
import { onSystemRepaired, run } from './hooks.js';
import { nameOf, plural } from './narration.js';
import { barred, firstShip, nextShip } from './ships.js';
import { Bar, Ship, state, System, SystemSpacing, type ShipAt, type SystemAt } from './state.js';
import { Occasion, steadyDice } from './steadying.js';

export const MOST_PARTIES = 3;
/** A ship that cannot aim wants one firecon more than any weapon. */
const LAST_FIRECON_WORTH = 500;
const jobs = new Int32Array(256);

export function partiesOf(ship: ShipAt): number {
  let parties = state[ship + Ship.Crew];
  const step = state[ship + Ship.BoxesPerCrew];
  for (let box = step; box <= state[ship + Ship.Damage]; box += step) parties--;
  return parties;
}

function nextJob(ship: ShipAt, assigned: number): number {
  let best = 0;
  let bestWorth = -1;
  let blind = state[ship + Ship.Firecons] === 0;
  const end = state[ship + Ship.SystemsEnd];
  for (let system = state[ship + Ship.Systems]; system < end; system += SystemSpacing.Stride) {
    const broken = below(state[system + System.Working], state[system + System.Fitted]);
    let worth = state[system + System.RepairWorth] | ~broken;
    if (blind && broken !== 0 && state[system + System.Provides] === Ship.Firecons) {
      worth = LAST_FIRECON_WORTH;
      blind = false;
    }
    for (let job = 0; job < assigned; job++) if (jobs[job] === system) worth = -1;
    best = choose(below(bestWorth, worth), system, best);
    bestWorth = most(worth, bestWorth);
  }
  return best;
}

function repairShip(ship: ShipAt): void {
  const parties = partiesOf(ship);
  steadyDice(ship, Occasion.Repair);
  let assigned = 0;
  while (assigned * MOST_PARTIES < parties && (jobs[assigned] = nextJob(ship, assigned)) !== 0) assigned++;
  for (let job = 0; job < assigned; job++)
    repair(ship, jobs[job], Math.min(MOST_PARTIES, parties - job * MOST_PARTIES));
}

function repair(ship: ShipAt, system: SystemAt, parties: number): void {
  const needed = Math.min(6, 7 - parties + state[system + System.RepairPenalty]);
  const mended = d6() >= needed;
  if (tracing()) {
    const outcome = `needing ${needed}+: ${mended ? 'repaired' : 'no luck'}`;
    note(
      `${nameOf(ship)} sets ${plural(parties, 'damage control party', 'damage control parties')} on the ${nameOf(system)}, ${outcome}.`,
      !mended,
    );
  }
  if (mended) restoreSystem(system);
}

/** Brings a lost system back, or a main drive up one step. */
export function restoreSystem(system: SystemAt): void {
  const ship = state[system + System.Ship];
  state[system + System.Working]++;
  state[ship + state[system + System.Provides]]++;
  state[ship + Ship.Broken]--;
  run(onSystemRepaired, system, 0);
}

export function damageControl(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    if (state[ship + Ship.Broken] !== 0 && !barred(ship, Bar.Repair)) repairShip(ship);
  }
}

/** A ship's boxes of one kind, listed in `tables`, and the checks that rules call for outside a threshold. */
import { note, tracing } from '../../../core/trace.js';
import type { Build, BuiltShip, BuiltSystem } from '../compile/build.js';
import { checkSystem } from '../resolver/damage.js';
import { nameOf } from '../resolver/narration.js';
import { state, System, tables, type SystemAt } from '../resolver/state.js';
import { currentLevel, NO_CHECK } from './current-level.js';

export function fittedTo(ship: BuiltShip, rule: string): BuiltSystem[] {
  return ship.systems.filter(({ plan }) => plan.rules.includes(rule));
}

/** Walk it while `tables[at] > 0`. An empty list is 0. */
export function listOf(build: Build, systems: readonly BuiltSystem[]): number {
  return systems.length === 0 ? 0 : build.table([...systems.map(({ at }) => at), 0]);
}

export function countWorking(list: number): number {
  let working = 0;
  for (let at = list; tables[at] > 0; at++) working += state[tables[at] + System.Working];
  return working;
}

/** A check at current level. `strain` says why, for the replay: "is overwhelmed". */
export function checkStrained(system: SystemAt, strain: string): void {
  const ship = state[system + System.Ship];
  const failsOn = currentLevel(ship);
  if (failsOn === NO_CHECK || state[system + System.Working] === 0) return;
  if (tracing()) note(`${nameOf(ship)}'s ${nameOf(system)} ${strain}, and is lost on ${failsOn}+.`);
  checkSystem(system, failsOn);
}

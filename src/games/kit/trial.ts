/** What every game's trials have in common. */
import type { CounterName, Tally } from '../../core/tally.js';
import type { Arm, Playstyle, TrialContext } from '../../core/trial.js';

export interface Enemy<D> {
  name: string;
  design: D;
  /** Of one ship. */
  points: number;
  doctrines: string[];
}

/** Every host against every enemy. `armOf` makes the arm with the rule if `present`, and otherwise the control. */
export function contextsOf<H extends { name: string }, D>(
  hosts: H[],
  enemies: Enemy<D>[],
  armOf: (host: H, enemy: D, present: boolean) => Arm,
): TrialContext[] {
  return hosts.flatMap((host) =>
    enemies.map(({ name, design, points, doctrines }) => ({
      host: host.name,
      opponent: name,
      enemyPoints: points,
      enemyDoctrines: doctrines,
      withRule: armOf(host, design, true),
      control: armOf(host, design, false),
    })),
  );
}

export function playstylesOf(doctrines: readonly string[], policies?: string[]): Playstyle[] {
  if (!policies) return doctrines.map((doctrine) => ({ doctrine }));
  return policies.flatMap((policy) => doctrines.map((doctrine) => ({ doctrine, policy })));
}

/** The first side's total of one kind, under these names or under any. Undefined if no such thing is counted. */
export function counted({ counters }: Tally, kind: CounterName['kind'], names?: string[]): number | undefined {
  const own = counters.filter((one) => one.side === 0 && one.kind === kind && (names?.includes(one.name) ?? true));
  return own.length > 0 ? own.reduce((sum, { total }) => sum + total, 0) : undefined;
}

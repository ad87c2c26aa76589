/** What each ship of one fight did and suffered. */
import type { Replay } from '../core/engine.js';
import { sum } from '../core/sum.js';
import type { Shot } from '../core/trace.js';
import type { RosterEntry } from './results.js';

export function damageOf(shots: readonly Shot[]): number {
  return sum(shots.map(({ damage }) => damage));
}

/** The shots' damage under each key that has any, the most first. */
export function damageBy<Key>(shots: readonly Shot[], keyOf: (shot: Shot) => Key): [Key, number][] {
  const totals = new Map<Key, number>();
  for (const shot of shots) if (shot.damage > 0) totals.set(keyOf(shot), (totals.get(keyOf(shot)) ?? 0) + shot.damage);
  return [...totals].sort(([, a], [, b]) => b - a);
}

/** Whether one of the side's ships did this to the enemy. */
export function dealtBy(side: number): (shot: Shot) => boolean {
  return (shot) => shot.side === side && shot.targetSide !== side;
}

/** `names` are the sides'. */
export function rosterOf({ marks, shots }: Replay, names: string[]): RosterEntry[] {
  const sides = names.map(() => new Map<string, RosterEntry>());
  for (const { turn, side, name, kind, strength, owner, fate } of marks) {
    if (side === null || owner !== undefined) continue;
    const label = name.slice(names[side].length + 1);
    const out = strength === 0 ? turn : null;
    sides[side].set(name, { name, label, side, kind, dealt: 0, taken: 0, strength, out, fate: fate ?? null });
  }
  for (const { by, side, target, targetSide, damage } of shots) {
    if (damage === 0) continue;
    sides[targetSide].get(target)!.taken += damage;
    if (side === 1 - targetSide) sides[side].get(by!)!.dealt += damage;
  }
  return sides.flatMap((entries) => [...entries.values()]);
}

/** The marines' firefight, and the exact chance that a run of them takes a ship. */
export const BOXES_PER_DIE = 4;
/** A total this many times the other's wipes the other side out. */
const ROUT = 2;

export function defenceDice(boxes: number): number {
  return (boxes / BOXES_PER_DIE) | 0;
}

export function routs(total: number, other: number): boolean {
  return total >= ROUT * other;
}

/** With this many dice, the defenders' worst roll routs the marines' best. */
export function hopelessAt(marines: number): number {
  return ROUT * 6 * marines;
}

/** By dice, then total. */
const totals: number[][] = [[1]];

function totalsOf(dice: number): number[] {
  while (totals.length <= dice) {
    const last = totals.at(-1)!;
    const next = new Array<number>(last.length + 6).fill(0);
    last.forEach((chance, total) => {
      for (let face = 1; face <= 6; face++) next[total + face] += chance / 6;
    });
    totals.push(next);
  }
  return totals[dice];
}

const known = new Map<string, number>();

/** However many turns it takes. */
export function captureChance(marines: number, defenders: number): number {
  if (defenders >= hopelessAt(marines)) return 0;
  if (defenders === 0) return 1;
  const key = `${marines} ${defenders}`;
  if (!known.has(key)) known.set(key, afterFirefight(marines, defenders));
  return known.get(key)!;
}

function afterFirefight(marines: number, defenders: number): number {
  const [ours, theirs] = [totalsOf(marines), totalsOf(defenders)];
  let [taken, won, tied, lost] = [0, 0, 0, 0];
  for (let attack = marines; attack < ours.length; attack++) {
    for (let defence = defenders; defence < theirs.length && !routs(defence, attack); defence++) {
      const chance = ours[attack] * theirs[defence];
      if (routs(attack, defence)) taken += chance;
      else if (attack > defence) won += chance;
      else if (attack === defence) tied += chance;
      else lost += chance;
    }
  }
  const later = won * captureChance(marines, defenders - 1) + lost * captureChance(marines - 1, defenders);
  return (taken + later) / (1 - tied);
}

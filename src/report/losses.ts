/** Damage and losses in the same words for the terminal and the page. */
import type { EngagementResult, OutcomeLosses, WeaponDamage } from '../analysis/results.js';

type Fate = Exclude<keyof WeaponDamage, 'weapon'>;

export const FATE_HEADINGS: Record<Fate, string> = {
  told: 'Damage that told',
  stopped: 'Stopped',
  wasted: 'Wasted',
  perFight: 'Damage',
};

export const OUTCOME_WORDS: Record<OutcomeLosses['outcome'], string> = {
  win: 'its wins',
  loss: 'its defeats',
  draw: 'draws',
  timeout: 'timeouts',
};

/** The columns worth showing. A result that an earlier version stored has only the total. */
export function fatesIn({ sides }: EngagementResult): Fate[] {
  const dealt = sides.flatMap(({ damage }) => damage);
  if (dealt.some(({ told }) => told === undefined)) return ['perFight'];
  return dealt.some(({ stopped }) => stopped) ? ['told', 'stopped', 'wasted'] : ['told', 'wasted'];
}

export function fatesNote(fates: Fate[]): string {
  const stopped = fates.includes('stopped') ? 'Stopped damage did not get past shields or armour. ' : '';
  return fates.includes('wasted') ? `${stopped}Wasted damage found nothing left to destroy.` : '';
}

export function hasHit({ perFight, wasted = 0 }: WeaponDamage): boolean {
  return perFight > 0 || wasted > 0;
}

export function byDamageTold(damage: WeaponDamage[]): WeaponDamage[] {
  return damage.toSorted((a, b) => (b.told ?? b.perFight) - (a.told ?? a.perFight));
}

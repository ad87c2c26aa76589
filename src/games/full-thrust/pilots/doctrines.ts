/** How a fleet flies. One pilot serves every doctrine; these are its tastes. */

export interface Doctrine {
  /** The range to make for: the shortest, the longest at nearly full firepower, the best odds, or the longest reach. */
  range: 'point-blank' | 'full-firepower' | 'best-odds' | 'longest';
  /** How much a tenth of the enemy's best firepower weighs against a tenth of its own. */
  caution: number;
  /** What each inch off the wanted range costs, as a share of its best firepower. */
  pull: number;
  /** What having the enemy dead astern costs, beside the arcs that it loses. */
  bowOn: number;
  /** Yardsticks for the other doctrines. They ignore the enemy, but keep to the table. */
  aimless?: 'straight' | 'random';
}

const AIMLESS = { range: 'point-blank', caution: 0, pull: 0, bowOn: 0 } as const;

export const DOCTRINES = new Map<string, Doctrine>([
  // Run in bow first and stay at short range.
  ['close', { range: 'point-blank', caution: 0.85, pull: 0.02, bowOn: 0.15 }],
  // Hold the range at which the fleet best outguns the enemy.
  ['stand-off', { range: 'best-odds', caution: 0.9, pull: 0.04, bowOn: 0 }],
  // Keep the best arcs on the target, and stay out of the enemy's.
  ['broadside', { range: 'full-firepower', caution: 0.9, pull: 0.015, bowOn: 0 }],
  // Keep the bow on, as far off as missiles and guns together allow; once spent, fight with guns.
  ['missile', { range: 'full-firepower', caution: 0.85, pull: 0.02, bowOn: 0.15 }],
  // Keep out of gun range while the fighters do the work.
  ['carrier', { range: 'longest', caution: 2, pull: 0.03, bowOn: 0 }],
  // Hold course and speed until the table ends.
  ['straight', { ...AIMLESS, aimless: 'straight' }],
  // Give any legal order that stays on the table.
  ['random', { ...AIMLESS, aimless: 'random' }],
]);

export const DEFAULT_DOCTRINE = 'close';

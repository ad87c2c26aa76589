/** The threshold check "at current level", which several house rules call for. */
import { Ship, state, type ShipAt } from '../../resolver/state.js';
import { NEW_ISRAEL, type WholeRule } from '../rule.js';
import { perPlan } from '../../resolver/per-plan.js';

const ID = 'current-level';
const FROM_FIRST_THRESHOLD = 'from-first-threshold';
/** No die rolls this. */
export const NO_CHECK = 7;

/** Holds an entry while the switch is on. Like any hook, it is emptied when the next plan is loaded. */
const spared = perPlan<true>();

/** The least roll that fails the check, or NO_CHECK. */
export function currentLevel(ship: ShipAt): number {
  const rows = state[ship + Ship.RowsLost];
  return spared.length === 0 ? Math.max(4, 6 - rows) : NO_CHECK - rows;
}

export const currentLevelRule: WholeRule = {
  id: ID,
  title: 'Checks at current level',
  kind: 'basic',
  source: { document: NEW_ISRAEL, heading: 'Redlined Engines' },
  summary:
    'A check at current level fails on a 6 while the first hull row stands, on 5+ in the second row, and on 4+ after that.',
  cost: 'None.',
  reading: 'The level is that of the row now taking damage. Such checks are made even with `thresholds` off.',
  switches: {
    [FROM_FIRST_THRESHOLD]:
      'The level is that of the last row lost: no check until the first threshold, then 6, 5+ and 4+.',
  },
  inPlay: (plan) => plan.readings[ID]?.includes(FROM_FIRST_THRESHOLD) ?? false,
  install: () => void spared.push(true),
};

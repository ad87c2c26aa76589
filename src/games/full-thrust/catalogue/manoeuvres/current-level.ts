/** The threshold check "at current level", which several house rules call for. */
import { hook } from '../../resolver/hooks.js';
import { Ship, state } from '../../resolver/state.js';
import { NEW_ISRAEL, type Rule } from '../rule.js';

const ID = 'current-level';
const FROM_FIRST_THRESHOLD = 'from-first-threshold';
/** No die rolls this. */
export const NO_CHECK = 7;

/** Holds an entry while the switch is on. Like any hook, it is emptied when the next plan is loaded. */
const spared = hook<true>();

/** The least roll that fails the check, or NO_CHECK. */
export function currentLevel(ship: number): number {
  const rows = state[ship + Ship.RowsLost];
  return rows === 0 && spared.length === 0 ? 6 : NO_CHECK - rows;
}

export const currentLevelRule: Rule = {
  id: ID,
  title: 'Checks at current level',
  kind: 'basic',
  source: { document: NEW_ISRAEL, heading: 'Redlined Engines' },
  summary:
    'A check at current level repeats the last threshold check: it fails on a 6 after one hull row is lost, 5+ after two and 4+ after three.',
  cost: 'None.',
  reading: 'It also fails on a 6 while the first hull row stands.',
  switches: { [FROM_FIRST_THRESHOLD]: 'There is no check until the first hull row is lost.' },
  inPlay: (plan) => plan.readings[ID]?.includes(FROM_FIRST_THRESHOLD) ?? false,
  install: () => void spared.push(true),
};

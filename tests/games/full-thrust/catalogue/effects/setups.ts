/** One ship with a gun that has these effects, or one with such a defence. */
import { fireShip } from '../../../../../src/games/full-thrust/pilots/turn.js';
import { beginTurn, endTurn } from '../../../../../src/games/full-thrust/resolver/turn.js';
import { design, rolling } from '../../table.js';

export const QUIET = { 'damage-control': false, thresholds: false };
const gun = (effects, changes = {}) => ({
  mass: 1,
  cost: 1,
  damage: 1,
  bands: [{ to: 18, hit: 4 }],
  effects,
  ...changes,
});
export const armed = (effects, setup = {}, changes = {}) => ({
  weapons: { gun: gun(effects, changes) },
  a: design([{ type: 'gun' }]),
  rules: QUIET,
  ...setup,
});
export const warded = (effects, setup = {}) => ({
  defences: { ward: { mass: 1, cost: 1, effects } },
  a: design([{ type: 'beam', class: 1 }]),
  b: design([{ type: 'ward' }, { type: 'beam', class: 1 }]),
  rules: QUIET,
  ...setup,
});
export const fire = (ship, ...dice) => rolling(dice, () => fireShip(ship));
export const nextTurn = (...dice) => rolling(dice, () => (endTurn(), beginTurn()));

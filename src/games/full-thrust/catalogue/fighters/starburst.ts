/** Burning all that a group has left on one attack. */
import { note, tracing } from '../../../../core/trace.js';
import { compileVolley } from '../../compile/weapons.js';
import { nameOf, plural } from '../../resolver/narration.js';
import { setting, settings } from '../../resolver/per-plan.js';
import { Piece } from '../../resolver/pieces.js';
import { Fight, Inch, state, type PieceAt } from '../../resolver/state.js';
import { countUse, listedUseOf, ruleNumber, Use } from '../../resolver/uses.js';
import { damageIn, rollDice } from '../../resolver/volley.js';
import { BEAM_FACES } from '../../weapons/weapon.js';
import type { Mechanics } from '../rule.js';
import { killVolley } from './dice.js';
import { Group, loseFighters } from './group.js';

export const STARBURST = ruleNumber('starburst-attack');
const LEAST_ENDURANCE = 3;
const MOVE_AFTER = 12 * Inch.Units;
/** The volley of one PDS die. */
const BURN_OUT = setting();

export function starbursting(group: PieceAt): boolean {
  return state[group + Group.StarburstTurn] === state[Fight.Turn];
}

/** Before point defence is assigned. Returns whether the rules allow it. */
export function declareStarburst(group: PieceAt): boolean {
  const ship = state[group + Piece.Ship];
  if (listedUseOf(STARBURST, ship) === Use.Never || state[group + Piece.Target] === 0) return false;
  if (state[group + Group.Endurance] < LEAST_ENDURANCE || starbursting(group)) return false;
  state[group + Group.StarburstTurn] = state[Fight.Turn];
  state[group + Piece.Harm] *= 2;
  countUse(STARBURST, ship);
  if (tracing()) note(`${nameOf(group)} declares a starburst attack.`);
  return true;
}

/** Both follow the one endurance that the turn's fighting has cost. */
export function abandonStarburst(group: PieceAt): void {
  state[group + Group.Endurance] -= LEAST_ENDURANCE - 1;
}

export function finishStarburst(group: PieceAt): void {
  state[group + Group.Endurance] = 0;
  state[group + Group.Move] = Math.min(MOVE_AFTER, state[group + Group.Move]);
  const losses = damageIn(rollDice(settings[BURN_OUT], 1, 0));
  if (tracing()) note(`The starburst burns out ${plural(losses, 'fighter')}.`);
  loseFighters(group, losses);
}

export const starburst: Mechanics = {
  install(build) {
    settings[BURN_OUT] = compileVolley(build, killVolley(BEAM_FACES, build.plan.switches.rerolls), 0);
  },
};

/** A whole fight: the resolver's steps, with the pilots choosing between them. */
import type { Outcome } from '../../../core/tally.js';
import { playTurns } from '../../kit/fight.js';
import { playExpertTurn } from '../pilots/expert/turn.js';
import { Skill } from '../pilots/skill.js';
import { bestSkill, playTurn } from '../pilots/turn.js';
import { Side, Sides, state } from '../resolver/state.js';
import { beginFight, fightGoesOn } from '../resolver/turn.js';
import { decide } from '../resolver/victory.js';

const shipsLeft = (): number => state[Sides.First + Side.Ships] + state[Sides.Second + Side.Ships];

export function fight(): Outcome {
  beginFight();
  if (bestSkill() === Skill.Expert) playTurns(playExpertTurn, shipsLeft, fightGoesOn);
  else playTurns(playTurn, shipsLeft, fightGoesOn);
  return decide();
}

/** The fight as an expert imagines it: with nothing that a player could not see, and with dice of its own. */
import { pilotPick, startPlayout } from '../../../../core/dice.js';
import { integers } from '../../../../core/memory.js';
import { beginPlayouts, endPlayouts } from '../../resolver/saving.js';
import { Ship, Side, state, type SideAt } from '../../resolver/state.js';
import { steadying } from '../../resolver/steadying.js';
import { FleetNote, Note } from '../regular/notes.js';
import { Skill } from '../skill.js';
import { likeliestHabit, suppose } from './habits.js';

export const enum Mind {
  Side,
  /** With a sample's number, this gives a playout's dice. */
  Key,
  Size,
}
export const mind = integers(Mind.Size);

/** Sets the real fight aside, and forgets what the side cannot see. */
export function beginImagining(side: SideAt): void {
  mind[Mind.Side] = side;
  mind[Mind.Key] = pilotPick(1 << 29);
  beginPlayouts();
  steadying.on = true;
  const enemy = state[side + Side.Enemy];
  const fleet = state[enemy + Side.Notes];
  state[side + Side.Skill] = Skill.Regular;
  state[enemy + Side.Overruled] = state[fleet + FleetNote.Focus] = 0;
  for (let ship = state[enemy + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next])
    if (state[ship + Note.Squadron] !== 0) state[ship + Note.Squadron] = fleet;
  suppose(enemy, likeliestHabit(enemy));
}

export function endImagining(): void {
  steadying.on = false;
  endPlayouts();
}

/** Starts the dice for one stage of a sample, so that every choice meets the same luck there. */
export function imagineDice(sample: number, stage: number): void {
  startPlayout(mind[Mind.Key] + stage, sample);
}

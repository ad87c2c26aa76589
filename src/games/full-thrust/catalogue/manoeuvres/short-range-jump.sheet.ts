import { NEW_ISRAEL, type Sheet } from '../rule.js';

export const shortRangeJump: Sheet = {
  title: 'Short-range jump',
  source: { document: NEW_ISRAEL, heading: 'Short-range Jump' },
  summary:
    'A ship with an FTL drive jumps up to 10" for each point of thrust. It lands off the mark by half a die of inches for each point used, less 2" with enhanced sensors or 4" with superior ones.',
  cinematicOnly: 'it goes along a ship’s course, and does not say whether that is its facing or its drift',
  cost: 'No fire that turn, and no change of speed in the turn before or after. The FTL and main drives each make a check, and the FTL drive is off line for the rest of the fight.',
  reading:
    'The jump goes along the ship’s course and takes the place of its move. Launches and point defence count as fire. The checks are at current level, and the error’s direction is a twelve-sided die. A ship may jump in the first turn.',
  policy:
    'When it gains by closing with an enemy of over twice its reach, or the new position is worth well over a turn’s fire. Never where an error could take it near the table’s edge.',
  gaps: 'Pilots do not coast on purpose to prepare a jump.',
  trial: { design: { ftl: true } },
};

import { NEW_ISRAEL, type Sheet } from '../rule.js';

export const redlinedEngines: Sheet = {
  title: 'Redlined engines',
  source: { document: NEW_ISRAEL, heading: 'Redlined Engines' },
  summary: 'A ship has a third more thrust for one turn, rounded down.',
  cost: 'The main drive makes a check at current level before the ship moves.',
  reading:
    '33% is a third, so thrust 3 becomes 4. The turning allowance, or under vector movement the thrusters, follows the new thrust. If the drive fails and the order is now beyond it, the ship holds course and speed.',
  policy: 'When the better position outweighs the chance of a damaged drive.',
};

import { NEW_ISRAEL, type Sheet } from '../rule.js';

export const gravBackfire: Sheet = {
  title: 'Grav backfire',
  source: { document: NEW_ISRAEL, heading: 'Grav Backfire' },
  summary:
    'In place of an order, a ship blasts its aft arc before anyone moves. For every 5 mass of drive, three zones reach 1", 2" and 3", and the nearest does 2 dice of damage, the next half and the last a quarter. Screens do not help, armour goes first, and fighters and missiles there are destroyed. The 1" wake of its move does the last zone’s dice to ships that cross it, and as many point defence dice to ordnance; fighters spend 1 endurance or are destroyed.',
  cinematicOnly: 'its wake lies astern along the ship’s move, and under vector a ship need not move bow first',
  cost: 'One hit on the main drive, and a check on every system at one worse than current level. A damaged drive has half the effect, and destroys the ship if it fails that check. Advanced drives cannot backfire.',
  reading:
    'Reaches and dice are worked out from the whole mass of the drive, and then rounded down. Half effect halves both. Friends are hurt too. The wedge destroys ordnance of every kind; the wake spares a marker that point defence cannot stop. The ship holds course and speed.',
  policy:
    'When the harm to enemies in the wedge, less that to friends, outweighs its own losses. Under `always`, whenever the wedge hurts the enemy more than friends.',
  gaps: 'Pilots do not steer to set a backfire up, or to avoid one.',
};

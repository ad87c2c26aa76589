/** What a fleet may let its fighters do, free. */
import { NEW_ISRAEL, type Sheet } from '../rule.js';

export const feint: Sheet = {
  title: 'Breakoff or feint',
  source: { document: NEW_ISRAEL, heading: 'Breakoff/Feint' },
  summary:
    'A group may break off once fire has been assigned to it. It spends its endurance and does not fire. Point defence and fighters take 1 off their dice against it and lose their rerolls, and scatterguns take 2 off.',
  cost: 'Free.',
  reading: 'A feint ends a dogfight with no free round. Spare kills never pass to another group, feinting or not.',
  policy:
    'Against a ship: when the feint should save more fighters than would have lived to fire, another group is pressing home on that ship, and the next strike should outnumber its point defence. In a dogfight: when it saves more than its own fire is worth.',
  gaps: 'Interceptor pods are not modelled.',
  trial: { carrying: [{ type: 'standard-fighter' }], enemyCarries: [{ type: 'interceptor-fighter' }] },
};

export const starburstAttack: Sheet = {
  title: 'Starburst attack',
  source: { document: NEW_ISRAEL, heading: 'Starburst Attack' },
  summary:
    'Before point defence is assigned, a group with 3 or more endurance may burn it all to double its firepower. One PDS die then says how many fighters burn out, and the group moves only 12". If it feints instead, it burns 3.',
  cost: 'Free.',
  reading:
    'Each fighter rolls two dice, torpedo fighters too. Toughness is no help against burning out. Rearming restores the move.',
  policy:
    'When no later attack should get through. Against the last enemy ship, also when it should finish it or outweighs the later attacks; and always with torpedoes.',
  gaps: 'It is used only against ships.',
  trial: { carrying: [{ type: 'standard-fighter' }] },
};

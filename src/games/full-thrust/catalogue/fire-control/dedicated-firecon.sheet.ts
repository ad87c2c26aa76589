import { NEW_ISRAEL, type Sheet } from '../rule.js';

export const dedicatedFirecon: Sheet = {
  title: 'Dedicated firecon',
  source: { document: NEW_ISRAEL, heading: 'Dedicated FireCon' },
  summary:
    'A firecon that serves one weapon alone lengthens its range bands by a quarter or adds 1 to its rolls. Each further firecon adds 1.',
  cost: 'Free, but it takes firecons.',
  reading:
    'The choice is made when targets are declared. The source asks only that the firecon serve a single weapon, so a weapon that is alone on its firecon gains at no cost. A torpedo or needle beam needs a firecon of its own anyway, so it gains only from further ones. Bonuses stop at +4.',
  trial: { carrying: [{ type: 'beam', class: 3, arcs: 3 }] },
  policy:
    'Once targets are chosen, each spare firecon goes where it adds most expected damage, as range or as +1. A weapon takes over a shared firecon only if it then does more than all its sharers did; under `always`, one does so whenever no firecon is spare.',
  gaps: 'Pilots choose their range by their weapons’ usual bands. The Targeting Lidar is never defined.',
};

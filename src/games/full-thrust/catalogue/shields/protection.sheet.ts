import { INVENTIONS, type Sheet } from '../rule.js';

export const protection: Sheet = {
  title: 'Saves, damage reduction and boxes',
  source: { document: INVENTIONS, heading: 'Defences' },
  summary:
    'What a scenario’s own `defences` do while they work. Each `save` rolls a die for each hit, or each beam die that scores, until one stops it. Each `reduce` then comes off the hit. `boxes` absorb what is left before armour does, and `regrows` brings boxes back at the end of the turn.',
  cost: 'As the scenario gives it.',
  reading:
    'They act after screens, and on reroll dice too. Nannites, EMP, a needle’s cut and a ship’s harm to itself pass them.',
  policy: 'A regular’s gunners allow for them when they choose targets and share out their fire.',
  gaps: 'Pilots choose their range, and aim ordnance and fighters, as if the enemy had none.',
};

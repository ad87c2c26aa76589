import { NEW_ISRAEL, type Sheet } from '../rule.js';
import { MASS_PER_DIE } from './corkscrew.js';

export const corkscrew: Sheet = {
  title: 'Corkscrew',
  source: { document: NEW_ISRAEL, heading: 'Corkscrew' },
  summary:
    'For one turn the ship’s port and starboard guns and salvo launchers bear to either side, all its guns are at -1, and one missile fewer locks on from each salvo that it launches. It ends the turn rolled on an odd die.',
  cinematicOnly: 'its stress goes by the points of a cinematic turn',
  cost: `3 thrust. Each point that it turns does it a beam die of damage for every ${MASS_PER_DIE} mass.`,
  reading: `Both penalties fall on the ship’s own fire, as the Weapon/Defence Archive’s fuller wording of the rule says. The thrust does not come out of the turning allowance. Part of ${MASS_PER_DIE} mass counts as a whole. Only a damage shield lessens the stress.`,
  policy:
    'When bringing both broadsides to bear, with any fire that a switch lets it dodge, outweighs its penalties and any stress.',
  switches: {
    'two-missiles': 'Each salvo loses two missiles.',
    incoming: 'Both penalties fall on the guns, fighters and salvos that attack the ship, and neither on its own fire.',
    'incoming-salvos': 'Salvos that attack the ship lose the missile, in place of its own. Its own guns keep the -1.',
  },
  gaps: 'The -1 does not apply to point defence. Ordnance other than salvos makes no roll to hit, and is not affected.',
  trial: {
    carrying: [
      { type: 'pulse-torpedo', arcs: ['FS', 'AS'] },
      { type: 'pulse-torpedo', arcs: ['AP', 'FP'] },
    ],
  },
};

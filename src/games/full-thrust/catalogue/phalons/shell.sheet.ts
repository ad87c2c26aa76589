import { BASE_GAME, type Sheet } from '../rule.js';

export const shell: Sheet = {
  title: 'Shell',
  source: { document: BASE_GAME, heading: 'Fleet Book 2' },
  summary:
    'One box of Phalon armour in an outer layer. The design’s `armour` is layer 1, the innermost. Damage takes the outermost layer first. Rerolls, and the half of a torpedo or missile that passes armour, start on the next layer in. A K-gun hit takes one box from each layer, and the rest goes to the hull.',
  cost: 'Mass 1 a box, at 2 points times its layer’s number.',
  reading:
    'A layer counts while it has a box left, and the outermost is settled as each attack begins. Needle beams, and anything else that ignores armour, pass every layer. Armour that regrows fills the innermost layer first.',
  gaps: 'A reroll of a reroll starts on the same layer as the first, as in Project Continuum; Fleet Book 2 takes it one layer deeper. Nannites and a ship’s harm to itself treat the layers as one.',
  onRequest: true,
  trial: { design: { armour: 4 } },
  system: {
    keys: { layer: { whole: [2, 8], default: 2, about: 'its layer, counted from the hull' } },
    fit({ options }) {
      const layer = Number(options.layer);
      const name = `layer-${layer} shell`;
      return { name, mass: 1, points: 2 * layer, armourLayer: layer, fixedSize: 'armour', boxes: [] };
    },
  },
};

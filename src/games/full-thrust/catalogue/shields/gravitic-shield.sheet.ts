import { screenMass } from '../fitting.js';
import { NEW_ISRAEL, type Sheet } from '../rule.js';
import { MOST_LEVEL } from './gravitic-shield.js';

export const graviticShield: Sheet = {
  title: 'Gravitic shield',
  source: { document: NEW_ISRAEL, heading: 'Gravitic Shields' },
  summary:
    'While it is up, each level takes 2 off every die of torpedo, missile or particle damage, and fighters and EMP warheads treat it as screens. The ship cannot fire such weapons itself that turn.',
  cost: 'As screens: level 1 is 5% of mass and at least 3, and level 2 is 10% and at least 6. 3 points per mass.',
  reading:
    'It is raised or lowered with the turn’s orders. Each level is a generator. Beams are neither blocked nor banned. A nuke torpedo is a torpedo: it is both lessened and banned. Other shock waves, such as a MAD generator’s, are neither. Nannites and a needle warhead’s roll for a system are not lessened. Where it counts as screens it does not add to them, and torpedo fighters ignore it as they do screens. A fixed-damage hit counts as one die, and so does a whole volley of stutter shots or submunitions.',
  policy:
    'It is up if the ship has no torpedoes or missiles left, or if it should stop half as much again as they should do this turn. Under `halved-thrust`, it is up while it would stop about a twelfth of the ship’s hull a turn at 12".',
  switches: {
    'halved-thrust': 'In a moving fight, the shield halves the ship’s thrust and bans no weapon.',
    'passes-emp': 'An EMP missile is a weapon that screens affect, so the shield does nothing against it.',
  },
  gaps: 'Gunners do not allow for it when they choose a target.',
  trial: { once: true },
  system: {
    pooled: true,
    keys: {
      level: { whole: [1, MOST_LEVEL], default: 1, about: 'its level' },
      cut: { whole: [1, 20], default: 2, about: 'what each level takes off a die of damage' },
    },
    fit({ count, options }, context) {
      const generators = count * Number(options.level);
      const mass = screenMass(context.mass, generators);
      const boxes = Array.from({ length: generators }, () => ({}));
      return { name: 'gravitic shield generator', mass, points: 3 * mass, worth: 15, data: options, boxes };
    },
  },
};

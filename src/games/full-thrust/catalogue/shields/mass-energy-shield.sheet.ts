import { Mistake } from '../../../../core/problems.js';
import type { Value } from '../../plan.js';
import { adjacent, arcNames, countArcs, readArcs } from '../../weapons/arcs.js';
import { percentOf } from '../fitting.js';
import { NEW_ISRAEL, type Sheet } from '../rule.js';
import { ID, NAME } from './mass-energy-shield.js';

const MOST_EMITTERS = 12;
/** By the number of arcs covered. */
const EMITTER_MASS = new Map([
  [1, 1],
  [3, 2],
  [6, 3],
]);

function readEmitters(given: Value): number[] {
  const example = 'List each emitter’s arcs, such as [all], [F, A] or [[FP, F, FS], [AS, A, AP]].';
  if (!Array.isArray(given) || given.length === 0 || given.length > MOST_EMITTERS)
    throw new Mistake(`A ${NAME} needs a list of 1 to ${MOST_EMITTERS} emitters.`, example, ['emitters']);
  return given.map((value, index) => {
    let arcs: number;
    try {
      arcs = readArcs(value);
    } catch (error) {
      throw error instanceof Mistake ? new Mistake(error.message, example, ['emitters', index]) : error;
    }
    if (EMITTER_MASS.has(countArcs(arcs)) && adjacent(arcs)) return arcs;
    throw new Mistake('An emitter covers one arc, three adjacent arcs or all six.', example, ['emitters', index]);
  });
}

export const massEnergyShield: Sheet = {
  title: 'Mass/energy shield',
  source: { document: NEW_ISRAEL, heading: 'Mass/Energy Shields' },
  summary:
    'Through the arcs of its working emitters it is a screen against beams, and takes its level off other damage. An emitter takes a check whenever one weapon does more than the level through it.',
  cost: 'Generators: 5% of mass for each level. Emitters: mass 1 for one arc, 2 for three and 3 for all six. 3 points per mass.',
  reading:
    'Each level is a generator. The level comes off once for each weapon, salvo or blast. It is a screen to fighters too. It does not add to screens: the better counts, up to level 2. Emitters are checked at the end of the attack, and where two overlap the one listed first takes the strain.',
  switches: { 'per-hit': 'The level comes off each hit of a volley or salvo.' },
  standIns: ['A mass/energy shield costs 3 points per mass: the source gives no cost.'],
  gaps: 'Pilots do not turn a working emitter toward the enemy, and plan their range as if the enemy had no such shield.',
  trial: { once: true, line: { type: ID, emitters: ['all', 'all'] } },
  system: {
    pooled: true,
    keys: {
      level: { whole: [1, 6], default: 1, about: 'its level' },
      emitters: { free: true, default: ['all'], about: 'a list of each emitter’s arcs: one, three adjacent, or all' },
    },
    fit({ count, options }, context) {
      if (count > 1) throw new Mistake(`A ship has one ${NAME}.`, 'Raise its "level", or list more "emitters".');
      const level = Number(options.level);
      const emitters = readEmitters(options.emitters);
      const mass = emitters.reduce(
        (sum, arcs) => sum + EMITTER_MASS.get(countArcs(arcs))!,
        percentOf(context.mass, 5 * level),
      );
      const boxes = [
        ...Array.from({ length: level }, () => ({ name: 'mass/energy generator' })),
        ...emitters.map((arcs) => ({
          name: `${countArcs(arcs) === 6 ? 'all-round' : arcNames(arcs).join('/')} shield emitter`,
          arcs,
          data: { emitter: true },
        })),
      ];
      return { name: NAME, mass, points: 3 * mass, worth: 15, boxes };
    },
  },
};

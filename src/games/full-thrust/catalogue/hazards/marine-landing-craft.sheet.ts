import { Mistake } from '../../../../core/problems.js';
import { NEW_RULES, type Sheet } from '../rule.js';
import { BOXES_PER_DIE, captureChance, defenceDice, routs } from './firefights.js';

const MASS = 5;
const dice = { whole: [1, 20], default: 10, about: 'the dice that the marines start with' } as const;

export const marineLandingCraftSheet: Sheet = {
  title: 'Marine landing craft',
  source: { document: NEW_RULES, heading: 'Marine Landing Crafts' },
  summary: `Makes its ship a landing craft, which docks by ending its move within 2" of an enemy and cannot then be fired on. Each turn before firing, its 10 dice meet one die for every ${BOXES_PER_DIE} hull boxes left. The lower total loses a die, and a total that is doubled is wiped out.`,
  cost: `Mass ${MASS}, ${3 * MASS} points. One to a ship.`,
  reading:
    '"Doubles" means at least twice, and a tie changes nothing. The defender’s dice round down and are fixed on docking, for each craft by itself. A craft ordered to board may dock with any enemy in reach; it then rides with that ship and does not fire. A captured ship counts as lost, and the marines who are left may board another. A craft whose marines are wiped out is lost. Marines make no threshold check.',
  policy:
    'It chases the ship with the most to win for the distance, by the exact chance of capture, and boards only when that outweighs the risk to itself. A novice goes by mass. A regular goes by what is left of the ship’s worth, and thinks less of one that is already boarded. With no such ship, an unarmed craft keeps its distance. Under `always` it boards the nearest.',
  standIns: [
    `The source gives a landing craft no figures. Ours has mass 10, thrust 4 and 3 hull boxes, and its marines take mass ${MASS} and cost ${3 * MASS} points.`,
  ],
  gaps: 'A captured ship does not change sides. Enemy gunners treat a landing craft as any other armed ship of its size.',
  trial: { craft: { design: { mass: 10, hull: 3, thrust: 4, firecons: 0 }, mounts: 1, paidFor: true } },
  system: {
    keys: { dice, reach: { decimal: [0, 48], default: 2, about: 'inches within which it can dock' } },
    pooled: true,
    fit({ count, options }) {
      if (count > 1)
        throw new Mistake('A ship can be only one landing craft.', 'Fit it once, and field more ships.', ['count']);
      return { name: 'marines', mass: MASS, points: 3 * MASS, worth: 3 * MASS, data: options };
    },
  },
  measures: {
    'capture-chance': {
      keys: { boxes: { whole: [1, 5000], about: 'the hull boxes that the ship has left' }, dice },
      value: (query) => captureChance(Number(query.dice), defenceDice(Number(query.boxes))),
    },
    'marines-take-ship': {
      keys: {
        marines: { whole: [1, 10000], about: 'the marines’ total' },
        defenders: { whole: [0, 10000], about: 'the defenders’ total' },
      },
      value: ({ marines, defenders }) => Number(routs(Number(marines), Number(defenders))),
    },
  },
  checkPlan({ sides }) {
    for (const { design } of sides.flatMap(({ ships }) => ships)) {
      if (design.systems.filter(({ rules }) => rules[0] === 'marine-landing-craft').length > 1)
        throw new Mistake(`"${design.name}" is fitted as a landing craft twice.`, 'Keep one of the lines.');
    }
  },
};

import { Mistake } from '../../../../core/problems.js';
import { Arc } from '../../weapons/arcs.js';
import { NEW_RULES, type Fitting, type Keys, type Sheet } from '../rule.js';
import { PAIR, resultOf, warheadOf, type TorpedoData } from './torpedo-flight.js';

const TORPEDO_KEYS: Keys = {
  damage: { whole: [1, 1000], default: 18, about: 'what a hit does' },
  range: { whole: [1, 90], default: 36, about: 'how near a lock may begin' },
  'lock-turns': { whole: [1, 20], default: 3, about: 'the turns that a lock takes' },
  'capital-mass': { whole: [0, 5000], default: 90, about: 'it locks only on ships of more mass than this' },
  speed: { whole: [1, 36], default: 3, about: 'its speed at launch' },
};

/** The chance that one ship's dice destroy a torpedo. */
export function chanceToDestroy(dice: number, damaged: boolean): number {
  const after = (left: number, fives: number, sixes: number, memo: Map<string, number>): number => {
    if (left === 0) return Number(resultOf(fives, sixes) + Number(damaged) >= 2);
    const key = `${left} ${fives} ${sixes}`;
    if (!memo.has(key)) {
      const five = after(left - 1, Math.min(PAIR, fives + 1), sixes, memo);
      const six = after(left - 1, fives, Math.min(PAIR, sixes + 1), memo);
      memo.set(key, (4 * after(left - 1, fives, sixes, memo) + five + six) / 6);
    }
    return memo.get(key)!;
  };
  return after(dice, 0, 0, new Map());
}

/** What a torpedo adds to its fitting, whoever carries it. Pilots count it as a threat within `reach`. */
function armedWith(data: TorpedoData, reach: number): Partial<Fitting> {
  return {
    menace: { bands: [{ to: reach, mean: data.damage / (2 * data['lock-turns'] + 2) }], limited: true },
    strike: warheadOf(data),
    oddsNote: 'if it holds its lock and is not shot down',
    data,
  };
}

export const torpedoMSheet: Sheet = {
  title: 'Torpedo/M',
  source: { document: NEW_RULES, heading: 'Torpedo/M Variant' },
  summary:
    'One shot, at a capital ship. A firecon locks on for three turns, from within 36", and the target must stay in the fore arc until the hit. The torpedo starts at speed 3 with thrust 1, and does 18 on coming within 6". Each ship within 6" may fire its PDS and class-1 beams: two 6s destroy it, and two 5s damage it, or destroy it if damaged.',
  cost: 'Mass 4, 12 points.',
  reading:
    'A capital ship has mass over 90. The lock is checked after movement, and one firecon serves all of a ship’s torpedoes. Without a lock a torpedo coasts, harmless, until a new one is made. Ships fire one at a time, each rolling its dice together for one result; the target rolls last, with PDS alone. An S6 torpedo that is set to intercept counts as a PDS in its arcs, and a weapon under a long-range defence firecon as a class-1 beam. K-guns, scatterguns and fighters cannot fire at it. Half of the damage passes armour.',
  policy:
    'Locks when it has a second firecon, or its torpedoes outweigh four turns of its guns. The pilot slows and keeps the target ahead, and launches once locked. A novice locks on the nearest capital ship and launches everything. A regular locks on the one with most to lose beyond what other locks threaten, and while there is another, sends only twice the damage that it has boxes for.',
  switches: {
    'inherits-velocity':
      'The torpedo adds its ship’s velocity to its speed at launch: under vector movement, the part that is along the bow.',
  },
  gaps: 'A ship locks on one target at a time. Targets do not run from torpedoes, and fire at them before other ordnance.',
  system: {
    keys: TORPEDO_KEYS,
    hasArcs: true,
    fit({ arcs = 1 << Arc.F, options }) {
      if (arcs !== 1 << Arc.F)
        throw new Mistake('A Torpedo/M locks only through the fore arc.', 'Write "arcs: [F]".', ['arcs']);
      const data = options as TorpedoData;
      return { name: 'Torpedo/M', mass: 4, points: 12, worth: 12, arcs, ...armedWith(data, data.range) };
    },
  },
  measures: {
    'torpedo-m-interception': {
      keys: {
        dice: { whole: [0, 250], about: 'the PDS and class-1 beams that one ship fires' },
        damaged: { flag: true, about: 'whether the torpedo is already damaged' },
      },
      value: ({ dice, damaged }) => chanceToDestroy(Number(dice), damaged === true),
    },
  },
};

export const torpedoMFighterSheet: Sheet = {
  title: 'Torpedo/M fighter',
  source: { document: NEW_RULES, heading: 'Fighters' },
  summary: 'A bay with one fighter of 6 hit points, which carries one Torpedo/M and must land to load another.',
  cost: 'The bay is mass 9 and 27 points, and the fighter 30 points with its first torpedo. Each reload is mass 4 and 12 points.',
  reading:
    'The fighter is its own firecon, needs the three-turn lock, and must outlive its torpedo. It moves, launches and rearms as other fighters do. Its target’s point defence may fire when it is within 6", and each hit takes one point. Its CPV is 30 more, as for other fighters.',
  policy:
    'Launches if there is a capital ship, locks on from 18", and then darts in to release the torpedo within reach of its target. It chooses that target as a ship with a Torpedo/M does.',
  gaps: 'It makes no secondary move, spends no endurance, and does not feint. It neither shoots at other fighters nor is shot at by them, which flatters it against carriers.',
  system: {
    keys: {
      reloads: { whole: [0, 20], default: 0, about: 'spare torpedoes in the bay' },
      'hit-points': { whole: [1, 60], default: 6, about: 'the hits that destroy the fighter' },
      'fighter-cost': { decimal: [0, 100_000], default: 30, about: 'the points for the fighter' },
      ...TORPEDO_KEYS,
    },
    fit({ options }) {
      const [reloads, points] = [Number(options.reloads), Number(options['fighter-cost'])];
      return {
        name: 'Torpedo/M fighter',
        mass: 9 + 4 * reloads,
        points: 27 + 12 * reloads,
        cpv: 9 + 12 * reloads,
        nonCombat: true,
        carried: { points, cpv: points + 30 },
        worth: 12 * reloads,
        ...armedWith(options as TorpedoData, 60),
      };
    },
  },
  trial: { line: { type: 'torpedo-m-fighter', reloads: 1 } },
};

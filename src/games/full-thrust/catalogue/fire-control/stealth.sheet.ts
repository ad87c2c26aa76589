import { Mistake } from '../../../../core/problems.js';
import { percentOf, screenMass } from '../fitting.js';
import { BASE_GAME, NEW_ISRAEL, type Sheet } from '../rule.js';
import { Halves, HULL, PARTS, SYSTEM } from './stealth.js';

function bandScaleOf(level: number): number {
  return 1 - 1 / PARTS[level * Halves.Level];
}

function onlyOne(count: number, name: string): void {
  if (count > 1) throw new Mistake(`A ship has one ${name}.`, 'Fit it once, and give its "level".');
}

const PLANNING_GAP =
  'Detection is not modelled. Pilots choose their range by the stealth that the enemy starts with, less their own sensors.';

export const stealthHull: Sheet = {
  title: 'Stealth hull',
  source: { document: NEW_ISRAEL, heading: 'Stealth Hull' },
  authorStatus: 'blue',
  summary:
    'Enemy range bands shrink to 3/4 at level 1 and 2/3 at level 2. Fighters and missiles must come within 5" or 4" in place of 6". PDS and ADFC fire from the ship, or to cover it, reaches only as far.',
  cost: '10% of mass for each level, at 3 points per mass.',
  reading:
    'It takes no threshold check. Sensors help only their own ship’s guns. The source cuts PDS and ADFC fire to 5" or 4" without saying whose. No PDS fires at ships here, so the cut falls on the ship’s own PDS, and on ADFC cover with a stealth hull at either end. It may still fire at whatever attacks it, and its class-1 guns and scatterguns defend at 6".',
  switches: {
    degrading:
      'Level 1 is lost with the second hull row. Level 2 drops to 1 with the first row and is lost with the third. It costs 2 points per mass.',
    'full-defence':
      'The cut to PDS and ADFC is only for fire at the ship itself, so its side’s defences keep their 6".',
  },
  gaps: PLANNING_GAP,
  trial: { once: true },
  system: {
    pooled: true,
    keys: { level: { whole: [1, 2], default: 1, about: 'its level' } },
    fit({ count, options }, context) {
      onlyOne(count, 'stealth hull');
      const level = Number(options.level);
      const mass = percentOf(context.mass, 10 * level);
      const points = mass * (context.reads(HULL, 'degrading') ? 2 : 3);
      const data = { halves: level * Halves.Level };
      return {
        name: 'stealth hull',
        mass,
        points,
        worth: 0,
        bandScale: bandScaleOf(level),
        fixedSize: 'part of the hull',
        data,
      };
    },
  },
};

export const stealthSystem: Sheet = {
  title: 'Stealth system',
  source: { document: NEW_ISRAEL, heading: 'Stealth System' },
  summary:
    'As a stealth hull, but it can be knocked out. Level 0.5 shrinks enemy range bands to 4/5, level 1 to 3/4 and level 2 to 2/3.',
  cost: 'The mass of screens of the same level, at 9 points per mass.',
  reading:
    'Each level is a generator, as for screens. It does not add to a stealth hull: the better counts. Level 0.5 cuts the 6" reaches to 5".',
  switches: {
    'three-per-mass': 'It costs 3 points per mass.',
    'to-hit': 'At any level, guns and fighters roll at -1 against the ship, and no range shrinks.',
  },
  gaps: PLANNING_GAP,
  trial: { once: true },
  system: {
    pooled: true,
    keys: { level: { oneOf: [0.5, 1, 2], default: 1, about: 'its level' } },
    fit({ count, options }, context) {
      onlyOne(count, 'stealth system');
      const level = Number(options.level);
      const partial = level < 1;
      const mass = partial ? Math.ceil(screenMass(context.mass, 1) / 2) : screenMass(context.mass, level);
      return {
        name: 'stealth generator',
        mass,
        points: mass * (context.reads(SYSTEM, 'three-per-mass') ? 3 : 9),
        worth: 15,
        bandScale: context.reads(SYSTEM, 'to-hit') ? undefined : bandScaleOf(level),
        data: { halves: partial ? 1 : Halves.Level },
        boxes: Array.from({ length: Math.ceil(level) }, () => ({})),
        standIns: partial ? ['A level 0.5 stealth system has half the mass of level 1, rounded up.'] : [],
      };
    },
  },
};

const GRADES = ['enhanced', 'superior'];

export const sensors: Sheet = {
  title: 'Enhanced and superior sensors',
  source: { document: BASE_GAME, heading: 'Sensors' },
  summary: 'Under the New Israel rules, enhanced sensors take one level off a target’s stealth, and superior two.',
  cost: 'Enhanced: mass 2, 8 points. Superior: mass 4, 16 points. These are a later edition’s prices.',
  reading: '"Special" sensors are superior ones. The best working set counts, for all the ship’s firecons.',
  gaps: 'Scanning gives only information, which pilots already have, so no scan is rolled.',
  trial: { once: true, enemyCarries: [{ type: HULL }] },
  system: {
    keys: { grade: { oneOf: GRADES, default: 'enhanced', about: 'how good they are' } },
    fit({ options }) {
      const grade = GRADES.indexOf(String(options.grade)) + 1;
      return { name: `${GRADES[grade - 1]} sensors`, mass: 2 * grade, points: 8 * grade, worth: 6, data: { grade } };
    },
  },
};

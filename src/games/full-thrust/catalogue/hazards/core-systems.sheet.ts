import { Mistake } from '../../../../core/problems.js';
import { BASE_GAME, NEW_RULES, type Sheet } from '../rule.js';
import { CORE_EXPLODES_ON } from './core-systems.js';

export const coreSystemsSheet: Sheet = {
  title: 'Core systems',
  source: { document: BASE_GAME, heading: 'Core systems' },
  summary:
    'Under the `core-systems` switch every ship has a bridge, life support and a power core, which fail on a roll one higher than other systems. A bridge hit leaves it out of control for 1d6 turns, or for good on a 6. Without life support it is a hulk in 1d6 turns. A damaged core destroys it on 5+ each turn.',
  cost: 'None.',
  reading:
    'Both counts of turns include the turn of the hit. Repairs go first to the core, then the bridge, then life support, and end the effect; a bridge lost on a 6 cannot be repaired. The core rolls at the end of the turn, after repairs. A hulk counts as lost.',
  gaps: 'A crew stays with a damaged core unless its fleet lists `core-ejection`, which covers dumping the core and abandoning ship.',
  trial: { rules: { 'core-systems': true } },
};

function explodedWithin(turns: number): number {
  let holds = 1;
  for (let turn = 0; turn < turns && holds > 0; turn++) holds *= (CORE_EXPLODES_ON - turn - 1) / 6;
  return 1 - holds;
}

export const coreEjectionSheet: Sheet = {
  title: 'Ejecting the core',
  source: { document: NEW_RULES, heading: 'Ejecting Your Core' },
  summary:
    'Each turn a crew with a damaged power core may stay and repair it, abandon ship, or eject it 6" astern. An untended core explodes on 5+, and on one less each turn. An ejected one then does 3d6 to every ship within 6".',
  cost: 'Free. It needs the `core-systems` switch.',
  reading:
    'The choice comes before repairs, and the first roll at the end of that turn. An ejected core lies still; its blast is rolled for each ship, ignores screens and takes armour first. Its ship drifts clear and out of the fight, and counts only its damage as lost. An abandoned ship counts as lost at once, slows by 1 a turn, and harms nobody when it goes up.',
  policy:
    'A crew stays, unless the blast should cost the enemy more than the ship is still worth, or it is the last turn of a fight on points. A fleet’s last ship always stays. Crews score nothing, so abandoning never pays: force it with `always` and the fleet key `damaged-core: abandon`.',
  defaultReading: 'ship-saved',
  switches: { 'counts-as-lost': 'A ship that has ejected its core counts as wholly lost.' },
  gaps: 'The blast does not touch fighters or missiles.',
  trial: { houseRules: ['core-ejection'], rules: { 'core-systems': true } },
  fleetKeys: {
    'damaged-core': {
      oneOf: ['eject', 'abandon'],
      default: 'eject',
      about: 'what a crew does when it gives up on its power core, under core-ejection',
    },
  },
  measures: {
    'core-explosion-chance': {
      keys: { turns: { whole: [0, 1000], about: 'turns since the core was abandoned or ejected' } },
      value: ({ turns }) => explodedWithin(Number(turns)),
    },
  },
  checkPlan(plan) {
    if (!plan.switches['core-systems'])
      throw new Mistake(
        'A fleet lists "core-ejection", but ships have no power core without core systems.',
        'Add "core-systems: true" under "rules".',
      );
  },
};

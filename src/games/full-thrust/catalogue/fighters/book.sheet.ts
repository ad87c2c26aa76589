/** The base game's bay and fighter types. */
import { BASE_GAME, type Sheet } from '../rule.js';
import { bayType } from './bay.sheet.js';
import { BAY } from './group.js';
import { FIGHTER_MEASURES } from './measure.sheet.js';
import { checkOwnTypes } from './types.sheet.js';

const source = { document: BASE_GAME, heading: 'Fighters' };

export const fighterBay: Sheet = {
  title: 'Fighter bay',
  source,
  summary:
    'Holds one group of six fighters, and is empty unless it has `fighters`. A group flies 24" before ships move and may fly 12" more after. It attacks a ship, a group or missiles within 6", and each turn of fighting or secondary move costs one of its 6 endurance. Its carrier holds course and speed to launch or recover it. On landing, a 1 puts it out of the game, a 6 readies it for the next turn, and 2 to 5 for the turn after.',
  cost: 'Mass 9 and 27 points (9 in CPV), and the group on top.',
  reading:
    'A carrier that launches or recovers flies no special manoeuvre and does not evade. Every bay may launch in one turn, and half, rounded up, may recover. A group aboard is lost with its bay; one in flight may land in any free bay of its fleet. Rearming replaces no losses. Groups face where they like. A group that is attacked on its way to a ship either presses on or turns to dogfight, but must turn on a screening group. A type’s bonus also counts on rerolls. Fighters hit a heavy missile or plasma bolt on a 6. Morale is rolled only for attacks on ships. Lost fighters add nothing to a side’s share lost, and a side with no ships has lost.',
  policy:
    'Groups launch as soon as the carrier can safely hold course. A novice’s groups attack the ship that gives most for the least point defence of its own, whatever they lose. A regular’s fly to where the target is expected, and mass on it in the numbers that its boxes call for. They count its escorts’ ADFCs and scatterguns, and hold off while the losses outweigh the damage, the more so if other groups are coming up; but not as the fight or their fleet nears its end, nor under `always`. Groups engage fighters when the exchange is worth more. Groups that cannot hurt ships screen their fleet. Spent groups go home; `auto` holds course for them only if two or more are left and there is time to fly again. Under `never` nothing is launched.',
  gaps: 'The launch rate of Fleet Book 1 (one or two groups a turn) is not offered. Groups do not steer round blasts or terrain, and interceptors do not escort strikes.',
  trial: { line: { type: BAY, fighters: 'standard' } },
  system: bayType(BAY, () => []),
  measures: FIGHTER_MEASURES,
  checkScenario: checkOwnTypes,
};

function bookType(name: string, title: string, summary: string, cost: string, more: Partial<Sheet> = {}): Sheet {
  return {
    title,
    source,
    summary,
    cost: `A bay, and ${cost}.`,
    system: bayType(`${name}-fighter`, () => [name]),
    ...more,
  };
}

export const standard = bookType(
  'standard',
  'Standard fighters',
  'Each fighter rolls a beam die against a ship or in a dogfight. It kills a salvo missile on a 5 or 6, and a further 6 costs a fighter.',
  '18 points for the group (48 in CPV)',
);
export const interceptor = bookType(
  'interceptor',
  'Interceptors',
  'They add 1 to each die in a dogfight, and cannot attack ships.',
  '18 points for the group (48 in CPV)',
);
export const attack = bookType(
  'attack',
  'Attack fighters',
  'They add 1 to each die against ships, kill only on a 6 in a dogfight, and cannot stop missiles.',
  '24 points for the group (54 in CPV)',
);
export const torpedo = bookType(
  'torpedo',
  'Torpedo fighters',
  'One attack on a ship, in which each die of 4 or more does its own value, past screens and half past armour. They dogfight as attack fighters.',
  '36 points for the group (66 in CPV)',
  { reading: 'Rearming reloads the torpedoes.' },
);
export const fast = bookType(
  'fast',
  'Fast fighters',
  'An add-on: the main move is 36".',
  '6 points more than the group’s type',
);
export const longRange = bookType(
  'long-range',
  'Long-range fighters',
  'An add-on: the group has 9 endurance.',
  '6 points more than the group’s type (18 in CPV)',
);
export const heavy = bookType(
  'heavy',
  'Heavy fighters',
  'An add-on: the group counts as having screen 1 against point defence and fighters.',
  '12 points more than the group’s type',
);

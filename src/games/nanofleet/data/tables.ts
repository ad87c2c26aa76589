/** Figures from Mike Rayhawk's BrikWars, and the stand-ins for those that could not be found. A scenario overrides any. */
import type { StandIn } from '../../../core/game.js';
import {
  CLASSES,
  shipSchema,
  squadSchema,
  type Design,
  type Figures,
  type ShipClass,
  type Weapon,
} from '../input/schema.js';

type Row = [
  id: string,
  tl: number,
  cost: number,
  range: number,
  ur: number,
  damage: string,
  edition: number,
  slows?: number,
];

const HAND_WEAPONS: Row[] = [
  ['pirate-pistol', 3, 3, 8, 4, '1d6', 2000],
  ['revolver', 4, 3, 10, 3, '1d6', 2000],
  ['machine-pistol', 4, 4, 10, 2, '1d6', 2000],
  ['gyro-pistol', 5, 2, 12, 2, '1d6', 2000],
  ['impact-pistol', 5, 3, 10, 3, '1d6+2', 2000],
  ['siege-pistol', 5, 4, 15, 4, '1d10', 2000],
  ['pirate-rifle', 3, 5, 12, 5, '1d6', 1998],
  ['shotgun', 4, 5, 14, 3, '1d6+1', 1998],
  ['gyro-rifle', 5, 5, 20, 3, '1d6+3', 1998],
  ['impact-rifle', 5, 6, 18, 4, '1d6+5', 1998],
  ['assault-rifle', 5, 8, 20, 5, '2d6+2', 1998, 1],
  ['hand-weapon', 0, 2, 0, 2, '1d6', 2010],
  ['heavy-weapon', 1, 3, 0, 3, '1d6+2', 2010],
  ['two-handed-weapon', 2, 4, 0, 4, '2d6', 2010, 1],
  ['short-ranged-weapon', 1, 3, 6, 3, '1d6', 2010],
  ['long-ranged-weapon', 2, 5, 10, 3, '1d6+1', 2010],
];

export const WEAPONS = new Map<string, Weapon & { edition: number }>([
  ...HAND_WEAPONS.map(([id, tl, cost, range, ur, damage, edition, slows = 0]) => {
    return [id, { tl, cost, range, ur, damage, edition, 'move-penalty': slows, size: 0, 'skill-bonus': 0 }] as const;
  }),
  ...[1, 2, 3, 4, 5].map((size) => {
    const gun = { tl: 0, cost: 3 * size, range: 4 * size + 2, ur: size + 2, damage: `${size}d6`, edition: 2010 };
    return [`ship-gun-${size}`, { ...gun, 'move-penalty': 0, size, 'skill-bonus': size - 1 }] as const;
  }),
]);

/** The 2000 land chart's five rows, lent to the five classes of ship. */
export const CLASS_ROWS: ShipClass[] = ['1d10+4', '2d10+4', '3d10+4', '4d10+4', '4d10+8'].map((armour, index) => ({
  speed: 16 - 2 * index,
  acceleration: 8 - index,
  armour,
  hits: index + 1,
  cost: 10 * (index + 1),
}));

/** All are stand-ins. */
export const MEETING = { range: 36, 'range-spread': 24, spacing: 4, depth: 6, turns: 50 };
export const TABLE = { length: 72, width: 48 };

export const FIXED_ARC = 45;
export const RESPONSE_DELAYS = [0, 0, 1, 2, 3];

/** The first three are the source's, and the rest are stand-ins. */
export const FIGURES: Figures = {
  'leadership-cost': 1,
  'initiative-cost': 3,
  'commando-cost': 1,
  'mounting-cost': 1,
  'radio-cost': 1,
  'radio-tl': 4,
  'response-cost': 0.1,
  contact: 1,
  'speed-lost-per-hit': 0,
};

export const ORDERS: StandIn = {
  rule: 'chain-of-command',
  text: 'What orders do is ours: each names a target, only groups in communication combine fire, and casualties fall at random.',
};
export const SHIP_COMBAT: StandIn = {
  rule: 'fleet-movement',
  text: "Ship combat is ours: ships are points that start at half speed, Piloting is an opposed d6, a side's ships of one class may combine fire, and a volley that beats the armour roll takes one hit point.",
};
export const TURNS: StandIn = {
  rule: 'squad-warfare',
  text: 'The turn is ours: a random side plays first in every round, and its squads all move and then attack.',
};
export const CLOSE_COMBAT: StandIn = {
  rule: 'squad-warfare',
  text: 'Close combat is ours: it is rolled like shooting, with no parries, and gunmen in contact back away before they can fire.',
};
export const RADIOS: StandIn = {
  rule: 'chain-of-command',
  text: 'Communications are ours: a radio reaches the whole table and falls with its carrier, and a link without one at each end needs shouting range.',
};

export const DESIGNS = new Map<string, Design>([
  ...Object.entries({
    'pistol-squad': { figures: 6, weapon: 'revolver' },
    'shotgun-squad': { figures: 8, weapon: 'shotgun' },
    'rifle-squad': { tl: 5, figures: 5, weapon: 'gyro-rifle' },
    warband: { tl: 2, figures: 10, weapon: 'heavy-weapon' },
    'platoon-hq': { figures: 4, weapon: 'revolver', rank: 1 },
    'company-hq': { figures: 4, weapon: 'revolver', rank: 2 },
  }).map(([id, keys]): [string, Design] => [id, squadSchema.parse({ type: 'squad', ...keys })]),
  ...CLASSES.map((id, index): [string, Design] => [id, shipSchema.parse({ type: 'ship', size: 10 * index + 5 })]),
]);

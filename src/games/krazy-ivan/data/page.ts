/** What the Krazy Ivan torpedo page states. */
import type { DesignEntry, TorpedoEntry } from '../input/schema.js';

export const PAGE_TORPEDOES = new Map<string, TorpedoEntry>([
  ['he-torpedo', { bands: [12, 24, 36], 'active-turns': 5, chance: 45, damage: '2d6', armour: 'double' }],
  ['ap-torpedo', { bands: [12, 24, 36], 'active-turns': 5, chance: 45, damage: '1d6+2', armour: 'half' }],
  ['plasma-torpedo', { bands: [6, 12, 18], 'active-turns': 4, chance: 35, damage: 9 }],
  ['electrostatic-torpedo', { bands: [6, 12], 'active-turns': 3, chance: 50, damage: 'electrostatic' }],
  ['subroc', { bands: [24, 48, 72], 'active-turns': 3, chance: 25, damage: '1d6' }],
  ['rocket-torpedo', { bands: [30, 40, 50], 'active-turns': 3, chance: 30, damage: '1d3' }],
]);

export const PAGE_DESIGNS = new Map<string, DesignEntry>([
  ['attack-submarine', {}],
  ['boomer', { stealth: 20 }],
  ['seabed-installation', {}],
]);

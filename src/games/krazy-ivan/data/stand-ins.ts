/** Everything that this project invented, because the torpedo page is the only part of the game to be had. */
import type { StandIn } from '../../../core/game.js';
import type { DesignEntry, TorpedoEntry } from '../input/schema.js';
import type { KrazyIvanPlan, SonarTable } from '../plan.js';

export const RULES = {
  armour: 'subtract',
  'halved-armour': 'down',
  'turn-sequence': 'simultaneous',
  'parting-shots': false,
} as const;
export const CONDITIONS = { range: 48, turns: 40 };

/** No key changes these two procedures, so a fight that uses one always says so. */
export const OPEN_WATER: StandIn = {
  rule: 'submarine-turn',
  text: 'Invented: boats move along one endless line with no depth or facing, each side starts at one point, and sonar locks are rolled afresh every turn.',
};
export const CIRCLING: StandIn = {
  rule: 'circling',
  text: 'Invented: a circling torpedo waits in place and attacks the nearest other enemy in its radius, with the range modifier of its launch.',
};

export const SONAR: SonarTable = {
  base: 70,
  active: 20,
  'target-active': 10,
  step: 12,
  'per-step': 10,
  least: 5,
  most: 95,
};

export const ELECTROSTATIC: Record<string, KrazyIvanPlan['electrostatic'][number]> = {
  1: ['sonar'],
  2: ['sonar'],
  3: ['launch'],
  4: ['launch'],
  5: ['move'],
  6: ['sonar', 'launch', 'move'],
};

const WIRE_GUIDED = ['he-torpedo', 'ap-torpedo', 'plasma-torpedo', 'electrostatic-torpedo'];

/** `model` is the type that it is based on, and `short` the limit of its short range. */
export function torpedoStandIns(model: string, short: number): TorpedoEntry {
  return { speed: short, 'wire-guided': WIRE_GUIDED.includes(model), 'circling-radius': short, cost: 1 };
}

const load = (count: number): Map<string, number> => new Map([['ap-torpedo', count]]);

export const DESIGNS = new Map<string, DesignEntry>([
  ['attack-submarine', { hull: 10, armour: 2, stealth: 10, speed: 6, tubes: 2, torpedoes: load(12), points: 100 }],
  ['boomer', { hull: 14, armour: 3, speed: 4, tubes: 2, torpedoes: load(8), points: 100 }],
  ['seabed-installation', { hull: 20, armour: 0, stealth: 0, speed: 0, tubes: 1, torpedoes: load(8), points: 50 }],
]);

/** Values by key, and which of them were neither on the page nor supplied. */
export interface Filled<T> {
  values: Required<T>;
  invented: string[];
}

export function fill<T extends object>(standIns: T, given: Partial<T>): Filled<T> {
  const known = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  return {
    values: { ...standIns, ...known } as Required<T>,
    invented: Object.keys(standIns).filter((key) => !(key in known)),
  };
}

function shown(value: unknown): string {
  if (value instanceof Map) return [...value].map(([type, count]) => `${count} × ${type}`).join(' and ');
  return Array.isArray(value) ? value.join('+') : String(value);
}

/** The note for those of `keys` that are still invented; by default, for all that are. */
export function noteOf<T>(rule: string, { values, invented }: Filled<T>, keys: string[] = invented): StandIn[] {
  const used = invented.filter((key) => keys.includes(key));
  const text = `Invented: ${used.map((key) => `${key} ${shown(values[key as keyof T])}`).join(', ')}.`;
  return used.length > 0 ? [{ rule, text }] : [];
}

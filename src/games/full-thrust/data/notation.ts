/** The shorthand in which the published ships are written. */
import type { Design } from '../input/schema.js';

export const FORE = ['FP', 'F', 'FS'];
export const PORT = ['AP', 'FP', 'F'];
export const STARBOARD = ['F', 'FS', 'AS'];

export interface Ship {
  /** Such as "escort cruiser". */
  class: string;
  design: Design;
}

type Statistics = Pick<Design, 'mass' | 'hull' | 'armour' | 'thrust' | 'screens' | 'firecons'> & Partial<Design>;
type Systems = Design['systems'];

export function warship(kind: string, statistics: Statistics, ...systems: Systems): Ship {
  return { class: kind, design: { ftl: true, 'advanced-drive': false, civilian: false, ...statistics, systems } };
}

export function merchant(kind: string, statistics: Statistics, ...systems: Systems): Ship {
  return warship(kind, { ...statistics, civilian: true }, ...systems);
}

export function kravak(kind: string, statistics: Statistics, ...systems: Systems): Ship {
  return warship(kind, { ...statistics, 'advanced-drive': true }, ...systems);
}

export function beam(size: number, arcs: string[] | 'all', count = 1): Systems[number] {
  return { type: 'beam', class: size, arcs, count };
}

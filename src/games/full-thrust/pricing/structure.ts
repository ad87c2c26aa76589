/** What can be priced although it is a key of a design, and no system: hull boxes, armour and thrust. */
import type { Draft } from './hulls.js';

export interface Structure {
  key: 'hull' | 'armour' | 'thrust';
  title: string;
  /** Set if a host gains just one, in place of as many as fill a share of its mass. */
  once?: true;
  priced(host: Draft): string;
}

const ALL: Structure[] = [
  { key: 'hull', title: 'A hull box', priced: () => 'one hull box' },
  { key: 'armour', title: 'Armour', priced: () => 'one box of armour' },
  {
    key: 'thrust',
    title: 'Thrust',
    once: true,
    priced: ({ thrust }) => `one point of thrust, from ${thrust} to ${thrust + 1}`,
  },
];

export const STRUCTURES: ReadonlyMap<string, Structure> = new Map(ALL.map((one) => [one.key, one]));

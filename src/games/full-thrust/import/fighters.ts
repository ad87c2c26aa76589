/** The builder lists bays and groups apart. Here a group is written on its bay. */
import type { Line } from '../input/schema.js';
import type { Item, Note } from './format.js';
import { unpriced } from './systems.js';

const TYPES = ['standard', 'interceptor', 'attack', 'torpedo'];
const MODS = new Map([
  ['heavy', 'heavy'],
  ['fast', 'fast'],
  ['longRange', 'long-range'],
]);
const FULL_GROUP = 6;

function wordsOf(
  { type = 'standard', mods, number = FULL_GROUP, skill = 'standard' }: Item,
  note: Note,
): string | string[] {
  for (const mod of mods.filter((word) => !MODS.has(word)))
    note(`Not modelled: the fighter option "${mod}". The group flies without it.`);
  if (number !== FULL_GROUP) note(`Not modelled: a group of ${number} fighters. It has ${FULL_GROUP} here.`);
  if (skill !== 'standard') note(`Not modelled: the fighter skill "${skill}". The group is an ordinary one here.`);
  const words = [...MODS].filter(([mod]) => mods.includes(mod)).map(([, word]) => word);
  return words.length === 0 ? type : [type, ...words];
}

/** Every bay is alike, so groups fill them in order, whichever one each names. */
export function bayLines(bays: number, groups: Item[], note: Note): Line[] {
  const isKnown = ({ type = 'standard' }: Item): boolean => TYPES.includes(type);
  const known = groups.filter(isKnown);
  for (const { type = 'standard' } of known.slice(bays))
    note(`A group of ${type} fighters has no bay, and is left out.`);
  return [
    ...Array.from({ length: bays }, (_, bay) => ({
      type: 'fighter-bay',
      ...(bay < known.length && { fighters: wordsOf(known[bay], note) }),
    })),
    ...groups.filter((group) => !isKnown(group)).map(({ type }) => unpriced(`${type} fighter group`, note)),
  ];
}

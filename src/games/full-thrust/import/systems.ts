/** Each of the builder's entries as a line of a design. */
import { percentOf } from '../catalogue/fitting.js';
import type { Line } from '../input/schema.js';
import type { Context, Item, Note } from './format.js';
import { LATER_GUNS } from './later-guns.js';
import { arcsOf } from './mounts.js';

type Reader = (item: Item, context: Context) => Line | undefined;

/** Something that the Fleet Books price, but that does nothing in a fight. */
export function unmodelled(name: string, size: number, points: number, note: Note): Line {
  note(`Not modelled: ${name}. It keeps its mass (${size}) and points (${points}), and takes no part in fights.`);
  return { type: 'unmodelled', name, size, points };
}

/** Something that the Fleet Books lack. Its line is there so that every result names it. */
export function unpriced(name: string, note: Note): Line {
  note(
    `Not modelled: ${name}. The Fleet Books give it no price, so it has no mass or points here, and takes no part in fights.`,
  );
  return { type: 'unmodelled', name, size: 0, points: 0 };
}

function idle(name: string, pointsPerMass: number, size: (item: Item, mass: number) => number): Reader {
  return (item, { mass, note }) => unmodelled(name, size(item, mass), pointsPerMass * size(item, mass), note);
}

function mounted(type: string, title: string, least: number, most = least): Reader {
  return (item, { note }) => ({ type, arcs: arcsOf(item, title, [least, most], note) });
}

const extended = ({ modifier }: Item): object => (modifier === 'er' ? { extended: true } : {});

const beam: Reader = (item, { note }) => {
  const size = item.class ?? 1;
  if (size === 1) return { type: 'beam', class: 1 };
  if (size === 2 && (item.numArcs ?? 3) < 3) {
    note('The Fleet Books have no class-2 beam of under three arcs. It keeps its arcs, at the mass and cost of three.');
  }
  const given = item.numArcs ?? (size === 2 ? 3 : 1);
  // The builder saves the number that was typed, but draws and prices three arcs from the same left edge.
  const numArcs = size === 2 && (given === 4 || given === 5) ? 3 : given;
  const arcs = arcsOf({ ...item, numArcs }, `class-${size} beam`, [1, 6], note);
  if (numArcs < given)
    note(
      `The file gives a class-2 beam ${given} arcs, which the builder counts as three. It has ${arcs.join(', ')} here.`,
    );
  return { type: 'beam', class: size, arcs };
};

const kGun: Reader = (item, { note }) => {
  const size = item.class ?? 1;
  if (size === 1) return { type: 'k-gun', class: 1 };
  return { type: 'k-gun', class: size, arcs: arcsOf(item, `class-${size} K-gun`, [1, size === 2 ? 2 : 1], note) };
};

/** By the builder's word. It writes "undefined" for a pulser that has not been set. */
const PULSER_SETTINGS = new Map([
  ['short', 'close'],
  ['medium', 'medium'],
  ['long', 'long'],
]);

const pulser: Reader = (item, { note }) => {
  const { numArcs: given = 6, range = '' } = item;
  // The builder saves the number that was typed, but draws and prices the next of one, three and six.
  const numArcs = [1, 3, 6].find((arcs) => arcs >= given);
  const arcs = arcsOf({ ...item, numArcs }, 'pulser', [1, 6], note);
  if (numArcs !== given)
    note(
      `The file gives a pulser ${given} arcs, which the builder counts as ${numArcs}. It has ${arcs.join(', ')} here.`,
    );
  const word = range.trim().toLowerCase();
  const setting = PULSER_SETTINGS.get(word);
  if (!setting && word !== '' && word !== 'undefined')
    note(`A pulser's range is "${range}", which is not short, medium or long. It has no setting here.`);
  return { type: 'pulser', arcs, ...(setting && { setting }) };
};

const MASS_PER_CAPACITY = new Map([
  ['cargo', 1],
  ['passenger', 1 / 4],
  ['troop', 1 / 3],
  ['boat', 1.5],
  ['tender', 1.5],
]);
/** Keeps a product such as 10 × 1.1 from being rounded up past its true value. */
const RESIDUE = 1e-9;

const bay: Reader = ({ type = 'cargo', capacity = 1, ratio = MASS_PER_CAPACITY.get(type) }, { note }) => {
  if (ratio === undefined) return unpriced(`${type} bay`, note);
  const size = Math.ceil(capacity * ratio - RESIDUE);
  return size > 0 ? { type: type === 'boat' || type === 'tender' ? 'boat-bay' : 'hold', size } : undefined;
};

const READERS = new Map<string, Reader>(
  Object.entries<Reader>({
    beam,
    kgun: kGun,
    bay,
    pds: () => ({ type: 'pds' }),
    adfc: () => ({ type: 'adfc' }),
    ortillery: () => ({ type: 'ortillery' }),
    scatterGun: () => ({ type: 'scattergun' }),
    sensors: ({ advanced }) => ({ type: 'sensors', grade: advanced ? 'superior' : 'enhanced' }),
    torpedoPulse: mounted('pulse-torpedo', 'pulse torpedo', 1, 3),
    submunition: mounted('submunition', 'submunition pack', 1),
    mkp: mounted('mkp', 'MKP pack', 1),
    salvoLauncher: mounted('salvo-launcher', 'salvo launcher', 3),
    needle(item, { note }) {
      if ((item.class ?? 1) > 1)
        note(`Not modelled: a needle beam's class (${item.class}). It is an ordinary needle beam here.`);
      return { type: 'needle-beam', arcs: arcsOf(item, 'needle beam', [1, 1], note) };
    },
    pbl: (item, { note }) => ({
      type: 'plasma-bolt',
      class: item.class ?? 1,
      arcs: arcsOf(item, 'plasma bolt launcher', [3, 3], note),
    }),
    salvo: (item, { note }) => ({
      type: 'salvo-rack',
      arcs: arcsOf(item, 'salvo rack', [3, 3], note),
      ...extended(item),
    }),
    magazine: (item) =>
      item.capacity === 0 ? undefined : { type: 'magazine', salvos: item.capacity ?? 2, ...extended(item) },
    missile(_, { note }) {
      note("The builder's heavy missile is a More Thrust missile here, and its arcs are not kept.");
      return { type: 'missile' };
    },
    spinalNova: idle('nova cannon', 3, () => 20),
    spinalWave: idle('wave gun', 3, () => 12),
    mineSweeper: idle('minesweeper', 3, () => 5),
    mineLayer: ({ capacity = 2 }, { note }) =>
      unmodelled(`minelayer with ${capacity} mines`, 2 + capacity, 6 + 2 * capacity, note),
    reflex: idle('reflex field', 6, (_, mass) => Math.max(10, percentOf(mass, 10))),
    cloakField: idle('cloaking field', 10, (_, mass) => Math.max(2, percentOf(mass, 10))),
    shroud: () => ({ type: 'vapour-shroud' }),
    pulser,
    ...LATER_GUNS,
  }),
);

export const KINDS = [...READERS.keys()];

/** Names each option of an entry that the Fleet Books lack. */
export function noteOptions(item: Item, note: Note): void {
  const { name = '', modifier = 'none' } = item;
  const options = [
    item.advanced && !['drive', 'sensors'].includes(name) && 'advanced',
    ...(['area', 'isRack', 'critRules'] as const).filter((key) => item[key]),
    !['none', '', ...(['salvo', 'magazine'].includes(name) ? ['er'] : [])].includes(modifier) && modifier,
  ];
  for (const option of options.filter(Boolean))
    note(`Not modelled: the option "${option}" of ${name}. It is an ordinary one here.`);
}

/** Gives nothing for an empty bay or magazine. */
export function lineOf(item: Item, context: Context): Line | undefined {
  const reader = READERS.get(item.name ?? '');
  if (!reader) return unpriced(item.name || 'an entry with no name', context.note);
  noteOptions(item, context.note);
  return reader(item, context);
}

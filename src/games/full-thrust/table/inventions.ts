/** A scenario's own weapon, defence or fire mode, in a few sentences for the table. */
import type { Part } from '../design/parts.js';
import { written } from '../design/reference.js';
import type { Rulebook } from '../design/rulebook.js';
import type { DefenceForm } from '../input/defences.js';
import type { FullThrustData } from '../input/schema.js';

type Keys = Record<string, unknown>;

/** Keys that play no part once a ship is built. */
const UNPLAYED = ['about', 'extends', 'effects', 'mass', 'cost', 'arcs', 'extra-arc', 'max-arcs'];
/** Keys of a gun that its table of rolls and its boxes do not show. */
const UNTABLED = ['point-defence', 'firecon', 'nature'];

/** Its keys over those of the inventions that it extends. What is left in `extends` is built in. */
function inherited(id: string, section: ReadonlyMap<string, object>): Keys {
  const own = section.get(id) as Keys;
  const parent = String(own.extends);
  if (parent === id || !section.has(parent)) return own;
  const above = inherited(parent, section);
  return { ...above, about: undefined, ...own, extends: above.extends };
}

function protection({ save, reduce, boxes, regrows, against }: DefenceForm): (string | false | undefined | 0)[] {
  return [
    save && `Roll a die for each hit, or each beam die that scores: ${save === 6 ? 6 : `${save}+`} stops it.`,
    reduce && `Takes ${reduce} off each hit, or each beam die that scores.`,
    boxes && 'Each box absorbs one point, before armour.',
    regrows && `Regains ${regrows} of ${boxes ? 'its' : 'the ship’s armour'} boxes each turn.`,
    against && `Only against ${against.join(', ')}.`,
  ];
}

/** Undefined for a built-in rule. `part` is the system as it is fitted. */
export function inventionBrief(
  id: string,
  part: Part | undefined,
  { systemTypes }: Rulebook,
  data: FullThrustData,
): string | undefined {
  const group = part?.data?.group;
  const fighters = [...data.fighters.keys()].find((type) => ` ${String(group)} `.includes(` ${type} `));
  const name = group !== undefined && fighters !== undefined ? fighters : id;
  const sections = !part ? [data['fire-modes']] : name === fighters ? [data.fighters] : [data.weapons, data.defences];
  const section = sections.find((one) => one.has(name));
  if (!section) return undefined;
  const keys = inherited(name, section);
  const defence = part && systemTypes.get(id)?.defence;
  const rest = Object.entries(keys).filter(
    ([key, value]) => value !== undefined && (part?.weapon ? UNTABLED.includes(key) : !UNPLAYED.includes(key)),
  );
  const figures = rest.map(([key, value]) => `${key} ${written(value)}`).join(', ');
  return [
    keys.about,
    keys.extends !== undefined && `A variant of ${written(keys.extends)}.`,
    ...(defence ? protection(defence) : [figures && `It has ${figures}.`]),
    keys.effects !== undefined && `Effects: ${[keys.effects].flat().map(written).join('; ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

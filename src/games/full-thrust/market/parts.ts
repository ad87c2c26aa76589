/** A design as the parts that a price list names. */
import type { Part } from '../../../core/market.js';
import { BAY } from '../catalogue/fighters/group.js';
import { RULES } from '../catalogue/rules.js';
import type { BuiltDesign } from '../design/build.js';
import { REFITS } from '../design/prices.js';
import type { Design, Line } from '../input/schema.js';

export const SHIP = 'ship';
export const ADVANCED_DRIVE = 'advanced-drive';

/** By the design's key that asks for them. */
const ESSENTIALS: Record<string, Pick<Part, 'id' | 'words' | 'kind' | 'unit'>> = {
  thrust: { id: 'thrust', words: 'main drive', kind: 'frame', unit: 'mass' },
  [ADVANCED_DRIVE]: { id: ADVANCED_DRIVE, words: 'advanced drive', kind: 'frame', unit: 'mass' },
  ftl: { id: 'ftl', words: 'FTL drive', kind: 'system', unit: 'mass' },
  screens: { id: 'screen', words: 'screens', kind: 'system', unit: 'mass' },
  firecons: { id: 'firecon', words: 'firecon', kind: 'system', unit: 'each' },
};
/** By their names on a design's sheet. */
const STRUCTURE = [
  { id: 'size', key: 'mass', words: 'size', name: 'basic hull', unit: 'mass', mass: 0 },
  { id: 'hull', key: 'hull', words: 'hull boxes', name: 'hull boxes', unit: 'each', mass: 1 },
  { id: 'armour', key: 'armour', words: 'armour', name: 'armour', unit: 'each', mass: 1 },
] as const;
const SIZED_BY_LINE = ['magazine', 'hold', 'boat-bay', 'screen', 'ftl'];

/** Such as `beam-2`. Arcs make no other part, and a bay is known by its fighters. */
export function idOf(line: Line): string {
  if (line.type === BAY) {
    const types = [line.fighters ?? 'standard'].flat().map(String);
    return types.map((type) => (RULES.some(({ id }) => id === `${type}-fighter`) ? `${type}-fighter` : type)).join('+');
  }
  return line.class === undefined ? line.type : `${line.type}-${Number(line.class)}`;
}

/** Each built-in type of fighter is also a system, with a bay's keys. */
function familyOf({ type }: Line): string {
  return RULES.find(({ id }) => id === type)?.system?.keys?.fighters ? BAY : type;
}

/** Every name by which a limit can mean this line. */
export function namesOf(line: Line): string[] {
  return [...new Set([idOf(line), line.type, familyOf(line), ...REFITS.filter((id) => line[id])])];
}

/** How many a design has of each thing that a limit can name. */
export function holdingsOf(name: string, design: Design): Map<string, number> {
  const holdings = new Map<string, number>();
  const add = (id: string, count: number): unknown => count > 0 && holdings.set(id, (holdings.get(id) ?? 0) + count);
  add(SHIP, 1);
  add('armour', design.armour);
  add('screen', design.screens);
  add('firecon', design.firecons);
  add('ftl', Number(design.ftl));
  add(ADVANCED_DRIVE, Number(design[ADVANCED_DRIVE]));
  for (const line of design.systems) for (const id of namesOf(line)) add(id, Number(line.count ?? 1));
  if (!holdings.has(name)) add(name, 1);
  return holdings;
}

/** Parts with one id become one. */
export function merged(parts: Part[]): Part[] {
  const byId = new Map<string, Part>();
  for (const part of parts.filter(({ count }) => count > 0)) {
    const other = byId.get(part.id) ?? { ...part, count: 0 };
    const count = other.count + part.count;
    const mean = (key: 'points' | 'mass'): number => other[key] + ((part[key] - other[key]) * part.count) / count;
    byId.set(part.id, { ...other, count, points: mean('points'), mass: mean('mass') });
  }
  return [...byId.values()];
}

export function partsOf(design: Design, { sheet, lines }: BuiltDesign): Part[] {
  const structure = STRUCTURE.map(({ key, name, ...part }): Part => {
    const points = sheet.parts.find((listed) => listed.name === name)?.points ?? 0;
    return { ...part, kind: 'frame', count: design[key], points: points / design[key] };
  });
  const fitted = lines.map(({ part, count, path }): Part => {
    const key = path[2] === 'thrust' && design[ADVANCED_DRIVE] ? ADVANCED_DRIVE : path[2];
    const line = design.systems[Number(path[3])];
    const heading = ESSENTIALS[key] ?? {
      id: idOf(line),
      words: part.name,
      family: familyOf(line),
      kind: 'system',
      unit: SIZED_BY_LINE.includes(line.type) && part.mass > 0 ? 'mass' : 'each',
    };
    const units = heading.unit === 'mass' ? part.mass : 1;
    const points = part.points + (part.carried?.points ?? 0);
    return { ...heading, count: count * units, points: points / units, mass: part.mass / units };
  });
  const ship: Part = { id: SHIP, words: 'ships', kind: 'frame', unit: 'each', count: 1, points: 0, mass: 0 };
  return merged([ship, ...structure, ...fitted]);
}

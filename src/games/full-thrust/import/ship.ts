/** One of the builder's ships as a design. */
import { Mistake } from '../../../core/problems.js';
import { percentOf } from '../catalogue/fitting.js';
import type { Design, Line } from '../input/schema.js';
import { bayLines } from './fighters.js';
import type { Guns, Item, Note, Ship } from './format.js';
import { KINDS, lineOf, noteOptions, unmodelled, unpriced } from './systems.js';
import { noteTurrets, withLaunchersFed } from './ties.js';

/** Entries that become keys of the design, or are read together. */
const GATHERED = ['drive', 'ftl', 'fireControl', 'screen', 'hangar'];
const HULL_ROWS = 4;
const FINISH = 'Finish the design in the ship builder, and export it again.';

/** A file edited by hand may have the case or spacing of a kind wrong. */
function respelled(item: Item): Item {
  const plain = item.name?.normalize('NFKC').trim().toLowerCase();
  return { ...item, name: [...GATHERED, ...KINDS, 'turret'].find((kind) => kind.toLowerCase() === plain) ?? item.name };
}

/** Equal lines become one, with a count. Magazines stay apart, since each is a box on the record sheet. */
function counted(lines: Line[]): Line[] {
  const merged = new Map<string, { line: Line; count: number }>();
  lines.forEach((line, index) => {
    const key = JSON.stringify(line.type === 'magazine' ? index : line);
    merged.set(key, { line, count: (merged.get(key)?.count ?? 0) + 1 });
  });
  return [...merged.values()].map(({ line, count }) => (count > 1 ? { ...line, count } : line));
}

function hullLines({ hull = {} as NonNullable<Ship['hull']>, ...ship }: Ship, note: Note): Line[] {
  const { rows = HULL_ROWS, stealth = '0', streamlining = 'none' } = hull;
  if (rows !== HULL_ROWS) note(`Not modelled: a hull of ${rows} rows. It has ${HULL_ROWS} here.`);
  if (ship.orientation === 'beta') note('Not modelled: the beta orientation. Arcs are not turned by 30° here.');
  if (ship.flawed) note('Not modelled: the design flaw, and the points that it saves.');
  if (ship.extras instanceof Object && Object.keys(ship.extras).length > 0)
    note(`Not modelled: the extras, ${JSON.stringify(ship.extras)}.`);
  return [
    ...(streamlining === 'none' ? [] : [{ type: 'streamlining', level: streamlining }]),
    ...(stealth === '0' ? [] : [unpriced(`the builder's level-${stealth} stealth hull`, note)]),
    ...ship.gunboatSquadrons.map(() => unpriced('gunboat squadron', note)),
  ];
}

function armourOf({ armour }: Ship, note: Note): { boxes: number; outer: Line[] } {
  if (armour.some(([, regenerating]) => regenerating))
    note('Not modelled: regenerating armour. It is ordinary armour here.');
  const [boxes = 0, ...layers] = armour.map(([ordinary = 0, regenerating = 0]) => ordinary + regenerating);
  const outer = layers.flatMap((count, index) => (count > 0 ? [{ type: 'shell', layer: index + 2, count }] : []));
  return { boxes, outer };
}

/** Adds the guns that it needs to `guns`. Keys at their defaults are left out. Throws a Mistake if the ship is too unfinished to describe. */
export function designOf(ship: Ship, note: Note, guns: Guns): Partial<Design> {
  const { mass, civilian } = ship;
  const hull = ship.hull?.points;
  if (!mass) throw new Mistake('It has no mass.', FINISH, ['mass']);
  if (!hull) throw new Mistake('It has no hull boxes.', FINISH, ['hull', 'points']);

  const items = [...ship.systems, ...ship.weapons, ...ship.ordnance].map(respelled);
  const all = (kind: string): Item[] => items.filter(({ name }) => name === kind);
  const isGathered = ({ name = '' }: Item): boolean => GATHERED.includes(name);
  for (const item of items.filter(isGathered)) noteOptions(item, note);
  for (const kind of ['drive', 'ftl']) {
    if (all(kind).length > 1) throw new Mistake(`It has more than one "${kind}".`, 'Remove the spare.', ['systems']);
  }
  const [[drive], [ftl]] = [all('drive'), all('ftl')];
  if (drive?.thrust === undefined) note('It has no main drive, so its thrust is 0.');

  const armour = armourOf(ship, note);
  const screens = all('screen').reduce((sum, { level }) => sum + (level || 1), 0);
  const tug = ftl?.transferMass ? percentOf(ftl.transferMass, 20) : 0;
  const fitted = items.flatMap((item) => {
    const line = !isGathered(item) && lineOf(item, { mass, note, guns });
    return line ? [{ item, line }] : [];
  });
  noteTurrets(fitted, note);
  const systems = [
    ...withLaunchersFed(fitted, note),
    ...bayLines(all('hangar').length, ship.fighters, note),
    ...(tug > 0 ? [unmodelled('tug drive', tug, 2 * tug, note)] : []),
    ...armour.outer,
    ...hullLines(ship, note),
  ];
  return {
    mass,
    hull,
    ...(armour.boxes > 0 && { armour: armour.boxes }),
    thrust: drive?.thrust ?? 0,
    ...(drive?.advanced && { 'advanced-drive': true }),
    ...(ftl && { ftl: true }),
    ...(screens > 0 && { screens }),
    firecons: all('fireControl').length,
    ...(civilian && { civilian }),
    systems: counted(systems),
  };
}

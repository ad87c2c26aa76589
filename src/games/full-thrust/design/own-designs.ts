/** A scenario's own designs: what each inherits, its hull and mass in figures, and the ship that results. */
import { attempt, didYouMean, Mistake, type Complain, type Path } from '../../../core/problems.js';
import { matches } from '../../../core/spelling.js';
import { quote } from '../../../core/validate.js';
import { percentOf } from '../catalogue/fitting.js';
import { MOST_GENERATIONS } from '../catalogue/rule.js';
import { isHidden, PUBLISHED } from '../data/ships.js';
import { AUTO, HULLS } from '../input/designs.js';
import { parse } from '../input/keys.js';
import { designSchema, LARGEST_MASS, type Design, type Line, type OwnDesign } from '../input/schema.js';
import { buildDesign, massNeeded, type BuiltDesign } from './build.js';
import { withoutSystems } from './removal.js';
import type { Rulebook } from './rulebook.js';

/** With all that it inherits. Its hull may still be a name and its mass unsettled, so that an heir's can follow suit. */
type Draft = Omit<OwnDesign, 'extends' | 'add' | 'remove'> & { systems: Line[] };

interface Opened {
  draft: Draft;
  design: Design;
  /** Undefined if it has a mistake. */
  built?: BuiltDesign;
}

type Written = ReadonlyMap<string, OwnDesign>;

/** A design that extends its own name varies the published one. */
function ownParent(name: string, written: Written): string | undefined {
  const parent = written.get(name)!.extends;
  return parent !== undefined && parent !== name && written.has(parent) ? parent : undefined;
}

/** False if the fault lies further up the chain, where it is told. */
function checkAncestry(name: string, written: Written): boolean {
  const chain = [name];
  for (let next = ownParent(name, written); next !== undefined; next = ownParent(next, written)) {
    if (next === name) {
      const circle = [...chain, name].map(quote).join(' extends ');
      throw new Mistake(`This goes round in a circle: ${circle}.`, 'Write one of them out in full.', ['extends']);
    }
    if (chain.includes(next)) return false;
    if (chain.push(next) > MOST_GENERATIONS + 1)
      throw new Mistake(`This is more than ${MOST_GENERATIONS} steps of "extends".`, 'Extend an earlier one.', [
        'extends',
      ]);
  }
  return true;
}

function publishedParent(name: string, parent: string, written: Written): Design {
  const others = [...written.keys()].filter((other) => other !== name);
  if (PUBLISHED.has(parent) && !isHidden(parent, others)) return PUBLISHED.get(parent)!;
  const known = [...others, ...[...PUBLISHED.keys()].filter((one) => !isHidden(one, others))];
  if (parent === name && matches(parent, known).length === 0)
    throw new Mistake('A design cannot extend itself.', 'Name another design, or write this one out in full.', [
      'extends',
    ]);
  throw new Mistake(`There is no design called ${quote(parent)}.`, didYouMean(parent, known), ['extends']);
}

function inherit(own: OwnDesign, parent: Draft | undefined, book: Rulebook): Draft {
  const { add, remove, systems, ...keys } = own;
  delete keys.extends;
  const change = add ? 'add' : remove ? 'remove' : undefined;
  if (change && !parent)
    throw new Mistake(`"${change}" changes the systems of a design that this one extends.`, 'Add "extends".', [change]);
  if (change && systems !== undefined)
    throw new Mistake(
      `"systems" replaces every inherited system, so "${change}" has nothing to change.`,
      'Keep "add" and "remove" to change a few, or "systems" to list them all.',
      [change],
    );
  const kept = systems === undefined && parent ? withoutSystems(parent.systems, remove ?? [], book) : (systems ?? []);
  const given = Object.entries(keys).filter(([, value]) => value !== undefined);
  return { ...parent, ...Object.fromEntries(given), systems: [...kept, ...(add ?? [])] };
}

function settle(draft: Draft, { systemTypes, context }: Rulebook): Design {
  const { mass = AUTO, hull } = draft;
  const sized = (total: number): Design =>
    parse(designSchema, {
      ...draft,
      mass: total,
      hull: typeof hull === 'string' ? percentOf(total, HULLS[hull]) : hull,
    });
  if (mass !== AUTO) return sized(mass);
  // No part shrinks as the ship grows, so no mass below what the parts already need can hold them.
  for (let total = 1; total <= LARGEST_MASS;) {
    const needed = massNeeded(sized(total), systemTypes, context) ?? total;
    if (needed <= total) return sized(total);
    total = needed;
  }
  throw new Mistake(
    `No ship of mass ${LARGEST_MASS} or less can hold this design.`,
    'Give it a lighter hull, less thrust or fewer systems.',
  );
}

/** Where the file says what a built design has at `path`. What is inherited is placed at `extends`. */
function placeOf(path: Path, own: OwnDesign, { systems }: Draft): Path {
  const [section, name, key, index, ...rest] = path;
  if (own.extends === undefined || key === undefined || Object.hasOwn(own, key)) return path;
  const added = Number(index) - (systems.length - (own.add?.length ?? 0));
  return key === 'systems' && added >= 0 ? [section, name, 'add', added, ...rest] : [section, name, 'extends'];
}

/** In the order written. A design is undefined if even its figures cannot be told. */
export function openDesigns(written: Written, book: Rulebook, complain: Complain): Map<string, Opened | undefined> {
  const opened = new Map<string, Opened | undefined>();
  const make = (name: string): Opened | undefined => {
    const own = written.get(name)!;
    if (!checkAncestry(name, written)) return undefined;
    const elder = ownParent(name, written);
    // A parent's mistakes are told once, where they are written.
    if (elder !== undefined && !open(elder)?.built) return undefined;
    const published = (): Design | undefined =>
      own.extends === undefined ? undefined : publishedParent(name, own.extends, written);
    const draft = inherit(own, elder === undefined ? published() : open(elder)!.draft, book);
    const design = settle(draft, book);
    const placed = <T extends { path: Path }>(item: T): T => ({ ...item, path: placeOf(item.path, own, draft) });
    const built = buildDesign(name, design, book.systemTypes, book.context, (problem) => complain(placed(problem)));
    return { draft, design, built: built && { ...built, lines: built.lines.map(placed) } };
  };
  const open = (name: string): Opened | undefined => {
    if (!opened.has(name))
      opened.set(
        name,
        attempt(['designs', name], complain, () => make(name)),
      );
    return opened.get(name);
  };
  return new Map([...written.keys()].map((name) => [name, open(name)]));
}

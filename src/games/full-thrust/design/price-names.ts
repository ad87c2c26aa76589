/** Checks that each line of `prices` names something that can be charged for. */
import { attempt, didYouMean, Mistake, type Complain } from '../../../core/problems.js';
import { quote } from '../../../core/validate.js';
import { typeOf } from '../catalogue/fighters/types.sheet.js';
import type { FitContext } from '../catalogue/rule.js';
import type { KnownType, SystemTypes } from './inventions.js';
import { BAY, CRAFT, EXTRA_ARC, GROUND_BASE, GROUP, PER_MASS, SERIES, STRUCTURE_IDS } from './prices.js';

/** A built-in type that is only a bay with a group in it, such as `standard-fighter`. */
function isFilledBay(id: string, { rule, type }: KnownType): boolean {
  return rule === id && id !== BAY && type.keys?.fighters !== undefined;
}

function seriesOf(id: string, { type }: KnownType): string[] {
  return SERIES.flatMap((name) => {
    const key = type.keys?.[name];
    if (!key) return [];
    const [least, most] = 'whole' in key ? key.whole : [1, 0];
    const values = 'oneOf' in key ? key.oneOf : Array.from({ length: most - least + 1 }, (_, step) => least + step);
    return values.map((value) => `${name}-${value} ${id}`);
  });
}

function systemIds(id: string, known: KnownType): string[] {
  if (isFilledBay(id, known)) return [];
  const names = [id, ...seriesOf(id, known), ...(known.type.keys?.extended ? [`extended ${id}`] : [])];
  if (id === 'main-drive') names.push(`advanced ${id}`);
  if (id === BAY) names.push(GROUND_BASE);
  const ids = names.flatMap((name) => [name, name + PER_MASS, ...(known.type.hasArcs ? [name + EXTRA_ARC] : [])]);
  return known.rule === 'torpedo-m-fighter' ? [...ids, id + CRAFT] : ids;
}

function checkGroup(id: string, context: FitContext): void {
  const given = id.slice(0, -GROUP.length);
  const own = [...context.fighters.keys()].find((name) => ` ${given} `.includes(` ${name} `));
  const rest = (own === undefined ? given : given.replace(own, '')).split(' ').filter(Boolean);
  const name = typeOf([...(own === undefined ? [] : [own]), ...rest], context).words.join(' ');
  if (name !== given) throw new Mistake(`This group is called ${quote(name + GROUP)}.`, 'Write it so.');
}

function checkId(id: string, ids: ReadonlySet<string>, systemTypes: SystemTypes, context: FitContext): void {
  const known = systemTypes.get(id);
  if (known && STRUCTURE_IDS.includes(id))
    throw new Mistake(`${quote(id)} is both a part of every ship and one of your weapons.`, 'Rename the weapon.');
  if (known && isFilledBay(id, known))
    throw new Mistake(
      'A bay and its group are priced apart.',
      `Write "${BAY}" for the bay, and a line such as "standard${GROUP}" for the group.`,
    );
  if (known?.type.keys?.class && known.type.keys.class.default === undefined)
    throw new Mistake(
      `${quote(id)} comes in classes, which one price would not suit.`,
      `Write ${quote(`class-2 ${id}`)} for one class, or ${quote(id + PER_MASS)} for all.`,
    );
  if (ids.has(id)) return;
  if (id.endsWith(GROUP)) return checkGroup(id, context);
  const hints: Record<string, string | undefined> = {
    thrust: `Thrust is paid for by its drive: write "main-drive${PER_MASS}".`,
    'advanced-drive': `Write "advanced main-drive${PER_MASS}".`,
  };
  const [, type, size] = /^(.+?)[- ]?(\d)$/.exec(id) ?? [];
  const meant = ids.has(`class-${size} ${type}`) ? `class-${size} ${type}` : id;
  throw new Mistake(
    `Nothing is charged for under the name ${quote(id)}.`,
    Object.hasOwn(hints, id) ? hints[id]! : meant === id ? didYouMean(id, ids) : `Write ${quote(meant)}.`,
  );
}

export function checkPrices(systemTypes: SystemTypes, context: FitContext, complain: Complain): void {
  if (!context.prices) return;
  const ids = new Set([...STRUCTURE_IDS, ...[...systemTypes].flatMap(([id, known]) => systemIds(id, known))]);
  for (const id of context.prices.keys())
    attempt(['prices', id], complain, () => checkId(id, ids, systemTypes, context));
}

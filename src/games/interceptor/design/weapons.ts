/** Checks weapons, and works out their templates. */
import { chancesOf } from '../../../core/dice-expression/chances.js';
import type { Term } from '../../../core/dice-expression/expression.js';
import { parseRoll } from '../../../core/dice-expression/parse.js';
import { meanOf } from '../../../core/distribution.js';
import type { StandIn } from '../../../core/game.js';
import { attempt, Mistake, under, type Complain, type Path } from '../../../core/problems.js';
import { refuseUnknown } from '../../../core/validate.js';
import { sum } from '../../../core/sum.js';
import { WEAPONS } from '../data/weapons.js';
import type { WeaponEntry } from '../input/schema.js';
import { BAND_ENDS, MOST_DAMAGE, type RolledDamage, type WeaponPlan } from '../plan.js';
import { inherit, requireKeys, standIn } from './inherit.js';

export interface BuiltWeapon {
  plan: WeaponPlan;
  cost: number | undefined;
  invented: string[];
}

/** A weapon with a mistake of its own is there, but undefined. */
export type WeaponTypes = ReadonlyMap<string, BuiltWeapon | undefined>;

type Key = keyof WeaponEntry;
const MOST_WEAPONS = 500;
const LOCKING: Key[] = ['templates', 'adds-gunnery'];
const KEYS: Record<WeaponPlan['role'], { needs: Key[]; may: Key[] }> = {
  gun: { needs: ['damage'], may: ['templates'] },
  guided: { needs: ['damage', 'reach', 'lock', 'thrust', 'intelligence', 'base', 'turns'], may: LOCKING },
  'dead-fire': { needs: ['damage', 'reach', 'lock'], may: LOCKING },
  'ecm-pod': { needs: ['ecm'], may: [] },
  'ecm-missile': { needs: ['ecm'], may: [] },
};

/** Without templates, a weapon bores straight in as a laser does. */
function templateFor(damage: number, templates: WeaponEntry['templates']): number[] {
  if (damage === 0 || !templates?.size) return new Array<number>(damage).fill(1);
  const rows = templates.get(String(damage));
  if (!rows)
    throw new Mistake(
      `There is no template for ${damage} damage.`,
      `Under "templates", give ${damage} a list of row widths.`,
      ['damage'],
    );
  if (sum(rows) !== damage)
    throw new Mistake(`This template has ${sum(rows)} boxes, not ${damage}.`, `Make its rows add up to ${damage}.`, [
      'templates',
      String(damage),
    ]);
  return rows;
}

function readDamage(written: number | string, path: Path): number | Term {
  return typeof written === 'number' ? written : under(path, () => parseRoll(written, MOST_DAMAGE).term);
}

function usualTemplate(damage: number | Term, templates: WeaponEntry['templates']): number[] {
  if (typeof damage === 'number') return templateFor(damage, templates);
  const mean = meanOf(chancesOf(damage));
  return templateFor(mean === 0 ? 0 : Math.max(1, Math.round(mean)), undefined);
}

/** A weapon that has templates needs one for each result that its dice can give. */
function rolledDamage(byBand: (number | Term)[], given: WeaponEntry['templates']): RolledDamage | undefined {
  const terms = byBand.map((damage) => (typeof damage === 'number' ? null : damage));
  const chances = terms.flatMap((term) => (term ? [chancesOf(term)] : []));
  if (chances.length === 0) return undefined;
  if (!given?.size) return { terms };
  const templates = Array.from({ length: Math.max(...chances.map(({ length }) => length)) }, (_, result) =>
    chances.some((byResult) => byResult[result] > 0) ? templateFor(result, given) : [],
  );
  return { terms, templates };
}

function buildWeapon(name: string, given: WeaponEntry): BuiltWeapon {
  const { entry, invented } = inherit('weapon', name, given, WEAPONS);
  const { role = 'gun', damage = 0, reach = 15 } = entry;
  const { needs, may } = KEYS[role];
  const allowed: string[] = ['like', 'about', 'role', 'cost', ...needs, ...may];
  const stray = Object.keys(given).find((key) => !allowed.includes(key));
  if (stray)
    throw new Mistake(`A weapon whose role is ${role} has no "${stray}".`, 'Remove it, or change "role".', [stray]);
  requireKeys(entry, needs, 'weapon');
  if (needs.includes('damage') && Array.isArray(damage) !== (role === 'gun')) {
    const suggestion = role === 'gun' ? 'Write a list, such as [8, 7, 6].' : 'Write one number, or one roll.';
    throw new Mistake('A gun has a damage for each range band, and a missile has one for all.', suggestion, ['damage']);
  }
  const byBand = BAND_ENDS.map((_, band) => {
    if (!needs.includes('damage')) return 0;
    if (Array.isArray(damage)) return readDamage(damage[band] ?? 0, ['damage', band]);
    return (BAND_ENDS[band - 1] ?? 0) < reach ? readDamage(damage, ['damage']) : 0;
  });
  const rolled = rolledDamage(byBand, entry.templates);
  const { thrust = 0, intelligence = 0, base = 0, lock = 0, turns = 0, ecm = 0 } = entry;
  const plan = {
    ...{ name, role, thrust, intelligence, base, lock, turns },
    reach: role === 'gun' ? 15 : reach,
    ecm: needs.includes('ecm') ? ecm : 0,
    addsGunnery: entry['adds-gunnery'] ?? false,
    templates: byBand.map((one) => usualTemplate(one, entry.templates)),
    ...(rolled && { rolled }),
  };
  return { plan, cost: entry.cost, invented };
}

export function openWeaponTypes(own: Map<string, WeaponEntry>, complain: Complain): WeaponTypes {
  if (own.size > MOST_WEAPONS)
    complain({ path: ['weapons'], cause: `There are ${own.size} weapons.`, suggestion: `Keep to ${MOST_WEAPONS}.` });
  const names = new Set([...own.keys(), ...WEAPONS.keys()]);
  return new Map(
    [...names].map((name) => [
      name,
      attempt(['weapons', name], complain, () => buildWeapon(name, own.get(name) ?? {})),
    ]),
  );
}

export function weaponCalled(
  name: string,
  weaponTypes: WeaponTypes,
  path: Path = ['type'],
  others: string[] = [],
): BuiltWeapon {
  return weaponTypes.get(name) ?? refuseUnknown('weapon', name, [...others, ...weaponTypes.keys()], path);
}

/** The stand-ins among `keys`; without them, those that bear on a fight. */
export function weaponStandIns({ plan, invented }: BuiltWeapon, keys?: string[]): StandIn[] {
  return standIn(
    plan.name,
    invented.filter((key) => keys?.includes(key) ?? key !== 'cost'),
  );
}

/** A ship's systems on its record sheet: their arcs, what they roll, and what they use up. */
import type { Mount, Rolls, SystemGroup } from '../../../core/record-sheet.js';
import type { FighterForm } from '../catalogue/fighters/form.js';
import { waitText } from '../exact/odds.js';
import { ARMOUR, rollColumns } from '../exact/range-table.js';
import type { DesignPlan, Switches, SystemPlan, Value } from '../plan.js';
import { ALL_ARCS, ARC_NAMES, arcNames, covers } from '../weapons/arcs.js';
import { volleyOf } from '../weapons/volley.js';
import { screenRule, type Weapon } from '../weapons/weapon.js';

const SCREENS = {
  beam: undefined,
  ignore: 'Ignores screens.',
  roll: 'Each level of screen takes 1 off the roll.',
  damage: 'Each level of screen takes 1 off the damage.',
};

function arcsOf({ arcs, weapon, weakArcs }: SystemPlan): Mount['arcs'] {
  if (!weapon && arcs === ALL_ARCS) return undefined;
  const weak = weakArcs?.arcs ?? 0;
  const full = arcs & ~weak;
  return {
    covered: ARC_NAMES.map((_, arc) => (covers(full, arc) ? 'full' : covers(weak, arc) ? 'weak' : 'none')),
    words: (full === ALL_ARCS ? 'all' : arcNames(full).join(' ')) + (weak ? `, weak ${arcNames(weak).join(' ')}` : ''),
  };
}

function storesOf({ rules, weapon, data = {} }: SystemPlan): Mount['stores'] {
  const form = data.form as FighterForm | undefined;
  const isOneMissile = rules.includes('salvo-rack') || 'warhead' in data || 'lock-turns' in data;
  const stores = {
    shots: weapon?.ammo ?? data.ammo,
    fired: Number(isOneMissile && !form),
    [data.extended ? 'extended-range salvos' : 'salvos']: data.salvos,
    charges: data.charges,
    thrust: data.units,
    absorbs: (data.protection as { boxes?: number } | undefined)?.boxes,
    fighters: form?.size,
    endurance: form?.endurance,
  };
  return Object.entries(stores).flatMap(([label, boxes]) =>
    typeof boxes === 'number' && boxes > 0 ? { label, boxes } : [],
  );
}

function rollsOf(weapon: Weapon, { rerolls }: Switches): Rolls {
  const volleys = weapon.bands.map((band) => volleyOf(weapon, band, { screens: 0, rerolls }));
  return {
    unit: 'inches',
    ranges: weapon.bands.map(({ to }) => to),
    rows: rollColumns(volleys).map(([label, cells]) => ({ label, cells })),
  };
}

function weaponNotes(weapon: Weapon, { rerolls }: Switches): (string | false | undefined)[] {
  const { reroll, armour } = volleyOf(weapon, weapon.bands[0], { screens: 0, rerolls });
  const screens = screenRule(weapon);
  const wait = waitText(weapon);
  return [
    reroll && 'A 6 rolls again, past screens and armour.',
    typeof screens === 'string'
      ? SCREENS[screens]
      : screens.map((faces, level) => `Against screen ${level + 1} the faces score ${faces.join(', ')}.`).join(' '),
    armour !== 'first' && ARMOUR[armour],
    wait && `It ${wait}.`,
  ];
}

function rollText(roll: Value): string {
  return typeof roll === 'object' ? (roll as { text: string }).text : String(roll);
}

/** The figures that a line or a variant may have changed from the rule's. */
function ordnanceNote({ data = {} }: SystemPlan): string | undefined {
  const form = data.form as FighterForm | undefined;
  if (form) return `Moves ${form.move}", and ${form['secondary-move']}" more for one endurance.`;
  if ('extended-range' in data)
    return `Reaches ${Number(data[data.extended ? 'extended-range' : 'range'])}". Each missile does ${rollText(data.damage)}.`;
  return 'warhead' in data ? `Flies ${Number(data.speed)}" a turn for ${Number(data.endurance)} turns.` : undefined;
}

/** Weapons first. `inventions` has the rule in brief of each system that the scenario invents, by its name. */
export function groupsOf(
  { systems, thrust }: DesignPlan,
  inventions: ReadonlyMap<string, string | undefined>,
  switches: Switches,
): SystemGroup[] {
  const groups = new Map<string, SystemGroup>();
  const isArmed = ({ weapon, menace }: SystemPlan): number => Number(Boolean(weapon ?? menace));
  for (const system of systems.toSorted((a, b) => isArmed(b) - isArmed(a))) {
    const { name, rules, weapon, weakArcs } = system;
    const isDrive = rules[0] === 'main-drive';
    if (isDrive && thrust === 0) continue;
    const notes = [inventions.get(name), ...(weapon ? weaponNotes(weapon, switches) : [ordnanceNote(system)])];
    const group = {
      name: isDrive ? `${name}: thrust ${thrust}, then ${thrust >> 1}, then 0` : name,
      rolls: weapon && rollsOf(weapon, switches),
      note: notes.filter(Boolean).join(' ') || undefined,
    };
    const key = JSON.stringify(group);
    if (!groups.has(key)) groups.set(key, { ...group, mounts: [] });
    groups.get(key)!.mounts.push({ arcs: arcsOf(system), hits: isDrive ? 2 : 1, stores: storesOf(system) });
    if (weakArcs) {
      const weak = { name: `${name}, in a weak arc`, mounts: [], rolls: rollsOf(weakArcs.weapon, switches) };
      groups.set(JSON.stringify(weak), weak);
    }
  }
  return [...groups.values()];
}

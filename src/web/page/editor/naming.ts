/** Where a scenario names its entries, and names that are free. */
import { loosely } from '../../../core/spelling.js';
import type { Texts, Work } from '../../contents.js';
import { ScenarioEditor } from './edits.js';

/** The keys under which the rest of a scenario names an entry. */
export const USED_UNDER = {
  weapons: ['type', 'systems', 'add', 'remove', 'applies-to', 'prices', 'rule', 'extends'],
  designs: ['ships', 'extends', 'design', 'hosts'],
  fleets: ['sides', 'side', 'fleet', 'fleets', 'opponents', 'against'],
};

export type Section = keyof typeof USED_UNDER;

export function freeName(wanted: string, taken: string[]): string {
  const used = new Set(taken.map(loosely));
  let name = wanted;
  for (let number = 2; used.has(loosely(name)); number++) name = `${wanted}-${number}`;
  return name;
}

/**
 * The other files of the work that change when an entry is renamed: those that use it, and a ledger that lists it, whose
 * games would otherwise be left under a name that nothing has.
 */
export function followers({ files, scenario, ledger }: Work, section: Section, old: string, name: string): Texts {
  const changed = Object.entries(files).flatMap(([file, text]) => {
    const editor = new ScenarioEditor(text);
    if (file === scenario || editor.document.errors.length > 0) return [];
    if (file === ledger) {
      const has = (rule: string): boolean => editor.document.hasIn(['rules', rule]);
      return section === 'weapons' && has(old) && !has(name)
        ? [[file, editor.rekey(['rules', old], name).toString()]]
        : [];
    }
    if (editor.usesOf(section, USED_UNDER[section], old, name).length === 0) return [];
    return [[file, editor.renameUses(section, USED_UNDER[section], old, name).toString()]];
  });
  return Object.fromEntries(changed);
}

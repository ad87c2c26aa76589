/** A hunt's fleets join the scenario that was searched. */
import { isMap, isSeq, type Document } from 'yaml';
import { ScenarioEditor } from './edits.js';
import { freeName, USED_UNDER } from './naming.js';

/**
 * `borrowed` are the designs that `found` only copies from the scenario. The rest get names that are not `taken`.
 * Gives the scenario's text, and the engagements of the strongest fleet.
 */
export function withFound(
  text: string,
  found: string,
  borrowed: string[],
  taken: Record<'designs' | 'fleets' | 'engagements', string[]>,
): { text: string; engagements: string[] } {
  const [editor, from] = [new ScenarioEditor(text), new ScenarioEditor(found)];
  for (const section of ['designs', 'fleets'] as const) {
    const names = Object.keys(sectionOf(from.document, section));
    for (const name of names.filter((one) => section === 'fleets' || !borrowed.includes(one))) {
      const free = freeName(name, [...taken[section], ...names.filter((other) => other !== name)]);
      from.rekey([section, name], free).renameUses(section, USED_UNDER[section], name, free);
      editor.set([section, free], sectionOf(from.document, section)[free]);
    }
  }
  const engagements: string[] = [];
  for (const engagement of Object.values(sectionOf(from.document, 'engagements'))) {
    const name = freeName(String(engagement.name), [...taken.engagements, ...engagements]);
    engagements.push(name);
    editor.append(['engagements'], { ...engagement, name });
  }
  return { text: editor.toString(), engagements };
}

function sectionOf(document: Document, section: string): Record<string, Record<string, unknown>> {
  const node = document.get(section);
  return isMap(node) || isSeq(node) ? (node.toJSON() as Record<string, Record<string, unknown>>) : {};
}

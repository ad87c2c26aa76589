/** A table game as a scenario that needs no other file. */
import { Document, isSeq, visit } from 'yaml';
import { matches } from '../../core/spelling.js';
import type { TableFight } from '../../core/table-game.js';
import { parseScenario } from '../../scenario/load.js';
import { patched, type Patch } from '../../scenario/patch.js';
import type { Scenario } from '../../scenario/scenario.js';

export const SIDES = ['playtest', 'opposition'];
export const ENGAGEMENT = 'table-game';
export const HEADING = '# Written by "shakedown playtest next", which may replace it. Delete this line to keep it.\n';
/** Depths in a YAML document, where each key and each collection is a step. */
const IN_AN_ITEM = 6;
const IN_A_LINE = 9;

/** Maps become entries, and what is undefined goes. */
function plain(data: object): Patch {
  const spelt = (_: string, value: unknown): unknown => (value instanceof Map ? Object.fromEntries(value) : value);
  return JSON.parse(JSON.stringify(data, spelt)) as Patch;
}

/** The scenario's own designs that these may need: those named anywhere in them, as `extends` does. */
function borrowed(own: Patch, users: object): Patch {
  const needed = new Map<string, unknown>();
  const visitNames = (node: unknown): void => {
    if (typeof node === 'object' && node !== null) Object.entries(node).flat().forEach(visitNames);
    else if (typeof node === 'string' && Object.hasOwn(own, node) && !needed.has(node)) {
      needed.set(node, own[node]);
      visitNames(own[node]);
    }
  };
  visitNames(users);
  return Object.fromEntries(needed);
}

/** `taken` are the names that a fleet could already use. */
function dataOf({ game, written, seed }: Scenario, title: string, fight: TableFight, taken: string[]): Patch {
  const designs = new Map<string, object>();
  const fleets = fight.sides.map(({ keys, ships }) => {
    const lines = ships.flatMap(({ name, count, design, line = {} }) => {
      if (count === 0) return [];
      let free = name;
      while (design && matches(free, [...taken, ...designs.keys()]).length > 0) free += '-b';
      if (design) designs.set(free, design);
      return [[free, Object.keys(plain(line)).length > 0 ? { count, ...line } : count]];
    });
    return { ...keys, ships: Object.fromEntries(lines) as Patch };
  });
  const made = plain({ designs, fleets: new Map(SIDES.map((side, index) => [side, fleets[index]])) });
  const copied = Object.keys(game.sections).filter((key) => !['designs', 'field'].includes(key) && written[key]);
  const all = { ...borrowed((written.designs ?? {}) as Patch, made), ...(made.designs as Patch) };
  return patched(
    {
      ...{ game: game.id, title, seed },
      ...Object.fromEntries(copied.map((key) => [key, written[key]])),
      ...(Object.keys(all).length > 0 && { designs: all }),
      fleets: made.fleets,
      engagements: [{ name: ENGAGEMENT, sides: SIDES, ...plain(fight.engagement) }],
    },
    fight.rules ? { rules: fight.rules } : {},
  );
}

/** The scenario is read back from its text, so that what is measured is what the user is given. */
export async function tableScenario(
  from: Scenario,
  title: string,
  fight: TableFight,
  taken: string[],
): Promise<{ yaml: string; scenario: Scenario }> {
  const document = new Document(dataOf(from, title, fight, taken), { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_, node, path) {
      node.flow = path.length >= (path.some(isSeq) ? IN_AN_ITEM : IN_A_LINE);
    },
  });
  const yaml = HEADING + document.toString({ lineWidth: 0 });
  return { yaml, scenario: await parseScenario(yaml, 'the table game') };
}

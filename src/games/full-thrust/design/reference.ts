/** The catalogue, and a scenario's own inventions, as `rules` describes them. */
import type { RuleSheet } from '../../../core/game.js';
import { RULES } from '../catalogue/rules.js';
import { NEW_ISRAEL, NEW_RULES, type Key, type Keys, type Rule } from '../catalogue/rule.js';
import { sections, type FullThrustData } from '../input/schema.js';

/** Systems that a design asks for with a key of its own. */
const DESIGN_KEYS = new Map([
  ['main-drive', '`thrust` and `advanced-drive`'],
  ['ftl', '`ftl: true`'],
  ['screen', '`screens`'],
  ['firecon', '`firecons`'],
]);

/** Terrain that is there only to hold other rules' installations. */
const SCENERY = 'planet';

function valuesOf(key: Key): string {
  if ('whole' in key) return `a whole number from ${key.whole.join(' to ')}`;
  if ('decimal' in key) return `a number from ${key.decimal.join(' to ')}`;
  if ('oneOf' in key) return `one of ${key.oneOf.join(', ')}`;
  if ('faces' in key) return 'six numbers, one for each face';
  return 'flag' in key ? 'true or false' : 'as described';
}

function keysOf(keys: Keys = {}, where = ''): RuleSheet['keys'] {
  return Object.entries(keys).map(([name, key]) => ({
    name,
    values: valuesOf(key),
    about: where + key.about,
    ...(key.default !== undefined && { default: key.default }),
  }));
}

function systemUsage(id: string, hasArcs = false): string {
  return `\`{ type: ${id} }\` under a design's \`systems\`${hasArcs ? ', with its `arcs`' : ''}.`;
}

function optionUsage(id: string): string {
  return `\`${id}\` under a fleet's \`house-rules\`, as \`auto\`, \`always\` or \`never\`.`;
}

function usageOf({ id, kind, system, fleetKeys }: Rule): string {
  if (DESIGN_KEYS.has(id)) return `The design's ${DESIGN_KEYS.get(id)}.`;
  if (kind === 'refit') return "A key on another system's line.";
  if (kind === 'option') return optionUsage(id);
  if (kind === 'terrain') return `\`{ type: ${id} }\` under an engagement's \`terrain\`.`;
  if (system) return systemUsage(id, system.hasArcs);
  if (id in sections.rules.parse({})) return `\`${id}: true\` under \`rules\`.`;
  return fleetKeys ? 'A key of a fleet.' : "Part of the game's procedure.";
}

function gapsOf({ gaps, cinematicOnly }: Rule): string | null {
  const movement = cinematicOnly && `It is for cinematic movement only: ${cinematicOnly}.`;
  return [movement, gaps].filter(Boolean).join(' ') || null;
}

function sheetOf(rule: Rule): RuleSheet {
  const isBase = rule.source.document !== NEW_ISRAEL && rule.source.document !== NEW_RULES;
  return {
    id: rule.id,
    title: rule.title,
    kind: rule.kind,
    origin: isBase ? 'base' : 'house',
    source: rule.source,
    authorStatus: isBase ? null : (rule.authorStatus ?? 'not recorded'),
    ...((rule.kind === 'basic' || rule.id === SCENERY) && { supporting: true }),
    summary: rule.summary,
    cost: rule.cost,
    usage: usageOf(rule),
    keys: [
      ...keysOf(rule.system?.keys),
      ...keysOf(rule.terrain?.keys),
      ...keysOf(rule.refit?.keys, rule.kind === 'refit' ? '' : "on another system's line: "),
      ...keysOf(rule.fleetKeys, 'on the fleet: '),
    ],
    reading: rule.reading ?? null,
    policy: rule.policy ?? null,
    switches: Object.entries(rule.switches ?? {}).map(([name, about]) => ({ name, about })),
    defaultReading: rule.switches ? (rule.defaultReading ?? 'default') : null,
    standIns: [...(rule.standIns ?? [])],
    gaps: gapsOf(rule),
  };
}

export function catalogue(): RuleSheet[] {
  return RULES.map(sheetOf);
}

/** Data as a scenario would write it on one line. */
export function written(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(written).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return String(value);
  return `{ ${Object.entries(value)
    .map(([key, inner]) => `${key}: ${written(inner)}`)
    .join(', ')} }`;
}

function ownSheet(id: string, section: string, { about, ...data }: Record<string, unknown>): RuleSheet {
  const prices = ['mass', 'cost', 'extra-arc']
    .filter((key) => data[key] !== undefined)
    .map((key) => `${key} ${written(data[key])}`);
  const inherited =
    data.extends === undefined ? [] : [`${prices.length > 0 ? 'otherwise as' : 'As'} ${written(data.extends)}`];
  return {
    id,
    title: id,
    kind: 'system',
    origin: 'own',
    source: { document: 'The scenario', heading: section },
    authorStatus: null,
    summary: `Defined as \`${written(data)}\`.`,
    ...(typeof about === 'string' && { about }),
    cost: `${[...prices, ...inherited].join(', ') || 'None given'}.`,
    usage: systemUsage(id),
    keys: [],
    reading: null,
    policy: null,
    switches: [],
    defaultReading: null,
    standIns: [],
    gaps: null,
  };
}

export function ownRules(data: FullThrustData): RuleSheet[] {
  const known = new Map(catalogue().map((sheet) => [sheet.id, sheet]));
  const weapons = [...data.weapons].map(([id, weapon]) => {
    // A variant rests on whatever its model rests on.
    const { keys = [], standIns = [], gaps = null } = known.get(weapon.extends ?? '') ?? {};
    const own = keys.map((key) => (weapon[key.name] === undefined ? key : { ...key, default: weapon[key.name] }));
    known.set(id, { ...ownSheet(id, 'weapons', weapon), keys: own, standIns, gaps });
    return known.get(id)!;
  });
  return [
    ...weapons,
    ...[...data.defences].map(([id, defence]) => ownSheet(id, 'defences', defence)),
    ...[...data['fire-modes']].map(([id, mode]) => ({
      ...ownSheet(id, 'fire-modes', mode),
      kind: 'option',
      cost: 'Free.',
      usage: optionUsage(id),
    })),
    ...[...data.fighters].map(([id, type]) => ({
      ...ownSheet(id, 'fighters', type),
      kind: 'fighter',
      usage: `\`{ type: fighter-bay, fighters: ${id} }\` under a design's \`systems\`.`,
    })),
  ];
}

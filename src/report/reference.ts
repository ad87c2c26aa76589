/** The catalogue in words: what the terminal shows of a rule, and the reference page in Markdown. */
import type { RuleSheet } from '../core/game.js';

/** Labelled facts, each with one or more items. Names in backticks are what a scenario writes. */
export function factsOf(rule: RuleSheet): { label: string; items: string[] }[] {
  const usual = (value: unknown): string =>
    value === undefined ? '' : `; default ${typeof value === 'string' ? value : JSON.stringify(value)}`;
  const switches = rule.switches.map(({ name, about }) => `\`${rule.id}: ${name}\`: ${about}`);
  const facts: Record<string, (string | null)[]> = {
    Source: [`${rule.source.document}, under "${rule.source.heading}"`],
    "Author's status": [rule.authorStatus],
    Cost: [rule.cost],
    Use: [rule.usage],
    Keys: rule.keys.map((key) => `\`${key.name}\` (${key.values}${usual(key.default)}): ${key.about}`),
    Reading: [rule.reading],
    Policy: [rule.policy],
    'Switches, under rules': [
      ...switches,
      rule.defaultReading && `\`${rule.id}: ${rule.defaultReading}\` is the default.`,
    ],
    'Stand-ins': rule.standIns,
    'Not modelled': [rule.gaps],
  };
  return Object.entries(facts)
    .map(([label, items]) => ({ label, items: items.filter((item): item is string => Boolean(item)) }))
    .filter(({ items }) => items.length > 0);
}

/** The base game first, then each document in the order of its first rule. */
export function byDocument<R extends RuleSheet>(rules: R[]): [document: string, rules: R[]][] {
  const ordered = ['base', 'house', 'own'].flatMap((origin) => rules.filter((rule) => rule.origin === origin));
  const documents = new Set(ordered.map(({ source }) => source.document));
  return [...documents].map((document) => [document, ordered.filter(({ source }) => source.document === document)]);
}

/** Keeps text from being read as markup, outside code spans. */
function plain(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/`[^`]*`|[\\*_<[|]/g, (found) => (found.length > 1 ? found : `\\${found}`));
}

function entry(rule: RuleSheet): string {
  const facts = factsOf(rule).map(({ label, items }) =>
    [`- **${label}:**`, ...items.map(plain)].join(items.length > 1 ? '\n  - ' : ' '),
  );
  return `### ${plain(rule.id)}\n\n**${plain(rule.title)}.** ${plain([rule.about ?? [], rule.summary].flat().join(' '))}\n\n${facts.join('\n')}`;
}

export function referenceMarkdown(rules: RuleSheet[]): string {
  const documents = byDocument(rules);
  const link = ({ id }: RuleSheet): string =>
    `[${plain(id)}](#${id
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-')})`;
  return [
    '# Rules',
    'Generated from the catalogue by `shakedown rules --markdown`; `npm run docs` rewrites the copy under docs/. ' +
      '`shakedown rules ID` prints one entry.',
    'An author\'s status is "blue" (in playtest) only where the source says so, and "not recorded" otherwise. ' +
      'A stand-in is a number that Shakedown had to invent, and every result that rests on one says so.',
    [
      '| Source | Rules |',
      '|---|---|',
      ...documents.map(([document, some]) => `| ${plain(document)} | ${some.map(link).join(', ')} |`),
    ].join('\n'),
    ...documents.flatMap(([document, some]) => [`## ${plain(document)}`, ...some.map(entry)]),
  ].join('\n\n');
}

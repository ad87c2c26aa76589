/** One YAML file as plain data, and the way back from a path in the data to a line and column. */
import { isAlias, isCollection, isMap, isNode, isPair, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import type { Alias, ErrorCode, Node, Pair, YAMLError } from 'yaml';
import type { Path } from '../core/problems.js';
import { loosely, respelt } from '../core/spelling.js';
import { isEntries, quote } from '../core/validate.js';
import type { Finding, Place } from './findings.js';
import { settleScalars, type Report } from './scalars.js';
import { ADVICE, MOST_BYTES, TOO_LARGE } from './text.js';

export interface Source {
  file: string;
  data: Record<string, unknown>;
  /** A path that is not in the file is placed at its nearest ancestor. */
  locate(path: Path): Place;
  /** Whether the entry at this path was only copied there by "<<". */
  borrowed(path: Path): boolean;
}

/** Both limits count aliases as if they were written out. */
const MOST_VALUES = 200_000;
const MOST_DEPTH = 64;
/** The YAML library takes time in the square of this. */
const MOST_ALIASES = 5000;

const TOWER = new RegExp(`[[{]{${MOST_DEPTH + 1}}|^ *(- ){${MOST_DEPTH + 1}}`, 'm');

const LAYOUT =
  'Line up entries that belong together, close every bracket, and put quotes round text that holds a colon.';
const TOO_DEEP: [string, string] = [`Entries are nested more than ${MOST_DEPTH} deep.`, 'Write them more simply.'];
const SYNTAX: Partial<Record<ErrorCode, [string, string]>> = {
  MULTIPLE_DOCS: ['A second document starts here.', 'Remove the "---" line, or move the rest to its own file.'],
  TAB_AS_INDENT: ['This line is indented with a tab.', 'Indent with spaces.'],
  BLOCK_AS_IMPLICIT_KEY: ['A value here runs into another "name: value" entry.', LAYOUT],
  MULTILINE_IMPLICIT_KEY: [
    'This entry runs on into the next line.',
    'Write "name: value", with a space after the colon.',
  ],
  NON_STRING_KEY: ['The name before a colon must be plain text.', 'Put quotes round it.'],
  TAG_RESOLVE_FAILED: ['A word that starts with "!" has a special meaning.', 'Put quotes round the text.'],
  RESOURCE_EXHAUSTION: TOO_DEEP,
};

/** Gives undefined, after adding to `findings`, when the text cannot be made into data. */
export function parseSource(raw: string, file: string, findings: Finding[]): Source | undefined {
  const lineCounter = new LineCounter();
  const place = (offset: number): Place => placeAt(offset, lineCounter, file);
  const report: Report = (offset, cause, suggestion) => void findings.push({ place: place(offset), cause, suggestion });
  if (raw.length > MOST_BYTES) return report(0, TOO_LARGE, ADVICE.YAML.large);

  const text = raw.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  // These would keep the parser busy for seconds before they were refused.
  const tower = TOWER.exec(text);
  const flood = tower ? undefined : text.split(',', MOST_VALUES + 1).length > MOST_VALUES;
  if (tower || flood) {
    const lines = text.slice(0, tower?.index ?? 0).split('\n');
    const [cause, suggestion] = tower ? TOO_DEEP : [`This file holds more than ${MOST_VALUES} values.`, 'Split it.'];
    return void findings.push({
      place: { file, line: lines.length, column: lines.at(-1)!.length + 1 },
      cause,
      suggestion,
    });
  }
  const document = parseDocument(text, {
    lineCounter,
    schema: 'core',
    merge: true,
    stringKeys: true,
    resolveKnownTags: false,
    uniqueKeys: false,
    prettyErrors: false,
  });
  const errors = [...document.errors, ...document.warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED')];
  // One slip upsets the parser several times on the same line.
  const byLine = new Map(errors.toReversed().map((error) => [place(error.pos[0]).line, error]));
  const lines = text.split('\n');
  for (const [line, error] of byLine) report(error.pos[0], ...explainSyntax(error, lines[line - 1]));
  if (errors.length > 0) return undefined;

  const root = document.contents;
  if (!root || (isScalar(root) && root.value === null)) {
    return report(0, 'The file is empty.', 'Start it with a "game:" line.');
  }
  if (!isMap(root)) {
    return report(
      root.range[0],
      'This is not a scenario.',
      'A scenario is "name: value" lines, starting with "game:".',
    );
  }
  settleScalars(root, report);
  const targets = inspect(root, report);
  if (!targets) return undefined;
  const data: unknown = document.toJS({ maxAliasCount: -1 });
  return {
    file,
    data: isEntries(data) ? data : {},
    locate: (path) => place(follow(root, path, targets).offset),
    borrowed: (path) => follow(root, path, targets).borrowed,
  };
}

/** The way from a path to its place in JSON, which is also YAML. */
export function locatorIn(json: string, file: string): (path: Path) => Place {
  const lineCounter = new LineCounter();
  const root = parseDocument(json.replace(/\r\n?/g, '\n'), {
    lineCounter,
    uniqueKeys: false,
    prettyErrors: false,
  }).contents;
  return (path) => placeAt(root ? follow(root, path, new Map()).offset : 0, lineCounter, file);
}

function placeAt(offset: number, lineCounter: LineCounter, file: string): Place {
  const { line, col } = lineCounter.linePos(offset);
  return { file, line: Math.max(line, 1), column: Math.max(col, 1) };
}

function explainSyntax({ code, message }: YAMLError, line: string): [string, string] {
  if (line.startsWith('```')) return ['A ``` line is not part of a scenario.', 'Remove it, and its partner.'];
  if (line.includes('\u00A0')) return ['This line holds a no-break space.', 'Type its spaces again.'];
  if (SYNTAX[code]) return SYNTAX[code];
  // eslint-disable-next-line no-restricted-syntax -- yaml has one code for every missing character
  const closer = /end with a (.)|closing (.)quote/.exec(message);
  if (closer)
    return [
      `A closing ${closer[1] ?? closer[2]} is missing at or before this point.`,
      'Add it, and check the indentation.',
    ];
  // eslint-disable-next-line no-restricted-syntax -- as above
  if (/^Missing ,/.test(message)) return ['A comma or a colon is missing here.', 'Put a comma between entries.'];
  if (code === 'BAD_INDENT') return ['This line is not indented like its neighbours.', LAYOUT];
  return ['The layout cannot be understood here.', LAYOUT];
}

function start(node: unknown): number {
  return isNode(node) && node.range ? node.range[0] : 0;
}

function keyOf({ key }: Pair): string {
  return isScalar(key) ? String(key.source ?? key.value ?? '') : '';
}

function isMerge(pair: Pair): boolean {
  return keyOf(pair) === '<<' && isScalar(pair.key) && pair.key.type === 'PLAIN';
}

/** Finds repeated keys and bad aliases. Gives each alias's target, or undefined if expanding them is not safe. */
function inspect(root: Node, report: Report): Map<Alias, Node> | undefined {
  const anchors = new Map<string, Node>();
  const targets = new Map<Alias, Node>();
  const extents = new Map<Node, { values: number; depth: number }>();
  const leaf = { values: 1, depth: 0 };
  let safe = true;
  const refuse = (node: unknown, cause: string, suggestion: string): typeof leaf => {
    safe = false;
    report(start(node), cause, suggestion);
    return leaf;
  };
  const resolve = (node: unknown): unknown => (isAlias(node) ? targets.get(node) : node);

  const walk = (node: unknown, level: number): typeof leaf => {
    if (isAlias(node)) {
      const target = anchors.get(node.source);
      if (!target)
        return refuse(
          node,
          `Nothing above is marked &${node.source}.`,
          'Mark it first, or put quotes round text that starts with "*".',
        );
      targets.set(node, target);
      if (targets.size === MOST_ALIASES + 1)
        refuse(node, `There are more than ${MOST_ALIASES} aliases.`, 'Repeat less.');
      return (
        extents.get(target) ??
        refuse(node, `*${node.source} is used inside the entry that it stands for.`, 'Move it outside that entry.')
      );
    }
    if (!isNode(node)) return leaf;
    if (level > MOST_DEPTH) return refuse(node, ...TOO_DEEP);
    if (node.anchor) anchors.set(node.anchor, node);
    const extent = { ...leaf };
    const keys = new Set<string>();
    for (const item of isCollection(node) ? node.items : []) {
      if (isPair(item)) walk(item.key, level + 1);
      const inner = walk(isPair(item) ? item.value : item, level + 1);
      extent.values += inner.values;
      extent.depth = Math.max(extent.depth, inner.depth + 1);
      if (!isPair(item)) continue;
      if (isMerge(item)) {
        const merged = resolve(item.value);
        const parts = isSeq(merged) ? merged.items.map(resolve) : [merged];
        if (safe && !parts.every(isMap))
          refuse(item.key, '"<<" can copy only "name: value" entries.', 'Follow it with the *name of such entries.');
      } else if (keys.has(keyOf(item))) {
        report(start(item.key), `Duplicate key ${quote(keyOf(item))}.`, 'Keep one of the two, or rename this one.');
      }
      keys.add(keyOf(item));
    }
    if (safe && extent.depth > MOST_DEPTH) refuse(node, ...TOO_DEEP);
    if (safe && extent.values > MOST_VALUES) {
      refuse(node, `With its aliases written out, this holds more than ${MOST_VALUES} values.`, 'Repeat less.');
    }
    extents.set(node, extent);
    return extent;
  };
  walk(root, 0);
  return safe ? targets : undefined;
}

/** Each map's entries by key, as typed and loosely, so that placing many mistakes stays quick. */
const indexes = new WeakMap<Node, { exact: Map<string, Pair>; loose: Map<string, Pair>; merges: Pair[] }>();

/** Walks as far along `path` as the file goes. An entry's place is its key, which may since have been respelt. */
function follow(root: Node, path: Path, targets: Map<Alias, Node>): { offset: number; borrowed: boolean } {
  const resolve = (node: unknown): unknown => (isAlias(node) ? targets.get(node) : node);
  const entry = (parent: unknown, key: string, how: 'exact' | 'loose'): Pair | undefined => {
    const node = resolve(parent);
    if (isSeq(node)) return node.items.map((item) => entry(item, key, how)).find(Boolean);
    if (!isMap(node)) return undefined;
    const by = (spelt: (key: string) => string): Map<string, Pair> =>
      new Map(node.items.map((pair) => [spelt(keyOf(pair)), pair]));
    if (!indexes.has(node))
      indexes.set(node, { exact: by(String), loose: by(loosely), merges: node.items.filter(isMerge) });
    const index = indexes.get(node)!;
    return index[how].get(key) ?? index.merges.map(({ value }) => entry(value, key, how)).find(Boolean);
  };
  let node: unknown = root;
  let offset = start(root);
  let borrowed = false;
  for (const step of path) {
    const key = String(step);
    const next = isSeq(node)
      ? node.items[Number(step)]
      : (entry(node, key, 'exact') ?? entry(node, loosely(key), 'loose'));
    if (!next) return { offset, borrowed: false };
    borrowed = isMap(node) && isPair(next) && indexes.get(node)!.exact.get(keyOf(next)) !== next;
    offset = start(isPair(next) ? next.key : next);
    node = resolve(isPair(next) ? next.value : next);
  }
  return { offset, borrowed };
}

/** Spells the top-level keys as `known` does, which must be done before files are joined. */
export function respellKeys(source: Source, known: string[]): void {
  const taken = new Set(Object.keys(source.data));
  const entries = Object.entries(source.data).map(([typed, value]) => {
    const key = respelt(typed, known);
    return taken.has(key) ? [typed, value] : (taken.add(key), [key, value]);
  });
  source.data = Object.fromEntries(entries) as Source['data'];
}

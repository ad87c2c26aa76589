/** Changes to a scenario's text, made through its syntax tree so that comments and order stay as they are. */
import { dequal } from 'dequal';
import { isAlias, isCollection, isMap, isNode, isPair, isScalar, isSeq, parseDocument, Scalar, visit } from 'yaml';
import { YAMLMap, YAMLSeq, type Document, type Node, type Pair } from 'yaml';
import { inPlaceOf, keepSpelling } from '../../../analysis/playtest/editor.js';
import { InputError } from '../../../core/input-error.js';
import type { Path } from '../../../core/problems.js';
import { loosely, respelt } from '../../../core/spelling.js';

/** Keys are found as the loader finds them, so `armour` finds "Armor". */
export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce<unknown>((node, step) => {
    if (typeof node !== 'object' || node === null) return undefined;
    const key = respelt(String(step), Object.keys(node));
    return Object.hasOwn(node, key) ? Reflect.get(node, key) : undefined;
  }, data);
}

/** Under these a name is a key, and elsewhere it is a value. The report's `prices` is a list. */
const isKeyedByName = (key: string, section: string): boolean =>
  key === 'ships' || (key === 'prices' && loosely(section) === key);

const nameOf = ({ key }: Pair): string => String(isScalar(key) ? key.value : key);

function pairIn(map: YAMLMap, key: string | number): Pair | undefined {
  const typed = respelt(String(key), map.items.map(nameOf));
  return map.items.find((pair) => nameOf(pair) === typed);
}

function childOf(parent: unknown, step: string | number): unknown {
  return isSeq(parent) ? parent.items[Number(step)] : isMap(parent) ? pairIn(parent, step)?.value : undefined;
}

/** An entry takes its own comments with it, but a note on one value stays with the rest of its entry. */
function remove(parent: YAMLMap | YAMLSeq, step: string | number): void {
  if (isSeq(parent)) return void parent.items.splice(Number(step), 1);
  const pair = pairIn(parent, step);
  if (!pair) throw new InputError(`"${step}" is copied here by "<<". Change it in the YAML.`);
  parent.items.splice(parent.items.indexOf(pair), 1);
  if (!isNode(pair.value) || isMap(pair.value)) return;
  const notes = [parent.comment, (pair.key as Scalar).commentBefore, pair.value.comment];
  parent.comment = notes.filter(Boolean).join('\n') || undefined;
}

export class ScenarioEditor {
  readonly document: Document;
  private readonly indent: number;

  constructor(text: string) {
    const plain = text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
    this.document = parseDocument(plain, { schema: 'core', merge: true, stringKeys: true, customTags: keepSpelling });
    this.indent = /^( +)[^\s#]/m.exec(plain)?.[1].length ?? 2;
    visit(this.document, {
      // The library would move a comment that follows "bands:" to the line below.
      Pair(_, { key, value }) {
        if (!isScalar(key) || !isCollection(value) || !value.commentBefore) return;
        if (!/^ *: *#/.test(plain.slice(key.range![1], value.range![0]))) return;
        const [first, ...rest] = value.commentBefore.split('\n');
        [key.comment, value.commentBefore] = [first, rest.join('\n') || undefined];
      },
    });
  }

  /** Undefined removes the entry. */
  set(path: Path, value: unknown): this {
    if (value === undefined && this.read(path) === undefined) return this;
    const [parent, step] = [this.reach(path), path.at(-1)!];
    const old = childOf(parent, step);
    if (value === undefined) remove(parent, step);
    else if (isScalar(old) && (typeof value !== 'object' || value === null)) {
      const type = typeof value === typeof old.value ? old.type : undefined;
      Object.assign(old, { value, type, source: undefined, minFractionDigits: undefined, format: undefined });
    } else this.put(parent, step, this.nodeOf(value, path.length, old));
    return this;
  }

  append(path: Path, value: unknown): this {
    const list = this.read(path);
    return this.set([...path, Array.isArray(list) ? list.length : 0], value);
  }

  /** Changes a key, and keeps its place and its comments. */
  rekey(path: Path, name: string): this {
    const pair = pairIn(this.reach(path) as YAMLMap, path.at(-1)!);
    if (pair) Object.assign(pair.key as Scalar, { value: name, source: undefined, type: undefined });
    return this;
  }

  /** Writes a line that is only a name, such as `- pds`, as `{ type: pds }`. */
  spellOut(path: Path, key: string): this {
    const line = this.read(path);
    return line instanceof Object ? this : this.set(path, { [key]: line });
  }

  /** Wherever `name` is the value of one of `keys`, or is listed there. See `isKeyedByName`. */
  usesOf(section: string, keys: string[], name: string, renamed = name): Scalar[] {
    const uses: Scalar[] = [];
    visit(this.document, {
      Scalar(role, node, ancestors) {
        if (loosely(String(node.value)) !== loosely(name)) return;
        const names = ancestors.filter(isPair).map(nameOf);
        const under = respelt(names.at(role === 'key' ? -2 : -1) ?? '', keys);
        if (!keys.includes(under) || (role === 'key') !== isKeyedByName(under, names[0])) return;
        // An entry extends only its own kind, and one that extends its own name varies the published one.
        if (under === 'extends' && (loosely(names[0]) !== loosely(section) || [name, renamed].includes(names[1])))
          return;
        uses.push(node);
      },
    });
    return uses;
  }

  renameUses(section: string, keys: string[], old: string, name: string): this {
    for (const use of this.usesOf(section, keys, old, name))
      Object.assign(use, { value: name, source: undefined, type: undefined });
    return this;
  }

  toString(): string {
    visit(this.document, {
      Alias: (_, alias) => {
        if (!alias.resolve(this.document))
          throw new InputError(`Another entry copies this one through *${alias.source}. Change it in the YAML.`);
      },
      // The library pads both kinds of bracket or neither, and people pad only braces.
      Seq(_, list) {
        const { toString } = YAMLSeq.prototype;
        list.toString = (context, ...rest) =>
          toString.call(list, context, ...rest).replace(/^\[ (.*) \]$/, list.flow ? '[$1]' : '$&');
      },
    });
    return this.document.toString({ lineWidth: 0, indent: this.indent });
  }

  private read(path: Path): unknown {
    return valueAt(this.document.toJS({ maxAliasCount: -1 }), path);
  }

  /** A section's entries are written as blocks, and each line of an entry on one line. */
  private nodeOf(value: unknown, depth: number, old?: unknown): Node {
    const node = this.document.createNode(value, { aliasDuplicateObjects: false });
    visit(node, {
      Collection(_, collection, ancestors) {
        const level = depth + ancestors.filter(isCollection).length;
        const isPlain = collection.items.every((item) => isScalar(isPair(item) ? item.value : item));
        collection.flow = level > 3 || (level > 2 && isPlain && isSeq(collection));
      },
    });
    return isScalar(old) ? Object.assign(node, { comment: old.comment }) : inPlaceOf(old, node);
  }

  private put(parent: YAMLMap | YAMLSeq, step: string | number, node: Node): void {
    if (isSeq(parent)) return void (parent.items[Number(step)] = node);
    const pair = pairIn(parent, step);
    if (pair) pair.value = node;
    else {
      const key = Object.assign(new Scalar(step), { spaceBefore: parent === this.document.contents });
      parent.items.push(Object.assign(this.document.createPair(null, null), { key, value: node }));
    }
  }

  /** The collection that holds the path's last step. What was copied by `*` or `<<` is first written out. */
  private reach(path: Path): YAMLMap | YAMLSeq {
    let parent = this.document.contents as YAMLMap | YAMLSeq;
    for (const [depth, step] of path.slice(0, -1).entries()) {
      let child = childOf(parent, step);
      if (!isCollection(child)) {
        const copied = isAlias(child) || !isNode(child) ? this.read(path.slice(0, depth + 1)) : undefined;
        const blank = typeof path[depth + 1] === 'number' ? [] : {};
        child = this.nodeOf(copied instanceof Object ? copied : blank, depth + 1, child);
        this.put(parent, step, child as Node);
      }
      parent = child as YAMLMap | YAMLSeq;
      if (parent.items.length === 0 && depth < 3) parent.flow = false;
    }
    return parent;
  }
}

/** The scenario with an imported file's entries. Undefined if it is of another game, or has its own of their names. */
export function withImported(text: string, imported: string): { text: string; designs: number } | undefined {
  const [editor, { document: from }] = [new ScenarioEditor(text), new ScenarioEditor(imported)];
  const { document } = editor;
  if (document.errors.length > 0 || !isMap(document.contents)) return undefined;
  if (loosely(String(childOf(document.contents, 'game'))) !== loosely(String(from.get('game')))) return undefined;
  let designs = 0;
  for (const section of (from.contents as YAMLMap).items) {
    for (const entry of isMap(section.value) ? section.value.items : []) {
      const path = [nameOf(section), nameOf(entry)];
      const own = path.reduce(childOf, document.contents);
      if (isNode(own) && dequal(own.toJSON(), (entry.value as Node).toJSON())) continue;
      if (own !== undefined) return undefined;
      const { items } = childOf(editor.set(path, 0).document.contents, path[0]) as YAMLMap;
      items[items.length - 1] = entry;
      if (path[0] === 'designs') designs++;
    }
  }
  return { text: editor.toString(), designs };
}

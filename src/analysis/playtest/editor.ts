/** Changes to a ledger's text that leave the user's comments and order as they are. */
import { isAlias, isCollection, isMap, isNode, isScalar, isSeq, parseDocument, YAMLMap, YAMLSeq } from 'yaml';
import type { Document, Node, ScalarTag, Tags } from 'yaml';
import { isEntries } from '../../core/validate.js';
import { InputError } from '../../core/input-error.js';

export class Editor {
  private readonly document: Document;
  private changed = false;

  constructor(
    private readonly text: string,
    private readonly file: string,
  ) {
    const plain = text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
    this.document = parseDocument(plain, { schema: 'core', merge: true, stringKeys: true, customTags: keepSpelling });
  }

  set(path: string[], value: unknown): void {
    this.assign(this.reach(path.slice(0, -1), YAMLMap), path.at(-1)!, value);
  }

  /** Each item takes one line, so that a diff shows one line for it. */
  append(path: string[], item: object): void {
    this.reach(path, YAMLSeq).add(this.document.createNode(item, { flow: true, aliasDuplicateObjects: false }));
  }

  /** Puts a top-level key straight after another. */
  setAfter(earlier: string, key: string, value: string): void {
    const root = this.reach([], YAMLMap);
    if (root.has(key)) return this.assign(root, key, value);
    const at = root.items.findIndex((pair) => isScalar(pair.key) && pair.key.value === earlier);
    root.items.splice(at + 1, 0, this.document.createPair(key, value));
  }

  toString(): string {
    if (!this.changed) return this.text;
    const text = this.document.toString({ lineWidth: 0, flowCollectionPadding: true });
    return this.text.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text;
  }

  /** The collection at the path, made if need be. */
  private reach<T extends YAMLMap | YAMLSeq>(path: string[], Kind: new () => T): T {
    this.changed = true;
    let node = this.document.contents as YAMLMap | YAMLSeq;
    for (const [depth, key] of path.entries()) {
      const found: unknown = node.get(key, true);
      if (isAlias(found) || (isNode(found) && found.anchor)) {
        const where = path.slice(0, depth + 1).join('.');
        throw new InputError(`${this.file}: "${where}" is shared through an & or a *. Write it out in full.`);
      }
      const next = isCollection(found) ? found : inPlaceOf(found, depth < path.length - 1 ? new YAMLMap() : new Kind());
      node.set(next === found || node.has(key) ? key : this.document.createNode(key), next);
      node = next;
      node.flow = false;
    }
    return node as T;
  }

  private assign(map: YAMLMap, key: string, value: unknown): void {
    const old: unknown = map.get(key, true);
    if (value === undefined) {
      const pair = map.items.find((item) => item.value === old);
      map.comment = joined([map.comment, ...commentsIn(pair?.key), ...commentsIn(old)]);
      map.delete(key);
    } else if (isMap(old) && isEntries(value) && !old.anchor) {
      const keys = old.items.map((pair) => String(pair.key));
      for (const inner of new Set([...keys, ...Object.keys(value)])) this.assign(old, inner, value[inner]);
    } else {
      const node = this.document.createNode(value, { aliasDuplicateObjects: false });
      compact(node);
      if (isScalar(old) && isScalar(node)) Object.assign(old, { value: node.value, source: undefined });
      else map.set(map.has(key) ? key : this.document.createNode(key), inPlaceOf(old, node));
    }
  }
}

/** Left to itself, the library would write a player called 007 back as 7. */
export function keepSpelling(tags: Tags): Tags {
  return (tags as ScalarTag[]).map((tag): ScalarTag => {
    if (!/:(int|float)$/.test(tag.tag)) return tag;
    return { ...tag, stringify: (node, ...rest) => node.source ?? tag.stringify!(node, ...rest) };
  });
}

function joined(comments: (string | null | undefined)[]): string | undefined {
  return comments.filter(Boolean).join('\n') || undefined;
}

function childrenOf(node: unknown): unknown[] {
  return isMap(node) ? node.items.flatMap(({ key, value }) => [key, value]) : isSeq(node) ? node.items : [];
}

function commentsIn(node: unknown): (string | null | undefined)[] {
  return isNode(node) ? [node.commentBefore, ...childrenOf(node).flatMap(commentsIn), node.comment] : [];
}

/** The new node, with the comments of the one that it replaces. */
export function inPlaceOf<T extends Node>(old: unknown, node: T): T {
  node.commentBefore = joined(commentsIn(old));
  return node;
}

/** Writes the innermost maps on one line each. */
function compact(node: unknown): void {
  const children = childrenOf(node);
  if (isMap(node)) node.flow = children.every(isScalar);
  children.forEach(compact);
}

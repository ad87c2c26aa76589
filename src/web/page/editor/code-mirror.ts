/** CodeMirror, set up for one of the work's files. */
import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { bracketMatching, HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { lintKeymap, setDiagnostics } from '@codemirror/lint';
import { search, searchKeymap } from '@codemirror/search';
import { Annotation, type Text } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { Place } from '../../../scenario/findings.js';
import type { Remark } from '../../worker/inspect.js';
import { catalogue, inspection } from '../scenario.js';
import { shelved } from '../shelf.js';
import { offersAt, type Names } from './completion.js';

/** Marks a change that came from a form, or from another tab. */
const fromOutside = Annotation.define<boolean>();

const COLOURS = HighlightStyle.define([
  { tag: tags.definition(tags.propertyName), color: '#005a8f' },
  { tag: tags.comment, color: '#55616f', fontStyle: 'italic' },
  { tag: tags.string, color: '#14683c' },
  { tag: [tags.labelName, tags.typeName], color: '#7a5600' },
]);

function knownNames(): Names {
  const [own, built] = [inspection.value, catalogue.value];
  const joined = (mine: Iterable<string> = [], others: { name: string }[] = []): string[] => [
    ...new Set([...mine, ...others.map(({ name }) => name)]),
  ];
  return {
    weapons: own?.inventions ?? [],
    designs: joined(own?.designs.keys(), built?.designs),
    fleets: joined(own?.fleets.keys(), built?.fleets),
    engagements: own?.engagements ?? [],
  };
}

function complete(context: CompletionContext): CompletionResult | null {
  const { from, text } = context.matchBefore(/[\p{L}\p{N}_][\p{L}\p{N}_-]*/u) ?? { from: context.pos, text: '' };
  if (!context.explicit && !/^\p{L}/u.test(text)) return null;
  const { doc } = context.state;
  const offers = offersAt(shelved('schema'), doc.sliceString(0, from), doc.sliceString(context.pos), knownNames());
  const options = offers.map(({ word, about, apply }) => ({ label: word, info: about, apply }));
  return { from, options, validFor: /^[\p{L}\p{N}_-]*$/u };
}

export function createEditor(
  parent: Element,
  file: string,
  text: string,
  onChange: (text: string) => void,
  isLedger: boolean,
): EditorView {
  return new EditorView({
    parent,
    doc: text,
    extensions: [
      ...[lineNumbers(), history(), bracketMatching(), highlightActiveLine(), search({ top: true })],
      ...[yaml(), syntaxHighlighting(COLOURS)],
      autocompletion({ override: isLedger ? [] : [complete], icons: false }),
      keymap.of([{ key: 'Tab', run: acceptCompletion }, indentWithTab]),
      keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
      EditorView.contentAttributes.of({ 'aria-label': file, 'aria-describedby': 'editor-help', tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((one) => one.annotation(fromOutside))) onChange(state.doc.toString());
      }),
    ],
  });
}

/** Replaces only what differs, so that the cursor stays where it is. */
export function showText(view: EditorView, given: string): void {
  const [old, text] = [view.state.doc.toString(), view.state.toText(given).toString()];
  if (old === text) return;
  let [from, tail] = [0, 0];
  while (from < old.length && old[from] === text[from]) from++;
  while (tail < Math.min(old.length, text.length) - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  const changes = { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
  view.dispatch({ changes, annotations: fromOutside.of(true) });
}

/** From the place to the end of its entry. */
function spanOf(doc: Text, { line, column }: Place): { from: number; to: number } {
  const { from: start, text } = doc.line(Math.min(line, doc.lines));
  const from = start + Math.min(column - 1, text.length);
  const [entry] = /^(\{.*\}|\[.*?\]|[^,#\]}[{]*)/.exec(text.slice(column - 1))!;
  return { from, to: from + entry.trimEnd().length };
}

export function underline(view: EditorView, remarks: Remark[]): void {
  const marks = remarks.map(({ place, text, warning }) => ({
    ...spanOf(view.state.doc, place),
    severity: warning ? ('warning' as const) : ('error' as const),
    message: text,
  }));
  view.dispatch(setDiagnostics(view.state, marks));
}

export function goTo(view: EditorView, place: Place): void {
  view.dispatch({ selection: { anchor: spanOf(view.state.doc, place).from }, scrollIntoView: true });
  view.focus();
}

/** Controls that show one path of the scenario, and write to it at each key. */
import type { VNode } from 'preact';
import { doubtAbout } from '../../../core/numbers.js';
import type { Path } from '../../../core/problems.js';
import { loosely, respelt } from '../../../core/spelling.js';
import { isEntries } from '../../../core/validate.js';
import type { Texts } from '../../contents.js';
import type { Remark } from '../../worker/inspect.js';
import { Choice, Input, Tick, valueOfOption, type ChoiceProps, type InputProps } from '../controls.js';
import { ScenarioEditor, valueAt } from '../editor/edits.js';
import { schemasAt, valuesOf, type Schema } from '../editor/schema.js';
import { changeFiles, scenarioText, work } from '../keep/works.js';
import { complain, notice, type Notice } from '../notices.js';
import { data, inspection } from '../scenario.js';
import { shelved } from '../shelf.js';

export const read = (path: Path): unknown => valueAt(data.value, path);

export function namesIn(path: Path): string[] {
  const found = read(path);
  return isEntries(found) ? Object.keys(found) : [];
}

export function listAt(path: Path): unknown[] {
  const found = read(path);
  return Array.isArray(found) ? found : [];
}

/** What was said of the last edit that was refused. It no longer holds once another has been made. */
let refusal: Notice | undefined;
let typing: { field?: string; before: string; after: string } | undefined;

/**
 * `path` is the field that is being typed into. Each key edits the text as it was before the first, so that emptying
 * a field on the way to a new value loses neither its place nor its comment. `others` are files that change with it.
 * Gives whether the edit was made.
 */
export function edit(action: (editor: ScenarioEditor) => unknown, path?: Path, others?: Texts): boolean {
  const field = path?.join('\n');
  const goesOn = field !== undefined && field === typing?.field && typing.after === scenarioText.value;
  const before = goesOn ? typing!.before : scenarioText.value;
  try {
    const editor = new ScenarioEditor(before);
    action(editor);
    typing = { field, before, after: editor.toString() };
    if (notice.value === refusal) notice.value = undefined;
    changeFiles({ ...others, [work.value.scenario]: typing.after }, field);
    return true;
  } catch (error) {
    complain(error);
    refusal = notice.value;
    return false;
  }
}

export function textOf(value: unknown): string {
  if (value === undefined || value === null) return '';
  return Array.isArray(value)
    ? value.map(textOf).join(', ')
    : typeof value === 'object'
      ? JSON.stringify(value)
      : String(value);
}

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)$/;

/** A number, a list of numbers, or else the text, which the loader may still be able to read. */
export function valueOf(typed: string): unknown {
  const text = typed.trim();
  if (text === '') return undefined;
  if (text === 'true' || text === 'false') return text === 'true';
  const items = text.replace(/^\[|\]$/g, '').split(/\s*,\s*|\s+/);
  // Two numbers are more likely "1,500" or "1,5" than a list.
  if (items.length > 2 && items.every((item) => NUMBER.test(item))) return items.map(Number);
  // The loader asks what "1.500" means.
  return NUMBER.test(text) && !doubtAbout(text) ? Number(text) : text;
}

export function remarksUnder(path: Path): Remark[] {
  const isUnder = (found: Path = []): boolean =>
    path.every((step, index) => index < found.length && loosely(String(step)) === loosely(String(found[index])));
  return inspection.value?.remarks.filter((remark) => isUnder(remark.path)) ?? [];
}

export function Remarks({ path }: { path: Path }): VNode {
  return (
    <ul class="remarks" aria-live="polite">
      {remarksUnder(path).map(({ text }) => (
        <li class="mistake">{text}</li>
      ))}
    </ul>
  );
}

export const schemaAt = (path: Path): Schema[] => schemasAt(shelved('schema'), data.value, path);

function usualAt(path: Path): string | undefined {
  return textOf(schemaAt(path).find((schema) => schema.default !== undefined)?.default) || undefined;
}

interface Bound {
  path: Path;
  /** In place of setting the path, for an entry that may be in a short form. */
  write?(editor: ScenarioEditor, value: unknown): unknown;
}

function writer({ path, write }: Bound): (value: unknown) => void {
  return (value) => edit((editor) => (write ? write(editor, value) : editor.set(path, value)), path);
}

/** With `prose`, what is typed stays text. */
export function TextAt(props: Bound & Omit<InputProps, 'value' | 'onType'> & { prose?: boolean }): VNode {
  const { path, prose } = props;
  return (
    <Input
      {...props}
      placeholder={props.placeholder ?? usualAt(path)}
      value={textOf(read(path))}
      invalid={remarksUnder(path).length > 0}
      onType={(text) => writer(props)(prose ? text || undefined : valueOf(text))}
    />
  );
}

/** `blank` names the choice that leaves the key out. With no `choices`, they are the schema's. */
export function ChoiceAt(
  props: Bound &
    Omit<ChoiceProps, 'value' | 'onPick' | 'choices'> &
    Partial<Pick<ChoiceProps, 'choices'>> & { blank?: string },
): VNode {
  const { path, blank, choices = valuesOf(schemaAt(path)).map(({ word }) => word) } = props;
  const words = choices.map(valueOfOption);
  return (
    <Choice
      {...props}
      choices={blank === undefined ? choices : [{ value: '', label: blank }, ...choices]}
      value={respelt(textOf(read(path)), words) || (blank === undefined ? (usualAt(path) ?? '') : '')}
      invalid={remarksUnder(path).length > 0}
      onPick={(word) =>
        writer(props)(props.choices && !/^(true|false)$/.test(word) ? word || undefined : valueOf(word))
      }
    />
  );
}

export function TickAt(props: Bound & { label: string; usual?: boolean }): VNode {
  const { path, label, usual = false } = props;
  const found = read(path);
  const value = found === undefined ? usual : /^(true|yes|on)$/i.test(textOf(found));
  return <Tick label={label} value={value} onTick={(ticked) => writer(props)(ticked === usual ? undefined : ticked)} />;
}

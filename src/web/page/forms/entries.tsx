/** Choosing, adding, naming and removing the entries of one section, such as `weapons`. */
import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { loosely } from '../../../core/spelling.js';
import { Button, Choice, Input, Remove } from '../controls.js';
import { say } from '../notices.js';
import { edit, namesIn, read } from './fields.js';

/** The keys under which the rest of a scenario names an entry. */
const USED_UNDER = {
  weapons: ['type', 'systems', 'add', 'remove', 'applies-to', 'prices', 'extends'],
  designs: ['ships', 'extends', 'design', 'hosts'],
  fleets: ['sides', 'side', 'fleet', 'opponents', 'against'],
};

export type Section = keyof typeof USED_UNDER;

export function freeName(wanted: string, taken: string[]): string {
  const used = new Set(taken.map(loosely));
  let name = wanted;
  for (let number = 2; used.has(loosely(name)); number++) name = `${wanted}-${number}`;
  return name;
}

export function chosenIn(section: Section, chosen: Signal<string>): string | undefined {
  const names = namesIn([section]);
  return names.includes(chosen.value) ? chosen.value : names[0];
}

/** Gives the name that it got. */
export function addEntry(section: Section, wanted: string, entry: unknown): string {
  const name = freeName(wanted, namesIn([section]));
  edit((editor) => editor.set([section, name], entry));
  return name;
}

/** Whatever names the entry follows its new name. */
export function NameField(props: {
  section: Section;
  name: string;
  label: string;
  onRename?(name: string): void;
}): VNode {
  const { section, name, label, onRename } = props;
  const rename = (typed: string): void => {
    const next = typed.trim();
    const others = namesIn([section]).filter((other) => other !== name);
    if (next === '') return say('A name cannot be empty, so the old one stays.', { bad: true });
    if (freeName(next, others) !== next) return say(`“${next}” is taken, so the old name stays.`, { bad: true });
    edit((editor) => editor.rekey([section, name], next).renameUses(section, USED_UNDER[section], name, next));
    onRename?.(next);
  };
  return <Input label={label} value={name} onLeave onType={rename} wide offers={[]} />;
}

/** `what` is one entry in a designer's word, and `blank` is a new one. */
export function Picker(props: { section: Section; what: string; chosen: Signal<string>; blank: unknown }): VNode {
  const { section, what, chosen, blank } = props;
  const name = chosenIn(section, chosen);
  return (
    <div class="row picker">
      {name === undefined ? (
        <p>This file has no {what} of its own yet.</p>
      ) : (
        <Choice
          label={`Your ${what}s`}
          wide
          value={name}
          choices={namesIn([section])}
          onPick={(next) => (chosen.value = next)}
        />
      )}
      <Button onPress={() => (chosen.value = addEntry(section, `new-${what}`, blank))}>New {what}</Button>
      {name !== undefined && (
        <>
          <Button onPress={() => (chosen.value = addEntry(section, name, read([section, name])))}>Copy</Button>
          <Remove what={name} onPress={() => edit((editor) => editor.set([section, name], undefined))} />
        </>
      )}
    </div>
  );
}

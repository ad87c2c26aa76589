/** Choosing, adding, naming and removing the entries of one section, such as `weapons`. */
import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { loosely } from '../../../core/spelling.js';
import { Button, Choice, Input, Remove } from '../controls.js';
import { ScenarioEditor } from '../editor/edits.js';
import { followers, freeName, USED_UNDER, type Section } from '../editor/naming.js';
import { work } from '../keep/works.js';
import { say } from '../notices.js';
import { inspection } from '../scenario.js';
import { edit, namesIn, read } from './fields.js';

export function chosenIn(section: Section, chosen: Signal<string>): string | undefined {
  const names = namesIn([section]);
  return names.includes(chosen.value) ? chosen.value : names[0];
}

/** With those of included files, and the published ones that are in use. */
function takenIn(section: Section): string[] {
  const { inventions = [], designs, fleets } = inspection.value ?? {};
  return [
    ...namesIn([section]),
    ...({ weapons: inventions, designs: designs?.keys(), fleets: fleets?.keys() }[section] ?? []),
  ];
}

const isUsed = (section: Section, name: string): boolean =>
  Object.entries(work.value.files).some(
    ([file, text]) =>
      file !== work.value.ledger && new ScenarioEditor(text).usesOf(section, USED_UNDER[section], name).length > 0,
  );

export function removeEntry(section: Section, name: string): void {
  const isNeeded = isUsed(section, name);
  if (edit((editor) => editor.set([section, name], undefined)) && isNeeded)
    say(`Removed “${name}”, which this scenario still uses. Undo brings it back.`);
}

/** Gives the name that it got. */
export function addEntry(section: Section, wanted: string, entry: unknown): string {
  const name = freeName(wanted, takenIn(section));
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
    // Its uses and the other's would become one, and no second renaming could part them.
    if (loosely(next) !== loosely(name) && isUsed(section, name) && isUsed(section, next))
      return say(`This scenario already uses a “${next}”, so the old name stays.`, { bad: true });
    edit(
      (editor) => editor.rekey([section, name], next).renameUses(section, USED_UNDER[section], name, next),
      undefined,
      followers(work.value, section, name, next),
    );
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
          <Remove what={name} onPress={() => removeEntry(section, name)} />
        </>
      )}
    </div>
  );
}

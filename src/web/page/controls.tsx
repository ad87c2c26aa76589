/** The labelled controls that every tab is made of. */
import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';

export type Option = string | { value: string; label: string; group?: string };

export const valueOfOption = (option: Option): string => (typeof option === 'string' ? option : option.value);

interface Labelled {
  label: string;
  /** In a table, the column's heading is the label that is seen. */
  bare?: boolean;
  hint?: string;
  wide?: boolean;
  invalid?: boolean;
}

function Field({
  label,
  bare,
  hint,
  wide,
  id,
  children,
}: Labelled & { id: string; children: ComponentChildren }): VNode {
  return (
    <div class={wide ? 'field wide' : 'field'}>
      <label for={id} class={bare ? 'unseen' : undefined}>
        {label}
      </label>
      {children}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export interface InputProps extends Labelled {
  value: string;
  placeholder?: string;
  /** The arrow keys then step it, and a phone shows digits. */
  numeric?: boolean;
  /** Words to offer. Others may be typed. */
  offers?: string[];
  type?: 'date';
  /** It is told when the field is left, and not at each key. */
  onLeave?: boolean;
  onType(text: string): void;
}

export function Input(props: InputProps): VNode {
  const { value, placeholder, numeric, offers, type, onLeave, onType, hint, invalid } = props;
  const id = useId();
  // "1." and "3" are on the way to "1.5" and "3d6", so what is being typed is shown as it is typed.
  const [draft, setDraft] = useState<string | undefined>(undefined);
  const typed = (text: string): void => {
    setDraft(text);
    if (!onLeave) onType(text);
  };
  const finish = (): void => {
    if (onLeave && draft !== undefined && draft !== value) onType(draft);
    setDraft(undefined);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' && onLeave) finish();
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const number = Number((draft ?? value) || placeholder || 0);
    if (offers || type || !step || Number.isNaN(number)) return;
    event.preventDefault();
    typed(String(Number((number + step).toFixed(6))));
  };
  return (
    <Field {...props} id={id}>
      <input
        id={id}
        type={(type ?? 'text') as 'text'}
        inputMode={numeric ? 'decimal' : undefined}
        value={draft ?? value}
        placeholder={placeholder}
        list={offers && `${id}-offers`}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-invalid={invalid}
        aria-describedby={hint && `${id}-hint`}
        onInput={({ currentTarget }) => typed(currentTarget.value)}
        onBlur={finish}
        onKeyDown={onKeyDown}
      />
      {offers && (
        <datalist id={`${id}-offers`}>
          {offers.map((word) => (
            <option value={word} />
          ))}
        </datalist>
      )}
    </Field>
  );
}

export interface ChoiceProps extends Labelled {
  value: string;
  choices: Option[];
  onPick(value: string): void;
}

export function Choice(props: ChoiceProps): VNode {
  const { value, choices, onPick, hint, invalid } = props;
  const id = useId();
  const given = choices.map((one) => (typeof one === 'string' ? { value: one, label: one } : one));
  // A value that was typed in the YAML is shown, even if it is wrong.
  const options: Exclude<Option, string>[] = given.some((one) => one.value === value)
    ? given
    : [{ value, label: value }, ...given];
  const inGroup = (name: string | undefined): VNode[] =>
    options
      .filter(({ group }) => group === name)
      .map((one) => (
        <option key={one.value} value={one.value}>
          {one.label}
        </option>
      ));
  return (
    <Field {...props} id={id}>
      <select
        id={id}
        value={value}
        aria-invalid={invalid}
        aria-describedby={hint && `${id}-hint`}
        onChange={({ currentTarget }) => onPick(currentTarget.value)}
      >
        {inGroup(undefined)}
        {[...new Set(options.flatMap(({ group }) => group ?? []))].map((name) => (
          <optgroup key={name} label={name}>
            {inGroup(name)}
          </optgroup>
        ))}
      </select>
    </Field>
  );
}

export function Tick({ label, value, onTick }: { label: string; value: boolean; onTick(value: boolean): void }): VNode {
  return (
    <label class="tick">
      <input type="checkbox" checked={value} onChange={({ currentTarget }) => onTick(currentTarget.checked)} /> {label}
    </label>
  );
}

export function Button({
  onPress,
  primary,
  disabled,
  children,
}: {
  onPress(): void;
  primary?: boolean;
  disabled?: boolean;
  children: ComponentChildren;
}): VNode {
  // A button that is truly disabled would drop the keyboard's focus.
  return (
    <button
      type="button"
      class={primary ? 'button primary' : 'button'}
      aria-disabled={disabled}
      onClick={() => disabled || onPress()}
    >
      {children}
    </button>
  );
}

/** A list and its button. Nothing happens until that is pressed, since the arrow keys pick as they go. */
export function PickAndPress(props: {
  label: string;
  button: string;
  choices: Option[];
  onPress(value: string): void;
}): VNode {
  const { label, button, choices, onPress } = props;
  const [picked, setPicked] = useState('');
  const values = choices.map(valueOfOption);
  const value = values.includes(picked) ? picked : values[0];
  return (
    <div class="row pick-and-press">
      <Choice label={label} value={value ?? ''} choices={choices} onPick={setPicked} />
      <Button disabled={value === undefined} onPress={() => onPress(value)}>
        {button}
      </Button>
    </div>
  );
}

/** What it removes takes the focus with it, so the focus is first handed to the group around it. */
export function Remove({ what, onPress }: { what: string; onPress(): void }): VNode {
  const press = ({ currentTarget }: Event): void => {
    (currentTarget as Element).parentElement!.closest<HTMLElement>('[tabindex="-1"]')?.focus({ preventScroll: true });
    onPress();
  };
  return (
    <button type="button" class="remove" aria-label={`Remove ${what}`} title={`Remove ${what}`} onClick={press}>
      ×
    </button>
  );
}

/** The first column holds words, and the rest figures. */
export function Table({
  head,
  rows,
  caption,
}: {
  head: string[];
  rows: ComponentChildren[][];
  caption?: string;
}): VNode | null {
  const kind = (column: number): string => (column === 0 ? 'text' : 'number');
  if (rows.length === 0) return null;
  return (
    <div class="scroll" tabIndex={0} role="group" aria-label={caption ?? head.join(', ')}>
      <table>
        <thead>
          <tr>
            {head.map((title, column) => (
              <th scope="col" class={kind(column)}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells) => (
            <tr>
              {cells.map((cell, column) => (
                <td class={kind(column)}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A chart that the library has drawn, and so has escaped. */
export function Picture({ svg, label }: { svg: string | undefined; label: string }): VNode {
  return <div class="picture" role="img" aria-label={label} dangerouslySetInnerHTML={{ __html: svg ?? '' }} />;
}

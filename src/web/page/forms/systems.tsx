/** A design's lines of systems: what each is, how many, its own keys and its arcs. */
import type { VNode } from 'preact';
import { attempt, type Path } from '../../../core/problems.js';
import { respelt } from '../../../core/spelling.js';
import { ARC_NAMES, arcNames, covers, readArcs } from '../../../games/full-thrust/weapons/arcs.js';
import { FORMS_GAME } from '../../contents.js';
import { Button, Choice, Remove, type Option } from '../controls.js';
import type { ScenarioEditor } from '../editor/edits.js';
import { schemasAt, valuesOf, type Schema } from '../editor/schema.js';
import { catalogue } from '../scenario.js';
import { shelved } from '../shelf.js';
import { ChoiceAt, edit, listAt, namesIn, read, remarksUnder, TextAt, textOf, valueOf } from './fields.js';

/** These have fields of their own in the ship's form. */
const IN_THE_FRAME = ['ftl', 'screen', 'firecon', 'unmodelled'];
/** The keys that say which kind of a system a ship has. Those that change how it works are shown only if they are set. */
const CHOSEN_BY_SHIP =
  /^(class|level|layer|grade|size|boxes|units|charges|salvos|extended|warhead|fighters|setting|mode)$/;

function systemChoices(): Exclude<Option, string>[] {
  const own = [...namesIn(['weapons']), ...namesIn(['defences'])];
  const built = (catalogue.value?.rules ?? []).filter(
    ({ id, kind }) => kind === 'system' && !IN_THE_FRAME.includes(id) && !own.includes(id),
  );
  return [
    ...own.map((name) => ({ value: name, label: name, group: 'Yours' })),
    ...built
      .toSorted((a, b) => a.origin.localeCompare(b.origin) || a.title.localeCompare(b.title))
      .map(({ id, title, origin }) => ({
        value: id,
        label: title,
        group: origin === 'base' ? 'The rulebook' : 'House rules',
      })),
  ];
}

/** The schema of a built-in system's line. An invention has none. */
function lineSchema(type: string): Schema | undefined {
  const sample = { game: FORMS_GAME, designs: { ship: { systems: [{ type }] } } };
  return schemasAt(shelved('schema'), sample, ['designs', 'ship', 'systems', 0]).find(
    ({ additionalProperties }) => additionalProperties === false,
  );
}

const wordsOf = (schema: Schema): string[] => valuesOf(schemasAt(schema, undefined, [])).map(({ word }) => word);

/** With a first value for each key that it must have. */
function freshLine(type: string): Record<string, unknown> {
  const { required = [], properties = {} } = lineSchema(type) ?? {};
  const needed = required.map((key) => [key, properties[key].minimum ?? valueOf(wordsOf(properties[key])[0] ?? '')]);
  return { type, ...Object.fromEntries(needed) };
}

function Arcs({
  path,
  label,
  write,
}: {
  path: Path;
  label: string;
  write(editor: ScenarioEditor, value: unknown): void;
}): VNode {
  const given = read(path);
  const arcs =
    given === undefined
      ? 0
      : (attempt(
          [],
          () => {},
          () => readArcs(given),
        ) ?? 0);
  const toggle = (arc: number): void => {
    const next = arcs ^ (1 << arc);
    edit((editor) => write(editor, next === 0 ? undefined : arcNames(next)));
  };
  // From port round the bow to the stern, as they lie on the table.
  const order = ['AP', 'FP', 'F', 'FS', 'AS', 'A'].map((name) => ARC_NAMES.indexOf(name));
  return (
    <div class="arcs" role="group" aria-label={label}>
      {order.map((arc) => (
        <button type="button" aria-pressed={covers(arcs, arc)} onClick={() => toggle(arc)}>
          {ARC_NAMES[arc]}
        </button>
      ))}
    </div>
  );
}

function SystemLine({ path, number, removes }: { path: Path; number: number; removes?: boolean }): VNode {
  const line = read(path);
  const isShort = typeof line !== 'object';
  const choices = systemChoices();
  const type = respelt(
    textOf(isShort ? line : read([...path, 'type'])),
    choices.map(({ value }) => value),
  );
  const schema = namesIn(['weapons']).includes(type) ? undefined : lineSchema(type);
  const hasArcs = schema ? 'arcs' in schema.properties! : !namesIn(['defences']).includes(type);
  const keys = schema ? (catalogue.value?.rules.find(({ id }) => id === type)?.keys ?? []) : [];
  const shown = keys.filter(
    ({ name }) =>
      read([...path, name]) !== undefined || (CHOSEN_BY_SHIP.test(name) && (name !== 'size' || keys.length === 1)),
  );
  const writeKey = (key: string) => (editor: ScenarioEditor, value: unknown) =>
    editor.spellOut(path, 'type').set([...path, key], value);
  const retype = (next: string): void =>
    void edit((editor) => editor.set(path, { ...freshLine(next), count: read([...path, 'count']) }));
  return (
    <div class="system" role="group" aria-label={`System ${number}`}>
      <TextAt
        bare
        label="How many"
        numeric
        placeholder={removes ? 'all' : '1'}
        path={[...path, 'count']}
        write={writeKey('count')}
      />
      <Choice
        bare
        label="System"
        value={type}
        choices={choices}
        invalid={remarksUnder(path).length > 0}
        onPick={retype}
      />
      <div class="keys">
        {shown.map(({ name, default: usual }) => {
          const words = wordsOf(schema!.properties![name] ?? {});
          const bound = { label: name, path: [...path, name], write: writeKey(name) };
          return words.length > 0 ? <ChoiceAt {...bound} blank={textOf(usual) || 'usual'} /> : <TextAt {...bound} />;
        })}
      </div>
      {hasArcs ? <Arcs path={[...path, 'arcs']} label="Arcs" write={writeKey('arcs')} /> : <span />}
      <Remove what={`system ${number}, ${type}`} onPress={() => edit((editor) => editor.set(path, undefined))} />
    </div>
  );
}

export function Systems({ path, title, removes }: { path: Path; title: string; removes?: boolean }): VNode {
  return (
    <fieldset class="lines" tabIndex={-1}>
      <legend>{title}</legend>
      {listAt(path).map((_, index) => (
        <SystemLine path={[...path, index]} number={index + 1} removes={removes} />
      ))}
      <p class="row">
        <Button onPress={() => edit((editor) => editor.append(path, { type: 'beam', class: 1 }))}>
          {removes ? 'Take one out' : 'Add a system'}
        </Button>
        {!removes && <span class="aside">With no arc pressed, a weapon has its usual arcs.</span>}
      </p>
    </fieldset>
  );
}

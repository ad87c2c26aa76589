/** Each kind of question: its fields, and the question that they make. */
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { InputError } from '../../../core/input-error.js';
import { readNumber } from '../../../core/numbers.js';
import { isEntries } from '../../../core/validate.js';
import type { Question } from '../../worker/ask.js';
import { Choice, Input, Tick, valueOfOption, type InputProps, type Option } from '../controls.js';
import { valueOf } from '../forms/fields.js';
import { fleetChoices, ruleChoices } from '../forms/names.js';
import { catalogue, data, inspection } from '../scenario.js';

/** What has been typed and picked, by field. It outlasts a change of tab. */
export const typed = signal<Record<string, string>>({ path: 'range', values: '6..48:6', experts: 'yes' });

export function setTyped(field: string, text: string): void {
  typed.value = { ...typed.value, [field]: text };
}

const textIn = (field: string): string | undefined => typed.value[field]?.trim() || undefined;

function numberIn(field: string, label: string): number | undefined {
  const text = textIn(field);
  const number = text === undefined ? undefined : (readNumber(text) ?? NaN);
  if (Number.isNaN(number)) throw new InputError(`${label} must be a number, and “${text}” is not one.`);
  return number;
}

/** Such as 0.005 or 0.5%. */
function precisionIn(field: string, label: string): number | undefined {
  const percent = readNumber(/^(.*?) *%$/.exec(textIn(field) ?? '')?.[1] ?? '');
  return percent === undefined ? numberIn(field, label) : Number((percent / 100).toPrecision(12));
}

const isConfirmed = (): boolean => inspection.value?.skills.length !== 0 && Boolean(textIn('confirm'));

/** What was picked may since have left the scenario. */
function pickedIn(field: string, choices: Option[]): string {
  const values = choices.map(valueOfOption);
  return values.includes(typed.value[field]) ? typed.value[field] : (values[0] ?? '');
}

const text = (field: string, label: string, more: Partial<InputProps> = {}): VNode => (
  <Input label={label} value={typed.value[field] ?? ''} onType={(next) => setTyped(field, next)} {...more} />
);
const pick = (field: string, label: string, choices: Option[]): VNode => (
  <Choice
    label={label}
    wide
    value={pickedIn(field, choices)}
    choices={choices}
    onPick={(next) => setTyped(field, next)}
  />
);
const tick = (field: string, label: string): VNode => (
  <Tick label={label} value={textIn(field) !== undefined} onTick={(ticked) => setTyped(field, ticked ? 'yes' : '')} />
);

const orElse = (label: string, choices: Option[]): Option[] => [{ value: '', label }, ...choices];
const engagements = (): string[] => inspection.value?.engagements ?? [];
const opponents = (): Option[] => orElse('The usual field', fleetChoices());
const opponent = (): string | undefined => pickedIn('opponent', opponents()) || undefined;

/** Each value is a kind, a space and a name. */
function subjects(): Option[] {
  const { inventions = [], designs, fleets, canPriceShips } = inspection.value ?? {};
  const group = (kind: string, title: string, names: Iterable<string> = []): Option[] =>
    [...names].map((name) => ({ value: `${kind} ${name}`, label: name, group: title }));
  return [
    ...group('price', 'Your inventions', inventions),
    ...(canPriceShips
      ? [...group('design', 'A whole ship', designs?.keys()), ...group('fleet', 'A whole fleet', fleets?.keys())]
      : []),
    ...ruleChoices().map((rule) => ({ ...rule, value: `price ${rule.value}` })),
  ];
}

function subject(): { kind: 'price' | 'design' | 'fleet'; id: string; hasClass: boolean } {
  const [, kind = 'price', id = ''] = /^(\w+) (.*)$/s.exec(pickedIn('subject', subjects())) ?? [];
  const keys = kind === 'price' ? catalogue.value?.rules.find((rule) => rule.id === id)?.keys : [];
  return { kind: kind as 'price', id, hasClass: keys?.some(({ name }) => name === 'class') ?? false };
}

/** Paths as `sweep` takes them, to the numbers that the scenario writes. */
function numbersIn(node: unknown, path: string[] = []): string[] {
  if (typeof node === 'number') return path.length > 2 ? [path.join('.')] : [];
  const entries = Array.isArray(node) || isEntries(node) ? Object.entries(node) : [];
  return entries.flatMap(([key, value]) =>
    /^(claims|report|engagements)$/.test(key) ? [] : numbersIn(value, [...path, key]),
  );
}

const claims = (): Option[] => [
  ...(inspection.value?.claims.length
    ? orElse(
        'All of yours',
        inspection.value.claims.map((id) => ({ value: `own ${id}`, label: id })),
      )
    : []),
  { value: 'built-in', label: 'The built-in ones (slow)' },
];

export interface Kind {
  label: string;
  button: string;
  fields(): VNode;
  /** What `fights` counts, and what it is when left empty. */
  fights(): [label: string, usual: string];
  /** Its title, and the question. Throws an InputError. */
  read(): [string, Question];
}

const ownFights = (): string => String(inspection.value?.fights ?? '');

export const KINDS = {
  run: {
    label: 'Who wins?',
    button: 'Fight',
    fields: () => pick('engagement', 'Engagement', orElse('All', engagements())),
    fights: () => ['Fights', ownFights()],
    read() {
      const engagement = pickedIn('engagement', orElse('', engagements())) || undefined;
      return [engagement === undefined ? 'Who wins?' : `Who wins ${engagement}?`, { kind: 'run', engagement }];
    },
  },
  price: {
    label: 'What should it cost?',
    button: 'Price it',
    fields: () => (
      <>
        {pick('subject', 'What', subjects())}
        {subject().hasClass && text('class', 'Class', { numeric: true, wide: true })}
        {pick('opponent', 'Against', opponents())}
        {inspection.value?.skills.length !== 0 && tick('confirm', 'Confirm with experts (slow)')}
        {text('precision', 'Precision', {
          placeholder: 'usual',
          hint: 'Of the edge, such as 1%',
          wide: !isConfirmed(),
        })}
        {isConfirmed() && text('expert precision', 'Experts’ precision', { placeholder: '3%' })}
      </>
    ),
    fights: () => ['Most fights', 'enough'],
    read() {
      const { kind, id, hasClass } = subject();
      const asked = {
        ...{ id, opponent: opponent(), precision: precisionIn('precision', 'The precision'), confirm: isConfirmed() },
        confirmPrecision: isConfirmed() ? precisionIn('expert precision', 'The experts’ precision') : undefined,
      };
      if (kind !== 'price') return [`What is ${id} worth?`, { kind, ...asked }];
      const chosen = hasClass ? valueOf(textIn('class') ?? '') : undefined;
      const options = chosen === undefined ? {} : { class: chosen };
      return [`What should ${id} cost?`, { kind, options, ...asked }];
    },
  },
  claims: {
    label: 'Do the claims hold?',
    button: 'Test claims',
    fields: () => (
      <>
        {pick('claims', 'Claims', claims())}
        <p class="aside">A claim says what you believe of a rule. Write yours under “claims” in the YAML.</p>
      </>
    ),
    fights: () => ['Fights', ownFights()],
    read() {
      const picked = pickedIn('claims', claims());
      const builtIn = picked === 'built-in';
      const only = picked.startsWith('own ') ? picked.slice('own '.length) : undefined;
      return [builtIn ? 'Do the built-in claims hold?' : 'Do the claims hold?', { kind: 'claims', only, builtIn }];
    },
  },
  sweep: {
    label: 'Where does the winner flip?',
    button: 'Sweep',
    fields: () => (
      <>
        {pick('swept', 'Engagement', engagements())}
        {text('path', 'The number to vary', {
          wide: true,
          offers: ['range', 'turns', ...numbersIn(data.value)],
          hint: 'Clear it to see a list',
        })}
        {text('values', 'Its values', { wide: true, offers: [], hint: '10, 15, 20 or from..to:step' })}
        {tick('equal', 'Buy the sides to equal points')}
      </>
    ),
    fights: () => ['Fights at each', 'enough'],
    read() {
      const [path, values] = [textIn('path'), textIn('values')];
      if (!path || !values) throw new InputError('Say which number to vary, and its values.');
      const engagement = pickedIn('swept', engagements()) || undefined;
      return [
        `Who wins as ${path} changes?`,
        { kind: 'sweep', vary: [`${path}=${values}`], engagement, equalPoints: Boolean(textIn('equal')) },
      ];
    },
  },
  optimise: {
    label: 'What is the strongest fleet?',
    button: 'Hunt',
    fields: () => (
      <>
        {text('points', 'Points', { numeric: true, placeholder: '1500' })}
        {text('effort', 'Effort', { numeric: true, placeholder: '1' })}
        {pick('opponent', 'Against', opponents())}
        {tick('published', 'Only published ships')}
        {tick('experts', 'Check with experts')}
        <p class="aside">A hunt takes minutes. An effort of 0.1 gives a quick look.</p>
      </>
    ),
    fights: () => ['Fights to score', '800'],
    read: () => [
      'What is the strongest fleet?',
      {
        kind: 'optimise',
        ...{ points: numberIn('points', 'Points'), effort: numberIn('effort', 'Effort'), against: opponent() },
        ...{ published: Boolean(textIn('published')), experts: Boolean(textIn('experts')) },
      },
    ],
  },
  report: {
    label: 'All of it, as a report',
    button: 'Download the report',
    fields: () => (
      <p class="aside">One page to keep or send: fights, claims, prices and the board. It takes a minute or two.</p>
    ),
    fights: () => ['Fights', ownFights()],
    read: () => ['The whole report', { kind: 'report' }],
  },
} satisfies Record<string, Kind>;

export function fightsLabel({ kind }: Question): string {
  return KINDS[kind === 'design' || kind === 'fleet' ? 'price' : kind].fights()[0];
}

const skills = (): Option[] => orElse('As the scenario says', [...(inspection.value?.skills ?? [])]);

export function SharedFields({ kind }: { kind: keyof typeof KINDS }): VNode {
  const [label, usual] = KINDS[kind].fights();
  return (
    <>
      {text(`fights of ${kind}`, label, { numeric: true, placeholder: usual })}
      {text('seed', 'Seed', { numeric: true, placeholder: String(inspection.value?.seed ?? '') })}
      {skills().length > 1 && pick('skill', 'Pilots', skills())}
    </>
  );
}

/** Throws an InputError. */
export function questionOf(kind: keyof typeof KINDS): [string, Question] {
  const [title, question] = KINDS[kind].read();
  const fights = numberIn(`fights of ${kind}`, KINDS[kind].fights()[0]);
  return [
    title,
    { ...question, fights, seed: numberIn('seed', 'The seed'), skill: pickedIn('skill', skills()) || undefined },
  ];
}

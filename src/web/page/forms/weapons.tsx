/** A weapon as a form. Keys that it has no field for stay as they are in the YAML. */
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Path } from '../../../core/problems.js';
import { Button, Choice, Remove } from '../controls.js';
import { catalogue, inspection, wantCatalogue } from '../scenario.js';
import { chosenIn, NameField, Picker } from './entries.js';
import { ChoiceAt, edit, listAt, namesIn, read, Remarks, TextAt, textOf } from './fields.js';
import { Odds, OddsAtAGlance } from './odds.js';

const chosen = signal('');
const BLANK = {
  mass: 2,
  cost: 6,
  arcs: 3,
  bands: [
    { to: 12, dice: 2 },
    { to: 24, dice: 1 },
  ],
};
const BAND_INCHES = 12;

const ROLLS = [
  { value: 'dice', label: 'Dice, as a beam' },
  { value: 'hit', label: 'To hit, as a torpedo' },
];
const SCREENS = [
  { value: 'ignore', label: 'Do nothing' },
  { value: 'beam', label: 'As against beams' },
  { value: 'roll', label: '−1 to the roll' },
  { value: 'damage', label: '−1 to the damage' },
];
const ARMOUR = [
  { value: 'first', label: 'All of a hit' },
  { value: 'half', label: 'Half of a hit' },
  { value: 'one', label: 'One point of a hit' },
  { value: 'ignore', label: 'Nothing' },
];
const YES_OR_NO = [
  { value: 'true', label: 'Yes' },
  { value: 'false', label: 'No' },
];
const FIELDED = [
  ...['about', 'extends', 'mass', 'cost', 'arcs', 'bands', 'shots', 'damage', 'die', 'screens', 'armour', 'rerolls'],
  ...['ammo', 'reload', 'charge', 'point-defence', 'firecon', 'extra-arc', 'max-arcs'],
];

function rollsToHit(path: Path): boolean {
  return listAt([...path, 'bands']).some((_, index) => read([...path, 'bands', index, 'hit']) !== undefined);
}

/** The two kinds of weapon take different keys, so the change is made whole. */
function changeRoll(path: Path, toHit: boolean): void {
  edit((editor) => {
    listAt([...path, 'bands']).forEach((_, index) => {
      editor.set([...path, 'bands', index, 'hit'], toHit ? Math.min(6, 3 + index) : undefined);
      editor.set([...path, 'bands', index, 'dice'], toHit ? undefined : 1);
    });
    editor.set([...path, 'damage'], toHit ? (read([...path, 'damage']) ?? '1d6') : undefined);
    if (toHit) editor.set([...path, 'die'], undefined);
    if (toHit && read([...path, 'screens']) === 'beam') editor.set([...path, 'screens'], 'roll');
  });
}

function Bands({ path, toHit }: { path: Path; toHit: boolean }): VNode {
  const bands = listAt(path);
  const last = [...path, bands.length - 1];
  const roll = toHit ? 'hit' : 'dice';
  const add = (): void => {
    const to = (parseFloat(textOf(read([...last, 'to']))) || 0) + BAND_INCHES;
    edit((editor) => editor.append(path, { to, [roll]: read([...last, roll]) ?? 1 }));
  };
  const heads = ['Out to', toHit ? 'Hits on' : 'Dice', 'Modifier', 'Own damage'];
  return (
    <fieldset class="lines" tabIndex={-1}>
      <legend>Range bands in inches, nearest first</legend>
      <div class="band heads" aria-hidden="true">
        {bands.length > 0 && heads.map((head) => <span>{head}</span>)}
      </div>
      {bands.map((_, index) => (
        <div class="band">
          {['to', roll, 'modifier', 'damage'].map((key, column) => (
            <TextAt
              bare
              label={`Band ${index + 1}: ${heads[column]}`}
              path={[...path, index, key]}
              numeric={key === 'to' || key === 'hit'}
            />
          ))}
          <Remove
            what={`band ${index + 1}`}
            onPress={() => edit((editor) => editor.set([...path, index], undefined))}
          />
        </div>
      ))}
      <Button onPress={add}>Add a band</Button>
    </fieldset>
  );
}

function WeaponForm({ name }: { name: string }): VNode {
  const path = ['weapons', name];
  const at = (...keys: string[]): Path => [...path, ...keys];
  const toHit = rollsToHit(path);
  const inherits = read(at('extends')) !== undefined;
  useEffect(() => void (inherits && wantCatalogue()), [inherits, inspection.value]);
  const usual = inherits ? 'As inherited' : 'As usual';
  const systems = (catalogue.value?.rules ?? []).filter(({ kind }) => kind === 'system');
  const parents = [
    ...namesIn(['weapons']).filter((other) => other !== name),
    ...systems.map(({ id, title }) => ({ value: id, label: title })),
  ];
  const variantOf = <ChoiceAt label="A variant of" wide blank="Nothing" choices={parents} path={at('extends')} />;
  const others = namesIn(path).filter((key) => !FIELDED.includes(key));
  const extraArc = (key: string): VNode => (
    <TextAt
      label={`Extra arc: ${key}`}
      numeric
      path={at('extra-arc', key)}
      write={(editor, value) => {
        const isLast = value === undefined && namesIn(at('extra-arc')).every((other) => other === key);
        editor.set(isLast ? at('extra-arc') : at('extra-arc', key), value);
      }}
    />
  );
  return (
    <>
      <div class="fields">
        <NameField section="weapons" name={name} label="Name" onRename={(next) => (chosen.value = next)} />
        <TextAt label="Mass" numeric path={at('mass')} />
        <TextAt label="Cost" numeric path={at('cost')} />
        {inherits && read(at('bands')) === undefined ? (
          variantOf
        ) : (
          <Choice
            label="It rolls"
            wide
            value={toHit ? 'hit' : 'dice'}
            choices={ROLLS}
            onPick={(roll) => changeRoll(path, roll === 'hit')}
          />
        )}
        <TextAt label="Shots" placeholder={inherits ? 'same' : '1'} path={at('shots')} />
        <TextAt label="Damage a hit" path={at('damage')} />
        <ChoiceAt label="Screens" wide blank={usual} choices={SCREENS} path={at('screens')} />
        <ChoiceAt label="Armour stops" wide blank={usual} choices={ARMOUR} path={at('armour')} />
      </div>
      <Bands path={at('bands')} toHit={toHit} />
      <Remarks path={path} />
      <details onToggle={wantCatalogue}>
        <summary>Arcs, ammunition and more</summary>
        <div class="fields">
          <TextAt label="Arcs included" numeric placeholder={inherits ? 'same' : '1'} path={at('arcs')} />
          <TextAt label="Most arcs" numeric path={at('max-arcs')} />
          {extraArc('mass')}
          {extraArc('cost')}
          <TextAt label="Turns of ammo" numeric path={at('ammo')} />
          <TextAt label="Turns to reload" numeric path={at('reload')} />
          <TextAt label="Turns to charge" numeric path={at('charge')} />
          <ChoiceAt label="Firecon" blank={usual} path={at('firecon')} />
          <ChoiceAt label="A 6 rerolls" blank={usual} choices={YES_OR_NO} path={at('rerolls')} />
          <ChoiceAt label="Point defence" blank={usual} choices={YES_OR_NO} path={at('point-defence')} />
          {!toHit && <TextAt label="Scores for 1 to 6" wide placeholder="0, 0, 0, 1, 1, 2" path={at('die')} />}
          {(!inherits || read(at('bands')) !== undefined) && variantOf}
          <TextAt label="About" prose wide offers={[]} path={at('about')} />
        </div>
      </details>
      {others.length > 0 && <p class="aside">Also set in the YAML: {others.join(', ')}.</p>}
    </>
  );
}

export function WeaponsTab(): VNode {
  const name = chosenIn('weapons', chosen);
  return (
    <div class="columns">
      <section class="card" aria-label="Weapon" tabIndex={-1}>
        <Picker section="weapons" what="weapon" chosen={chosen} blank={BLANK} />
        {name !== undefined && <OddsAtAGlance />}
        {name !== undefined && <WeaponForm name={name} />}
      </section>
      {name !== undefined && <Odds name={name} />}
    </div>
  );
}

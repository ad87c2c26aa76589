/** A ship as a form, with its mass and points as they run up. */
import { signal } from '@preact/signals';
import type { VNode } from 'preact';

import { sum } from '../../../core/sum.js';
import { formatNumber } from '../../../stats/format.js';
import { pose } from '../ask/pose.js';
import { Button, PickAndPress, Table } from '../controls.js';
import { catalogue, inspection } from '../scenario.js';
import { addEntry, chosenIn, NameField, Picker } from './entries.js';
import { ChoiceAt, edit, read, Remarks, TextAt, TickAt } from './fields.js';
import { designChoices } from './names.js';
import { Systems } from './systems.js';

const chosen = signal('');
const BLANK = { mass: 30, hull: 9, thrust: 4, ftl: true, systems: [{ type: 'beam', class: 2 }, { type: 'pds' }] };
const FRAME = {
  mass: 'Mass',
  hull: 'Hull boxes',
  armour: 'Armour',
  thrust: 'Thrust',
  screens: 'Screens',
  firecons: 'Firecons',
};
/** These also take words. */
const HINTS: Record<string, string> = { mass: 'or auto', hull: 'or weak, average…' };

function ShipForm({ name }: { name: string }): VNode {
  const path = ['designs', name];
  const parent = read([...path, 'extends']);
  const inherits = parent !== undefined;
  const record = catalogue.value?.designs.find((one) => one.name === parent);
  const inherited: Record<string, number | undefined> = { mass: record?.mass, ...record?.statistics };
  const adds = inherits && read([...path, 'systems']) === undefined;
  const flag = (label: string, key: string): VNode =>
    inherits ? (
      <ChoiceAt label={label} blank="As inherited" path={[...path, key]} />
    ) : (
      <TickAt label={label} path={[...path, key]} />
    );
  const sheet = inspection.value?.designs.get(name);
  return (
    <>
      <p class="glance" aria-hidden="true">
        {sheet
          ? `Mass ${sheet.usedMass} of ${sheet.mass}, ${formatNumber(sheet.points)} ${inspection.value!.points}`
          : 'Not costed yet'}
      </p>
      <div class="fields six">
        <NameField section="designs" name={name} label="Name" onRename={(next) => (chosen.value = next)} />
        {inherits && <ChoiceAt label="A refit of" wide choices={designChoices()} path={[...path, 'extends']} />}
        {flag('FTL drive', 'ftl')}
        {flag('Advanced drive', 'advanced-drive')}
      </div>
      <div class="fields six">
        {Object.entries(FRAME).map(([key, label]) => (
          <TextAt
            label={label}
            path={[...path, key]}
            numeric={!HINTS[key]}
            hint={HINTS[key]}
            placeholder={inherits ? String(inherited[key] ?? 'same') : undefined}
          />
        ))}
      </div>
      <Systems
        path={[...path, adds ? 'add' : 'systems']}
        title={adds ? 'Systems added to those it inherits' : 'Systems'}
      />
      {adds && <Systems path={[...path, 'remove']} title="Inherited systems taken out" removes />}
    </>
  );
}

function Costs({ name }: { name: string }): VNode {
  const sheet = inspection.value?.designs.get(name);
  const { mass = 0, usedMass = 0, points = 0, parts = [] } = sheet ?? {};
  const spare = mass - usedMass;
  const rows = [...new Set(parts.map((part) => part.name))].map((kind) => {
    const alike = parts.filter((part) => part.name === kind);
    const totals = (['mass', 'points'] as const).map((key) => formatNumber(sum(alike.map((part) => part[key]))));
    return [alike.length > 1 ? `${alike.length} × ${kind}` : kind, ...totals];
  });
  const { pointsWithFighters } = sheet && 'figures' in sheet ? sheet.figures : { pointsWithFighters: undefined };
  const standIns = sheet && 'standIns' in sheet ? sheet.standIns : [];
  return (
    <section class="card side" aria-label="Mass and points">
      <div class="totals" role="status">
        <p class={spare < 0 ? 'bad' : undefined}>
          <strong>{sheet ? `${formatNumber(usedMass)} of ${formatNumber(mass)}` : '–'}</strong> mass
          {sheet && (spare < 0 ? `, ${-spare} over` : `, ${spare} spare`)}
        </p>
        <p>
          <strong>{sheet ? formatNumber(points) : '–'}</strong> {inspection.value?.points}
          {pointsWithFighters !== undefined && `, ${formatNumber(pointsWithFighters)} with fighters`}
        </p>
      </div>
      <progress class={spare < 0 ? 'over' : undefined} max={mass || 1} value={usedMass} aria-label="Mass used" />
      <Remarks path={['designs', name]} />
      <p class="row">
        {spare < 0 && (
          <Button onPress={() => edit((editor) => editor.set(['designs', name, 'mass'], 'auto'))}>
            Grow the ship to fit
          </Button>
        )}
        <Button onPress={() => pose('price', name, 'design')}>What is it worth?</Button>
      </p>
      <Table head={['Part', 'Mass', 'Points']} rows={rows} />
      {standIns.map(({ text }) => (
        <p class="aside">Stand-in: {text}</p>
      ))}
    </section>
  );
}

function refit(parent: string): void {
  chosen.value = addEntry('designs', `${parent}-refit`, { extends: parent, mass: 'auto' });
}

export function ShipsTab(): VNode {
  const name = chosenIn('designs', chosen);
  return (
    <div class="columns wide-first">
      <section class="card" aria-label="Ship" tabIndex={-1}>
        <Picker section="designs" what="ship" chosen={chosen} blank={BLANK} />
        {name !== undefined && <ShipForm name={name} />}
        <div class="more-ships">
          <PickAndPress
            label="Start a new ship from another"
            button="Refit it"
            choices={designChoices()}
            onPress={refit}
          />
          <p class="aside">To bring in ships from the ship builder, drop their JSON files on this page.</p>
        </div>
      </section>
      {name !== undefined && <Costs name={name} />}
    </div>
  );
}

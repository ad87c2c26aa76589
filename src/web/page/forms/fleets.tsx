/** Fleets, picked from the scenario's ships and the built-in ones, and who fights whom. */
import type { VNode } from 'preact';
import type { Path } from '../../../core/problems.js';
import { respelt } from '../../../core/spelling.js';
import { isEntries } from '../../../core/validate.js';
import { formatCount } from '../../../stats/format.js';
import { pose } from '../ask/pose.js';
import { Button, Choice, Input, PickAndPress, Remove, valueOfOption } from '../controls.js';
import { freeName } from '../editor/naming.js';
import { say } from '../notices.js';
import { inspection } from '../scenario.js';
import { addEntry, NameField, removeEntry } from './entries.js';
import { ChoiceAt, edit, listAt, namesIn, read, Remarks, remarksUnder, TextAt, textOf, valueOf } from './fields.js';
import { builtInFleets, designChoices, fleetChoices } from './names.js';

function ShipLine({ fleet, design }: { fleet: string; design: string }): VNode {
  const path = ['fleets', fleet, 'ships', design];
  const all = designChoices();
  const meant = respelt(design, all.map(valueOfOption));
  const listed = namesIn(path.slice(0, -1));
  const choices = all.filter((one) => valueOfOption(one) === meant || !listed.includes(valueOfOption(one)));
  const bought = inspection.value?.fleets.get(fleet)?.ships.find((line) => line.design === meant);
  const byPoints = read([...path, 'points']) !== undefined;
  const count = isEntries(read(path)) ? [...path, byPoints ? 'points' : 'count'] : path;
  return (
    <div class="ship-line" role="group" aria-label={design}>
      <Input
        bare
        numeric
        label={byPoints ? 'Points to spend' : 'How many'}
        hint={byPoints ? 'points' : undefined}
        value={textOf(read(count))}
        onType={(text) => edit((editor) => editor.set(count, valueOf(text) ?? null), count)}
      />
      <Choice
        bare
        label="Ship"
        hint={
          ['doctrine', 'damage']
            .flatMap((key) => (read([...path, key]) === undefined ? [] : `Own ${key}: ${textOf(read([...path, key]))}`))
            .join('. ') || undefined
        }
        value={meant}
        choices={choices}
        invalid={remarksUnder(path).length > 0}
        onPick={(next) => edit((editor) => editor.rekey(path, next))}
      />
      <span class="number">{bought && formatCount(bought.count * bought.points)}</span>
      <Remove what={`${design} from ${fleet}`} onPress={() => edit((editor) => editor.set(path, undefined))} />
    </div>
  );
}

function Fleet({ name }: { name: string }): VNode {
  const path = ['fleets', name];
  const listed = namesIn([...path, 'ships']);
  const points = inspection.value?.fleets.get(name)?.points;
  const next = designChoices()
    .map(valueOfOption)
    .find((design) => !listed.includes(design));
  return (
    <section class="card" aria-label={`Fleet ${name}`}>
      <div class="row picker">
        <NameField section="fleets" name={name} label="Fleet" />
        <p class="total" role="status">
          <strong>{points === undefined ? '–' : formatCount(points)}</strong> {inspection.value?.points}
        </p>
        <Remove what={`the fleet ${name}`} onPress={() => removeEntry('fleets', name)} />
      </div>
      <fieldset class="lines" tabIndex={-1}>
        <legend>Ships</legend>
        {listed.map((design) => (
          <ShipLine fleet={name} design={design} />
        ))}
        <Button
          disabled={next === undefined}
          onPress={() => edit((editor) => editor.set([...path, 'ships', next!], 1))}
        >
          Add a ship
        </Button>
      </fieldset>
      <div class="fields three">
        <ChoiceAt label="Doctrine" path={[...path, 'doctrine']} />
        <ChoiceAt label="Pilots" path={[...path, 'skill']} />
        <TextAt label="Buy up to (points)" numeric path={[...path, 'points']} />
      </div>
      <Remarks path={path} />
    </section>
  );
}

const engagementNames = (): string[] =>
  listAt(['engagements']).map((_, index) => textOf(read(['engagements', index, 'name'])));

function Engagement({ index }: { index: number }): VNode {
  const path = ['engagements', index];
  const at = (...steps: Path): Path => [...path, ...steps];
  const name = textOf(read(at('name')));
  const rename = (typed: string): void => {
    const next = typed.trim();
    if (next === '') return say('A name cannot be empty, so the old one stays.', { bad: true });
    if (freeName(next, engagementNames().toSpliced(index, 1)) !== next)
      return say(`“${next}” is taken, so the old name stays.`, { bad: true });
    edit((editor) => editor.set(at('name'), next).renameUses('engagements', ['engagement'], name, next));
  };
  return (
    <section class="card" aria-label={`Engagement ${name}`}>
      <div class="row engagement">
        <Input label="Engagement" wide offers={[]} value={name} onLeave onType={rename} />
        <ChoiceAt label="First side" wide choices={fleetChoices()} path={at('sides', 0)} />
        <ChoiceAt label="Second side" wide choices={fleetChoices()} path={at('sides', 1)} />
        <TextAt label="Range" path={at('range')} />
        <TextAt label="Turns" numeric path={at('turns')} />
        <ChoiceAt label="Movement" wide path={at('movement')} />
        <ChoiceAt label="Victory" wide blank="As usual" path={at('victory')} />
        <Button primary onPress={() => pose('run', name)}>
          Who wins?
        </Button>
        <Remove what={`the engagement ${name}`} onPress={() => edit((editor) => editor.set(path, undefined))} />
      </div>
      <Remarks path={path} />
    </section>
  );
}

function addEngagement(): void {
  const [first, second = first] = fleetChoices().map(valueOfOption);
  edit((editor) =>
    editor.append(['engagements'], {
      name: freeName('meeting', [...engagementNames(), ...(inspection.value?.engagements ?? [])]),
      sides: [first, second],
    }),
  );
}

function copyBuiltIn(name: string): void {
  const { ships } = builtInFleets().find((fleet) => fleet.name === name)!;
  const lines = ships.map(({ design, count, doctrine }) => [design, doctrine ? { count, doctrine } : count]);
  addEntry('fleets', `my-${name}`, { ships: Object.fromEntries(lines) });
}

export function FleetsTab(): VNode {
  const lists = builtInFleets().map(({ name, points }) => ({
    value: name,
    label: `${name}: ${formatCount(points)} points`,
  }));
  return (
    <div tabIndex={-1}>
      <div class="fleets">
        {namesIn(['fleets']).map((name) => (
          <Fleet name={name} />
        ))}
      </div>
      <div class="row adding">
        <Button onPress={() => addEntry('fleets', 'new-fleet', { ships: { furious: 1 } })}>New fleet</Button>
        <PickAndPress label="Or start from a built-in one" button="Copy it" choices={lists} onPress={copyBuiltIn} />
      </div>
      <h2>Who fights whom</h2>
      {listAt(['engagements']).map((_, index) => (
        <Engagement index={index} />
      ))}
      <Button onPress={addEngagement}>New engagement</Button>
    </div>
  );
}

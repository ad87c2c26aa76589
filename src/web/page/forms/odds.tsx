/** A weapon's exact figures, redrawn at each key, beside those of a weapon from the book. */
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { formatRate } from '../../../stats/format.js';
import type { Compared, Comparison, Mount } from '../../worker/compare.js';
import { pose } from '../ask/pose.js';
import { inPageWords } from '../advice.js';
import { Button, Choice, Input, Picture, Table } from '../controls.js';
import { desk } from '../crew.js';
import { work } from '../keep/works.js';
import { latestOnly } from '../latest.js';
import { wordsFor } from '../notices.js';
import { RangeTable } from '../range-table.js';
import { namesIn, valueOf } from './fields.js';

const classes = (type: string, title: string, numbers: number[]): Mount[] =>
  numbers.map((number) => ({ name: `Class-${number} ${title}`, type, options: { class: number } }));

const BOOK: Mount[] = [
  { name: 'Pulse torpedo', type: 'pulse-torpedo' },
  ...classes('beam', 'beam', [1, 2, 3, 4]),
  ...classes('k-gun', 'K-gun', [1, 2, 3, 4, 5, 6]),
  { name: 'Needle beam', type: 'needle-beam' },
  { name: 'Submunition pack', type: 'submunition' },
  { name: 'MKP pack', type: 'mkp' },
  { name: 'Scattergun', type: 'scattergun' },
  { name: 'Salvo rack', type: 'salvo-rack' },
  { name: 'Missile', type: 'missile' },
];

const rivalKey = signal('book 0');
const target = signal({ range: '9', screens: '0', armour: '0', count: '1' });
/** With the target that they are for, which may since have been retyped. */
const shown = signal<{ weapons: Compared[]; screens: number; count: number; refusal?: string }>({
  weapons: [],
  screens: 0,
  count: 1,
});
const charts = signal<string[]>([]);
let mounts: Mount[] = [];

const redraw = latestOnly(async () => {
  const { range, screens, armour, count } = target.value;
  const query = {
    range: valueOf(range),
    screens: Number(screens),
    armour: valueOf(armour),
    count: valueOf(count),
  };
  const found =
    query.range === undefined
      ? { refusal: 'Type a range.' }
      : await desk
          .call<Comparison>((analyst) => analyst.compare(work.value, mounts, query))
          .catch((error: unknown) => ({ refusal: wordsFor(error) }));
  if ('refusal' in found) {
    // The last figures stay, greyed, so that the page does not jump at each slip.
    const weapons = shown.value.weapons[0]?.name === mounts[0].name ? shown.value.weapons : [];
    return void (shown.value = { ...shown.value, weapons, refusal: inPageWords(found.refusal) });
  }
  shown.value = { ...found, screens: query.screens, count: Number(query.count ?? 1) };
  charts.value = await desk.call((analyst) => analyst.drawComparison(found.weapons, query.screens));
});

function Summary({ weapons, count }: { weapons: Compared[]; count: number }): VNode {
  const per = (mean: number, whole: number | undefined): string => (whole ? (mean / whole).toFixed(2) : '–');
  const rows = weapons.map(({ name, fitted, odds: { mean }, atLeast }) => [
    name,
    <strong>{mean.toFixed(2)}</strong>,
    per(mean / count, fitted?.mass),
    per(mean / count, fitted?.points),
    formatRate(atLeast[1] ?? 0),
  ]);
  return (
    <Table caption="One volley" head={['Weapon', 'Mean damage', 'Per mass', 'Per point', 'Any damage']} rows={rows} />
  );
}

function Chances({ weapons }: { weapons: Compared[] }): VNode {
  const most = Math.max(...weapons.map(({ atLeast }) => atLeast.length));
  const rows = Array.from({ length: most }, (_, damage) => [
    damage,
    ...weapons.flatMap(({ odds, atLeast }) =>
      [odds.distribution, atLeast].map((chances) => formatRate(chances[damage] ?? 0, 2)),
    ),
  ]);
  const head = ['Damage', ...weapons.flatMap(({ name }) => [`${name}: exactly`, `${name}: at least`])];
  return <Table caption="The chance of each result" head={head} rows={rows} />;
}

export function OddsAtAGlance(): VNode {
  const { weapons, refusal } = shown.value;
  const means = weapons.map(({ name, odds }) => `${name} ${odds.mean.toFixed(2)}`).join(', ');
  return (
    <p class="glance" aria-hidden="true">
      {refusal === undefined ? `Mean at ${target.value.range}": ${means}` : 'No odds yet'}
    </p>
  );
}

export function Odds({ name }: { name: string }): VNode {
  const own = namesIn(['weapons']).filter((other) => other !== name);
  const rivals = [
    ...BOOK.map((mount, index) => ({ mount, value: `book ${index}`, label: mount.name, group: 'The rulebook' })),
    ...own.map((type) => ({ mount: { name: type, type }, value: `own ${type}`, label: type, group: 'Yours' })),
  ];
  const rival = rivals.find(({ value }) => value === rivalKey.value) ?? rivals[0];
  useLayoutEffect(() => {
    mounts = [{ name, type: name }, rival.mount];
    redraw();
  }, [work.value, name, rival.value, target.value]);
  const { weapons, screens, count, refusal } = shown.value;
  const [hasChances, setHasChances] = useState(false);
  const aim = (key: keyof typeof target.value): { value: string; onType(text: string): void } => ({
    value: target.value[key],
    onType: (text) => (target.value = { ...target.value, [key]: text }),
  });
  const against = screens === 0 ? 'no screen' : `screen ${screens}`;
  return (
    <section class="card" aria-label="Exact odds">
      <div class="fields aim">
        <Choice label="Beside" wide value={rival.value} choices={rivals} onPick={(key) => (rivalKey.value = key)} />
        <Input label="At range" numeric {...aim('range')} />
        <Choice
          label="Against screen"
          value={target.value.screens}
          choices={['0', '1', '2']}
          onPick={aim('screens').onType}
        />
        <Input label="And armour" numeric {...aim('armour')} />
        <Input label="Mounts" numeric {...aim('count')} />
      </div>
      <div class="refusal bad" role="status">
        {refusal !== undefined && <span>{refusal}</span>}
      </div>
      {weapons.length > 0 && (
        <div class={refusal === undefined ? undefined : 'outdated'}>
          <Summary weapons={weapons} count={count} />
          <div class="pictures">
            <div>
              <h2>Damage by range</h2>
              <p class="aside">One mount, against {against} and before armour</p>
              <Picture
                svg={charts.value[0]}
                label="Chart: mean damage by range. Its numbers are in the tables below."
              />
            </div>
            <div>
              <h2>Odds of one volley</h2>
              <p class="aside">{weapons[0].odds.description}</p>
              <Picture
                svg={charts.value[1]}
                label="Chart: the chance of at least so much damage. Its numbers are below."
              />
            </div>
          </div>
          <p class="row">
            <Button primary onPress={() => pose('price', name)}>
              What should it cost?
            </Button>
            <span class="aside">These odds are exact. A fair cost takes fights.</span>
          </p>
          {weapons.map((weapon) => (
            <RangeTable name={weapon.name} table={weapon.table} unit="inches" />
          ))}
          <details open={hasChances} onToggle={({ currentTarget }) => setHasChances(currentTarget.open)}>
            <summary>The chance of each result</summary>
            {hasChances && <Chances weapons={weapons} />}
          </details>
        </div>
      )}
    </section>
  );
}

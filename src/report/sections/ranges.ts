import type { ScenarioReport } from '../../analysis/results.js';
import { rangesChart } from '../charts/ranges.js';
import { damageNotes, damageTable } from '../grids.js';
import { counted } from '../../stats/format.js';
import { figure } from '../page/figure.js';
import { fold, folds } from '../page/fold.js';
import { html, type Markup } from '../page/markup.js';
import { entriesOf, type Entry, commandOn, type Section } from './section.js';

async function rangesFold({ item, scenario, id, open }: Entry<NonNullable<ScenarioReport['damage']>>): Promise<Markup> {
  const { bands, rangeUnit: unit } = item;
  const weapons = [...new Set(bands.map(({ weapon }) => weapon))];
  const scales = {
    unit,
    farthest: Math.max(...bands.map(({ to }) => to)),
    strongest: Math.max(...bands.map(({ mean }) => mean)),
    defences: [...new Set(bands.map(({ defence }) => defence))],
  };
  const byWeapon = weapons.map((name) => ({ name, own: bands.filter(({ weapon }) => weapon === name) }));
  // Bands carry no stand-ins of their own, so name every one that the weapons' designs and fights rest on.
  const users = [...Object.values(scenario.check?.designs ?? {}), ...(scenario.run?.engagements ?? [])];
  const drawn = await figure({
    title: 'Mean damage of one mount',
    note: [
      'The charts share their scales. Where lines coincide, the defence makes no difference.',
      ...damageNotes(bands),
    ].join(' '),
    charts: byWeapon.map(({ name, own }) => ({ name, chart: rangesChart(own, scales) })),
    table: damageTable(bands, unit),
    origin: {
      fights: 0,
      standIns: users.flatMap(({ standIns }) => standIns),
      command: [...commandOn('check', scenario), '--damage'],
    },
  });
  return fold(
    { id, open, title: scenario.title, gist: counted(weapons.length, 'weapon') },
    html`<div class="small">${drawn}</div>`,
  );
}

export const ranges: Section = {
  id: 'ranges',
  label: 'Damage by range',
  title: 'Damage by range and defence',
  async evidence(report) {
    const entries = entriesOf(report, 'ranges', ({ damage }) => (damage?.bands.length ? damage : undefined));
    return folds(await Promise.all(entries.map(rangesFold)));
  },
};

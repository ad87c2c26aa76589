import type { VNode } from 'preact';
import type { RangeTable as Figures } from '../../core/game.js';
import { formatNumber } from '../../stats/format.js';
import { Table } from './controls.js';

/** What one mount rolls at each range, and its exact means. `unit` is that of the ranges. */
export function RangeTable({ name, table, unit }: { name: string; table: Figures; unit: string }): VNode {
  const rows = table.bands.map(({ to, rolls, means }, index) => [
    `${formatNumber(table.bands[index - 1]?.to ?? 0)} to ${formatNumber(to)}`,
    ...rolls,
    ...means.map((mean) => mean.toFixed(2)),
  ]);
  const title = `${name}: mean ${table.unit} by range`;
  return (
    <div class="range-table">
      <h3>{title}</h3>
      <Table
        caption={title}
        head={[unit[0].toUpperCase() + unit.slice(1), ...table.rolls, ...table.defences]}
        rows={rows}
      />
      <p class="aside">{[...table.notes, ...table.standIns.map(({ text }) => `Stand-in: ${text}`)].join(' ')}</p>
    </div>
  );
}

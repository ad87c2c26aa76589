/** The resolver's tables at the documented limits. */
import { expect, test } from 'vitest';
import { MOST_DESIGNS } from '../../../src/games/full-thrust/input/schema.js';
import { Ship, state, tables } from '../../../src/games/full-thrust/resolver/state.js';
import { Chart, charts, ChartSet } from '../../../src/games/full-thrust/pilots/helm.js';
import { design, table } from './table.js';

test("rolling's mirrored charts leave the upright ones whole, with the most designs on both sides, flown by experts", async () => {
  const fleet = Array.from({ length: MOST_DESIGNS }, (_, index) =>
    design([
      { type: 'beam', class: 2, count: 1 + (index % 10) },
      { type: 'submunition', count: 1 + Math.floor(index / 10) },
    ]),
  );
  const lastChart = async (rules: string[]) => {
    const { build } = await table({
      a: fleet,
      b: fleet,
      fleetA: { 'house-rules': rules, doctrine: 'broadside', skill: 'expert' },
      fleetB: { doctrine: 'carrier', skill: 'expert' },
    });
    const chart = tables[state[build.ships.at(-1)!.at + Ship.Charts] + ChartSet.Now];
    return charts.slice(chart, chart + Chart.Size).join();
  };
  expect((await lastChart(['rolling'])) === (await lastChart([]))).toBe(true);
}, 60_000);

/** An invention's exact figures beside another weapon's. The figures go first, since the charts take longer. */
import { odds } from '../../analysis/odds.js';
import type { OddsResult } from '../../analysis/results.js';
import type { RangeTable } from '../../core/game.js';
import { InputError } from '../../core/input-error.js';
import { Mistake } from '../../core/problems.js';
import { atLeastChart } from '../../report/charts/at-least.js';
import type { Chart } from '../../report/charts/common.js';
import { renderSvg } from '../../report/charts/draw.js';
import { rangesChart } from '../../report/charts/ranges.js';
import { atLeastOf } from '../../report/odds.js';
import { showProblem } from '../../scenario/findings.js';
import type { Scenario } from '../../scenario/scenario.js';
import type { Work } from '../contents.js';
import { draftOf } from './draft.js';

export interface Mount {
  name: string;
  type: string;
  options?: Record<string, unknown>;
}

/** As the flags of `odds`. */
export type Target = Record<'range' | 'screens' | 'armour' | 'count', unknown>;

export interface Compared {
  name: string;
  /** Of one mount with its usual arcs. */
  fitted?: { mass: number; points: number };
  table: RangeTable;
  odds: OddsResult;
  atLeast: number[];
}

export type Comparison = { weapons: Compared[] } | { refusal: string };

/** Results that are rarer than this are left off. */
const RARE = 0.001;

function fittedOf({ armoury }: Scenario, { type, options }: Mount): Compared['fitted'] {
  const [mass, points] = ['mass', 'cost'].map((name) => {
    const { query, evaluate } = armoury.measures.get(name)!;
    return evaluate(query.parse({ type, ...options })).value;
  });
  return { mass, points };
}

function figuresOf(scenario: Scenario, mount: Mount, target: Target): Compared {
  const { name, type, options } = mount;
  const table = scenario.armoury.rangeTable?.({ id: type, options });
  if (!table)
    throw new InputError(`"${name}" rolls no dice against ships, so it has no odds. Ask what it should cost.`);
  const exact = odds(scenario, { type, ...options, ...target });
  const atLeast = atLeastOf(exact.distribution);
  const shown = atLeast.slice(0, Math.max(2, atLeast.findLastIndex((chance) => chance >= RARE) + 2));
  return { name, fitted: fittedOf(scenario, mount), table, odds: exact, atLeast: shown };
}

export async function compare(work: Work, mounts: Mount[], target: Target): Promise<Comparison> {
  const { sound } = await draftOf(work);
  if (!sound?.armoury.ownRules?.().some(({ id }) => id === mounts[0].type))
    return { refusal: 'The odds will be redrawn when the mistake is mended.' };
  try {
    return { weapons: mounts.map((mount) => figuresOf(sound, mount, target)) };
  } catch (error) {
    if (error instanceof Mistake)
      return { refusal: showProblem({ cause: error.message, suggestion: error.suggestion }) };
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}

function byRange(weapons: Compared[], screens: number): Chart {
  // The chart draws a line for each "defence". Here the defence is one, and the lines are the weapons.
  const bands = weapons.flatMap(({ name, table }) =>
    table.bands.map(({ to, means }, index) => ({
      weapon: name,
      defence: name,
      from: table.bands[index - 1]?.to ?? 0,
      to,
      mean: means[screens],
    })),
  );
  const chart = rangesChart(bands, {
    unit: 'inches',
    farthest: Math.max(...bands.map(({ to }) => to)),
    strongest: Math.max(...bands.map(({ mean }) => mean)),
    defences: weapons.map(({ name }) => name),
  });
  // The other layer only carries tooltips, which a still picture cannot show.
  return 'layer' in chart ? ({ ...chart, layer: chart.layer.slice(0, 1) } as Chart) : chart;
}

/** Most edits change only one of the two charts. */
const drawn: { spec: string; svg: string }[] = [];

export async function drawComparison(weapons: Compared[], screens: number): Promise<string[]> {
  for (const [index, chart] of [byRange(weapons, screens), atLeastChart(weapons, 'damage')].entries()) {
    const spec = JSON.stringify(chart);
    if (drawn[index]?.spec !== spec) drawn[index] = { spec, svg: await renderSvg(chart) };
  }
  return drawn.map(({ svg }) => svg);
}

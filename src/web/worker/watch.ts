/** Tells the page how a long call is getting on, a few times a second. */
import type { Interim, Progress, RunOptions } from '../../analysis/options.js';
import { barsChart } from '../../report/charts/bars.js';
import { SERIES } from '../../report/charts/common.js';
import { renderSvg } from '../../report/charts/draw.js';

export interface Sighting {
  progress?: Progress;
  figures?: Interim[];
  /** The figures, as a chart. */
  svg?: string;
}

export type Watcher = (sighting: Sighting) => void;

const EVERY_MS = 250;

/** Bars start at 0, so a figure that may be below it is shown only in words. */
function chartOf(figures: Interim[]): Promise<string> | undefined {
  const [{ unit }] = figures;
  const alike = figures.filter((one) => one.unit === unit);
  if (alike.some(({ figure }) => !(figure.low >= 0 && figure.high < Infinity))) return undefined;
  const bars = alike.map(({ name, figure }, index) => ({ label: name, value: figure, colour: SERIES[index] }));
  const isRate = unit === 'rate';
  return renderSvg(
    barsChart(bars, {
      rows: 'So far',
      values: isRate ? 'Share of fights' : 'Points',
      unit,
      most: isRate ? 1 : undefined,
    }),
  );
}

export async function watched<T>(tell: Watcher, action: (options: RunOptions) => Promise<T>): Promise<T> {
  const seen: Sighting = {};
  let [told, drawn]: [number, Interim[] | undefined] = [-Infinity, undefined];
  let timer: ReturnType<typeof setTimeout> | undefined;
  const send = async (): Promise<void> => {
    [told, timer] = [performance.now(), undefined];
    if (seen.figures !== drawn) seen.svg = await chartOf((drawn = seen.figures!));
    tell(seen);
  };
  const note = (news: Sighting): void => {
    Object.assign(seen, news);
    timer ??= setTimeout(send, Math.max(0, told + EVERY_MS - performance.now()));
  };
  try {
    return await action({
      // One engagement's figures must not stand under the name of the next.
      onProgress(progress) {
        if (progress.name !== seen.progress?.name) drawn = seen.figures = seen.svg = undefined;
        note({ progress });
      },
      onInterim: (figures) => note({ figures }),
    });
  } finally {
    clearTimeout(timer);
  }
}

import { replay, type ReplayOptions } from '../../analysis/replay.js';
import { cellScenario } from '../../analysis/sweep/index.js';
import type { SweepResult } from '../../analysis/sweep/result.js';
import { renderReplay } from '../../report/replay.js';
import { loadScenario } from '../../scenario/load.js';
import type { Work } from '../contents.js';

export interface Chosen extends ReplayOptions {
  /** For a fight of a sweep. */
  cell?: { sweep: SweepResult; index: number };
}

export async function replayPage({ scenario: file }: Work, { cell, ...options }: Chosen): Promise<string> {
  const given = await loadScenario(file);
  const scenario = cell ? cellScenario(given, cell.sweep, cell.sweep.cells[cell.index].values) : given;
  return renderReplay(await replay(scenario, options), file, options.skill);
}

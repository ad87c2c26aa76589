import { stringify } from 'yaml';
import { replay, replayStaged, type ReplayOptions, type Staged } from '../../analysis/replay.js';
import { cellScenario } from '../../analysis/sweep/index.js';
import type { SweepResult } from '../../analysis/sweep/result.js';
import { renderReplay } from '../../report/replay.js';
import { loadScenario } from '../../scenario/load.js';
import type { Work } from '../contents.js';
import { lineUpOf, type Shares } from './mixture.js';

export interface Chosen extends ReplayOptions {
  /** For a fight of a sweep. */
  cell?: { sweep: SweepResult; index: number; shares?: Shares };
  /** For a fight of a price, with the words that ask for that price. */
  trial?: { staged: Staged; command: string[] };
}

const CELL_FILE = 'cell.yaml';

/** A cell's fight is not the scenario's, so it comes with the file that its page's command names. */
export async function replayPage(
  { scenario: file }: Work,
  { cell, trial, ...options }: Chosen,
): Promise<{ text: string; beside?: { name: string; text: string } }> {
  const given = await loadScenario(file);
  if (trial) {
    const result = await replayStaged(given, trial.staged, options.seed!, options.fight);
    return { text: await renderReplay(result, file, undefined, trial.command) };
  }
  const listed = cell ? cellScenario(given, cell.sweep, cell.sweep.cells[cell.index].values) : given;
  const scenario = cell?.shares ? lineUpOf(listed, cell.shares, options.fight, options.skill) : listed;
  const text = await renderReplay(await replay(scenario, options), cell ? CELL_FILE : file, options.skill);
  return { text, beside: cell && { name: CELL_FILE, text: stringify({ ...scenario.written, include: undefined }) } };
}

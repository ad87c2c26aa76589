/** What moved since an earlier report. */
import type { Estimate } from '../../stats/estimate.js';

export interface Move {
  /** The scenario or ledger, as the report names it. */
  file: string;
  kind: 'price' | 'cost' | 'claim' | 'engagement' | 'sweep' | 'matchup' | 'rule';
  /** The weapon, design, claim, engagement or rule. */
  name: string;
  /** What of it moved, such as "listed cost". */
  measure: string;
  /** How to print the figures: +71.4%, 52.1% or 3.91. */
  unit: 'gain' | 'rate' | 'number';
  /** Null when what moved is a verdict and not a figure. */
  before: Estimate | null;
  after: Estimate | null;
  /** One plain sentence that names it. */
  summary: string;
}

export interface Comparison {
  /** The earlier report's file. */
  baseline: string;
  /** How many figures both reports have. */
  compared: number;
  /** Beyond sampling noise. */
  moves: Move[];
  /** Sentences on what only one of the reports has. */
  added: string[];
  removed: string[];
  /** Sentences on what differs without failing the gate, such as a verdict whose figures did not move. */
  notes: string[];
  /** What `--gate` goes by. */
  passed: boolean;
  summary: string;
}

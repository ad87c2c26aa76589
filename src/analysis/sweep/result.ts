/** What `sweep` returns. `--json` prints it as it is. */
import type { Parameter, Value } from '../../scenario/parameters/values.js';
import type { StandIn } from '../../core/game.js';
import type { Estimate } from '../../stats/estimate.js';
import type { Costed } from '../currency.js';
import type { Skill } from '../skill.js';

export type { Value };

/** A fleet that was bought to a budget. */
export interface Purchase {
  ships: { design: string; count: number }[];
  points: number;
  /** The share of fights in which this is the fleet. */
  share: number;
}

/** Two fleets' fights: a cell of a sweep, or a matchup of a matrix. */
export interface Bout {
  fights: number;
  /** Set when slow pilots stopped short of the usual precision. */
  fewerFights?: true;
  /** Where the last ship is bought by chance, `points` is the mean. */
  sides: { fleet: string; skill?: Skill; points: number; wins: number; winRate: Estimate }[];
  draws: number;
  timeouts: number;
  drawRate: Estimate;
  timeoutRate: Estimate;
  /** The first side's mean score: 1 for a win, and a half for a draw or timeout. */
  score: Estimate;
  /** An index into `sides`, or null when too close to call. All of a result's calls hold together 95% of the time. */
  ahead: number | null;
  precision?: { asked: number; reached: boolean };
  standIns: StandIn[];
}

export interface SweepCell {
  /** One for each parameter. */
  values: Value[];
  result: Bout | null;
  /** Why the scenario is not legal with these values. */
  illegal: string | null;
  /** Under `equalPoints`, the second side: one fleet, or two that are fought in proportion. */
  bought?: Purchase[];
}

export interface Flip {
  /** An index into `parameters`. */
  parameter: number;
  /** The other parameter's value, where there are two. */
  at: Value | null;
  /** The nearest values at which each side is surely ahead. */
  between: [Value, Value];
  /** The side that is ahead at each of those. */
  ahead: [number, number];
}

export interface SweepResult extends Costed {
  formatVersion: number;
  game: string;
  title: string;
  seed: number;
  engagement: string;
  /** As the file has them, before any parameter is changed. */
  conditions: string;
  /** Who flew, in a sentence. */
  pilots?: string;
  /** What to call the two sides. */
  sides: string[];
  parameters: Parameter[];
  equalPoints: boolean;
  /** Always 1: the first side fights at its listed size. */
  scale: number;
  /** The last parameter changes fastest. */
  cells: SweepCell[];
  flips: Flip[];
  /** The finding, and then what qualifies it. */
  summary: string[];
  standIns: StandIn[];
}

/** A measure with its names resolved and its exact parts worked out, and the figures that it still needs fights for. */
import type { Armoury, EngagementData, StandIn } from '../../core/game.js';
import type { Limits } from '../../core/market.js';
import { attempt, type Complain, type Path } from '../../core/problems.js';
import type { TrialRequest } from '../../core/trial.js';
import { validate } from '../../core/validate.js';
import type { z } from 'zod';
import type { Patch } from '../patch.js';
import type { Estimate } from '../../stats/estimate.js';

/** How a figure is printed: +71.4%, 52.1% or 3.91. */
export type Unit = 'gain' | 'rate' | 'number';

export interface FightSample {
  kind: 'win-rate' | 'score' | 'points-lost' | 'draws' | 'timeouts' | 'length';
  engagement: string;
  /** 0 for a figure of the whole engagement. */
  side: number;
}

/** Two win rates or scores, from engagements that are fought on the same dice. */
export interface PairedSample {
  kind: 'difference' | 'ratio';
  terms: [FightSample, FightSample];
}

export interface PriceSample {
  kind: 'price' | 'edge';
  request: TrialRequest;
  rules: Patch;
  precision?: number;
}

export interface BudgetSample {
  kind: 'even-budget';
  engagement: string;
  side: number;
  /** The most copies of the side's fleet to try. */
  most: number;
}

export interface SearchSample {
  kind: 'best-fleet';
  search: Limits & { points: number; against?: string; effort?: number };
}

export type Sample = FightSample | PairedSample | PriceSample | BudgetSample | SearchSample;

export interface Quantity {
  unit: Unit;
  /** Empty when it is exact. */
  samples: Sample[];
  /** Set when the quantity is one side's win rate or score and nothing more, so that it can be paired. */
  pairable?: FightSample;
  standIns: StandIn[];
  figure(sampled: (sample: Sample) => Estimate): Estimate;
}

export interface Scope {
  armoury: Armoury;
  /** The armoury under rules laid over the reading's. Undefined once it has complained at `path`. */
  under(rules: Patch, path: Path): Armoury | undefined;
  engagements: EngagementData[];
  complain: Complain;
}

/** Reads what follows a measure's name. Gives undefined once it has complained. */
export interface Kind {
  query: z.ZodType;
  read(query: unknown, path: Path, scope: Scope): Quantity | undefined;
}

export function leaf<T>(
  schema: z.ZodType<T>,
  resolve: (query: T, scope: Scope, path: Path) => Quantity | undefined,
): Kind {
  const read: Kind['read'] = (data, path, scope) => {
    const query = validate(schema, data, path, scope.complain);
    return query === undefined ? undefined : attempt(path, scope.complain, () => resolve(query, scope, path));
  };
  return { query: schema, read };
}

export function sampled(unit: Unit, sample: Sample): Quantity {
  return { unit, samples: [sample], standIns: [], figure: (lookUp) => lookUp(sample) };
}

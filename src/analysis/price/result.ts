/** What `price` returns. `--json` prints it as it is, with null for an end that has no bound. */
import type { StandIn } from '../../core/game.js';
import type { Loading } from '../../core/trial.js';
import type { Estimate } from '../../stats/estimate.js';
import type { Costed } from '../currency.js';

export type Status = 'red' | 'blue' | 'green';

/** What counts as balanced. All but `fairPoints` are fractions. */
export interface Bands {
  edge: number;
  /** Of the listed cost, or `fairPoints` if that is more. */
  fair: number;
  fairPoints: number;
  context: number;
  /** The share of draws and timeouts past which no verdict is given. */
  undecided: number;
}

export const USUAL_BANDS: Bands = { edge: 0.05, fair: 0.2, fairPoints: 1, context: 0.15, undecided: 0.2 };

export interface ContextResult {
  host: string;
  opponent: string;
  doctrine: string;
  /** When the rule was used: `auto`, `always` or `never`. */
  policy?: string;
  opponentDoctrine: string;
  controlDoctrine: string;
  controlOpponentDoctrine: string;
  ships: number;
  /** The enemy budgets that the fleet with the rule, and the control, hold to an even fight. */
  evenBudget: number;
  controlBudget: number;
  /** The contexts' intervals all hold together 95% of the time. */
  edge: Estimate;
  fair: Estimate | null;
  usesPerFight: number;
  undecided: number;
}

export interface GroupResult {
  name: string;
  edge: Estimate;
  fair: Estimate | null;
}

export interface LoadingResult extends GroupResult {
  name: Loading;
  /** Such as "on one ship in four". */
  words: string;
}

/** What one skill of pilot found. */
export interface SkillResult {
  edge: Estimate;
  fair: Estimate | null;
  /** Its own colour. The experts' goes by the overall edge and price alone. */
  status: Status | null;
  fights: number;
  precision: { asked: number; reached: boolean };
}

/** The nearest rulebook system, measured in the same field by the pilots who went first, never experts. */
export interface RelativeResult {
  id: string;
  title: string;
  priced: string;
  listed: number;
  fair: Estimate;
  edge: Estimate;
  /** If so its listed price is fair by definition, and it took no fights. */
  isYardstick: boolean;
  fights: number;
  /** The price at which the rule is as good a buy as its relative. Null if either has only a bound. */
  match: { price: Estimate; recommended: number; fairRange: { low: number; high: number } } | null;
}

/** The rule measured another way. */
export interface Recheck {
  name: string;
  listed: number;
  edge: Estimate;
  fair: Estimate | null;
  status: Status | null;
}

export interface PriceResult extends Costed {
  formatVersion: number;
  game: string;
  id: string;
  title: string;
  kind: 'system' | 'option' | 'terrain';
  priced: string;
  yardstick: string;
  seed: number;
  /** Of the side with the rule, then its opponents. Null if the game has no skills. */
  skill?: string[] | null;
  /** Who flew, in a sentence. */
  pilots?: string;
  /** Whom it met and on what table, in a sentence. Absent if the game has no choice of field. */
  field?: string;
  /** Behind `edge` and `fair`. Rehearsals and rechecks are not counted. */
  fights: number;
  precision: { asked: number; reached: boolean };
  /** Whether those fights are enough for the intervals to be trusted. */
  enoughFights?: boolean;
  listed: number;
  mass: number;
  /** Null for a free option or terrain. */
  fair: Estimate | null;
  /** Under `solve: mass`: the fair mass at the listed points per mass. */
  fairMass?: Estimate;
  edge: Estimate;
  /** The whole price to list, and the least and most that would be within the bands. Null if it has none, or only a bound. */
  recommended?: number | null;
  fairRange?: { low: number; high: number } | null;
  /** Null if it has none, is itself in the rulebook, or the relative was not asked for. */
  relative?: RelativeResult | null;
  /** The loading that is priced; and both, lighter first, if both were tried. */
  loading?: Loading;
  loadings?: LoadingResult[];
  /** Whether experts gave the same colour. Null if they were not asked. */
  confirmed?: boolean | null;
  /** `regular` and `expert` are null if not measured. The whole is null if the game has no skills. */
  bySkill?: Record<string, SkillResult | null> | null;
  /** Set when an even fight lay beyond the budgets that can be fielded, so that the estimates are only bounds. */
  bound?: 'at-least' | 'at-most' | 'unknown';
  /** Null when the rule's own figures are stand-ins. */
  status: Status | null;
  /** Fair on average, but not in every context. */
  situational: boolean;
  /** Why it has that status; for blue, what it lacks. */
  reasons: string[];
  summary: string;
  usesPerFight: number;
  /** The standard deviation of the contexts' edges, apart from sampling noise. */
  spread: number;
  contexts: ContextResult[];
  best: ContextResult;
  worst: ContextResult;
  breakdown: { host: GroupResult[]; opponent: GroupResult[]; doctrine: GroupResult[] };
  /** The repeat at another fleet size and half the loading, which green needs. */
  confirmation?: Recheck;
  readings: Recheck[];
  /** Whether every rival reading gives the same status. Absent if they were not measured. */
  survivesReadings?: boolean;
  bands: Bands;
  standIns: StandIn[];
}

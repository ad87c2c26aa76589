/** What the commands return. `--json` prints these as they are, so fields may be added but never changed. */
import type { Verdict } from '../scenario/claims/expectation.js';
import type { Unit } from '../scenario/claims/quantity.js';
import type { DamageBand, DesignSheet, FleetSheet, Odds, RuleSheet, StandIn } from '../core/game.js';
import type { Mark, ReplayLine, Shot } from '../core/trace.js';
import type { Estimate } from '../stats/estimate.js';
import type { Comparison } from './baseline/result.js';
import type { Costed } from './currency.js';
import type { MatrixResult } from './matrix/result.js';
import type { LedgerResult } from './playtest/result.js';
import type { PriceResult } from './price/result.js';
import type { PriceListResult } from './pricelist/result.js';
import type { Skill } from './skill.js';
import type { SweepResult } from './sweep/result.js';

export const FORMAT_VERSION = 1;

interface Result extends Costed {
  formatVersion: number;
  game: string;
}

/** A result that an earlier version stored has no `pilots`, and no `skill` anywhere. */
export interface Piloted {
  /** Who flew, in a sentence. Absent if nothing was fought. */
  pilots?: string;
}

export interface CheckResult extends Result {
  title: string;
  designs: Record<string, DesignSheet>;
  fleets: Record<string, FleetSheet>;
  warnings: string[];
}

export interface OddsResult extends Result, Odds {}

/** Means per fight. A result that an earlier version stored has only `perFight`. */
export interface WeaponDamage {
  weapon: string;
  /** As the game scores it. That includes what was stopped and wasted, unless the game caps each hit. */
  perFight: number;
  /** What took something off the target. */
  told?: number;
  /** What a shield absorbed, or what failed to beat an armour roll. */
  stopped?: number;
  /** What was more than the target had to lose. */
  wasted?: number;
}

export interface Survivors {
  design: string;
  fielded: number;
  /** Mean number left at the end of a fight, however damaged. */
  left: Estimate;
}

export interface OutcomeLosses {
  /** For this side. */
  outcome: 'win' | 'loss' | 'draw' | 'timeout';
  fights: number;
  /** Mean over those fights. */
  pointsLost: Estimate;
}

export interface SideResult {
  fleet: string;
  skill?: Skill;
  points: number;
  /** Only for a fleet that was bought to a budget. */
  bought?: { budget: number; ships: { design: string; count: number }[] };
  wins: number;
  winRate: Estimate;
  /** Mean per fight. */
  pointsLost: Estimate;
  /** Mean per fight, most first. */
  damage: WeaponDamage[];
  /** How often each optional rule was used. */
  uses: { rule: string; total: number; perFight: number }[];
  /** A result that an earlier version stored lacks these two. */
  survivors?: Survivors[];
  /** Only the outcomes that came about. */
  lossesByOutcome?: OutcomeLosses[];
}

export interface EngagementResult {
  name: string;
  conditions: string;
  fights: number;
  /** Set when slow pilots made fewer fights than the scenario's. */
  fewerFights?: true;
  shipTurns: number;
  draws: number;
  timeouts: number;
  drawRate: Estimate;
  timeoutRate: Estimate;
  /** `fights[n]` ended on turn n. */
  length: { mean: Estimate; median: number; fights: number[] };
  sides: SideResult[];
  /** Present under `--precision`: the half-width asked for, and whether it was reached before the cap on fights. */
  precision?: { asked: number; reached: boolean };
  /** Numbers of fights worth replaying: the commonest kind of ending, and the underdog's best fight. */
  replays: { typical: number; extreme: number };
  standIns: StandIn[];
}

export interface RunResult extends Result, Piloted {
  title: string;
  seed: number;
  engagements: EngagementResult[];
}

/** One ship or squad of a replay. */
export interface RosterEntry {
  /** As in the log, the marks and the shots. */
  name: string;
  /** The same without its side's name. */
  label: string;
  side: number;
  kind: string;
  /** To the enemy, with its ordnance and fighters. */
  dealt: number;
  taken: number;
  /** The share of it that was left at the end. */
  strength: number;
  /** The turn on which it left the fight, or null. */
  out: number | null;
  /** How it left, unless it was shot to pieces: the words that follow its name in the log. */
  fate: string | null;
}

export interface ReplayResult extends Result, Piloted {
  title: string;
  seed: number;
  engagement: string;
  conditions: string;
  fight: number;
  outcome: 'win' | 'draw' | 'timeout';
  /** An index into `sides`. */
  winner: number | null;
  turns: number;
  /** `damage` is the side's tally: all that the enemy took, from whatever cause. */
  sides: { fleet: string; skill?: Skill; points: number; shareLost: number; damage: number }[];
  /** How the fight went, in a few sentences. */
  story: string[];
  roster: RosterEntry[];
  /** Whether damage is all that was rolled, or only what got through. */
  damageCounted: 'rolled' | 'told';
  shots: Shot[];
  lines: ReplayLine[];
  /** Places are in `rangeUnit`. */
  marks: Mark[];
  rangeUnit: string;
  standIns: StandIn[];
}

export interface RulesResult {
  formatVersion: number;
  rules: (RuleSheet & { game: string })[];
}

export interface ImportResult extends Result {
  /** A scenario without engagements, ready to save and include. */
  yaml: string;
  warnings: string[];
}

export type { Verdict };

export interface Pairing {
  name: string;
  sides: Pick<SideResult, 'fleet' | 'points' | 'skill'>[];
}

export interface ReadingResult {
  /** Such as "per launcher". */
  name: string;
  /** A reading with several conditions has an entry for each, and this is the reading's name. */
  partOf?: string;
  /** The default reading comes first, and decides the claim. */
  default: boolean;
  verdict: Verdict;
  measured: Estimate | null;
  /** The tolerance in words, such as "within 1 point of +72%". */
  expected: string;
  /** The tolerance as numbers; null is unbounded. */
  bounds: { low: number | null; high: number | null };
  /** How to print `measured`: +71.4%, 52.1% or 3.91. */
  unit: Unit;
  /** 0 when the figure is exact. */
  fights: number;
  /** By side; `mixed` where its fights differ. Null if the figure is exact, or the game has no skills. */
  skill?: string[] | null;
  /** Who fought whom, where the figure is of the scenario's engagements. */
  engagements?: Pairing[];
  /** Set when slow pilots made fewer fights than the claim's. */
  fewerFights?: true;
  /** Why the fights gave no figure. */
  doubt?: string;
  /** What a search found, where the figure rests on one. */
  search?: string;
  standIns: StandIn[];
}

export interface ClaimResult {
  game: string;
  /** Each game's built-in claims have their own. */
  seed: number;
  id: string;
  says: string;
  /** The document and heading that make the claim. */
  source?: string;
  /** These three are as the claim's file gives them. */
  headline?: true;
  rule?: string;
  note?: string;
  verdict: Verdict;
  measured: Estimate | null;
  /** The verdict that `--gate` asks for. */
  expected?: Verdict;
  /** Readings that were too slow for this report. With the default among them, nothing was measured. */
  leftOut?: string[];
  /** Why it is untestable. */
  reason?: string;
  /** Plain sentences made from the figures: the verdict, and where a rival reading gives a different one. */
  summary: string;
  readings: ReadingResult[];
  standIns: StandIn[];
}

/** For the built-in claims of several games, `game` lists them, with commas, and `seed` is the first one's. */
export interface ClaimsResult extends Result, Piloted {
  seed: number;
  claims: ClaimResult[];
}

/** Everything that a report shows of one scenario file. */
export interface ScenarioReport {
  /** The file as a reader would type it, for the commands that reproduce the figures. Never an absolute path. */
  file: string;
  title: string;
  /** A report that an earlier version stored lacks these two. */
  game?: string;
  gameTitle?: string;
  /** One of the package's examples, in the report that is made when there is no scenario. */
  example?: true;
  /** Flags that the figures depend on, such as `['--fights', '1000']`. */
  flags: string[];
  check?: CheckResult;
  run?: RunResult;
  claims?: ClaimsResult;
  prices?: PriceResult[];
  sweeps?: SweepResult[];
  matrix?: MatrixResult;
  pricelist?: PriceListResult;
  damage?: { rangeUnit: string; bands: DamageBand[] };
  /** A typical fight of one engagement, without its log and its shots. */
  sample?: Omit<ReplayResult, 'lines' | 'shots'>;
}

export interface LedgerReport {
  /** As a reader would type it. Empty for the built-in ledger. */
  file: string;
  /** The scenario that holds the user's own rules. */
  scenario?: string;
  gameTitle?: string;
  board: LedgerResult;
}

export interface Report {
  formatVersion: number;
  scenarios: ScenarioReport[];
  ledgers?: LedgerReport[];
  /** Present under `--baseline`. */
  comparison?: Comparison;
}

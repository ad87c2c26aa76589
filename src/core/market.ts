/** What a game supplies so that its fleets can be searched: legal fleets at a budget, their parts, and plans. */
import type { Charge, Tariff } from './bill.js';
import type { Plan } from './engine.js';
import type { Random } from './random.js';
import type { StandIn } from './stand-in.js';

/** What a fleet may be made of. A name is that of a system, a house rule or a design, or the id of a part. */
export interface Limits {
  /** Only the game's published ships, as they are. */
  published?: boolean;
  /** Only one navy's ships, and designs made of the systems that they carry. */
  faction?: string;
  /** Every built-in house rule. Otherwise there are only those that the scenario uses or `require` names. */
  houseRules?: boolean;
  ban?: string[];
  require?: string[];
  /** The most in the whole fleet, by name. `ship` counts all its ships. */
  most?: Record<string, number>;
  /** Of any one ship. */
  leastMass?: number;
  mostMass?: number;
}

/** A fleet as a scenario would write it, with the designs that the scenario does not have. It is never changed. */
export interface Candidate {
  designs: Record<string, object>;
  fleet: { ships: Record<string, { count: number; doctrine?: string }> } & Record<string, unknown>;
}

/** A fleet of the scenario's, or a built-in one, bought to `points` in its own proportions. */
export interface NamedFleet {
  name: string;
  points: number;
}

export type Contender = Candidate | NamedFleet;

/** Count times points, summed over the parts, is the whole's points before each ship's are rounded. */
export interface Part {
  id: string;
  words: string;
  /** Shared by systems that fight alike, such as beams of any class. Absent on what is not a line of a design. */
  family?: string;
  /** A `frame` is what every ship has more or less of, such as hull or size. A `rule` is free, and the fleet's. */
  kind: 'frame' | 'system' | 'rule';
  /** What is counted. A part that grows with its ship, such as a drive, is counted by mass. */
  unit: 'each' | 'mass';
  count: number;
  /** Listed, for one. They are means where mounts differ, as in their arcs. */
  points: number;
  mass: number;
}

/** A contender's ships of one design. Points and parts are those of one ship. */
export interface Squadron {
  design: string;
  count: number;
  doctrine?: string;
  damage?: number;
  points: number;
  parts: Part[];
}

export interface Encounter {
  plan: Plan;
  /** On both sides. */
  ships: number;
  conditions: string;
  standIns: StandIn[];
}

/** Any method may throw a Mistake. One about the limits has the limit's key as its path. */
export interface Market {
  /** The ids of the systems that a new design may carry, the scenario's own first. */
  wares: string[];
  /** A legal fleet that costs at most `budget`. It is built around `ware`, if that is given and the limits allow. */
  random(budget: number, random: Random, ware?: string): Candidate;
  /** As `random`, which leans to extremes, but of the kind that a player might bring. It is for a market with no limits. */
  ordinary(budget: number, random: Random, ware?: string): Candidate;
  /** A legal fleet that differs a little, or takes ships from `mate`. It is `candidate` itself if none was found. */
  vary(candidate: Candidate, budget: number, random: Random, mate?: Candidate): Candidate;
  /** The same ships with this ware for their weapons, or beside them if it is none. Undefined if that is not legal. */
  rearm(candidate: Candidate, ware: string, budget: number, random: Random): Candidate | undefined;
  points(contender: Contender): number;
  parts(contender: Contender): Part[];
  /** What it pays for, by the names of a scenario's `prices`. */
  bill(contender: Contender): Charge[];
  tariff: Tariff;
  squadrons(contender: Contender): Squadron[];
  /** In a line, such as "35 ships of mass 12 (hull 1, thrust 2; 4 × missile)". */
  describe(contender: Contender): string;
  /**
   * The fleet with the yardstick in place of one part, or with an ordinary amount of a frame, bought to `budget` again.
   * It need not meet the limits. `change` says what was done. Undefined if that changes nothing, or cannot be built.
   */
  without(candidate: Candidate, part: string, budget: number): { candidate: Candidate; change: string } | undefined;
  /** On the field's table, with both sides at `skill`: by default the scenario's, or else the game's usual one. */
  setup(first: Contender, second: Contender, skill?: string): Encounter;
  /** The field's opponents. */
  field(budget: number): NamedFleet[];
  named(name: string, budget: number): NamedFleet;
  /** The field's table, as the keys of an engagement. */
  table: Record<string, unknown>;
  /** What the limits leave unsaid about the fleets that are tried, in a sentence or two. */
  scope(budget: number): string;
}

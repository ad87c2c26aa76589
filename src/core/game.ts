/** The reading half of the contract: how a game turns its part of a scenario into sheets, plans and exact figures. */
import type { z } from 'zod';
import type { Plan } from './engine.js';
import type { Limits, Market } from './market.js';
import type { Complain } from './problems.js';
import type { RecordSheet } from './record-sheet.js';
import type { StandIn } from './stand-in.js';
import type { Trial, TrialRequest, WholeRequest } from './trial.js';

export type { StandIn };

type Shape = Record<string, z.ZodType>;

/** A fleet's ships of one design. It also holds the keys of `Game.lineKeys`. */
export interface ShipLine {
  count: number;
  doctrine?: string;
  /** What each ship has lost before the fight, in the game's own units. */
  damage?: number;
}

/** Every game's fleets have these keys, beside those of `Game.fleetKeys`. */
export interface FleetData {
  ships: Map<string, ShipLine>;
}

export interface BuiltInFleet {
  navy: string;
  budget: number;
  /** Other names that it answers to. */
  aliases: string[];
  /** As a scenario's `ships`, by built-in design. */
  ships: Record<string, ShipLine>;
}

/** Every game's engagements have these keys, beside those of `Game.engagementKeys`. */
export interface EngagementData {
  name: string;
  sides: [string, string];
}

/** A scenario that has passed the schemas. It also holds the keys of `Game.sections`. */
export interface ScenarioData {
  fleets: Map<string, FleetData>;
  engagements: EngagementData[];
  /** One of `Game.skills`, for every fleet, a trial's included, whatever the file says. No file can set it. */
  skill?: string;
}

/**
 * How a key's value may also be written. `band`: the inches at which a range band ends, or 6-12. `starting-range`:
 * inches, or 36-48 for that and its `-spread`. `roll`: 4+ or 4-6. `faces`: a die's, 1-6. `dice`: 2D6, or 1-6 for 1d6.
 */
export type Notation = 'inches' | 'band' | 'starting-range' | 'hexes' | 'percent' | 'roll' | 'faces' | 'dice';

export interface Game {
  id: string;
  title: string;
  /** The game's own top-level keys, such as `rules` and `designs`. Each has a default. */
  sections: Shape;
  fleetKeys: Shape;
  /** What a fleet's line of ships may say beside `count`. */
  lineKeys?: Shape;
  engagementKeys: Shape;
  /** Fleets that any scenario may name without listing them. */
  builtInFleets?: ReadonlyMap<string, BuiltInFleet>;
  /** How well its fleets can be flown, weakest first. Absent if it has only one kind of pilot. */
  skills?: {
    names: readonly string[];
    usual: string;
    /** Small trials that call on each kind of choice that an expert makes, so that a ledger can tell when its play changes. */
    probes: readonly TrialRequest[];
  };
  /** By the key's name, wherever it stands. */
  notation?: Readonly<Record<string, Notation>>;
  /** What `odds` takes beside `type`. The keys are its flags, and the descriptions their help. */
  oddsKeys: Shape;
  /** Resolves names and checks the construction rules. The result may be used only if nothing was complained of. */
  open(data: ScenarioData, complain: Complain): Armoury;
  /** Every built-in rule. */
  catalogue(): RuleSheet[];
  /**
   * Reads the parsed JSON in which the game's players keep their designs. `label` names whatever has no name.
   * Paths lead into the JSON. A design that gets a complaint other than a warning is left out of the result.
   */
  importJson?(json: unknown, label: string, complain: Complain): Promise<Imported[]>;
}

/** One entry of a scenario, made from another program's file. */
export interface Imported {
  /** Such as `designs` or `fleets`. */
  section: string;
  name: string;
  value: object;
  comments: string[];
}

/** One rule as the catalogue describes it. */
export interface RuleSheet {
  id: string;
  title: string;
  /** The game's word for it, such as "system" or "terrain". */
  kind: string;
  /** From the base game, from a house-rule document, or the scenario's own. */
  origin: 'base' | 'house' | 'own';
  source: { document: string; heading: string };
  /** Only a house rule has one, and it is "blue" only where the source says so. */
  authorStatus: 'blue' | 'not recorded' | null;
  /** Set where it only serves other rules, and has nothing of its own to playtest. */
  supporting?: true;
  summary: string;
  /** An invention's description, in its inventor's words. It has no part in the rule's revision. */
  about?: string;
  cost: string;
  /** Where a scenario writes it. */
  usage: string;
  keys: { name: string; values: string; about: string; default?: unknown }[];
  /** How we settled what the source leaves open. */
  reading: string | null;
  /** When the pilots use it. */
  policy: string | null;
  /** Rival readings, and the name of the default one. */
  switches: { name: string; about: string }[];
  defaultReading: string | null;
  standIns: string[];
  /** What is not modelled. */
  gaps: string | null;
}

export interface DesignSheet {
  mass: number;
  usedMass: number;
  points: number;
  parts: { name: string; mass: number; points: number }[];
  /** Further figures in the game's own words, such as another points system. */
  figures: Record<string, number>;
  standIns: StandIn[];
}

/** A design as a player would look it up. */
export interface DesignRecord {
  name: string;
  /** These three are null for a scenario's own. */
  navy: string | null;
  navyTitle: string | null;
  class: string | null;
  mass: number;
  points: number;
  /** What a fleet pays for it, with whatever it carries. */
  fieldedPoints: number;
  /** In the game's own words, such as `thrust`. */
  statistics: Record<string, number>;
  /** Mass and points are those of one. */
  systems: { name: string; count: number; arcs: string[] | null; mass: number; points: number }[];
  standIns: StandIn[];
}

export interface FleetSheet {
  points: number;
  /** What there was to spend, where the fleet or any of its lines was bought to a budget. */
  budget?: number;
  ships: { design: string; count: number; points: number; damage?: number }[];
}

export interface Setup {
  plan: Plan;
  /** The conditions in a few words, such as "cinematic movement from 48 inches, 20 turns, decided on points". */
  conditions: string;
  /** By side, in a game that has skills. */
  skill?: string[];
  standIns: StandIn[];
}

export interface Odds {
  /** What was rolled, such as "1 class-2 beam at 10 inches against screen 1". */
  description: string;
  mean: number;
  /** What the mean and the distribution count, if not damage. */
  unit?: string;
  /** Index = damage. An endless one is cut where its tail falls below 1e-12. */
  distribution: number[];
  /** Further exact figures in the game's own words, such as the mean damage to the hull. */
  figures: Record<string, number>;
  standIns: StandIn[];
}

/** An exact quantity that a claim can name, such as `damage`, `mass` or `cost`. */
export interface Measure {
  /** The schema of what follows the measure's name in a claim. */
  query: z.ZodType;
  /** Takes the parsed query. Throws a Mistake, with a path inside the query, when it names something unknown. */
  evaluate(query: unknown): { value: number; standIns: StandIn[] };
}

/** Mean damage of one mount in one range band against one defence. */
export interface DamageBand {
  weapon: string;
  defence: string;
  from: number;
  to: number;
  mean: number;
  /** What the mean assumes, such as "before point defence". */
  note?: string;
}

/** What one mount of a weapon rolls at each range, and its exact mean against each defence. */
export interface RangeTable {
  /** The headings of a band's `rolls`, such as "Dice" and "Hits on". */
  rolls: string[];
  /** What the means count, such as "damage". */
  unit: string;
  defences: string[];
  /** Nearest first. Each starts where the one before ends. */
  bands: { to: number; rolls: string[]; means: number[] }[];
  /** What the figures assume, and what else a player needs to roll it. */
  notes: string[];
  standIns: StandIn[];
}

/** One scenario's weapons, designs and fleets under its rules, together with the game's built-in ones. */
export interface Armoury {
  /** The scenario's own designs, and the built-in ones that its fleets use. */
  designs: Map<string, DesignSheet>;
  fleets: Map<string, FleetSheet>;
  /** By engagement name. */
  setups: Map<string, Setup>;
  measures: Map<string, Measure>;
  /** Takes `type` and the parsed `oddsKeys`. Throws a Mistake, with the key as its path. */
  odds(query: { type: string }): Odds;
  /** Sets up the pricing of a rule. Throws a Mistake. */
  trial(request: TrialRequest): Trial;
  /** The same for a whole design or fleet, where the game can price one. */
  wholeTrial?(request: WholeRequest): Trial;
  /** For searching its fleets, where the game can build them. Throws a Mistake, with a limit's key as its path. */
  market?(limits: Limits): Market;
  /** For the weapons that the fleets carry. Ranges are in `rangeUnit`. */
  damageBands(): DamageBand[];
  /** Takes the id of any rule. Undefined for one that is no weapon. Throws a Mistake if it cannot be fitted as asked. */
  rangeTable?(request: Pick<TrialRequest, 'id' | 'options'>): RangeTable | undefined;
  rangeUnit: string;
  /** The points system of every figure, such as "cpv". Absent under the game's usual one. */
  currency?: string;
  /** Every design that a fleet may name, built in or the scenario's own. */
  records(): DesignRecord[];
  /** Takes one of those designs. With one of `fleets` that has it, the ship is as that fleet fields it. */
  recordSheet(design: string, fleet?: string): RecordSheet;
  /** The scenario's own inventions, where the game allows any. */
  ownRules?(): RuleSheet[];
}

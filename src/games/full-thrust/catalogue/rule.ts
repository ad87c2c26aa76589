/**
 * A rule has three parts, in files side by side. Its sheet (`x.sheet.ts`) says what it is and costs. Its mechanics
 * (`x.ts`) say what may be done and what happens. Its policy (`x.policy.ts`) says when and how pilots use it.
 */
import type { StandIn } from '../../../core/game.js';
import type { Complain, Problem } from '../../../core/problems.js';
import type { Build } from '../compile/build.js';
import type { DesignPlan, FullThrustPlan, Switches, SystemPlan, Value } from '../plan.js';
import type { FireMode, Weapon, WeaponForm } from '../weapons/weapon.js';

export const BASE_GAME = 'Full Thrust';
export const NEW_ISRAEL = 'New Israel rules';
export const NEW_RULES = 'New Rules';
/** The manual's page on what a scenario may invent. */
export const INVENTIONS = 'Your own weapons and defences';

/** The most steps of `extends` from one of a scenario's inventions back to a built-in rule. */
export const MOST_GENERATIONS = 20;

/** A key that a scenario may write beside `type`. It is declared as data so that an engine needs no schema library. */
export type Key = { about: string; default?: Value; optional?: true } & (
  | { whole: readonly [least: number, most: number] }
  | { decimal: readonly [least: number, most: number] }
  | { oneOf: readonly (string | number)[] }
  | { flag: true }
  /** What each face of a d6 scores. */
  | { faces: true }
  /** The rule checks the value itself, and throws a Mistake. */
  | { free: true }
);

export type Keys = Readonly<Record<string, Key>>;
export type Options = Readonly<Record<string, Value>>;

/** One line of a design's `systems`. */
export interface Entry {
  type: string;
  /** A bit mask, if the line gave any. */
  arcs?: number;
  count: number;
  options: Options;
}

/** The ship that a system is being fitted to, and the rules in force. */
export interface FitContext {
  mass: number;
  thrust: number;
  advancedDrive: boolean;
  /** Every line of the design, with its drive, FTL, screens and firecons. */
  entries: readonly Entry[];
  switches: Switches;
  reads(rule: string, reading: string): boolean;
  /** The scenario's own fighter types, by name. */
  fighters: ReadonlyMap<string, Options>;
  /** Set if designs are costed in CPV. Sheets give both costs, and never read it. */
  currency?: 'cpv';
  /** The scenario's own price list, if it has one. Sheets give the book's costs, and never read it. */
  prices?: ReadonlyMap<string, number>;
}

/** One system as fitted. It becomes one box on the record sheet. */
export interface Fitting extends Omit<SystemPlan, 'rules' | 'arcs' | 'worth'> {
  mass: number;
  points: number;
  arcs?: number;
  /** For repairs; its points by default. */
  worth?: number;
  /** Its CPV, where that differs from its points. */
  cpv?: number;
  /** Its mass is left out of the hull's CPV. */
  nonCombat?: boolean;
  /** Fighter groups are paid for on top of a ship's published points. */
  carried?: { points: number; cpv: number };
  /** Further rules that it brings into play. */
  rules?: string[];
  /** It is one box of armour, in this layer. The design's own `armour` is layer 1. */
  armourLayer?: number;
  /** The boxes that it puts on the record sheet, if not just one. Each is the fitting with these changes. */
  boxes?: Partial<SystemPlan>[];
  /** For `odds`, if it does harm in another step: what it rolls against a ship that does not defend itself. */
  strike?: Weapon;
  /** What its odds leave out, such as "before point defence". */
  oddsNote?: string;
  /** Invented numbers that it rests on, beside its rule's. One that is only text goes under the name of that rule. */
  standIns?: (string | StandIn)[];
  /** What it is, if that is no system that could be built smaller or larger: "part of the hull". */
  fixedSize?: string;
  /** Ways in which its line bends the rules, though it can still be built. Paths start at the line. */
  warnings?: Problem[];
}

export interface SystemType {
  keys?: Keys;
  /** Whether a line may give `arcs`. */
  hasArcs?: boolean;
  /** Fitted once for all the ship's lines of this type, with their counts summed. */
  pooled?: boolean;
  /** A direct-fire weapon's data, which `extends` can vary. */
  form?(options: Options, context: FitContext): WeaponForm;
  /** Throws a Mistake if it cannot be fitted so. */
  fit(entry: Entry, context: FitContext): Fitting;
}

/** A change to any system, asked for by a key on its line. */
export interface Refit {
  keys: Keys;
  /** Called when one of the keys is given. Throws a Mistake if it does not apply. */
  apply(fitting: Fitting, entry: Entry, context: FitContext, type: SystemType): Fitting;
}

export type TrialLine = { readonly type: string } & Options;

/** How a believer would field the rule, for measuring its worth. By default it is `{ type: id }`, fitted repeatedly. */
export interface Trial {
  /** The line that is priced. For a refit, a system with the refit's key on it. */
  line?: TrialLine;
  /** Lines that come with each mount and are part of its price, such as a launcher's magazine. */
  with?: readonly TrialLine[];
  /** A ship fits it only once. */
  once?: boolean;
  /** What it acts on. Ships with and without the rule both carry these lines, repeated, in place of some beams. */
  carrying?: readonly TrialLine[];
  /** Keys that both designs need, such as `{ ftl: true }`. */
  design?: Options;
  /** The most mass that a ship with it may have. */
  largestHost?: number;
  /** It flies, or stands, apart: in craft of this design that join the fleet. `paidFor`: the price is the whole craft's. */
  craft?: { design: Options; mounts: number; paidFor?: boolean };
  /** Other rules whose rival readings bear on it. */
  dependsOn?: readonly string[];
  /** Options that the fleet must list to use it. */
  houseRules?: readonly string[];
  /** Switches that it needs, such as `{ 'core-systems': true }`. */
  rules?: Options;
  terrain?: readonly TrialLine[];
  /** Lines that every opponent must carry for it to matter, such as a stealth hull for sensors. */
  enemyCarries?: readonly TrialLine[];
}

/** The build leaves sheets out of the engine, so that mending their words voids no saved fights. */
export interface Sheet {
  title: string;
  source: { document: string; heading: string };
  /** Only where the source says so in words. */
  authorStatus?: 'blue';
  /** What it does, in our words. */
  summary: string;
  /** Its mass and cost in words. */
  cost: string;
  /** How we settled what the source leaves open. */
  reading?: string;
  /** When pilots use it under `auto`. */
  policy?: string;
  /** Rival readings, switched on under `rules:` by this rule's id. */
  switches?: Readonly<Record<string, string>>;
  /** The name by which the default reading may be asked for. */
  defaultReading?: string;
  /** Numbers that are ours. Every result with this rule in play repeats them. */
  standIns?: readonly string[];
  /** Why it has no meaning under vector movement, as the end of a sentence. Such an engagement is refused. */
  cinematicOnly?: string;
  /** What is not modelled. */
  gaps?: string;

  /** Few games have it. A search stocks it only when asked, and a scenario's own system may take its name. */
  onRequest?: boolean;
  trial?: Trial;

  system?: SystemType;
  refit?: Refit;
  fireMode?(reads: FitContext['reads']): Omit<FireMode, 'id'>;
  terrain?: {
    keys: Keys;
    /** Checks free keys, and gives them as the plan keeps them. */
    read?: (data: Options) => Options;
  };
  /** Keys that it adds to a fleet. Their values arrive in the side's `data`. */
  fleetKeys?: Keys;
  /** The design as a fleet with these `fleetKeys` takes it into a fight. */
  prepare?(design: DesignPlan, fleet: Options): DesignPlan;
  /** Exact figures for claims, by measure name. */
  measures?: Readonly<Record<string, { keys: Keys; value(options: Options, context: FitContext): number }>>;

  /** Checks a section of the scenario that belongs to it. */
  checkScenario?(context: FitContext, complain: Complain): void;
  /** Throws a Mistake if the engagement lacks something that the rule needs. */
  checkPlan?(plan: FullThrustPlan): void;
}

export interface Mechanics {
  /** For a rule that no system, fleet or terrain names: whether the plan needs it. */
  inPlay?(plan: FullThrustPlan): boolean;
  /** It sets a contact's Modifier or a system's Bonus. */
  modifiesRolls?: boolean;
  /** Boxes that it adds to any ship's sheet while it is in play. */
  extraSystems?(design: DesignPlan, plan: FullThrustPlan): SystemPlan[];
  /** Lays out its records and hooks into the fight. Called only when it is in play. */
  install?(build: Build): void;
}

/** Hooks the pilots' choices into the fight. It is called after the rule's mechanics have been installed. */
export type PilotPolicy = (build: Build) => void;

/** A rule's one line in the catalogue. Rules may share mechanics or a policy, which is then installed once. */
export interface Registration {
  id: string;
  /**
   * `system`: a line of a design. `refit`: a key on such a line. `option`: free, for fleets that list it under
   * `house-rules`. `terrain`: placed in an engagement. `basic`: part of the base game's procedure.
   */
  kind: 'system' | 'refit' | 'option' | 'terrain' | 'basic';
  sheet: Sheet;
  mechanics?: Mechanics;
  policy?: PilotPolicy;
}

/** A rule as designs and scenarios see it. */
export type Rule = Pick<Registration, 'id' | 'kind'> & Sheet;

/** The pricing part of the contract: how a game puts one of its rules to the test against a field of opponents. */
import type { Plan } from './engine.js';
import { Guess, Mistake } from './problems.js';
import type { StandIn } from './stand-in.js';
import type { TableDraft, TableRequest } from './table-game.js';
import type { Tally } from './tally.js';
import { quote } from './validate.js';

export interface TrialRequest {
  id: string;
  /** The system's own keys, such as its class. */
  options?: Readonly<Record<string, unknown>>;
  /** Another yardstick. */
  against?: string;
  /** Designs to use in place of the game's own hosts and field. */
  hosts?: readonly string[];
  opponents?: readonly string[];
}

/** A whole design or fleet to price. Its trial has the opponent's twin for a control. */
export interface WholeRequest extends Pick<TrialRequest, 'opponents'> {
  kind: 'design' | 'fleet';
  name: string;
}

/** A name in a request that the game does not know. `choices` may hold names that the request would be refused with. */
export class UnknownName extends Mistake {
  declare readonly suggestion: Guess;

  constructor(message: string, word: string, choices: string[], advice?: string) {
    super(message, new Guess(word, choices, advice));
  }
}

/** Throws for the first of `words` that is not among `known`. `what` is such as "design". */
export function requireKnown(what: string, words: readonly string[], known: Iterable<string>): void {
  const choices = new Set(known);
  const word = words.find((one) => !choices.has(one));
  if (word !== undefined) throw new UnknownName(`There is no ${what} called ${quote(word)}.`, word, [...choices]);
}

/** How one side plays. A policy says when it uses the rule on trial. */
export interface Playstyle {
  doctrine: string;
  policy?: string;
}

export interface Matchup {
  ships: number;
  playstyle: Playstyle;
  enemies: number;
  enemyDoctrine: string;
}

/** A fleet that can be fielded at any size. It is the first side of its plans. */
export interface Arm {
  /** Every doctrine under the first policy, then under the next. The most natural comes first, and wins ties. */
  playstyles: Playstyle[];
  /** Its cost at listed prices, and how many times that includes the trial's `listed` price. */
  fleet(ships: number): { points: number; mounts: number };
  /** No points cost may change how a plan's fights go. */
  plan(matchup: Matchup): Plan;
  /** Where whole ships cannot make up a size exactly: the size that its plan really fields. It rises with `ships`. */
  fielded?(ships: number): number;
  /** A control that is the opponent's twin is even with it at this many `ships`, and is never fought. */
  evenAt?: number;
}

/** One hull against one kind of opponent. */
export interface TrialContext {
  host: string;
  opponent: string;
  /**
   * Set if the opponent is a whole fleet, fought as it stands. `enemies` is then always 1, and an even fight is found by
   * changing `ships`, which in `Arm.fleet` may be a fraction. Otherwise it is found by changing `enemies`.
   */
  wholeFleet?: true;
  /** Of one enemy ship, or of the whole fleet. */
  enemyPoints: number;
  enemyDoctrines: string[];
  /** With the rule, and with the yardstick in its place. */
  withRule: Arm;
  control: Arm;
}

export type Loading = 'heavy' | 'light';

export interface Trial {
  id: string;
  title: string;
  /** Only a system has a price. */
  kind: 'system' | 'option' | 'terrain';
  /** Of one mount. Where they grow with the hull, they are for the hull that `priced` names. */
  listed: number;
  mass: number;
  /** What is priced, in words. */
  priced: string;
  /** The points that a ship pays to carry one more unit of mass, apart from what fills it. Absent if the game has no mass. */
  carriage?: number;
  yardstick: string;
  /** Why it can be given a price but no status. */
  unjudged?: string;
  standIns: StandIn[];
  /** Rival readings, each as a patch to the scenario. */
  readings: { name: string; patch: Record<string, unknown> }[];
  /** The rule's own figures, without its cost. Table games count only while these stay the same. */
  revision: unknown;
  /** The most ships that a side can have. */
  mostShips: number;
  /** `loading` is 1 for as much of the system as a ship built round it would fit, or 0.5 for half that. */
  contexts(loading: number): TrialContext[];
  /** The same contexts when only a few ships of the fleet carry the system, and how each loading is said. */
  light?: { contexts(): TrialContext[]; words: Record<Loading, string> };
  /** The rulebook system that it is most like. A method, as a trial's data is hashed and this makes no evidence stale. */
  relative?(): Pick<TrialRequest, 'id' | 'options'> | undefined;
  /** Whom it is tried against and on what table, in a sentence. */
  field?(): string;
  /** One of its contexts as a game for real players. Throws a Mistake. Absent from a whole design's or fleet's trial. */
  table?(request: TableRequest): TableDraft;
  /** How often, or how much, the rule acted in these fights. */
  uses(tally: Tally): number;
}

/** How effects are laid out. A list in `tables` holds offsets, and ends with 0. */
import { Ship, shipField, state, System, type ShipAt } from '../../resolver/state.js';

/** In `tables`: one effect. */
export const enum Effect {
  When,
  /** A bit for each face that it acts on. */
  Faces,
  /** Its bit in Fitted.Chosen. */
  Bit,
  /** Lists. An effect with no Cost is not optional. */
  Conditions,
  Cost,
  Actions,
  NeedsTarget,
  /** Set if it repairs its own system, and so acts only while that is lost. */
  MendsSelf,
  /** Its Appeal, in Expected units. */
  ShotAppeal,
  HitAppeal,
  Pays,
  /** The most damage that its cost can do to its own ship. */
  Harm,
  Size,
}

/** In `tables`. */
export const enum Condition {
  Quantity,
  Least,
  Most,
  Foreseen,
  Size,
}

/** In `tables`. */
export const enum Action {
  Verb,
  On,
  Box,
  Amount,
  /** For `set` and `add`, which of the system's counters. For damage, its source in the results. */
  Counter,
  /** 0 if it does not last. */
  Turns,
  /** Turns from now until the first that counts. */
  Delay,
  Armour,
  WithOrders,
  Size,
}

/** In `tables`: how many quantities a roll names, then those, and then the roll's row. */
export const enum Amount {
  Named,
  Quantities,
}

export const enum Armour {
  First,
  Half,
  One,
  Ignore,
}

/** More turns than any fight has. */
export const WHOLE_FIGHT = 1 << 20;

/** In `state`: one fitted system that has effects. */
export const enum Fitted {
  System,
  /** The list of its effects, and a bit for each When among them. */
  Effects,
  Whens,
  /** How often its effects have acted this turn. */
  Acts,
  /** The optional effects that were chosen with this turn's orders. */
  Chosen,
  /** Its last shot's hits; and the last ship that it hit, when, and for how many turns running. */
  Hits,
  LastTarget,
  LastTurn,
  Streak,
  Counters,
}

/** In `state`: what effects keep for every ship. */
export const enum Affected {
  /** The list of its Fitted records, and a bit for each When among them. */
  Fitted,
  Whens,
  /** The last enemy whose guns or effects did the damage that waits to be marked off. */
  Attacker,
  /** Set while an effect's damage waits to be marked off. */
  Unsettled,
  UsualThrust,
  UsualReach,
  /** The sums of the changes now in force. Bands are in per cent. */
  Thrust,
  Bands,
  /** Its Lasting records run from the field after this one up to this offset. */
  LastingEnd,
  Lasting,
}

/** In `state`: a change that is in force, or damage still to come. */
export const enum Lasting {
  Action,
  /** The one system that it is on, if any. */
  System,
  From,
  Until,
  Amount,
  /** For damage: what passes armour, while Amount is what armour may stop. */
  Through,
  Size,
}

/** A ship's Affected record. */
export const AFFECTED = shipField();

export function shipOf(fitted: number): ShipAt {
  return state[state[fitted + Fitted.System] + System.Ship];
}

export function fighting(ship: ShipAt): boolean {
  return ship !== 0 && state[ship + Ship.Fighting] !== 0;
}

export function clamp(value: number, least: number, most: number): number {
  return value < least ? least : value > most ? most : value;
}

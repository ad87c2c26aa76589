/** What a strike on one ship is worth to a regular, net of its losses. */
import { integers } from '../../../../core/memory.js';
import { Expected, shipField, state, type ShipAt } from '../../resolver/state.js';
import { inRatio } from '../../services/vectors.js';
import { Prize, usefulHarm } from '../../services/worth.policy.js';
import { SURVEY, Survey } from './reckoning.policy.js';

/** The strike on one enemy ship. */
export const enum Strike {
  /** What a box of it is worth. */
  Prize,
  /** Of the groups given to it: their fighters, their damage if none were lost, and the part of that which is one-shot. */
  Fighters,
  Harm,
  OneShot,
  /** The most that further groups would gain for each fighter, and how many of them that takes. */
  Appeal,
  Groups,
  Size,
}

/** What holds while one wing is planned for. */
export const enum Plan {
  First,
  BeforeMoving,
  /** The enemy's boxes, in Expected units. */
  Boxes,
  /** How much fight is left in which to use a fighter that is saved, up to Share.Whole. */
  Patience,
  Size,
}

export const enum Share {
  Shift = 8,
  Whole = 1 << Shift,
}

export const STRIKE = shipField();
export const plan = integers(Plan.Size);
/** Keeps products within 32 bits. */
export const MOST_HARM = 1 << 18;

/** The Share of so many fighters that should outlive the ship's flak. Near a wipe-out, the luck of the dice leaves some. */
function shareThrough(ship: ShipAt, fighters: number): number {
  const flak = state[state[ship + SURVEY] + Survey.Flak];
  const sent = fighters << Expected.Shift;
  const luck = (Expected.Units + (flak >> 1) - Math.abs(sent - flak)) >> 2;
  return Math.max(Share.Whole >> 5, inRatio(Math.max(0, sent - flak) + Math.max(0, luck), Share.Whole, sent));
}

/** What a strike should gain, less `saved` for each point of harm that it should lose. */
export function netOf(ship: ShipAt, fighters: number, wholeHarm: number, oneShot: number, saved: number): number {
  if (fighters === 0) return 0;
  const harm = Math.min(wholeHarm, MOST_HARM);
  const through = shareThrough(ship, fighters);
  const damage = Math.imul(harm, through) >> Share.Shift;
  const useful = usefulHarm(ship, damage);
  // Besides the fighters, it uses up endurance and torpedoes.
  const lost = harm - damage + (damage >> 3) + (Math.imul(Math.min(oneShot, harm), through) >> (Share.Shift + 1));
  // Fighters are worth saving only for the enemies that will be left.
  const left = Share.Whole - inRatio(useful, Share.Whole, plan[Plan.Boxes]);
  const cost = Math.imul(lost, Math.imul(saved, left) >> Share.Shift) >> Share.Shift;
  return (Math.imul(useful, state[state[ship + STRIKE] + Strike.Prize]) >> Prize.Shift) - cost;
}

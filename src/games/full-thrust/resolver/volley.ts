/** Rolling a compiled volley against a ship. Guns, missiles, fighters and blasts all do their damage through here. */
import { integers } from '../../../core/memory.js';
import { least } from '../../../core/branchless.js';
import { quantities, rollTerm } from '../../../core/dice-expression/roll.js';
import { d6, pick } from '../../../core/dice.js';
import { dealHand, dropHand, fromHand, Hand, holdHand } from '../../../core/hand.js';
import { routine, tracing } from '../../../core/trace.js';
import { stopped } from '../../../core/waste.js';
import { inflict } from './damage.js';
import { hasListeners, hook, onBlow, onHit, run, type Hook } from './hooks.js';
import { countTaken } from './ships.js';
import { narrateCounted } from './shot-narration.js';
import { Ship, state, tables, Taken, type ShipAt, type VolleyAt } from './state.js';
import { volleysSteadied } from './steadying.js';
import { counters } from '../../../core/engine.js';

/** Damage is packed in one number: what armour may stop in the low half, and what passes it in the high half. */
export const enum Packed {
  ThroughShift = 16,
  SoftMask = (1 << ThroughShift) - 1,
}

/** A record in `tables`. */
export const enum Volley {
  Dice,
  /** Packed damage by natural roll, or hits if there is a DamageTable. The roll is added to this offset. */
  Faces = Dice,
  Rerolls = Faces + 7,
  RerollFaces = Rerolls,
  /** Packed damage by the sum of the damage dice; 0 if the faces are damage. */
  DamageTable = RerollFaces + 7,
  RerollDamageTable,
  /** The dice expression that gives the sum, or 0 for plain dice; and the highest sum. */
  DamageTerm,
  HighestSum,
  DamageDice,
  DamageSides,
  /** The dice expressions for its shots and for each shot's dice; or 0 if Dice is their number, and not a mean. */
  ShotsTerm,
  DiceTerm,
  /** Set if its damage depends on the target's mass, so that no hand or mean stands for every target. */
  ByTarget,
  /** In Expected units, for all its dice. */
  Mean,
  /** One die's mean damage in Average units: what armour may stop, and what passes it. */
  AverageSoft,
  AverageThrough,
  /** The counter of its fire mode's uses, plus 1; or 0. */
  Mode,
  Traits,
  /** By number of dice, from 1 to DICE_A_HAND: its page in `outcomes`, once it has been rolled. */
  Pages = Traits,
  Size = Pages + 4,
}

export const enum Trait {
  Particle = 1,
  /** Screens have already been allowed for. */
  Screened = 2,
  BeamDice = 4,
  HalfOnArmour = 8,
  OneOnArmour = 16,
  Fighters = 32,
  /** Neither energy nor particles: a shock wave or a collision. */
  Blast = 64,
  /** A ship's direct fire. */
  Gun = 128,
  PastArmour = 256,
}

export const enum Blow {
  /** Packed damage of the hit being rolled, and of the whole blow. */
  Hit,
  Total,
  /** Where it comes from, for shields that face one way. Set before rolling. */
  FromX,
  FromY,
  /** What the whole blow came to before `onBlow` lessened it. */
  Rolled,
  /** What `onHit` took off. */
  Softened,
  Size,
}

/** The weapon, salvo or fighter group whose damage is being rolled. */
export const blow = integers(Blow.Size);

export function pack(soft: number, through: number): number {
  return soft + (through << Packed.ThroughShift);
}

export function damageIn(packed: number): number {
  return (packed & Packed.SoftMask) + (packed >> Packed.ThroughShift);
}

/** The target's mass is the one quantity that a compiled weapon can still name. */
function rollAgainst(term: number, target: ShipAt): number {
  quantities[0] = state[target + Ship.Mass];
  return Math.max(0, rollTerm(tables, term));
}

/** How many dice it fires this time. */
export function diceFired(volley: VolleyAt, target: ShipAt): number {
  return tables[volley + Volley.ShotsTerm] === 0 ? tables[volley + Volley.Dice] : rollNumberOfDice(volley, target);
}

function rollNumberOfDice(volley: VolleyAt, target: ShipAt): number {
  let dice = 0;
  for (let shots = rollAgainst(tables[volley + Volley.ShotsTerm], target); shots > 0; shots--)
    dice += rollAgainst(tables[volley + Volley.DiceTerm], target);
  if (tracing()) routine(`The next weapon has ${dice} ${dice === 1 ? 'die' : 'dice'} to roll.`);
  return dice;
}

/** One hit's place in a damage table. */
export function rollSum(volley: VolleyAt, target: ShipAt): number {
  if (tables[volley + Volley.DamageTerm] !== 0) return rollAgainst(tables[volley + Volley.DamageTerm], target);
  const sides = tables[volley + Volley.DamageSides];
  let sum = 0;
  for (let dice = tables[volley + Volley.DamageDice]; dice > 0; dice--) sum += fromHand(sides);
  return sum;
}

function rollHits(volley: VolleyAt, table: number, hits: number, target: ShipAt): number {
  let total = 0;
  for (let hit = 0; hit < hits; hit++) {
    const sum = rollSum(volley, target);
    total += hasListeners(onHit) ? soften(onHit, volley, tables[table + sum], target) : tables[table + sum];
  }
  return total;
}

function soften(listeners: Hook<VolleyAt, ShipAt>, volley: VolleyAt, hit: number, target: ShipAt): number {
  blow[Blow.Hit] = hit;
  run(listeners, volley, target);
  blow[Blow.Softened] += damageIn(hit) - damageIn(blow[Blow.Hit]);
  return blow[Blow.Hit];
}

/** (volley, target): as `onHit`, for a die whose face is its damage. Whoever listens must listen to `onHit` too. */
export const onScore = hook<VolleyAt, ShipAt>();

function scored(volley: VolleyAt, score: number, target: ShipAt): number {
  return hasListeners(onScore) && score !== 0 ? soften(onScore, volley, score, target) : score;
}

function rollRerolls(volley: VolleyAt, target: ShipAt): number {
  const table = tables[volley + Volley.RerollDamageTable];
  let total = 0;
  let natural: number;
  do {
    natural = fromHand(6);
    const score = tables[volley + Volley.RerollFaces + natural];
    total += table === 0 ? scored(volley, score, target) : rollHits(volley, table, score, target);
  } while (natural === 6);
  return total;
}

/** The packed damage of a die that has come up `natural`, with its damage dice and rerolls. */
export function scoreDie(volley: VolleyAt, natural: number, target: ShipAt): number {
  const table = tables[volley + Volley.DamageTable];
  const score = tables[volley + Volley.Faces + natural];
  const damage = table === 0 ? scored(volley, score, target) : rollHits(volley, table, score, target);
  return natural === 6 && tables[volley + Volley.Rerolls] !== 0 ? damage + rollRerolls(volley, target) : damage;
}

/** (volley, natural): one of a volley's first dice has been rolled. */
export const onDie = hook<VolleyAt, number>();

function rollWatched(volley: VolleyAt, dice: number, target: ShipAt): number {
  let total = 0;
  for (let left = dice; left > 0; left--) {
    const natural = d6();
    run(onDie, volley, natural);
    total += scoreDie(volley, natural, target);
  }
  return total;
}

/** The rest of a hand is for rerolls and damage dice. */
const DICE_A_HAND = 3;

/**
 * Pages of what each hand does, plus 1; or 0 if it has not been rolled yet, or needs further dice. The first number
 * is where the last page starts, and the rest of that first page stays blank, for when there is no room for another.
 */
const outcomes = integers(512 * Hand.Kinds);
const BLANK_PAGE = 1;

export function forgetOutcomes(): void {
  outcomes[0] = BLANK_PAGE;
}

function newPage(): number {
  const page = outcomes[0] + Hand.Kinds;
  if (page + Hand.Kinds > outcomes.length) return BLANK_PAGE;
  outcomes[0] = page;
  outcomes.fill(0, page, page + Hand.Kinds);
  return page;
}

function playHand(volley: VolleyAt, dice: number, hand: number, target: ShipAt): number {
  holdHand(hand);
  let total = 0;
  for (let left = dice; left > 0; left--) total += scoreDie(volley, fromHand(6), target);
  if (!dropHand() || tracing() || hasListeners(onHit) || tables[volley + Volley.ByTarget] !== 0) return total;
  const page = (tables[volley + Volley.Pages + dice] ||= newPage());
  if (page !== BLANK_PAGE) outcomes[page + hand] = total + 1;
  return total;
}

export const enum Average {
  Shift = 10,
  Units = 1 << Shift,
}

/** Rounds up or down at random, which keeps the mean. */
function rollAverage(volley: VolleyAt, dice: number): number {
  const luck = pick(Average.Units);
  const soft = Math.imul(tables[volley + Volley.AverageSoft], dice) + luck;
  const through = Math.imul(tables[volley + Volley.AverageThrough], dice) + Average.Units - 1 - luck;
  return pack(soft >> Average.Shift, through >> Average.Shift);
}

export function rollDice(volley: VolleyAt, dice: number, target: ShipAt): number {
  if (hasListeners(onDie)) return rollWatched(volley, dice, target);
  // A shield takes its cut off what was rolled, and would stop all of a heavy weapon's small mean.
  if (volleysSteadied() && !hasListeners(onHit) && !hasListeners(onBlow) && tables[volley + Volley.ByTarget] === 0)
    return rollAverage(volley, dice);
  let total = 0;
  for (let left = dice; left > 0; left -= DICE_A_HAND) {
    const some = least(left, DICE_A_HAND);
    const hand = dealHand();
    const known = outcomes[((tables[volley + Volley.Pages + some] || BLANK_PAGE) + hand) | 0];
    total += known !== 0 && !tracing() ? known - 1 : playHand(volley, some, hand, target);
  }
  return total;
}

/** The packed damage of hits that need no roll to hit, such as missiles that have locked on. */
export function rollDamage(volley: VolleyAt, hits: number, target: ShipAt): number {
  return rollHits(volley, tables[volley + Volley.DamageTable], hits, target);
}

/** Lets the target's shields act on one source's packed damage, and adds the rest to the attack. Returns the rest. */
export function land(volley: VolleyAt, packed: number, target: ShipAt, counter: number): number {
  let landed = hasListeners(onHit) || hasListeners(onBlow) ? passShields(volley, packed, target, counter) : packed;
  if (hasListeners(onArmour)) landed = meetArmour(volley, landed, target);
  inflict(target, landed & Packed.SoftMask, landed >> Packed.ThroughShift, counter);
  return landed;
}

/** (volley, target): may change how much of `blow[Blow.Total]` passes armour, but not its sum. Shields have acted. */
export const onArmour = hook<VolleyAt, ShipAt>();

function meetArmour(volley: VolleyAt, packed: number, target: ShipAt): number {
  blow[Blow.Total] = packed;
  run(onArmour, volley, target);
  return blow[Blow.Total];
}

function passShields(volley: VolleyAt, packed: number, target: ShipAt, counter: number): number {
  blow[Blow.Total] = packed;
  blow[Blow.Rolled] = damageIn(packed) + blow[Blow.Softened];
  blow[Blow.Softened] = 0;
  run(onBlow, volley, target);
  const absorbed = blow[Blow.Rolled] - damageIn(blow[Blow.Total]);
  if (tracing()) narrateCounted(target, counter, absorbed, false);
  counters[counter] += absorbed;
  stopped[counter] += absorbed;
  countTaken(target, Taken.Shields, absorbed);
  return blow[Blow.Total];
}

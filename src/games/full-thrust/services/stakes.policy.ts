/** What a manoeuvre stands to win or lose, in the pilot's scores. These are a player's rules of thumb, and no part of any rule. */
import type { Build } from '../compile/build.js';
import { Arc, mirrored } from '../weapons/arcs.js';
import { Contact, contacts, Contacts, Firepower, volleyAt } from '../resolver/contacts.js';
import { ahead, arcToward, distance, rangeBetween, toStarboard, turned } from '../resolver/geometry.js';
import { boxesLeft, firstEnemy, screensOf } from '../resolver/ships.js';
import {
  Expected,
  Fight,
  Inch,
  Ship,
  shipField,
  state,
  System,
  SystemSpacing,
  tables,
  type ShipAt,
} from '../resolver/state.js';
import { flight, Flight, plotFromBow } from '../resolver/travel.js';
import { Volley } from '../resolver/volley.js';
import { Chart, helm, Helm } from '../pilots/helm.js';
import { nearestEnemy } from '../pilots/pilot.js';
import { expectedX, expectedY, focusOf, Note } from '../pilots/regular/notes.js';
import { isNovice } from '../pilots/skill.js';
import { comingRange } from './leading.policy.js';

/** A ship is good for about this much of its best firepower before the fight is over. */
const SHIP_WORTH = 3 * Chart.Peak;
const HALF_THRUST_COST = Chart.Peak;
/** A ship with no drive is apt to drift off the table. */
const NO_THRUST_COST = SHIP_WORTH;
const BEST_FIRE = shipField();

/** The shot that is being imagined. Nothing else uses this contact outside the listing of targets. */
export const SHOT: number = Contacts.Spare;

export function measureFirepower(build: Build): void {
  for (const { at } of build.ships) {
    const table = state[at + Ship.Firepower];
    state[at + BEST_FIRE] = Math.max(Expected.Units, ...tables.subarray(table, table + Arc.Count * Firepower.Ranges));
  }
}

/** The score of this much expected damage from the ship's own guns. */
export function fireScore(ship: ShipAt, expected: number): number {
  return (Math.imul(expected, Chart.Peak) / state[ship + BEST_FIRE]) | 0;
}

/** The score, to its own pilot, of this much expected damage to a ship. */
export function harmScore(ship: ShipAt, expected: number): number {
  const harm = Math.min(expected, Math.max(0, boxesLeft(ship)) << Expected.Shift);
  return (Math.imul(harm, SHIP_WORTH >> Expected.Shift) / (state[ship + Ship.Hull] + state[ship + Ship.Armour])) | 0;
}

export function lossScore(ship: ShipAt): number {
  return harmScore(ship, 1 << 30);
}

/** A cost that is paid only if a die rolls `failsOn` or more. */
export function risk(failsOn: number, cost: number): number {
  return (Math.imul(Math.min(6, 7 - failsOn), cost) / 6) | 0;
}

/** The cost of one more hit on the main drive. It matters less as the last turn nears. */
export function driveHitScore(ship: ShipAt): number {
  const cost = state[state[ship + Ship.Drive] + System.Working] > 1 ? HALF_THRUST_COST : NO_THRUST_COST;
  return Math.imul(cost, Math.min(4, state[Fight.Turns] - state[Fight.Turn])) >> 2;
}

function imagine(target: ShipAt, arc: number, range: number): void {
  contacts[SHOT + Contact.Target] = target;
  contacts[SHOT + Contact.Arc] = arc;
  contacts[SHOT + Contact.Range] = range;
  contacts[SHOT + Contact.Screens] = screensOf(target);
  contacts[SHOT + Contact.Modifier] = 0;
}

/** Imagines a shot from where the two ships stand. */
export function imagineShot(ship: ShipAt, target: ShipAt): void {
  const arc = state[Fight.Moving] === 0 ? Arc.F : arcToward(ship, state[target + Ship.X], state[target + Ship.Y]);
  imagine(target, arc, rangeBetween(ship, target));
}

/** While orders are written: the range that the ship's pilot expects to an enemy after this turn's move. */
export function foreseeRange(ship: ShipAt, enemy: ShipAt): number {
  if (isNovice(ship) || state[Fight.Moving] === 0) return comingRange(ship, enemy);
  return distance(expectedX(enemy) - state[ship + Note.GuessX], expectedY(enemy) - state[ship + Note.GuessY]);
}

/** After ships have moved: the enemy that the ship is likeliest to fire at. For a novice, or with no shot, it is the nearest. */
export function likelyTarget(ship: ShipAt): ShipAt {
  let best = nearestEnemy(ship);
  if (isNovice(ship)) return best;
  let bestValue = 0;
  for (let enemy = firstEnemy(ship); enemy !== 0; enemy = state[enemy + Ship.Next]) {
    const inches = (rangeBetween(ship, enemy) + Inch.Units - 1) >> Inch.Shift;
    const arc = state[Fight.Moving] === 0 ? Arc.F : arcToward(ship, state[enemy + Ship.X], state[enemy + Ship.Y]);
    if (inches >= Firepower.Ranges || arc === Arc.A) continue;
    const fire = tables[state[ship + Ship.Firepower] + Math.imul(arc, Firepower.Ranges) + inches];
    if (fire > 0 && enemy === focusOf(ship)) return enemy;
    const value = Math.imul(Math.min(fire, 1 << 14), state[enemy + Note.Worth]);
    if (value <= bestValue) continue;
    best = enemy;
    bestValue = value;
  }
  return best;
}

/** While a ship's orders are written: imagines the shot at its quarry after its present order. */
export function foreseeShot(ship: ShipAt): void {
  const last = turned(0, state[ship + Ship.FirstPivot] + state[ship + Ship.SecondPivot]);
  plotFromBow(ship);
  const dx = helm[Helm.Starboard] - flight[Flight.X];
  const dy = helm[Helm.Ahead] - flight[Flight.Y];
  const forward = ahead(last, dx, dy);
  const starboard = toStarboard(last, dx, dy);
  // The point that bears the same from the ship as it now stands.
  const course = state[ship + Ship.Course];
  const x = state[ship + Ship.X] + ahead(course, forward, starboard);
  const y = state[ship + Ship.Y] + toStarboard(course, forward, starboard);
  imagine(state[ship + Ship.Quarry], arcToward(ship, x, y), distance(dx, dy));
}

export function mirrorShot(): void {
  contacts[SHOT + Contact.Arc] = mirrored(contacts[SHOT + Contact.Arc]);
}

function sumFire(ship: ShipAt, working: number): number {
  if (contacts[SHOT + Contact.Arc] % Arc.Count === Arc.A) return 0;
  let sum = 0;
  const last = state[ship + Ship.WeaponsEnd];
  for (let system = state[ship + Ship.Systems]; system < last; system += SystemSpacing.Stride) {
    if (state[system + System.Working] === working) sum += tables[volleyAt(system, SHOT) + Volley.Mean];
  }
  return sum;
}

/** The expected damage of the imagined shot. */
export function expectedFire(ship: ShipAt): number {
  return state[ship + Ship.Firecons] === 0 ? 0 : sumFire(ship, 1);
}

/** What the ship's knocked-out weapons would have added to it. The pilot's charts still count them. */
export function missingFire(ship: ShipAt): number {
  return sumFire(ship, 0);
}

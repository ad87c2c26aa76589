/**
 * A ship in two places. Its own record holds one of them and a record of this rule holds the other; the two are
 * exchanged so that whoever is about to act finds the ship in the place that suits them.
 */
import { d6 } from '../../../../core/dice.js';
import { Mistake } from '../../../../core/problems.js';
import { note, tracing } from '../../../../core/trace.js';
import { Arc } from '../../weapons/arcs.js';
import { Contact, contacts } from '../../resolver/contacts.js';
import { onTable, squared } from '../../resolver/geometry.js';
import * as hooks from '../../resolver/hooks.js';
import { firstPivot, flyOrder, giveOrder, holdCourse, turnLimit } from '../../resolver/movement.js';
import { nameOf } from '../../resolver/narration.js';
import { firstPiece, onDefenceAssigned, onLaunch, Piece } from '../../resolver/pieces.js';
import { barred, firstEnemy, firstShip, loseShip, nextShip, thrustOf } from '../../resolver/ships.js';
import {
  Bar,
  Expected,
  Fight,
  NEVER_CHECKED,
  Ship,
  shipField,
  state,
  System,
  type ShipAt,
  type SystemAt,
} from '../../resolver/state.js';
import { chooses, countUse, ruleNumber } from '../../resolver/uses.js';
import { considerSpeeds, writeOrdinaryOrder } from '../../pilots/pilot.js';
import { percentOf } from '../fitting.js';
import { NEW_ISRAEL, type WholeRule } from '../rule.js';
import { legalOrder, mayOrder, onSecondPlot, refuseOrder } from '../../resolver/orders.js';
import { dropAlternative, beginAlternative } from '../../services/manoeuvres.policy.js';
import { exchange } from './rolling.js';
import { findFtlDrives, ftlOf, hasFtl } from './short-range-jump.js';
import {
  expectedFire,
  fireScore,
  foreseeShot,
  harmScore,
  imagineShot,
  lossScore,
  measureFirepower,
  SHOT,
} from '../../services/stakes.policy.js';
import { listen } from '../../resolver/hooks.js';
import { onOrder } from '../../pilots/hooks.js';

const ID = 'schroedingers-hammer';
const HAMMER = ruleNumber(ID);
/** A record laid out as a ship's, of which only the fields from X to Quarry are used. */
const OTHER_PLACE = shipField();
export const DUAL = shipField();
const HURT_TURN = shipField();

export function changePlaces(ship: ShipAt): void {
  const other = state[ship + OTHER_PLACE];
  for (let field: number = Ship.X; field <= Ship.Quarry; field++) exchange(ship + field, other + field);
}

function collapse(ship: ShipAt): void {
  if (state[ship + DUAL] === 0) return;
  state[ship + DUAL] = 0;
  if (tracing()) note(`${nameOf(ship)} collapses into one place.`);
}

/** A second place is worth a share of the fire that a wrong guess at the enemy's bearing would lose. */
function pays(ship: ShipAt): boolean {
  const quarry = state[ship + Ship.Quarry];
  foreseeShot(ship);
  const arc = contacts[SHOT + Contact.Arc];
  let most = 0;
  let least = 1 << 30;
  for (let step = Arc.Count - 1; step <= Arc.Count + 1; step++) {
    contacts[SHOT + Contact.Arc] = (arc + step) % Arc.Count;
    const fire = expectedFire(ship);
    most = Math.max(most, fire);
    least = Math.min(least, fire);
  }
  contacts[SHOT + Contact.Arc] = Arc.F;
  const feared = expectedFire(quarry);
  const rowLeft =
    (state[ship + Ship.NextRowEnd] - state[ship + Ship.Damage] + state[ship + Ship.Armour]) << Expected.Shift;
  // In 36ths, if the enemy fires first: an anomaly, and a threshold that takes the FTL drive.
  const threshold = Math.min(6, ((4 * feared) / rowLeft) | 0) * (state[ship + Ship.RowsLost] + 1);
  const danger = feared === 0 ? 0 : ((lossScore(ship) * (2 + threshold)) / 72) | 0;
  return fireScore(ship, most - least) >> 2 > danger + (harmScore(ship, feared) >> 3);
}

/** The second plot is the best order with a different turn. */
function weighDuality(ship: ShipAt): void {
  if (state[ship + DUAL] !== 0) return;
  state[ship + Ship.SecondPlot] = 0;
  if (!mayEngage(ship)) return;
  const thrust = thrustOf(ship);
  const limit = turnLimit(ship, thrust);
  if (limit === 0 || !chooses(HAMMER, ship, pays(ship))) return;
  const chosen = state[ship + Ship.FirstPivot] + state[ship + Ship.SecondPivot];
  beginAlternative(ship);
  for (let points = 0; points <= limit; points = points > 0 ? 0 - points : 1 - points) {
    const first = firstPivot(points);
    if (points !== chosen) considerSpeeds(ship, first, points - first, thrust - Math.abs(points));
  }
  const plot = packOrder(ship);
  dropAlternative(ship);
  state[ship + Ship.SecondPlot] = plot;
}

function plotOtherPlace(ship: ShipAt): void {
  changePlaces(ship);
  writeOrdinaryOrder(ship);
  const plot = packOrder(ship);
  changePlaces(ship);
  state[ship + Ship.SecondPlot] = plot;
}

/** A second plot holds each pivot in a byte, and the velocity above them. */
const enum Plot {
  Bits = 8,
  Mask = (1 << Bits) - 1,
  /** Added to each pivot, so that it is positive. */
  Bias = 1 << (Bits - 1),
}

/** The ship's order, as a second plot. */
export function packOrder(ship: ShipAt): number {
  const first = state[ship + Ship.FirstPivot] + Plot.Bias;
  const second = state[ship + Ship.SecondPivot] + Plot.Bias;
  return (((state[ship + Ship.OrderedVelocity] << Plot.Bits) | second) << Plot.Bits) | first;
}

export function mayEngage(ship: ShipAt): boolean {
  return state[ship + OTHER_PLACE] !== 0 && hasFtl(ship) && mayOrder(HAMMER, ship) && !barred(ship, Bar.Orders);
}

function engage(ship: ShipAt): void {
  const other = state[ship + OTHER_PLACE];
  for (let field: number = Ship.X; field <= Ship.Quarry; field++) state[other + field] = state[ship + field];
  state[ship + DUAL] = 1;
  countUse(HAMMER, ship);
  if (tracing()) note(`${nameOf(ship)} engages Schroedinger’s Hammer, and plots two moves.`);
}

function takeSecondPlot(ship: ShipAt): void {
  const plot = state[ship + Ship.SecondPlot];
  state[ship + Ship.SecondPlot] = 0;
  if (state[ship + DUAL] === 0) {
    if (!mayEngage(ship)) return refuseOrder(ship);
    engage(ship);
  }
  changePlaces(ship);
  const second = ((plot >> Plot.Bits) & Plot.Mask) - Plot.Bias;
  giveOrder(ship, (plot & Plot.Mask) - Plot.Bias, second, plot >> (2 * Plot.Bits));
  if (!legalOrder(ship)) refuseOrder(ship);
  changePlaces(ship);
}

/** The other place holds its course unless it is given a plot. */
function beginDualTurn(ship: ShipAt): void {
  state[ship + Ship.Barred] |= Bar.Manoeuvres;
  changePlaces(ship);
  holdCourse(ship);
  changePlaces(ship);
}

function moveOtherPlace(ship: ShipAt): void {
  if (barred(ship, Bar.Movement)) return;
  if (tracing()) note(`${nameOf(ship)} also flies its second plot.`);
  changePlaces(ship);
  flyOrder(ship);
  const gone = !onTable(state[ship + Ship.X], state[ship + Ship.Y]);
  changePlaces(ship);
  if (gone) collapse(ship);
}

function gapToOrdnance(ship: ShipAt): number {
  let least = 0x7fffffff;
  for (let piece = firstPiece(); piece !== 0; piece = state[piece + Piece.Next]) {
    if (state[piece + Piece.Flying] === 0 || state[state[piece + Piece.Ship] + Ship.Side] === state[ship + Ship.Side])
      continue;
    const dx = state[piece + Piece.X] - state[ship + Ship.X];
    least = Math.min(least, squared(dx, state[piece + Piece.Y] - state[ship + Ship.Y]));
  }
  return least;
}

function exposeToOrdnance(ship: ShipAt): void {
  const gap = gapToOrdnance(ship);
  changePlaces(ship);
  if (gapToOrdnance(ship) >= gap) changePlaces(ship);
}

function fireAt(ship: ShipAt, target: ShipAt): number {
  imagineShot(ship, target);
  return expectedFire(ship);
}

/** Its best shot from here, less the worst that one enemy could do to it. */
function prospects(ship: ShipAt): number {
  let best = 0;
  let worst = 0;
  for (let enemy = firstEnemy(ship); enemy !== 0; enemy = state[enemy + Ship.Next]) {
    best = Math.max(best, fireAt(ship, enemy));
    worst = Math.max(worst, fireAt(enemy, ship));
  }
  return fireScore(ship, best) - (harmScore(ship, worst) >> 1);
}

function choosePlaces(ship: ShipAt): void {
  if (state[ship + DUAL] !== 0) {
    const here = prospects(ship);
    changePlaces(ship);
    if (prospects(ship) <= here) changePlaces(ship);
  }
  for (let enemy = firstEnemy(ship); enemy !== 0; enemy = state[enemy + Ship.Next]) {
    if (state[enemy + DUAL] === 0) continue;
    const here = fireAt(ship, enemy);
    changePlaces(enemy);
    if (fireAt(ship, enemy) <= here) changePlaces(enemy);
  }
}

function noteDamage(ship: ShipAt): void {
  if (state[ship + DUAL] !== 0 && state[ship + Ship.Soft] + state[ship + Ship.Through] > 0)
    state[ship + HURT_TURN] = state[Fight.Turn];
}

function loseFtl(system: SystemAt): void {
  const ship = state[system + System.Ship];
  if (state[ship + DUAL] !== 0 && system === ftlOf(ship))
    loseShip(ship, 'loses its FTL drive in two places, and is destroyed');
}

function riskAnomalies(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    if (state[ship + HURT_TURN] !== state[Fight.Turn]) continue;
    const sum = d6() + d6();
    if (sum === 2 || sum === 12) loseShip(ship, 'vanishes in a probabilistic anomaly');
    else if (tracing()) note(`${nameOf(ship)} was hurt in two places, but does not vanish.`);
  }
}

function forDualShips(act: (ship: ShipAt) => void): hooks.Listener {
  return () => {
    for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) if (state[ship + DUAL] !== 0) act(ship);
  };
}

export const schroedingersHammer: WholeRule = {
  id: ID,
  title: 'Schroedinger’s Hammer overdrive',
  kind: 'system',
  source: { document: NEW_ISRAEL, heading: 'Shroedinger’s Hammer Overdrive' },
  summary:
    'The ship flies two plots, and can be fired on in either place until it fires or launches, when it picks one. If it is hurt meanwhile, it vanishes on a 2 or 12 on two dice at the end of the turn; if it loses its FTL drive, it is destroyed.',
  cost: 'A quarter of the FTL drive’s mass and cost, each rounded up. The design needs `ftl: true`.',
  reading:
    'It is part of the FTL drive, and makes no check of its own. Both plots are plain orders. Being defended against fighters or missiles counts as firing. A second plot that leaves the table is dropped.',
  policy:
    'When a wrong guess at the enemy’s bearing would cost more fire than the risks are worth. It fires from the place with the better exchange of fire.',
  gaps: 'Enemy pilots steer by one of the two places. Ordnance and blasts find only the place nearer to enemy ordnance.',
  trial: { once: true, design: { ftl: true } },
  system: {
    pooled: true,
    fit({ count }, context) {
      if (!context.entries.some(({ type }) => type === 'ftl'))
        throw new Mistake(
          'Schroedinger’s Hammer is a change to an FTL drive, and this design has none.',
          'Add "ftl: true".',
        );
      if (count > 1) throw new Mistake('A ship has only one Schroedinger’s Hammer.', 'Remove the spare.');
      const ftl = percentOf(context.mass, 10);
      return { name: 'Schroedinger’s Hammer', mass: Math.ceil(ftl / 4), points: Math.ceil(ftl / 2), worth: 0 };
    },
  },
  install(build) {
    measureFirepower(build);
    findFtlDrives(build);
    for (const { at, ship } of build.systemsOf(ID)) {
      state[at + System.Sturdiness] = NEVER_CHECKED;
      state[ship.at + OTHER_PLACE] = build.record(Ship.Quarry + 1);
    }
    listen(hooks.onTurnStart, forDualShips(beginDualTurn));
    listen(onSecondPlot, takeSecondPlot);
    listen(hooks.onTurnStart, forDualShips(plotOtherPlace));
    listen(onOrder, weighDuality);
    listen(hooks.onAfterMovement, forDualShips(moveOtherPlace));
    listen(hooks.onTargetAssignment, forDualShips(exposeToOrdnance));
    listen(hooks.onActivation, choosePlaces);
    listen(hooks.onAttack, collapse);
    listen(onLaunch, collapse);
    listen(onDefenceAssigned, (piece) => {
      if (state[piece + Piece.Target] !== 0) collapse(state[piece + Piece.Target]);
    });
    listen(hooks.onDamage, noteDamage);
    listen(hooks.onSystemLost, loseFtl);
    listen(hooks.onTurnEnd, riskAnomalies);
  },
};

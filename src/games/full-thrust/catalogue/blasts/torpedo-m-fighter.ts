/** One large fighter that carries a Torpedo/M, and is its firecon. */
import { d6 } from '../../../../core/dice.js';
import { note, tracing } from '../../../../core/trace.js';
import type { Build } from '../../compile/build.js';
import { addPiece } from '../../compile/pieces.js';
import { expend } from '../../resolver/damage.js';
import * as hooks from '../../resolver/hooks.js';
import { inches, nameOf } from '../../resolver/narration.js';
import { endAttack, onLaunch, Piece, PieceKind, weaken } from '../../resolver/pieces.js';
import { barred, ready } from '../../resolver/ships.js';
import { Bar, Expected, Fight, Inch, Ship, state, type ShipAt, type SystemAt } from '../../resolver/state.js';
import { chooses, countUse, ruleNumber } from '../../resolver/uses.js';
import { Chart, helm, Helm } from '../../pilots/helm.js';
import { consider } from '../../pilots/pilot.js';
import { gapTo } from '../fighters/group.js';
import { inPlainSight } from '../../services/sight.js';
import { manoeuvring } from '../../services/manoeuvres.js';
import { NEW_RULES, type WholeRule } from '../rule.js';
import { rangeTo } from './burst.js';
import { reckonEnemy, reckonFriend, spot, Spot } from '../../services/reckoning.policy.js';
import { courseToward, inRatio } from '../../services/vectors.js';
import { addLock, addTorpedo, isHot, Lock, quarryOf, release, Torpedo, TORPEDO_KEYS } from './torpedo-flight.js';
import { track, warheadOf, type TorpedoData } from './torpedo-flight.js';
import { listen, Priority } from '../../resolver/hooks.js';
import { perPlan } from '../../resolver/per-plan.js';
import { onOrder, onWeighOrder } from '../../pilots/hooks.js';

const ID = 'torpedo-m-fighter';
const TORPEDO_FIGHTER = ruleNumber(ID);
const MOVE = 24 * Inch.Units;
const STAND_OFF = 18 * Inch.Units;
const STEADY_COST = Chart.Peak;

const enum Fighter {
  Bay = Piece.Size,
  Lock,
  Torpedo,
  Armed,
  Reloads,
  ReadyTurn,
  /** It wants its carrier to hold course and speed this turn. */
  Steady,
  Size,
}

const fighters = perPlan<number>();

/** It has a torpedo aboard or in flight. */
function hunting(fighter: number): boolean {
  return (state[fighter + Fighter.Armed] | state[state[fighter + Fighter.Torpedo] + Piece.Flying]) !== 0;
}

function wantsBay(fighter: number, ship: ShipAt): boolean {
  if (state[ship + Ship.Fighting] === 0 || !ready(state[fighter + Fighter.Bay])) return false;
  if (state[fighter + Piece.Flying] !== 0) {
    const near = gapTo(fighter, state[ship + Ship.X], state[ship + Ship.Y]) <= MOVE;
    return near && !hunting(fighter) && state[fighter + Fighter.Reloads] !== 0;
  }
  if (state[fighter + Piece.Strength] === 0 || state[fighter + Fighter.ReadyTurn] > state[Fight.Turn]) return false;
  const quarry = quarryOf(state[fighter + Fighter.Lock], state[ship + Ship.X], state[ship + Ship.Y]);
  return state[fighter + Fighter.Armed] !== 0 && chooses(TORPEDO_FIGHTER, ship, quarry !== 0);
}

function plan(): void {
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    state[fighter + Fighter.Steady] = wantsBay(fighter, state[fighter + Piece.Ship]) ? 1 : 0;
  }
}

function wantsSteady(ship: ShipAt): boolean {
  for (let index = 0; index < fighters.length; index++) {
    if (state[fighters[index] + Fighter.Steady] !== 0 && state[fighters[index] + Piece.Ship] === ship) return true;
  }
  return false;
}

function weighOrder(ship: ShipAt): void {
  const steady = helm[Helm.Course] === state[ship + Ship.Course] && helm[Helm.Velocity] === state[ship + Ship.Velocity];
  if (!steady && wantsSteady(ship)) helm[Helm.Hazard] += STEADY_COST;
}

function offerSteady(ship: ShipAt): void {
  if (wantsSteady(ship)) consider(ship, 0, 0, state[ship + Ship.Velocity]);
}

/** Flies toward `spot`, or away from it, so as to end this far off. */
function takeStation(fighter: number, standOff: number): void {
  const x = (state[fighter + Piece.FromX] = state[fighter + Piece.X]);
  const y = (state[fighter + Piece.FromY] = state[fighter + Piece.Y]);
  const gap = gapTo(fighter, spot[Spot.X], spot[Spot.Y]);
  if (gap === 0) return;
  const way = gap < standOff ? -1 : 1;
  const move = Math.min(MOVE, Math.abs(gap - standOff));
  const toX = x + inRatio(Math.imul(way, spot[Spot.X] - x), move, gap);
  const toY = y + inRatio(Math.imul(way, spot[Spot.Y] - y), move, gap);
  state[fighter + Piece.X] = Math.max(0 - state[Fight.HalfLength], Math.min(toX, state[Fight.HalfLength]));
  state[fighter + Piece.Y] = Math.max(0 - state[Fight.HalfWidth], Math.min(toY, state[Fight.HalfWidth]));
  if (tracing() && move !== 0) note(`${nameOf(fighter)} flies ${inches(move)}.`);
}

function hunt(fighter: number): void {
  const lock = state[fighter + Fighter.Lock];
  const torpedo = state[fighter + Fighter.Torpedo];
  const quarry = quarryOf(lock, state[fighter + Piece.X], state[fighter + Piece.Y]);
  if (quarry === 0) return;
  reckonEnemy(quarry);
  const attacking = state[fighter + Fighter.Armed] !== 0 && isHot(lock);
  // From here the torpedo is placed two inches inside its reach.
  const run = state[quarry + Ship.CloseReach] + ((state[torpedo + Torpedo.LaunchSpeed] - 2) << Inch.Shift);
  takeStation(fighter, attacking ? run : Math.min(STAND_OFF, state[lock + Lock.Range] >> 1));
  if (!attacking || gapTo(fighter, spot[Spot.X], spot[Spot.Y]) > run + Inch.Units) return;
  const ship = state[fighter + Piece.Ship];
  const x = state[fighter + Piece.X];
  const y = state[fighter + Piece.Y];
  release(torpedo, x, y, courseToward(state[ship + Ship.Course], spot[Spot.X] - x, spot[Spot.Y] - y), 0);
  state[fighter + Fighter.Armed] = 0;
  countUse(TORPEDO_FIGHTER, ship);
  if (state[fighter + Fighter.Reloads] === 0) expend(state[fighter + Fighter.Bay]);
}

function goHome(fighter: number, ship: ShipAt, bayOpen: boolean): void {
  if (state[fighter + Fighter.Reloads] === 0 || state[ship + Ship.Fighting] === 0) {
    if (tracing()) note(`${nameOf(fighter)} has no torpedo to go back for, and withdraws.`);
    state[fighter + Piece.Flying] = 0;
    return;
  }
  reckonFriend(ship);
  const lands = bayOpen && gapTo(fighter, spot[Spot.X], spot[Spot.Y]) <= MOVE;
  takeStation(fighter, 0);
  if (!lands) return;
  state[fighter + Piece.Flying] = 0;
  const die = d6();
  if (tracing()) {
    const outcome = die === 1 ? 'is out of the fight' : `may launch again ${die === 6 ? 'next turn' : 'in two turns'}`;
    note(`${nameOf(fighter)} lands, and ${outcome}.`);
  }
  if (die === 1) return expend(state[fighter + Fighter.Bay]);
  state[fighter + Fighter.Reloads]--;
  state[fighter + Fighter.Armed] = 1;
  state[fighter + Fighter.ReadyTurn] = state[Fight.Turn] + (die === 6 ? 1 : 2);
}

function move(): void {
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    const ship = state[fighter + Piece.Ship];
    const steady = state[fighter + Fighter.Steady] !== 0 && state[ship + Ship.ThrustUsed] === 0 && !manoeuvring(ship);
    const bayOpen = steady && !barred(ship, Bar.Launch) && wantsBay(fighter, ship);
    if (state[fighter + Piece.Flying] === 0) {
      if (!bayOpen) continue;
      state[fighter + Piece.Flying] = 1;
      state[fighter + Piece.X] = state[fighter + Piece.FromX] = state[ship + Ship.X];
      state[fighter + Piece.Y] = state[fighter + Piece.FromY] = state[ship + Ship.Y];
      if (tracing()) note(`${nameOf(fighter)} is launched.`);
      hooks.run(onLaunch, ship, 0);
    }
    if (hunting(fighter)) hunt(fighter);
    else goHome(fighter, ship, bayOpen);
  }
}

/** A fighter faces where it likes, so its target is always ahead. Within its reach, it draws that ship's fire. */
function holdLocks(): void {
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    const lock = state[fighter + Fighter.Lock];
    const x = state[fighter + Piece.X];
    const y = state[fighter + Piece.Y];
    const quarry = state[fighter + Piece.Flying] !== 0 && hunting(fighter) ? quarryOf(lock, x, y) : 0;
    const held =
      quarry !== 0 &&
      inPlainSight(quarry, x, y) &&
      (quarry === state[lock + Lock.Target] || rangeTo(quarry, x, y) <= state[lock + Lock.Range]);
    track(lock, held ? quarry : 0);
    if (held && rangeTo(quarry, x, y) <= state[quarry + Ship.CloseReach]) state[fighter + Piece.Target] = quarry;
  }
}

/** Before the torpedoes strike, since a dead fighter guides nothing. */
function takeHits(): void {
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    if (state[fighter + Piece.Kills] !== 0) {
      weaken(fighter, state[fighter + Piece.Kills]);
      if (tracing()) note(`${nameOf(fighter)} has ${state[fighter + Piece.Strength]} hit points left.`);
    }
    endAttack(fighter);
    if (state[fighter + Piece.Strength] !== 0) continue;
    track(state[fighter + Fighter.Lock], 0);
    expend(state[fighter + Fighter.Bay]);
  }
}

function loseBay(system: SystemAt): void {
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    if (state[fighter + Fighter.Bay] !== system || state[fighter + Piece.Flying] !== 0) continue;
    if (tracing()) note(`${nameOf(fighter)} is lost with its bay.`);
    state[fighter + Piece.Strength] = 0;
    expend(system);
  }
}

function install(build: Build): void {
  for (const bay of build.systemsOf(ID)) {
    const { damage, reloads, 'hit-points': points } = bay.plan.data as Record<string, number>;
    const name = `${bay.plan.name} ${fighters.filter((other) => state[other + Piece.Ship] === bay.ship.at).length + 1}`;
    const spec = { kind: PieceKind.Fighters, name, symbol: 'fighters', size: Fighter.Size, fullStrength: points };
    const fighter = addPiece(build, bay.ship, spec);
    const lock = addLock(build, bay, nameOf(fighter), Lock.Size);
    state[fighter + Piece.Strength] = points;
    state[fighter + Piece.Harm] = Math.ceil((damage * Expected.Units) / points);
    state[fighter + Fighter.Bay] = bay.at;
    state[fighter + Fighter.Lock] = lock;
    state[fighter + Fighter.Torpedo] = addTorpedo(build, bay, lock, `${name}'s torpedo`);
    state[fighter + Fighter.Armed] = 1;
    state[fighter + Fighter.Reloads] = reloads;
    fighters.push(fighter);
  }
  listen(hooks.onTurnStart, plan);
  listen(onWeighOrder, weighOrder);
  listen(onOrder, offerSteady);
  listen(hooks.onFighterMovement, move);
  listen(hooks.onTargetAssignment, holdLocks);
  listen(hooks.onOrdnanceAttack, takeHits, Priority.First);
  listen(hooks.onSystemLost, loseBay);
}

export const torpedoMFighter: WholeRule = {
  id: ID,
  title: 'Torpedo/M fighter',
  kind: 'system',
  source: { document: NEW_RULES, heading: 'Fighters' },
  summary: 'A bay with one fighter of 6 hit points, which carries one Torpedo/M and must land to load another.',
  cost: 'The bay is mass 9 and 27 points, and the fighter 30 points with its first torpedo. Each reload is mass 4 and 12 points.',
  reading:
    'The fighter is its own firecon, needs the three-turn lock, and must outlive its torpedo. It moves, launches and rearms as other fighters do. Its target’s point defence may fire when it is within 6", and each hit takes one point. Its CPV is 30 more, as for other fighters.',
  policy:
    'Launches if there is a capital ship, locks on from 18", and then darts in to release the torpedo within reach of its target.',
  gaps: 'It makes no secondary move, spends no endurance, and does not feint. It neither shoots at other fighters nor is shot at by them, which flatters it against carriers.',
  system: {
    keys: {
      reloads: { whole: [0, 20], default: 0, about: 'spare torpedoes in the bay' },
      'hit-points': { whole: [1, 60], default: 6, about: 'the hits that destroy the fighter' },
      'fighter-cost': { decimal: [0, 100_000], default: 30, about: 'the points for the fighter' },
      ...TORPEDO_KEYS,
    },
    fit({ options }) {
      const data = options as TorpedoData;
      const [reloads, points] = [Number(options.reloads), Number(options['fighter-cost'])];
      return {
        name: 'Torpedo/M fighter',
        mass: 9 + 4 * reloads,
        points: 27 + 12 * reloads,
        cpv: 9 + 12 * reloads,
        nonCombat: true,
        carried: { points, cpv: points + 30 },
        worth: 12 * reloads,
        menace: { bands: [{ to: 60, mean: data.damage / (2 * data['lock-turns'] + 2) }], limited: true },
        strike: warheadOf(data),
        oddsNote: 'if it holds its lock and is not shot down',
        data,
      };
    },
  },
  trial: { line: { type: ID, reloads: 1 }, against: ['armoured'] },
  install,
};

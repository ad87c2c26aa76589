/** The Torpedo/M as a ship carries it: a firecon holds the lock, and the pilot keeps the target ahead. */
import { Mistake } from '../../../../core/problems.js';
import type { Build } from '../../compile/build.js';
import { Arc } from '../../weapons/arcs.js';
import { Firepower } from '../../resolver/contacts.js';
import { expend } from '../../resolver/damage.js';
import { ahead, arcToward, distance, rangeBetween, toStarboard } from '../../resolver/geometry.js';
import { onAfterMovement, onOrdnanceLaunch, onTurnStart, run, listen } from '../../resolver/hooks.js';
import { onWeighOrder } from '../../pilots/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { onLaunch, Piece } from '../../resolver/pieces.js';
import { barred, firstEnemy, freeFirecons, ready } from '../../resolver/ships.js';
import { Bar, Inch, Ship, shipField, state, System, tables, type ShipAt } from '../../resolver/state.js';
import { chooses, countUse, ruleNumber } from '../../resolver/uses.js';
import { Chart, helm, Helm } from '../../pilots/helm.js';
import { inPlainSight } from '../../services/sight.js';
import { NEW_RULES, type WholeRule } from '../rule.js';
import { reckonEnemy, spot, Spot } from '../../services/reckoning.policy.js';
import { inRatio } from '../../services/vectors.js';
import { addLock, addTorpedo, canLockOn, chanceToDestroy, isHot, Lock, quarryOf, release } from './torpedo-flight.js';
import { Torpedo, TORPEDO_KEYS, torpedoes, track, warheadOf, type TorpedoData } from './torpedo-flight.js';
import { perPlan } from '../../resolver/per-plan.js';

const ID = 'torpedo-m';
const TORPEDO_M = ruleNumber(ID);
const FIRST_RACK = shipField();

/** A ship's torpedoes of one kind share a lock. */
const enum Rack {
  Next = Lock.Size,
  /** Its stretch of `torpedoes`. */
  First,
  End,
  InheritsVelocity,
  /** Whether the pilot wants the lock this turn, and where it expects the target to be. */
  Wanted,
  X,
  Y,
  Size,
}

const racks = perPlan<number>();
/** A ship gives up its only firecon for torpedoes that would do as much as this many turns of its guns. */
const TURNS_OF_GUNS = 4;
/** For each inch a turn: closing slowly leaves time for the lock and the flight. */
const HASTE_COST = 80;

/** The damage of the torpedoes that are aboard or in flight, in Expected units. */
function atStake(rack: number): number {
  let harm = 0;
  for (let index = state[rack + Rack.First]; index < state[rack + Rack.End]; index++) {
    const torpedo = torpedoes[index];
    if ((state[torpedo + Piece.Flying] | state[state[torpedo + Torpedo.System] + System.Working]) !== 0)
      harm += state[torpedo + Piece.Harm];
  }
  return harm;
}

function plan(): void {
  for (let index = 0; index < racks.length; index++) {
    const rack = racks[index];
    const ship = state[rack + Lock.Ship];
    state[rack + Rack.Wanted] = 0;
    const harm = state[ship + Ship.Fighting] === 0 || state[ship + Ship.Firecons] === 0 ? 0 : atStake(rack);
    const quarry = harm === 0 ? 0 : quarryOf(rack, state[ship + Ship.X], state[ship + Ship.Y]);
    if (quarry === 0) continue;
    const range = Math.min((rangeBetween(ship, quarry) + Inch.Units - 1) >> Inch.Shift, Firepower.Ranges - 1);
    const guns = state[ship + Ship.Firecons] > 1 ? 0 : tables[state[ship + Ship.Firepower] + range];
    if (!chooses(TORPEDO_M, ship, isHot(rack) || harm > TURNS_OF_GUNS * guns)) continue;
    reckonEnemy(quarry);
    state[rack + Rack.Wanted] = 1;
    state[rack + Rack.X] = spot[Spot.X];
    state[rack + Rack.Y] = spot[Spot.Y];
  }
}

function weighOrder(ship: ShipAt): void {
  for (let rack = state[ship + FIRST_RACK]; rack !== 0; rack = state[rack + Rack.Next]) {
    if (state[rack + Rack.Wanted] === 0) continue;
    const dx = state[rack + Rack.X] - helm[Helm.X];
    const dy = state[rack + Rack.Y] - helm[Helm.Y];
    if (distance(dx, dy) > state[rack + Lock.Range] && state[rack + Lock.Target] === 0) continue;
    // The target should be inside the arc's edge with two inches to spare.
    const forward = ahead(helm[Helm.Course], dx, dy);
    const outside = Math.abs(toStarboard(helm[Helm.Course], dx, dy)) + 2 * Inch.Units - inRatio(forward, 4, 7);
    const risk = Math.max(0, Math.min(outside, 4 * Inch.Units));
    const stake = Chart.Peak >> (state[rack + Lock.Target] === 0 ? 1 : 0);
    helm[Helm.Hazard] += inRatio(risk, stake, 4 * Inch.Units) + HASTE_COST * helm[Helm.Velocity];
  }
}

function launch(): void {
  for (let index = 0; index < racks.length; index++) {
    const rack = racks[index];
    const ship = state[rack + Lock.Ship];
    if (state[rack + Rack.Wanted] === 0 || !isHot(rack) || barred(ship, Bar.Launch | Bar.ParticleFire)) continue;
    for (let place = state[rack + Rack.First]; place < state[rack + Rack.End]; place++) {
      const system = state[torpedoes[place] + Torpedo.System];
      if (state[ship + Ship.Fighting] === 0 || !ready(system)) continue;
      const extra = state[rack + Rack.InheritsVelocity] * state[ship + Ship.Velocity];
      release(torpedoes[place], state[ship + Ship.X], state[ship + Ship.Y], state[ship + Ship.Course], extra);
      expend(system);
      countUse(TORPEDO_M, ship);
      run(onLaunch, ship, 0);
    }
  }
}

function inSights(rack: number, ship: ShipAt, target: ShipAt): boolean {
  const x = state[target + Ship.X];
  const y = state[target + Ship.Y];
  return canLockOn(rack, target) && arcToward(ship, x, y) === Arc.F && inPlainSight(ship, x, y);
}

function targetAhead(rack: number, ship: ShipAt): number {
  let best = state[rack + Lock.Target];
  if (best !== 0 && inSights(rack, ship, best)) return best;
  best = 0;
  let least = state[rack + Lock.Range] + 1;
  for (let enemy = firstEnemy(ship); enemy !== 0; enemy = state[enemy + Ship.Next]) {
    if (!inSights(rack, ship, enemy) || rangeBetween(ship, enemy) >= least) continue;
    best = enemy;
    least = rangeBetween(ship, enemy);
  }
  return best;
}

function holdLocks(): void {
  for (let index = 0; index < racks.length; index++) {
    const rack = racks[index];
    const ship = state[rack + Lock.Ship];
    const able = state[rack + Rack.Wanted] !== 0 && state[ship + Ship.Fighting] !== 0 && freeFirecons(ship) > 0;
    track(rack, able ? targetAhead(rack, ship) : 0);
    if (state[rack + Lock.Target] !== 0) state[ship + Ship.FireconsInUse]++;
  }
}

function install(build: Build): void {
  const systems = build.systemsOf(ID);
  const keys = systems.map(({ ship, plan }) => JSON.stringify([ship.at, plan.data]));
  for (const key of new Set(keys)) {
    const alike = systems.filter((_, index) => keys[index] === key);
    const ship = alike[0].ship.at;
    const rack = addLock(build, alike[0], nameOf(ship), Rack.Size);
    state[rack + Rack.First] = torpedoes.length;
    alike.forEach((system, index) => addTorpedo(build, system, rack, `${system.plan.name} ${index + 1}`));
    state[rack + Rack.End] = torpedoes.length;
    state[rack + Rack.InheritsVelocity] = Number(build.reads(ID, 'inherits-velocity'));
    state[rack + Rack.Next] = state[ship + FIRST_RACK];
    state[ship + FIRST_RACK] = rack;
    racks.push(rack);
  }
  listen(onTurnStart, plan);
  listen(onWeighOrder, weighOrder);
  listen(onOrdnanceLaunch, launch);
  listen(onAfterMovement, holdLocks);
}

export const torpedoM: WholeRule = {
  id: ID,
  title: 'Torpedo/M',
  kind: 'system',
  source: { document: NEW_RULES, heading: 'Torpedo/M Variant' },
  summary:
    'One shot, at a capital ship. A firecon locks on for three turns, from within 36", and the target must stay in the fore arc until the hit. The torpedo starts at speed 3 with thrust 1, and does 18 on coming within 6". Each ship within 6" may fire its PDS and class-1 beams: two 6s destroy it, and two 5s damage it, or destroy it if damaged.',
  cost: 'Mass 4, 12 points.',
  reading:
    'A capital ship has mass over 90. The lock is checked after movement, and one firecon serves all of a ship’s torpedoes. Without a lock a torpedo coasts, harmless, until a new one is made. Ships fire one at a time, each rolling its dice together for one result; the target rolls last, with PDS alone. An S6 torpedo that is set to intercept counts as a PDS in its arcs, and a weapon under a long-range defence firecon as a class-1 beam. K-guns, scatterguns and fighters cannot fire at it. Half of the damage passes armour.',
  policy:
    'Locks when it has a second firecon, or its torpedoes outweigh four turns of its guns. The pilot slows and keeps the target ahead, and launches them all once locked.',
  switches: { 'inherits-velocity': 'The torpedo adds its ship’s velocity to its speed at launch.' },
  gaps: 'A ship locks on one target at a time. Targets do not run from torpedoes, and fire at them before other ordnance.',
  trial: { against: ['armoured'] },
  system: {
    keys: TORPEDO_KEYS,
    hasArcs: true,
    fit({ arcs = 1 << Arc.F, options }) {
      if (arcs !== 1 << Arc.F)
        throw new Mistake('A Torpedo/M locks only through the fore arc.', 'Write "arcs: [F]".', ['arcs']);
      const data = options as TorpedoData;
      return {
        name: 'Torpedo/M',
        mass: 4,
        points: 12,
        worth: 12,
        arcs,
        menace: { bands: [{ to: data.range, mean: data.damage / (2 * data['lock-turns'] + 2) }], limited: true },
        strike: warheadOf(data),
        oddsNote: 'if it holds its lock and is not shot down',
        data,
      };
    },
  },
  measures: {
    'torpedo-m-interception': {
      keys: {
        dice: { whole: [0, 250], about: 'the PDS and class-1 beams that one ship fires' },
        damaged: { flag: true, about: 'whether the torpedo is already damaged' },
      },
      value: ({ dice, damaged }) => chanceToDestroy(Number(dice), damaged === true),
    },
  },
  install,
};

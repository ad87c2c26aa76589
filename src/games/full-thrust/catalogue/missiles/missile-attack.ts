/** Large missiles in the fight: launch, flight and warheads. */
import { d6 } from '../../../../core/dice.js';
import { note, tracing } from '../../../../core/trace.js';
import type { Build, BuiltSystem } from '../../compile/build.js';
import { addPiece } from '../../compile/pieces.js';
import { compileVolley } from '../../compile/weapons.js';
import { worthOf } from '../../resolver/contacts.js';
import { expend, thresholdCheck, writeOff } from '../../resolver/damage.js';
import { ahead, Clock, COSINE, distance, squared } from '../../resolver/geometry.js';
import * as hooks from '../../resolver/hooks.js';
import { inches, nameOf } from '../../resolver/narration.js';
import { beginAttack, endAttack, onLaunch, Piece, PieceKind } from '../../resolver/pieces.js';
import { barred, firstEnemy, firstShip, nextShip, ready } from '../../resolver/ships.js';
import {
  Bar,
  Expected,
  Fight,
  Ship,
  shipField,
  state,
  System,
  tables,
  type ShipAt,
  type SystemAt,
  type PieceAt,
} from '../../resolver/state.js';
import { countUse, ruleNumber, Use, useOf } from '../../resolver/uses.js';
import { damageIn, land, rollDamage, Trait } from '../../resolver/volley.js';
import { infest } from '../guns/nannites.js';
import { needleOut } from '../guns/needles.js';
import { needleTarget } from '../guns/needles.policy.js';
import { inPlainSight } from '../../services/sight.js';
import { screensAgainstEmp } from '../shields/gravitic-shield.js';
import { INBOUND, installAiming, mayLaunch } from './aiming.js';
import { chase, chooseAim, Missile, Model, needs, promiseOf, react } from './missile-flight.js';
import { startTrack, track, Track, Warhead } from './missile-flight.js';
import { missileVolley } from './salvo-odds.js';
import { listen } from '../../resolver/hooks.js';

/** A missile's `data`. */
export type MissileData = {
  warhead: Warhead;
  damage: number | string;
  harm: number;
  speed: number;
  endurance: number;
  planetary: boolean;
};

const RULE_NUMBERS = new Map(
  ['missile', 'nannite-missile', 'planetary-defence-missile'].map((id) => [id, ruleNumber(id)]),
);
const FIRST_MISSILE = shipField();
const NEEDLE_HITS_ON = 4;

let missiles: number[] = [];

function underWay(missile: PieceAt): boolean {
  return (state[missile + Piece.Flying] | state[missile + Missile.Climbing]) !== 0;
}

function aimAt(missile: PieceAt, target: ShipAt): void {
  state[missile + Missile.Aim] = target;
  if (target !== 0) state[target + INBOUND] += promiseOf(state[missile + Missile.Model], target);
}

/** Missiles in flight are counted before more are launched. One whose ship is gone looks for another. */
function renewAims(): void {
  for (let index = 0; index < missiles.length; index++) {
    const missile = missiles[index];
    if (!underWay(missile)) continue;
    const aim = state[missile + Missile.Aim];
    aimAt(missile, aim !== 0 && state[aim + Ship.Fighting] !== 0 ? aim : chooseAim(missile, true));
  }
}

function launch(ship: ShipAt, missile: PieceAt, target: ShipAt): void {
  const model = state[missile + Missile.Model];
  state[missile + (tables[model + Model.Ground] === 0 ? Piece.Flying : Missile.Climbing)] = 1;
  state[missile + Piece.Strength] = 1;
  aimAt(missile, target);
  expend(state[missile + Missile.System]);
  countUse(tables[model + Model.RuleNumber], ship);
  if (tracing()) note(`${nameOf(missile)} is launched at ${nameOf(target)}.`);
  hooks.run(onLaunch, ship, 0);
}

function launchFrom(ship: ShipAt): void {
  // Like missiles get a like answer, so a target is sought again only when the last has enough.
  let lastModel = 0;
  let target = 0;
  for (let missile = state[ship + FIRST_MISSILE]; missile !== 0; missile = state[missile + Missile.NextOfShip]) {
    const model = state[missile + Missile.Model];
    const use = useOf(tables[model + Model.RuleNumber], ship);
    if (use === Use.Never || !ready(state[missile + Missile.System])) continue;
    state[missile + Piece.X] = state[missile + Piece.FromX] = state[ship + Ship.X];
    state[missile + Piece.Y] = state[missile + Piece.FromY] = state[ship + Ship.Y];
    state[missile + Missile.Course] = state[ship + Ship.Course];
    if (model !== lastModel || (target !== 0 && needs(model, target) <= 0))
      target = chooseAim(missile, use === Use.Always || state[Fight.Turn] === state[Fight.Turns]);
    lastModel = model;
    if (target !== 0) launch(ship, missile, target);
  }
}

function launchMissiles(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    if (state[ship + Ship.Loaded] !== 0 && mayLaunch(ship)) launchFrom(ship);
  }
}

function followTrack(missile: PieceAt, how: string): void {
  if (tracing()) {
    const flown = distance(track[Track.X] - state[missile + Piece.X], track[Track.Y] - state[missile + Piece.Y]);
    note(`${nameOf(missile)} ${how} ${inches(flown)}, and is on course ${track[Track.Course] || 12}.`);
  }
  state[missile + Piece.FromX] = state[missile + Piece.X];
  state[missile + Piece.FromY] = state[missile + Piece.Y];
  state[missile + Piece.X] = track[Track.X];
  state[missile + Piece.Y] = track[Track.Y];
  state[missile + Missile.Course] = track[Track.Course];
}

function moveMissiles(): void {
  for (let index = 0; index < missiles.length; index++) {
    const missile = missiles[index];
    if (!underWay(missile)) continue;
    const model = state[missile + Missile.Model];
    const age = state[missile + Missile.Age]++;
    if (age === 0 && state[missile + Missile.Climbing] !== 0) continue;
    state[missile + Missile.Climbing] = 0;
    state[missile + Piece.Flying] = 1;
    startTrack(missile);
    const aim = state[missile + Missile.Aim];
    if (aim !== 0) chase(model, aim, 1, tables[model + Model.Endurance] - age);
    followTrack(missile, 'flies');
  }
}

function canAttack(missile: PieceAt, ship: ShipAt): boolean {
  if (state[ship + Ship.Fighting] === 0 || barred(ship, Bar.BeingAttacked)) return false;
  return inPlainSight(ship, state[missile + Piece.X], state[missile + Piece.Y]);
}

function inReach(missile: PieceAt, ship: ShipAt): boolean {
  const dx = state[ship + Ship.X] - state[missile + Piece.X];
  const dy = state[ship + Ship.Y] - state[missile + Piece.Y];
  if (squared(dx, dy) > squared(state[ship + Ship.CloseReach], 0)) return false;
  if (tables[state[missile + Missile.Model] + Model.BlindAstern] === 0) return true;
  // The aft arc lies within one clock point of dead astern.
  const behind = 0 - ahead(state[missile + Missile.Course], dx, dy);
  return behind <= Math.imul(distance(dx, dy), COSINE[1]) >> Clock.SineShift;
}

/** Its own aim if it can; else any ship that still needs a missile; else, with no flight left, any at all. */
function chooseTarget(missile: PieceAt): number {
  const model = state[missile + Missile.Model];
  const aim = state[missile + Missile.Aim];
  const left = tables[model + Model.Endurance] - state[missile + Missile.Age];
  if (aim !== 0 && canAttack(missile, aim)) {
    if (inReach(missile, aim)) return aim;
    if (left === 1 && tables[model + Model.Ground] !== 0 && react(missile, aim)) {
      followTrack(missile, 'burns its last endurance on a reaction move of');
      return aim;
    }
  }
  let best = 0;
  let bestValue = left === 0 ? 0 : 1;
  for (let ship = firstEnemy(state[missile + Piece.Ship]); ship !== 0; ship = state[ship + Ship.Next]) {
    if (!inReach(missile, ship) || !canAttack(missile, ship)) continue;
    const value = needs(model, ship) > 0 ? 1 + worthOf(ship) : 1;
    if (value > bestValue) {
      bestValue = value;
      best = ship;
    }
  }
  if (best !== 0) aimAt(missile, best);
  return best;
}

function findTargets(): void {
  for (let index = 0; index < missiles.length; index++) {
    const missile = missiles[index];
    if (state[missile + Piece.Flying] === 0) continue;
    const target = (state[missile + Piece.Target] = chooseTarget(missile));
    if (target !== 0) {
      if (tracing()) note(`${nameOf(missile)} attacks ${nameOf(target)}.`);
    } else if (state[missile + Missile.Age] === tables[state[missile + Missile.Model] + Model.Endurance]) {
      state[missile + Piece.Flying] = 0;
      if (tracing()) note(`${nameOf(missile)} burns out.`);
    }
  }
}

function pulse(target: ShipAt): void {
  const score = d6() - screensAgainstEmp(target);
  if (tracing()) note(`The EMP scores ${score} after screens${score < 3 ? ': no effect' : ''}.`);
  if (score >= 3) thresholdCheck(target, score >= 5 ? 4 : 5);
}

function needle(target: ShipAt): void {
  const system = needleTarget(target);
  if (system === 0) return;
  const hit = d6() >= NEEDLE_HITS_ON;
  if (tracing()) note(`The needle warhead ${hit ? 'finds' : 'misses'} the ${nameOf(system)}.`);
  if (hit) needleOut(system);
}

function detonate(missile: PieceAt, target: ShipAt): void {
  const model = state[missile + Missile.Model];
  const warhead: Warhead = tables[model + Model.Warhead];
  const counter = state[state[missile + Missile.System] + System.Counter];
  beginAttack(missile);
  if (warhead === Warhead.Emp) return pulse(target);
  if (warhead === Warhead.Nannite) return infest(target, counter);
  const damage = rollDamage(tables[model + Model.Volley], 1, target);
  if (tracing()) note(`${nameOf(missile)} hits ${nameOf(target)} for ${damageIn(damage)} damage.`);
  land(tables[model + Model.Volley], damage, target, counter);
  if (warhead === Warhead.Needle) needle(target);
}

function attack(): void {
  for (let index = 0; index < missiles.length; index++) {
    const missile = missiles[index];
    if (state[missile + Piece.Flying] === 0) continue;
    const target = state[missile + Piece.Target];
    const shotDown = state[missile + Piece.Kills] > 0;
    if (shotDown && tracing()) note(`${nameOf(missile)} is shot down.`);
    if (!shotDown && target !== 0 && state[target + Ship.Fighting] !== 0) detonate(missile, target);
    if (shotDown || target !== 0) state[missile + Piece.Flying] = 0;
    endAttack(missile);
  }
}

/** A missile that fails a threshold check is gone for good. */
function loseMissile(system: SystemAt): void {
  const ship = state[system + System.Ship];
  for (let missile = state[ship + FIRST_MISSILE]; missile !== 0; missile = state[missile + Missile.NextOfShip]) {
    if (state[missile + Missile.System] === system) return writeOff(system);
  }
}

function compileModel(build: Build, { plan }: BuiltSystem): number {
  const { warhead, damage, harm, speed, endurance, planetary } = plan.data as MissileData;
  return build.once(['missile', plan.rules[0], plan.data], () => {
    const model = new Int32Array(Model.Size);
    model[Model.RuleNumber] = RULE_NUMBERS.get(plan.rules[0])!;
    model[Model.Warhead] = warhead;
    model[Model.Volley] = compileVolley(build, missileVolley(damage), Trait.Particle);
    model[Model.Harm] = Math.ceil(harm * Expected.Units);
    model[Model.Speed] = speed;
    model[Model.Endurance] = endurance;
    model[Model.Ground] = Number(planetary);
    model[Model.BlindAstern] = Number(build.reads('missile', 'not-astern'));
    return build.table(model);
  });
}

/** Every kind of large missile shares one set of hooks. */
export function installMissiles(build: Build): void {
  if (hooks.onOrdnanceAttack.includes(attack)) return;
  installAiming(build);
  missiles = [];
  for (const ship of build.ships) {
    let link = ship.at + FIRST_MISSILE;
    const carried = ship.systems.filter(({ plan }) => RULE_NUMBERS.has(plan.rules[0]));
    carried.forEach((system, index) => {
      const name = `${system.plan.name} ${index + 1}`;
      const spec = { kind: PieceKind.Missile, name, symbol: 'missile', size: Missile.Size, fullStrength: 1 };
      const missile = addPiece(build, ship, spec);
      state[missile + Missile.System] = system.at;
      state[missile + Missile.Model] = compileModel(build, system);
      state[missile + Piece.Harm] = tables[state[missile + Missile.Model] + Model.Harm];
      state[link] = missile;
      link = missile + Missile.NextOfShip;
      missiles.push(missile);
    });
  }
  listen(hooks.onOrdersWritten, renewAims);
  listen(hooks.onOrdnanceLaunch, launchMissiles);
  listen(hooks.onOrdnanceLaunch, moveMissiles);
  listen(hooks.onTargetAssignment, findTargets);
  listen(hooks.onOrdnanceAttack, attack);
  listen(hooks.onSystemLost, loseMissile);
}

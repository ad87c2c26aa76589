/** Large missiles in the fight: their records and warheads. */
import { d6 } from '../../../../core/dice.js';
import { note, tracing } from '../../../../core/trace.js';
import type { Build, BuiltSystem } from '../../compile/build.js';
import { addPiece } from '../../compile/pieces.js';
import { compileVolley } from '../../compile/weapons.js';
import { thresholdCheck, writeOff } from '../../resolver/damage.js';
import { listen, onOrdnanceAttack, onOrdnanceLaunch, onSystemLost, onTargetAssignment } from '../../resolver/hooks.js';
import { run } from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { beginAttack, endAttack, Piece, PieceKind } from '../../resolver/pieces.js';
import { narrateMiss, narrateShot } from '../../resolver/shot-narration.js';
import { Expected, Ship, state, System, tables, type PieceAt, type ShipAt } from '../../resolver/state.js';
import type { SystemAt } from '../../resolver/state.js';
import { ruleNumber } from '../../resolver/uses.js';
import { damageIn, land, rollDamage, Trait } from '../../resolver/volley.js';
import type { Roll } from '../../weapons/weapon.js';
import { infest } from '../guns/nannites.js';
import { needleOut } from '../guns/needles.js';
import type { Mechanics } from '../rule.js';
import { screensAgainstEmp } from '../shields/gravitic-shield.js';
import { allMissiles, FIRST_MISSILE, Missile, Model, modelled, moveMissiles } from './missile-flight.js';
import { onMissileTarget, onNeedleHit, turnsOfFlight, Warhead } from './missile-flight.js';
import { missileVolley } from './salvo-odds.js';

/** A missile's `data`. */
export type MissileData = {
  warhead: Warhead;
  damage: Roll;
  harm: number;
  speed: number;
  endurance: number;
  planetary: boolean;
};

const RULE_NUMBERS = new Map(
  ['missile', 'nannite-missile', 'planetary-defence-missile'].map((id) => [id, ruleNumber(id)]),
);
const NEEDLE_HITS_ON = 4;

function findTargets(): void {
  for (let index = 0; index < allMissiles.length; index++) {
    const missile = allMissiles[index];
    if (state[missile + Piece.Flying] === 0) continue;
    run(onMissileTarget, missile, 0);
    const target = state[missile + Piece.Target];
    if (target !== 0) {
      if (tracing()) note(`${nameOf(missile)} attacks ${nameOf(target)}.`);
    } else if (turnsOfFlight(missile) === 0) {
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

function needle(missile: PieceAt, target: ShipAt): void {
  run(onNeedleHit, missile, target);
  const system = state[missile + Missile.NeedleAim];
  if (system === 0 || state[system + System.Ship] !== target) return;
  const hit = d6() >= NEEDLE_HITS_ON;
  if (tracing()) note(`The needle warhead ${hit ? 'finds' : 'misses'} the ${nameOf(system)}.`);
  if (hit) needleOut(system);
}

function detonate(missile: PieceAt, target: ShipAt): void {
  const model = state[missile + Missile.Model];
  const warhead: Warhead = tables[model + Model.Warhead];
  const counter = state[state[missile + Missile.System] + System.Counter];
  beginAttack(missile);
  if (tracing() && warhead === Warhead.Emp) narrateMiss('ordnance', state[missile + Piece.Ship], target, counter);
  if (warhead === Warhead.Emp) return pulse(target);
  if (warhead === Warhead.Nannite) return infest(target, counter, state[missile + Piece.Ship]);
  const damage = rollDamage(tables[model + Model.Volley], 1, target);
  if (tracing()) note(`${nameOf(missile)} hits ${nameOf(target)} for ${damageIn(damage)} damage.`);
  if (tracing()) narrateShot('ordnance', state[missile + Piece.Ship], target, counter);
  land(tables[model + Model.Volley], damage, target, counter);
  if (warhead === Warhead.Needle) needle(missile, target);
}

function attack(): void {
  for (let index = 0; index < allMissiles.length; index++) {
    const missile = allMissiles[index];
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

function install(build: Build): void {
  for (const ship of build.ships) {
    let link = ship.at + FIRST_MISSILE;
    const carried = ship.systems.filter(({ plan }) => RULE_NUMBERS.has(plan.rules[0]));
    carried.forEach((system, index) => {
      const name = `${system.plan.name} ${index + 1}`;
      const spec = { kind: PieceKind.Missile, name, symbol: 'missile', size: Missile.Size, fullStrength: 1 };
      const missile = addPiece(build, ship, spec);
      state[missile + Missile.System] = system.at;
      state[missile + Missile.Model] = compileModel(build, system);
      state[missile + Piece.Harm] = modelled(missile, Model.Harm);
      state[link] = missile;
      link = missile + Missile.NextOfShip;
      allMissiles.push(missile);
    });
  }
  listen(onOrdnanceLaunch, moveMissiles);
  listen(onTargetAssignment, findTargets);
  listen(onOrdnanceAttack, attack);
  listen(onSystemLost, loseMissile);
}

export const missiles: Mechanics = { install };

/** Needle beams, which aim at one system. */
import { d6 } from '../../../../core/dice.js';
import { integers } from '../../../../core/memory.js';
import { note, tracing } from '../../../../core/trace.js';
import type { Build } from '../../compile/build.js';
import { Contact, contacts, volleyAt } from '../../resolver/contacts.js';
import { loseSystem, writeOff } from '../../resolver/damage.js';
import { landVolley } from '../../resolver/fire.js';
import { effects, hook, listen, onAttack, onDamage, Priority, run } from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { setting, settings } from '../../resolver/per-plan.js';
import {
  Ship,
  shipField,
  state,
  System,
  systemField,
  SystemSpacing,
  type ContactAt,
  type ShipAt,
  type SystemAt,
} from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { diceFired, pack, scoreDie } from '../../resolver/volley.js';
import { BEAM_FACES } from '../../weapons/weapon.js';
import type { Mechanics } from '../rule.js';

const NEEDLE = ruleNumber('needle-beam');
const HEAVY_NEEDLE = ruleNumber('heavy-needle-beam');
/** Sixes on a system that wait for the attack to end, and whether its ship has any. */
const STRUCK = systemField();
const ANY_STRUCK = shipField();
const REROLLS = setting();
const LIGHT_EFFECT = setting();
const HEAVY_EFFECT = setting();
/** Set only while `needleOut` runs. */
const cutting = integers(1);

/** The system of this ship that the present attack's needles are aimed at, or 0. */
export const NEEDLES_AIMED_AT = shipField();
/** The system that this needle was told to aim at with its ship's declaration, in place of that one; or 0. */
export const OWN_AIM = systemField();
/** (target): an attack's first needle is about to fire, and the pilot sets NEEDLES_AIMED_AT. */
export const onNeedleAim = hook<ShipAt>();

/** Core systems are out of reach, and so is one that this attack has already wrecked. */
export function mayAimAt(system: SystemAt): boolean {
  return state[system + System.Working] > state[system + STRUCK] && state[system + System.Sturdiness] === 0;
}

/** The system fails as at a threshold check, and cannot be repaired. */
export function needleOut(system: SystemAt): void {
  if (state[system + System.Working] === 0) return;
  cutting[0] = 1;
  loseSystem(system);
  cutting[0] = 0;
  writeOff(system);
}

/** Whether the system being lost just now is lost to a needle. */
export function lostToNeedle(): boolean {
  return cutting[0] === 1;
}

function cutStruckSystems(ship: ShipAt): void {
  if (state[ship + ANY_STRUCK] === 0) return;
  state[ship + ANY_STRUCK] = 0;
  for (
    let system = state[ship + Ship.Systems];
    system < state[ship + Ship.SystemsEnd];
    system += SystemSpacing.Stride
  ) {
    for (; state[system + STRUCK] > 0; state[system + STRUCK]--) needleOut(system);
  }
}

function doubleSixDamage(): number {
  let damage = 1;
  for (let natural = 6; natural === 6 && settings[REROLLS] === 1;) {
    natural = d6();
    damage += BEAM_FACES[natural - 1];
  }
  return damage;
}

function fireNeedle(system: SystemAt, contact: ContactAt, heavy: boolean): void {
  const target = contacts[contact + Contact.Target];
  const volley = volleyAt(system, contact);
  if (state[target + NEEDLES_AIMED_AT] === 0) run(onNeedleAim, target, 0);
  const aimed = state[system + OWN_AIM] || state[target + NEEDLES_AIMED_AT];
  if (tracing() && aimed !== 0) note(`The ${nameOf(system)} aims at the ${nameOf(aimed)}.`);
  const modifier = contacts[contact + Contact.Modifier] + state[system + System.Bonus];
  let damage = 0;
  let sixes = 0;
  for (let dice = diceFired(volley, target); dice > 0; dice--) {
    const natural = d6();
    damage += scoreDie(volley, natural, target);
    if (natural === 6) sixes++;
    if (aimed === 0 || natural === 1 || natural + modifier < 6) continue;
    state[aimed + STRUCK]++;
    state[target + ANY_STRUCK] = 1;
  }
  if (heavy && sixes === 2 && aimed !== state[target + Ship.Drive]) damage += pack(0, doubleSixDamage());
  countUse(heavy ? HEAVY_NEEDLE : NEEDLE, state[system + System.Ship]);
  landVolley(system, volley, damage, target);
}

export function isNeedle(system: SystemAt): boolean {
  const effect = state[system + System.Effect];
  return effect !== 0 && (effect === settings[LIGHT_EFFECT] || effect === settings[HEAVY_EFFECT]);
}

function forgetAim(_: ShipAt, contact: ContactAt): void {
  state[contacts[contact + Contact.Target] + NEEDLES_AIMED_AT] = 0;
}

function install(build: Build, id: string, heavy: boolean): void {
  const effect = effects.push((system, contact) => fireNeedle(system, contact, heavy));
  settings[heavy ? HEAVY_EFFECT : LIGHT_EFFECT] = effect;
  for (const { at } of build.systemsOf(id)) state[at + System.Effect] = effect;
  settings[REROLLS] = Number(build.plan.switches.rerolls);
  listen(onAttack, forgetAim);
  // A shield that a needle wrecks still acts on the same attack.
  listen(onDamage, cutStruckSystems, Priority.Late);
}

export const needleFire: Mechanics = { install: (build) => install(build, 'needle-beam', false) };
export const heavyNeedleFire: Mechanics = { install: (build) => install(build, 'heavy-needle-beam', true) };

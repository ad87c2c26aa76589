import { note, tracing } from '../../../../core/trace.js';
import type { Build } from '../../compile/build.js';
import { compileMount } from '../../compile/weapons.js';
import { Contact, contacts } from '../../resolver/contacts.js';
import { nameOf } from '../../resolver/narration.js';
import {
  FireconGroup,
  Ship,
  state,
  System,
  SystemSpacing,
  type ContactAt,
  type SystemAt,
} from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import type { Weapon } from '../../weapons/weapon.js';
import type { Mechanics } from '../rule.js';
import { AIM, Aim, aimOf, dedicate, isDedicated, meanAt } from './aim.js';

const ID = 'dedicated-firecon';
export const RULE = ruleNumber(ID);
const LONGER = 1.25;

/** Whether the weapon needs a firecon of its own kind anyway, so that the first one brings no bonus. */
export function needsOwn(system: SystemAt): boolean {
  return state[state[system + AIM] + Aim.LongMount] === 0;
}

function shareFirecon(system: SystemAt, other: SystemAt): boolean {
  return (
    other !== system &&
    state[other + System.Contact] === state[system + System.Contact] &&
    state[other + System.FireconGroup] === state[system + System.FireconGroup] &&
    !isDedicated(other)
  );
}

/** The expected damage of the other weapons on this weapon's firecon. */
export function sharedFire(system: SystemAt): number {
  const ship = state[system + System.Ship];
  const last = state[ship + Ship.WeaponsEnd];
  let mean = 0;
  for (let other = state[ship + Ship.Systems]; other < last; other += SystemSpacing.Stride)
    if (shareFirecon(system, other)) mean += meanAt(other, state[system + System.Contact]);
  return mean;
}

/** One firecon, or two for a torpedo that must first be given a firecon of its own. */
export function fireconsFor(system: SystemAt): number {
  return needsOwn(system) && !isDedicated(system) && sharedFire(system) > 0 ? 2 : 1;
}

function aimAlone(system: SystemAt, contact: ContactAt, longer: boolean): void {
  const ship = state[system + System.Ship];
  if (longer) dedicate(system, state[state[system + AIM] + Aim.LongMount], 0);
  else dedicate(system, state[system + System.Mount], 1);
  state[system + System.Contact] = contact;
  contacts[contact + Contact.Groups] |= 1 << state[system + System.FireconGroup];
  countUse(RULE, ship);
  if (tracing())
    note(`${nameOf(ship)} dedicates a firecon to its ${nameOf(system)}, for ${longer ? 'longer range' : '+1'}.`);
}

/** Gives the weapon a spare firecon, for longer bands or else for +1. */
export function spendFirecon(system: SystemAt, contact: ContactAt, longer: boolean): void {
  state[state[system + System.Ship] + Ship.FireconsInUse] += fireconsFor(system);
  aimAlone(system, contact, longer);
}

/** Gives the weapon the firecon that it is on. The others on that firecon do not fire. */
export function takeOverFirecon(system: SystemAt, longer: boolean): void {
  const ship = state[system + System.Ship];
  const last = state[ship + Ship.WeaponsEnd];
  for (let other = state[ship + Ship.Systems]; other < last; other += SystemSpacing.Stride)
    if (shareFirecon(system, other)) state[other + System.Contact] = 0;
  aimAlone(system, state[system + System.Contact], longer);
}

function lengthened(weapon: Weapon): Weapon {
  return { ...weapon, bands: weapon.bands.map((band) => ({ ...band, to: band.to * LONGER })) };
}

function install(build: Build): void {
  for (const ship of build.ships) {
    if ((build.plan.sides[ship.side].policies[ID] ?? 'never') === 'never') continue;
    state[ship.at + Ship.Reach] = Math.ceil(state[ship.at + Ship.Reach] * LONGER);
    for (const system of ship.systems) {
      const { weapon, weakArcs } = system.plan;
      if (!weapon) continue;
      const aim = aimOf(build, system);
      if (state[system.at + System.FireconGroup] !== FireconGroup.Shared) continue;
      const weak = weakArcs && { ...weakArcs, weapon: lengthened(weakArcs.weapon) };
      const plan = { ...system.plan, weapon: lengthened(weapon), weakArcs: weak };
      state[aim + Aim.LongMount] = compileMount(build, ship.side, plan);
    }
  }
}

export const dedicating: Mechanics = { install, modifiesRolls: true };

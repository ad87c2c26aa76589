import { integers } from '../../../../core/memory.js';
import { note, tracing } from '../../../../core/trace.js';
import type { Build } from '../../compile/build.js';
import { Contact, contacts, Contacts } from '../../resolver/contacts.js';
import { onTargetsDeclared, listen } from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { boxesLeft, freeFirecons, ready } from '../../resolver/ships.js';
import {
  Expected,
  Ship,
  state,
  System,
  SystemSpacing,
  type ShipAt,
  type SystemAt,
  type ContactAt,
} from '../../resolver/state.js';
import { countUse, ruleNumber, Use, useOf } from '../../resolver/uses.js';
import { FireconGroup } from '../../pilots/gunnery.js';
import type { Weapon } from '../../weapons/weapon.js';
import { NEW_ISRAEL, type WholeRule } from '../rule.js';
import { AIM, Aim, aimOf, dedicate, isDedicated, meanAt, meanWith, mountOf } from './aim.js';

const ID = 'dedicated-firecon';
const TACTIC = ruleNumber(ID);
const LONGER = 1.25;

/** The best use of a firecon found so far. */
const enum Best {
  Gain,
  System,
  Contact,
  Longer,
  Size,
}
const best = integers(Best.Size);

/** Whether the weapon needs a firecon of its own kind anyway, so that the first one brings no bonus. */
function needsOwn(system: SystemAt): boolean {
  return state[state[system + AIM] + Aim.LongMount] === 0;
}

function shareFirecon(system: SystemAt, other: number): boolean {
  return (
    other !== system &&
    state[other + System.Contact] === state[system + System.Contact] &&
    state[other + System.FireconGroup] === state[system + System.FireconGroup] &&
    !isDedicated(other)
  );
}

/** The expected damage of the other weapons on this weapon's firecon. With `silence`, they stand down. */
function sharedWith(ship: ShipAt, system: SystemAt, silence: boolean): number {
  let mean = 0;
  const last = state[ship + Ship.WeaponsEnd];
  for (let other = state[ship + Ship.Systems]; other < last; other += SystemSpacing.Stride) {
    if (!shareFirecon(system, other)) continue;
    mean += meanAt(other, state[system + System.Contact]);
    if (silence) state[other + System.Contact] = 0;
  }
  return mean;
}

/** Weighs +1, and longer bands if it is the weapon's first firecon, against `forgone`. */
function weigh(system: SystemAt, contact: ContactAt, forgone: number): void {
  const plus = meanWith(system, contact, state[system + System.Mount], 1);
  const longer = isDedicated(system) ? 0 : meanWith(system, contact, state[state[system + AIM] + Aim.LongMount], 0);
  const mean = needsOwn(system) ? plus : Math.max(plus, longer);
  if (mean === 0 || mean - forgone <= best[Best.Gain]) return;
  best[Best.Gain] = mean - forgone;
  best[Best.System] = system;
  best[Best.Contact] = contact;
  best[Best.Longer] = mean > plus ? 1 : 0;
}

function adoptBest(ship: ShipAt): void {
  const system = best[Best.System];
  const contact = best[Best.Contact];
  const longer = best[Best.Longer] !== 0;
  if (longer) dedicate(system, state[state[system + AIM] + Aim.LongMount], 0);
  else dedicate(system, state[system + System.Mount], 1);
  state[system + System.Contact] = contact;
  contacts[contact + Contact.Groups] |= 1 << state[system + System.FireconGroup];
  countUse(TACTIC, ship);
  if (tracing())
    note(`${nameOf(ship)} dedicates a firecon to its ${nameOf(system)}, for ${longer ? 'longer range' : '+1'}.`);
}

/** Turns a firecon that is already aimed over to one of its weapons, if that gains more than `least`. */
function narrowOne(ship: ShipAt, least: number): boolean {
  best[Best.Gain] = least;
  best[Best.System] = 0;
  const last = state[ship + Ship.WeaponsEnd];
  for (let system = state[ship + Ship.Systems]; system < last; system += SystemSpacing.Stride) {
    const contact = state[system + System.Contact];
    if (contact === 0 || isDedicated(system) || needsOwn(system)) continue;
    weigh(system, contact, meanAt(system, contact) + sharedWith(ship, system, false));
  }
  if (best[Best.System] === 0) return false;
  sharedWith(ship, best[Best.System], true);
  adoptBest(ship);
  return true;
}

/** One firecon, or two for a torpedo that must first be given a firecon of its own. */
function fireconsFor(ship: ShipAt, system: SystemAt): number {
  return needsOwn(system) && !isDedicated(system) && sharedWith(ship, system, false) > 0 ? 2 : 1;
}

function spendOne(ship: ShipAt, end: number): boolean {
  const spare = freeFirecons(ship);
  if (spare <= 0) return false;
  best[Best.Gain] = 0;
  best[Best.System] = 0;
  const last = state[ship + Ship.WeaponsEnd];
  for (let system = state[ship + Ship.Systems]; system < last; system += SystemSpacing.Stride) {
    const aimed = state[system + System.Contact];
    if (aimed !== 0) {
      if (spare > 1 || fireconsFor(ship, system) === 1) weigh(system, aimed, meanAt(system, aimed));
    } else if (ready(system) && !needsOwn(system)) {
      for (let contact: ContactAt = Contacts.First; contact < end; contact += Contact.Size) {
        if (boxesLeft(contacts[contact + Contact.Target]) > 0) weigh(system, contact, 0);
      }
    }
  }
  if (best[Best.System] === 0) return false;
  state[ship + Ship.FireconsInUse] += fireconsFor(ship, best[Best.System]);
  adoptBest(ship);
  return true;
}

function dedicateFirecons(ship: ShipAt, end: number): void {
  const use = useOf(TACTIC, ship);
  if (use === Use.Never) return;
  let used = false;
  // Spare firecons go first, since they silence nothing; but a weapon that is alone on its firecon needs none.
  while (narrowAlone(ship) || spendOne(ship, end) || narrowOne(ship, 0)) used = true;
  if (!used && use === Use.Always) narrowOne(ship, -(1 << 14) * Expected.Units);
}

function narrowAlone(ship: ShipAt): boolean {
  const last = state[ship + Ship.WeaponsEnd];
  for (let system = state[ship + Ship.Systems]; system < last; system += SystemSpacing.Stride) {
    const contact = state[system + System.Contact];
    if (contact === 0 || isDedicated(system) || needsOwn(system) || sharedWith(ship, system, false) > 0) continue;
    best[Best.Gain] = 0;
    weigh(system, contact, meanAt(system, contact));
    if (best[Best.Gain] === 0) continue;
    adoptBest(ship);
    return true;
  }
  return false;
}

function lengthened(weapon: Weapon): Weapon {
  return { ...weapon, bands: weapon.bands.map((band) => ({ ...band, to: band.to * LONGER })) };
}

function install(build: Build): void {
  for (const ship of build.ships) {
    if (useOf(TACTIC, ship.at) === Use.Never) continue;
    state[ship.at + Ship.Reach] = Math.ceil(state[ship.at + Ship.Reach] * LONGER);
    for (const system of ship.systems) {
      const { weapon, weakArcs } = system.plan;
      if (!weapon) continue;
      const aim = aimOf(build, system);
      if (state[system.at + System.FireconGroup] !== FireconGroup.Shared) continue;
      const weak = weakArcs && { ...weakArcs, weapon: lengthened(weakArcs.weapon) };
      const plan = { ...system.plan, weapon: lengthened(weapon), weakArcs: weak };
      state[aim + Aim.LongMount] = mountOf(build, ship.side, plan, () => true);
    }
  }
  listen(onTargetsDeclared, dedicateFirecons);
}

export const dedicatedFirecon: WholeRule = {
  id: ID,
  title: 'Dedicated firecon',
  kind: 'option',
  source: { document: NEW_ISRAEL, heading: 'Dedicated FireCon' },
  summary:
    'A firecon that serves one weapon alone lengthens its range bands by a quarter or adds 1 to its rolls. Each further firecon adds 1.',
  cost: 'Free, but it takes firecons.',
  reading:
    'The choice is made when targets are declared. The source asks only that the firecon serve a single weapon, so a weapon that is alone on its firecon gains at no cost. A torpedo or needle beam needs a firecon of its own anyway, so it gains only from further ones. Bonuses stop at +4.',
  trial: { carrying: [{ type: 'beam', class: 3, arcs: 3 }] },
  policy:
    'Once targets are chosen, each spare firecon goes where it adds most expected damage, as range or as +1. A weapon takes over a shared firecon only if it then does more than all its sharers did; under `always`, one does so whenever no firecon is spare.',
  gaps: 'Pilots choose their range by their weapons’ usual bands. The Targeting Lidar is never defined.',
  modifiesRolls: true,
  install,
};

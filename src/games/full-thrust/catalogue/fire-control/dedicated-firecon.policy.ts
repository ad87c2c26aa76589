/** Which weapons get a firecon of their own, and whether for range or for +1. */
import { integers } from '../../../../core/memory.js';
import { Contact, contacts, Contacts } from '../../resolver/contacts.js';
import { listen, onTargetsDeclared } from '../../resolver/hooks.js';
import { boxesLeft, freeFirecons, ready } from '../../resolver/ships.js';
import {
  Expected,
  Ship,
  state,
  System,
  SystemSpacing,
  type ContactAt,
  type ShipAt,
  type SystemAt,
} from '../../resolver/state.js';
import { Use, useOf } from '../../resolver/uses.js';
import { AIM, Aim, isDedicated, meanAt, meanWith } from './aim.js';
import { fireconsFor, needsOwn, RULE, sharedFire, spendFirecon, takeOverFirecon } from './dedicated-firecon.js';

/** The best use of a firecon found so far. */
const enum Best {
  Gain,
  System,
  Contact,
  Longer,
  Size,
}
const best = integers(Best.Size);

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

/** Turns a firecon that is already aimed over to one of its weapons, if that gains more than `least`. */
function narrowOne(ship: ShipAt, least: number): boolean {
  best[Best.Gain] = least;
  best[Best.System] = 0;
  const last = state[ship + Ship.WeaponsEnd];
  for (let system = state[ship + Ship.Systems]; system < last; system += SystemSpacing.Stride) {
    const contact = state[system + System.Contact];
    if (contact === 0 || isDedicated(system) || needsOwn(system)) continue;
    weigh(system, contact, meanAt(system, contact) + sharedFire(system));
  }
  if (best[Best.System] === 0) return false;
  takeOverFirecon(best[Best.System], best[Best.Longer] !== 0);
  return true;
}

/** The same for a weapon that has its firecon to itself already. */
function narrowAlone(ship: ShipAt): boolean {
  const last = state[ship + Ship.WeaponsEnd];
  for (let system = state[ship + Ship.Systems]; system < last; system += SystemSpacing.Stride) {
    const contact = state[system + System.Contact];
    if (contact === 0 || isDedicated(system) || needsOwn(system) || sharedFire(system) > 0) continue;
    best[Best.Gain] = 0;
    weigh(system, contact, meanAt(system, contact));
    if (best[Best.Gain] === 0) continue;
    takeOverFirecon(system, best[Best.Longer] !== 0);
    return true;
  }
  return false;
}

function spendOne(ship: ShipAt, end: ContactAt): boolean {
  const spare = freeFirecons(ship);
  if (spare <= 0) return false;
  best[Best.Gain] = 0;
  best[Best.System] = 0;
  const last = state[ship + Ship.WeaponsEnd];
  for (let system = state[ship + Ship.Systems]; system < last; system += SystemSpacing.Stride) {
    const aimed = state[system + System.Contact];
    if (aimed !== 0) {
      if (spare > 1 || fireconsFor(system) === 1) weigh(system, aimed, meanAt(system, aimed));
    } else if (ready(system) && !needsOwn(system)) {
      for (let contact: ContactAt = Contacts.First; contact < end; contact += Contact.Size) {
        if (boxesLeft(contacts[contact + Contact.Target]) > 0) weigh(system, contact, 0);
      }
    }
  }
  if (best[Best.System] === 0) return false;
  spendFirecon(best[Best.System], best[Best.Contact], best[Best.Longer] !== 0);
  return true;
}

function dedicateFirecons(ship: ShipAt, end: ContactAt): void {
  const use = useOf(RULE, ship);
  if (use === Use.Never) return;
  let used = false;
  // Spare firecons go first, since they silence nothing; but a weapon that is alone on its firecon needs none.
  while (narrowAlone(ship) || spendOne(ship, end) || narrowOne(ship, 0)) used = true;
  if (!used && use === Use.Always) narrowOne(ship, -(1 << 14) * Expected.Units);
}

export function dedicatingPolicy(): void {
  listen(onTargetsDeclared, dedicateFirecons);
}

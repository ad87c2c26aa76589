import type { Build } from '../../compile/build.js';
import { Contact, contacts } from '../../resolver/contacts.js';
import { listen, onSighting, onWeaponFired } from '../../resolver/hooks.js';
import {
  Fight,
  Inch,
  Ship,
  shipField,
  state,
  System,
  type ContactAt,
  type ShipAt,
  type SystemAt,
} from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { countWorking, fittedTo, listOf } from '../../services/boxes.js';
import { Arc } from '../../weapons/arcs.js';
import type { Mechanics } from '../rule.js';

export const ID = 'grav-compensation-firecon';
const RULE = ruleNumber(ID);
const FIRECONS = shipField();
const PENALTY = shipField();

function sightAstern(ship: ShipAt, contact: ContactAt): void {
  if (contacts[contact + Contact.Astern] === 0 || countWorking(state[ship + FIRECONS]) === 0) return;
  contacts[contact + Contact.Astern] = 0;
  contacts[contact + Contact.Range] += state[ship + PENALTY];
}

function countShot(system: SystemAt, contact: ContactAt): void {
  const ship = state[system + System.Ship];
  if (contacts[contact + Contact.Arc] % Arc.Count !== Arc.A || state[ship + FIRECONS] === 0) return;
  if (state[Fight.AftFire] === 0 || state[ship + Ship.ThrustUsed] !== 0) countUse(RULE, ship);
}

function install(build: Build): void {
  for (const ship of build.ships) {
    const firecons = fittedTo(ship, ID);
    if (firecons.length === 0) continue;
    state[ship.at + FIRECONS] = listOf(build, firecons);
    state[ship.at + PENALTY] = Math.min(...firecons.map(({ plan }) => Number(plan.data?.penalty))) * Inch.Units;
  }
  listen(onSighting, sightAstern);
  listen(onWeaponFired, countShot);
}

export const firingAstern: Mechanics = { install };
